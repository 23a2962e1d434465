"""The review after a game: the few choices on which most turned. It is worked out while the window draws."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from game.match.match import HUMAN
from game.match.replay import Replay
from game.play.bots import BotRunner
from game.worker import Job

if TYPE_CHECKING:
    from game.ai.spec import Verdict

TURNING_POINTS = 3
_APART = 4  # frames; nearer choices are mostly one mistake, such as a move and the attack after it
_PATIENCE = 0.004  # seconds that a frame may wait for each verdict
_EACH_FRAME = 2  # waits


class TurningPoint(NamedTuple):
    frame: int  # of the replay, before the answer
    turn: int
    seat: int
    verdict: "Verdict"


class Review:
    """Of the people's choices or, in a game among bots, of all."""

    def __init__(self, replay: Replay, bots: BotRunner) -> None:
        self.replay, self._bots = replay, bots
        self.progress = 0.0  # from 0 to 1
        self.done = False
        self._found: list[TurningPoint] = []
        self._job: Job[Any] | None = None
        self._work = self._judge_all()

    def update(self) -> None:
        """Raises what the worker raised."""
        for _ in range(_EACH_FRAME):
            next(self._work, None)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _judge_all(self) -> Iterator[None]:
        replay, seats = self.replay, self.replay.game.seats
        for frame in range(len(replay.frames)):
            self.progress, match = frame / len(replay.frames), replay.match_at(frame)
            prompt, played = match.prompt, replay.answer_at(frame)
            if prompt and played and (seats[prompt.seat] == HUMAN or HUMAN not in seats):
                job = self._job = self._bots.review(match, played)
                while not job.done(_PATIENCE):
                    yield
                if verdict := job.result():
                    self._found.append(TurningPoint(frame, match.state.turn, prompt.seat, verdict))
            yield
        self.done = True

    def turning_points(self) -> list[TurningPoint]:
        """The costliest first."""
        chosen: list[TurningPoint] = []
        for point in sorted(self._found, key=lambda it: -it.verdict.loss):
            if all(it.seat != point.seat or abs(it.frame - point.frame) >= _APART for it in chosen):
                chosen.append(point)
        return chosen[:TURNING_POINTS]
