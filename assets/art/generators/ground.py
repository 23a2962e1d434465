"""Terrain tiles, what grows on them, the fringes that blend them, and the table under it all."""

from collections.abc import Iterator

import numpy as np

from ._floors import DEPTH, TERRAINS, VARIANTS, Patch, floor_of, realm, tile
from ._nature import TOPS
from ._paint import Array, bell, grid, layer, noise, png, ramp, rgb, sample, seeded, stack, step

TABLE = (512, 512)
PLANK = 128


def beyond(patch: Patch) -> Array:
    """Distance past the hex, with its corners rounded and its sides wandering as its neighbours' do."""
    return np.asarray(-DEPTH + 2.6 * patch.noise(6, 2))


def fringe(floor: Array) -> Array:
    patch = Patch("coast", 0)
    ragged = beyond(patch) + 2.4 * patch.noise(1.2, 2)
    return layer(floor, np.maximum(step(19, 2, ragged), step(-4, -1, DEPTH)))


def shore() -> Array:
    patch = Patch("coast", 0)
    out, froth = beyond(patch), patch.noise(1.5, 2)
    within = step(-32, -28, DEPTH)
    shallows = layer(rgb("#579a96"), 0.5 * step(33, 21, out))
    foam = layer(rgb("#dcebe4"), bell(out - 23, 1.5) * (0.6 + 0.2 * froth))
    sand = layer(ramp(step(23, 14, out) + 0.08 * froth, "#776b4c #a8966a"), step(22.5, 20.5, out))
    return stack(shallows, foam, sand) * within[..., None]


def table() -> Array:
    random = seeded("table")
    x, y = grid(TABLE)
    plank, across = np.divmod(y + PLANK / 2, PLANK)
    plank %= TABLE[1] // PLANK
    figure = sample(noise(random, TABLE, 14, 2, 9), x + plank * 170, y + plank * 50)
    grain = 0.05 * np.sin(9 * figure) + 0.06 * noise(random, TABLE, 0.7, 1, 30) + 0.04 * figure
    joint = 0.4 * bell(np.minimum(across, PLANK - across), 1.4) - 0.1 * bell(across - 3, 1.2)
    return layer(ramp(0.5 + grain - joint, "#130d0a #281b13 #3d2a1c"), np.ones(x.shape))


def sprites() -> Iterator[tuple[str, bytes]]:
    for terrain in (*TERRAINS, realm):
        for variant in VARIANTS:
            yield f"ground/{terrain.__name__}-{variant}", png(tile(floor_of(terrain, variant)))
    for terrain in TERRAINS:
        yield f"ground/{terrain.__name__}-fringe", png(fringe(floor_of(terrain, 0)))
    for top in TOPS:
        for variant in VARIANTS:
            yield f"ground/{top.__name__}-top-{variant}", png(top(variant))
    yield "ground/shore", png(shore())
    yield "ground/table", png(table(), levels=255)
