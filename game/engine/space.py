"""Where pieces stand, and the questions that rules ask about that. None assumes that a piece fills one hex.

Where a question takes `at`, it is asked as if the piece had that position. Each has a short way for a game
without large pieces, since these are asked many times for every choice.
"""

from collections.abc import Mapping, Sequence
from typing import Self

from game.engine.board import Board
from game.engine.entities import Entity, EntityStore
from game.engine.hexes import Shape, distinct_turns, rotated
from game.engine.hexsets import Hex, HexSet, hexset, inside, shifted


class Space(EntityStore):
    board: Board = None  # type: ignore[assignment]  # always given; a default keeps the fields positional
    position: dict[Entity, Hex] = {}
    shape: dict[Entity, Shape] = {}  # of those that fill more than the hex of their position

    # Footprints

    def _offsets(self, piece: Entity | None) -> Sequence[int]:
        return self.board.offsets(self.shape[piece]) if piece in self.shape else (0,)

    def hexes_of(self, piece: Entity, at: Hex | None = None) -> Sequence[Hex]:
        at = self.position[piece] if at is None else at
        return [at + offset for offset in self._offsets(piece)] if piece in self.shape else (at,)

    def footprint(self, piece: Entity, at: Hex | None = None) -> HexSet:
        at = self.position[piece] if at is None else at
        return self.board.filled(self.shape[piece], at) if piece in self.shape else 1 << at

    def surroundings(self, piece: Entity) -> HexSet:
        """Its footprint and the hexes beside that."""
        if piece in self.shape:
            return self.board.expanded(self.footprint(piece))
        return self.board.flower(self.position[piece])

    def swept(self, piece: Entity, positions: HexSet) -> HexSet:
        """The hexes that it fills at any of these positions."""
        hexes = positions
        for offset in self._offsets(piece) if piece in self.shape else ():
            hexes |= shifted(positions, offset)
        return hexes

    def positions_touching(self, piece: Entity, area: HexSet) -> HexSet:
        """Those at which any of it lies in an area."""
        positions = area
        for offset in self._offsets(piece) if piece in self.shape else ():
            positions |= shifted(area, -offset)
        return positions

    def positions_within(self, piece: Entity, area: HexSet) -> HexSet:
        """Those at which all of it lies in an area."""
        positions = area
        for offset in self._offsets(piece) if piece in self.shape else ():
            positions &= shifted(area, -offset)
        return positions

    def trail(self, piece: Entity, path: Sequence[Hex], turn: int = 0) -> list[HexSet]:
        """What it fills at each position of a path. It makes any `turn` with the first step."""
        if piece not in self.shape:
            return [1 << at for at in path]
        filled, shape = self.board.filled, self.shape[piece]
        return [filled(rotated(shape, turn) if index else shape, at) for index, at in enumerate(path)]

    def turns(self, piece: Entity) -> tuple[int, ...]:
        """The turns, in sixths of a full one, that would change its outline."""
        return distinct_turns(self.shape[piece]) if piece in self.shape else ()

    def turned(self, piece: Entity, turn: int) -> Self:
        """A state to ask about it after a turn. Its position is as before, whether or not there is room."""
        if not turn:
            return self
        trial = self.clone()
        trial.shape[piece] = rotated(self.shape[piece], turn)
        return trial

    # Distance

    def distance_to(self, piece: Entity, hex_: Hex, at: Hex | None = None) -> int:
        """From its nearest hex."""
        if piece not in self.shape:
            return self.board.distance(self.position[piece] if at is None else at, hex_)
        return min([self.board.distance(own, hex_) for own in self.hexes_of(piece, at)])

    def distance(self, piece: Entity, other: Entity, at: Hex | None = None) -> int:
        """Between their nearest hexes."""
        at, there, shape = self.position[piece] if at is None else at, self.position[other], self.shape
        if piece not in shape and other not in shape:
            return self.board.distance(at, there)
        return self.board.distance_between(shape.get(piece, ()), at, shape.get(other, ()), there)

    def hexon_distance(self, piece: Entity, other: Entity, at: Hex | None = None) -> int:
        """Between their nearest Hexons."""
        apart, hexon = self.board.hexon_distance, self.board.hexon
        if piece not in self.shape and other not in self.shape:
            return apart(self.position[piece] if at is None else at, self.position[other])
        ends = set(map(hexon, self.hexes_of(other)))
        return min([apart(start, end) for start in set(map(hexon, self.hexes_of(piece, at))) for end in ends])

    def adjacent(self, piece: Entity, other: Entity) -> bool:
        return self.distance(piece, other) == 1

    def pieces_near(self, piece: Entity, at: Hex, steps: int) -> Mapping[Entity, Hex]:
        """A quick first cut: where to look for those within so many steps of a piece that is `at` a hex."""
        if piece in self.shape:
            return self.position
        return self.board.around(self.position, at, steps, self.shape)

    def within_hexons(
        self, places: Mapping[Entity, Hex], at: Hex, hexons: int, piece: Entity | None = None
    ) -> list[Entity]:
        """Those of some pieces that are within so many Hexons of a hex, or of a piece at it."""
        if not self.shape:
            return self.board.within_hexons(places, at, hexons)
        near = 0
        for hexon in {self.board.hexon(at + offset) for offset in self._offsets(piece)}:
            near |= self.board.near_hexon(hexon, hexons)
        small, shape = inside(places, near), self.shape
        return [
            it for it, at in places.items() if it in small or (it in shape and self.footprint(it, at) & near)
        ]

    # Areas

    def pieces_in(self, area: HexSet) -> list[Entity]:
        """Those that have a hex in it."""
        if not self.shape:
            return inside(self.position, area)
        shape, filled, found = self.shape, self.board.filled, inside(self.position, area)
        large = [it for it in shape if it in self.position and filled(shape[it], self.position[it]) & area]
        return [it for it in self.position if it in found or it in large] if large else found

    def pieces_at(self, hex_: Hex | None) -> list[Entity]:
        """Those that fill a hex, which None never is."""
        return [] if hex_ is None else self.pieces_in(1 << hex_)

    def occupied(self, besides: Entity | None = None) -> HexSet:
        """The hexes that pieces fill."""
        if besides is None and not self.shape:
            return hexset(self.position.values())
        hexes = 0
        for piece in self.position:
            hexes |= 0 if piece == besides else self.footprint(piece)
        return hexes

    def would_overlap(self, piece: Entity, at: Hex) -> bool:
        """Whether another piece is in the way."""
        if not self.shape:
            return at != self.position.get(piece) and at in self.position.values()
        return bool(self.footprint(piece, at) & self.occupied(besides=piece))
