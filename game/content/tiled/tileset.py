"""Our own tileset: a row of tiles for each terrain."""

from typing import Literal, get_args

from game.folders import ASSETS

Terrain = Literal[
    "plains", "dirt", "stone", "ash", "snow", "desert", "swamp", "forest", "hills", "mountains", "water"
]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
OPEN_GROUND: Terrain = "plains"
VARIANTS = 4
TILE_WIDTH, TILE_HEIGHT, TILE_SIDE = 128, 148, 74

TILESET = ASSETS / "tiled" / "ethertable.tsx"
"""A map means this file by any path that ends in its name, so that maps can move between machines."""
