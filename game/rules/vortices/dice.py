"""The four kinds of symbol dice, and a handful of them lying on the table."""

from enum import StrEnum
from functools import cache
from typing import Annotated, NamedTuple, Self

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from game.engine.chance import Distribution
from game.engine.entities import Entity


class Face(StrEnum):
    CRITICAL = "critical"
    SUCCESS = "success"
    NOTHING = "nothing"


class Die(StrEnum):
    ATTACK = "attack"
    DEFENCE = "defence"
    MASTERY = "mastery"
    AGILITY = "agility"


FACES = CRITICAL, SUCCESS, NOTHING = Face.CRITICAL, Face.SUCCESS, Face.NOTHING
DICE = ATTACK, DEFENCE, MASTERY, AGILITY = Die.ATTACK, Die.DEFENCE, Die.MASTERY, Die.AGILITY

MAX_DICE = 8
"""Of one kind in one roll. It bounds the work of listing a roll's outcomes."""
DiceCount = Annotated[int, Meta(ge=0, le=MAX_DICE)]
SideCount = Annotated[int, Meta(ge=0, le=20)]
Faces = tuple[Face, ...]


class DieSides(Struct, frozen=True):
    """How many sides of a die show each face."""

    critical: SideCount = 0
    success: SideCount = 0
    nothing: SideCount = 0


class DiceSet(Struct, frozen=True, cache_hash=True):
    """B4"""

    attack: DieSides
    defence: DieSides
    mastery: DieSides
    agility: DieSides


class Pool(Struct, frozen=True, omit_defaults=True):
    """How many dice of each kind are rolled together."""

    attack: DiceCount = 0
    defence: DiceCount = 0
    mastery: DiceCount = 0
    agility: DiceCount = 0

    def plus(self, die: Die, count: int) -> Self:
        if not count:
            return self
        return replace(self, **{die.value: max(0, min(MAX_DICE, getattr(self, die) + count))})


@cache
def dice_of(pool: Pool) -> tuple[Die, ...]:
    return tuple(die for die, count in zip(DICE, astuple(pool), strict=True) for _ in range(count))


@cache
def die_distribution(dice: DiceSet, die: Die) -> Distribution[Face]:
    return Distribution(dict(zip(FACES, astuple(getattr(dice, die)), strict=True)))


def best_first(faces: Faces) -> Faces:
    return tuple(sorted(faces, key=FACES.index))


@cache
def pool_distribution(dice: DiceSet, pool: Pool) -> Distribution[Faces]:
    """The faces of `dice_of(pool)`. Dice of one kind are alike, so each kind comes best first."""
    nothing_yet: Distribution[Faces] = Distribution({(): 1})
    whole = nothing_yet
    for die, count in zip(DICE, astuple(pool), strict=True):
        kind = nothing_yet
        for _ in range(count):
            kind = kind.combined(die_distribution(dice, die), lambda faces, face: best_first((*faces, face)))
        whole = whole.combined(kind, lambda left, right: left + right)
    return whole


class Tally(NamedTuple):
    """What the dice of one kind show, in any order."""

    criticals: int = 0
    ordinary: int = 0  # Successes

    def plus(self, face: Face, count: int = 1) -> "Tally":
        return Tally(self.criticals + count * (face is CRITICAL), self.ordinary + count * (face is SUCCESS))


class Roll(Struct, frozen=True):
    """Dice as they lie."""

    owner: Entity | None  # the figure that it is made for; the dice of hazards and Wonders are nobody's
    purpose: str  # "attack", "defence", "explore", ...
    dice: tuple[Die, ...]
    faces: Faces

    def showing(self, die: Die) -> Faces:
        if die not in self.dice:
            return ()
        first = self.dice.index(die)
        return self.faces[first : first + self.dice.count(die)]

    def successes(self, die: Die) -> int:
        """Criticals included."""
        faces = self.showing(die)
        return len(faces) - faces.count(NOTHING)

    def tally(self, die: Die) -> Tally:
        faces = self.showing(die)
        return Tally(faces.count(CRITICAL), faces.count(SUCCESS))

    def with_face(self, index: int, face: Face) -> Self:
        return replace(self, faces=(*self.faces[:index], face, *self.faces[index + 1 :]))
