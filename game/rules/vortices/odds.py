"""Exact odds of rolls and contacts, made from the functions that the steps themselves use."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from typing import TypeVar

from msgspec import Struct

from game.engine.entities import Entity
from game.rules.vortices.contact import payout
from game.rules.vortices.devotion import devotion_from_face, may_stabilize
from game.rules.vortices.dice import (
    ATTACK,
    DiceSet,
    Die,
    Pool,
    die_distribution,
)
from game.rules.vortices.domains import Domain, relation
from game.rules.vortices.library import Contact, Half
from game.rules.vortices.state import VortexState
from game.rules.vortices.tallies import as_odds, tallies

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
CERTAIN = Fraction(1)


def and_then(odds: Mapping[T, Fraction], follow: Callable[[T], Mapping[U, Fraction]]) -> dict[U, Fraction]:
    """The odds after one more thing happens, whose own odds depend on what came before."""
    total: defaultdict[U, Fraction] = defaultdict(Fraction)
    for before, probability in odds.items():
        for after, share in follow(before).items():
            total[after] += probability * share
    return dict(total)


def map_odds(odds: Mapping[T, Fraction], measure: Callable[[T], U]) -> dict[U, Fraction]:
    return and_then(odds, lambda value: {measure(value): CERTAIN})


def success_odds(dice: DiceSet, pool: Pool, die: Die) -> dict[int, Fraction]:
    """Of each number of successes on one kind of die, after Agility and before any crystal."""
    return map_odds(as_odds(tallies(dice, pool, die)), sum)


class ContactOdds(Struct, frozen=True):
    crystals: dict[int, Fraction]
    devotion: dict[Domain | None, Fraction]
    halves: dict[tuple[Half, ...], Fraction]  # the Wonders that will be played


def stabilization_odds(dice: DiceSet, domain: Domain) -> dict[Domain | None, Fraction]:
    """V9: of each Devotion, after a figure of this Domain touches a vortex that has none."""
    return map_odds(
        dict(die_distribution(dice, ATTACK).odds()), lambda face: devotion_from_face(domain, face)
    )


def contact_odds(
    state: VortexState, figure: Entity, vortex: Entity, domain: Domain, pool: Pool | None
) -> ContactOdds:
    """An Explore with these dice or, with none, a Move into Vortex."""
    dice, table = state.vortex_library.dice, state.vortex_library.wonder_table
    devotion = {state.devotion.get(vortex): CERTAIN}
    if may_stabilize(state, figure, vortex):
        devotion = stabilization_odds(dice, domain)
    if pool is None:
        crystals, kinds = {0: CERTAIN}, {Contact.MOVE: CERTAIN}
    else:
        crystals = map_odds(success_odds(dice, pool, ATTACK), lambda it: payout(state, vortex, it))
        kinds = map_odds(crystals, lambda gained: Contact.SUCCESS if gained else Contact.FAILURE)
    halves = and_then(
        devotion, lambda it: map_odds(kinds, lambda kind: table.halves(relation(domain, it), kind))
    )
    return ContactOdds(crystals, devotion, halves)
