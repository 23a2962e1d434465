"""The relic and the banner, which the sides of a skirmish fight over."""

import numpy as np

from ._camera import render
from ._masonry import GOLD, MARBLE, OLD_STONE, STONE, TIMBER
from ._model import Material, Model
from ._nature import crystal
from ._paint import (
    HEX,
    Array,
)


def relic() -> Array:
    """A golden chalice that holds a rose-coloured stone."""
    model = Model("relic", HEX)
    model.place(0, 24, 45)
    model.box((0, 0, 0), (52, 52, 8), OLD_STONE)
    model.box((0, 0, 8), (38, 38, 15), MARBLE, 0.88)
    model.box((0, 0, 23), (42, 42, 5), MARBLE)
    cup = [
        (15, 0),
        (13, 3),
        (4, 7),
        (3, 12),
        (6, 15),
        (3, 18),
        (12, 23),
        (18, 32),
        (20, 42),
        (17, 42),
        (0, 36),
    ]
    model.lathe((0, 0, 28), cup, GOLD)
    model.place(0, 24)
    crystal(model, (0, 0, 60), (0, 0, 102), 11, "#6a0f3a #d0305c #ff8a8a #fff0e0")
    return render(model, outline=0.85)


def banner() -> Array:
    """White and gold, which belong to no side."""
    model = Model("banner", HEX)
    model.place(-2, 44)
    model.lathe((0, 0, 0), [(22, 0), (21, 6), (14, 6), (13, 11), (0, 11)], STONE)
    model.beam((0, 0, 0), (0, 0, 118), 2.4, TIMBER)
    model.lathe((0, 0, 116), [(1, 0), (5, 6), (0, 19)], GOLD)
    model.beam((-28, 4, 112), (28, 4, 112), 2.2, GOLD)
    u, v = model.mesh(70, 90)
    x, drop = (u - 0.5) * 48, v * (60 + 34 * abs(u - 0.5))
    cloth = np.dstack([x + 3 * v**2, 7 + 3 * v * np.sin(13 * u + 2 * v), 112 - drop])
    device = abs(x) / 13 + abs(drop - 30) / 19
    trim = (abs(u - 0.5) > 0.41) | (v > 0.92) | (v < 0.07) | (device < 0.4) | (abs(device - 0.85) < 0.15)
    model.sheet(cloth, u, v, MARBLE._replace(colours="#e0d8c4 #fffaf0", glow=0.45), ~trim)
    model.sheet(cloth, u, v, Material("#9a5c10 #e8a828", glow=0.3), trim)
    return render(model, outline=0.85)
