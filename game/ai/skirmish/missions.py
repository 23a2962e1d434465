"""Where a miniature should go because of its orders, or of the events that it could set off."""

from game.ai.skirmish.event_worths import zones_to_enter
from game.ai.skirmish.valuation import Valuation
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, members
from game.rules.skirmish.battle import Battle

ORDER_WORTH = 1.5  # of a whole Run toward where it is ordered
PROGRESS = 0.15  # the share of a zone's worth that a whole Run toward it is worth
GUARD_WITHIN = 2  # hexes
PATROL_TURNS = 2  # each way


def holds(battle: Battle, miniature: Entity) -> bool:
    orders = battle.miniature[miniature].orders
    return orders is not None and orders.kind == "hold"


def _ordered_area(battle: Battle, miniature: Entity) -> HexSet:
    """Empty if it has no orders, or their target is gone."""
    if not (orders := battle.miniature[miniature].orders):
        return 0
    if orders.kind == "patrol" and (battle.turn - 1) // PATROL_TURNS % 2:
        return battle.board.flower(battle.home[miniature])
    for zone, hexes in zip(battle.scenario.zones, battle.landscape.zones, strict=True):
        if zone.name == orders.target:
            return hexes
    target = battle.figure_with_id(orders.target) if orders.target else None
    if target is None or target not in battle.position:
        return 0
    area = battle.footprint(target)
    for _ in range(GUARD_WITHIN if orders.kind == "guard" else 1):
        area = battle.board.expanded(area)
    return area


def mission_worths(values: Valuation, miniature: Entity, hexes: HexSet) -> dict[Hex, float]:
    """What moving to each hex would gain."""
    battle, worths = values.battle, dict[Hex, float]()
    pulls = [(area, ORDER_WORTH, 0.0)] if (area := _ordered_area(battle, miniature)) else []
    pulls += [(zone, PROGRESS * max(0, worth), worth) for zone, worth in zones_to_enter(battle, miniature)]
    for area, each_run, on_arrival in pulls:
        me = values.stats[miniature]
        steps = me.walker.distances(battle.positions_touching(miniature, area))
        now = steps[battle.position[miniature]]
        for hex_ in members(hexes):
            gain = each_run * (now - steps[hex_]) / max(1, me.run) + on_arrival * (not steps[hex_])
            worths[hex_] = worths.get(hex_, 0) + gain
    return worths
