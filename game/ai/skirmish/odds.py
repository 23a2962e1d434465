"""The rules' exact odds as floats, which are quick to reckon with, and one estimate for mean damage."""

from functools import lru_cache
from math import sqrt, tanh
from typing import NamedTuple

from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import Blow
from game.rules.skirmish.odds import blow_odds, stray_odds
from game.rules.vortices.dice import ATTACK, DiceSet, Pool
from game.rules.vortices.domains import DOMAINS, Domain
from game.rules.vortices.odds import map_odds, stabilization_odds, success_odds

LOGISTIC = 1.1  # makes tanh a stand-in for the normal distribution

FloatOdds = dict[tuple[int, int], float]
"""Of each pair: the damage to the target, and back to the attacker."""


class PickupYield(NamedTuple):
    """For each reserve from 0 up: what an attempt takes on average, and its chance to take the last."""

    taken: tuple[float, ...]
    emptied: tuple[float, ...]


ITEM_YIELD = PickupYield((0, 1, 1), (0, 0, 0))


class BlowChances(NamedTuple):
    hits: float  # it deals damage or, if it has none, succeeds
    afflicts: float


@lru_cache(maxsize=4)
def _known_odds(dice: DiceSet) -> dict[tuple[object, ...], tuple[FloatOdds, BlowChances]]:
    return {}


def _odds_and_chances(battle: Battle, blow: Blow) -> tuple[FloatOdds, BlowChances]:
    known = _known_odds(battle.library.dice)
    key = (
        *(blow.dice, blow.damage, blow.defence, blow.breach, blow.riposte, blow.dodging),
        *(blow.poor_visibility, blow.condition is None, blow.harmless, blow.immune),
    )
    if (found := known.get(key)) is None:
        exact = blow_odds(battle, blow)
        damages = map_odds(exact, lambda it: (it.damage, it.riposte))
        hits = sum(share for it, share in exact.items() if it.succeeded)
        afflicts = sum(share for it, share in exact.items() if it.afflicts)
        odds = {it: float(share) for it, share in damages.items()}
        found = known[key] = odds, BlowChances(float(hits), float(afflicts))
    return found


def float_odds(battle: Battle, blow: Blow) -> FloatOdds:
    return _odds_and_chances(battle, blow)[0]


def blow_chances(battle: Battle, blow: Blow) -> BlowChances:
    return _odds_and_chances(battle, blow)[1]


def mean_damage(battle: Battle, blow: Blow) -> float:
    return sum([share * damage for (damage, _), share in float_odds(battle, blow).items()])


@lru_cache(maxsize=4)
def _known_strays(dice: DiceSet) -> dict[tuple[Pool, bool], list[tuple[int, float]]]:
    return {}


def stray_chances(battle: Battle, blow: Blow) -> list[tuple[int, float]]:
    """R8: of each number of dice that go astray, but none."""
    known, key = _known_strays(battle.library.dice), (blow.dice, blow.poor_visibility)
    if key not in known:
        known[key] = [(misses, float(share)) for misses, share in stray_odds(battle, blow).items() if misses]
    return known[key]


@lru_cache(maxsize=16)
def devotion_chances(dice: DiceSet, domain: Domain) -> dict[Domain, float]:
    odds = stabilization_odds(dice, domain)
    return {it: float(odds.get(it, 0)) for it in DOMAINS}


@lru_cache(maxsize=256)
def explore_yield(dice: DiceSet, pool: Pool) -> PickupYield:
    odds = [(count, float(share)) for count, share in success_odds(dice, pool, ATTACK).items()]
    reserves = range(pool.attack + 3)
    return PickupYield(
        tuple(sum(share * min(count, reserve) for count, share in odds) for reserve in reserves),
        tuple(sum(share for count, share in odds if 0 < reserve <= count) for reserve in reserves),
    )


def fall_chance(life: float, damage: float, variance: float = 0.0) -> float:
    """Of a miniature that expects so much damage. Dice make its variance about the same as its mean."""
    if life <= 0:
        return 1.0
    spread = LOGISTIC * sqrt(damage + variance)
    return (1 + tanh((damage + 0.5 - life) / spread)) / 2 if spread else 0.0
