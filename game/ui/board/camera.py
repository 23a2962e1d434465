"""Which part of the map is in view, and how large."""

import pygame
from pygame import FRect, Rect, Vector2

from game.ui.board.geometry import Geometry

_ZOOM_STEP = 1.25
_SPANS = (20, 160)  # the narrowest and widest that a hex gets, in points
_SHARP = 192  # pixels: a figure is then as large as it is baked, and nothing is larger
_WIDEST_FIT = 84
_PLAYING_SPAN = 44  # for a map that is too large to fit


class Camera:
    def __init__(self, geometry: Geometry, bounds: FRect) -> None:
        self.geometry = geometry
        self.bounds = bounds
        self.viewport = Rect(0, 0, 1, 1)
        self.scale = 1.0  # the interface's, for lettering on the board
        self._zoom = 1.0
        self.origin = (0, 0)  # where the map's own (0, 0) is in the window: whole pixels, so nothing shimmers

    @property
    def zoom(self) -> float:
        return self._zoom

    @zoom.setter
    def zoom(self, zoom: float) -> None:
        self._zoom = min(zoom, _SHARP / self.geometry.span)

    @property
    def span(self) -> float:
        """The width of a hex on screen."""
        return self.geometry.span * self._zoom

    def size(self, hexes: float) -> int:
        return max(1, round(self.span * hexes))

    def to_screen(self, point: Vector2) -> tuple[int, int]:
        return round(point.x * self._zoom) + self.origin[0], round(point.y * self._zoom) + self.origin[1]

    def to_map(self, point: tuple[int, int]) -> Vector2:
        return (Vector2(point) - self.origin) / self.zoom

    @property
    def view(self) -> Rect:
        """The viewport, measured from the origin."""
        return self.viewport.move(-self.origin[0], -self.origin[1])

    def seen(self, margin: float) -> FRect:
        """The part of the map that is in view, with a margin in the map's own pixels."""
        seen = FRect(self.to_map(self.viewport.topleft), Vector2(self.viewport.size) / self.zoom)
        return seen.inflate(2 * margin, 2 * margin)

    @property
    def room(self) -> FRect:
        """The map, with a margin for the heads of the figures on its edge."""
        return self.bounds.inflate(self.geometry.span * 0.6, self.geometry.span * 0.6)

    def fit(self, whole: bool = False) -> None:
        """Show all of the map. Of one too large to play on that way, show the middle unless told `whole`."""
        room = self.room
        zoom = min(self.viewport.width / room.width, self.viewport.height / room.height)
        per_point = self.scale / self.geometry.span
        if not whole:
            too_small = zoom < _SPANS[0] * per_point
            zoom = _PLAYING_SPAN * per_point if too_small else min(zoom, _WIDEST_FIT * per_point)
        self.zoom = zoom
        self.look_at(Vector2(self.bounds.center) - (0, self.geometry.span * 0.15))

    def look_at(self, point: Vector2) -> None:
        """Put a point in the middle, as nearly as keeps the map in view."""
        x = pygame.math.clamp(point.x, self.bounds.left, self.bounds.right)
        y = pygame.math.clamp(point.y, self.bounds.top, self.bounds.bottom)
        self.origin = (
            self.viewport.centerx - round(x * self.zoom),
            self.viewport.centery - round(y * self.zoom),
        )

    @property
    def focus(self) -> Vector2:
        return self.to_map(self.viewport.center)

    def pan(self, by: tuple[int, int]) -> None:
        self.look_at(self.focus - Vector2(by) / self.zoom)

    def zoom_at(self, point: tuple[int, int], notches: int) -> None:
        """What is under the point stays under it."""
        under = self.to_map(point)
        widest = min(_SHARP, _SPANS[1] * self.scale)
        for _ in range(abs(notches)):
            step = _ZOOM_STEP if notches > 0 else 1 / _ZOOM_STEP
            span = self.span * step
            if span <= widest if notches > 0 else span >= _SPANS[0] * self.scale:
                self.zoom = round(self.zoom * step, 6)
        self.look_at(under + (Vector2(self.viewport.center) - point) / self.zoom)
