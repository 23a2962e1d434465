"""Hex coordinates: cells as Tiled shows them, and the axial coordinates that geometry is done in."""

from functools import cache
from itertools import count, takewhile

from msgspec import Struct

Cell = tuple[int, int]
"""`(column, row)`."""
Axial = tuple[int, int]
"""`(q, r)`: east and south-east on pointy-top maps, south-east and south on flat-top ones."""

DIRECTIONS: tuple[Axial, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""Clockwise."""

Shape = tuple[Axial, ...]
"""The hexes that a piece fills, as offsets from its position."""
THREE_HEXES: Shape = ((0, 0), *DIRECTIONS[:2])
SEVEN_HEXES: Shape = ((0, 0), *DIRECTIONS)


class Layout(Struct, frozen=True):
    """One of Tiled's four stagger layouts."""

    flat: bool = False  # columns are staggered, not rows
    odd: bool = True  # the odd ones are shifted, not the even ones

    def axial(self, cell: Cell) -> Axial:
        column, row = cell
        if self.flat:
            return column, row - self._skew(column)
        return column - self._skew(row), row

    def cell(self, axial: Axial) -> Cell:
        q, r = axial
        if self.flat:
            return q, r + self._skew(q)
        return q + self._skew(r), r

    def shifted(self, line: int) -> bool:
        """Whether a row, or with flat tops a column, lies half a hex further on."""
        return line % 2 == self.odd

    def _skew(self, line: int) -> int:
        return (line + (not self.odd)) // 2


def ring(place: Axial) -> list[Axial]:
    """The six places beside one, in the order of `DIRECTIONS`."""
    return [(place[0] + q, place[1] + r) for q, r in DIRECTIONS]


@cache
def rotated(shape: Shape, sixths: int) -> Shape:
    """Clockwise, about its position."""
    return rotated(tuple((-r, q + r) for q, r in shape), sixths - 1) if sixths % 6 else shape


@cache
def distinct_turns(shape: Shape) -> tuple[int, ...]:
    """The rotations, in sixths of a full turn, that give it each of its other outlines."""

    def outline(hexes: Shape) -> set[Axial]:
        left, top = min(hexes)
        return {(q - left, r - top) for q, r in hexes}

    return tuple(takewhile(lambda it: outline(rotated(shape, it)) != outline(shape), count(1)))


def length(q: int, r: int) -> int:
    """How many steps an axial offset spans."""
    return (abs(q) + abs(r) + abs(q + r)) // 2
