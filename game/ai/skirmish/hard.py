"""`hard`: a search corrected by a neural network. It also tries out what `normal` does by rule of thumb."""

from collections.abc import Callable
from functools import partial

from game.ai.lookahead import SEEDS, play_to_decision, sample_mean
from game.ai.skirmish.analysis import Analysis, Corrector
from game.ai.skirmish.easy import easy
from game.ai.skirmish.normal import SearchPlayer
from game.ai.skirmish.placement import placement_options, reserve_answer
from game.ai.skirmish.plan_search import SearchBreadth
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

_AN_ACTIVATION = ChooseMiniature, Declare


class HardPlayer(SearchPlayer, frozen=True):
    def decide(self, battle: Battle, prompt: Prompt, stream: RandomStream) -> Option:
        match prompt.step:
            case ChooseMiniature() | ChooseFirstSide() | TurnVortex() | DeployNext() if self._is_large(
                battle
            ):
                pass
            case ChooseMiniature():
                return self._best(battle, prompt, stream, self._after_best_plan)
            case ChooseFirstSide() | TurnVortex():
                return self._best(battle, prompt, stream, self._as_it_stands)
            case DeployNext():
                placement = placement_options(battle, prompt)
                if waiting := reserve_answer(battle, prompt, placement):
                    return waiting
                somewhere = easy(battle, prompt, stream)
                deployed = play_to_decision(battle, prompt, somewhere, _AN_ACTIVATION, stream, easy)
                return self.place(placement, prompt.seat, deployed)
        return SearchPlayer.decide(self, battle, prompt, stream)

    def _is_large(self, battle: Battle) -> bool:
        """Answers that bear on different parts of the field can be compared only if all of it is in view."""
        return any(len(battle.squad(side)) > self.attention for side in SIDES)

    def _best(
        self, battle: Battle, prompt: Prompt, stream: RandomStream, worth: Callable[[Battle, int], float]
    ) -> Option:
        """Each answer is played as far as an activation, and meets the same luck."""
        dice = stream.below(SEEDS)

        def sample(option: Option, luck: RandomStream) -> float:
            return worth(play_to_decision(battle, prompt, option, _AN_ACTIVATION, luck, easy), prompt.seat)

        def estimate(option: Option) -> float:
            luck = RandomStream(dice)
            return sample_mean(partial(sample, option, luck), luck, self.breadth.tries)

        return max(prompt.options(), key=estimate)

    def _after_best_plan(self, future: Battle, side: int) -> float:
        if not future.pending(Declare) or future.side.get(future.current_activation.miniature) != side:
            return self._as_it_stands(future, side)
        plan_search = self.plan_search(future)
        plan = plan_search.best(SearchBreadth(3, max(1, self.breadth.hexes // 2), climbs=0)).plan
        # Without the greedy bias, which cannot compare miniatures.
        return Projection(plan_search.analysis, plan_search.intent(plan)).worth

    def _as_it_stands(self, future: Battle, side: int) -> float:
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
