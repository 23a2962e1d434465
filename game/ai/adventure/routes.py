"""Finding the way, by the rules' own reckoning of what a step costs."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import ceil

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, members
from game.rules.adventure.geography import Geography, TravelTraits
from game.rules.adventure.journey import Journey
from game.rules.adventure.travel import band_movement, destinations, route

Team = tuple[Entity, ...]
"""Avatars that share an errand. They may have yet to meet."""

# In movement points.
UNREACHABLE = 999
_FIGHT_ON_THE_WAY = 6  # for passing through a lair or a stronghold
_VORTEX = 3  # that it is worth to stay out of one
_POINTS_PER_TURN = {1: 3.2, 2: 4.0, 3: 4.5}  # that a band of so many puts to use
_TURNS_ALONE = 0.5  # the share of its turns that a band of one begins with nobody else in its hex


@lru_cache(maxsize=8)
def _ways_in(geography: Geography, traits: TravelTraits) -> dict[Hex, tuple[int, list[Hex]]]:
    """What each hex costs, and the hexes from which it can be entered."""
    ways: dict[Hex, tuple[int, list[Hex]]] = {
        hex_: (geography.cost(hex_, traits), []) for hex_ in geography.board.terrain
    }
    for start in ways:
        for end in members(geography.one_step_from(1 << start, traits) ^ 1 << start):
            ways[end][1].append(start)
    return ways


@lru_cache(maxsize=512)
def costs_to(geography: Geography, goal: Hex, swimmer: bool = False) -> dict[Hex, int]:
    """From each hex that has a way there. Blight comes and goes, and is left out."""
    ways, stops = _ways_in(geography, TravelTraits(swimmer=swimmer)), geography.stops(())
    costs: dict[Hex, int] = {}
    frontier = [(0, goal)]
    while frontier:
        cost, hex_ = heappop(frontier)
        if hex_ not in costs:
            costs[hex_] = cost
            entering, starts = ways[hex_]
            cost += entering + _FIGHT_ON_THE_WAY * (hex_ != goal and stops >> hex_ & 1)
            for start in starts:
                if start not in costs:
                    heappush(frontier, (cost, start))
    return costs


class BandRoutes:
    """The ways from where a band stands."""

    def __init__(self, state: Journey, band: Sequence[Entity]) -> None:
        self.state, self.band = state, list(band)
        self.here, self.stops = state.position[band[0]], state.stops()
        self.movement = band_movement(state, self.band)
        self.acted = state.progress[band[0]].acted
        self.points = 0 if self.acted else self.movement.points
        self.within_reach = 0 if self.acted else destinations(state, self.band) | 1 << self.here & ~self.stops
        stride: float = max(state.innate(it, "movement") for it in band)
        stride += _TURNS_ALONE * state.library.party.lone_movement if len(band) == 1 else 0
        self.speed = max(1.0, _POINTS_PER_TURN[min(len(band), max(_POINTS_PER_TURN))] + 0.8 * stride)

    def cost(self, goal: Hex, start: Hex | None = None) -> int:
        """In movement points."""
        costs = costs_to(self.state.geography, goal, self.movement.traits.swimmer)
        return costs.get(self.here if start is None else start, UNREACHABLE)

    def turns(self, goal: Hex) -> int:
        """Turns after this one until the band can be there, with its action to spend."""
        if self.within_reach >> goal & 1:
            return 0
        return max(1, ceil((self.cost(goal) - self.points) / self.speed))

    def area(self, points: int) -> HexSet:
        """Where it can be for at most so many movement points."""
        points = min(points, self.points)
        return self.state.geography.reach(self.here, points, self.stops, self.movement.traits)[-1]

    def step_towards(self, goal: Hex, avoiding: HexSet = 0) -> Hex | None:
        """A hex in reach that is nearer to the goal, if there is one."""
        if goal == self.here:
            return self._step_out() if self.stops >> goal & 1 else None
        state, guarded = self.state, self.state.geography.stops(())
        vortices = sum(state.board.flower(state.hexon[it]) for it in state.reserve)

        def remaining(end: Hex) -> int:
            return self.cost(goal, end) + _FIGHT_ON_THE_WAY * (end != goal and guarded >> end & 1)

        def danger(end: Hex) -> int:
            crossed = vortices and any(vortices >> it & 1 for it in route(state, self.band, end).path[1:])
            return _VORTEX * (bool(crossed) + (vortices >> end & 1))

        now = self.cost(goal)
        nearer = [
            it for it in members(self.within_reach & ~avoiding & ~(1 << self.here)) if remaining(it) < now
        ]
        return min(
            nearer,
            key=lambda it: (remaining(it) + danger(it), state.board.distance(self.here, it)),
            default=None,
        )

    def _step_out(self) -> Hex | None:
        """To enter a stronghold again, one must first leave it."""
        beside = self.within_reach & self.state.board.flower(self.here) & ~self.stops
        return min(members(beside), key=self.state.geography.cost, default=None)


class TeamRoutes:
    """The ways of any team, whose members travel as one band wherever they stand together."""

    def __init__(self, state: Journey) -> None:
        self.state, self.stops = state, state.stops()
        self._bands: dict[Team, list[BandRoutes]] = {}

    def bands(self, team: Team) -> list[BandRoutes]:
        if team not in self._bands:
            state, groups = self.state, dict[tuple[Hex, bool], Team]()
            for avatar in team:
                place = state.position[avatar], state.progress[avatar].acted
                groups[place] = (*groups.get(place, ()), avatar)
            self._bands[team] = (
                [BandRoutes(state, team)]
                if len(groups) == 1
                else [self.bands(it)[0] for it in groups.values()]
            )
        return self._bands[team]

    def turns(self, team: Team, goal: Hex) -> int:
        """Turns after this one until all can be there."""
        bands = self.bands(team)
        if len(bands) == 1:
            return bands[0].turns(goal)
        if self.meeting_place(team, goal) is not None:
            return 0
        return max(1, *(it.turns(goal) for it in bands))

    def meeting_place(self, team: Team, goal: Hex) -> Hex | None:
        """Where they can meet in this turn, and then go on to the goal on the best of their dice (S6)."""
        state, bands = self.state, self.bands(team)
        if any(it.acted for it in bands):
            return None
        spent = [max(state.progress[it].spent for it in band.band) for band in bands]
        best = max(band.points + used for band, used in zip(bands, spent, strict=True))
        if all(it.within_reach >> goal & 1 for it in bands) and not self.stops >> goal & 1:
            return goal
        if any(band.cost(goal) + used > best for band, used in zip(bands, spent, strict=True)):
            return None
        for points in range(max(spent), best):
            shared = ~self.stops
            for band, used in zip(bands, spent, strict=True):
                shared &= band.area(points - used)
            for hex_ in members(shared):
                if (
                    state.geography.reach(hex_, best - points, self.stops, bands[0].movement.traits)[-1]
                    >> goal
                    & 1
                ):
                    return hex_
        return None

    def beside(self, hex_: Hex) -> HexSet:
        """Where one can stand next to a lair or a stronghold."""
        return self.state.board.expanded(1 << hex_) & ~self.stops

    def doorstep(self, team: Team, goal: Hex) -> Hex:
        """Where to gather for a goal that none may enter alone."""
        if not self.stops >> goal & 1:
            return goal
        bands = self.bands(team)
        beside = members(self.beside(goal))

        def delay(hex_: Hex) -> tuple[int, int]:
            costs = [it.cost(hex_) for it in bands]
            return max(costs) + bands[0].cost(goal, hex_), sum(costs)

        return min(beside, key=delay, default=goal)
