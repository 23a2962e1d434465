"""Parts of buildings. A front is the side that faces +y."""

import numpy as np

from ._model import Material, Model, Point

STONE = Material("#4e4c4c #8f897c #bdb39c", (9, 5), moss=0.35)
OLD_STONE = Material("#4c4a48 #928b7a #c2b79c", moss=0.75, mottle=0.12)
MARBLE = Material("#8b8a8c #d2ccbc #f4eedc", mottle=0.06)
TIMBER = Material("#271a11 #5c3f26")
GOLD = Material("#8a5a18 #e0b040 #fff0a8", glow=0.15)
DARKNESS = Material("#07060a #15101a")
LAMPLIT = Material("#ff9c30 #ffe9a0", glow=1)
BLOCK = (20, 16, 11)


def column(
    model: Model, foot: Point, radius: float, height: float, stone: Material, whole: bool = True
) -> None:
    x, y, z = foot
    model.box(foot, (2.7 * radius, 2.7 * radius, 0.6 * radius), stone)
    model.lathe(
        foot, [(1.25 * radius, 0.6 * radius), (1.25 * radius, 0.9 * radius), (radius, 1.1 * radius)], stone
    )
    u, v = model.mesh(8 * radius, height)
    angle = 2 * np.pi * u
    fluted = radius * (1 - 0.1 * v - 0.09 * abs(np.sin(6 * angle)))
    top = height + (0 if whole else radius * (0.5 * np.sin(angle + x + height) + 0.15 * np.sin(5 * angle)))
    model.sheet(np.dstack([fluted * np.cos(angle), fluted * np.sin(angle), v * top]) + foot, u, v, stone)
    if whole:
        model.lathe((x, y, z + height), [(0.9 * radius, -radius), (1.3 * radius, -0.4 * radius)], stone)
        model.box((x, y, z + height - 0.4 * radius), (2.7 * radius, 2.7 * radius, 0.6 * radius), stone)
    else:
        model.rock((x, y, z + height - 0.2 * radius), (0.9 * radius, 0.9 * radius, 0.6 * radius), stone)


def weathered(model: Model, stone: Material) -> Material:
    """The same stone, a little lighter or darker, as each block in a wall is."""
    dark, middle, light = stone.colours.split()
    shades = (
        f"{dark} {middle} {light}",
        f"{dark} {middle} {middle} {light}",
        f"{dark} {dark} {middle} {light}",
    )
    return stone._replace(colours=(*shades, f"{dark} {middle} {light} {light}")[model.random.integers(4)])


def broken_wall(model: Model, courses: str, start: float = 0) -> None:
    """Loose blocks running right from `start`; each digit tells how many courses still stand there."""
    length, depth, height = BLOCK
    for place, standing in enumerate(courses):
        for course in range(int(standing)):
            x = start + (place + 0.3 + course % 2 * 0.4) * length
            extent = (length - 1, depth + model.random.uniform(-1.5, 1), height - 0.9)
            model.box(
                (x, model.random.uniform(-0.8, 0.8), course * height),
                extent,
                weathered(model, OLD_STONE),
                0.96,
            )


def arch(
    model: Model, centre: Point, radius: float, thickness: float, stone: Material, stones: int = 9
) -> None:
    """A half ring of nine wedges, or as many of them as still stand."""
    for wedge in range(stones):
        first, last = np.pi * (wedge + 0.04) / 9, np.pi * (wedge + 0.96) / 9
        outer = radius + thickness * (1.25 if wedge == 4 else 1)
        corners = ((radius, first), (radius, last), (outer, last), (outer, first))
        outline = np.array([(-r * np.cos(angle), 0, r * np.sin(angle)) for r, angle in corners]) + centre
        front, back = outline + np.array([0, thickness * 0.6, 0]), outline - (0, thickness * 0.6, 0)
        block = weathered(model, stone)
        model.face(front, block)
        for side in range(4):
            model.face([front[side - 1], front[side], back[side], back[side - 1]], block)


def flag(model: Model, foot: Point, pole: float, cloth: Material, length: float = 18) -> None:
    x, y, z = foot
    model.beam(foot, (x, y, z + pole), 0.9, TIMBER)
    u, v = model.mesh(1.6 * length, length)
    flutter = np.dstack([u * length, 2.5 * u * np.sin(8 * u), (v - 0.5) * length * 0.6 * (1 - 0.85 * u)])
    model.sheet(flutter @ model.rotation.T + (x, y, z + pole - length * 0.3), u, v, cloth)
