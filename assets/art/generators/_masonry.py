"""Parts of buildings. A front is the side that faces +y."""

import numpy as np

from ._model import Material, Model, Point

STONE = Material("#5a5856 #a39c8c #d0c6ac", (9, 5), moss=0.35)
OLD_STONE = Material("#625e58 #b0a792 #ddd1b2", moss=0.6, mottle=0.12)
MARBLE = Material("#8b8a8c #d2ccbc #f4eedc", mottle=0.06)
TIMBER = Material("#271a11 #5c3f26")
PLASTER = Material("#a8987c #ead9b4")
LEAD = Material("#33343c #55565e")
GOLD = Material("#8a5a18 #e0b040 #fff0a8", mottle=0.05, glow=0.1, shine=1)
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


def arch(model: Model, centre: Point, radius: float, thickness: float, stone: Material) -> None:
    """A half ring of nine wedges, with a proud keystone."""
    for wedge in range(9):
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


def opening(
    model: Model, sill: Point, width: float, height: float, fill: Material, facing: float = 0
) -> None:
    """An arched door or window, in a wall that faces so many degrees round from the front toward +x."""
    u, v = model.mesh(width, height)
    across = (u - 0.5) * width
    up = v * (height - width * 0.6 * (1 - np.sqrt(1 - (2 * u - 1) ** 2)))
    cos, sin = np.cos(np.radians(facing)), np.sin(np.radians(facing))
    points = np.dstack([across * cos + 0.7 * sin, 0.7 * cos - across * sin, up]) + sill
    model.sheet(points, across, up, fill)


def gable(model: Model, foot: Point, extent: Point, wall: Material, roof: Material) -> None:
    """A pitched roof with its gable to the front."""
    corner = np.array(extent) * (0.5, 0.5, 1)
    for side in (-1, 1):
        model.face(np.array([(-1, side, 0), (1, side, 0), (0, side, 1)]) * corner + foot, wall)
        slope = np.array(
            [(1.2 * side, -1.14, -0.14), (1.2 * side, 1.14, -0.14), (0, 1.14, 1.06), (0, -1.14, 1.06)]
        )
        model.face(slope * corner + foot, roof)


def house(model: Model, extent: Point, roof: Material) -> None:
    """Half-timbered, with a lamp in each window."""
    width, depth, height = extent
    model.box((0, 0, 0), extent, PLASTER)
    model.box((0, 0, height - 2), (width + 1, depth + 1, 1.8), TIMBER)
    gable(model, (0, 0, height), (width, depth, width * 0.55), PLASTER, roof)
    opening(model, (0, depth / 2, 0), 7, 12, TIMBER)
    opening(model, (0, depth / 2, height + 1), 4.5, 6.5, LAMPLIT)
    for side in (-1, 1):
        model.box((side * width / 2, depth / 2, 0), (2, 2, height), TIMBER)
        for y in (-depth / 4, depth / 4):
            opening(model, (side * width / 2, y, height * 0.25), 4.5, 7, LAMPLIT, 90 * side)


def turret(
    model: Model, foot: Point, radius: float, height: float, wall: Material, roof: Material | None
) -> None:
    """A round tower under a pointed roof, or under battlements if there is none."""
    x, y, z = foot
    wide = radius * 1.22
    model.lathe(foot, [(radius * 1.12, 0), (radius, height - 7), (wide, height - 4), (wide, height)], wall)
    for facing in (-35, 35):
        turn = np.radians(facing)
        sill = (x + 1.04 * radius * np.sin(turn), y + 1.04 * radius * np.cos(turn), z + height * 0.55)
        opening(model, sill, 3.4, 8, LAMPLIT, facing)
    if roof:
        model.lathe((x, y, z + height), [(wide + 2, 0), (radius * 0.6, radius * 1.2), (0, radius * 3)], roof)
        return
    model.lathe((x, y, z + height - 2), [(wide, 0), (0, 0)], wall._replace(course=None))
    for angle in np.linspace(0, 2 * np.pi, int(radius * 0.7), endpoint=False):
        model.box(
            (x + (wide - 2) * np.cos(angle), y + (wide - 2) * np.sin(angle), z + height), (4.5, 4.5, 5), wall
        )


def keep(model: Model, foot: Point, extent: Point, wall: Material) -> None:
    """A square block under battlements."""
    width, depth, height = extent
    model.box(foot, extent, wall)
    model.box((foot[0], foot[1], foot[2] + height), (width - 7, depth - 7, 0.4), LEAD)
    for x in np.linspace(-1, 1, round(width / 9) + 1):
        for y in np.linspace(-1, 1, round(depth / 9) + 1):
            if 1 in (abs(x), abs(y)):
                spot = (foot[0] + x * (width / 2 - 1.5), foot[1] + y * (depth / 2 - 1.5), foot[2] + height)
                model.box(spot, (4.6, 4.6, 5), wall)


def orb(model: Model, centre: Point, radius: float, material: Material) -> None:
    angles = np.linspace(-np.pi / 2, np.pi / 2, 14)
    model.lathe(centre, [(radius * np.cos(angle), radius * np.sin(angle)) for angle in angles], material)
