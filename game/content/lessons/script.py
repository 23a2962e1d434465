"""A scenario's lessons, played through in advance into the log that a learner's game will have."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from game.content.lessons.spelling import not_offered_message, parse_answer, words_of
from game.content.problems import KeyPath, quoted
from game.engine.chance import Distribution, RandomStream
from game.engine.options import PASS, Option
from game.engine.prompts import Prompt, advance, answer
from game.engine.state import Scenario
from game.i18n import Message
from game.rules.games import rule_set

ANY = "any"
"""Among a lesson's dice, a roll that may fall as it will."""


class Misfit(Struct, frozen=True):
    """An answer or a roll that cannot be: by a mistake, or because the rules or the party have changed."""

    lesson: int  # from 0
    path: KeyPath
    reason: Message


class LessonScript(Struct):
    log: list[Option | int] = []  # as a match's: answers, and the outcomes of rolls
    starts: list[int] = []  # how long the log is as each lesson begins
    asked: dict[int, int] = {}  # where in the log the learner answers, and from which seat
    misfit: Misfit | None = None  # if there is one, the script ends as its lesson begins

    def matching_length(self, log: Sequence[Option | int]) -> int:
        """How many of a log's entries keep to the script."""
        pairs = enumerate(zip(log, self.log, strict=False))
        return next((at for at, (one, other) in pairs if one != other), min(len(log), len(self.log)))


class _UnplayableLesson(Exception):
    def __init__(self, path: KeyPath, message: Message) -> None:
        super().__init__(message)
        self.path, self.message = path, message


def script_of(scenario: Scenario) -> LessonScript | None:
    """None without lessons."""
    return _ScriptBuilder(scenario).play() if scenario.lessons else None


class _ScriptBuilder:
    def __init__(self, scenario: Scenario) -> None:
        self.lessons = scenario.lessons
        self.script = LessonScript()
        self.state = rule_set(scenario.rules).start(scenario)
        self.stream = RandomStream("lessons")
        self.dice: deque[str] = deque()
        self.prompt: Prompt | None = None

    def play(self) -> LessonScript:
        script = self.script
        for index in range(len(self.lessons)):
            try:
                self._play_lesson(index)
            except _UnplayableLesson as error:
                end = script.starts[index]
                asked = {at: seat for at, seat in script.asked.items() if at < end}
                misfit = Misfit(index, error.path, error.message)
                return LessonScript(script.log[:end], script.starts, asked, misfit)
        return script

    def _play_lesson(self, index: int) -> None:
        lesson = self.lessons[index]
        self.dice = deque(lesson.dice)
        if not index:  # the set-up's dice are the first lesson's
            self.prompt = advance(self.state, self._draw)
        self.script.starts.append(len(self.script.log))
        for key, answers in (("do", lesson.do), ("then", lesson.then)):
            for number, words in enumerate(answers):
                self._play_answer(("lessons", index, key, number), words)
        self._pass_until(next((it.do[0] for it in self.lessons[index + 1 :] if it.do), ""))
        if self.dice:
            path = "lessons", index, "dice", len(lesson.dice) - len(self.dice)
            message = Message(
                "no roll or draw that is left in this lesson can be {words}", words=quoted(self.dice[0])
            )
            raise _UnplayableLesson(path, message)

    def _play_answer(self, path: KeyPath, words: str) -> None:
        self._pass_until(words)
        if self.prompt is None:
            message = Message("the game is over before {words}; remove it", words=quoted(words))
            raise _UnplayableLesson(path, message)
        if (option := parse_answer(self.state, self.prompt, words)) is None:
            raise _UnplayableLesson(path, not_offered_message(self.state, self.prompt, words))
        if "do" in path:
            self.script.asked[len(self.script.log)] = self.prompt.seat
        self._answer(self.prompt, option)

    def _pass_until(self, words: str) -> None:
        """Interruptions that the lessons say nothing about get their usual answer."""
        while (prompt := self.prompt) and (
            prompt.choices == [PASS]
            or (prompt.step.interrupts and not parse_answer(self.state, prompt, words))
        ):
            self._answer(prompt, PASS if prompt.choices == [PASS] else prompt.step.usual_answer(self.state))

    def _answer(self, prompt: Prompt, option: Option) -> None:
        answer(self.state, prompt, option)
        self.script.log.append(option)
        self.prompt = advance(self.state, self._draw)

    def _draw(self, distribution: Distribution[Any]) -> Any:
        index = self.stream.index(distribution)
        if self.dice:
            wanted = self.dice[0].casefold().split()
            found = next((at for at, it in enumerate(distribution.outcomes) if words_of(it) == wanted), None)
            if found is not None or wanted == [ANY]:
                self.dice.popleft()
                index = index if found is None else found
        self.script.log.append(index)
        return distribution.outcomes[index]
