"""Sets of hexes as integers, one bit a hex. Flood fills on these are ten times faster than on sets."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from msgspec import Meta

Hex = Annotated[int, Meta(ge=0, title="hex")]
"""A hex's number on its board. The title lets logs and saves tell places from other numbers."""
Hexon = Hex
"""A Hexon is named by its centre."""
HexSet = int


def hexset(hexes: Iterable[Hex]) -> HexSet:
    bits = 0
    for hex_ in hexes:
        bits |= 1 << hex_
    return bits


def members(hexes: HexSet) -> Iterator[Hex]:
    """In rising order."""
    digits = bin(hexes)[:1:-1]
    hex_ = digits.find("1")
    while hex_ >= 0:
        yield hex_
        hex_ = digits.find("1", hex_ + 1)


def lowest(hexes: HexSet) -> Hex:
    return (hexes & -hexes).bit_length() - 1


def nth(hexes: HexSet, index: int) -> Hex:
    """What `members` would give at `index`, without listing the others."""
    low, high = lowest(hexes), hexes.bit_length() - 1
    above = hexes.bit_count() - index
    while low < high:
        middle = (low + high + 1) // 2
        if (hexes >> middle).bit_count() >= above:
            low = middle
        else:
            high = middle - 1
    return low
