"""The title screen, and the step from it to a game."""

from functools import partial
from random import randrange

import pygame
from pygame import Rect, Surface

from game.ai.players import players
from game.content.problems import ContentError
from game.content.scenarios import Entry, catalogue, load_scenario
from game.match.match import HUMAN, Match
from game.ui import shapes, sprites, theme, widgets
from game.ui.app import App
from game.ui.cache import cached
from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Dialog, tell
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.table.opening import SEEDS, table_for, view_of

_COLUMN = 380
_LIST_ROW = 46
_PREVIEW = (400, 350)
_PROBLEMS_SHOWN = 4
_FIRST = "first-contact"


@cached
def _backdrop(size: tuple[int, int]) -> Surface:
    painting = sprites.load("screens/title")
    covering = Rect((0, 0), size).fit(painting.get_rect())
    return pygame.transform.smoothscale(painting.subsurface(covering), size).convert()


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries = sorted(catalogue(), key=lambda entry: entry.id != _FIRST)
        self._scroll = widgets.Scroll()
        self.add(self._paint)

    def draw_backdrop(self, screen: Surface) -> None:
        screen.blit(_backdrop(screen.size))

    def extras(self) -> list[tuple[str, str, Action]]:
        """The buttons under the list of scenarios."""
        return [
            ("Settings", "settings", lambda: self.app.push(Preferences(self.app))),
            ("Quit", "close", self.app.quit),
        ]

    def _paint(self, ui: Canvas) -> None:
        ui.start(_COLUMN, pad=0)
        ui.write("Ethertable", theme.DISPLAY, theme.GOLD)
        ui.write("A hex tabletop that knows the rules", theme.LEAD, theme.MUTED)
        ui.rule(16)
        ui.write("Choose a scenario", theme.HEADING)
        rows = min(len(self.entries), (ui.window.height - ui.y - 150) // _LIST_ROW)
        area = ui.row(rows * _LIST_ROW, gap=4)
        widgets.scrolling(ui, area, "Scenarios", self._scroll, len(self.entries), self._paint_entry)
        extras, row = self.extras(), ui.row(40, gap=22)
        row.width -= widgets.SCROLL_BAR
        for cell, (label, icon, action) in zip(widgets.columns(row, len(extras)), extras, strict=True):
            widgets.button(ui, cell, label, action, icon=icon)
        ui.float(None, midleft=(ui.window.width // 16, ui.window.centery))

    def _paint_entry(self, ui: Canvas, index: int) -> None:
        entry, rect = self.entries[index], ui.row(_LIST_ROW - 6, gap=6)
        widgets.face(ui, rect)
        note = "Start here" if entry.id == _FIRST else entry.rules.title()
        colour = theme.GOLD if entry.id == _FIRST else theme.MUTED
        kind = ui.text(note, theme.SMALL, colour, midright=(rect.right - theme.PAD, rect.centery))
        ui.name(entry.name, theme.HEADING, theme.TEXT, kind.left - 24, midleft=(theme.PAD, rect.centery))
        ui.control(entry.name, rect, partial(self.choose, entry))

    def choose(self, entry: Entry) -> None:
        try:
            self.app.push(Seating(self.app, entry))
        except ContentError as error:
            problems = "\n".join(map(str, error.problems[:_PROBLEMS_SHOWN]))
            tell(self.app, "This scenario has problems", problems)


class Seating(Dialog):
    """Who sits where."""

    width = 860

    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app, entry.name)
        self.scenario = load_scenario(entry.file)
        bots = list(players(self.scenario.rules))
        self.labels = {HUMAN: "Person", **{bot: f"{bot.title()} bot" for bot in bots}}
        self.seats = [HUMAN, *[bots[1]] * (len(self.scenario.seats()) - 1)]
        self._preview: Surface | None = None

    def on_resize(self) -> None:
        size = round(_PREVIEW[0] * self.app.scale), round(_PREVIEW[1] * self.app.scale)
        self._preview = view_of(Match(self.scenario, 0, tuple(self.seats))).picture(size, self.app.scale)
        self._preview.blit(shapes.plate(size, (0, 0, 0, 0), theme.DULL_BRASS, 0))

    def paint(self, ui: Canvas) -> None:
        assert self._preview is not None
        preview = ui.image(self._preview, topleft=(ui.pad, ui.y + 6))
        column = ui.part(ui.inner - preview.width - ui.pad)
        column.write(self.scenario.briefing)
        for seat, name in enumerate(self.scenario.seats()):
            column.write(name, theme.HEADING, theme.SIDES[seat % len(theme.SIDES)], gap=14)
            sit = partial(self.seats.__setitem__, seat)
            widgets.choice(column, column.row(gap=4), name, self.labels, self.seats[seat], sit)
        ui.include(column, preview.right + ui.pad, preview.top)
        ui.y = max(preview.bottom, preview.top + column.y)
        self.buttons(ui, {"Back": None, "Play": self._play})

    def _play(self) -> None:
        self.app.switch(table_for(self.app, Match(self.scenario, randrange(SEEDS), tuple(self.seats))))
