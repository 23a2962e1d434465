"""The bare ground of a game, and the measuring that rules do on it."""

from bisect import bisect
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from math import inf
from typing import Self, TypeVar

from msgspec import Struct

from game.engine.hexes import DIRECTIONS, Axial, Cell, Layout, Shape, length
from game.engine.hexons import HEXON_DIRECTIONS, centre_of, in_hexons
from game.engine.hexsets import Hex, Hexon, HexSet, hexset, members, shifted

# Unused numbers around the board, so that a step of one Hexon never wraps into the next row.
_MARGIN = 4
_HEXON_WIDTH = 3  # the most hexes between neighbouring Hexons' centres

K = TypeVar("K")


class Ground(Struct, frozen=True, cache_hash=True):
    """What the rules need of a map: the terrain of each cell, row by row, with "" where there is no hex."""

    rows: tuple[tuple[str, ...], ...]
    layout: Layout = Layout()
    corner: Cell = (0, 0)  # the first cell of the first row; negative on some infinite maps
    hexon_origin: Cell = (0, 0)

    @classmethod
    def of(cls, terrain: Mapping[Cell, str], layout: Layout, hexon_origin: Cell = (0, 0)) -> Self:
        """Ground that has these cells, of which there must be at least one."""
        columns, rows = zip(*terrain, strict=True)
        left, top = min(columns), min(rows)
        across, down = range(left, max(columns) + 1), range(top, max(rows) + 1)
        grid = tuple(tuple(terrain.get((column, row), "") for column in across) for row in down)
        return cls(grid, layout, (left, top), hexon_origin)

    def cells(self) -> Iterator[tuple[Cell, str]]:
        for row, line in enumerate(self.rows, self.corner[1]):
            for column, terrain in enumerate(line, self.corner[0]):
                if terrain:
                    yield (column, row), terrain


class GroundLook(Struct, frozen=True):
    """How to show a terrain that has no pictures of its own."""

    like: str  # a terrain that has
    tint: str = ""  # as #rrggbb
    name: str = ""


GroundLooks = Mapping[str, GroundLook]


class Board:
    """Ground with its hexes numbered, so that a neighbour is a fixed offset and an area is a `HexSet`.

    Boards never change: get one from `board_of`, and share it.
    """

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        axial = {ground.layout.axial(cell): terrain for cell, terrain in ground.cells()}
        qs, rs = zip(*axial, strict=True)
        self._q0: int = min(qs) - _MARGIN
        self._r0: int = min(rs) - _MARGIN
        self._stride: int = max(qs) - self._q0 + 2
        self._origin = ground.layout.axial(ground.hexon_origin)
        self.terrain: dict[Hex, str] = {self._number(place): kind for place, kind in axial.items()}
        self.directions: tuple[int, ...] = tuple(map(self.offset, DIRECTIONS))
        self.hexon_directions: tuple[int, ...] = tuple(map(self.offset, HEXON_DIRECTIONS))
        self._flower = sum(1 << self._stride + step for step in (0, *self.directions))

        # Asked again and again of the same few hexes, so each board remembers its answers.
        self.hexon = cache(self._hexon)
        self._in_hexons = cache(self._hexon_axial)
        self.neighbours = cache(self._neighbours)
        self.borders = cache(self._borders)
        self.covered_by = cache(self._covered_by)
        self.offsets = cache(self._offsets)
        self.filled = lru_cache(4096)(self._filled)
        self.distance_between = lru_cache(16384)(self._distance_between)
        self.near_hexon = lru_cache(1024)(self._near_hexon)
        self.terrains = frozenset(axial.values())
        self.hexes = self.covered_by(*self.terrains)

    # Naming hexes

    def _number(self, axial: Axial) -> Hex:
        return axial[0] - self._q0 + (axial[1] - self._r0) * self._stride

    def offset(self, axial: Axial) -> int:
        """What to add to a hex's number to go so far, which is no further than to the next Hexon."""
        return axial[0] + axial[1] * self._stride

    def hex_at(self, cell: Cell) -> Hex | None:
        """The hex in a cell, or None off the board."""
        axial = self.ground.layout.axial(cell)
        hex_ = self._number(axial)
        return hex_ if hex_ in self.terrain and self.axial(hex_) == axial else None

    def __getitem__(self, cell: Cell) -> Hex:
        """The hex in a cell that is known to be on the board."""
        hex_ = self.hex_at(cell)
        if hex_ is None:
            raise KeyError(cell)
        return hex_

    def axial(self, hex_: Hex) -> Axial:
        r, q = divmod(hex_, self._stride)
        return q + self._q0, r + self._r0

    def cell(self, hex_: Hex) -> Cell:
        return self.ground.layout.cell(self.axial(hex_))

    # Hexes

    def _covered_by(self, *terrains: str) -> HexSet:
        digits = bytearray(b"0") * (max(self.terrain) + 1)
        for hex_, terrain in self.terrain.items():
            if terrain in terrains:
                digits[~hex_] = ord("1")
        return int(digits, 2)

    def _neighbours(self, hex_: Hex) -> tuple[Hex, ...]:
        return tuple(hex_ + step for step in self.directions if hex_ + step in self.terrain)

    @cached_property
    def edge(self) -> HexSet:
        """The hexes that lack a neighbour."""
        inner = self.hexes
        for step in self.directions:
            inner &= shifted(self.hexes, step)
        return self.hexes & ~inner

    def distance(self, start: Hex, end: Hex) -> int:
        stride = self._stride
        return length(end % stride - start % stride, end // stride - start // stride)

    def around(
        self, places: Mapping[K, Hex], hex_: Hex, steps: int, large: Container[K] = ()
    ) -> dict[K, Hex]:
        """A quick first cut: the pieces to look among for those within so many steps, in their order.

        The `large` ones are always among them.
        """
        stride, width = self._stride, 2 * steps
        first, last = hex_ - steps * (stride + 1), hex_ + steps * (stride + 1)
        return {
            piece: there
            for piece, there in places.items()
            if (first <= there <= last and (there - first) % stride <= width) or piece in large
        }

    def nearest(self, hexes: Sequence[Hex], hex_: Hex) -> Hex | None:
        """One of the nearest of some hexes, which are in rising order."""
        middle, (row, column) = bisect(hexes, hex_), divmod(hex_, self._stride)
        best, least = None, inf
        for outward in range(middle, len(hexes)), range(middle - 1, -1, -1):
            for index in outward:
                its_row, its_column = divmod(hexes[index], self._stride)
                down, across = its_row - row, its_column - column
                if abs(down) >= least:
                    break
                if abs(across) < least and (distance := length(across, down)) < least:
                    best, least = hexes[index], distance
        return best

    def flower(self, hex_: Hex) -> HexSet:
        """A hex and its ring, on the board or not. The flower of a Hexon's centre is that Hexon."""
        return self._flower << hex_ - self._stride

    def expanded(self, area: HexSet) -> HexSet:
        """An area together with every hex beside it."""
        return self._expand(area) & self.hexes

    def _expand(self, area: HexSet) -> HexSet:
        stride = self._stride
        east, west = area | area << 1, area | area >> 1
        return east | west | east >> stride | west << stride

    def flood(self, start: Hex, through: HexSet, steps: int, goal: HexSet = 0) -> list[HexSet]:
        """What lies within 0, 1, ... `steps` steps of `start`, entering only these hexes of the board.

        The list ends early with the first area that meets a `goal`.
        """
        # Sets are as long as their last hex, so the rows before those in reach are left off meanwhile.
        skipped = max(0, start - steps * self._stride)
        area = 1 << start - skipped
        through, goal = through >> skipped | area, goal >> skipped
        areas = [area << skipped]
        for _ in range(steps):
            if area & goal:
                break
            area = self._expand(area) & through
            areas.append(area << skipped)
        return areas

    # Shapes. The empty one is a single hex.

    def _offsets(self, shape: Shape) -> tuple[int, ...]:
        return tuple(map(self.offset, shape)) or (0,)

    def _filled(self, shape: Shape, at: Hex) -> HexSet:
        return hexset(at + offset for offset in self.offsets(shape))

    def _distance_between(self, shape: Shape, at: Hex, other: Shape, there: Hex) -> int:
        return min(self.distance(at + a, there + b) for a in self.offsets(shape) for b in self.offsets(other))

    # Hexons

    def _near_hexon(self, hexon: Hexon, hexons: int) -> HexSet:
        """The hexes within so many Hexons of one."""
        return self.in_hexons(self.centres_near(hexon, hexons).values())

    def centres_near(self, hex_: Hex, hexons: int) -> dict[Axial, Hexon]:
        """The Hexons within so many of a hex's, by their `hexon_offset`. Some may be off the board."""
        row, column = divmod(self.hexon(hex_), self._stride)
        (right, down), (across, below), found = HEXON_DIRECTIONS[0], HEXON_DIRECTIONS[1], {}
        hexons = min(hexons, self._stride + self.hexes.bit_length() // self._stride)
        for q in range(-hexons, hexons + 1):
            for r in range(max(-hexons, -hexons - q), min(hexons, hexons - q) + 1):
                its_column, its_row = column + q * right + r * across, row + q * down + r * below
                if 0 < its_column < self._stride and its_row > 0:
                    found[q, r] = its_column + its_row * self._stride
        return found

    def in_hexons(self, centres: Collection[Hexon]) -> HexSet:
        """The hexes of the board that some Hexons have."""
        first, area = min(centres, default=self._stride), 0
        for centre in centres:
            area |= self._flower << centre - first
        return area << first - self._stride & self.hexes

    def _hexon(self, hex_: Hex) -> Hexon:
        return self._number(centre_of(self.axial(hex_), self._origin))

    def _borders(self, hex_: Hex) -> dict[Hexon, int]:
        """The Hexons that a hex touches from outside, each with its direction from the hex's own."""
        own = self.hexon(hex_)
        beside = map(self.hexon, self.neighbours(hex_))
        return {hexon: self.hexon_directions.index(hexon - own) for hexon in beside if hexon != own}

    def is_whole(self, hexon: Hexon) -> bool:
        return hexon in self.terrain and len(self.neighbours(hexon)) == len(DIRECTIONS)

    def whole_hexons(self) -> list[Hexon]:
        return [hex_ for hex_ in sorted(self.terrain) if self._hexon(hex_) == hex_ and self.is_whole(hex_)]

    @cached_property
    def centres(self) -> HexSet:
        """Those of the whole Hexons."""
        return hexset(self.whole_hexons())

    def expanded_by_hexons(self, centres: HexSet) -> HexSet:
        """Some Hexons' centres, together with those of the Hexons beside them."""
        found = centres
        for step in self.hexon_directions:
            found |= shifted(centres, step)
        return found & self.hexes

    def hexons_around(self, area: HexSet, hexons: int) -> HexSet:
        """The hexes within so many Hexons of an area."""
        centres = set(map(self.hexon, members(area)))
        for _ in range(hexons):
            centres |= {centre + step for centre in centres for step in self.hexon_directions}
        return (
            hexset(it for centre in centres for step in (0, *self.directions) if (it := centre + step) >= 0)
            & self.hexes
        )

    def hexon_vicinity(self, hex_: Hex, hexons: int) -> HexSet:
        """A quick first cut: the hexes to look among for those within so many Hexons of a hex."""
        return self.flood(hex_, self.hexes, _max_distance(hexons))[-1]

    def within_hexons(self, places: Mapping[K, Hex], hex_: Hex, hexons: int) -> list[K]:
        """The pieces within so many Hexons of a hex, in their table's order."""
        (q, r), found = self._in_hexons(hex_), []
        for piece, there in self.around(places, hex_, _max_distance(hexons)).items():
            its_q, its_r = self._in_hexons(there)
            if length(its_q - q, its_r - r) <= hexons:
                found.append(piece)
        return found

    def _hexon_axial(self, hex_: Hex) -> Axial:
        q, r = self.axial(self.hexon(hex_))
        return in_hexons(q - self._origin[0], r - self._origin[1])

    def hexon_offset(self, start: Hex, end: Hex) -> Axial:
        """From the Hexon of one hex to that of another, counted in Hexons."""
        (q, r), (end_q, end_r) = self._in_hexons(start), self._in_hexons(end)
        return end_q - q, end_r - r

    def hexon_distance(self, start: Hex, end: Hex) -> int:
        q, r = self.hexon_offset(start, end)
        return length(q, r)


def _max_distance(hexons: int) -> int:
    """The most hexes between two hexes that are so many Hexons apart."""
    return _HEXON_WIDTH * hexons + 2


@lru_cache(maxsize=4)
def board_of(ground: Ground) -> Board:
    return Board(ground)
