"""Things that lie on the board, and marks that are drawn over it for a while."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, partial
from itertools import pairwise
from typing import ClassVar

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.hexes import Axial
from game.i18n import Text
from game.ui.board.camera import Camera
from game.ui.board.geometry import BAKED_WIDTH
from game.ui.board.label_layout import ScreenLabel
from game.ui.board.outlines import hexagon, open_edges, stroke
from game.ui.kit import shapes, sprites, text, theme
from game.ui.kit.cache import Blit, cached, centred
from game.ui.kit.theme import Colour

_SMALL_AREA = 2000  # hexes


class Layer(IntEnum):
    TERRAIN = 0
    ANIMATED = 1  # tokens that move by themselves, and so are drawn again while all else waits
    TILE = 2
    AREA = 3
    TRIM = 4  # small print, which is left out where a figure or a label would lie on it
    TRAIL = 5
    FIGURE = 6
    BADGE = 7
    RAISED = 8


LayeredBlits = Iterator[tuple[Layer, Blit]]


class Token:
    """Within a layer, tokens further down the map are drawn later.

    Its looks follow from its fields and the camera alone. To change them, give a field a new value.
    """

    at: Vector2 | None  # on the map; None for what has no one place

    @property
    def cropped(self) -> bool:
        """Whether it draws only the part of it that is in view."""
        return self.at is None

    def depth(self, camera: Camera) -> float:
        return -math.inf if self.at is None else self.at.y

    def draw(self, camera: Camera) -> LayeredBlits:
        yield from ()

    def screen_label(self, camera: Camera) -> ScreenLabel | None:
        """Its label, where it would like that to be. Labels lie over all the layers."""
        return None

    def screen_rect(self, camera: Camera) -> Rect | None:
        """The part of the window that labels and trim should leave to it."""
        return None

    def prepare(self, camera: Camera) -> Iterator[object]:
        """Make, one at a time, any pictures that would be too slow to make together."""
        yield from ()

    def animation_frame(self, camera: Camera, tick: int) -> Blit | None:
        """This frame of the part that is never still, if it has one."""
        return None

    def dot(self, scale: float) -> Surface | None:
        """What stands for it on the minimap, if anything does."""
        return None


@dataclass(eq=False)
class SpriteToken(Token):
    """A sprite baked to the scale of the ground: a terrain piece, a relic."""

    sprite: str
    at: Vector2
    fills_hexon: bool = False
    layer: Layer = Layer.TERRAIN
    size: float = 1

    def draw(self, camera: Camera) -> LayeredBlits:
        turned = self.fills_hexon and camera.geometry.flat
        yield (
            self.layer,
            centred(_piece(self.sprite, camera.span * self.size, turned), *camera.to_screen(self.at)),
        )

    def dot(self, scale: float) -> Surface | None:
        return sprites.sized(self.sprite, round((18 if self.fills_hexon else 15) * scale))


@cached
def _piece(name: str, span: float, turned: bool) -> Surface:
    picture = sprites.scaled(name, round(sprites.size(name)[0] * span / BAKED_WIDTH))
    return pygame.transform.rotozoom(picture, 30, 1) if turned else picture


@dataclass(eq=False)
class HexArea(Token):
    """Tinted hexes, with a line around them all."""

    places: Collection[Axial]
    colour: Colour
    fill: int = 50
    line: float = 2.5
    at = None

    @property
    def cropped(self) -> bool:
        return len(self.places) > _SMALL_AREA

    def draw(self, camera: Camera) -> LayeredBlits:
        geometry, line = camera.geometry, self.line * camera.scale
        places = self.places if isinstance(self.places, AbstractSet) else set(self.places)
        shown: Iterable[Axial] = places
        if self.cropped:
            shown = filter(places.__contains__, geometry.places_in(camera.seen(geometry.span)))
        pictures = cache(
            partial(hexagon, geometry, camera.zoom, self.colour, self.fill, line=line, cased=True)
        )
        for place in sorted(shown):
            edges = open_edges(place, places) if line else 0
            if edges or self.fill:
                yield Layer.AREA, centred(pictures(edges), *camera.to_screen(geometry.centre(place)))


@dataclass(eq=False)
class PathArrow(Token):
    """A dotted line through points on the map, ending in an arrowhead."""

    points: Sequence[Vector2]
    colour: Colour = theme.WHITE
    at = None

    def draw(self, camera: Camera) -> LayeredBlits:
        dot = _dot(camera.size(0.17), self.colour)
        for start, end in pairwise(self.points):
            dots = max(1, round(3 * start.distance_to(end) / camera.geometry.span))
            last = end is self.points[-1]
            for number in range(dots):
                yield Layer.TRAIL, centred(dot, *camera.to_screen(start.lerp(end, number / dots)))
            if last:
                head = _arrowhead(camera.size(0.5), round((end - start).as_polar()[1]), self.colour)
                yield Layer.TRAIL, centred(head, *camera.to_screen(end))


@cached
def _dot(size: int, colour: Colour) -> Surface:
    return shapes.rounded_rect((size + 2, size + 2), colour, theme.INK, size)


@cached
def _arrowhead(size: int, degrees: int, colour: Colour) -> Surface:
    def draw(large: Surface) -> None:
        middle, unit = Vector2(large.size) / 2, large.width / 2
        shape = ((0.85, 0), (-0.45, 0.68), (-0.15, 0), (-0.45, -0.68))
        corners = [middle + Vector2(corner).rotate(degrees) * unit for corner in shape]
        for start, end in pairwise([*corners, corners[0]]):
            stroke(large, theme.INK, start, end, 2.5 * shapes.OVERSAMPLE)
        pygame.draw.polygon(large, colour, corners)

    return shapes.smooth((size, size), theme.INK, draw)


@dataclass(eq=False)
class BoardLabel(Token):
    """A word or an icon in a small box. It keeps the interface's size at any zoom."""

    AVOIDS_FIGURES: ClassVar[bool] = False
    HAS_LINE: ClassVar[bool] = False

    at: Vector2
    words: Text = ""
    icon: str = ""  # or several, with spaces between
    colour: Colour = theme.TEXT
    lift: float = 0  # in hex widths
    opacity: float = 1
    size: float = 1
    click_target: Vector2 | None = None  # the point that a click on it means

    def screen_label(self, camera: Camera) -> ScreenLabel | None:
        x, y = camera.to_screen(self.at)
        picture = label_picture(str(self.words), self.icon, self.colour, camera.scale * self.size)
        rect = picture.get_rect(center=(x, y - round(self.lift * camera.span)))
        line_colour = self.colour if self.HAS_LINE and self.opacity >= 1 else None
        return ScreenLabel(
            sprites.faded(picture, self.opacity),
            rect,
            (x, y),
            self.AVOIDS_FIGURES,
            line_colour,
            self.click_target,
        )


class SideLabel(BoardLabel):
    """A label that covers no figure."""

    AVOIDS_FIGURES = True


class Callout(SideLabel):
    """A label about one figure, with a line to it."""

    HAS_LINE = True


@cached
def label_picture(words: str, icons: str, colour: Colour, scale: float) -> Surface:
    parts = [sprites.sized(f"icons/{icon}", round(18 * scale)) for icon in icons.split()]
    parts += [text.render(words, theme.NUMBER, colour, scale)] if words else []
    gap, height = round(3 * scale), round(23 * scale)
    width = sum(part.width + gap for part in parts) + gap * (3 if words else 1)
    edge = theme.mix(colour, theme.INK, 0.3)
    picture = shapes.rounded_rect((width, height), (*theme.INK, 225), edge, height // 2).copy()
    x = gap * (2 if words else 1)
    for part in parts:
        picture.blit(part, (x, (height - part.height) // 2))
        x += part.width + gap
    return picture


@dataclass(eq=False)
class Spark(Token):
    """A spot of light, or a sprite in flight."""

    at: Vector2
    colour: Colour
    size: float  # in hex widths
    opacity: float = 1
    sprite: str = ""

    def draw(self, camera: Camera) -> LayeredBlits:
        size, spot = 4 * math.ceil(camera.span * self.size / 4), camera.to_screen(self.at)
        yield (
            Layer.BADGE,
            centred(sprites.faded(shapes.glow(size, size, self.colour, 255), self.opacity), *spot),
        )
        if self.sprite:
            yield (
                Layer.BADGE,
                centred(sprites.faded(sprites.sized(self.sprite, size // 2), self.opacity), *spot),
            )
