"""`hard`: a search corrected by a neural network. It also tries out what `normal` does by rule of thumb."""

from functools import cache, partial

from game.ai.lookahead import SEEDS, play_to_decision, sample_mean
from game.ai.skirmish.analysis import Analysis, Corrector
from game.ai.skirmish.greedy_player import greedy
from game.ai.skirmish.normal import Rating, SearchPlayer
from game.ai.skirmish.placement import placement_options, reserve_answer
from game.ai.skirmish.plan_search import ActionPlan, PlanSearch, SearchBreadth
from game.ai.skirmish.projection import Projection
from game.engine.chance import RandomStream
from game.engine.options import Option
from game.engine.prompts import Prompt
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.battle import SIDES, Battle
from game.rules.skirmish.deployment import DeployNext
from game.rules.skirmish.initiative import ChooseFirstSide
from game.rules.skirmish.turn import ChooseMiniature
from game.rules.vortices.drift import TurnVortex

AN_ACTIVATION = ChooseMiniature, Declare
QUICK_SEARCH = SearchBreadth(templates=3, hexes=2, climbs=0)


class HardPlayer(SearchPlayer, frozen=True):
    def decide(self, battle: Battle, prompt: Prompt, stream: RandomStream) -> Option:
        if rating := self.turn_rating(battle, prompt, stream):
            return max(prompt.options(), key=rating)
        if isinstance(prompt.step, DeployNext) and not self.is_large(battle):
            placement = placement_options(battle, prompt)
            if waiting := reserve_answer(battle, prompt, placement):
                return waiting
            somewhere = greedy(battle, prompt, stream)
            deployed = play_to_decision(battle, prompt, somewhere, AN_ACTIVATION, stream, greedy)
            return self.place(placement, prompt.seat, deployed)
        return SearchPlayer.decide(self, battle, prompt, stream)

    def is_large(self, battle: Battle) -> bool:
        """Answers that bear on different parts of the field can be compared only if all of it is in view."""
        return any(len(battle.squad(side)) > self.attention for side in SIDES)

    def turn_rating(self, battle: Battle, prompt: Prompt, stream: RandomStream) -> Rating | None:
        """For who acts next and for aiming a vortex. Each answer is played as far as an activation."""
        step = prompt.step
        if not isinstance(step, ChooseMiniature | ChooseFirstSide | TurnVortex) or self.is_large(battle):
            return None
        dice = stream.below(SEEDS)
        worth = self._after_best_plan if isinstance(step, ChooseMiniature) else self.as_it_stands

        def sample(option: Option, luck: RandomStream) -> float:
            return worth(play_to_decision(battle, prompt, option, AN_ACTIVATION, luck, greedy), prompt.seat)

        def estimate(option: Option) -> float:
            luck = RandomStream(dice)
            return sample_mean(partial(sample, option, luck), luck, self.breadth.tries)

        return cache(estimate)

    def quick_plan(self, future: Battle, side: int) -> tuple[PlanSearch, ActionPlan] | None:
        """If a miniature of this side is about to declare an action."""
        if not future.pending(Declare) or future.side.get(future.current_activation.miniature) != side:
            return None
        search = self.plan_search(future)
        return search, search.best(QUICK_SEARCH).plan

    def _after_best_plan(self, future: Battle, side: int) -> float:
        if not (found := self.quick_plan(future, side)):
            return self.as_it_stands(future, side)
        search, plan = found
        return search.foreseen(plan)

    def as_it_stands(self, future: Battle, side: int) -> float:
        """Judged by whoever is to choose a miniature, as it was in learning."""
        step = future.pending(ChooseMiniature)
        mover = step.side if step else side
        return Projection(Analysis(future, mover, self.make_corrector)).worth * (1 if mover == side else -1)


def shipped_corrector(analysis: Analysis) -> Corrector:
    # Nobody else need wait for NumPy to load.
    from game.ai.skirmish.network import network_corrector, shipped_weights

    return network_corrector(shipped_weights(), analysis)


HARD = HardPlayer(
    SearchBreadth(templates=8, hexes=5, climbs=3, targets=4, tries=4),
    attention=16,
    greedy_weight=0.05,
    make_corrector=shipped_corrector,
)
