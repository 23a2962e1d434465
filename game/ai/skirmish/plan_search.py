"""Searching the ways to spend an activation for the one with the best projection."""

from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import nlargest
from itertools import permutations
from typing import NamedTuple

from game.ai.skirmish.analysis import Analysis
from game.ai.skirmish.attacks import ChanceOfBlow
from game.ai.skirmish.greedy import MOVE_COST, GreedyPlanner
from game.ai.skirmish.odds import ITEM_YIELD, explore_yield, fall_chance
from game.ai.skirmish.perils import provoked_damage
from game.ai.skirmish.projection import Intent, Projection
from game.engine.board import Board
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, lowest, members
from game.rules.skirmish.actions import (
    TIME_COSTS,
    Action,
    Concentrate,
    Explore,
    Move,
    TakeItem,
    action_name,
    time_cost,
)
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.stats import CONCENTRATE_DICE, concentration, explore_pool
from game.rules.vortices.dice import ATTACK

ActionPlan = tuple[Action, ...]
"""Actions in order. The empty plan ends the activation."""


class SearchBreadth(NamedTuple):
    """How much of an activation is searched."""

    templates: int  # of the things that a move may be for, how many are tried in more than one hex
    hexes: int  # tried for each of those
    climbs: int  # of the best plans, how many are then improved hex by hex
    targets: int = 2  # tried for a card or an ability
    tries: int = 2  # of an answer that rolls dice


MAX_TRIED_HEXES = 8  # from which an attack that sets off abilities is tried, to find the best
FRONT_RUNNERS = 2  # outlines of plans that are rated again after a card
NARROW_SEARCH = SearchBreadth(templates=0, hexes=1, climbs=0)


class RatedPlan(NamedTuple):
    worth: float
    plan: ActionPlan


class _PlanTemplate(NamedTuple):
    """A plan but for where its move ends."""

    before: ActionPlan
    move: Move
    after: ActionPlan
    hexes: HexSet

    def to(self, hex_: Hex) -> ActionPlan:
        return *self.before, Move(hex_, self.move.run), *self.after


def _outline(plan: ActionPlan) -> ActionPlan:
    """Without the hex that it moves to."""
    return tuple(Move(0, it.run) if isinstance(it, Move) else it for it in plan)


def best_spaced_hexes(board: Board, hexes: HexSet, prior: Callable[[Hex], float], count: int) -> list[Hex]:
    """The most promising hexes, no two of them side by side."""
    chosen: list[Hex] = []
    for hex_ in sorted(members(hexes), key=prior, reverse=True):
        if hexes >> hex_ & 1:
            chosen.append(hex_)
            hexes &= ~board.flower(hex_)
            if len(chosen) == count:
                break
    return chosen


def hill_climb(board: Board, start: Hex, hexes: HexSet, worth: Callable[[Hex], float]) -> Hex:
    """Uphill from a hex, until no neighbour is better."""
    while (best := max((start, *members(board.flower(start) & hexes)), key=worth)) != start:
        start = best
    return start


class PlanSearch:
    """The greedy planner says which hexes look promising, and their projections judge them."""

    def __init__(
        self,
        analysis: Analysis,
        greedy_weight: float,
        damage_taken: float = 0.0,
        earlier: GreedyPlanner | None = None,
        same_plans: bool = False,
    ) -> None:
        self._damage_taken = damage_taken  # from free attacks that the state does not show
        self.analysis, self.battle, self.greedy_weight = analysis, analysis.battle, greedy_weight
        self.planner = GreedyPlanner(analysis.values, earlier, same_plans)
        self.miniature, self.here = self.planner.miniature, self.planner.here
        self._worths: dict[ActionPlan, float] = {}
        self._intents: dict[ActionPlan, Intent] = {}

    def best(self, breadth: SearchBreadth) -> RatedPlan:
        if not self.planner.choices:
            return RatedPlan(self.worth(()), ())
        places = self.planner.places
        moves = {it: max(members(it.hexes), key=places.__getitem__) for it in self._templates()}

        def leading(count: int) -> list[_PlanTemplate]:
            return nlargest(count, moves, key=lambda it: self.worth(it.to(moves[it])))

        for template in leading(breadth.templates):
            moves[template] = self._best_hex(template, self._promising(template, breadth.hexes))
        plans = [*self._plans_in_place(), *(template.to(hex_) for template, hex_ in moves.items())]
        plans += [self._improved(template, moves[template]) for template in leading(breadth.climbs)]
        best = max(plans, key=self.worth)
        return RatedPlan(self.worth(best), best)

    def _best_hex(self, template: _PlanTemplate, hexes: list[Hex]) -> Hex:
        return max(hexes, key=lambda it: self.worth(template.to(it)))

    def _promising(self, template: _PlanTemplate, count: int) -> list[Hex]:
        board, prior = self.battle.board, self.planner.places.__getitem__
        hexes = best_spaced_hexes(board, template.hexes, prior, count * (2 if template.move.run else 1))
        if template.hexes & self._exposed:
            hexes += best_spaced_hexes(board, template.hexes & ~self._exposed, prior, 1)
        return hexes + self._best_for_abilities(template)

    @cached_property
    def _exposed(self) -> HexSet:
        return self.analysis.opportunities.under_fire(self.analysis.side)

    def front_runners(self, target: Entity | None) -> list[ActionPlan]:
        """Of the plans rated: the best few that differ, and the best to attack, explore or hit a target."""
        ranked = self.ranked()
        by_outline = {_outline(plan): plan for plan in reversed(ranked)}
        plans = [it for it in ranked if by_outline[_outline(it)] is it]
        attacking = [plan for plan in plans if any(isinstance(it, Melee | Shoot) for it in plan)]
        aimed = [plan for plan in attacking if any(getattr(it, "target", -1) == target for it in plan)]
        exploring = [plan for plan in plans if any(isinstance(it, Explore) for it in plan)]
        return [*dict.fromkeys([*plans[:FRONT_RUNNERS], *attacking[:1], *aimed[:1], *exploring[:1]])]

    def _best_for_abilities(self, template: _PlanTemplate) -> list[Hex]:
        """It may matter much from where a miniature is knocked back, for instance."""
        attacks, places = self.planner.attacks, self.planner.places
        match template.after:
            case (Melee() | Shoot() as attack,) if attacks.depends_on_place(attack, lowest(template.hexes)):
                hexes = nlargest(MAX_TRIED_HEXES, members(template.hexes), key=places.__getitem__)
                return [max(hexes, key=lambda it: attacks.forecast(attack, it).effects)]
        return []

    def _improved(self, template: _PlanTemplate, start: Hex) -> ActionPlan:
        return template.to(
            hill_climb(self.battle.board, start, template.hexes, lambda it: self.worth(template.to(it)))
        )

    def worth(self, plan: ActionPlan) -> float:
        if plan not in self._worths:
            intent = self.intent(plan)
            self._worths[plan] = Projection(self.analysis, intent).worth + self.bias(plan, intent)
        return self._worths[plan]

    def foreseen(self, plan: ActionPlan) -> float:
        """Without the bias, which cannot compare one miniature's plans with another's."""
        return self.worth(plan) - self.bias(plan, self.intent(plan))

    def ranked(self) -> list[ActionPlan]:
        """The plans that have been rated, the best first."""
        return sorted(self._worths, key=self.worth, reverse=True)

    def rivals(self, count: int, margin: float) -> list[ActionPlan]:
        """The best few of those, within a margin. No two differ only by a hex's width."""
        ranked, distance, found = self.ranked(), self.battle.board.distance, list[ActionPlan]()
        for plan in ranked:
            if len(found) == count or self.worth(plan) < self.worth(ranked[0]) - margin:
                break
            alike = (it for it in found if _outline(it) == _outline(plan))
            if all(distance(self.intent(it).hex, self.intent(plan).hex) > 1 for it in alike):
                found.append(plan)
        return found

    def bias(self, plan: ActionPlan, intent: Intent) -> float:
        """The greedy planner's opinion, and a dislike of idle moves."""
        moves = sum(isinstance(action, Move) for action in plan)
        return self.greedy_weight * self.planner.places[intent.hex] - MOVE_COST * moves

    # What could be done

    def _plans_in_place(self) -> Iterator[ActionPlan]:
        battle, time, here = self.battle, self.planner.time, 1 << self.here
        actions = self.planner.main_actions(here, time)
        yield ()
        yield from ((action,) for action in actions)
        if Concentrate() in self.planner.choices:  # R2: only with an action to follow
            spare = self.planner.main_actions(here, time - TIME_COSTS["concentrate"])
            yield from ((Concentrate(), it) for it in spare if not isinstance(it, TakeItem))
        for first, second in permutations(actions, 2):
            if (
                isinstance(first, Melee | Shoot)
                and action_name(battle, first) != action_name(battle, second)
                and time_cost(battle, first) + time_cost(battle, second) <= time
            ):
                yield first, second

    def _templates(self) -> Iterator[_PlanTemplate]:
        planner, stepped = self.planner, 0
        for move, hexes in planner.moves.items():
            if hexes & ~stepped:
                yield _PlanTemplate((), move, (), hexes & ~stepped)
            stepped, time = hexes, planner.time - time_cost(self.battle, move)
            positions = planner.main_actions(hexes, time)
            yield from (_PlanTemplate((), move, (action,), at) for action, at in positions.items())
            for action in planner.main_actions(1 << self.here, time):
                if away := hexes & ~positions.get(action, 0):
                    yield _PlanTemplate((action,), move, (), away)

    # What would come of it

    def intent(self, plan: ActionPlan) -> Intent:
        if plan not in self._intents:
            self._intents[plan] = self._intent(plan)
        return self._intents[plan]

    def _intent(self, plan: ActionPlan) -> Intent:
        battle, miniature, planner = self.battle, self.miniature, self.planner
        hex_, damage, survives, effects = self.here, self._damage_taken, 1.0, 0.0
        blows, pickup, extra = list[ChanceOfBlow](), None, 0  # Attack dice beyond the state's
        for action in plan:
            if isinstance(action, Move):
                hex_, damage = action.to, damage + planner.move_damage(action)
                effects += planner.arrivals.get(hex_, 0)
            else:
                damage += provoked_damage(planner.values, planner.attacks.moved_to(hex_), action)
                survives = 1 - fall_chance(self.analysis.life[miniature], damage) if damage else 1.0
            match action:
                case Melee() | Shoot():
                    forecast = planner.attacks.forecast(action, hex_, extra)
                    blows += [(forecast.blow, 1.0), *forecast.others]
                    effects += forecast.effects
                case Explore(vortex):
                    pool = explore_pool(battle, miniature).plus(ATTACK, extra)
                    pickup = vortex, explore_yield(battle.library.dice, pool)
                case TakeItem(item):
                    pickup = item, ITEM_YIELD
            extra = CONCENTRATE_DICE * isinstance(action, Concentrate) - concentration(battle, miniature)
        blow = blows[0][0] if blows else None
        return Intent(miniature, hex_, damage, survives, blow, pickup, others=(*blows[1:],), effects=effects)
