"""A dialog that asks for one line of text."""

from collections.abc import Callable

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog


class AskText(Dialog):
    """The text that it opens with is selected, so typing replaces it. Left empty, it changes nothing."""

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        take: Callable[[str], object],
        longest: int,
        allowed: Callable[[str], bool] = str.isprintable,
    ) -> None:
        super().__init__(app, title)
        self.words, self.take, self.longest, self.allowed = words, take, longest, allowed
        self.selected = True

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._set(("" if self.selected else self.words) + "".join(filter(self.allowed, event.text)))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self._set("" if self.selected else self.words[:-1])
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_RIGHT, pygame.K_END):
            self._set(self.words)
        else:
            super().handle(event)

    def _set(self, words: str) -> None:
        self.words, self.selected = words[: self.longest], False
        self.refresh()

    def paint(self, ui: Canvas) -> None:
        field = ui.row(42, gap=theme.GAP)
        ui.plate(field, theme.INK, theme.BRASS)
        ui.control("Text", field, lambda: self._set(self.words))
        inside, shown = field.inflate(-2 * theme.PAD, -16), self.words
        while ui.measure(shown, theme.LEAD) > inside.width:  # the end is where the typing goes
            shown = shown[1:]
        inside.width = ui.measure(shown, theme.LEAD)
        if self.selected:
            ui.plate(inside.inflate(4, 0), theme.DULL_BRASS, radius=2)
        else:
            ui.plate(Rect(inside.topright, (2, inside.height)), theme.GOLD, radius=0)
        ui.text(shown, theme.LEAD, midleft=inside.midleft)
        self.buttons(ui, {"Cancel": None, "OK": self._accept})

    def _accept(self) -> None:
        if words := self.words.strip():
            self.take(words)
