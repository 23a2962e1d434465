"""Looking past a plan to the enemy's best reply, which is played by the rules and not merely foreseen."""

from game.ai.lookahead import play_to_decision
from game.ai.skirmish.greedy_player import greedy
from game.ai.skirmish.hard import AN_ACTIVATION, HardPlayer
from game.ai.skirmish.plan_search import ActionPlan, PlanSearch, SearchBreadth
from game.ai.skirmish.projection import Intent, Projection
from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.options import PASS, Option, Pick
from game.engine.prompts import Prompt, advance
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.battle import Battle

REPLY_SEARCH = SearchBreadth(templates=1, hexes=2, climbs=0)
REPLIERS = 3


def likely_repliers(searches: list[tuple[PlanSearch, ActionPlan]]) -> list[Entity]:
    """The enemy that has most to gain at once, and those that come nearest to striking where plans end.

    All the plans that are compared meet the same ones.
    """
    analysis = searches[0][0].analysis
    battle = analysis.battle
    waiting = [it for it in battle.unactivated(battle.opponent(analysis.side)) if it in analysis.places]
    ends = [search.intent(plan).hex for search, plan in searches]

    def gap(enemy: Entity) -> int:
        nearest = min(battle.distance_to(enemy, it) for it in ends)
        return nearest - analysis.values.stats[enemy].striking_distance

    urgent = sorted(waiting, key=analysis.urgency)[-1:]
    return [*dict.fromkeys((*urgent, *sorted(waiting, key=gap)))][:REPLIERS]


def worth_after_reply(
    player: HardPlayer, search: PlanSearch, plan: ActionPlan, repliers: list[Entity], dice: int
) -> float:
    """The plan's dice are rolled once, and what that luck is worth is taken off again."""
    future, miniature, stream = search.battle, search.miniature, RandomStream(dice)
    for action in plan:
        future = _answered(future, action, stream)
    luck = 0.0
    if stream.position:
        analysis = search.analysis.of(future)
        acts = future.is_active(miniature) and miniature in analysis.places
        intent = Intent(miniature, analysis.places[miniature]) if acts else None
        luck = Projection(analysis, intent).worth - search.foreseen(plan)
    turn, future = future.turn, _answered(future, PASS, stream) if future.is_active(miniature) else future
    if future.turn != turn or future.outcome:
        return search.foreseen(plan)
    replies = [_reply(player, future, it, search.analysis.side, dice) for it in repliers]
    return min([it for it in replies if it is not None], default=search.foreseen(plan) + luck) - luck


def _prompt(battle: Battle) -> Prompt | None:
    """Of a state that stands at one, so nothing is rolled."""
    return advance(battle, RandomStream(0).draw)


def _answered(battle: Battle, option: Option, stream: RandomStream) -> Battle:
    """The same state if the dice have made the option impossible."""
    prompt = _prompt(battle)
    if not (prompt and prompt.offers(option)):
        return battle
    return play_to_decision(battle, prompt, option, AN_ACTIVATION, stream, greedy)


def _reply(player: HardPlayer, battle: Battle, enemy: Entity, side: int, dice: int) -> float | None:
    """What the side is left with, if this enemy can act next."""
    asked = battle.activation is None  # the last to wait is activated without a question
    future = _answered(battle, Pick(enemy), RandomStream(dice)) if asked else battle
    if not (future.is_active(enemy) and isinstance(future.stack[-1], Declare)):
        return None
    search = player.plan_search(future)
    return -search.foreseen(search.best(REPLY_SEARCH).plan)
