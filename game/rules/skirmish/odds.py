"""Exact odds of an attack, made from the functions that the steps themselves use."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import Blow
from game.rules.skirmish.comparing import BlowResult, Parried, breached_face, guarding_die, parry, result_of
from game.rules.vortices.dice import ATTACK, DEFENCE, MASTERY, DiceSet, Pool, Roll, Tally
from game.rules.vortices.odds import map_odds
from game.rules.vortices.tallies import (
    Weights,
    after_agility,
    agility_rerolls,
    as_odds,
    sides_of,
    tallies,
    thrown,
    with_one_more,
)

ResultOdds = dict[BlowResult, Fraction]


def blow_odds(battle: Battle, blow: Blow) -> ResultOdds:
    """If nobody spends a crystal."""
    return _odds(battle.library.dice, _bare(blow))


def _bare(blow: Blow) -> Blow:
    """Blows that differ only in what `compare` does not read share one entry of a cache."""
    return replace(
        blow,
        cause="",
        kind="effect",
        attacker=None,
        target=0,
        type=DamageType.PHYSICAL,
        ranged=False,
        strays=False,
        jumps=0,
    )


def damage_odds(battle: Battle, blow: Blow) -> dict[int, Fraction]:
    return dict(sorted(map_odds(blow_odds(battle, blow), lambda result: result.damage).items()))


def stray_odds(battle: Battle, blow: Blow) -> dict[int, Fraction]:
    """R8: of each number of Attack dice that fail."""
    misses: Counter[int] = Counter()
    for (thrust, _), weight in _thrusts(battle.library.dice, blow.dice, blow.poor_visibility).items():
        misses[blow.dice.attack - sum(thrust)] += weight
    return dict(sorted(as_odds(misses).items()))


class Stakes(Struct, frozen=True):
    """What a blow comes to on average."""

    fall: float  # the chance that its target loses its last life
    damage: float  # of no more than the life that it has
    riposte: float
    condition: float  # the chance of it


def stakes(battle: Battle, blow: Blow) -> Stakes:
    return _stakes(battle.library.dice, _bare(blow), battle.life[blow.target])


@lru_cache(maxsize=4096)
def _stakes(dice: DiceSet, blow: Blow, life: int) -> Stakes:
    odds = [(it, float(share)) for it, share in _odds(dice, blow).items()]
    return Stakes(
        sum(share for it, share in odds if it.damage >= life),
        sum(min(life, it.damage) * share for it, share in odds),
        sum(it.riposte * share for it, share in odds),
        sum(share for it, share in odds if it.afflicts),
    )


@lru_cache(maxsize=256)
def _thrusts(dice: DiceSet, pool: Pool, poor_visibility: bool) -> Weights[tuple[Tally, int]]:
    """The Attack dice as they end, each with the rerolls that Agility has left for the Mastery dice."""
    thrusts = after_agility(dice, pool, ATTACK, agility_rerolls(dice, pool))
    if not poor_visibility:
        return thrusts
    successes, obscured = Counter[tuple[int, int]](), Counter[tuple[Tally, int]]()
    for (tally, left), weight in thrusts.items():
        successes[sum(tally), left] += weight
    for (count, left), weight in successes.items():  # R10
        weight *= sides_of(dice, ATTACK) ** (pool.attack - count)
        for tally, share in thrown(dice, ATTACK, count).items():
            obscured[tally, left] += weight * share
    return obscured


@lru_cache(maxsize=1024)
def _masteries(dice: DiceSet, pool: Pool, rerolls: int) -> Weights[int]:
    weights: Counter[int] = Counter()
    for (tally, _), weight in after_agility(dice, pool, MASTERY, {rerolls: 1}).items():
        weights[sum(tally)] += weight
    return weights


@lru_cache(maxsize=1024)
def _guards(dice: DiceSet, blow: Blow, critical: bool) -> Weights[Tally]:
    """The defence as it ends, against an attack with or without a Critical."""
    weights: Counter[Tally] = Counter()
    for guard, weight in tallies(dice, blow.defence, guarding_die(blow)).items():
        if face := breached_face(blow, Tally(critical), guard):
            for after, share in with_one_more(dice, DEFENCE, guard.plus(face, -1)):
                weights[after] += weight * share
        else:
            weights[guard] += weight * sides_of(dice, DEFENCE)
    return weights


def _parries(dice: DiceSet, blow: Blow, thrust: Tally) -> Weights[Parried]:
    weights: dict[Parried, int] = {}
    for guard, weight in _guards(dice, blow, thrust.criticals > 0).items():
        parried = parry(blow, thrust, guard)
        weights[parried] = weights.get(parried, 0) + weight
    return weights


def _results(blow: Blow, weights: Weights[tuple[Parried, int]]) -> ResultOdds:
    results: Counter[BlowResult] = Counter()
    for (parried, mastery), weight in weights.items():
        results[result_of(blow, parried, mastery)] += weight
    return as_odds(results)


@lru_cache(maxsize=2048)
def _odds(dice: DiceSet, blow: Blow) -> ResultOdds:
    parries = cache(partial(_parries, dice, blow))
    by_rerolls: defaultdict[tuple[Parried, int], int] = defaultdict(int)
    for (thrust, left), weight in _thrusts(dice, blow.dice, blow.poor_visibility).items():
        for parried, share in parries(thrust).items():
            by_rerolls[parried, left * bool(blow.dice.mastery)] += weight * share
    by_mastery: defaultdict[tuple[Parried, int], int] = defaultdict(int)
    for (parried, left), weight in by_rerolls.items():
        for mastery, share in _masteries(dice, blow.dice, left).items():
            by_mastery[parried, min(mastery, parried[0])] += weight * share  # no more can count
    return _results(blow, by_mastery)


def odds_after_attack(dice: DiceSet, blow: Blow, attack: Roll) -> ResultOdds:
    """Once the attack has been rolled, and with the defence still to come."""
    return _odds_after(dice, _bare(blow), attack.tally(ATTACK), attack.successes(MASTERY))


@lru_cache(maxsize=2048)
def _odds_after(dice: DiceSet, blow: Blow, thrust: Tally, mastery: int) -> ResultOdds:
    return _results(blow, {(it, mastery): weight for it, weight in _parries(dice, blow, thrust).items()})
