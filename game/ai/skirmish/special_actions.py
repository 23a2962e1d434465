"""Whether a God card, an ability or another action that no plan has is worth using: found by trying it."""

from heapq import nlargest
from statistics import fmean

from game.ai.lookahead import SEEDS, try_answer
from game.ai.skirmish.analysis import Analysis
from game.ai.skirmish.greedy_player import greedy
from game.ai.skirmish.perils import provoked_damage, without_free_attacks
from game.ai.skirmish.plan_search import NARROW_SEARCH, ActionPlan, PlanSearch, SearchBreadth
from game.ai.skirmish.projection import Intent, Projection
from game.ai.skirmish.special_options import SpecialAction, by_action, special_actions
from game.ai.skirmish.timing import changes_reach, is_as_good_later
from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.prompts import Prompt
from game.rules.skirmish.actions import Concentrate, Move, time_cost
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cards_and_abilities import PlayCard

MAX_APPARENT_LOSS = 0.1  # an aimed special action that seems to lose more than this is not looked into
MIN_GAIN = 0.03  # the least gain that a special action is used for


def best_special_action(
    search: PlanSearch, plan: ActionPlan, prompt: Prompt, stream: RandomStream, breadth: SearchBreadth
) -> SpecialAction | None:
    """One after which the best plan is better than `plan`, the best without."""
    timely = [it for it in special_actions(search.planner, prompt) if not _can_wait(search, plan, it)]
    if not timely:
        return None
    dice, best, most = stream.below(SEEDS), None, search.worth(plan) + MIN_GAIN
    for aims in by_action(timely):
        trials = [_Trial(search, prompt, it, dice) for it in _likeliest(search, plan, aims, breadth.targets)]
        for trial in _worth_a_look(search, plan, trials):
            if (worth := trial.worth(breadth.tries)) > most:
                best, most = trial.special, worth
    return best


def special_worth(search: PlanSearch, prompt: Prompt, special: SpecialAction, dice: int, tries: int) -> float:
    """With the best plan after it."""
    return _Trial(search, prompt, special, dice).worth(tries)


def _is_free(battle: Battle, special: SpecialAction) -> bool:
    return isinstance(special, PlayCard) or not time_cost(battle, special)


def _can_wait(search: PlanSearch, plan: ActionPlan, special: SpecialAction) -> bool:
    """What costs no Time may be weighed after a safe move."""
    if not plan or not _is_free(search.battle, special) or not is_as_good_later(search.battle, special):
        return False
    if isinstance(plan[0], Concentrate):
        return isinstance(special, PlayCard)
    return isinstance(plan[0], Move) and not search.intent(plan).damage_taken


def _target(action: object) -> Entity | None:
    return getattr(action, "target", None)


def _likeliest(
    search: PlanSearch, plan: ActionPlan, aims: list[SpecialAction], count: int
) -> list[SpecialAction]:
    """The plan's own target, and then those who have most to gain or lose."""
    if len(aims) <= count:
        return aims
    analysis, battle, attacked = search.analysis, search.battle, [*map(_target, plan)]

    def promise(special: SpecialAction) -> float:
        if (target := _target(special)) in analysis.signs:
            return (target in attacked) + analysis.damage_worths[target] + analysis.urgency(target) / 2
        return -battle.board.distance(search.here, battle.hexon[target]) if target in battle.hexon else -99

    return nlargest(count, aims, key=promise)


def _worth_a_look(search: PlanSearch, plan: ActionPlan, trials: list["_Trial"]) -> list["_Trial"]:
    """The target at which it does most at once, unless even there it seems a waste, and the plan's own."""
    if _target(trials[0].special) is None and len(trials) == 1:
        return trials
    worths = {it: it.at_once() for it in trials}
    best = max(trials, key=worths.__getitem__)
    bar = Projection(search.analysis, Intent(search.miniature, search.here)).worth - MAX_APPARENT_LOSS
    attacked = {*map(_target, plan)} - {None}
    return [it for it in trials if (it is best and worths[it] > bar) or _target(it.special) in attacked]


class _Trial:
    """What comes of one special action. Each meets the same luck."""

    def __init__(self, search: PlanSearch, prompt: Prompt, special: SpecialAction, dice: int) -> None:
        self.special, self._search, self._prompt, self._luck = special, search, prompt, RandomStream(dice)
        self._before = without_free_attacks(search.battle, special)
        self._first = self._sample()

    def _sample(self) -> Analysis:
        future = try_answer(self._before, self._prompt, self.special, 1, self._luck, greedy)
        return self._search.analysis.of(future)

    def at_once(self) -> float:
        miniature, analysis = self._search.miniature, self._first
        here = analysis.places.get(miniature)
        return Projection(analysis, None if here is None else Intent(miniature, here)).worth

    def worth(self, tries: int) -> float:
        """With the best plan after it."""
        more = tries - 1 if self._luck.position else 0
        return fmean(map(self._with_best_plan, [self._first, *(self._sample() for _ in range(more))]))

    def _with_best_plan(self, analysis: Analysis) -> float:
        search, special = self._search, self.special
        before, future, miniature = search.battle, analysis.battle, search.miniature
        if miniature not in future.position or not future.activation:
            return Projection(analysis).worth
        damage = (
            0 if isinstance(special, PlayCard) else provoked_damage(search.analysis.values, before, special)
        )
        same_plans = (
            not changes_reach(before, special)
            and future.current_activation.time == before.current_activation.time
            and (future.position, future.hexon, future.miniature)
            == (before.position, before.hexon, before.miniature)
        )
        later = PlanSearch(analysis, search.greedy_weight, damage, search.planner, same_plans)
        if same_plans:
            return max(map(later.worth, search.front_runners(_target(special))))
        return later.best(NARROW_SEARCH).worth
