"""One attack on one target as numbers: the dice on each side."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game.engine.entities import Entity
from game.rules.effects.causes import Cause
from game.rules.skirmish import stats
from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cover import Cover, cover_between
from game.rules.skirmish.ground import ethereal_dice, in_poor_visibility
from game.rules.skirmish.harm import is_susceptible
from game.rules.skirmish.profiles import Condition, Weapon
from game.rules.skirmish.stats import weapon_bonus
from game.rules.skirmish.targets import area_victims, weapons_in_reach
from game.rules.vortices.dice import AGILITY, ATTACK, DEFENCE, MASTERY, Pool

BlowKind = Literal["melee", "ranged", "free", "counter", "stray", "chain", "effect"]
CHAIN_JUMPS = 2  # R15


class Blow(Struct, frozen=True):
    cause: Cause = field(name="name")
    kind: BlowKind
    attacker: Entity | None  # None: the dice are nobody's (B26)
    target: Entity
    dice: Pool
    damage: int
    defence: Pool
    breach: bool = False
    riposte: int = 0  # the Damage that a Defence Critical deals back (B17)
    type: DamageType = DamageType.PHYSICAL
    condition: Condition | None = None  # R13, if the target can get it
    harmless: bool = False  # R14
    diceless: bool = False  # R14: it always succeeds
    ranged: bool = False
    immune: bool = False  # R12
    dodging: bool = False  # R7: `defence` has only Agility dice
    poor_visibility: bool = False  # R10
    strays: bool = False  # R8
    jumps: int = 0  # that are left to a chain attack

    @property
    def is_defended(self) -> bool:
        """Whether the target rolls."""
        return not (self.harmless or self.immune)


def weapon_of(battle: Battle, blow: Blow) -> Weapon | None:
    """None for an effect's, or if its attacker has since fallen or transformed."""
    if blow.attacker is None or blow.attacker not in battle.position:
        return None
    weapons = battle.profile_of(blow.attacker).weapons
    return next((it for it in weapons if it.cause == blow.cause and it.ranged == blow.ranged), None)


def dodged(blow: Blow) -> Blow:
    """R7"""
    return replace(blow, dodging=True, defence=Pool(agility=blow.defence.agility), breach=False, riposte=0)


def _against_target(battle: Battle, blow: Blow, words: tuple[str, ...]) -> Blow:
    """With the target's immunity (R12), and the Dodge that great Damage forces on it (R7)."""
    if stats.is_immune(battle, blow.target, words, blow.attacker):
        return replace(blow, immune=True, damage=0, defence=Pool(), riposte=0, condition=None)
    if blow.harmless:
        return replace(blow, defence=Pool(), riposte=0)
    return dodged(blow) if blow.damage >= battle.profile_of(blow.target).life else blow


def weapon_damage(battle: Battle, miniature: Entity, weapon: Weapon, foe: Entity | None = None) -> int:
    """Nothing gives Damage to an attack that has none."""
    return weapon.damage and max(
        0, weapon.damage + weapon_bonus(battle, miniature, weapon, stats.DAMAGE, foe)
    )


def weapon_dice(battle: Battle, miniature: Entity, weapon: Weapon, foe: Entity | None = None) -> Pool:
    """An attack without dice always succeeds (R14), so it gains none."""
    dice = weapon.dice
    if not dice.attack:
        return dice
    more = weapon_bonus(battle, miniature, weapon, stats.ATTACK_DICE, foe) + stats.concentration(
        battle, miniature
    )
    ether = ethereal_dice(battle, miniature) if weapon.ethereal and miniature in battle.position else Pool()
    dice = dice.plus(ATTACK, more + ether.attack)
    dice = dice.plus(
        MASTERY, weapon_bonus(battle, miniature, weapon, stats.MASTERY_DICE, foe) + ether.mastery
    )
    dice = dice.plus(
        AGILITY, weapon_bonus(battle, miniature, weapon, stats.AGILITY_DICE, foe) + ether.agility
    )
    return stats.as_rolled(battle, miniature, dice)


def _defence(battle: Battle, attacker: Entity, weapon: Weapon, target: Entity, covered: bool) -> Pool:
    pool = stats.defence_pool(battle, target, attacker, weapon.words, extra=covered)
    piercing = weapon_bonus(battle, attacker, weapon, stats.PIERCING, target)
    return pool.plus(DEFENCE, -min(piercing, max(0, pool.defence - 1)))


def _riposte(battle: Battle, defender: Entity, attacker: Entity) -> int:
    """B17: with the heaviest of its weapons that reach."""
    weapons = (
        battle.profile_of(defender).melee_weapons[it] for it in weapons_in_reach(battle, defender, attacker)
    )
    return max(
        (
            weapon_damage(battle, defender, it, attacker)
            for it in weapons
            if not stats.is_immune(battle, attacker, it.words, defender)
        ),
        default=0,
    )


def weapon_blow(battle: Battle, attacker: Entity, weapon: Weapon, target: Entity, kind: BlowKind) -> Blow:
    def has(trait: str) -> bool:
        return weapon_bonus(battle, attacker, weapon, trait, target) > 0

    declared = kind in ("melee", "ranged")
    area = declared and has(stats.AREA)
    chain = declared and not area and has(stats.CHAIN)
    shot = kind in ("ranged", "stray")
    # R20, and a shot without sight.
    covered = (
        shot and cover_between(battle, battle.hexes_of(attacker), battle.hexes_of(target)) is not Cover.NONE
    )
    obscured = (
        shot and not area and (in_poor_visibility(battle, attacker) or in_poor_visibility(battle, target))
    )
    condition = weapon.condition
    blow = Blow(
        weapon.cause,
        kind,
        attacker,
        target,
        weapon_dice(battle, attacker, weapon, target),
        weapon_damage(battle, attacker, weapon, target),
        _defence(battle, attacker, weapon, target, covered),
        breach=has(stats.BREACH),
        riposte=_riposte(battle, target, attacker)
        if kind in ("melee", "counter") and battle.is_enemy(attacker, target)
        else 0,
        type=weapon.type,
        condition=condition if condition and is_susceptible(battle, target, condition, attacker) else None,
        harmless=not weapon.damage,
        diceless=not (weapon.damage or weapon.dice.attack),
        ranged=weapon.ranged,
        poor_visibility=obscured and not has(stats.KEEN_SIGHT),
        strays=kind == "ranged" and bool(weapon.damage) and not (area or chain),
        jumps=CHAIN_JUMPS * chain,
    )
    return _against_target(battle, blow, weapon.words)


def declared_blows(battle: Battle, attacker: Entity, weapon: Weapon, target: Entity) -> tuple[Blow, ...]:
    """On its target, and then on the others in its area (R15), who all face the same dice."""
    kind: BlowKind = "ranged" if weapon.ranged else "melee"
    first = weapon_blow(battle, attacker, weapon, target, kind)
    if weapon_bonus(battle, attacker, weapon, stats.AREA, target) <= 0:
        return (first,)
    others = (
        weapon_blow(battle, attacker, weapon, it, kind) for it in area_victims(battle, attacker, target)
    )
    return first, *(
        replace(it, dice=first.dice, poor_visibility=False, strays=False, jumps=0) for it in others
    )


def onward_blow(battle: Battle, blow: Blow, victim: Entity, dice: Pool) -> Blow:
    """The stray shot of a blow (R8), or the next jump of its chain (R15)."""
    weapon = weapon_of(battle, blow)
    assert blow.attacker is not None and weapon is not None
    onward = weapon_blow(battle, blow.attacker, weapon, victim, "stray" if blow.strays else "chain")
    return replace(onward, dice=dice, jumps=max(0, blow.jumps - 1))


def effect_blow(
    battle: Battle,
    cause: Cause,
    target: Entity,
    dice: int,
    damage: int = 1,
    roller: Entity | None = None,
    type: DamageType = DamageType.PHYSICAL,
) -> Blow:
    """The attack of a hazard, a card or an ability. Only an ability has a miniature to roll for."""
    if roller is not None and any(
        it.cause == cause and it.when == "activation" for it in battle.profile_of(roller).abilities
    ):
        dice += stats.concentration(battle, roller)  # R2: only for an action
    pool = Pool().plus(ATTACK, dice)
    defence = stats.defence_pool(battle, target, roller, (type,))
    return _against_target(
        battle, Blow(cause, "effect", roller, target, pool, damage, defence, type=type), (type,)
    )
