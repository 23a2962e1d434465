"""Choosing a zone, keeping a miniature in reserve, and rating the hexes that one can be put in."""

from heapq import nlargest

from game.ai.skirmish.damage_estimates import would_drown
from game.ai.skirmish.greedy_worth import mean_damage_cost
from game.ai.skirmish.perils import peril_damage
from game.ai.skirmish.places import DISCOUNT, place_worths
from game.ai.skirmish.valuation import Valuation
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, lowest
from game.engine.options import PASS, Destinations, Option
from game.engine.prompts import Prompt
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.deployment import (
    FIRST_SURPRISE_TURN,
    ChooseZone,
    Deploy,
    DeployNext,
    HoldBack,
    TakeZone,
    deployment_places,
    entry_places,
)
from game.rules.skirmish.movement import Displace
from game.rules.skirmish.relocation import Relocation
from game.rules.skirmish.stats import drowning_positions

PATHS_TRIED = 12


class PlacementOptions:
    """A miniature to deploy, or to move out of its turn. What is good for an enemy is bad for the seat."""

    def __init__(self, battle: Battle, prompt: Prompt, destinations: Destinations, miniature: Entity) -> None:
        self._battle, self._step = battle, prompt.step
        self._sign = 1 if battle.side[miniature] == prompt.seat else -1
        if self._sign > 0 and (dry := destinations.hexes & ~drowning_positions(battle, miniature)):
            destinations = Destinations(destinations.option, dry)
        self.destinations, self.miniature = destinations, miniature
        self._values = _with_it_placed(battle, miniature, destinations.hexes)
        self.trial = self._values.battle  # a clone with it on the board
        worths = place_worths(self._values, miniature, destinations.hexes)
        self.worths = {hex_: self._sign * worth for hex_, worth in worths.items()}

    def damage(self, hex_: Hex) -> float:
        """On the way to a hex, and by drowning there."""
        battle, miniature, step = self._battle, self.miniature, self._step
        if isinstance(step, Relocation) and would_drown(battle, miniature, hex_):
            return battle.life[miniature]
        if not (isinstance(step, Displace) and (step.provokes or battle.is_active(miniature))):
            return 0.0
        met = step.perils_along(battle, step.path_to(battle, hex_))
        return sum(peril_damage(self._values, miniature, peril) for _, peril in met)

    def best(self) -> Option:
        """Finding a path is costly, so only the most promising hexes are asked about the way."""

        def worth(hex_: Hex) -> float:
            cost = mean_damage_cost(self._values, self.miniature, self.damage(hex_))
            return self.worths[hex_] - self._sign * cost

        best, *others = nlargest(PATHS_TRIED, self.worths, key=self.worths.__getitem__)
        if self._sign < 0 or self.damage(best):
            best = max([best, *others], key=worth)
        return self.destinations.at(best)


def _holder(prompt: Prompt, destinations: Destinations) -> Entity:
    holder = prompt.step if isinstance(prompt.step, Relocation) else destinations.option
    assert isinstance(holder, Relocation | Deploy)
    return holder.miniature


def _with_it_placed(battle: Battle, miniature: Entity, hexes: HexSet) -> Valuation:
    trial = battle.clone()
    trial.position.setdefault(miniature, lowest(hexes))
    return Valuation(trial)


def _priority(battle: Battle, miniature: Entity, hexes: HexSet) -> tuple[int, int]:
    return battle.profile_of(miniature).rank, hexes.bit_count() * bool(battle.turns(miniature))


def placement_options(battle: Battle, prompt: Prompt) -> PlacementOptions:
    """The largest deploys first, while there is room, and lies the way that has most places."""
    offers = [it for it in prompt.choices if isinstance(it, Destinations)]
    destinations = max(offers, key=lambda it: _priority(battle, _holder(prompt, it), it.hexes))
    miniature, option = _holder(prompt, destinations), destinations.option
    turned = battle.turned(miniature, option.turn if isinstance(option, Deploy) else 0)
    return PlacementOptions(turned, prompt, destinations, miniature)


def _best_worth(battle: Battle, miniature: Entity, hexes: HexSet) -> float:
    if not hexes:
        return 0.0
    return max(place_worths(_with_it_placed(battle, miniature, hexes), miniature, hexes).values())


def reserve_answer(battle: Battle, prompt: Prompt, placement: PlacementOptions) -> Option | None:
    """The answer that leaves a miniature off the board, if it can come on much nearer to things later."""
    miniature = placement.miniature
    waiting = HoldBack(miniature) if isinstance(prompt.step, DeployNext) else PASS
    if not prompt.offers(waiting) or not battle.turn < FIRST_SURPRISE_TURN < battle.scenario.turns:
        return None
    later = battle.clone()
    later.turn = FIRST_SURPRISE_TURN
    by_surprise = _best_worth(later, miniature, entry_places(later, miniature).get(0, 0))
    return waiting if by_surprise * DISCOUNT > max(0, *placement.worths.values()) else None


def best_zone(battle: Battle, prompt: Prompt) -> Option:
    """The one from which its Leader is best placed, against the enemy's Leader in the other."""

    def worth(option: Option) -> float:
        assert isinstance(option, TakeZone)
        chosen, total = battle.clone(), 0.0
        ChooseZone().resolve(chosen, option)
        for side, sign in ((prompt.seat, 1), (1 - prompt.seat, -1)):
            for miniature in sorted(chosen.squad(side), key=lambda it: it not in chosen.leader)[:1]:
                hexes = deployment_places(chosen, miniature).get(0, 0)
                places = hexes and place_worths(_with_it_placed(chosen, miniature, hexes), miniature, hexes)
                total += sign * sum(places.values()) / len(places) if places else 0
        return round(total, 6)

    return max(prompt.options(), key=worth)
