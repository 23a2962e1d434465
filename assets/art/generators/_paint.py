"""Brushes for the generators. A picture is an array [y, x, RGBA] from 0 to 1, with premultiplied alpha.

Lengths are pixels of the usual sprite. Arrays hold `DETAIL` times as many each way, for the double size.
"""

import io
import zlib
from typing import TypeAlias

import numpy as np
import resvg_py
from numpy.typing import ArrayLike, NDArray
from PIL import Image

Array: TypeAlias = NDArray[np.floating]
Size: TypeAlias = tuple[int, int]
Random: TypeAlias = np.random.Generator

HEX = (128, 148)
SPILL = (192, 212)  # a hex with room for what overhangs it
ROW_PITCH = 111
NEIGHBOURS = ((128, 0), (64, 111), (-64, 111), (-128, 0), (-64, -111), (64, -111))
DETAIL = 2


def seeded(name: str) -> Random:
    return np.random.default_rng(zlib.crc32(name.encode()))


def rgb(code: str) -> Array:
    return np.array([channel / 255 for channel in bytes.fromhex(code.removeprefix("#"))])


def ramp(value: ArrayLike, colours: str) -> Array:
    """The colour at each value from 0 to 1, along evenly spaced `colours` such as "#000000 #ff8800"."""
    stops = np.array([rgb(code) for code in colours.split()])
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(np.asarray(value, float), places, channel) for channel in stops.T], axis=-1)


def step(start: ArrayLike, end: ArrayLike, value: ArrayLike) -> Array:
    """0 at `start`, easing to 1 at `end`."""
    t: Array = np.clip(np.subtract(value, start) / np.subtract(end, start), 0, 1)
    return t * t * (3 - 2 * t)


def bell(value: ArrayLike, width: ArrayLike) -> Array:
    return np.asarray(np.exp(-(np.divide(value, width) ** 2)))


def mix(under: Array, above: Array, amount: ArrayLike) -> Array:
    """Blend two colours, or two arrays of them."""
    return np.asarray(under + (above - under) * np.asarray(amount, float)[..., None])


def grid(size: Size) -> tuple[Array, Array]:
    """The x and y of every pixel, measured from the centre."""
    x, y = np.meshgrid(*((np.arange(length * DETAIL) + 0.5) / DETAIL - length / 2 for length in size))
    return x, y


def outside_hex(x: Array, y: Array) -> Array:
    """Distance beyond the border of the hex at the origin; negative within it."""
    return np.asarray(np.maximum(abs(x), abs(x) / 2 + abs(y) * 64 / 74) - 64)


def outside_hexon(x: Array, y: Array) -> Array:
    nearest = np.min([outside_hex(x - dx, y - dy) for dx, dy in NEIGHBOURS], axis=0)
    return np.asarray(np.minimum(nearest, np.hypot(x, y) - 146))


def blur(field: Array, across: float, down: float | None = None) -> Array:
    """A Gaussian blur that wraps round the edges."""
    fy, fx = np.fft.fftfreq(field.shape[0], 1 / DETAIL)[:, None], np.fft.rfftfreq(field.shape[1], 1 / DETAIL)
    kernel = np.exp(-2 * np.pi**2 * ((fx * across) ** 2 + (fy * (down or across)) ** 2))
    return np.fft.irfft2(np.fft.rfft2(field) * kernel, field.shape)


def clouds(white: Array, grain: float, octaves: int = 1, stretch: float = 1) -> Array:
    """White noise gathered into blots of about `grain` pixels, with mean 0 and deviation 1."""
    white = white.repeat(DETAIL, axis=0).repeat(DETAIL, axis=1)
    layers = [blur(white - white.mean(), grain * stretch / 2**n, grain / 2**n) for n in range(octaves)]
    total = np.sum([layer / layer.std() * 0.55**n for n, layer in enumerate(layers)], axis=0)
    return np.asarray(total / total.std())


def noise(random: Random, size: Size, grain: float, octaves: int = 1, stretch: float = 1) -> Array:
    """Seamless clouds."""
    return clouds(random.normal(size=size[::-1]), grain, octaves, stretch)


def sample(field: Array, x: Array, y: Array) -> Array:
    """Read a repeating field between its pixels."""
    (height, width), x, y = field.shape, x * DETAIL, y * DETAIL
    left, top = np.floor(x).astype(int), np.floor(y).astype(int)
    rows = [
        field[row % height, left % width] * (left + 1 - x)
        + field[row % height, (left + 1) % width] * (x - left)
        for row in (top, top + 1)
    ]
    return np.asarray(rows[0] * (top + 1 - y) + rows[1] * (y - top))


def cells(x: Array, y: Array, seeds: Array) -> tuple[Array, Array]:
    """Crazy paving round the seeds (x, y, shade): each pixel's distance to a joint, and its slab's shade."""
    first, second, shade = np.full(x.shape, np.inf), np.full(x.shape, np.inf), np.zeros(x.shape)
    for seed_x, seed_y, seed_shade in seeds:
        distance = np.hypot(x - seed_x, y - seed_y)
        shade[distance < first] = seed_shade
        first, second = np.minimum(first, distance), np.minimum(second, np.maximum(first, distance))
    return (second - first) / 2, shade


def relief(height: Array) -> Array:
    """How far each pixel of a height map leans toward the lamp at the upper left."""
    down, across = np.gradient(height, 1 / DETAIL)
    return np.asarray(down + across)


def layer(colour: Array, alpha: ArrayLike) -> Array:
    cover = np.clip(np.asarray(alpha, float), 0, 1)[..., None]
    paint = np.clip(colour, 0, 1) * cover
    return np.concatenate([paint, np.broadcast_to(cover, (*paint.shape[:-1], 1))], axis=-1)


def stack(bottom: Array, *others: Array) -> Array:
    for picture in others:
        bottom = picture + bottom * (1 - picture[..., 3:])
    return bottom


def draw(size: Size, shapes: str, scale: float = 1) -> Array:
    """SVG shapes, with the origin at the centre."""
    width, height = size[0] * DETAIL, size[1] * DETAIL
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" stroke-linecap="round" '
        f'stroke-linejoin="round">'
        f'<g transform="translate({width / 2} {height / 2}) scale({scale * DETAIL})">{shapes}</g></svg>'
    )
    png = bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))
    pixels = np.asarray(Image.open(io.BytesIO(png))) / 255
    return layer(pixels[..., :3], pixels[..., 3])
