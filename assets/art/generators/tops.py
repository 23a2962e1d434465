"""The trees, downs and peaks that stand on the ground's tiles."""

from collections.abc import Iterator

from ._floors import VARIANTS
from ._nature import TOPS
from ._paint import Array


def sprites() -> Iterator[tuple[str, Array]]:
    for top in TOPS:
        for variant in VARIANTS:
            yield f"ground/{top.__name__}-top-{variant}", top(variant)
