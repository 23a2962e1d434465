"""A scenario's lessons, played through in advance into the log that a learner's game will have."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import fields

from game.content.documents import Document, KeyPath
from game.content.places import Places
from game.content.problems import quoted
from game.content.rulebook import RULE_ID, rule_ids
from game.engine.board import board_of
from game.engine.chance import Lottery, Stream
from game.engine.hexsets import Hex
from game.engine.lessons import Lesson, place_in
from game.engine.options import PASS, Option
from game.engine.prompts import Prompt, advance, answer
from game.engine.state import Scenario, State
from game.engine.world import Entity
from game.rules import rule_set

ANY = "any"
"""Among a lesson's dice, a roll that may fall as it will."""
_SUGGESTIONS = 8


class Course(Struct):
    log: list[Option | int] = []  # as a match's: answers, and the outcomes of rolls
    starts: list[int] = []  # how long the log is as each lesson begins
    asked: dict[int, int] = {}  # where in the log the learner answers, and from which seat

    def followed(self, log: Sequence[Option | int]) -> int:
        """How many of a log's entries keep to the course."""
        pairs = enumerate(zip(log, self.log, strict=False))
        return next((at for at, (one, other) in pairs if one != other), min(len(log), len(self.log)))


class Unplayable(Exception):
    def __init__(self, path: KeyPath, message: str) -> None:
        super().__init__(message)
        self.path = path


def course_of(scenario: Scenario) -> Course | None:
    """None without lessons, or if they no longer fit: with another party, say."""
    try:
        return _Rehearsal(scenario).play() if scenario.lessons else None
    except Unplayable:
        return None


def check_lessons(document: Document, scenario: Scenario) -> None:
    places = Places(document, board_of(scenario.ground))
    for index, lesson in enumerate(scenario.lessons):
        _check_lesson(places, ("lessons", index), lesson)
    if scenario.for_seed(0) is not scenario:
        document.problem(("lessons",), "lessons need the same board every time; this one is generated")
    else:
        try:
            _Rehearsal(scenario).play()
        except Unplayable as error:
            document.problem(error.path, str(error))
    document.finish()


def _check_lesson(places: Places, path: KeyPath, lesson: Lesson) -> None:
    problem = places.document.problem
    if not lesson.say:
        problem(path, "this lesson says nothing; give it a sentence or two in 'say'")
    if lesson.then and not lesson.do:
        problem((*path, "then"), "'then' follows what the learner does; give this lesson a 'do'")
    if lesson.rule and not (RULE_ID.fullmatch(lesson.rule) and lesson.rule in rule_ids()):
        problem((*path, "rule"), f"there is no rule {quoted(lesson.rule)}; name one such as B10 or A6")
    for index, words in enumerate(lesson.point):
        if cell := place_in(words):
            places.hex((*path, "point", index), cell)


class _Rehearsal:
    def __init__(self, scenario: Scenario) -> None:
        self.lessons = scenario.lessons
        self.course = Course()
        self.state = rule_set(scenario.rules).start(scenario)
        self.stream = Stream("lessons")
        self.dice: deque[str] = deque()
        self.prompt: Prompt | None = None

    def play(self) -> Course:
        for index, lesson in enumerate(self.lessons):
            self.dice = deque(lesson.dice)
            if not index:  # the set-up's dice are the first lesson's
                self.prompt = advance(self.state, self._draw)
            self.course.starts.append(len(self.course.log))
            for key, answers in (("do", lesson.do), ("then", lesson.then)):
                for number, words in enumerate(answers):
                    self._obey(("lessons", index, key, number), words)
            self._pass_until(next((it.do[0] for it in self.lessons[index + 1 :] if it.do), ""))
            if self.dice:
                path = "lessons", index, "dice", len(lesson.dice) - len(self.dice)
                raise Unplayable(
                    path, f"no roll or draw that is left in this lesson can be {quoted(self.dice[0])}"
                )
        return self.course

    def _obey(self, path: KeyPath, words: str) -> None:
        self._pass_until(words)
        if self.prompt is None:
            raise Unplayable(path, f"the game is over before {quoted(words)}; remove it")
        if (option := _meant(self.state, self.prompt, words)) is None:
            raise Unplayable(path, _not_offered(self.state, self.prompt, words))
        if "do" in path:
            self.course.asked[len(self.course.log)] = self.prompt.seat
        self._answer(self.prompt, option)

    def _pass_until(self, words: str) -> None:
        """Interruptions that the lessons say nothing about are let go."""
        while self.prompt and self.prompt.step.interrupts and not _meant(self.state, self.prompt, words):
            self._answer(self.prompt, PASS)

    def _answer(self, prompt: Prompt, option: Option) -> None:
        answer(self.state, prompt, option)
        self.course.log.append(option)
        self.prompt = advance(self.state, self._draw)

    def _draw(self, lottery: Lottery[Any]) -> Any:
        index = self.stream.index(lottery)
        if self.dice:
            wanted = self.dice[0].casefold().split()
            found = next((at for at, it in enumerate(lottery.outcomes) if _shown(it) == wanted), None)
            if found is not None or wanted == [ANY]:
                self.dice.popleft()
                index = index if found is None else found
        self.course.log.append(index)
        return lottery.outcomes[index]


def _shown(outcome: object) -> list[str]:
    return [str(it) for it in (outcome if isinstance(outcome, tuple) else (outcome,))]


def _spellings(state: State, option: Option) -> tuple[list[str], list[str]]:
    """An answer's name and values: with each piece given by its place, and by its number."""
    name = re.sub(r"(?<!^)(?=[A-Z])", "-", type(option).__name__).lower()
    return [name, *_values(state, option, True)], [name, *_values(state, option, False)]


def _values(state: State, option: Option, placed: bool) -> Iterator[str]:
    for field in fields(option):
        value, kinds = getattr(option, field.name), (field.type, *get_args(field.type))
        if value is None or value is False or value == ():
            continue
        if Hex in kinds:
            yield from _shown(state.board.cell(value))
        elif placed and Entity in kinds and value in state.position:
            yield from _shown(state.board.cell(state.position[value]))
        else:
            yield field.name if value is True else str(value)


def _meant(state: State, prompt: Prompt, words: str) -> Option | None:
    """The answer that is spelt so, or else the first whose spelling begins so."""
    wanted, begun = words.casefold().split(), None
    for option in prompt.options() if wanted else ():
        for spelling in _spellings(state, option):
            if spelling == wanted:
                return option
            if begun is None and spelling[: len(wanted)] == wanted:
                begun = option
    return begun


def _not_offered(state: State, prompt: Prompt, words: str) -> str:
    spelt = [_spellings(state, option)[0] for option in prompt.options()]
    alike = [it for it in spelt if it[:1] == words.casefold().split()[:1]]
    examples = alike or list({it[0]: it for it in spelt}.values())
    more = ", …" if len(examples) > _SUGGESTIONS else ""
    listed = ", ".join(" ".join(it) for it in examples[:_SUGGESTIONS]) + more
    who = state.scenario.seats()[prompt.seat]
    return f"{quoted(words)} cannot be done at this point; {who} can answer: {listed}"
