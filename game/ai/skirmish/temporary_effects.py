"""What conditions, short-lived modifiers, auras and the ground underfoot will do to a miniature."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.skirmish.auras import Surroundings
from game.ai.skirmish.damage_estimates import CONDITION_COSTS, VORTEX_DAMAGE, ground_damage
from game.ai.skirmish.field_cache import Table
from game.ai.skirmish.matchups import Bonus
from game.ai.skirmish.opportunities import Opportunities
from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.rules.skirmish import stats
from game.rules.skirmish.actions import may_still_attack
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.profiles import Profile
from game.rules.vortices.contact import IGNORES_VORTICES

ACTIVITY_PER_TIME = 0.4  # the share of an activation's effect that goes with 1 Time
MIN_ACTIVITY = 0.1


class TemporaryStats(NamedTuple):
    activity: float = 1.0  # the effect of its next activation, against the usual
    extra_damage: float = 0.0  # damage added to its next attack
    damage_share: float = 1.0  # the share of the usual damage that it takes this turn


UNMODIFIED = TemporaryStats()
_KNOWN = Table[TemporaryStats]()


class OngoingDamage(NamedTuple):
    """The damage that a miniature takes as its activations start."""

    once: float
    each: float


UNHARMED = OngoingDamage(0.0, 0.0)


def may_act(battle: Battle, miniature: Entity) -> bool:
    """Whether it can still attack this turn."""
    if battle.is_active(miniature):
        return may_still_attack(battle)
    return miniature not in battle.activated


@lru_cache(maxsize=1024)
def _usual_attack(profile: Profile) -> tuple[str, ...]:
    return next((it.words for it in (*profile.ranged_weapons, *profile.melee_weapons) if it.damage), ())


def temporary_stats(
    opportunities: Opportunities, battle: Battle, miniature: Entity, around: Surroundings
) -> TemporaryStats:
    """In a state that differs from that of the opportunities only in where miniatures are.

    What a bonus is good for is found against one enemy, who stands for all.
    """
    every, enemies = opportunities.stats, opportunities.targets.get(battle.side[miniature])
    if not (enemies and around.is_settled):
        return _temporary_stats(opportunities, battle, miniature, around)
    passing = battle.modifiers.get(miniature), battle.conditions.get(miniature), around
    key = (
        every[miniature],
        every[enemies[0]],
        passing,
        battle.is_active(miniature),
        may_act(battle, miniature),
    )
    if (found := (known := every.field_cache.table(_KNOWN)).get(key)) is None:
        found = known[key] = _temporary_stats(opportunities, battle, miniature, around)
    return found


def _temporary_stats(
    opportunities: Opportunities, battle: Battle, miniature: Entity, around: Surroundings
) -> TemporaryStats:
    time = -sum(CONDITION_COSTS[condition].time for condition in battle.conditions.get(miniature, ()))
    attacking, attacked = list[Bonus](), list[Bonus]()
    for modifier in battle.modifiers.get(miniature, ()):
        if modifier.stat == stats.TIME:
            time += modifier.amount * (not battle.is_active(miniature))
        elif modifier.stat != stats.CONCENTRATION and modifier.until != "game":
            if modifier.until in ("attack", "own-activation") or may_act(battle, miniature):
                attacking.append((modifier.stat, modifier.amount))
            if modifier.until == "turn":
                attacked.append((modifier.stat, modifier.amount))
    activity, every = max(MIN_ACTIVITY, 1 + ACTIVITY_PER_TIME * time), opportunities.stats
    if not (enemies := opportunities.targets.get(battle.side[miniature])):
        return TemporaryStats(activity)
    own, foe = every[miniature].profile, every[enemies[0]].profile
    for stat in around.stats:
        bonuses, attacker = (attacking, own) if stat in stats.OFFENSIVE else (attacked, foe)
        if amount := battle.bonus_from_others(miniature, stat, _usual_attack(attacker.printed)):
            bonuses.append((stat, amount))
    extra, share = 0.0, 1.0
    if attacking:
        extra = (
            every.with_bonuses(miniature, attacking).against(battle, foe).usual
            - own.against(battle, foe).usual
        )
    if attacked and (usual := foe.against(battle, own).usual):
        share = foe.against(battle, every.with_bonuses(miniature, attacked)).usual / usual
    return TemporaryStats(activity, extra, share)


def ongoing_damage(
    opportunities: Opportunities, miniature: Entity, hex_: Hex, waiting: bool
) -> OngoingDamage:
    """In a hex. One that is not `waiting` for its activation stays there while the vortices drift."""
    battle, each = opportunities.battle, 0.0
    if miniature not in battle.conditions and not opportunities.unsafe & battle.footprint(miniature, hex_):
        return UNHARMED
    once = ground_damage(battle, miniature, hex_, vortices=waiting)
    for condition in battle.conditions.get(miniature, ()):
        once += CONDITION_COSTS[condition].once
        each += CONDITION_COSTS[condition].each
    vortex_chance = 0.0
    for hexon in () if waiting else dict.fromkeys(map(battle.board.hexon, battle.hexes_of(miniature, hex_))):
        vortex_chance += opportunities.vortex_chance.get(hexon, 0)
    if vortex_chance and not stats.has_trait(battle, miniature, IGNORES_VORTICES):
        once += vortex_chance * VORTEX_DAMAGE
    return OngoingDamage(once, each)
