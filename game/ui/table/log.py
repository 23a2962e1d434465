"""The record of play, as the player reads it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.content.rulebook import RULE_ID
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Memo
from game.ui.theme import Colour

_DIE = 26
_LINK = (84, 26)
_MOST_LINKS = 3
_REMEMBERED = 64  # painted lines: more than fit in any window


@dataclass(frozen=True)
class Entry:
    words: str
    icon: str = ""
    colour: Colour = theme.TEXT
    dice: tuple[str, ...] = ()  # sprites
    rule: str = ""  # why it happened
    heading: bool = False
    topic: str = ""  # the title of an article in the reference


class Log:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._opened: int | None = None
        self._scroll = widgets.Scroll(from_end=True)
        self._lines = Memo()

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        if self._scroll.past:  # somebody is reading further back: keep their place
            self._scroll.past += 1

    def paint(self, ui: Canvas, rect: Rect, look_up: Callable[[str], object]) -> None:
        def paint_row(row: Canvas, index: int) -> None:
            subject = index, self.entries[index], index == self._opened
            paint = partial(self._paint_entry, look_up, index)
            line = self._lines.part(index % _REMEMBERED, subject, row, row.width, paint)
            row.blits, row.controls, row.y = line.blits, line.controls, line.y

        widgets.scrolling(ui, rect, "Log", self._scroll, len(self.entries), paint_row)

    def _open(self, index: int) -> None:
        self._opened = None if self._opened == index else index

    def _paint_entry(self, look_up: Callable[[str], object], index: int, ui: Canvas) -> None:
        entry = self.entries[index]
        if entry.heading:
            ui.write(entry.words, theme.LABEL, entry.colour, entry.icon, gap=7)
            ui.y += 1
            return
        line = ui.write(entry.words, theme.SMALL, entry.colour, entry.icon, gap=3)
        if index == self._opened:
            across = ui.inner // (_DIE + 2)
            for first in range(0, len(entry.dice), across):
                row = ui.row(_DIE, gap=4)
                for number, die in enumerate(entry.dice[first : first + across]):
                    ui.sprite(die, _DIE, topleft=(row.left + number * (_DIE + 2), row.top))
            ui.write(entry.rule, theme.SMALL, theme.MUTED, gap=3)
            if rules := RULE_ID.findall(entry.rule.partition(":")[0])[:_MOST_LINKS]:
                row = ui.row(_LINK[1], gap=3)
                for number, rule in enumerate(rules):
                    rect = Rect((row.left + number * (_LINK[0] + 4), row.top), _LINK)
                    widgets.button(ui, rect, rule, partial(look_up, rule), icon="scroll", tip="Read the rule")
            if entry.topic:
                read = partial(look_up, entry.topic)
                widgets.button(ui, ui.row(_LINK[1], gap=3), "Read more", read, icon="scroll")
            ui.y += 4
        if entry.dice or entry.rule or entry.topic:
            ui.control(f"Log line {index}", line.inflate(4, 2), partial(self._open, index))
