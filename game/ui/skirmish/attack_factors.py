"""The keywords and circumstances that change an attack, which no event of their own tells of."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.engine.entities import Entity
from game.i18n import ContentText, Message, listed, tr
from game.rules.effects.causes import Cause
from game.rules.skirmish import stats
from game.rules.skirmish.abilities import Ability, Bonuses, is_aura
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cover import Cover, cover_between
from game.rules.skirmish.ground import ethereal_dice, ground_under, in_poor_visibility
from game.rules.skirmish.profiles import Weapon
from game.rules.skirmish.targets import would_guard
from game.rules.skirmish.text import ability_title
from game.rules.vortices.dice import Pool

# Area, Chain, Breach and immunity have events of their own.
_ATTACKING = (
    stats.ATTACK_DICE,
    stats.MASTERY_DICE,
    stats.AGILITY_DICE,
    stats.DAMAGE,
    stats.PIERCING,
    stats.QUICK,
)
_DEFENDING = (stats.DEFENCE_DICE, stats.DODGE_DICE)


class Factors(NamedTuple):
    """By name."""

    attack: Sequence[Message] = ()
    defence: Sequence[Message] = ()

    def sentences(self) -> list[str]:
        found = [tr("In the attack: {factors}.", factors=listed(self.attack))] if self.attack else []
        return found + (
            [tr("In the defence: {factors}.", factors=listed(self.defence))] if self.defence else []
        )


def factors_of(battle: Battle, attacker: Entity | None, cause: Cause, target: Entity) -> Factors:
    """An attack that is no weapon's has none."""
    if attacker is None or attacker not in battle.position or target not in battle.position:
        return Factors()
    weapon = next((it for it in battle.profile_of(attacker).weapons if it.cause == cause), None)
    if weapon is None:
        return Factors()
    return Factors(
        _of_attack(battle, attacker, weapon, target), _of_defence(battle, attacker, weapon, target)
    )


def _of_attack(battle: Battle, attacker: Entity, weapon: Weapon, target: Entity) -> list[Message]:
    wanted = list(_ATTACKING)
    if weapon.ranged and cover_between(battle, *map(battle.hexes_of, (attacker, target))) is Cover.FULL:
        wanted.append(stats.INDIRECT)
    if weapon.ranged and (in_poor_visibility(battle, attacker) or in_poor_visibility(battle, target)):
        wanted.append(stats.KEEN_SIGHT)
    abilities = (*weapon.abilities, *battle.profile_of(attacker).abilities)
    found = list(_at_work(battle, attacker, abilities, wanted, target, weapon))
    if weapon.ranged and (ground := ground_under(battle, attacker)).range:
        found.append(ContentText(ground.name))
    if weapon.ethereal and ethereal_dice(battle, attacker) != Pool():
        found.append(Message("Etherite Crystals"))
    return found


def _of_defence(battle: Battle, attacker: Entity, weapon: Weapon, target: Entity) -> list[Message]:
    if not weapon.damage or stats.is_immune(battle, target, weapon.words, attacker):
        return []
    profile = battle.profile_of(target)
    wanted = (*_DEFENDING, stats.STEALTH) if weapon.ranged else _DEFENDING
    found = list(_at_work(battle, target, profile.abilities, wanted, attacker, weapon))
    beside = (
        it for it in battle.leader if it != target and it in battle.position and battle.adjacent(it, target)
    )
    if weapon.ranged and any(would_guard(battle, target, leader) for leader in beside):  # R9
        found.append(Message("guarding its Leader"))
    if weapon.ranged and cover_between(battle, *map(battle.hexes_of, (attacker, target))) is not Cover.NONE:
        found.append(Message("Cover"))
    if profile.defence.agility and ground_under(battle, target).no_agility:
        found.append(Message("ground that allows no Agility"))
    return found


def _at_work(
    battle: Battle,
    owner: Entity,
    abilities: Iterable[Ability],
    wanted: Sequence[str],
    foe: Entity,
    weapon: Weapon,
) -> Iterator[Message]:
    for ability in abilities:
        own = [it.what for it in ability.effects if it.what in wanted and not is_aura(it)]
        if ability.when != "always" or not own:
            continue
        bonuses = Bonuses.of([ability])
        if not ability.is_situational or any(
            battle.situational_bonus(owner, bonuses, stat, foe, weapon.words) for stat in own
        ):
            yield ability_title(battle.vocabulary, ability)
    auras = (cause for stat in wanted for cause in battle.auras_on(owner, stat, foe, weapon.words))
    yield from map(battle.cause_name, dict.fromkeys(auras))
