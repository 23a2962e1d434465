"""Light, smoke and mist to paint over a site. Positions are pixels from the centre of its hex."""

import numpy as np

from ._paint import SPILL, Array, bell, draw, grid, layer, noise, ramp, rgb, seeded, step

X, Y = grid(SPILL)
BILLOWS = noise(seeded("billows"), SPILL, 5, 3)


def halo(x: float, y: float, radius: float, colours: str) -> Array:
    strength = bell(np.hypot(X - x, Y - y), radius)
    return layer(ramp(strength, colours), strength)


def plume(x: float, y: float, height: float, width: float, colours: str, drift: float = 0) -> Array:
    """Smoke or flame rising from a point."""
    risen = np.clip((y - Y) / height, 0, 1)
    off = X - x - drift * risen**1.5 - width * 0.25 * risen * np.sin(9 * risen)
    body = bell(off, width * (0.55 + 0.6 * risen)) * (1 + 0.35 * BILLOWS * risen**0.5)
    body *= step(1, 0.35, risen) * step(y + width * 0.4, y - width * 0.2, Y + off**2 / (3 * width))
    return layer(ramp(body, colours), step(0.1, 0.85, body) * 0.92)


def shaft(y: float, width: float) -> Array:
    """A column of light."""
    rays = 1 + 0.14 * noise(seeded("rays"), SPILL, 1.5)[0]
    body = bell(X, width) * rays * step(-106, -50, Y) * step(y + 12, y - 6, Y + X**2 / 45)
    return layer(ramp(body, "#ffc040 #ffe9a0 #ffffff"), 1.15 * body)


def sparkles(colour: str, *places: tuple[float, float, float]) -> Array:
    star = "M0-1Q.12-.12 1 0Q.12.12 0 1Q-.12.12-1 0Q-.12-.12 0-1"
    stars = (f'<path d="{star}" transform="translate({x} {y}) scale({size})"/>' for x, y, size in places)
    return draw(SPILL, f'<g fill="{colour}">{"".join(stars)}</g>')


def mist(y: float, depth: float) -> Array:
    wisps = noise(seeded(f"mist-{y}"), SPILL, 5, 3, 2.4)
    body = step(1.15, 0.3, np.hypot(X / 64, (Y - y) / depth) + 0.08 * wisps)
    return layer(ramp(0.6 - 0.13 * wisps - (Y - y) / depth / 4, "#77849c #c0c9d6 #eef0f0"), 0.82 * body)


def clearing(colours: str = "#4d4230 #7d6c4c") -> Array:
    """Trodden earth, which seats a site on any terrain."""
    edge = step(1.05, 0.8, np.hypot(X / 62, (Y - 16) / 48) + 0.05 * BILLOWS)
    return layer(ramp(0.5 + 0.12 * noise(seeded("clearing"), SPILL, 2, 2), colours), 0.85 * edge)


def blight() -> Array:
    veins = bell(noise(seeded("blight"), SPILL, 7, 2), 0.12) * step(62, 30, np.hypot(X, (Y - 16) * 1.3))
    ground = clearing("#120e1a #2e2438")
    return layer(rgb("#9a55e0"), 0.6 * veins) + ground * (1 - 0.6 * veins[..., None])
