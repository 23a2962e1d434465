"""Playing a log through again: to watch it, to check it, and to say how the game went."""

from typing import Any
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.engine.chance import Lottery
from game.engine.events import Event
from game.engine.options import Refusal
from game.engine.prompts import advance, answer
from game.engine.state import State
from game.engine.steps import Chance, Step
from game.match.checks import Watchdog
from game.match.history import Log, Moment, Rewound
from game.match.luck import Luck
from game.match.match import Match, Snapshot
from game.match.records import stored
from game.rules import rule_set

_STRETCH = 24
"""One state is kept for so many frames. The others are played to when they are wanted."""


class Frame(Struct, frozen=True):
    """One prompt of a game."""

    turn: int
    logged: int  # how long the log was
    events: list[Event]  # that led here from the frame before
    rewound: bool  # whether play had gone further, and came back to here


class _Astray(Exception):
    """The log does not fit the game."""


class _Playback:
    """A state that a log plays on, from one prompt to the next."""

    def __init__(self, state: State, log: Log, read: int = 0) -> None:
        self.state, self.log, self.read = state, log, read

    def settle(self) -> Frame:
        """Run to the next prompt."""
        state, log = self.state, self.log
        self._watchdog = Watchdog()
        self._prompt = advance(state, self._draw, self._watch)
        events, state.events = state.events, []
        unmarked = self.read
        while self.read < len(log) and isinstance(log[self.read], Rewound):
            self.read += 1
        return Frame(state.turn, self.read, events, self.read > unmarked)

    def answer(self) -> Frame:
        option = self._next()
        if self._prompt is None or isinstance(option, int):
            raise _Astray("an answer is due" if self._prompt else "the game is already over")
        answer(self.state, self._prompt, option)
        return self.settle()

    def _next(self) -> Any:
        if self.read == len(self.log):
            raise _Astray("the log ends before a roll")
        self.read += 1
        return self.log[self.read - 1]

    def _watch(self, step: Step) -> None:
        self._watchdog(step)

    def _draw(self, lottery: Lottery[Any]) -> Any:
        index = self._next()
        if not isinstance(index, int) or not 0 <= index < len(lottery.outcomes):
            raise _Astray(f"one of {len(lottery.outcomes)} outcomes of a roll is due")
        return lottery.outcomes[index]


class _Review(_Playback):
    """A playback from the start, which notes how the game went."""

    def __init__(self, game: Snapshot) -> None:
        super().__init__(rule_set(game.scenario.rules).start(game.scenario), game.log)
        self.scores: list[tuple[int, int]] = []
        self.luck = Luck(), Luck()

    def _watch(self, step: Step) -> None:
        self._watchdog(step)
        self._step = step
        if self.state.turn > len(self.scores):
            self.scores.append(self.state.scores())

    def _draw(self, lottery: Lottery[Any]) -> Any:
        outcome, step = super()._draw(lottery), self._step
        if isinstance(step, Chance) and (team := step.whose_luck(self.state)) is not None:
            self.luck[team].add(step, self.state, lottery, outcome)
        return outcome


class Replay:
    """Every prompt of a game, rebuilt from its scenario and log, as far as the log can be followed."""

    def __init__(self, game: Snapshot) -> None:
        self.game = game
        self.frames: list[Frame] = []
        self.fault: str | None = None  # why the log does not lead to the game's state
        self._kept: list[State] = []  # the first of each stretch
        self._playback: _Playback | None = None  # at the frame that was last asked for
        review = _Review(game)
        self.scores = review.scores  # after the set-up, then after each turn; the last is so far
        self.luck = review.luck
        try:
            self._add(review.settle(), review.state)
            while review.read < len(game.log):
                self._add(review.answer(), review.state)
        except (_Astray, Refusal) as error:
            self.fault = f"entry {review.read} of the log does not fit the game: {error}"
        except Exception as error:  # a log or a scenario from a file may make the rules fail in any way
            self.fault = f"the game cannot be followed past entry {review.read} of the log ({error!r})"
        else:
            self.scores.append(review.state.scores())
            self.fault = _difference(review.state, game.state)

    def _add(self, frame: Frame, state: State) -> None:
        if not len(self.frames) % _STRETCH:
            self._kept.append(_sharing(state.clone(), self._kept[-1]) if self._kept else state.clone())
        self.frames.append(frame)

    def state_at(self, index: int) -> State:
        """A frame's state, for the caller to keep. It is quickest to ask for frames in order."""
        stretch, playback = index // _STRETCH, self._playback
        start, end = self.frames[stretch * _STRETCH].logged, self.frames[index].logged
        if playback is None or not start <= playback.read <= end:
            playback = self._playback = _Playback(self._kept[stretch].clone(), self.game.log, start)
            playback.settle()
        while playback.read < end:
            playback.answer()
        return playback.state.clone()

    def still(self, index: int) -> Match:
        """A frame as a match to look at, which is quicker to make than one to play on."""
        game, streams = self.game, (0,) * len(self.game.seats)
        return Snapshot(game.scenario, game.seed, game.seats, self.state_at(index), [], 0, streams).resume()

    def play_on(self, index: int) -> Match:
        """A match from one of the frames. Short of the last, that is a rewind: marked, with new dice."""
        frame = self.frames[index]
        log = self.game.log[: frame.logged]
        if len(log) < len(self.game.log):
            log.append(Rewound(frame.turn))
        first = next(at for at, earlier in enumerate(self.frames) if earlier.turn == frame.turn)
        turn_start = Moment(self.state_at(first), len(log) if first == index else self.frames[first].logged)
        return replace(self.game, state=self.state_at(index), log=log, turn_start=turn_start).resume()


_replays = WeakKeyDictionary[Match, Replay]()


def replay_of(match: Match) -> Replay:
    """A match as it stands. Its log is played through again only if it has changed."""
    if match not in _replays or _replays[match].game.log != match.log:
        _replays[match] = Replay(match.snapshot())
    return _replays[match]


def _sharing(state: State, earlier: State) -> State:
    """Kept states are only ever cloned, so they can share the many tables that play has left alone."""
    for name, table, before in zip(state.__struct_fields__, astuple(state), astuple(earlier), strict=True):
        # The order of a table decides the order of options, so it must be the same too.
        if type(table) is dict and table == before and list(table) == list(before):
            setattr(state, name, before)
    return state


def _difference(replayed: State, saved: State) -> str | None:
    differing = [name for name, value in stored(replayed).items() if value != getattr(saved, name)]
    return f"the log leads to another state; it differs in: {', '.join(differing)}" if differing else None
