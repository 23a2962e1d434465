"""Free attacks (B20, R11)."""

from typing import ClassVar

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.options import PASS, Option
from game.engine.steps import Decision, Step
from game.i18n import Message
from game.rules.skirmish.attack import Melee
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.blows import Blow, weapon_blow
from game.rules.skirmish.odds import stakes
from game.rules.skirmish.strike import Strike


def record_strike(battle: Battle, miniature: Entity, piece: Entity) -> None:
    """A hazard or an enemy has had its one go at a miniature, if that is the active one."""
    if battle.is_active(miniature):
        struck_by = (*battle.current_activation.struck_by, piece)
        battle.activation = replace(battle.current_activation, struck_by=struck_by)


def provoke(battle: Battle, enemy: Entity, miniature: Entity) -> Step:
    record_strike(battle, miniature, enemy)
    return FreeAttack(enemy, miniature)


class FreeAttack(Decision[Battle], frozen=True, tag="FreeAttack"):
    """Its player may decline it, and picks the weapon. Nobody's miniatures always make it."""

    interrupts: ClassVar[str] = "free-attack"

    attacker: Entity
    target: Entity

    def seat(self, battle: Battle) -> int:
        return battle.side[self.attacker]

    def question(self, battle: Battle) -> Message:
        name = battle.mention(self.attacker)
        return Message("Make a free attack with {name}, or pass.", name=name)

    def _attacks(self, battle: Battle) -> list[Melee]:
        return [
            Melee(self.target, index) for index in range(len(battle.profile_of(self.attacker).melee_weapons))
        ]

    def choices(self, battle: Battle) -> list[Option]:
        # An earlier free attack may have set off something that stops this one.
        standing = self.attacker in battle.position and self.target in battle.position
        if not (standing and battle.is_unhindered(self.attacker) and self._attacks(battle)):
            return []
        return [self.usual_answer(battle)] if self.seat(battle) == NOBODY else [PASS, *self._attacks(battle)]

    def blow(self, battle: Battle, attack: Melee) -> Blow:
        weapon = battle.profile_of(self.attacker).melee_weapons[attack.weapon]
        return weapon_blow(battle, self.attacker, weapon, self.target, "free")

    def resolve(self, battle: Battle, option: Option) -> None:
        if isinstance(option, Melee):
            battle.push(Strike(self.blow(battle, option)))

    def usual_answer(self, battle: Battle) -> Melee:
        attacks = self._attacks(battle)
        if len(attacks) == 1:
            return attacks[0]
        return max(attacks, key=lambda it: stakes(battle, self.blow(battle, it)).damage)

    def matters(self, battle: Battle) -> bool:
        """When the kill would end the game, or another weapon has an effect that the hardest one lacks."""
        side, usual = battle.side[self.target], self.usual_answer(battle)
        last = side != NOBODY and battle.squad(side) == [self.target]
        if last and stakes(battle, self.blow(battle, usual)).fall:
            return True
        weapons = battle.profile_of(self.attacker).melee_weapons
        return any(
            it.condition or any(ability.when == "hit" for ability in it.abilities)
            for index, it in enumerate(weapons)
            if index != usual.weapon
        )
