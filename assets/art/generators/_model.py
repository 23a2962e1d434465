"""A modelling kit: solids are clouds of coloured points, which `_camera` lights and flattens into a sprite.

x runs right, y toward the viewer and z up, in pixels of the finished sprite.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ._paint import DETAIL, Array, Size, mix, noise, ramp, sample, seeded, step

Point: TypeAlias = tuple[float, float, float]

TILT, RISE = 0.66, 0.8  # how far a step toward the viewer and a step up move a point on the screen
EYE = np.array([0, RISE, TILT])
GLINT = np.array([-0.42, 0.56, 0.714])  # polished surfaces that face this way flash
DENSITY = 3.1 * DETAIL  # points a pixel, enough to leave none of the camera's samples empty
MOTTLE = noise(seeded("mottle"), (256, 256), 6, 4)
SHADES = seeded("shades").uniform(-1, 1, (61, 61))


class Material(NamedTuple):
    colours: str
    course: tuple[float, float] | None = None  # the width and height of a brick, tile or plank
    mottle: float = 0.1
    moss: float = 0
    glow: float = 0
    shine: float = 0

    def paint(self, along: Array, up: Array, points: Array) -> Array:
        x, y, z = np.moveaxis(points, -1, 0)
        shade = 0.55 + self.mottle * sample(MOTTLE, 2.4 * (x + 0.6 * y), 2.4 * (z + 0.8 * y))
        if self.course:
            row, rise = np.divmod(up / self.course[1], 1)
            column, run = np.divmod(along / self.course[0] + row / 2, 1)
            joint = np.minimum(rise * self.course[1], run * self.course[0])
            shade += 0.16 * SHADES[row.astype(int) % 61, column.astype(int) % 61] - 0.45 * step(
                1.3, 0.5, joint
            )
        colour = ramp(shade, self.colours)
        if not self.moss:
            return colour
        damp = sample(MOTTLE, x + 0.4 * z + 90, y + 0.7 * z) - z / 45
        return mix(colour, ramp(shade, "#28361c #5f7335"), self.moss * step(0, 0.9, damp))


class Cloud(NamedTuple):
    points: Array
    normals: Array
    colours: Array
    glow: Array
    alpha: Array


def unit(vectors: ArrayLike) -> Array:
    array = np.asarray(vectors, float)
    return np.asarray(array / (np.linalg.norm(array, axis=-1, keepdims=True) + 1e-9))


def normals_of(sheet: Array) -> Array:
    return unit(np.cross(np.gradient(sheet, axis=1), np.gradient(sheet, axis=0)))


class Model:
    def __init__(self, name: str, size: Size) -> None:
        self.size = size
        self.random = seeded(name)
        self.clouds: list[Cloud] = []
        self.place(0, 0)

    def place(self, x: float, y: float, turn: float = 0, scale: float = 1, z: float = 0) -> None:
        """Build what follows on the ground at this pixel of the sprite, turned clockwise by degrees."""
        cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
        self.origin = np.array([x, y / TILT, z])
        self.rotation = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
        self.scale = scale

    def add(
        self, points: Array, normals: Array, colours: Array, glow: ArrayLike = 0, alpha: ArrayLike = 1
    ) -> None:
        shape = points.shape[:-1]
        placed = points.reshape(-1, 3) @ self.rotation * self.scale + self.origin
        turned = np.broadcast_to(normals, points.shape).reshape(-1, 3) @ self.rotation
        glows, alphas = (np.broadcast_to(np.asarray(value, float), shape).ravel() for value in (glow, alpha))
        keep = (alphas > 0) & (placed[:, 2] >= 0)
        parts = (placed, turned, np.broadcast_to(colours, points.shape).reshape(-1, 3), glows, alphas)
        self.clouds.append(Cloud(*(part[keep].astype(np.float32) for part in parts)))

    def mesh(self, width: float, height: float) -> tuple[Array, Array]:
        """Fractions across and up a sheet of this size, close enough to cover it."""
        across, up = (np.linspace(0, 1, int(length * self.scale * DENSITY) + 3) for length in (width, height))
        u, v = np.meshgrid(across, up)
        return u, v

    def sheet(self, points: Array, along: Array, up: Array, material: Material, alpha: ArrayLike = 1) -> None:
        """A surface that is seen from whichever side faces the viewer."""
        normals = normals_of(points)
        normals *= np.where(normals @ self.rotation @ EYE < 0, -1, 1)[..., None]
        glint = np.clip(normals @ self.rotation @ GLINT, 0, 1)[..., None]
        colours = material.paint(along, up, points) * (1 + material.shine * (0.7 * glint**3 - 0.4))
        self.add(points, normals, colours + material.shine * 0.5 * glint**30, material.glow, alpha)

    def face(self, corners: ArrayLike, material: Material) -> None:
        """A quadrilateral or a triangle, whose first two corners are its foot."""
        a, b, *top = np.asarray(corners, float)
        c, d = top[0], top[-1]
        width, other, left, right = np.linalg.norm([b - a, c - d, d - a, c - b], axis=1)
        u, v = self.mesh(max(width, other), max(left, right))
        points = mix(mix(a, b, u), mix(d, c, u), v * 0.999)
        self.sheet(points, (points - a) @ unit(b - a), v * left, material)

    def box(self, foot: Point, extent: Point, material: Material, taper: float = 1) -> None:
        """A block standing on the middle of its base; a taper of 0 makes a pyramid."""
        ring = np.array([(-1, 1, 0), (1, 1, 0), (1, -1, 0), (-1, -1, 0)]) * extent / 2
        low, high = ring + foot, ring * taper + foot + (0, 0, extent[2])
        for side in range(4):
            self.face([low[side - 1], low[side], high[side], high[side - 1]], material)
        self.face(high, material)

    def lathe(self, foot: Point, profile: Sequence[tuple[float, float]], material: Material) -> None:
        """A round solid, from pairs of radius and height."""
        for (r0, z0), (r1, z1) in pairwise(profile):
            girth, length = 2 * np.pi * max(r0, r1), float(np.hypot(r1 - r0, z1 - z0))
            u, v = self.mesh(girth, length)
            radius, angle = r0 + (r1 - r0) * v + 0.01, 2 * np.pi * u
            points = np.dstack([radius * np.sin(angle), -radius * np.cos(angle), z0 + (z1 - z0) * v]) + foot
            self.sheet(points, u * girth, z0 + v * length, material)

    def rings(self, start: Point, end: Point, sides: int) -> tuple[Array, Array]:
        """The way from start to end, and the corners of a unit polygon square to it."""
        axis = np.subtract(end, start)
        across = unit(np.cross(axis, self.random.normal(size=3)))
        angles = np.arange(sides)[:, None] * 2 * np.pi / sides
        return axis, across * np.cos(angles) + np.cross(unit(axis), across) * np.sin(angles)

    def beam(self, start: Point, end: Point, radius: float, material: Material, taper: float = 1) -> None:
        axis, ring = self.rings(start, end, 7)
        low, high = start + ring * radius, start + axis + ring * radius * taper
        for side in range(len(ring)):
            self.face([low[side - 1], low[side], high[side], high[side - 1]], material)
            self.face([high[side - 1], high[side], end], material)

    def rock(self, centre: Point, radii: Point, material: Material) -> None:
        """A boulder: a ball with slices knocked off."""
        u, v = self.mesh(7.5 * max(radii[:2]), 4 * max(radii))
        around, down = 2 * np.pi * u, np.pi * v
        ways = np.dstack([np.sin(down) * np.cos(around), np.sin(down) * np.sin(around), np.cos(down)])
        cuts = unit(self.random.normal(size=(26, 3))) / self.random.uniform(0.72, 0.95, (26, 1))
        points = ways / np.maximum((ways @ cuts.T).max(axis=-1), 0.88)[..., None] * radii + centre
        self.sheet(points, u, v, material)

    def land(self, x: Array, y: Array, height: Array, colours: Array, alpha: Array) -> None:
        """A height map over pixels of the sprite."""
        points = np.dstack([x, y / TILT, height])
        self.add(points, normals_of(points), colours, alpha=alpha)
