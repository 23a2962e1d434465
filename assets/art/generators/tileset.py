"""The sheet behind `assets/tiled/ethertable.tsx`: a row for each terrain, a column for each variant."""

from collections.abc import Iterator

import numpy as np

from ._floors import DEPTH, TERRAINS, VARIANTS, floor_of
from ._paint import layer, png


def sprites() -> Iterator[tuple[str, bytes]]:
    rows = [[layer(floor_of(t, v), DEPTH + 1.5)[32:-32, 32:-32] for v in VARIANTS] for t in TERRAINS]
    yield "../tiled/ethertable", png(np.vstack([np.hstack(row) for row in rows]))
