"""A painted canvas, kept as one picture until it is refreshed."""

from dataclasses import replace
from itertools import count

import pygame
from pygame import Rect, Surface

from game.ui import shapes, theme
from game.ui.cache import cached
from game.ui.canvas import Canvas, Control, Painter

_FEW = 20  # pictures
_PAINTINGS = count()


class Panel:
    def __init__(self, paint: Painter, solid: bool = True) -> None:
        self.paint = paint
        self.solid = solid  # whether it keeps the mouse from what lies under it
        self.stale = True
        self.costly = False  # going by how much was on it last time
        self.painted = 0  # higher for the panel that was painted later
        self.picture: Surface | None = None
        self.rect = Rect(0, 0, 0, 0)  # in pixels, as are its controls
        self.controls: list[Control] = []
        self._painted_from: object = None

    def repaint(self, ui: Canvas) -> None:
        self.stale = False
        self.paint(ui)
        self.costly, self.painted = ui.docked or len(ui.blits) > _FEW, next(_PAINTINGS)
        if ui.rect is None:
            self.picture, self.rect, self.controls = None, Rect(0, 0, 0, 0), []
            return
        self.rect = ui.pixels(ui.rect)
        recipe = self.rect.size, ui.docked, ui.edge, ui.blits
        if self.picture is None or recipe != self._painted_from:
            self.picture, self._painted_from = _backing(ui, self.rect.size), recipe
            self.picture.fblits(ui.blits)
        elif not ui.docked:
            self.picture.set_alpha(255)  # it may have been giving way to the mouse
        self.controls = [replace(c, rect=ui.pixels(c.rect).move(self.rect.topleft)) for c in ui.controls]


def _backing(ui: Canvas, size: tuple[int, int]) -> Surface:
    if ui.docked:
        return _bar(size, ui.px(1)).copy()
    if ui.edge is None:
        return Surface(size, pygame.SRCALPHA)
    return shapes.plate(size, theme.SLATE, ui.edge, ui.px(theme.GAP), ui.px(1)).copy()


@cached
def _bar(size: tuple[int, int], line: int) -> Surface:
    bar = shapes.gradient(size, theme.mix(theme.SLATE, theme.RAISED, 0.3), theme.WELL).convert()
    pygame.draw.rect(bar, theme.DULL_BRASS, bar.get_rect(), line)
    return bar
