"""What is near enough to think about, so that a choice costs as much in a large battle as in a small one."""

from collections.abc import Collection, Sequence
from heapq import nsmallest

from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.rules.skirmish.battle import NOBODY, SIDES, Battle
from game.rules.skirmish.markers import marker_hex

NEAREST_SITES = 6  # vortices, and as many markers

Ignored = frozenset[Entity]
"""Pieces that are too far off. Whatever arrives later is not among them."""


def loose_markers(battle: Battle) -> dict[Entity, Hex]:
    return {it: marker_hex(battle, it) or 0 for it in battle.item if it not in battle.carrier}


def nearest(
    battle: Battle, places: dict[Entity, Hex], scene: Sequence[Hex], count: int
) -> Collection[Entity]:
    """So many of some pieces, by their distance from any hex of a scene. They keep their order."""
    if len(places) <= count:
        return places.keys()
    distance, away = battle.board.distance, dict.fromkeys(places, float("inf"))
    for hex_ in scene:
        away = {it: min(least, distance(hex_, places[it])) for it, least in away.items()}
    kept = set(nsmallest(count, away, key=away.__getitem__))
    return [it for it in places if it in kept]


def on_board(battle: Battle, side: int) -> dict[Entity, Hex]:
    """Gates and markers are left out."""
    sides, inert = battle.side, battle.inert
    return {it: hex_ for it, hex_ in battle.position.items() if sides[it] == side and it not in inert}


def far_from(battle: Battle, scene: Sequence[Hex], miniatures: int) -> Ignored:
    """All but so many miniatures of each side, and all but the nearest vortices and markers."""
    groups = [(on_board(battle, side), miniatures) for side in (*SIDES, NOBODY)]
    groups += [(sites, NEAREST_SITES) for sites in (battle.vortices(), loose_markers(battle))]
    far: set[Entity] = set()
    for places, count in groups:
        if len(places) > count:
            far |= places.keys() - nearest(battle, places, scene, count)
    return frozenset(far)


def front_line(battle: Battle, miniatures: Collection[Entity], enemy: int) -> dict[Entity, int]:
    """For those of some miniatures that are on the board, roughly how far off the nearest enemy is."""
    board, enemies = battle.board, sorted(on_board(battle, enemy).values())
    places = {it: battle.position[it] for it in miniatures if it in battle.position}
    return {it: board.distance(at, board.nearest(enemies, at) or at) for it, at in places.items()}
