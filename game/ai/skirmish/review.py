"""What a choice cost against `expert`'s, going by what could be known then and not by how the dice fell."""

from functools import partial

from game.ai.lookahead import SEEDS
from game.ai.skirmish.advice import advise
from game.ai.skirmish.expert import EXPERT
from game.ai.skirmish.greedy_player import as_known, obvious_answer
from game.ai.skirmish.hard import HARD
from game.ai.skirmish.hints.words import name_of
from game.ai.skirmish.normal import Rating
from game.ai.skirmish.plan_search import PlanSearch
from game.ai.skirmish.points import points_per_unit
from game.ai.skirmish.special_actions import best_special_action, special_worth
from game.ai.skirmish.special_options import SpecialAction
from game.ai.spec import Verdict
from game.engine.chance import RandomStream
from game.engine.options import PASS, HexOption, Option, Pass, Pick
from game.engine.prompts import Prompt
from game.i18n import ContentText, Message, Sentence
from game.rules.skirmish.actions import Move, time_cost
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import Melee, React, Shoot
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cards_and_abilities import PlayCard
from game.rules.skirmish.dodge import ChooseDodge
from game.rules.skirmish.responses import Respond
from game.rules.skirmish.turn import ChooseMiniature
from game.rules.vortices.drift import TurnVortex

NOTICEABLE = 0.12  # in standard points
TRIES = 8  # of a card or an ability, so that one lucky roll does not pass for a better choice


def review(battle: Battle, prompt: Prompt, played: Option, stream: RandomStream) -> Verdict | None:
    """`hard` looks first, since it is quicker and most choices are sound."""
    played = played.as_offered() if isinstance(played, HexOption) else played
    if obvious_answer(battle, prompt) or not prompt.offers(played):
        return None
    battle = as_known(battle, prompt.seat)
    if not (found := _rating(battle, prompt, stream)):
        return None
    rating, best = found
    if rating(best) - rating(played) < NOTICEABLE:
        return None
    advice = advise(battle, prompt, stream, EXPERT)
    if (loss := rating(advice[0]) - rating(played)) < NOTICEABLE:
        return None
    points = f"{loss * points_per_unit(battle):.1f}"
    deed = _deed(battle, prompt, played)
    return Verdict(
        loss, Sentence("{deed} cost about {points} Victory Points.", deed=deed, points=points), advice
    )


def _deed(battle: Battle, prompt: Prompt, played: Option) -> Message:
    """What was done, as the subject of a sentence."""
    match prompt.step, played:
        case ChooseMiniature(), Pick(miniature):
            return Message("activating {name} first", name=name_of(battle, miniature))
        case _, PlayCard(card):
            return Message("playing {card}", card=ContentText(battle.library.cards[card].name))
        case Declare(), _:
            return _action(battle, name_of(battle, battle.current_activation.miniature), played)
        case React() | Respond() | ChooseDodge(), Pass():
            return Message("making no response")
        case React() | Respond() | ChooseDodge(), _:
            return Message("that response")
        case TurnVortex(), _:
            return Message("pointing the vortex that way")
    return Message("that choice")


def _action(battle: Battle, name: Message, played: Option) -> Message:
    match played:
        case Pass():
            return Message("ending the activation of {name}", name=name)
        case Move():
            return Message("the move of {name}", name=name)
        case Melee(target) | Shoot(target):
            return Message("the attack of {name} on {target}", name=name, target=name_of(battle, target))
    return Message("that action of {name}", name=name)


def _rating(battle: Battle, prompt: Prompt, stream: RandomStream) -> tuple[Rating, Option] | None:
    """With the answer that seems best. Placing and rerolls have none."""
    if isinstance(prompt.step, Declare):
        search = HARD.plan_search(battle)
        plan = search.best(HARD.breadth).plan
        special = best_special_action(search, plan, prompt, stream, HARD.breadth)
        return partial(_action_worth, search, prompt, stream.below(SEEDS)), special or (*plan, PASS)[0]
    if isinstance(prompt.step, React | Respond | ChooseDodge):
        rating: Rating | None = HARD.response_rating(battle, prompt, stream)
    else:
        rating = HARD.turn_rating(battle, prompt, stream)
    return rating and (rating, max(prompt.options(), key=rating))


def _action_worth(search: PlanSearch, prompt: Prompt, dice: int, option: Option) -> float:
    """Of the best plan that begins with it."""
    planner = search.planner
    plans = [it for it in search.ranked() if (*it, PASS)[0] == option]
    if (
        isinstance(option, Move)
        and planner.moves.get(Move(0, option.run, turn=option.turn), 0) >> option.to & 1
    ):
        then = planner.main_actions(1 << option.to, planner.time - time_cost(search.battle, option))
        plans += [(option,), *((option, it) for it in then)]
    if not plans and isinstance(option, SpecialAction):
        return special_worth(search, prompt, option, dice, TRIES)
    return max(map(search.worth, plans or [()]))
