"""The lasting areas that effects lay on a Hexon. The ground and the figures in them show through."""

from collections.abc import Iterator

import numpy as np

from ._paint import Array, bell, blur, grid, layer, noise, outside_hexon, ramp, relief, seeded, stack, step

SIZE = (448, 448)
X, Y = grid(SIZE)
DEPTH = -outside_hexon(X, Y)
COLOURS = {
    "smoke": "#33343c #767880 #b4b4b4 #e4e0d8",
    "miasma": "#2a1c3a #4c5c38 #86a63c #d0e484",
}


def cloud(name: str, colours: str) -> Array:
    """Billows, each lit from the upper left, over a haze that shows which hexes it covers."""
    random = seeded(name)
    wisps = noise(random, SIZE, 9, 4)
    height: np.ndarray = np.zeros(X.shape)
    x, y = X + 3 * wisps, Y + 3 * noise(random, SIZE, 9, 4)
    for at_x, at_y, radius, lift in random.uniform((-190, -190, 20, 0), (190, 190, 48, 22), (170, 4)):
        if -outside_hexon(at_x, at_y) > 0.8 * radius:
            dome = np.sqrt(np.maximum(0, radius**2 - (x - at_x) ** 2 - (y - at_y) ** 2))
            height = np.maximum(height, dome + lift * step(0, 20, dome))
    height = blur(height, 3)
    hollows = height - blur(height, 10)
    light = 0.5 + 0.2 * np.tanh(relief(height)) + 0.022 * hollows + 0.035 * wisps
    thickness = step(0, 26, height) * (0.74 + 0.07 * wisps - 0.12 * bell(DEPTH - 146, 70))
    return stack(
        layer(ramp(0.2 + 0.05 * wisps, colours), 0.4 * step(-5, 7, DEPTH)),
        layer(ramp(light, colours), thickness),
    )


def sprites() -> Iterator[tuple[str, Array]]:
    for name, colours in COLOURS.items():
        for variant in range(2):
            yield f"pieces/{name}-{variant}", cloud(f"{name}-{variant}", colours)
