"""Answers and rolls as a lesson spells them, such as `move 4 8 run`."""

import re
from collections.abc import Iterator
from typing import get_args

from msgspec.structs import fields

from game.content.problems import quoted
from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.engine.keys import tag_of
from game.engine.options import PASS, Option
from game.engine.prompts import Prompt
from game.engine.state import State
from game.i18n import Message

_SUGGESTIONS = 8
_PASSED_BY_NAME = ("dodge", "free-attack")
"""Interruptions that a bare `pass` skips, so that lessons written before they existed still fit."""


def words_of(outcome: object) -> list[str]:
    """A roll, a card or a place."""
    return [str(it) for it in (outcome if isinstance(outcome, tuple) else (outcome,))]


def _spellings(state: State, prompt: Prompt, option: Option) -> tuple[list[str], list[str]]:
    """An answer's name and values: with each piece given by its place or its kind, and by its number."""
    if option == PASS and (kind := prompt.step.interrupts):
        return ["pass", kind], ["pass", kind]
    name = re.sub(r"(?<!^)(?=[A-Z])", "-", tag_of(option)).lower()  # PlayCard is spelt play-card
    return [name, *_values(state, option, True)], [name, *_values(state, option, False)]


def _values(state: State, option: Option, placed: bool) -> Iterator[str]:
    for field in fields(option):
        value, kinds = getattr(option, field.name), (field.type, *get_args(field.type))
        if value is None or value is False or value == ():
            continue
        if Hex in kinds:
            yield from words_of(state.board.cell(value))
        elif placed and Entity in kinds and value in state.position:
            yield from words_of(state.board.cell(state.position[value]))
        elif placed and Entity in kinds and (kind := state.kind_of(value)):
            yield kind
        else:
            yield field.encode_name if value is True else str(value)


def parse_answer(state: State, prompt: Prompt, words: str) -> Option | None:
    """The answer that is spelt so, or else the first whose spelling begins so."""
    wanted, begun = words.casefold().split(), None
    if not wanted or (wanted == ["pass"] and prompt.step.interrupts in _PASSED_BY_NAME):
        return None
    for option in prompt.options():
        for spelling in _spellings(state, prompt, option):
            if spelling == wanted:
                return option
            if begun is None and spelling[: len(wanted)] == wanted:
                begun = option
    return begun


def not_offered_message(state: State, prompt: Prompt, words: str) -> Message:
    spelt = [_spellings(state, prompt, option)[0] for option in prompt.options()]
    alike = [it for it in spelt if it[:1] == words.casefold().split()[:1]]
    examples = alike or list({it[0]: it for it in spelt}.values())
    more = ", …" if len(examples) > _SUGGESTIONS else ""
    listed = ", ".join(" ".join(it) for it in examples[:_SUGGESTIONS]) + more
    return Message(
        "{words} cannot be done at this point; {player} can answer: {answers}",
        words=quoted(words),
        player=state.scenario.seats()[prompt.seat],
        answers=listed,
    )
