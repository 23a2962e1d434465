"""`easy`: the greedy player, with a beginner's lapses. None makes it do anything that has no point."""

from operator import itemgetter

from game.ai.skirmish.greedy import GreedyPlanner
from game.ai.skirmish.greedy_player import as_known, greedy, obvious_answer
from game.ai.skirmish.places import vortex_place_worths
from game.ai.skirmish.valuation import Valuation
from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.options import PASS, Option
from game.engine.prompts import Prompt
from game.rules.skirmish.actions import Concentrate
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import Melee, React, Shoot
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cards_and_abilities import PlayCard
from game.rules.skirmish.responses import Respond
from game.rules.vortices.drift import FACINGS, SetFacing, TurnVortex, destination
from game.rules.vortices.rolls import OfferRerolls

# Each in so many activations of 100.
FORGETS_CARDS = 50
FORGETS_TO_REACT = 35
FORGETS_TO_CONCENTRATE = 40
PICKS_ANOTHER_TARGET = 35

FAIR_TARGET = 0.5  # the least share of the best attack's worth that still tempts it


def easy(battle: Battle, prompt: Prompt, stream: RandomStream) -> Option:
    if forced := obvious_answer(battle, prompt):
        return forced

    def lapses(name: str, percent: int) -> bool:
        """The same all through an activation, though it remembers nothing."""
        active = battle.activation and battle.activation.miniature
        return RandomStream(f"{stream.seed}/{battle.turn}/{active}/{name}").below(100) < percent

    match prompt.step:
        case OfferRerolls():  # it hoards its crystals
            return PASS
        case React() | Respond() if prompt.offers(PASS) and lapses("react", FORGETS_TO_REACT):
            return PASS
        case TurnVortex(vortex):
            return _straight_at_the_best(battle, prompt.seat, vortex)
        case Declare():
            if lapses("cards", FORGETS_CARDS):
                choices = [it for it in prompt.choices if not isinstance(it, PlayCard)]
                prompt = Prompt(prompt.seat, prompt.step, choices)
            option = greedy(battle, prompt, stream)
            hasty = isinstance(option, Concentrate) and lapses("concentrate", FORGETS_TO_CONCENTRATE)
            distracted = isinstance(option, Melee | Shoot) and lapses("target", PICKS_ANOTHER_TARGET)
            return _next_best(as_known(battle, prompt.seat), option) if hasty or distracted else option
    return greedy(battle, prompt, stream)


def _next_best(battle: Battle, best: Option) -> Option:
    """The action that it would have concentrated for, or the same attack on another enemy."""
    planner = GreedyPlanner(Valuation(battle))
    plans = [it for it in planner.plans_in_place() if it[1] not in (PASS, best)]
    if isinstance(best, Melee | Shoot):
        least = FAIR_TARGET * planner.attacks.worth(best, planner.here)
        plans = [
            (worth, it)
            for worth, it in plans
            if isinstance(it, type(best)) and planner.attacks.worth(it, planner.here) >= least
        ]
    return max(plans, key=itemgetter(0), default=(0, best))[1]


def _straight_at_the_best(battle: Battle, side: int, vortex: Entity) -> Option:
    """As if a vortex always followed its arrow."""
    worth = vortex_place_worths(Valuation(battle), side, battle.hexon[vortex])
    return SetFacing(max(range(FACINGS), key=lambda it: worth(destination(battle, vortex, it))))
