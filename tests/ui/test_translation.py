"""Every screen, in a language with longer words: no English is left, and nothing is clipped.

`pytest tests/ui/test_translation.py -k adventure` prints the faults of one game's tests.
"""

import re
from collections import defaultdict
from contextlib import contextmanager
from functools import cache

import pygame
import pytest

from game import folders
from game.content.rulebook import Passage, rulebook
from game.content.scenarios import load_scenario
from game.i18n import Message, language
from game.rules.games import GAMES
from game.ui.kit import widgets
from game.ui.screens.reference import books
from game.ui.screens.reference.scene import ReferenceScene
from game.ui.shell.scene import Scene
from tests.pseudo_language import PseudoLanguage, english_in, pseudo
from tests.ui.inspector import COMPACT, SMALLEST, Inspector, show_at
from tests.ui.tours import NAMES, OWN, PASTED, TOURS

_KEYS = re.compile(r"\b(Ctrl|Shift|Alt|Cmd|Enter)\b")  # the names of the others come from pygame
_PATHS = re.compile(r"(?<!\S)[“…]?([A-Z]:)?[/\\]\S+|\S+\.(ya?ml|tmx|tmj|json|png|txt|html)\b")
_OWN_WORDS = re.compile(rf"(\b({'|'.join(NAMES[1].split())})\b\s*)+")


@cache
def rulebook_texts():
    """The rulebooks are documents, and are translated whole."""
    texts = set()
    for chapter, rules in (it for game in GAMES for it in rulebook(game).items()):
        texts |= {chapter, *(rule.title for rule in rules)}
        for block in (block for rule in rules for block in rule.blocks):
            texts |= {block.words} if isinstance(block, Passage) else {it for row in block.rows for it in row}
    return texts


class Proofreader(Inspector):
    def __init__(self, app, monkeypatch):
        super().__init__(app, monkeypatch, (*OWN, *map(pseudo, OWN), *(it[:12] for it in map(pseudo, NAMES))))
        self._scenes = []  # those of the last two stops, for a walk paints the earlier again as it leaves it
        self.found = {}  # where each fault was first seen
        key_name = pygame.key.name
        monkeypatch.setattr(pygame.key, "name", lambda key: pseudo(name := key_name(key))[: len(name)])

    def read_screen(self, stop):
        scene = self.app.stack.top
        self._scenes = [*self._scenes[-1:], scene]
        for size in (COMPACT, SMALLEST):
            show_at(self.app, *size)
            where = f"{type(scene).__name__}, {stop}"
            for fault in self.faults() + self.tip_faults():
                self.found.setdefault(fault, f"{where}, {'compact' if size is COMPACT else 'roomy'}")
            for control in scene.controls():
                self.read(where, control.disabled, control.tip, control.key and control.label)
            self.read_lettering(where)

    def read_lettering(self, where):
        """All that has been lettered since the last time, wherever it went."""
        self.read(where, *self.words_seen())
        self.forget()

    def read(self, where, *texts):
        for words in set(texts):
            if isinstance(words, str) and english_in(self._without_exemptions(words)):
                self.found.setdefault(f"English: {words!r}", where)

    def _without_exemptions(self, words):
        if not english_in(words) or self._is_a_file(words) or self._is_from_a_rulebook(words):
            return ""
        words = _OWN_WORDS.sub(lambda it: "" if it[0].strip() in NAMES[1] else it[0], _PATHS.sub("", words))
        return _KEYS.sub("", re.sub("|".join(PASTED), "", words))

    def _is_from_a_rulebook(self, words):
        """It may follow a rule's id or a game's name."""
        bare = re.sub(r"^([A-Z]\d+|[^A-Za-z]+:) ", "", words)
        in_reference = any(isinstance(scene, ReferenceScene) for scene in self._scenes)
        return in_reference and not rulebook_texts().isdisjoint((words, bare))

    @staticmethod
    def _is_a_file(words):
        home = folders.home()
        return words in {*home.parts, *(it for path in home.rglob("*") for it in (path.name, path.stem))}

    def report(self):
        by_place = defaultdict(list)
        for fault, where in self.found.items():
            by_place[where].append(fault)
        return "\n".join(f"{where}:\n  " + "\n  ".join(sorted(it)) for where, it in by_place.items())


@contextmanager
def proofreading(person, monkeypatch):
    """The faults found so far are printed even if a walk breaks off."""
    reader = Proofreader(person.app, monkeypatch)
    try:
        with language(PseudoLanguage()):
            yield reader
    finally:
        print(reader.report())
        books._shipped.cache_clear()  # a book keeps some words in the language that it was first read in


@pytest.mark.parametrize("walk", TOURS, ids=lambda walk: walk.__name__)
def test_a_tour(person, monkeypatch, walk):
    with proofreading(person, monkeypatch) as reader:
        for stop in walk(person):
            reader.read_screen(stop)
    faults = len(reader.found)
    assert not faults


@pytest.mark.parametrize("name", ["first-contact", "lone-light"], ids=["skirmish", "adventure"])
def test_all_that_is_shown_of_a_whole_game(person, monkeypatch, name):
    with proofreading(person, monkeypatch) as reader:
        person.shell.settings.speed = 10  # so that banners and the board's passing labels are seen too
        scenario = load_scenario(name)
        person.sit_down(scenario, seats=("easy",) * len(scenario.seats()))
        assert person.table.state.outcome and len(person.log) > 50
        reader.read_lettering("in play")
        lines = person.table.log.lines
        reader.read("the log", *(str(it) for line in lines for it in (line.words, line.rule)))
    faults = len(reader.found)
    assert not faults


ENGLISH_AT = {
    "a label": lambda ui: ui.write("Left in English"),
    "a phrase that no translator is given": lambda ui: ui.write(Message("Left in English")),
    "a tooltip": lambda ui: ui.control("It", ui.row(), tip="Left in English"),
    "a tooltip's title": lambda ui: ui.control("It", ui.row(), tip=("Left in English", "")),
    "a reason": lambda ui: widgets.button(ui, ui.row(), "", print, disabled="Left in English"),
}


@pytest.mark.parametrize("place", ENGLISH_AT)
def test_english_is_found(person, monkeypatch, place):
    def paint(ui):
        ui.start(200)
        ENGLISH_AT[place](ui)
        ui.float(center=ui.window.center)

    scene = Scene(person.shell)
    scene.add(paint)
    person.app.stack.push(scene)
    with proofreading(person, monkeypatch) as reader:
        reader.read_screen(place)
    assert [*reader.found] == ["English: 'Left in English'"]
