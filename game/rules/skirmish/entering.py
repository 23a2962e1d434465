"""Coming into a zone, which a scenario's events may wait for. Passing through one does not count."""

from game.engine.entities import Entity
from game.engine.steps import Automatic, Step
from game.rules.skirmish.battle import Battle


def zones_under(battle: Battle, miniature: Entity) -> tuple[str, ...]:
    footprint, zones = battle.footprint(miniature), battle.scenario.zones
    return tuple(
        zone.name for zone, hexes in zip(zones, battle.landscape.zones, strict=True) if hexes & footprint
    )


def note_zones(battle: Battle) -> None:
    """Those who start in a zone have not entered it."""
    battle.zones_in = {it: zones_under(battle, it) for it in battle.position}


def entering_steps(battle: Battle, miniature: Entity) -> list[Step]:
    return [EnterZones(miniature)] if battle.listeners and battle.scenario.zones else []


class EnterZones(Automatic[Battle], frozen=True, tag="EnterZones"):
    miniature: Entity

    def run(self, battle: Battle) -> None:
        miniature = self.miniature
        if miniature in battle.position:
            before, now = battle.zones_in.get(miniature, ()), zones_under(battle, miniature)
            battle.zones_in[miniature] = now
            entered = (it for it in now if it not in before)
            battle.push(*(step for zone in entered for step in battle.event_steps("enters", miniature, zone)))
