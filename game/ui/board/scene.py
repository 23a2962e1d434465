"""A scene whose backdrop is a board: the table, the editor."""

import pygame
from pygame import Rect, Surface

from game.ui.app import App
from game.ui.board.view import BoardView
from game.ui.scene import Point, Scene

_KEY_PAN = 120
_PANS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
_ZOOMS = {pygame.K_EQUALS: 1, pygame.K_PLUS: 1, pygame.K_MINUS: -1}


class BoardScene(Scene):
    """The wheel zooms and a drag pans. The window is drawn again whenever the view has been touched."""

    def __init__(self, app: App, view: BoardView) -> None:
        super().__init__(app)
        self.view = view
        self._patches: list[Rect] = []

    def board_area(self, window: Rect) -> Rect:
        """What the panels leave of the window, in points."""
        return window

    @property
    def busy(self) -> bool:
        return self.view.stale

    def update(self, seconds: float) -> None:
        self._patches = self.view.advance(self.app.clock)
        self.dirty |= self.view.stale

    def patches(self) -> list[Rect]:
        return self._patches

    def draw_backdrop(self, screen: Surface) -> None:
        self.view.draw(screen)

    def on_resize(self) -> None:
        ui = self.app.canvas()
        self.view.frame(ui.pixels(self.board_area(ui.window)), ui.scale)

    def on_drag(self, by: Point) -> None:
        self.view.pan(by)

    def on_wheel(self, point: Point, notches: int) -> None:
        self.view.zoom_at(point, notches)

    def on_key(self, key: int) -> None:
        if key in _PANS:
            self.view.pan((_PANS[key][0] * _KEY_PAN, _PANS[key][1] * _KEY_PAN))
        elif key in _ZOOMS:
            self.view.zoom_at(self.view.camera.viewport.center, _ZOOMS[key])
        elif key == pygame.K_HOME:
            self.view.fit()
        self.point()
