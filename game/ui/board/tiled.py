"""Ground in a Tiled map's own art."""

import math
from collections.abc import Iterable, Iterator

import pygame
from pygame import FRect, Surface

from game.content.tiled.art import Art, Sprite
from game.engine.hexes import Axial
from game.ui.board.geometry import Geometry
from game.ui.board.painted import Spots
from game.ui.cache import cached

_LARGEST_KEPT = 1024  # a backdrop wider than this on screen is scaled a chunk at a time


class TiledGround:
    lamplit = False

    def __init__(self, art: Art) -> None:
        self.art = art
        grid = self.art.grid
        # Tiled rounds the distance between lines of hexes down, which in effect shortens their sides.
        side = 2 * grid.pitch[0] - grid.width if grid.layout.flat else 2 * grid.pitch[1] - grid.height
        origin = grid.centre(grid.layout.cell((0, 0)))
        self.geometry = Geometry(grid.layout.flat, grid.width, grid.height, side, origin)
        self._images: dict[str, Surface] = {}
        self._prepared: dict[Sprite, Surface] = {}

    def prepare(self, zoom: float, places: Iterable[Axial]) -> Iterator[object]:
        """Its tiles are small, and are made as they are painted."""
        yield from ()

    def paint(self, chunk: Surface, area: FRect, zoom: float, spots: Spots) -> Iterator[None]:
        left, top = round(area.left * zoom), round(area.top * zoom)
        for sprite, x, y in self.art.stamps((area.left, area.top, area.right, area.bottom)):
            picture = self._prepared.get(sprite) or self._cut(sprite)
            whole = picture.get_frect(center=(x, y))
            if max(picture.size) * zoom <= _LARGEST_KEPT:
                picture = _zoomed(picture, zoom)
            elif part := pygame.Rect(area.move(-whole.x, -whole.y)).inflate(4, 4).clip(picture.get_rect()):
                picture = pygame.transform.smoothscale_by(picture.subsurface(part), zoom)
                whole = FRect(part).move(whole.topleft)
            else:
                continue
            chunk.blit(picture, (math.floor(whole.x * zoom) - left, math.floor(whole.y * zoom) - top))
        yield

    def _cut(self, sprite: Sprite) -> Surface:
        if sprite.image not in self._images:
            self._images[sprite.image] = pygame.image.load(sprite.image).convert_alpha()
        picture = Surface(sprite.area[2:], pygame.SRCALPHA)
        picture.blit(self._images[sprite.image], (0, 0), sprite.area)
        if sprite.colour_key:
            pygame.PixelArray(picture).replace(pygame.Color(sprite.colour_key), (0, 0, 0, 0))
        picture = pygame.transform.smoothscale(picture, [max(1, round(length)) for length in sprite.size])
        picture = pygame.transform.flip(picture, sprite.flip_x, sprite.flip_y)
        picture = pygame.transform.rotate(picture, -sprite.turn)
        tint = pygame.Color(sprite.tint or "white")
        tint.a = round(255 * sprite.opacity)
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
        self._prepared[sprite] = picture
        return picture


@cached
def _zoomed(picture: Surface, zoom: float) -> Surface:
    if zoom == 1:
        return picture
    # A little too large, so that rounding leaves no seams.
    return pygame.transform.smoothscale(picture, [math.ceil(length * zoom) + 1 for length in picture.size])
