"""The record of play, as the player reads it."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from pygame import Rect

from game.i18n import Message, tr
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, PartCache
from game.ui.kit.theme import Colour

_DIE = 26
_LINK = (84, 26)
_MOST_LINKS = 3
_REMEMBERED = 64  # painted lines: more than fit in any window


class LogLine(Struct, frozen=True):
    words: str
    icon: str = ""
    colour: Colour = theme.TEXT
    dice: tuple[str, ...] = ()  # sprites
    rule: str = ""  # why it happened
    heading: bool = False
    topic: str = ""  # in the reference
    rules: tuple[str, ...] = ()  # the ids of those to read about it


def turn_heading(turn: int) -> LogLine:
    return LogLine(tr("Turn {turn}", turn=turn), "time", theme.GOLD, heading=True)


class GameLog:
    def __init__(self) -> None:
        self.lines: list[LogLine] = []
        self._opened: int | None = None
        self._scroll = widgets.Scroll(from_end=True)
        self._painted = PartCache()

    def add(self, line: LogLine) -> None:
        self.lines.append(line)
        if self._scroll.offset:  # somebody is reading further back: keep their place
            self._scroll.offset += 1

    def clear(self) -> None:
        self.lines, self._opened, self._scroll.offset = [], None, 0

    def paint(self, ui: Canvas, rect: Rect, look_up: Callable[[str], object]) -> None:
        def paint_row(row: Canvas, index: int) -> None:
            subject = index, self.lines[index], index == self._opened
            paint = partial(self._paint_line, look_up, index)
            painted = self._painted.part(index % _REMEMBERED, subject, row, row.width, paint)
            if painted.y <= rect.height or index == self._opened:
                row.blits, row.controls, row.y = painted.blits, painted.controls, painted.y
            else:  # a small window leaves the log less room than one entry needs
                line = self.lines[index]
                row.fit(line.words, theme.SMALL, line.colour, (row.width, rect.height), topleft=(0, 0))
                row.y = rect.height

        widgets.scroll_list(ui, rect, "Log", self._scroll, len(self.lines), paint_row)

    def _open(self, index: int) -> None:
        self._opened = None if self._opened == index else index

    def _paint_line(self, look_up: Callable[[str], object], index: int, ui: Canvas) -> None:
        line = self.lines[index]
        if line.heading:
            ui.write(line.words, theme.LABEL, line.colour, line.icon, gap=7)
            ui.y += 1
            return
        painted = ui.write(line.words, theme.SMALL, line.colour, line.icon, gap=3)
        if index == self._opened:
            across = ui.inner // (_DIE + 2)
            for first in range(0, len(line.dice), across):
                row = ui.row(_DIE, gap=4)
                for number, die in enumerate(line.dice[first : first + across]):
                    ui.sprite(die, _DIE, topleft=(row.left + number * (_DIE + 2), row.top))
            ui.write(line.rule, theme.SMALL, theme.MUTED, gap=3)
            if rules := line.rules[:_MOST_LINKS]:
                row = ui.row(_LINK[1], gap=3)
                for number, rule in enumerate(rules):
                    rect = Rect((row.left + number * (_LINK[0] + 4), row.top), _LINK)
                    widgets.button(
                        ui, rect, rule, partial(look_up, rule), icon="scroll", tip=tr("Read the rule")
                    )
            if line.topic:
                read = partial(look_up, line.topic)
                widgets.button(ui, ui.row(_LINK[1], gap=3), Message("Read more"), read, icon="scroll")
            ui.y += 4
        if line.dice or line.rule or line.rules or line.topic:
            ui.control(f"Log line {index}", painted.inflate(4, 2), partial(self._open, index))
