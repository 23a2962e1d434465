"""`expert`: it takes the few choices that `hard` likes best, and tries the enemy's replies to each."""

from heapq import nlargest

from game.ai.lookahead import SEEDS, play_to_decision
from game.ai.skirmish.greedy_player import greedy
from game.ai.skirmish.hard import AN_ACTIVATION, HARD, HardPlayer
from game.ai.skirmish.normal import Rating
from game.ai.skirmish.plan_search import ActionPlan, PlanSearch
from game.ai.skirmish.replies import likely_repliers, worth_after_reply
from game.ai.skirmish.special_options import SpecialAction
from game.engine.chance import RandomStream
from game.engine.options import Option
from game.engine.prompts import Prompt
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.turn import ChooseMiniature

PLANS, MINIATURES = 5, 3  # that are looked into
MARGIN = 0.5  # one that seems worse than the best by more is not
REPLY_WEIGHT = 0.65  # both estimates err, and a blend of them errs less


class ExpertPlayer(HardPlayer, frozen=True):
    def next_in_activation(
        self, search: PlanSearch, prompt: Prompt, stream: RandomStream
    ) -> ActionPlan | SpecialAction:
        next_ = HardPlayer.next_in_activation(self, search, prompt, stream)
        if not isinstance(next_, tuple):
            return next_
        plans = search.rivals(PLANS, MARGIN)
        changes = self._changes([(search, it) for it in plans], stream)
        return max(zip(plans, changes, strict=True), key=lambda it: search.worth(it[0]) + it[1])[0]

    def turn_rating(self, battle: Battle, prompt: Prompt, stream: RandomStream) -> Rating | None:
        rating = HardPlayer.turn_rating(self, battle, prompt, stream)
        if not (rating and isinstance(prompt.step, ChooseMiniature)):
            return rating
        best, dice = nlargest(MINIATURES, prompt.options(), key=rating), stream.below(SEEDS)
        tried: dict[Option, tuple[PlanSearch, ActionPlan]] = {}
        for option in (it for it in best if rating(it) > rating(best[0]) - MARGIN):
            future = play_to_decision(battle, prompt, option, AN_ACTIVATION, RandomStream(dice), greedy)
            if found := self.quick_plan(future, prompt.seat):
                tried[option] = found
        if best[0] not in tried:
            return rating
        changes = dict(zip(tried, self._changes([*tried.values()], stream), strict=True))
        return lambda option: rating(option) + changes.get(option, min(changes.values()) - MARGIN)

    def _changes(self, plans: list[tuple[PlanSearch, ActionPlan]], stream: RandomStream) -> list[float]:
        """By how much the replies change the worth of each plan."""
        if len(plans) < 2 or not (repliers := likely_repliers(plans)):
            return [0.0] * len(plans)
        dice = stream.below(SEEDS)
        return [
            REPLY_WEIGHT * (worth_after_reply(self, search, plan, repliers, dice) - search.foreseen(plan))
            for search, plan in plans
        ]


EXPERT = ExpertPlayer(HARD.breadth, HARD.attention, HARD.greedy_weight, HARD.make_corrector)
