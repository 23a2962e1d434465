"""Which of the places that a miniature may be pushed to are worth choosing between."""

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, members
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.stats import drowning_positions

_SAME_SPOT = 2  # hexes between places that differ in nothing else


def best_places(battle: Battle, miniature: Entity, places: HexSet, chooser: int) -> list[Hex]:
    """The safest for the chooser's own miniature, and the most dangerous for another's."""
    deep, sign = drowning_positions(battle, miniature), 1 if battle.side[miniature] == chooser else -1
    danger = {
        at: sign * (2 if deep >> at & 1 else not battle.is_on_safe_ground(miniature, at))
        for at in members(places)
    }
    least = min(danger.values())
    return [at for at in danger if danger[at] == least]


def _situation(battle: Battle, miniature: Entity, at: Hex) -> tuple[object, ...]:
    """The enemies beside it, the zones that it is in, and what it stands on."""
    footprint = battle.footprint(miniature, at)
    beside = battle.pieces_in(battle.board.expanded(footprint))
    return (
        frozenset(it for it in beside if battle.is_enemy(miniature, it)),
        tuple(bool(zone & footprint) for zone in battle.landscape.zones),
        tuple(battle.hazards_under(miniature, at)),
        tuple(battle.vortices_under(miniature, at)),
    )


def places_differ(battle: Battle, miniature: Entity, places: list[Hex]) -> bool:
    if len({_situation(battle, miniature, at) for at in places}) > 1:
        return True
    return any(battle.board.distance(one, other) > _SAME_SPOT for one in places for other in places)
