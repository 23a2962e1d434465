"""Checks of the content that both games have: effects, dice, the drift table and the Wonder deck."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import astuple

from game.content.documents import KeyPath
from game.content.packs import Shelf
from game.content.problems import advice
from game.rules.effects.effect import Effect, Effects
from game.rules.effects.vocabulary import Vocabulary
from game.rules.vortices.dice import DICE
from game.rules.vortices.lore import WONDER_DECK_SIZE, Lore

_INNATE_VERBS = ("modify", "grant")
TIMED_VERBS = {"redraw": "wonder", "nudge": "drift"}
"""Verbs that change something in progress, and the one moment at which that is there."""


def check_effects(
    shelf: Shelf[Any],
    path: KeyPath,
    effects: Effects,
    vocabulary: Vocabulary,
    when: str = "",
    timed_verbs: Mapping[str, str] = TIMED_VERBS,
) -> None:
    for fault in vocabulary.faults(effects):
        word = getattr(effects[fault.index], fault.key)
        hint = f"; {advice(word, fault.allowed)}" if fault.allowed else ""
        if shelf.sound((*path, fault.index)):
            shelf.problem((*path, fault.index, fault.key), fault.message + hint)
    for index, effect in enumerate(effects):
        if (moment := timed_verbs.get(effect.do, when)) != when:
            shelf.problem((*path, index, "do"), f"'{effect.do}' works only with 'when: {moment}'")


def cannot_be_innate(effect: Effect, vocabulary: Vocabulary) -> bool:
    """Whether it is unfit to work `always`. An unknown verb has been reported already."""
    innate = effect.do in _INNATE_VERBS and effect.to in ("", "self") and not effect.until
    return effect.do in vocabulary.verbs and not innate


def check_lore(
    shelf: Shelf[Any], lore: Lore, vocabulary: Vocabulary, timed_verbs: Mapping[str, str] = TIMED_VERBS
) -> None:
    for die in DICE:
        if shelf.sound(("dice", die)) and not any(astuple(getattr(lore.dice, die))):
            shelf.problem(("dice", die), f"the {die} die has no sides; give it at least one")
    pairs = [sorted(pair) for pair in lore.drift]
    for index, pair in enumerate(pairs):
        if shelf.sound(("drift",)) and pair in pairs[:index]:
            shelf.problem(("drift", index), f"{' with '.join(pair)} is listed twice; list each pair once")
    _check_deck(shelf, lore)
    for id_, wonder in lore.wonders.items():
        for half in ("positive", "negative"):
            check_effects(shelf, ("wonders", id_, half), wonder.half(half), vocabulary, "", timed_verbs)


def _check_deck(shelf: Shelf[Any], lore: Lore) -> None:
    """V18"""
    if len(lore.wonders) != WONDER_DECK_SIZE:
        mend = "replace a card by using its id, or take one out under 'remove'"
        total = f"must total {WONDER_DECK_SIZE} cards, not {len(lore.wonders)}"
        shelf.problem(("wonders",), f"the Wonder deck {total}; {mend}")
    named: dict[str, str] = {}
    for id_, wonder in lore.wonders.items():
        if (first := named.setdefault(wonder.name.casefold(), id_)) != id_:
            message = f"the Wonders '{first}' and '{id_}' have the same name; rename one"
            shelf.problem(("wonders", shelf.latest("wonders", first, id_), "name"), message)
