"""Where a miniature can go (B11, R16 to R18, R24), with no thought of what may happen to it there."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.engine.board import Board
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.profiles import Size
from game.rules.skirmish.stats import FLYING, SHOVING, SURE_FOOTED, has_trait

HexPath = tuple[Hex, ...]
"""Positions, from the one that the miniature has."""

_LARGEST_PASSED = 1
"""R17: the rank of the largest ally that any but infantry can pass."""


class MoveMap(Struct, frozen=True):
    """The positions that are open to one miniature, for one move."""

    board: Board
    through: HexSet
    stops: HexSet  # one that pushes may stop where it could not pass
    slow: HexSet = 0  # entering one counts as two steps
    in_hexons: bool = False
    pivots: HexSet = 0  # of a move that turns: the positions that its first step may take

    def flood(self, start: Hex, steps: int, goal: HexSet = 0, shunned: HexSet = 0) -> list[HexSet]:
        """Like `Board.flood`."""
        through = self.through & ~shunned | self.through & goal
        if not (self.slow or self.stops & ~self.through or self.in_hexons):
            return self.board.flood(start, through, steps, goal)
        return self._spread(1 << start, through, steps, goal)

    def reach(self, start: Hex, steps: int) -> list[HexSet]:
        """The same from the start of a move, which may turn."""
        return self._spread(0, self.through, steps, 0) if self.pivots else self.flood(start, steps)

    def _spread(self, area: HexSet, through: HexSet, steps: int, goal: HexSet) -> list[HexSet]:
        expanded = self.board.expanded_by_hexons if self.in_hexons else self.board.expanded
        slow, beside_before = self.slow, 0
        areas, onward, open_ = [area], through | area, through | self.stops & ~self.through
        for _ in range(steps):
            if area & goal:
                break
            beside = expanded(area & onward) | (0 if areas[0] else self.pivots)
            area |= (beside & ~slow | beside_before & slow) & open_
            beside_before = beside
            areas.append(area)
        return areas

    def way_back(self, areas: list[HexSet], end: Hex) -> HexPath:
        """A shortest path to a position that a flood has reached."""
        directions = self.board.hexon_directions if self.in_hexons else self.board.directions
        path, level, onward = [end], len(areas) - 1, self.through | areas[0]
        while not areas[0] >> path[-1] & 1:
            while areas[level - 1] >> path[-1] & 1:
                level -= 1
            level -= 1 + (self.slow >> path[-1] & 1)
            before = areas[level] & onward
            path.append(next(path[-1] + step for step in directions if before >> path[-1] + step & 1))
        return tuple(path[::-1])

    def shortest(self, start: Hex, end: Hex, steps: int) -> HexPath | None:
        areas = self.flood(start, steps, goal=1 << end)
        return self.way_back(areas, end) if areas[-1] >> end & 1 else None

    def length(self, path: Sequence[Hex]) -> int:
        return sum(1 + (self.slow >> it & 1) for it in path[1:])

    def allows(self, path: Sequence[Hex]) -> bool:
        return bool(self.stops >> path[-1] & 1) and all(self.through >> it & 1 for it in path[1:-1])


def move_map(
    battle: Battle,
    miniature: Entity,
    steps: int,
    action: bool = True,
    pieces: Mapping[Entity, Hex] | None = None,
    turn: int = 0,
) -> MoveMap:
    """Only a move `action` pushes, destroys Volume Landscape, is slowed by the ground, or makes a `turn`.

    Given some `pieces`, it is as if no others were on the board.
    """
    side, large, landscape, here = battle.side, battle.shape, battle.landscape, battle.position[miniature]
    profile, own = battle.profile_of(miniature), side[miniature]
    passes_below = min(profile.rank, _LARGEST_PASSED + 1) or len(Size)
    pushes_below = profile.rank + has_trait(battle, miniature, SHOVING) if action else 0
    barring = taken = 0
    for other, hex_ in (battle.pieces_near(miniature, here, steps) if pieces is None else pieces).items():
        if other == miniature:
            continue
        hexes, rank = (
            (battle.footprint(other), battle.profile_of(other).rank) if other in large else (1 << hex_, 0)
        )
        if rank >= passes_below or (side[other] != own and other not in battle.item):
            barring |= hexes
        if rank >= pushes_below or other in battle.gate:
            taken |= hexes
    ground = landscape.open_ground if action and profile.size is Size.HUGE else landscape.walkable
    flies = has_trait(battle, miniature, FLYING)
    through, stops = battle.board.hexes if flies else ground & ~barring, ground & ~taken
    slow = landscape.slow if action and not (flies or profile.in_hexons) else 0
    if slow and has_trait(battle, miniature, SURE_FOOTED):
        slow = 0
    if miniature in large:
        turned = battle.turned(miniature, turn)
        through, stops = (turned.positions_within(miniature, it) for it in (through, stops))
        slow = turned.positions_touching(miniature, slow)
        if turn:  # R16: the step keeps one of its hexes, or of its Hexons
            pivots = turned.positions_touching(miniature, battle.footprint(miniature))
            pivots &= battle.board.centres if profile.in_hexons else battle.board.hexes
            return MoveMap(battle.board, through, stops, slow, profile.in_hexons, pivots)
    return MoveMap(battle.board, through, stops & ~(1 << here), slow, profile.in_hexons)


def ways_to_move(
    battle: Battle, miniature: Entity, steps: int, action: bool = True, turn: int = 0
) -> list[tuple[MoveMap, int]]:
    """Over any ground, and then along the roads that it is on, each with how much further that lets it go."""
    roads = []
    if action and battle.landscape.roads and not battle.profile_of(miniature).in_hexons:
        footprint, turned = battle.footprint(miniature), battle.turned(miniature, turn)
        roads = [
            (speed, turned.positions_touching(miniature, road))
            for speed, road in battle.landscape.roads
            if road & footprint
        ]
    open_ = move_map(battle, miniature, steps + (roads[-1][0] if roads else 0), action, turn=turn)
    return [
        (open_, 0),
        *(
            (replace(open_, through=open_.through & road, stops=open_.stops & road), speed)
            for speed, road in roads
        ),
    ]


def reachable_by_steps(
    battle: Battle, miniature: Entity, *paces: int, action: bool = True, turn: int = 0
) -> list[HexSet]:
    """For each number of steps, the positions that it can stop at."""
    here, furthest, found = battle.position[miniature], max(paces), [0] * len(paces)
    for way, further in ways_to_move(battle, miniature, furthest, action, turn):
        areas = way.reach(here, furthest + further)
        for index, steps in enumerate(paces):
            found[index] |= areas[steps + further] & way.stops if steps else 0
    return found


def reachable_hexes(battle: Battle, miniature: Entity, steps: int, action: bool = True) -> HexSet:
    return reachable_by_steps(battle, miniature, steps, action=action)[0]
