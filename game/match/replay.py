"""Playing a log through again: to watch it, to check it, and to say how the game went."""

from bisect import bisect_right
from collections import deque
from collections.abc import Generator, Iterator
from itertools import islice
from operator import itemgetter
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.engine.chance import Distribution
from game.engine.events import Event
from game.engine.options import Option, Refusal
from game.engine.prompts import advance, answer, ask_again
from game.engine.state import State
from game.engine.steps import Chance, Step
from game.i18n import Message, PluralMessage
from game.match.checks import Watchdog
from game.match.history import Checkpoint, MatchLog, Rewound
from game.match.luck import Luck
from game.match.match import MAX_CHECKPOINTS, Match, Snapshot
from game.match.recording import Happened, recording
from game.match.records import stored_fields
from game.rules.games import rule_set

FRAMES_AT_ONCE = 500
"""So many are read before a replay is shown. Most skirmishes have fewer."""

_FRAMES_PER_STATE = 24
"""One state is kept for so many frames. The others are played to when they are wanted."""


class ReplayFrame(Struct, frozen=True):
    """One prompt of a game."""

    turn: int
    log_length: int  # how long the log was
    events: list[Event]  # that led here from the frame before
    rewound: bool  # whether play had gone further, and came back to here
    skipped: bool = False  # whether the log does not lead here, so that this is a stored state


class _LogMismatch(Exception):
    """The log does not fit the game."""


class _Playback:
    """A state that a log plays on, from one prompt to the next."""

    def __init__(self, state: State, log: MatchLog, read: int = 0) -> None:
        self.state, self.log, self.read = state, log, read
        self.end = len(log)  # how far it may read

    def run_to_prompt(self, at_prompt: bool = False) -> ReplayFrame:
        """Run to the next prompt. A stored state is `at_prompt` already."""
        state, log = self.state, self.log
        self._watchdog = Watchdog()
        self._prompt = ask_again(state, self._draw) if at_prompt else advance(state, self._draw, self._watch)
        events, state.events = state.events, []
        unmarked = self.read
        while self.read < len(log) and isinstance(log[self.read], Rewound):
            self.read += 1
        return ReplayFrame(state.turn, self.read, events, self.read > unmarked)

    def answer(self) -> ReplayFrame:
        option = self._next()
        if self._prompt is None or isinstance(option, int):
            raise _LogMismatch(
                Message("an answer is due") if self._prompt else Message("the game is already over")
            )
        answer(self.state, self._prompt, option)
        return self.run_to_prompt()

    def _next(self) -> Any:
        if self.read >= self.end:
            raise _LogMismatch(Message("the log ends before a roll"))
        self.read += 1
        return self.log[self.read - 1]

    def _watch(self, step: Step) -> None:
        self._watchdog(step)

    def _draw(self, distribution: Distribution[Any]) -> Any:
        index = self._next()
        if not isinstance(index, int) or not 0 <= index < len(distribution.outcomes):
            raise _LogMismatch(
                PluralMessage(
                    "{count} outcome of a roll is due",
                    "one of {count} outcomes of a roll is due",
                    len(distribution.outcomes),
                )
            )
        return distribution.outcomes[index]


class _FullPlayback(_Playback):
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

    def _draw(self, distribution: Distribution[Any]) -> Any:
        outcome, step = super()._draw(distribution), self._step
        if isinstance(step, Chance) and (team := step.whose_luck(self.state)) is not None:
            self.luck[team].add(step, self.state, distribution, outcome)
        return outcome


class Replay:
    """Every prompt of a game, rebuilt from its scenario and log.

    Where the log does not fit the rules, it goes on from the next checkpoint or from the game's last state.
    """

    def __init__(self, game: Snapshot, frames: int | None = None) -> None:
        """Given a number of `frames`, it stops after so many, and `read_on` finds the rest."""
        self.game = game = game.resume().snapshot()  # at a prompt of today's rules
        self.frames: list[ReplayFrame] = []
        self.fault: Message | None = None  # why the log first fails to lead to a stored state
        self._kept: list[tuple[int, State]] = []  # the first frame of each stretch, and its state
        self._playback: _Playback | None = None
        self._played_to = 0  # the frame that it is at
        playback = _FullPlayback(game)
        self.scores = playback.scores  # after the set-up, then after each turn; the last is so far
        self.luck = playback.luck
        self.is_whole = False  # until then, `fault`, `scores` and `luck` are those so far
        self._reading = self._read(playback)
        self.read_on(frames)

    def read_on(self, frames: int | None = None) -> None:
        """Add so many frames, or all that are left."""
        deque(islice(self._reading, frames), maxlen=0)

    def _read(self, playback: _FullPlayback) -> Iterator[None]:
        game = self.game
        last, at_prompt = Checkpoint(game.state, len(game.log)), False
        for goal in (*game.checkpoints, last):
            fault = yield from self._follow(playback, goal, at_prompt)
            self.fault, at_prompt = self.fault or fault, not fault
            if fault:
                playback.state, playback.read = goal.state.clone(), goal.log_length
        if not at_prompt:
            yield from self._follow(playback, last, at_prompt)
        self.scores.append(playback.state.scores())
        self.is_whole = True

    def _follow(
        self, playback: _FullPlayback, goal: Checkpoint, at_prompt: bool
    ) -> Generator[None, None, Message | None]:
        """Add the frames up to a stored state. Gives why the log does not lead there, if it does not."""
        playback.end = goal.log_length
        try:
            if not at_prompt:
                skipped = self.fault is not None
                self._add(replace(playback.run_to_prompt(at_prompt=skipped), skipped=skipped), playback.state)
                yield
            while playback.read < goal.log_length:
                self._add(playback.answer(), playback.state)
                yield
        except (_LogMismatch, Refusal) as error:
            return Message(
                "entry {number} of the log does not fit the game: {cause}",
                number=playback.read,
                cause=error.args[0],
            )
        except Exception as error:  # a log or a scenario from a file may make the rules fail in any way
            return Message(
                "the game cannot be followed past entry {number} of the log ({error})",
                number=playback.read,
                error=repr(error),
            )
        return _difference(playback.state, goal.state)

    def _add(self, frame: ReplayFrame, state: State) -> None:
        index = len(self.frames)
        if not index:
            self._kept.append((index, state.clone()))
        elif frame.skipped or not index % _FRAMES_PER_STATE:
            self._kept.append((index, _share_tables(state.clone(), self._kept[-1][1])))
        self.frames.append(frame)

    def state_at(self, index: int) -> State:
        """A frame's state, for the caller to keep. It is quickest to ask for frames in order."""
        return self._play_to(index).state.clone()

    def _play_to(self, index: int) -> _Playback:
        first, state = self._kept[bisect_right(self._kept, index, key=itemgetter(0)) - 1]
        if self._playback is None or not first <= self._played_to <= index:
            self._playback = _Playback(state.clone(), self.game.log, self.frames[first].log_length)
            self._playback.run_to_prompt(at_prompt=True)
            self._played_to = first
        for _ in range(index - self._played_to):
            self._playback.answer()
        self._played_to = index
        return self._playback

    def answer_at(self, index: int) -> Option | None:
        """The one that was given at a frame, if the log leads on from there."""
        if index + 1 >= len(self.frames) or self.frames[index + 1].skipped:
            return None
        entry = self.game.log[self.frames[index].log_length]
        return entry if isinstance(entry, Option) else None

    def happenings_at(self, index: int) -> list[Happened]:
        """The events that lead to a frame, each with its state."""
        frame = self.frames[index]
        if not index or frame.skipped:
            state = self.state_at(index)
            return [Happened(event, state) for event in frame.events]
        playback = self._play_to(index - 1)
        with recording(playback.state) as happened:
            playback.answer()
        self._played_to = index
        return happened

    def match_at(self, index: int) -> Match:
        """A frame as a match to look at, which is quicker to make than one to play on."""
        game, streams = self.game, (0,) * len(self.game.seats)
        return Snapshot(game.scenario, game.seed, game.seats, self.state_at(index), [], 0, streams).resume()

    def resume_from(self, index: int) -> Match:
        """A match from one of the frames. Short of the last, that is a rewind: marked, with new dice."""
        frame = self.frames[index]
        log = self.game.log[: frame.log_length]
        if len(log) < len(self.game.log):
            log.append(Rewound(frame.turn))
        first = next(at for at, earlier in enumerate(self.frames) if earlier.turn == frame.turn)
        turn_start = Checkpoint(
            self.state_at(first), len(log) if first == index else self.frames[first].log_length
        )
        checkpoints = tuple(it for it in self.game.checkpoints if it.log_length <= frame.log_length)
        state = self.state_at(index)
        if frame.skipped:  # the last state is not among them
            checkpoints = (*checkpoints, Checkpoint(state, frame.log_length))[-MAX_CHECKPOINTS:]
        return replace(
            self.game, state=state, log=log, turn_start=turn_start, checkpoints=checkpoints
        ).resume()


_replays = WeakKeyDictionary[Match, Replay]()


def replay_of(match: Match) -> Replay:
    """A match as it stands. Its log is played through again only if it has changed."""
    if match not in _replays or _replays[match].game.log != match.log:
        _replays[match] = Replay(match.snapshot())
    return _replays[match]


def _share_tables(state: State, earlier: State) -> State:
    """Kept states are only ever cloned, so they can share the many tables that play has left alone."""
    for name, table, before in zip(state.__struct_fields__, astuple(state), astuple(earlier), strict=True):
        # The order of a table decides the order of options, so it must be the same too.
        if type(table) is dict and table == before and list(table) == list(before):
            setattr(state, name, before)
    return state


def _difference(replayed: State, saved: State) -> Message | None:
    expected = stored_fields(saved)
    differing = [key for key, value in stored_fields(replayed).items() if value != expected[key]]
    if not differing:
        return None
    return Message("the log leads to another state; it differs in: {keys}", keys=", ".join(differing))
