"""Who answers next: a person, a bot or a lesson. It also takes answers back, and keeps the game saved."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.engine.chance import RandomStream
from game.engine.options import Option
from game.engine.prompts import Prompt
from game.engine.state import State
from game.i18n import Message
from game.match.autosave import Autosaver
from game.match.match import HUMAN, Match
from game.match.recording import Happened, recording
from game.play.bots import BotAnswer, BotRunner
from game.play.interruptions import Interruptions
from game.play.tutor import Tutor, tutor_for
from game.worker import Job

if TYPE_CHECKING:
    from game.ai.spec import Advice


class Update(NamedTuple):
    """What a view is to show."""

    events: list[Happened]  # in order
    state: State  # a clone, to show after them
    jump: bool = False  # the match went back: drop whatever is being shown


class Controller:
    """A view shows each `Update`, and then calls `advance`. Between updates it calls `poll`."""

    def __init__(
        self, match: Match, bots: BotRunner, interruptions: Interruptions, autosaver: Autosaver | None
    ) -> None:
        """Without an autosaver nothing is saved, as in a test play."""
        self.match = match
        self.people = [seat for seat, player in enumerate(match.seats) if player == HUMAN]
        self.interruptions = interruptions
        self.asking: Prompt | None = None  # what a person must answer now
        self.hint: Advice | None = None  # on that prompt
        self._bots, self._autosaver = bots, autosaver
        self._tutor = tutor_for(match, self.people)
        self._bot_job: Job[BotAnswer] | None = None
        self._hint_job: Job[Advice] | None = None
        self._saved_log = match.log.copy()
        match.keep_history()

    @property
    def tutor(self) -> Tutor | None:
        return None if self._tutor is None or self._tutor.finished else self._tutor

    @property
    def busy(self) -> bool:
        """Whether a bot's answer or a hint is being worked out."""
        return bool(self._bot_job or self._hint_job)

    # Taking turns

    def start(self) -> Update:
        """The set-up of a new match."""
        events, state = self.match.take_events(), self.match.state.clone()
        return Update([Happened(event, state) for event in events], state)

    def advance(self) -> Update | None:
        """Give an answer that needs nobody. Or else start a bot, or set `asking`, unless the game is over."""
        self._stop_asking()
        self.autosave()
        prompt, tutor = self.match.prompt, self.tutor
        if prompt is None:
            return None
        if tutor and (option := tutor.own_answer()):
            return self.answer(option, asked=False)
        if prompt.seat not in self.people:
            self._bot_job = self._bots.choose(self.match)
        elif self.interruptions.wanted(prompt, self.match.state) or (tutor and tutor.asks()):
            self.asking = prompt
        else:
            return self.answer(prompt.step.usual_answer(self.match.state), asked=False)
        return None

    def poll(self, patience: float = 0) -> Update | None:
        """Take in a hint, or a bot's answer. Raises whatever the thinking raised; `advance` tries again."""
        if (hint := self._hint_job) and hint.done(patience):
            self._hint_job = None
            self.hint = hint.result()
        if (bot := self._bot_job) and bot.done(patience):
            self._bot_job = None
            return self._answer_for_bot(bot.result())
        return None

    def _answer_for_bot(self, answer: BotAnswer) -> Update:
        assert self.match.prompt is not None
        streams, seat = self.match.streams, self.match.prompt.seat
        streams[seat] = RandomStream(streams[seat].seed, answer.stream_position)
        return self.answer(answer.option)

    def answer(self, option: Option, asked: bool = True) -> Update:
        """Raises `Refusal`, and then nothing has changed."""
        return self.answer_all([option], asked)

    def answer_all(self, options: Iterable[Option], asked: bool = True) -> Update:
        """One undo takes them all back. A generator may read the match between its answers."""
        events: list[Happened] = []
        for number, option in enumerate(options):
            with recording(self.match.state) as happened:
                self.match.answer(option, asked=asked and not number)
            self._stop_asking()
            events += happened
        if (tutor := self.tutor) and tutor.keep_to_script():
            self.match = tutor.match
            self.match.keep_history()
            return self.refresh()
        return Update(events, self.match.state.clone())

    def _stop_asking(self) -> None:
        if self._bot_job:
            self._bot_job.cancel()
        self.asking = self._bot_job = None
        self.cancel_hint()

    def why_not_concede(self) -> Message | None:
        """`Concede` is given for the seat that is asked, so that seat must be a person's."""
        if self.match.prompt is None:
            return Message("The game is over.")
        if not self.people:
            return Message("Only bots are playing.")
        if self.tutor:
            return Message("A lesson cannot be conceded. Leave the tutorial first.")
        return None if self.asking else Message("You can concede when it is your move.")

    # Going back. The match says why one of these cannot be done.

    def undo(self) -> Update:
        self.match.undo()
        return self.refresh()

    def redo(self) -> Update:
        self.match.redo()
        return self.refresh()

    def rewind(self) -> Update:
        self.match.rewind()
        return self.refresh()

    def refresh(self) -> Update:
        """Drop what is under way, as after an undo or an error, and show the match as it stands."""
        self._stop_asking()
        return Update([], self.match.state.clone(), jump=True)

    # Hints

    @property
    def hint_pending(self) -> bool:
        return self._hint_job is not None

    def ask_hint(self) -> None:
        if self.asking:
            self._hint_job = self._bots.hint(self.match, self.interruptions.has_secret(self.asking.seat))

    def cancel_hint(self) -> None:
        if self._hint_job:
            self._hint_job.cancel()
        self.hint = self._hint_job = None

    # Saving

    @property
    def save_error(self) -> OSError | None:
        """Of the last autosave."""
        return self._autosaver.failure if self._autosaver else None

    def autosave(self) -> None:
        """Returns at once. An interruption is soon over, so it is not saved."""
        match = self.match
        if (
            self._autosaver
            and match.log != self._saved_log
            and not (match.prompt and match.prompt.step.interrupts)
        ):
            self._saved_log = match.log.copy()
            self._autosaver.save(match)

    def save_before_leaving(self) -> OSError | None:
        """Waits for the disk. Play may go on afterwards. A game that was over when opened is not saved."""
        match, autosaver = self.match, self._autosaver
        if autosaver and (match.prompt or autosaver.begun or match.log != self._saved_log):
            autosaver.save(match).result()
        return self.save_error

    def close(self) -> None:
        self._stop_asking()
