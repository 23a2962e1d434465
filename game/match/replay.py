"""Playing a log through again: to watch it, to check it, and to say how the game went."""

from collections.abc import Iterator
from math import erf, sqrt
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.engine.chance import Lottery
from game.engine.events import Event
from game.engine.options import Refusal
from game.engine.prompts import advance, answer
from game.engine.state import State
from game.engine.steps import Chance, Step
from game.match.checks import Watchdog
from game.match.history import Moment, Rewound
from game.match.match import Match, Snapshot
from game.match.records import stored
from game.rules import rule_set


class Frame(Moment, frozen=True):
    events: list[Event]  # that led here from the frame before
    rewound: bool  # whether play had gone further, and came back to here


class Luck(Struct):
    """One team's dice over a game."""

    rolls: int = 0
    successes: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, step: Chance, state: State, lottery: Lottery[Any], index: int) -> None:
        counts = [step.successes_in(state, outcome) for outcome in lottery.outcomes]
        shares = [
            (count, weight / lottery.bounds[-1])
            for count, weight in zip(counts, lottery.weights, strict=True)
        ]
        mean = sum(count * share for count, share in shares)
        self.rolls += 1
        self.successes += counts[index]
        self.expected += mean
        self.variance += sum((count - mean) ** 2 * share for count, share in shares)

    @property
    def rank(self) -> float:
        """About what share of games with the same rolls to make would have gone worse."""
        return (1 + erf((self.successes - self.expected) / sqrt(2 * self.variance or 1))) / 2


class _Astray(Exception):
    """The log does not fit the game."""


class Replay:
    """Every prompt of a game, rebuilt from its scenario and log, as far as the log can be followed."""

    def __init__(self, game: Snapshot) -> None:
        self.game = game
        self.frames: list[Frame] = []
        self.scores: list[tuple[int, int]] = []  # after the set-up, then after each turn; the last is so far
        self.luck = Luck(), Luck()
        self.fault: str | None = None  # why the log does not lead to the game's state
        self._read = 0
        self._state = rule_set(game.scenario.rules).start(game.scenario)
        self._step: Step | None = None
        self._watchdog = Watchdog()
        try:
            self.frames += self._follow()
        except (_Astray, Refusal) as error:
            self.fault = f"entry {self._read} of the log does not fit the game: {error}"
        except Exception as error:  # a log or a scenario from a file may make the rules fail in any way
            self.fault = f"the game cannot be followed past entry {self._read} of the log ({error!r})"
        else:
            self.scores.append(self._state.scores())
            self.fault = _difference(self._state, game.state)

    def _follow(self) -> Iterator[Frame]:
        state, log = self._state, self.game.log
        kept = state.clone()
        while True:
            self._watchdog = Watchdog()
            prompt = advance(state, self._draw, self._watch)
            events, state.events = state.events, []
            unmarked = self._read
            while self._read < len(log) and isinstance(log[self._read], Rewound):
                self._read += 1
            kept = _sharing(state.clone(), kept)
            yield Frame(kept, self._read, events, self._read > unmarked)
            if self._read == len(log):
                return
            option = self._next()
            if prompt is None or isinstance(option, int):
                raise _Astray("an answer is due" if prompt else "the game is already over")
            answer(state, prompt, option)

    def _next(self) -> Any:
        if self._read == len(self.game.log):
            raise _Astray("the log ends before a roll")
        self._read += 1
        return self.game.log[self._read - 1]

    def _watch(self, step: Step) -> None:
        self._watchdog(step)
        self._step = step
        if self._state.turn > len(self.scores):
            self.scores.append(self._state.scores())

    def _draw(self, lottery: Lottery[Any]) -> Any:
        index, step = self._next(), self._step
        if not isinstance(index, int) or not 0 <= index < len(lottery.outcomes):
            raise _Astray(f"one of {len(lottery.outcomes)} outcomes of a roll is due")
        if isinstance(step, Chance) and (team := step.whose_luck(self._state)) is not None:
            self.luck[team].add(step, self._state, lottery, index)
        return lottery.outcomes[index]

    def turn_start(self, index: int) -> int:
        """The first frame of the turn that a frame is in."""
        turn = self.frames[index].state.turn
        return next(at for at, frame in enumerate(self.frames) if frame.state.turn == turn)

    def still(self, index: int) -> Match:
        """A frame as a match to look at, which is quicker to make than one to play on."""
        game, streams = self.game, (0,) * len(self.game.seats)
        return Snapshot(
            game.scenario, game.seed, game.seats, self.frames[index].state, [], 0, streams
        ).resume()

    def play_on(self, index: int) -> Match:
        """A match from one of the frames. Short of the last, that is a rewind: marked, with new dice."""
        frame = self.frames[index]
        log, start = self.game.log[: frame.logged], self.frames[self.turn_start(index)]
        if len(log) < len(self.game.log):
            log.append(Rewound(frame.state.turn))
        turn_start = Moment(start.state, len(log) if start is frame else start.logged)
        return replace(self.game, state=frame.state, log=log, turn_start=turn_start).resume()


def _sharing(state: State, earlier: State) -> State:
    """Frames are only ever read or cloned, so they can share the many tables that an answer leaves alone."""
    for name, table, before in zip(state.__struct_fields__, astuple(state), astuple(earlier), strict=True):
        # The order of a table decides the order of options, so it must be the same too.
        if type(table) is dict and table == before and list(table) == list(before):
            setattr(state, name, before)
    return state


def _difference(replayed: State, saved: State) -> str | None:
    differing = [name for name, value in stored(replayed).items() if value != getattr(saved, name)]
    return f"the log leads to another state; it differs in: {', '.join(differing)}" if differing else None
