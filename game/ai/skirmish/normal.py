"""`normal`: a player that tries its answers on clones, and judges what follows by its projection."""

from collections.abc import Callable
from functools import cache, partial

from msgspec import Struct

from game.ai.lookahead import SEEDS, expected_worth
from game.ai.skirmish.analysis import Analysis, CorrectorFactory
from game.ai.skirmish.greedy_player import as_known, greedy, nearest_to_enemy, obvious_answer, response_depth
from game.ai.skirmish.neighbourhood import Ignored, far_from
from game.ai.skirmish.placement import PlacementOptions, placement_options, reserve_answer
from game.ai.skirmish.plan_search import ActionPlan, PlanSearch, SearchBreadth, best_spaced_hexes, hill_climb
from game.ai.skirmish.projection import Intent, Projection, declared_intent
from game.ai.skirmish.rerolls import best_reroll
from game.ai.skirmish.special_actions import best_special_action
from game.ai.skirmish.special_options import SpecialAction
from game.ai.skirmish.valuation import Valuation
from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.engine.options import PASS, Option, Pick
from game.engine.prompts import Prompt
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import DeclaredAttack
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.deployment import ChooseZone, DeployNext, EnterFromReserve
from game.rules.skirmish.faith import ChooseFaith
from game.rules.skirmish.initiative import ChooseFirstSide, GoFirst
from game.rules.skirmish.relocation import Relocation
from game.rules.skirmish.responses import Respond
from game.rules.skirmish.strike import CompareRolls
from game.rules.skirmish.turn import ChooseMiniature
from game.rules.vortices.devotion import ChooseDomain
from game.rules.vortices.drift import Drift, DriftAll, TurnVortex
from game.rules.vortices.rolls import OfferRerolls
from game.rules.vortices.verbs import ChooseNudge

MOVING_LAST_WORTH = 0.06  # what it is worth to move after the enemy, which a projection does not see
# The share of a gain in reach that is reckoned lost by waiting, besides what a projection sees.
WAITING_LOSS = 0.3
MIN_RESPONSE_GAIN = 0.04  # the least gain that a response is made for
HEXES_TO_PLACE = 3  # tried, for each that a move would try

Rating = Callable[[Option], float]
"""What each answer to one prompt is worth."""


class SearchPlayer(Struct, frozen=True):
    """A player, given by how much work it does and how far it trusts that work."""

    breadth: SearchBreadth
    attention: int  # the miniatures of each side that it thinks of at once
    greedy_weight: float  # how far the greedy planner's liking for a hex counts, beside its projection
    make_corrector: CorrectorFactory | None = None

    def __call__(self, battle: Battle, prompt: Prompt, stream: RandomStream) -> Option:
        return obvious_answer(battle, prompt) or self.decide(as_known(battle, prompt.seat), prompt, stream)

    def decide(self, battle: Battle, prompt: Prompt, stream: RandomStream) -> Option:
        step, side = prompt.step, prompt.seat
        match step:
            case Declare():
                next_ = self.next_in_activation(self.plan_search(battle), prompt, stream)
                return first_action(next_) if isinstance(next_, tuple) else next_
            case ChooseMiniature():
                return Pick(_next_to_act(self._at_the_front(battle, side)))
            case ChooseFirstSide():
                return GoFirst(_first_side(self._at_the_front(battle, side)))
            case OfferRerolls():
                return self._reroll(battle, prompt, step)
            case DeployNext() | EnterFromReserve():
                placement = placement_options(battle, prompt)
                return reserve_answer(battle, prompt, placement) or self.place(placement, side)
            case Relocation(miniature) if miniature not in battle.inert:
                return self.place(placement_options(battle, prompt), side)
            case (
                Relocation()
                | ChooseZone()
                | TurnVortex()
                | ChooseFaith()
                | ChooseDomain()
                | DriftAll()
                | ChooseNudge()
            ):
                return greedy(battle, prompt, stream)
        return max(prompt.options(), key=self.response_rating(battle, prompt, stream))

    def next_in_activation(
        self, search: PlanSearch, prompt: Prompt, stream: RandomStream
    ) -> ActionPlan | SpecialAction:
        plan = search.best(self.breadth).plan
        return best_special_action(search, plan, prompt, stream, self.breadth) or plan

    def ignored(self, battle: Battle, *scene: Hex | None) -> Ignored:
        return far_from(battle, [it for it in scene if it is not None], self.attention)

    def _at_the_front(self, battle: Battle, side: int) -> Analysis:
        first = battle.position.get(nearest_to_enemy(battle, side))
        return Analysis(battle, side, None, self.ignored(battle, first))

    def plan_search(self, battle: Battle) -> PlanSearch:
        """For the active miniature."""
        miniature = battle.current_activation.miniature
        ignored = self.ignored(battle, battle.position[miniature])
        return PlanSearch(
            Analysis(battle, battle.side[miniature], self.make_corrector, ignored), self.greedy_weight
        )

    def response_rating(self, battle: Battle, prompt: Prompt, stream: RandomStream) -> Rating:
        """For reactions, responses and targets. Every answer meets the same luck."""
        depth, dice = response_depth(battle, prompt.step), stream.below(SEEDS)
        ignored = self.ignored(battle, *_scene(battle, prompt))

        def outlook(future: Battle) -> float:
            intent = declared_intent(future)
            analysis = Analysis(future, prompt.seat, self.make_corrector, ignored)
            return Projection(
                analysis, intent if intent and intent.miniature in analysis.places else None
            ).worth

        def worth(option: Option) -> float:
            mean = expected_worth(
                battle, prompt, option, depth, RandomStream(dice), greedy, outlook, self.breadth.tries
            )
            return mean + MIN_RESPONSE_GAIN * (option == PASS)

        return worth

    def place(self, placement: PlacementOptions, side: int, trial: Battle | None = None) -> Option:
        """Where a miniature of either side is best put."""
        destinations, miniature, prior = placement.destinations, placement.miniature, placement.worths
        trial = trial or placement.trial
        ignored = self.ignored(trial, trial.position[miniature], max(prior, key=prior.__getitem__))
        ignored -= {miniature}
        analysis, board = Analysis(trial, side, self.make_corrector, ignored), trial.board

        @cache
        def worth(hex_: Hex) -> float:
            return Projection(analysis, Intent(miniature, hex_, placement.damage(hex_), spends=())).worth

        hexes = best_spaced_hexes(
            board, destinations.hexes, prior.__getitem__, HEXES_TO_PLACE * self.breadth.hexes
        )
        best = max(hexes, key=worth)
        return destinations.at(
            hill_climb(board, best, destinations.hexes, worth) if self.breadth.climbs else best
        )

    def _reroll(self, battle: Battle, prompt: Prompt, step: OfferRerolls) -> Option:
        side = prompt.seat

        @cache
        def projection() -> Projection:
            return Projection(Analysis(battle, side, None, self.ignored(battle, *_scene(battle, prompt))))

        @cache
        def harm(miniature: Entity, damage: int) -> float:
            if not damage or miniature not in projection().places:
                return 0.0
            return projection().loss(miniature, damage) - projection().loss(miniature)

        poorer = battle.clone()
        poorer.crystals[side] -= 1
        values = Valuation(battle)
        price = values.holdings(side) - Valuation(poorer).holdings(side)
        return best_reroll(battle, step, harm, partial(values.explore_gain, side), price)


def _scene(battle: Battle, prompt: Prompt) -> list[Hex | None]:
    """The places that a response or a reroll is about."""
    parties: list[Entity | None] = [battle.activation.miniature] if battle.activation else []
    for attack in (
        battle.pending(DeclaredAttack),
        (compare := battle.pending(CompareRolls)) and compare.blow,
    ):
        parties += [attack.attacker, attack.target] if attack else []
    drift, step = battle.pending(Drift), prompt.step
    return [
        *(battle.position.get(it) for it in parties if it is not None),
        battle.hexon.get(drift.vortex) if drift else None,
        step.source.place if isinstance(step, Respond) else None,
    ]


def first_action(plan: ActionPlan) -> Option:
    """The rest is planned afresh when this is done, so a player needs no memory."""
    return plan[0] if plan else PASS


def _next_to_act(analysis: Analysis) -> Entity:
    """Whoever would lose most by waiting. If nobody would, the cheapest, whose move gives least away."""
    battle, (now, *later) = analysis.battle, analysis.order
    threatened = {attack.enemy for it in now for attack in analysis.attacks[it] if not attack.gap}

    def cost_of_waiting(miniature: Entity) -> tuple[float, int]:
        if miniature not in analysis.places:
            return 0, 0
        urgency, others = analysis.urgency(miniature), [it for it in now if it != miniature]
        if not urgency and miniature not in threatened:
            return 0, -battle.profile_of(miniature).cost
        first, last = (
            Projection(analysis, None, [it, *later]) for it in ([miniature, *others], [*others, miniature])
        )
        gain = first.worth - last.worth + WAITING_LOSS * urgency
        return round(gain, 2), -battle.profile_of(miniature).cost

    return max(
        [it for it in battle.unactivated(analysis.side) if it not in analysis.ignored], key=cost_of_waiting
    )


def _first_side(analysis: Analysis) -> int:
    side, enemy = analysis.side, analysis.battle.opponent(analysis.side)
    leading, following = (Projection(analysis, None, analysis.ordered(it)).worth for it in (side, enemy))
    return side if leading > following + MOVING_LAST_WORTH else enemy


NORMAL = SearchPlayer(SearchBreadth(templates=2, hexes=2, climbs=0), attention=7, greedy_weight=0.1)
