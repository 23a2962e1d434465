"""Losing and regaining life, gaining and losing conditions, and falling."""

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.steps import Automatic
from game.rules.effects.causes import Cause
from game.rules.effects.triggers import moment_steps, triggered_steps
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cards_and_abilities import source_for
from game.rules.skirmish.events import ConditionEnded, ConditionGained, Damaged, Fell, Healed, Unharmed
from game.rules.skirmish.losses import record_loss
from game.rules.skirmish.markers import drop_marker
from game.rules.skirmish.profiles import CONDITION_TYPES, Condition, Size
from game.rules.skirmish.stats import NERVE_DICE, is_fearless, is_immune
from game.rules.vortices.dice import DEFENCE, Pool
from game.rules.vortices.rolls import OfferRerolls, RollDice

NERVE = Pool(defence=1)  # B22


def hurt(battle: Battle, miniature: Entity, amount: int, cause: Cause, foe: Entity | None = None) -> None:
    """B16: at 0 life a miniature is removed, unless an ability gives it life again."""
    if not amount or miniature not in battle.position or not battle.life[miniature]:
        return
    life = battle.life[miniature] = max(0, battle.life[miniature] - amount)
    battle.emit(Damaged(miniature, amount, life, cause))
    if life:
        return
    if last_steps := triggered_steps(battle, "dying", source_for(battle, miniature, foe)):
        battle.push(*last_steps, FallUnlessSaved(miniature, foe))
    else:
        fall(battle, miniature, foe)


class FallUnlessSaved(Automatic[Battle], frozen=True, tag="FallUnlessSaved"):
    miniature: Entity
    foe: Entity | None

    def run(self, battle: Battle) -> None:
        if battle.life.get(self.miniature) == 0:
            fall(battle, self.miniature, self.foe)


def heal(battle: Battle, miniature: Entity, amount: int) -> None:
    if amount := min(amount, battle.profile_of(miniature).life - battle.life[miniature]):
        battle.life[miniature] += amount
        battle.emit(Healed(miniature, amount, battle.life[miniature]))


def is_susceptible(battle: Battle, miniature: Entity, condition: Condition, by: Entity | None = None) -> bool:
    """B21: one of each at most. Also R5, R12 and R17."""
    if condition in battle.conditions.get(miniature, ()) or miniature in battle.inert:
        return False
    if battle.profile_of(miniature).size is Size.HUGE and not (
        by is not None and by in battle.miniature and battle.profile_of(by).size is Size.HUGE
    ):
        return False
    return not is_immune_to(battle, miniature, condition)


def is_immune_to(battle: Battle, miniature: Entity, condition: Condition) -> bool:
    """R12"""
    if condition is Condition.PANIC:
        return is_fearless(battle, miniature)
    return condition in CONDITION_TYPES and is_immune(battle, miniature, (CONDITION_TYPES[condition],))


def inflict(battle: Battle, miniature: Entity, condition: Condition, by: Entity | None = None) -> None:
    if miniature in battle.position and is_susceptible(battle, miniature, condition, by):
        held = battle.conditions.get(miniature, ())
        battle.conditions[miniature] = tuple(each for each in Condition if each in held or each is condition)
        battle.emit(ConditionGained(miniature, condition))


def cure(battle: Battle, miniature: Entity, condition: Condition) -> None:
    if condition in battle.conditions.get(miniature, ()):
        if rest := tuple(held for held in battle.conditions.pop(miniature) if held is not condition):
            battle.conditions[miniature] = rest
        battle.emit(ConditionEnded(miniature, condition))


def fall(battle: Battle, miniature: Entity, foe: Entity | None = None) -> None:
    side, record, led = battle.side[miniature], battle.miniature[miniature], miniature in battle.leader
    source = replace(source_for(battle, miniature, foe), shape=battle.shape.get(miniature, ()))
    fall_steps = moment_steps(battle, "fallen", source)
    at, profile = battle.position[miniature], battle.profile_of(miniature)
    battle.emit(Fell(miniature, side, record.profile, at, led))
    drop_marker(battle, miniature, at)
    summoned = record.summoned or profile.role == "summoned"
    leaves_grave = profile.size is Size.INFANTRY and miniature not in battle.inert and not summoned
    record_loss(battle, miniature)
    if leaves_grave:
        battle.grave[miniature] = at
    battle.push(*fall_steps, *map(RollNerve, battle.squad(side) if led else ()))


class RollNerve(Automatic[Battle], frozen=True, tag="RollNerve"):
    """A Panic test, as when its Leader has died (B22)."""

    miniature: Entity
    by: Entity | None = None

    def run(self, battle: Battle) -> None:
        miniature = self.miniature
        if miniature in battle.position and is_susceptible(battle, miniature, Condition.PANIC, self.by):
            dice = NERVE.plus(DEFENCE, battle.bonus(miniature, NERVE_DICE))
            roll = [RollDice(miniature, "nerve", dice), OfferRerolls(), ReadNerve(miniature, self.by)]
            if dice.defence:
                battle.push(*roll)
            else:
                inflict(battle, miniature, Condition.PANIC, self.by)
        elif miniature in battle.position and is_fearless(battle, miniature):
            battle.emit(Unharmed(miniature, Condition.PANIC.value))


class ReadNerve(Automatic[Battle], frozen=True, tag="ReadNerve"):
    miniature: Entity
    by: Entity | None = None

    def run(self, battle: Battle) -> None:
        if not battle.take_roll().successes(DEFENCE):
            inflict(battle, self.miniature, Condition.PANIC, self.by)
