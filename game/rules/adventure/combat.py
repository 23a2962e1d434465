"""A combat from precombat to its spoils (A13)."""

from typing import Literal

from msgspec.structs import replace

from game.engine.options import PASS, Option
from game.engine.steps import Automatic, Decision
from game.engine.world import Entity
from game.rules.adventure.bands import place, regroup
from game.rules.adventure.cards import Moment
from game.rules.adventure.components import Combat, InCombat
from game.rules.adventure.events import CombatEnded, CombatStarted, PhaseStarted, StanceTaken
from game.rules.adventure.exchange import PickTarget
from game.rules.adventure.items import DrawCard
from game.rules.adventure.life import Aftermath, heal, quit_combat
from game.rules.adventure.options import DEFEND, FIGHT, WITHDRAW, Defend, Give, Use, Withdraw
from game.rules.adventure.powers import is_consumable, triggered, usable, use, use_refusal
from game.rules.adventure.quest import Quest
from game.rules.adventure.sites import hoard
from game.rules.adventure.wells import vanish


class StartCombat(Automatic, frozen=True):
    """S5: it is the action of all who take part."""

    avatars: tuple[Entity, ...]
    foe: Entity

    def run(self, state: Quest) -> None:
        avatars, foe = self.avatars, self.foe
        state.combat = Combat(foe, state.creature[foe], state.position[foe], avatars)
        for avatar in avatars:
            state.note(avatar, acted=True, invoked=())
        state.emit(CombatStarted(foe, avatars, state.position[foe]))
        state.push(*map(Prepare, avatars), Engage(), StartPhase(), EndCombat(avatars))


class CombatDecision(Decision, InCombat, frozen=True):
    avatar: Entity

    def seat(self, state: Quest) -> int:
        return self.avatar

    def refusal(self, state: Quest, option: Option) -> str | None:
        if isinstance(option, Use):
            return use_refusal(state, self.avatar, option.card)
        return "There is no trading in combat." if isinstance(option, Give) else None


class Prepare(CombatDecision, frozen=True):
    """S17: one potion, scroll or book is free. Other powers are non-actions, here as everywhere."""

    def question(self, state: Quest) -> str:
        return "use one potion, scroll or book before the fight, or go on"

    def choices(self, state: Quest) -> list[Option]:
        """One with no such item is not asked: its other powers work as well in the first phase."""
        uses = usable(state, self.avatar) if self.avatar in state.fight.avatars else []
        return [PASS, *uses] if any(is_consumable(state, use.card) for use in uses) else []

    def resolve(self, state: Quest, option: Option) -> None:
        if isinstance(option, Use):
            if not is_consumable(state, option.card):
                state.push(self)
            use(state, self.avatar, option.card)


def _trigger_all(state: Quest, moment: Moment) -> None:
    combat = state.fight
    state.push(
        *[step for figure in (*combat.avatars, combat.foe) for step in triggered(state, figure, moment)]
    )


class Engage(Automatic, InCombat, frozen=True):
    def run(self, state: Quest) -> None:
        _trigger_all(state, Moment.COMBAT)


class StartPhase(Automatic, InCombat, frozen=True):
    def run(self, state: Quest) -> None:
        combat = state.combat = replace(
            state.fight, phase=state.fight.phase + 1, defending=(), withdrawing=()
        )
        state.emit(PhaseStarted(combat.phase))
        state.push(*map(ChooseStance, combat.avatars), PickTarget(), EndPhase(), Disengage(), StartPhase())


def may_withdraw(state: Quest) -> bool:
    return state.bonus(state.fight.foe, "ensnare") <= 0 or state.fight.phase % 2 == 0


class ChooseStance(CombatDecision, frozen=True):
    """S18, S19: an item works at once, before any roll, and its user then defends."""

    def question(self, state: Quest) -> str:
        return "fight, defend, use an item or withdraw"

    def choices(self, state: Quest) -> list[Option]:
        if self.avatar not in state.fight.avatars:
            return []
        stances = (FIGHT, DEFEND, WITHDRAW) if may_withdraw(state) else (FIGHT, DEFEND)
        return [*stances, *usable(state, self.avatar)]

    def resolve(self, state: Quest, option: Option) -> None:
        if isinstance(option, Use):
            if is_consumable(state, option.card):
                self._defend(state, "item")
            else:
                state.push(self)
            use(state, self.avatar, option.card)
        elif isinstance(option, Defend):
            self._defend(state, "defend")
        elif isinstance(option, Withdraw):
            state.combat = replace(state.fight, withdrawing=(*state.fight.withdrawing, self.avatar))
            self._defend(state, "withdraw")
        else:
            state.emit(StanceTaken(self.avatar, "fight"))

    def _defend(self, state: Quest, stance: Literal["defend", "item", "withdraw"]) -> None:
        state.combat = replace(state.fight, defending=(*state.fight.defending, self.avatar))
        state.emit(StanceTaken(self.avatar, stance))

    def refusal(self, state: Quest, option: Option) -> str | None:
        if isinstance(option, Withdraw):
            return f"The {state.fight.creature.name} lets nobody withdraw in this phase."
        return super().refusal(state, option)


class EndPhase(Automatic, InCombat, frozen=True):
    def run(self, state: Quest) -> None:
        _trigger_all(state, Moment.PHASE)
        for avatar in state.fight.defending:
            state.push(*triggered(state, avatar, Moment.DEFENDED))


def withdraw(state: Quest, avatar: Entity) -> None:
    """Back to the previous hex. One that has never moved has none, and stays."""
    if avatar in state.came_from:
        place(state, avatar, state.came_from[avatar], "withdrawal")
    quit_combat(state, avatar)


class Disengage(Automatic, InCombat, frozen=True):
    """Those who chose to withdraw do so; after the last phase, all."""

    def run(self, state: Quest) -> None:
        combat = state.fight
        state.expire("phase")
        for avatar in combat.avatars:
            if state.progress[avatar].invoked:
                state.note(avatar, invoked=())
            if avatar in combat.withdrawing or combat.phase >= state.library.combat.phases:
                withdraw(state, avatar)


class EndCombat(Automatic, frozen=True):
    avatars: tuple[Entity, ...]  # all who took part

    def run(self, state: Quest) -> None:
        combat, state.combat = state.fight, None
        foe, creature = combat.foe, combat.creature
        for figure in (*self.avatars, foe):
            state.expire("phase", figure)
            state.expire("combat", figure)
        if foe not in state.position:
            state.emit(CombatEnded(foe, "victory"))
            state.push(Aftermath(creature))
            _reward(state, combat)
        else:
            survived = any(avatar in state.position for avatar in self.avatars)
            state.emit(CombatEnded(foe, "withdrawal" if survived else "defeat"))
            if creature.kind == "wild":
                vanish(state, foe)
            elif creature.home is not None:
                heal(state, foe, creature.life, "left alone")
        regroup(state)


def _reward(state: Quest, combat: Combat) -> None:
    """A8: the soulshards are dealt among the victors one by one, each to whoever has fewest."""
    victors, creature, rules = combat.avatars, combat.creature, state.library.generator
    if not victors:
        return
    shares = dict.fromkeys(victors, 0)
    for _ in range(rules.powers[creature.power].shards):
        shares[min(victors, key=lambda victor: state.shards[victor] + shares[victor])] += 1
    for victor, share in shares.items():
        state.change_shards(victor, share, creature.name)
    treasures = rules.treasures.get(creature.kind, 0)
    if creature.kind == "lair" and (lair := creature.home) is not None:
        treasures = min(treasures, hoard(state, lair))
        state.looted[lair] = state.looted.get(lair, 0) + treasures
    state.push(
        *[DrawCard(victors, "treasure", creature.name)] * treasures,
        *(step for victor in victors for step in triggered(state, victor, Moment.VICTORY)),
    )
