"""The list of tutorials, which the first launch opens by itself."""

from functools import partial
from random import randrange

from pygame import Rect

from game.content.catalogue import CatalogueEntry, catalogue
from game.content.problems import ContentError
from game.content.scenarios import load_scenario
from game.i18n import ContentText, Message, tr, tr_content
from game.match.match import Match, default_seats
from game.rules.games import GAMES
from game.ui.games import SEEDS, ui_of
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.dialogs import Dialog, show_message
from game.ui.shell.scene import Shell
from game.words import clipped

_ROW, _PICTURE, _START = 124, 96, (96, 42)
_SHOWN = 3
_BRIEFING = 170  # characters


class TutorialsDialog(Dialog):
    width = 680

    def __init__(self, shell: Shell, welcome: bool = False) -> None:
        super().__init__(shell, Message("Welcome to Ethertable") if welcome else Message("Tutorials"))
        self.welcome = welcome
        entries = (entry for entry in catalogue() if entry.is_tutorial)
        self.entries = sorted(entries, key=lambda it: (not it.shipped, GAMES.index(it.rules), it.id))
        self._scroll = widgets.Scroll()

    def paint(self, ui: Canvas) -> None:
        ui.write(tr("There are two games on this table. Learn them by playing, in ten minutes a tutorial."))
        pitch = _ROW + theme.GAP
        area = ui.row(pitch * min(len(self.entries), _SHOWN, self.room(ui) // pitch), gap=4)
        area.width += widgets.SCROLL_BAR
        widgets.scroll_list(ui, area, "Tutorials", self._scroll, len(self.entries), self._paint_entry)
        close = ui.row(40, gap=theme.PAD)
        widgets.button(ui, close, Message("Not now") if self.welcome else Message("Close"), self.close)

    def _paint_entry(self, ui: Canvas, index: int) -> None:
        entry, row = self.entries[index], ui.row(_ROW, gap=theme.GAP)
        ui.box(row, theme.SUNKEN, theme.LINE)
        pictures, earlier = (
            ui_of(entry.rules).pictures,
            sum(it.rules == entry.rules for it in self.entries[:index]),
        )
        left = ui.sprite(pictures[earlier % len(pictures)], _PICTURE, midleft=(theme.GAP, row.centery)).right
        start = Rect((0, 0), _START).move_to(midright=(row.right - theme.PAD, row.centery))
        words = ui.part(start.left - left - 2 * theme.PAD)
        words.one_line(
            ContentText(entry.name), theme.HEADING, theme.GOLD, words.width, topleft=words.row(26).topleft
        )
        words.write(clipped(tr_content(entry.briefing), _BRIEFING), theme.SMALL)
        ui.include(words, left + theme.GAP, row.centery - words.y // 2)
        widgets.button(
            ui, start, Message("Start"), partial(self._start, entry), name=entry.name, primary=True
        )

    def _start(self, entry: CatalogueEntry) -> None:
        try:
            scenario = load_scenario(entry.file)
        except ContentError as error:
            show_message(self.shell, Message("This tutorial has problems"), str(error.problems[0]))
        else:
            self.shell.routes.play(Match(scenario, randrange(SEEDS), default_seats(scenario)))
