"""The best use of the Time that the active miniature has left."""

from collections.abc import Iterator
from functools import cache, partial
from heapq import nlargest
from operator import itemgetter

from game.ai.skirmish.attacks import Attacks
from game.ai.skirmish.damage_estimates import CONDITION_COSTS
from game.ai.skirmish.ending import early_end
from game.ai.skirmish.greedy_worth import damage_cost, mean_damage_cost
from game.ai.skirmish.missions import holds, mission_worths
from game.ai.skirmish.perils import free_attack_cost, move_damage, push_worths
from game.ai.skirmish.places import contract_worths, place_worths
from game.ai.skirmish.valuation import Valuation
from game.engine.hexsets import Hex, HexSet, lowest, members
from game.engine.options import PASS, Choice, Destinations, Option
from game.rules.skirmish.actions import (
    TIME_COSTS,
    Action,
    Bandage,
    Concentrate,
    Explore,
    Move,
    TakeItem,
    action_name,
    action_positions,
    legal_actions,
    time_cost,
)
from game.rules.skirmish.activation import provoked_enemies
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.paths import perils
from game.rules.skirmish.profiles import Condition
from game.rules.skirmish.stats import CONCENTRATE_DICE, drowning_positions

HEXES_CHECKED = 6  # of the most promising for a Step, and for a Run
CONCENTRATE_GAIN = 0.35  # what Concentrate adds to an Explore
MOVE_COST = 0.002  # the least gain that is worth a move


def _layout(battle: Battle) -> tuple[object, ...]:
    return battle.position, battle.hexon, battle.carrier


class GreedyPlanner:
    """Rates each action as its own worth plus that of the best actions that the Time left allows."""

    def __init__(
        self, values: Valuation, earlier: "GreedyPlanner | None" = None, same_plans: bool = False
    ) -> None:
        """What an `earlier` one found is kept if nothing has moved since."""
        self.values, self.battle = values, values.battle
        battle, self.time = self.battle, self.battle.current_activation.time
        self.miniature = battle.current_activation.miniature
        self.here = battle.position[self.miniature]
        self.choices: list[Choice] = earlier.choices if earlier and same_plans else legal_actions(battle)
        self.moves: dict[Move, HexSet] = {}  # none of which turns, or ends in deep water
        hexes, dry = 0, ~drowning_positions(battle, self.miniature)
        for choice in () if holds(battle, self.miniature) else self.choices:
            match choice:
                case Destinations(Move(turn=0) as move, offered) if offered & dry:
                    self.moves[move] = offered & dry
                    hexes |= offered & dry
        alike = earlier if earlier and _layout(earlier.battle) == _layout(battle) else None
        self.arrivals: dict[Hex, float]  # what is gained by the move itself
        self.places: dict[Hex, float]  # with what is gained by being there
        self._rated: HexSet = hexes
        if alike and not hexes & ~alike._rated:
            self.arrivals, self.places, self._rated = alike.arrivals, alike.places, alike._rated
        else:
            self._rate_places(hexes)
        self.ending = early_end(battle, battle.side[self.miniature])
        unhurt = alike and alike.battle.life == battle.life
        self.attacks: Attacks = Attacks(values, self.ending, alike.attacks if alike and unhurt else None)
        self.main_actions = cache(self._main_actions)
        self.move_damage = cache(partial(move_damage, values))

    def _rate_places(self, hexes: HexSet) -> None:
        self.arrivals = contract_worths(self.values, self.miniature, hexes)
        for worths in push_worths(self.values, hexes), mission_worths(self.values, self.miniature, hexes):
            for hex_, worth in worths.items():
                self.arrivals[hex_] = self.arrivals.get(hex_, 0) + worth
        self.places = place_worths(self.values, self.miniature, hexes | 1 << self.here)
        for hex_, worth in self.arrivals.items():
            self.places[hex_] += worth

    def best(self) -> tuple[float, Option]:
        best = max(self.plans_in_place(), key=itemgetter(0))
        for estimate, move in sorted(self._promising_moves(), key=itemgetter(0), reverse=True):
            if estimate <= best[0]:
                break
            cost = mean_damage_cost(self.values, self.miniature, self.move_damage(move))
            best = max(best, (estimate - cost, move), key=itemgetter(0))
        return best

    def _main_actions(self, hexes: HexSet, time: int) -> dict[Action, HexSet]:
        """The attacks, Explores and loose markers that so much Time would allow, and in which hexes."""
        found = action_positions(self.battle, hexes, time) if time >= 0 else {}
        held = self.battle.carrier
        return {it: at for it, at in found.items() if not (isinstance(it, TakeItem) and it.item in held)}

    def plans_in_place(self) -> Iterator[tuple[float, Option]]:
        """The worth of each that does not begin with a move, and its first action."""
        here, battle = self.here, self.battle
        yield self.places[here], PASS
        actions = [
            *self.main_actions(1 << here, self.time),
            *(it for it in self.choices if isinstance(it, Bandage)),
        ]
        for action in actions:
            if (worth := self._worth(action, here)) > 0:
                yield worth + self._after(action), action
        if Concentrate() in self.choices:  # R2: only with an action to follow
            for action in self.main_actions(1 << here, self.time - time_cost(battle, Concentrate())):
                if (worth := self._worth(action, here, CONCENTRATE_DICE)) > max(0, self._worth(action, here)):
                    yield self.places[here] + worth - free_attack_cost(self.values, action), Concentrate()

    def _after(self, action: Action) -> float:
        """The worth of the rest of the activation, if this action is taken without moving."""
        battle, here = self.battle, self.here
        time, done = self.time - time_cost(battle, action), action_name(battle, action)
        others = [it for it in self.main_actions(1 << here, time) if action_name(battle, it) != done]
        gains = [self._worth(it, here) - free_attack_cost(self.values, it) for it in others]
        staying, steps = self.places[here] + max([0, *gains]), self.moves.get(Move(0))
        if steps and time >= TIME_COSTS["step"] and not provoked_enemies(battle, self.miniature, Move(0)):
            staying = max(staying, *(self.places[hex_] for hex_ in members(steps)))
        return staying - free_attack_cost(self.values, action)

    def _promising_moves(self) -> Iterator[tuple[float, Move]]:
        """Each with its worth, but for what happens on the way."""
        for move, hexes in self.moves.items():
            # At first an action is taken to be as good from any hex as from one.
            follows: dict[Hex, tuple[float, Action | None]] = dict.fromkeys(members(hexes), (0.0, None))
            for action, at in self.main_actions(hexes, self.time - time_cost(self.battle, move)).items():
                at &= ~self._provoking(at) if isinstance(action, Explore) else at
                worth = max(MOVE_COST, self._worth(action, lowest(at))) if at else 0
                follows |= {hex_: (worth, action) for hex_ in members(at) if worth > follows[hex_][0]}
            for hex_ in nlargest(HEXES_CHECKED, follows, key=lambda it: self.places[it] + follows[it][0]):
                then = follows[hex_][1]
                gain = max(0, self._worth(then, hex_)) if then else 0
                yield self.places[hex_] + gain - MOVE_COST, Move(hex_, move.run)

    def _provoking(self, hexes: HexSet) -> HexSet:
        """The positions at which an Explore would give a free attack."""
        found = 0
        for peril in perils(self.battle, self.miniature, hexes):
            found |= peril.hexes if peril.kind == "free-attack" else 0
        return found

    def _worth(self, action: Action, hex_: Hex, extra_dice: int = 0) -> float:
        values = self.values
        match action:
            case Melee() | Shoot():
                return self.attacks.worth(action, hex_, extra_dice)
            case Explore(vortex):
                return values.explore(self.miniature, vortex) * (1 + CONCENTRATE_GAIN * extra_dice)
            case TakeItem(item):
                return values.prizes(self.battle.side[self.miniature])[item].each
            case Bandage(patient) if values.turns_left:
                return damage_cost(values, patient, CONDITION_COSTS[Condition.BLEEDING].overall)
        return 0.0
