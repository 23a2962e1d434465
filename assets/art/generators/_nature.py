"""Trees, hills, peaks, stones and crystals."""

import numpy as np

from ._camera import render
from ._model import MOTTLE, TILT, Material, Model, Point, normals_of, unit
from ._paint import SPILL, Array, bell, mix, outside_hex, ramp, sample, step

BARK = Material("#261a12 #5c432c")
ROCK = Material("#45444a #77736c #a39c8c", moss=0.5)
LEAVES = ("#1d3a22 #43692e #8ba344", "#1c3a26 #39632f #6f9a44", "#2c3f1e #5d7229 #a9a947")
NEEDLES = "#132c25 #2a5238 #5d8a4c"
ETHERITE = "#141d55 #234ea3 #2f9bd6 #8fe9f5 #f2ffff"


def foliage(model: Model, centre: Point, radius: float, colours: str) -> None:
    """A clump of leaves, each a dab of the brush."""
    random = model.random
    ways = unit(random.normal(size=(int(radius**2 * 2.2), 1, 3)))
    dabs = ways * random.uniform(0.75, 1.08, (len(ways), 1, 1)) * (radius, radius, radius * 0.8) + centre
    points = dabs + unit(random.normal(size=(int(170 * model.scale**2), 3))) * (1.7, 1.7, 1.1)
    shade = 0.5 + 0.25 * ways[..., 2] + random.normal(0, 0.1, (len(ways), 1))
    model.add(points, unit(ways + random.normal(0, 0.22, ways.shape)), ramp(shade, colours))


def oak(model: Model, colours: str) -> None:
    model.beam((0, 0, 0), (1, 0, 24), 3.4, BARK, 0.6)
    for angle in np.arange(6) * 1.05 + model.random.uniform(0, 6):
        centre = (12 * np.cos(angle), 12 * np.sin(angle), model.random.uniform(23, 31))
        foliage(model, centre, model.random.uniform(7.5, 10), colours)
    foliage(model, (0, 0, 37), 11.5, colours)


def fir(model: Model) -> None:
    model.beam((0, 0, 0), (0, 0, 20), 2.6, BARK)
    for tier in range(5):
        reach = 17.5 - 3.1 * tier
        u, v = model.mesh(7 * reach, 27)
        boughs = sample(MOTTLE, u * 768, np.full(u.shape, model.random.uniform(0, 256)))
        radius, angle = v * reach * (1 + 0.12 * boughs), 2 * np.pi * u
        cone = np.dstack([radius * np.cos(angle), radius * np.sin(angle), 28 + 9.5 * tier - 19 * v**0.9])
        normals = unit(np.dstack([np.cos(angle), np.sin(angle), np.full(u.shape, 0.75)]))
        model.add(cone, normals, ramp(0.15 + 0.6 * v + 0.12 * boughs, NEEDLES))


def crystal(model: Model, foot: Point, tip: Point, radius: float, colours: str = ETHERITE) -> None:
    """A six-sided prism that is lit from within, brightest along its edges and at its point."""
    axis, ring = model.rings(foot, tip, 6)
    low, high = foot + ring * radius * 0.7, foot + axis - unit(axis) * radius * 1.5 + ring * radius
    for side in range(6):
        facing = float((ring[side - 1] + ring[side]) @ model.rotation @ (-0.13, 0.02, 0.08))
        body, point = (
            (low[side - 1], low[side], high[side], high[side - 1]),
            (high[side - 1], high[side], tip, tip),
        )
        for corners, base, gain in ((body, 0.14, 0.42), (point, 0.66, 0.12)):
            a, b, c, d = np.array(corners)
            u, v = model.mesh(radius, float(np.linalg.norm(d - a)))
            points = mix(mix(a, b, u), mix(d, c, u), v * 0.999)
            edges = bell(np.minimum(u, 1 - u) * radius, 0.7) + bell((1 - v) * np.linalg.norm(d - a), 0.8)
            flaws = sample(MOTTLE, u * 14 + side * 40 + tip[0], v * 40 + u * 20)
            heat = base + gain * v + facing + 0.2 * edges + 0.045 * flaws
            model.add(points, np.array([0, 0, 1.0]), ramp(heat, colours), glow=0.5)


def forest(variant: int) -> Array:
    model = Model(f"forest-{variant}", SPILL)
    spots = ((-20, -36), (22, -34), (-45, -2), (0, -4), (43, 0), (-42, 36), (40, 38), (-6, 30), (6, 62))
    for x, y in spots + model.random.uniform(-6, 6, (len(spots), 2)):
        model.place(x, y, scale=model.random.uniform(0.85, 1.12))
        if model.random.random() < 0.3 + 0.1 * variant:
            fir(model)
        else:
            oak(model, LEAVES[model.random.integers(len(LEAVES))])
    return render(model, outline=0.45)


def survey(model: Model, steepness: float) -> tuple[Array, Array]:
    u, v = model.mesh(176 * steepness, 176 * steepness)
    return (u - 0.5) * 176, (v - 0.5) * 176


def hills(variant: int) -> Array:
    model = Model(f"hills-{variant}", SPILL)
    x, y = survey(model, 1.2)
    grain = sample(MOTTLE, x * 2.5 + 50 * variant, y * 3.5)
    swell = sample(MOTTLE, x / 4 + 60 * variant, y / 3)
    height = np.zeros(x.shape)
    for mound_x, mound_y, tall in ((-8, -24, 40), (27, 12, 33), (-22, 36, 31)):
        dx, dy = model.random.uniform(-6, 6, 2)
        away = np.hypot(x - (mound_x + dx) * (-1) ** variant, (y - mound_y - dy) / TILT * 0.95)
        height += (tall * model.random.uniform(0.85, 1.1) * step(56, 0, away + 1.1 * swell)) ** 4
    height = height**0.25
    colours = ramp(0.25 + height / 62 + 0.065 * grain, "#414f2d #68733b #9b9854")
    model.land(x, y, height + 0.08 * grain + 0.5, colours, step(0.5, 8, height))
    for row, column in model.random.integers(len(x) * 0.28, len(x) * 0.78, (5, 2)):
        model.place(x[row, column], y[row, column], z=height[row, column])
        if row % 2:
            model.rock((0, 0, 0), (5, 4, 4), ROCK)
        else:
            foliage(model, (0, 0, 2), 4, LEAVES[0])
    return render(model, outline=0, shadow=0.25)


def peak(model: Model, x: Array, y: Array, tall: float) -> Array:
    """A horn with ridges that wander down from its summit."""
    offset = model.random.uniform(0, 256)
    wander = sample(MOTTLE, x / 2.5 + offset, y / 2.5)
    away, angle = np.hypot(x, y), np.arctan2(y, x)
    spurs = abs(np.sin(2.5 * angle + offset + 0.13 * wander)) + 0.3 * abs(np.sin(6.5 * angle + 0.3 * wander))
    return np.asarray(tall * np.clip(1 - away * (1 + 0.3 * spurs) / (30 + tall * 0.62), 0, 1) ** 1.3)


def mountains(variant: int) -> Array:
    model = Model(f"mountains-{variant}", SPILL)
    x, y = survey(model, 2.2)
    summits = ((-4, -2, 100), (33, 18, 62), (-33, 24, 54), (8, 46, 34)) + model.random.uniform(-7, 7, (4, 3))
    horns = [peak(model, x - px * (-1) ** variant, (y - py) / TILT, tall) for px, py, tall in summits]
    height = np.max(horns, axis=0) * step(20, -6, outside_hex(x, y))
    crags = sample(MOTTLE, x * 0.8 + 70 * variant, y)
    height += step(0, 20, height) * (2 - 1.5 * abs(crags))
    level = normals_of(np.dstack([x, y / TILT, height]))[..., 2]
    colours = ramp(0.3 + height / 130 + 0.06 * crags, "#4c473f #80776a #aaa195")
    colours = mix(colours, ramp(0.5 + 0.2 * crags, "#414b2e #656b3e"), step(16, 2, height + 5 * crags) * 0.8)
    colours = mix(colours, np.array([0.93, 0.96, 1.05]), step(68, 73, height + 5 * crags + 22 * level))
    model.land(x, y, np.maximum(height, 0), colours, step(0.5, 7, height))
    return render(model, outline=0, shadow=0.35)


TOPS = (forest, hills, mountains)
