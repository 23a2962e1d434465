"""Victory Points."""

from collections.abc import Callable

from game.engine.hexsets import HexSet
from game.rules.skirmish.battle import SIDES, Battle
from game.rules.skirmish.events import LossesCounted, ScoreCapped
from game.rules.skirmish.losses import cost_lost, has_lost_less
from game.rules.skirmish.scenario import Goal, Measure

CONTRACT_POINTS = 1  # R29
BY_COST: tuple[Measure, ...] = ("cost-slain", "fewer-losses")  # R27


def zone_lead(battle: Battle, zone: HexSet, side: int) -> int:
    """How many more miniatures a side has in a zone than the other side."""
    sides = [battle.side[miniature] for miniature in battle.pieces_in(zone)]
    return sides.count(side) - sides.count(1 - side)


def zone_holder(battle: Battle, zone: HexSet) -> int | None:
    """The side with more miniatures in a zone."""
    lead = zone_lead(battle, zone, 0)
    return None if not lead else int(lead < 0)


MEASURES: dict[Measure, Callable[[Battle, int], int]] = {
    "crystals": lambda battle, side: battle.crystals[side],  # V26
    "losses": lambda battle, side: len(battle.losses[1 - side]),
    "leaders": lambda battle, side: sum(loss.leader for loss in battle.losses[1 - side]),
    "zones": lambda battle, side: sum(zone_holder(battle, zone) == side for zone in battle.landscape.zones),
    "relic": lambda battle, side: sum(battle.side[carrier] == side for carrier in battle.carrier.values()),
    "vortices-emptied": lambda battle, side: battle.emptied[side],
    "vortices-devoted": lambda battle, side: list(battle.devotion.values()).count(battle.own_domain(side)),
    "cost-slain": lambda battle, side: cost_lost(battle, 1 - side),  # R27
    "fewer-losses": lambda battle, side: int(has_lost_less(battle, side)),
    "leader-alive": lambda battle, side: sum(battle.side[it] == side for it in battle.leader),
}


def has_goal(battle: Battle, side: int, goal: Goal) -> bool:
    return goal.side in ("", battle.scenario.sides[side].name)


def _points_so_far(battle: Battle, side: int, goal: Goal, banked: int) -> int:
    """What was banked for a goal, plus what it is worth as things stand."""
    if not has_goal(battle, side, goal):
        return 0
    points = banked + MEASURES[goal.score](battle, side) // goal.per * goal.points
    return min(points, goal.max or points)


def points(battle: Battle, side: int) -> list[int]:
    """The running score, goal by goal."""
    return [
        banked if goal.each_turn else _points_so_far(battle, side, goal, 0)
        for goal, banked in zip(battle.scenario.victory, battle.banked[side], strict=True)
    ]


def contract_points(battle: Battle, side: int) -> int:
    return CONTRACT_POINTS * (side in battle.contract_met)


def uncapped(battle: Battle, side: int) -> int:
    return max(0, sum(points(battle, side)) + contract_points(battle, side) + battle.awarded.get(side, 0))


def total(battle: Battle, side: int) -> int:
    """R28: within the scenario's limit, and never under 0."""
    earned = uncapped(battle, side)
    return min(earned, battle.scenario.max_score or earned)


def counts_cost(battle: Battle) -> bool:
    return any(goal.score in BY_COST for goal in battle.scenario.victory)


def announce_final_count(battle: Battle) -> None:
    if counts_cost(battle):
        battle.emit(LossesCounted((cost_lost(battle, 0), cost_lost(battle, 1))))
    for side in SIDES:
        if (earned := uncapped(battle, side)) > total(battle, side):
            battle.emit(ScoreCapped(side, earned))


def bank(battle: Battle, side: int) -> None:
    """Score the goals that count as each turn ends."""
    battle.banked[side] = tuple(
        _points_so_far(battle, side, goal, banked) if goal.each_turn else 0
        for goal, banked in zip(battle.scenario.victory, battle.banked[side], strict=True)
    )


def scores(battle: Battle) -> tuple[int, int]:
    return total(battle, 0), total(battle, 1)
