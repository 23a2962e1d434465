"""The sprites of roads, bridges, walls and gates, which depend on the hexes around them."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from game.content.tiled.joins import JOINED, TerrainAt, gate_axis, pattern
from game.engine.hexes import Axial, ring

_SIDES = range(6)
_WET = ("water", "ford")


class Part(NamedTuple):
    sprite: str
    turn: int = 0  # degrees, clockwise


def ground_beneath(terrain: str, place: Axial, terrain_at: TerrainAt) -> str:
    """Water for a bridge, and for the others the land that is commonest beside them."""
    if terrain == "bridge":
        return "water"
    beside = Counter(it for it in map(terrain_at, ring(place)) if it and it not in JOINED and it not in _WET)
    return max(beside, key=beside.__getitem__, default="plains")


def way(terrain: str, place: Axial, terrain_at: TerrainAt, flat: bool) -> Part:
    """The paving of a road or a bridge. A road runs under every gate."""
    kind = "bridge" if terrain == "bridge" else "road"
    baked, turns = _unturned(pattern(kind, place, terrain_at))
    return Part(f"ground/{kind}-way-{baked}", _angle(turns, flat))


def masonry(terrain: str, place: Axial, terrain_at: TerrainAt, flat: bool, closed: bool = False) -> list[str]:
    """What stands on a wall's or a gate's hex, from back to front. Only a straight wall has no tower."""
    if terrain == "gate":
        return [gate_sprite(place, terrain_at, flat, closed)]
    joins = pattern(terrain, place, terrain_at)
    angles = [_angle(side, flat) for side in _SIDES if joins >> side & 1]
    if len(angles) == 2 and angles[1] - angles[0] == 180 and "gate" not in map(terrain_at, ring(place)):
        return [f"ground/wall-run-{angles[0]}"]
    behind = [f"ground/wall-arm-{angle}" for angle in angles if not 0 < angle < 180]
    return [*behind, "ground/wall-tower", *(f"ground/wall-arm-{it}" for it in angles if 0 < it < 180)]


def gate_sprite(place: Axial, terrain_at: TerrainAt, flat: bool, closed: bool) -> str:
    angle = _angle(gate_axis(pattern("gate", place, terrain_at)), flat)
    return f"ground/gate-{'closed' if closed else 'open'}-{angle}"


def _angle(side: int, flat: bool) -> int:
    return 60 * side + 30 * flat


@cache
def _unturned(joins: int) -> tuple[int, int]:
    """Of the six turns of a pattern, only the least is baked. This is that one, and how far to turn it."""
    return min(((joins >> turns | joins << 6 - turns) & 63, turns) for turns in _SIDES)
