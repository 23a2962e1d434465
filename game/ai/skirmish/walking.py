"""How far things are for a miniature, over the ground but through other miniatures. It is remembered."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine.board import Board
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, lowest
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.move_maps import MoveMap, move_map
from game.rules.skirmish.stats import drowning_positions

MAX_DISTANCE = 60  # hexes; nothing beyond is looked for
FAR = 40  # hexes in a straight line, beyond which no way is looked for
_REMEMBERED_HEXES = 1 << 21  # walks times the board's hexes, which bounds the memory
HEXON_STRIDE = 3  # the hexes between the centres of neighbouring Hexons
OPENING_DELAY, BREAKING_DELAY = 3, 9  # the hexes that could be walked in the time that a gate takes


class WalkingDistances(dict[Hex, int]):
    """The steps from each position to an area. The walk is followed only as far as anybody asks."""

    def __init__(self, board: Board, rings: Iterator[HexSet], stride: int, area: HexSet) -> None:
        self._board, self._more, self._stride = board, rings, stride
        self._first, self._last = lowest(area), area.bit_length() - 1
        self._rings: list[HexSet] = []

    def rings(self) -> Iterator[HexSet]:
        """The positions that are 0, 1, ... strides away."""
        yield from self._rings
        for ring in self._more:
            self._rings.append(ring)
            yield ring

    def is_far(self, hex_: Hex) -> bool:
        """Whether even the straight way is longer than any walk that is followed."""
        distance = self._board.distance
        return distance(hex_, self._first) > FAR and distance(hex_, self._last) > FAR

    def __missing__(self, hex_: Hex) -> int:
        steps, position = MAX_DISTANCE, 1 << hex_
        for count, ring in enumerate(() if self.is_far(hex_) else self.rings()):
            if ring & position:
                steps = count * self._stride
                break
        self[hex_] = steps
        return steps


class Walker:
    """Any miniature for which the ground is the same. Its distances are in hexes, even if it is big."""

    def __init__(self, ground: MoveMap, deep: HexSet = 0, own_gates: HexSet = 0, gates: HexSet = 0) -> None:
        board = self._board = ground.board
        self.stride = HEXON_STRIDE if ground.in_hexons else 1
        self._expanded = board.expanded_by_hexons if ground.in_hexons else board.expanded
        self._everywhere = board.centres if ground.in_hexons else board.hexes
        # It cannot stop in deep water, so it crosses only what is narrow.
        self._through = self._everywhere & ground.through & self._expanded(ground.through & ~deep)
        delays = ((gates, BREAKING_DELAY), (own_gates & ~gates, OPENING_DELAY), (ground.slow & ~gates, 1))
        self._delays = [(area, delay // self.stride) for area, delay in delays if area]
        remembered = min(1024, max(64, _REMEMBERED_HEXES // len(board.terrain)))
        self.distances = lru_cache(remembered)(self._distances)

    @staticmethod
    def of(battle: Battle, miniature: Entity) -> "Walker":
        ground = move_map(battle, miniature, 0, pieces={})
        barred = [0, 0]
        for gate in battle.gate:
            if gate in battle.position:
                hexes = (
                    ground.through & ~move_map(battle, miniature, 0, pieces={gate: battle.gate[gate]}).through
                )
                barred[battle.keeper.get(gate, battle.side[miniature]) != battle.side[miniature]] |= hexes
        anywhere = MoveMap(battle.board, ground.through, 0, ground.slow, ground.in_hexons)
        return walker(anywhere, drowning_positions(battle, miniature), *barred)

    def _rings(self, positions: HexSet, over: int) -> Iterator[HexSet]:
        reached, edge, held = positions, positions, dict[int, HexSet]()
        yield positions
        for count in range(1, MAX_DISTANCE // self.stride):
            walks = count * self.stride >= over
            edge = self._expanded(edge) & (self._through if walks else self._everywhere) & ~reached
            reached |= edge
            yield edge
            for area, delay in self._delays if walks else ():
                if edge & area:
                    held[count + delay] = held.get(count + delay, 0) | edge & area
                    edge &= ~area
            edge |= held.pop(count, 0)
            if not (edge or held):
                break

    def _distances(self, positions: HexSet, over: int = 0) -> WalkingDistances:
        """The first `over` hexes are not walked, as for a shot."""
        return WalkingDistances(self._board, self._rings(positions, over), self.stride, positions)


walker = lru_cache(maxsize=32)(Walker)
