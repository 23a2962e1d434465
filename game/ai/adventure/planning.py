"""Which avatars go on which errand. A bot remembers nothing, so the plan is made afresh as things change."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.adventure import aims
from game.ai.adventure.errands import FIGHTS, Errand, Task
from game.ai.adventure.outlook import Outlook
from game.ai.adventure.preparations import preparations, provoking_gain
from game.ai.adventure.routes import BandRoutes, Team
from game.ai.adventure.situation import Skills
from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.i18n import Message
from game.rules.adventure.journey import Journey
from game.rules.adventure.library import MAX_AVATARS

# In soulshards for each turn.
_WAY_BACK = 0.5  # what it costs that an avatar has to rejoin the others
_WORTH_A_DETOUR = 0.3

# In turns.
_LEAST_TIME, _TOO_LONG = 0.8, 20
_AT_THE_COUNTER = 0.4  # for a purchase here, since those who walk on would have to come back
_SOON = 1  # within which those who leave a team must get there
_STRAYING = 0.5  # how much one further from the party's focus counts

_SPLITS_TRIED = 3
_SURE_STEP = 2  # movement points that a band can count on

_GATHER = Message("There is nothing better to do than to be ready there.")


class Bid(NamedTuple):
    """What a team would make of a task."""

    errand: Errand
    rate: float  # in soulshards for each turn
    time: float  # in turns


class Plan:
    """First come the Guardians that can be beaten in good time, then hunts, other Guardians, and the rest."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.free = outlook, outlook.party
        self.errands: dict[Entity, Errand] = {}
        self._known_bids: dict[tuple[Task, Team], Bid | None] = {}
        if outlook.state.xulthul is None:
            self.focus = self._race()
        else:
            errand, ready = aims.last_battle(outlook, self.free)
            self.focus = errand.task.goal
            if ready:
                self._send(errand)
        great = list(dict.fromkeys(self.errands.values()))
        if self.free or (outlook.skills.watches_clock and any(it.turns for it in great)):
            tasks = preparations(outlook, self.focus)
            if outlook.skills.watches_clock:
                tasks += aims.wards(outlook)
            tasks = self._share_out(tasks)
            for errand in dict.fromkeys(self.errands.values()) if outlook.skills.watches_clock else ():
                self._fill_spare_time(errand, tasks)
        self._occupy_the_rest()

    def _send(self, errand: Errand) -> None:
        self.errands |= dict.fromkeys(errand.team, errand)
        self.free = tuple(it for it in self.free if it not in errand.team)

    def _race(self) -> Hex:
        """Sends teams against Guardians and Shadows. The result is the stronghold that matters most."""
        outlook = self.outlook
        raids = aims.raids(outlook, self.free)
        self.focus = raids[0].errand.task.goal if raids else outlook.state.position[self.free[0]]
        self._raid(it for it in raids if it.pressing and it.win >= aims.CONFIDENT)
        free = self.free
        saved = {it.task.goal for it in self.errands.values()}
        if free and outlook.threats:
            harmless = {
                it.shadow for it in outlook.threats if it.route.goal.at in saved and not it.route.path
            }
            self._hunt([it for it in aims.hunts(outlook) if it.target not in harmless])
        if self.free == outlook.party:
            self._raid(raids)
        while self.free and self.free != outlook.party and self._raid(aims.raids(outlook, self.free)):
            pass
        return self.focus

    def _raid(self, raids: Iterable[aims.Raid]) -> bool:
        taken = {it.task.goal for it in self.errands.values()}
        raid = next((it for it in raids if it.ready and it.errand.task.goal not in taken), None)
        if raid:
            self._send(raid.errand)
        return raid is not None

    def _hunt(self, tasks: list[Task]) -> None:
        """Each Shadow gets the team that gains most by it, if any does."""
        while self.free and (bids := [it for task in tasks for it in self._bids(task, self.free)]):
            best = max(
                bids, key=lambda it: it.rate - self.outlook.priorities.hunter * len(it.errand.team)
            ).errand
            self._send(best)
            tasks = [it for it in tasks if not _is_same(it, best.task)]

    def _share_out(self, tasks: list[Task]) -> list[Task]:
        """All take the task that pays best for its time. Then some leave it, for as long as that pays more.

        The result is the tasks that are left over.
        """
        main = self._main_bid(tasks) if self.free else None
        while main:
            tasks = [it for it in tasks if not _is_same(it, main.errand.task)]
            split = self._best_split(main, tasks) if self.outlook.skills.splits else None
            if split is None:
                self._send(main.errand)
                break
            rest, aside = split
            self._send(aside.errand)
            tasks = [it for it in tasks if not _is_same(it, aside.errand.task)]
            main = rest or self._main_bid(tasks)
        return tasks

    def _main_bid(self, tasks: list[Task]) -> Bid | None:
        """Of all who are free or, if nothing pays for them together, of some."""
        bids = [bid for it in tasks if (bid := self._bid(it, self.free))]
        bids = bids or [bid for it in tasks for bid in self._bids(it, self.free, it.most)]
        return max(bids, key=lambda it: it.rate, default=None)

    def _best_split(self, main: Bid, tasks: list[Task]) -> tuple[Bid | None, Bid] | None:
        """The errand of those who stay, if it would still pay, and that of those who leave."""
        team, best, most = main.errand.team, None, main.rate + self.outlook.priorities.worth_splitting
        for rate, aside in nlargest(_SPLITS_TRIED, self._side_errands(main, tasks), key=lambda it: it[0]):
            rest = self._bid(main.errand.task, tuple(it for it in team if it not in aside.errand.team))
            if (both := rate + (rest.rate if rest else 0)) > most:
                best, most = (rest, aside), both
        return best

    def _side_errands(self, main: Bid, tasks: list[Task]) -> Iterator[tuple[float, Bid]]:
        """What some of the main team could do soon, with its rate after the cost of their way back."""
        team, goal, routes = main.errand.team, main.errand.task.goal, self.outlook.routes
        for task in tasks if len(team) > 1 else ():
            if all(it.turns(task.goal) > _SOON for it in routes.bands(team)):
                continue
            last = 0.0
            for aside in self._bids(task, team, min(task.most, len(team) - 1)):
                band = routes.bands(aside.errand.team)[0]
                way_back = _WAY_BACK * len(aside.errand.team) * band.cost(goal, task.goal) / band.speed
                if (rate := aside.rate - way_back / aside.time) > last:
                    yield (last := rate), aside
                elif last:
                    break  # more would only be in the way

    def _bids(self, task: Task, avatars: Team, most: int = MAX_AVATARS) -> Iterator[Bid]:
        """Of the nearest avatar, the nearest two, and so on."""
        called = self.outlook.nearest_first(avatars, task.goal)
        sizes = range(1, min(most, len(called)) + 1) if self.outlook.skills.splits else (len(called),)
        return filter(None, (self._bid(task, tuple(sorted(called[:size]))) for size in sizes))

    def _bid(self, task: Task, team: Team) -> Bid | None:
        """None if the team would be too late, or gain nothing."""
        if (task, team) not in self._known_bids:
            self._known_bids[task, team] = self._work_out_bid(task, team)
        return self._known_bids[task, team]

    def _work_out_bid(self, task: Task, team: Team) -> Bid | None:
        routes = self.outlook.routes
        turns = 0 if task.action == "rest" else routes.turns(team, task.goal)
        if task.deadline is not None and turns > task.deadline:
            return None
        time = max(self._time(band, task, turns) for band in routes.bands(team))
        if time > _TOO_LONG or (gain := task.gain(team)) <= 0:
            return None
        spare_actions = time if task.action == "visit" else turns
        if spare_actions and self.outlook.skills.weighs_odds and len(routes.bands(team)) == 1:
            gain += spare_actions * max(0, provoking_gain(self.outlook, self.focus, team, now=False))
        band = routes.bands(team)[0]
        time += _STRAYING * max(0, band.cost(self.focus, task.goal) - band.cost(self.focus)) / band.speed
        return Bid(Errand(task, team, turns), gain / time, time)

    def _time(self, band: BandRoutes, task: Task, turns: int) -> float:
        if task.action == "visit":
            return max(_LEAST_TIME, band.acted + band.cost(task.goal) / band.speed, turns - 0.5)
        if task.action == "shop" and not turns and band.here == task.goal:
            return _AT_THE_COUNTER
        return 1 + max(turns, task.deadline or 0)

    def _fill_spare_time(self, errand: Errand, tasks: list[Task]) -> None:
        """Those who cannot get there in this turn do whatever makes the team no later."""
        goal, bands = errand.task.goal, self.outlook.routes.bands(errand.team)
        allowed = max(_SURE_STEP, *(it.cost(goal) - it.points for it in bands))
        allowed += errand.task.deadline is None or errand.task.deadline > errand.turns

        def fits(band: BandRoutes, task: Task) -> bool:
            if not errand.turns:
                alone = len(bands) == 1 and task.action == "visit" and errand.task.action != "rest"
                return alone and band.cost(task.goal) + band.cost(goal, task.goal) <= band.points
            if not band.within_reach >> task.goal & 1 or (task.action in FIGHTS and errand.turns == 1):
                return False
            if task.action == "ward":
                return task.deadline == 0
            onward = max(0, band.points - band.cost(task.goal)) if task.action == "visit" else 0
            here = task.action != "rest" or task.goal == band.here
            return here and band.cost(goal, task.goal) - onward <= allowed

        for band in bands:
            team = tuple(band.band)
            gains = [(task.gain(team), task) for task in tasks if fits(band, task)]
            gain, task = max(gains, key=lambda it: it[0], default=(0, errand.task))
            if gain > _WORTH_A_DETOUR:
                self.errands |= dict.fromkeys(team, Errand(task, team, 0))
                tasks[:] = [it for it in tasks if not _is_same(it, task)]

    def _occupy_the_rest(self) -> None:
        """They go along with a team that sets out from their hex to fight, or else towards the focus."""
        state, routes = self.outlook.state, self.outlook.routes
        for band in routes.bands(self.free) if self.free else ():
            along = (
                errand
                for avatar, errand in self.errands.items()
                if errand.task.action in FIGHTS
                and (state.position[avatar], state.progress[avatar].acted) == (band.here, band.acted)
            )
            if errand := next(along, None):
                team = tuple(sorted((*(it for it in errand.team if self.errands[it] is errand), *band.band)))
                if errand.turns or not routes.turns(team, errand.task.goal):
                    self._send(errand._replace(team=team))
                    continue
            self._send(Errand(Task("wait", self.focus, _GATHER), tuple(band.band), band.turns(self.focus)))


def _is_same(task: Task, other: Task) -> bool:
    if task.action != other.action:
        return False
    return task.goal == other.goal if task.target is None else task.target == other.target


@dataclass(frozen=True)
class _Position:
    """A state, as a key. Many prompts in a row differ in nothing that a plan depends on."""

    state: Journey

    def __hash__(self) -> int:
        return self.state.turn


def _position(state: Journey) -> _Position:
    """Without who has the lead and who is in which band, so that forming the teams does not change them."""
    view, first = state.clone(), dict[Hex, Entity]()
    view.stack.clear()
    view.events.clear()
    view.leader = {it: first.setdefault(state.position[it], it) for it in sorted(state.leader)}
    for avatar, progress in state.progress.items():
        if progress.done or progress.joined or progress.left:
            finished = progress.done and (
                avatar not in state.leader or all(state.progress[it].done for it in state.band(avatar))
            )
            view.progress[avatar] = replace(
                progress, acted=progress.acted or finished, done=False, joined=False, left=False
            )
    return _Position(view)


@lru_cache(maxsize=4)
def _plan(position: _Position, skills: Skills, party: Team) -> Plan:
    return Plan(Outlook(position.state, skills, party))


def plan_for(state: Journey, skills: Skills, party: Team) -> Plan:
    """For these avatars, which all have bodies."""
    return _plan(_position(state), skills, party)
