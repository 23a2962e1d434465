"""A figure on its base, which shows its side, its life and what ails it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import sqrt

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.hexes import Shape
from game.ui.board.camera import Camera
from game.ui.board.outlines import hexagon, open_edges
from game.ui.board.tokens import Layer, LayeredBlits, SpriteToken, Token
from game.ui.kit import shapes, sprites, theme
from game.ui.kit.cache import Blit, cached, centred
from game.ui.kit.theme import Colour

FEET = 288 / 336
"""How far down a figure's sprite they are."""
FLASH = (190, 110, 100)
"""Added to a figure as it is struck."""
# In hex widths:
_WIDTH, _IN_A_CROWD = 1.4, 1.05  # of a figure's sprite, which has a wide margin
_FOOTING = 0.18  # how far below the centre of its hex a figure stands
_BASE, _BAR, _MARKER, _BADGE = 0.82, 0.6, 0.28, 0.29
_BAR_DROP = 0.22  # below its feet
_HEIGHT = 0.78  # from feet to head, as a share of the sprite's width
_LARGEST_BADGES = 1.25  # against the usual, however large the figure
_LARGEST = 3.2  # against the usual, so that a huge figure hardly rises above its own hexes
_IN_THE_WAY = 0.7  # the opacity of a large figure with a smaller one behind it
_MOST_PIPS, _PIP = 10, 3  # a bar has more only if each can be so many pixels wide
_MARKER_SIZE = 96


@dataclass(eq=False)
class Figure(Token):
    sprite: str
    at: Vector2
    side: int  # side 0 has a round base, and the others a pointed one. Below 0 it is on no side
    life: int = 0
    most_life: int = 0
    badges: tuple[str, ...] = ()  # icons
    spent: bool = False
    faces_left: bool = False
    halo: Colour | None = None
    hop: float = 0  # in hex widths
    opacity: float = 1
    flash: bool = False
    raised: bool = False  # pointed at, and so drawn in front of its neighbours
    size: float = 1  # less for those that share a hex
    crowded: bool = False  # whether it has neighbours, and so keeps to its hex

    def draw(self, camera: Camera) -> LayeredBlits:
        def measure(hexes: float) -> int:
            return camera.size(hexes * self.size)

        x, y = camera.to_screen(self.at)
        y += measure(_FOOTING)
        if self.halo:
            yield Layer.TRAIL, centred(_halo(measure(1.05), self.halo), x, y + measure(0.03))
        base = _base(measure(_BASE), self.side, self.spent)
        yield Layer.TRAIL, centred(sprites.faded(base, self.opacity), x, y)
        colour = side_colour(self.side)
        edge = (
            theme.WHITE
            if self.raised
            else self.halo or theme.mix(colour, theme.INK, 0.3 if self.spent else 0.1)
        )
        body = _body(self.sprite, measure(self._width), edge, self.faces_left, self.spent, self.flash)
        top = y - round(body.height * FEET + self.hop * camera.span)
        yield self._body_layer, (sprites.faded(body, self._body_opacity), (x - body.width // 2, top))
        if self.opacity >= 1:
            layer = Layer.RAISED if self.raised else Layer.BADGE
            yield from ((layer, blit) for blit in self._life_and_badges(camera, x, y, colour))

    @property
    def _body_layer(self) -> Layer:
        return Layer.RAISED if self.raised else Layer.FIGURE

    @property
    def _body_opacity(self) -> float:
        return self.opacity

    @property
    def _width(self) -> float:
        return _IN_A_CROWD if self.crowded else _WIDTH

    def _life_and_badges(self, camera: Camera, x: int, y: int, colour: Colour) -> Iterator[Blit]:
        """Narrower than its hexes all together, so that no neighbour's can touch them."""
        span, row = camera.span * min(self.size, _LARGEST_BADGES), y + camera.size(_BAR_DROP * self.size)
        marker = sprites.sized(side_marker(self.side), round(span * _MARKER))
        if self.most_life:
            width = max(span, camera.span * self.size * 0.7) * _BAR
            bar = life_bar(round(width), max(6, round(span * 0.14)), self.life, self.most_life, colour)
            yield centred(bar, x + marker.width * 0.4, row)
            yield centred(marker, x - bar.width / 2, row)
        else:
            yield centred(marker, x, row)
        size = max(round(min(14 * camera.scale, span * 0.4)), round(span * _BADGE))
        for number, badge in enumerate(("acted",) * self.spent + self.badges):
            aside = (camera.span * self.size * 0.48 - size / 2) * (1 if number % 2 else -1)
            yield centred(sprites.sized(f"icons/{badge}", size), x + aside, y - (number // 2 + 0.3) * size)

    def screen_rect(self, camera: Camera) -> Rect | None:
        if self.opacity < 1:
            return None
        (x, y), span = camera.to_screen(self.at), camera.span * self.size
        top, bottom = _FOOTING - _HEIGHT * self._width, _FOOTING + _BAR_DROP + _MARKER / 2
        return Rect(x - span * _BASE / 2, y + span * top, span * _BASE, span * (bottom - top))

    def dot(self, scale: float) -> Surface | None:
        return sprites.sized(side_marker(self.side), round(10 * scale)) if self.opacity else None


@dataclass(eq=False)
class LargeFigure(Figure):
    """It stands in the middle of several hexes, which are tinted and go where it goes."""

    shape: Shape = ()
    in_the_way: bool = False  # of a smaller figure, which then shows through it

    def __post_init__(self) -> None:
        self.size, self.crowded = min(sqrt(len(self.shape)), _LARGEST), True

    def depth(self, camera: Camera) -> float:
        """Behind the smaller figures around it, which it would hide."""
        return self.at.y - self.size * camera.geometry.span

    def draw(self, camera: Camera) -> LayeredBlits:
        geometry, colour = camera.geometry, side_colour(self.side)
        shift = self.at - geometry.middle(self.shape)
        for place in self.shape:
            edges = open_edges(place, set(self.shape))
            tint = hexagon(geometry, camera.zoom, colour, 70, edges, line=2.5 * camera.scale, cased=True)
            spot = camera.to_screen(geometry.centre(place) + shift)
            yield Layer.TILE, centred(sprites.faded(tint, self.opacity), *spot)
        yield from super().draw(camera)

    @property
    def _body_layer(self) -> Layer:
        """That of the bases, so that its neighbours' lie over it too."""
        return Layer.TRAIL

    @property
    def _body_opacity(self) -> float:
        return min(self.opacity, _IN_THE_WAY if self.in_the_way and not self.raised else 1)

    def covers(self, point: Vector2, span: float) -> bool:
        """Whether its body is over a point of the map, where hexes are so wide."""
        x, y = (point - self.at) / (span * self.size)
        return abs(x) < _BASE / 2 and _FOOTING - _HEIGHT * self._width < y < 0


@dataclass(eq=False)
class GateFigure(Figure):
    """Closed doors, which lie on the ground's scale and have no base."""

    def draw(self, camera: Camera) -> LayeredBlits:
        x, y = camera.to_screen(self.at)
        for _, (doors, corner) in SpriteToken(self.sprite, self.at).draw(camera):
            yield Layer.FIGURE, (sprites.faded(doors, self.opacity), corner)
        if self.opacity >= 1:
            badges = self._life_and_badges(camera, x, y + camera.size(_FOOTING), side_colour(self.side))
            yield from ((Layer.BADGE, blit) for blit in badges)


def side_colour(side: int) -> Colour:
    return theme.NEUTRAL if side < 0 else theme.SIDES[side % len(theme.SIDES)]


def side_marker(side: int) -> str:
    """The sprite that tells a side without its colour: a light disc, a dark diamond, a triangle for none."""
    side = side if side < 0 else side % len(theme.SIDES)
    return sprites.generated(f"sides/{side}", partial(_draw_marker, side))


def _draw_marker(side: int) -> Surface:
    colour = side_colour(side)
    light = theme.mix(colour, theme.WHITE, 0.6)
    disc = (theme.INK, 0.9), (colour, 0.72), (theme.mix(light, theme.WHITE, 0.6), 0.54)
    diamond = (theme.INK, 1), (light, 0.8), (theme.mix(colour, theme.INK, 0.72), 0.54)
    triangle = (theme.INK, 1), (colour, 0.7)
    rings, corners = (triangle, 3) if side < 0 else (diamond, 4) if side else (disc, 40)

    def draw(large: Surface) -> None:
        middle = Vector2(large.size) / 2
        for shade, radius in rings:
            spokes = (Vector2(0, -middle.x * radius).rotate(360 * i / corners) for i in range(corners))
            pygame.draw.polygon(large, shade, [middle + spoke for spoke in spokes])

    return shapes.smooth((_MARKER_SIZE, _MARKER_SIZE), theme.INK, draw)


@cached
def _body(sprite: str, width: int, edge: Colour, faces_left: bool, spent: bool, flash: bool) -> Surface:
    body = pygame.transform.flip(sprites.sized(sprite, width), faces_left, False)
    if spent:
        body.blit(sprites.faded(pygame.transform.grayscale(body), 0.65))
    if flash:
        body.fill(FLASH, special_flags=pygame.BLEND_RGB_ADD)
    # A line in its side's colour keeps it apart from its neighbours in a crowd.
    shape, line = body.copy(), max(1, width // 70)
    shape.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    shape.fill(edge, special_flags=pygame.BLEND_RGB_ADD)
    outlined = Surface(body.size, pygame.SRCALPHA)
    outlined.fblits([(shape, offset) for offset in ((line, 0), (-line, 0), (0, line), (0, -line))])
    outlined.blit(body)
    return outlined


@cached
def _halo(width: int, colour: Colour) -> Surface:
    size = width, round(width * 0.68)
    halo = shapes.glow(round(size[0] * 1.5), round(size[1] * 1.5), colour, 255).copy()
    halo.blit(*centred(shapes.ring(*size, colour, max(2, width // 26)), *halo.get_rect().center))
    return halo


@cached
def _base(width: int, side: int, spent: bool) -> Surface:
    colour = theme.mix(side_colour(side), theme.SLATE, 0.55 if spent else 0)

    def draw(large: Surface) -> None:
        middle, radius = Vector2(large.size) / 2, width * shapes.OVERSAMPLE / 2
        points, pointed = 6 if side < 0 else 20 if side else 40, side > 0
        outline = [Vector2(0.8 if pointed and i % 2 else 1 + 0.08 * pointed, 0) for i in range(points)]
        outline = [point.rotate(360 * i / points) for i, point in enumerate(outline)]
        for shade, size, drop in (
            (theme.INK, 1.06, 0.09),
            (theme.mix(colour, theme.INK, 0.55), 1, 0.11),
            (colour, 1, 0),
        ):
            corners = [middle + Vector2(x * size, y * size * 0.62 + drop) * radius for x, y in outline]
            pygame.draw.polygon(large, shade, corners)
        top = pygame.FRect(0, 0, 1.36 * radius, 0.8 * radius).move_to(center=middle)
        pygame.draw.ellipse(large, theme.mix(colour, theme.INK, 0.7), top)

    size = round(width * 1.5), round(width * 1.1)
    base = Surface(size, pygame.SRCALPHA)
    base.blit(shapes.glow(size[0], round(size[1] * 0.9), (0, 0, 0), 220), (width // 14, width // 7))
    base.blit(shapes.smooth(size, theme.INK, draw))
    return base


@cached
def life_bar(width: int, height: int, life: int, most: int, colour: Colour) -> Surface:
    """A pip for each point of life, or a plain bar when there are too many."""
    pips = most if most <= max(_MOST_PIPS, (width - 1) // _PIP) else 1
    step = max(2, (width - 1) // pips)
    bar = Surface((step * pips + 1, height), pygame.SRCALPHA)
    bar.fill(theme.INK)
    bar.fill(theme.LINE, (1, 1, bar.width - 2, height - 2))
    full = (bar.width - 1) * max(life, 0) // most
    bar.fill(colour, (1, 1, max(full - 1, 0), height - 2))
    bar.fill(theme.mix(colour, theme.WHITE, 0.5), (1, 1, max(full - 1, 0), max(1, height // 5)))
    for pip in range(1, pips):
        bar.fill(theme.INK, (pip * step, 0, 1, height))
    return bar
