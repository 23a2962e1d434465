"""Bots and hints, worked out in another process."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from game.engine.options import Option
from game.engine.state import Scenario, State
from game.match.match import Match, Snapshot
from game.match.records import stored_attributes
from game.rules.games import rule_set
from game.worker import Job, Worker

if TYPE_CHECKING:
    from game.ai.spec import Advice, Verdict


class BotAnswer(NamedTuple):
    option: Option
    stream_position: int  # of the bot's random numbers, afterwards


class _Position(NamedTuple):
    """A match without its scenario and its past."""

    seed: int
    seats: tuple[str, ...]
    state: dict[str, object]
    streams: tuple[int, ...]

    @classmethod
    def of(cls, match: Match) -> "_Position":
        streams = tuple(stream.position for stream in match.streams)
        return cls(match.seed, match.seats, stored_attributes(match.state.clone()), streams)


class _ScenarioCache:
    """What the worker keeps from one answer to the next."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    @cached_property
    def _initial(self) -> State:
        state: State = rule_set(self.scenario.rules).initial_state(self.scenario)
        return state

    def match_at(self, position: _Position) -> Match:
        state = self._initial.restored(position.state)
        return Snapshot(self.scenario, position.seed, position.seats, state, [], 0, position.streams).resume()


class BotRunner:
    """It thinks about one prompt at a time: asking again cancels the last job."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._cache: _ScenarioCache | None = None

    def choose(self, match: Match) -> Job[BotAnswer]:
        return self._worker.submit(_choose, self._cache_for(match), _Position.of(match))

    def hint(self, match: Match, covered: bool = False) -> "Job[Advice]":
        return self._worker.submit(
            partial(_hint, covered=covered), self._cache_for(match), _Position.of(match)
        )

    def review(self, match: Match, played: Option) -> "Job[Verdict | None]":
        return self._worker.submit(
            partial(_review, played=played), self._cache_for(match), _Position.of(match)
        )

    def wait(self, seconds: float) -> None:
        """Until the job under way is done, if there is one, but no longer than this."""
        if self._worker.job:
            self._worker.job.done(seconds)

    def close(self) -> None:
        self._worker.close()

    def _cache_for(self, match: Match) -> _ScenarioCache:
        if self._cache is None or self._cache.scenario is not match.scenario:
            self._cache = _ScenarioCache(match.scenario)
        return self._cache


# These run in the worker, so the window's process never loads the bots.


def _choose(cache: _ScenarioCache, position: _Position) -> BotAnswer:
    from game.ai.players import choose

    match = cache.match_at(position)
    assert match.prompt is not None
    return BotAnswer(choose(match), match.streams[match.prompt.seat].position)


def _hint(cache: _ScenarioCache, position: _Position, covered: bool) -> "Advice":
    from game.ai.players import hint

    return hint(cache.match_at(position), covered)


def _review(cache: _ScenarioCache, position: _Position, played: Option) -> "Verdict | None":
    from game.ai.players import review

    return review(cache.match_at(position), played)
