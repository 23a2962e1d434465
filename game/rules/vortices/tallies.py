"""How likely each count of faces is in a roll. Counting, and not listing rolls, keeps large pools quick.

Weights are whole numbers. Those of one table are out of one total, even where fewer dice were rerolled.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from game.rules.vortices.dice import AGILITY, DICE, DiceSet, Die, Pool, Tally, die_distribution

T = TypeVar("T", bound=Hashable)
Weights = Mapping[T, int]


def as_odds(weights: Weights[T]) -> dict[T, Fraction]:
    total = sum(weights.values())
    return {it: Fraction(weight, total) for it, weight in weights.items() if weight}


def sides_of(dice: DiceSet, die: Die) -> int:
    return die_distribution(dice, die).cumulative[-1]


def with_one_more(dice: DiceSet, die: Die, tally: Tally) -> Iterator[tuple[Tally, int]]:
    faces = die_distribution(dice, die)
    return zip(map(tally.plus, faces.outcomes), faces.weights, strict=True)


@lru_cache(maxsize=256)
def thrown(dice: DiceSet, die: Die, count: int) -> Weights[Tally]:
    if not count:
        return {Tally(): 1}
    weights: Counter[Tally] = Counter()
    for before, weight in thrown(dice, die, count - 1).items():
        for after, share in with_one_more(dice, die, before):
            weights[after] += weight * share
    return weights


def agility_rerolls(dice: DiceSet, pool: Pool) -> Weights[int]:
    """B15: one for each success."""
    weights: Counter[int] = Counter()
    for tally, weight in thrown(dice, AGILITY, pool.agility).items():
        weights[sum(tally)] += weight
    return weights


def after_agility(dice: DiceSet, pool: Pool, die: Die, rerolls: Weights[int]) -> Weights[tuple[Tally, int]]:
    """One kind's dice, and the rerolls that are left for later kinds once none of these shows Nothing."""
    count, sides = getattr(pool, die), sides_of(dice, die)
    settled: Counter[tuple[Tally, int]] = Counter()
    rerolled: Counter[Tally] = Counter()
    for left in range(pool.agility, -1, -1):
        lying, rerolled = rerolled, Counter()
        if fresh := rerolls.get(left, 0) * sides ** (pool.agility - left):
            lying.update({it: weight * fresh for it, weight in thrown(dice, die, count).items()})
        for tally, weight in lying.items():
            if left and sum(tally) < count:
                for after, share in with_one_more(dice, die, tally):
                    rerolled[after] += weight * share
            else:
                settled[tally, left] += weight * sides**left
    return settled


@lru_cache(maxsize=1024)
def tallies(dice: DiceSet, pool: Pool, die: Die) -> Weights[Tally]:
    """Of one kind of die in a roll. Agility takes the kinds in the order of `DICE`."""
    if die is AGILITY:
        return thrown(dice, AGILITY, pool.agility)
    rerolls, found = Counter(agility_rerolls(dice, pool)), Counter[Tally]()
    for kind in DICE[: DICE.index(die) + 1]:
        outcomes, rerolls, found = after_agility(dice, pool, kind, rerolls), Counter(), Counter()
        for (tally, left), weight in outcomes.items():
            found[tally] += weight
            rerolls[left] += weight
    return found
