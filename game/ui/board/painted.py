"""Ground in our own art: textured tiles that blend into each other."""

import math
from collections.abc import Mapping

import pygame
from pygame import FRect, Surface

from game.engine.hexes import DIRECTIONS, Axial
from game.ui import sprites
from game.ui.board.geometry import Geometry
from game.ui.board.outlines import ALL_EDGES, hexagon
from game.ui.cache import Blit, cached, centred

WATER = "water"
# Each spills over those before it. Terrain that is not listed lies lowest.
_LOW_TO_HIGH = (
    WATER,
    "swamp",
    "desert",
    "dirt",
    "ash",
    "stone",
    "snow",
    "plains",
    "forest",
    "hills",
    "mountains",
)
_HEIGHT = {terrain: height for height, terrain in enumerate(_LOW_TO_HIGH)}
_VARIANTS = 4
Spots = Mapping[Axial, tuple[int, int]]
"""Where in a chunk the centre of each hex near it is."""


def variant(place: Axial, variants: int = _VARIANTS) -> int:
    """Always the same for one place, with no pattern that shows."""
    return (place[0] * 73856093 ^ place[1] * 19349663) % 1009 % variants


@cached
def _tile(name: str, zoom: float, turned: bool) -> Surface:
    sprite = sprites.original(name)
    # A little too large, so that rounding leaves no seams.
    width, height = (2 * math.ceil(length * zoom / 2) + 2 for length in sprite.size)
    tile = pygame.transform.smoothscale(sprite, (width, height))
    return pygame.transform.rotate(tile, 90) if turned else tile


class PaintedGround:
    lamplit = True

    def __init__(self, geometry: Geometry, terrain: Mapping[Axial, str]) -> None:
        self.geometry = geometry
        self.terrain = terrain
        self.clearings: set[Axial] = set()  # where a building takes the place of the trees or peaks

    def paint(self, chunk: Surface, area: FRect, zoom: float, spots: Spots) -> None:
        floors, tops = self._layers(zoom, spots)
        outside = [spot for place, spot in spots.items() if place not in self.terrain]
        if outside:
            # Fringes and shores must not spill off the mat.
            mat = Surface(chunk.size, pygame.SRCALPHA)
            mat.fblits(floors)
            eraser = hexagon(self.geometry, zoom, (0, 0, 0), 255, ALL_EDGES, 2)
            mat.fblits([centred(eraser, *spot) for spot in outside], pygame.BLEND_RGBA_SUB)
            floors = [(mat, (0, 0))]
        chunk.fblits(floors + tops)

    def _layers(self, zoom: float, spots: Spots) -> tuple[list[Blit], list[Blit]]:
        terrain, flat = self.terrain, self.geometry.flat
        layers: list[tuple[float, Blit]] = []
        tops: list[Blit] = []
        for (q, r), spot in spots.items():
            if not (kind := terrain.get((q, r))):
                continue
            height, number = _HEIGHT.get(kind, 0), variant((q, r))
            layers.append((height, centred(_tile(f"ground/{kind}-{number}", zoom, flat), *spot)))
            around = {terrain.get((q + dq, r + dr), kind) for dq, dr in DIRECTIONS}
            if height and len(around | {kind}) > 1:
                if WATER in around:
                    layers.append((0.2, centred(_tile("ground/shore", zoom, flat), *spot)))
                if any(_HEIGHT.get(other, 0) < height for other in around):
                    layers.append((height - 0.5, centred(_tile(f"ground/{kind}-fringe", zoom, flat), *spot)))
            if (q, r) not in self.clearings and sprites.exists(top := f"ground/{kind}-top-{number}"):
                tops.append(centred(_tile(top, zoom, False), *spot))
        layers.sort(key=lambda layer: layer[0])
        tops.sort(key=lambda blit: blit[1][1])
        return [blit for _, blit in layers], tops
