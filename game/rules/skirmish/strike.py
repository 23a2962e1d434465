"""An attack's dice and its damage (B14), and where it goes on to (R8, R15)."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.engine.options import Option, Pick
from game.engine.steps import Automatic, Decision, Step
from game.i18n import Message
from game.rules.effects.triggers import FireTrigger, moment_steps
from game.rules.skirmish import events
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import (
    Blow,
    dodged,
    onward_blow,
    weapon_blow,
    weapon_of,
)
from game.rules.skirmish.cards_and_abilities import source_for
from game.rules.skirmish.comparing import breach_target, compare
from game.rules.skirmish.dodge import dodge_steps
from game.rules.skirmish.harm import hurt, inflict
from game.rules.skirmish.targets import chain_victims, stray_victims
from game.rules.vortices.dice import ATTACK, CRITICAL, MASTERY, NOTHING, Pool, Roll
from game.rules.vortices.rolls import OfferRerolls, RollAgain, RollDice
from game.rules.vortices.state import VortexState

_NO_DICE = Roll(None, "", (), ())


class Strike(Automatic[Battle], frozen=True, tag="Strike"):
    """R7: each target says first whether it Dodges."""

    blow: Blow
    countered: bool = False
    others: tuple[Blow, ...] = ()  # in its area
    counter_weapon: int = 0

    def run(self, battle: Battle) -> None:
        blows = (self.blow, *self.others)
        battle.push(*dodge_steps(battle, blows), RollAttack(blows, self.countered, self.counter_weapon))


class RollAttack(Automatic[Battle], frozen=True, tag="RollAttack"):
    """B14"""

    blows: tuple[Blow, ...]
    countered: bool
    counter_weapon: int

    def run(self, battle: Battle) -> None:
        first, *others = blows = [_as_met(battle, blow) for blow in self.blows]
        missile = weapon.missile if first.ranged and (weapon := weapon_of(battle, first)) else None
        caught = tuple(it.target for it in others)
        battle.emit(
            events.AttackMade(
                first.attacker, first.target, first.cause, first.kind, missile, first.type.value, caught
            )
        )
        if first.attacker is not None and first.kind != "effect":
            battle.expire("attack", first.attacker)
        battle.push(
            *_attack_roll(first),
            *(step for blow in blows[:-1] for step in (*_defence_roll(blow), CompareRolls(blow, last=False))),
            *_defence_roll(blows[-1]),
            CompareRolls(blows[-1]),
            *([StrikeBack(first, self.counter_weapon)] if self.countered else []),
            *([] if first.kind == "counter" else [DealDamage(())]),
        )


def _as_met(battle: Battle, blow: Blow) -> Blow:
    if chosen := battle.dodging.pop(blow.target, False):
        blow = dodged(blow)
    if blow.dodging:
        battle.emit(events.Dodged(blow.target, forced=not chosen))
    return blow


def _attack_roll(blow: Blow) -> list[Step]:
    if blow.diceless:
        return []
    obscured = [RerollSuccesses()] if blow.poor_visibility else []
    return [RollDice(blow.attacker, "attack", blow.dice), *obscured, OfferAttackRerolls(blow)]


def _defence_roll(blow: Blow) -> list[Step]:
    if not blow.is_defended:
        return []
    return [RollDice(blow.target, "defence", blow.defence), Breach(blow), OfferDefenceRerolls(blow)]


class RerollSuccesses(Automatic[Battle], frozen=True, tag="RerollSuccesses"):
    """R10"""

    def run(self, battle: Battle) -> None:
        faces = enumerate(battle.rolls[-1].showing(ATTACK))
        battle.push(*(RollAgain(index, "poor-visibility") for index, face in faces if face is not NOTHING))


class OfferAttackRerolls(OfferRerolls, frozen=True, tag="OfferAttackRerolls"):
    blow: Blow

    def worth(self, battle: VortexState, roll: Roll) -> float:
        """The Defence dice are still to come, so any better face counts if they could make it tell."""
        blow, successes = self.blow, roll.successes(ATTACK)
        if blow.harmless:
            return min(1, successes)
        telling = blow.defence.defence or blow.condition or (blow.dodging and blow.defence.agility)
        criticals = roll.showing(ATTACK).count(CRITICAL) if telling else 0
        return successes + min(successes, roll.successes(MASTERY)) + criticals


class Breach(Automatic[Battle], frozen=True, tag="Breach"):
    blow: Blow

    def run(self, battle: Battle) -> None:
        if (index := breach_target(self.blow, *battle.rolls[-2:])) is not None:
            battle.push(RollAgain(index, "breach"))


class OfferDefenceRerolls(OfferRerolls, frozen=True, tag="OfferDefenceRerolls"):
    blow: Blow

    def worth(self, battle: VortexState, roll: Roll) -> float:
        result = compare(self.blow, battle.rolls[-2], roll)
        return result.riposte - result.damage - result.afflicts


class CompareRolls(Automatic[Battle], frozen=True, tag="Compare"):
    """Its result waits in the `DealDamage` below it."""

    blow: Blow
    last: bool = True  # otherwise the attack's dice stay on the table for the next target

    def run(self, battle: Battle) -> None:
        blow = self.blow
        defence = battle.take_roll() if blow.is_defended else _NO_DICE
        attack = _NO_DICE
        if not blow.diceless:
            attack = battle.take_roll() if self.last else battle.rolls[-1]
        result = compare(blow, attack, defence)
        if blow.immune:
            battle.emit(events.Unharmed(blow.target, blow.cause))
        elif blow.harmless:
            battle.emit(events.HarmlessAttackRolled(blow.attacker, blow.target, result.succeeded))
        else:
            battle.emit(events.AttackCompared(blow.attacker, blow.target, result.damage, result.riposte))
        misses = attack.showing(ATTACK).count(NOTHING)
        wound = Wound(blow, result.damage, result.riposte, result.afflicts, result.succeeded, misses)
        waiting = battle.pending(DealDamage)
        assert waiting is not None
        battle.amend(waiting, DealDamage((*waiting.wounds, wound)))


class StrikeBack(Automatic[Battle], frozen=True, tag="StrikeBack"):
    """B19: the Counter-attack to a blow."""

    blow: Blow
    weapon: int = 0

    def run(self, battle: Battle) -> None:
        defender, attacker = self.blow.target, self.blow.attacker
        assert attacker is not None
        weapon = battle.profile_of(defender).melee_weapons[self.weapon]
        battle.push(Strike(weapon_blow(battle, defender, weapon, attacker, "counter")))


class Wound(Struct, frozen=True):
    blow: Blow
    damage: int
    riposte: int
    afflicts: bool = False
    succeeded: bool = False
    misses: int = 0  # Attack dice


class DealDamage(Automatic[Battle], frozen=True, tag="Land"):
    """An attack deals all its damage, and a Counter-attack too (B19), before anything comes of it."""

    wounds: tuple[Wound, ...]

    def run(self, battle: Battle) -> None:
        battle.push(*(step for wound in self.wounds for step in _aftermath(battle, wound)))
        for wound in self.wounds:
            blow = wound.blow
            hurt(battle, blow.target, wound.damage, blow.cause, blow.attacker)
            if wound.afflicts and blow.condition:
                inflict(battle, blow.target, blow.condition, blow.attacker)
            if blow.attacker is not None:
                hurt(battle, blow.attacker, wound.riposte, "riposte", blow.target)


def _aftermath(battle: Battle, wound: Wound) -> list[Step]:
    """Whom the blow goes on to is settled now, while its target still stands."""
    blow, steps = wound.blow, list[Step]()
    attacker, target = blow.attacker, blow.target
    if attacker is None or blow.kind == "effect":
        return steps
    if wound.damage or wound.succeeded:
        steps.append(AfterHit(attacker, target, blow, battle.is_enemy(attacker, target)))
    if blow.strays and wound.misses and (weapon := weapon_of(battle, blow)):
        victims, dice = stray_victims(battle, attacker, weapon, target), Pool(attack=wound.misses)
    elif blow.jumps and wound.damage and blow.dice.attack > 1:
        victims, dice = chain_victims(battle, attacker, target), blow.dice.plus(ATTACK, -1)
    else:
        return steps
    return [*steps, ChooseVictim(blow, victims, dice, battle.position[target])] if victims else steps


class AfterHit(Automatic[Battle], frozen=True, tag="AfterHit"):
    """The moments of a weapon that has dealt damage. One without Damage has only its own abilities."""

    attacker: Entity
    target: Entity
    blow: Blow | None = None
    hostile: bool = True  # noted beforehand, since the fallen have no side

    def run(self, battle: Battle) -> None:
        attacker, target, weapon = self.attacker, self.target, self.blow and weapon_of(battle, self.blow)
        words, harms = weapon.words if weapon else (), not (self.blow and self.blow.harmless)
        steps: list[Step] = []
        if attacker in battle.position and (self.hostile or not harms):
            source = replace(source_for(battle, attacker, target), attack=words)
            for moment in ("hit",) if target in battle.position else ("hit", "kill"):
                steps += [
                    FireTrigger(attacker, it.trigger, battle.source_for_holder(attacker, it.cause, source))
                    for it in (weapon.abilities if weapon else ())
                    if it.when == moment and battle.may_work(attacker, it, target, words)
                ]
                if harms:
                    steps += moment_steps(battle, moment, source)
        if harms and target in battle.position:
            steps += moment_steps(
                battle, "wounded", replace(source_for(battle, target, attacker), attack=words)
            )
        battle.push(*steps)


class ChooseVictim(Decision[Battle], frozen=True, tag="ChooseVictim"):
    """The attacker breaks a tie for a stray shot (R8) or a chain's jump (R15)."""

    interrupts: ClassVar[str] = "victim"

    blow: Blow
    victims: tuple[Entity, ...]
    dice: Pool
    start: Hex  # where the blow's own target stood

    def seat(self, battle: Battle) -> int:
        return battle.side[self.blow.attacker or 0]

    def question(self, battle: Battle) -> Message:
        if self.blow.strays:
            return Message("Choose whom the stray shot hits.")
        return Message("Choose whom the attack jumps to.")

    def choices(self, battle: Battle) -> list[Pick]:
        standing = weapon_of(battle, self.blow) is not None
        return [Pick(it) for it in self.victims if standing and it in battle.position]

    def resolve(self, battle: Battle, option: Pick) -> None:
        attacker, victim = self.blow.attacker, option.entity
        assert attacker is not None
        if self.blow.strays:
            battle.emit(events.StrayShot(attacker, victim, self.dice.attack))
        else:
            battle.emit(events.AttackChained(attacker, self.start, victim))
        battle.push(Strike(onward_blow(battle, self.blow, victim, self.dice)))

    def _enemies(self, battle: Battle) -> list[Pick]:
        return [it for it in self.choices(battle) if battle.is_enemy(self.blow.attacker or 0, it.entity)]

    def usual_answer(self, battle: Battle) -> Option:
        """The enemy with the least life, or else whoever has the most."""
        if enemies := self._enemies(battle):
            return min(enemies, key=lambda it: battle.life[it.entity])
        return max(self.choices(battle), key=lambda it: battle.life[it.entity])

    def matters(self, battle: Battle) -> bool:
        among = self._enemies(battle) or self.choices(battle)
        return len({battle.miniature[it.entity] for it in among}) > 1
