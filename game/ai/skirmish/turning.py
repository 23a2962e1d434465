"""When it is worth turning a large or huge miniature (R16). Plans are made for the way that it lies."""

from collections.abc import Iterator

from game.ai.skirmish.greedy import GreedyPlanner
from game.ai.skirmish.missions import holds
from game.ai.skirmish.places import place_worths
from game.ai.skirmish.valuation import Valuation
from game.engine.hexsets import HexSet, members
from game.engine.options import Destinations
from game.rules.skirmish.actions import Move, action_positions, time_cost
from game.rules.skirmish.stats import drowning_positions

MIN_GAIN = 0.03  # over the best place that it could reach without turning


def turning_moves(planner: GreedyPlanner) -> Iterator[Move]:
    """Those that lead to an action, or to a good place, which no other move leads to."""
    battle, miniature = planner.battle, planner.miniature
    for choice in planner.choices if battle.turns(miniature) and not holds(battle, miniature) else ():
        match choice:
            case Destinations(Move() as move, hexes) if move.turn:
                yield from _best_of(planner, move, hexes)


def _best_of(planner: GreedyPlanner, move: Move, hexes: HexSet) -> Iterator[Move]:
    battle, miniature = planner.battle, planner.miniature
    turned, plain = battle.turned(miniature, move.turn), planner.moves.get(Move(0, move.run), 0)
    beyond = turned.swept(miniature, hexes) & ~battle.swept(miniature, plain | 1 << planner.here)
    hexes &= turned.positions_touching(miniature, beyond) & ~drowning_positions(turned, miniature)
    if not hexes:
        return
    time, opened = planner.time - time_cost(battle, move), 0
    known = planner.main_actions(plain, time).keys() | planner.main_actions(1 << planner.here, time)
    for action, at in action_positions(turned, hexes, time).items():
        opened |= 0 if action in known else at
    worths = place_worths(Valuation(turned), miniature, opened or hexes)
    best = max(worths, key=worths.__getitem__)
    if opened or worths[best] > max(planner.places[it] for it in (planner.here, *members(plain))) + MIN_GAIN:
        yield Move(best, move.run, turn=move.turn)
