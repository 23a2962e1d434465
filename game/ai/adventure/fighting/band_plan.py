"""The stances of a whole band for one phase."""

from collections.abc import Iterator
from functools import cached_property
from math import prod
from typing import NamedTuple

from game.ai.adventure.fighting.appraisal import Appraiser, Outcome
from game.ai.adventure.heuristics import is_last_chance
from game.engine.entities import Entity
from game.engine.options import Option
from game.rules.adventure.cards import Moment
from game.rules.adventure.events import PowerUsed
from game.rules.adventure.fight_trials import Stances
from game.rules.adventure.journey import Journey
from game.rules.adventure.odds import wound_odds
from game.rules.adventure.options import DEFEND, FIGHT, FLEE, GUARD, WITHDRAW
from game.rules.adventure.stances import stance_refusal
from game.rules.adventure.withdrawal import flight_odds

_NOTICEABLE = 0.02  # by which a plan must be better than a plainer one
_AT_RISK = 0.15  # the chance of falling from which an avatar thinks of leaving by itself
_PHASES_RISKED = 2.0  # by staying for one more, since leaving takes a phase too
_SURE_ENOUGH = 0.6  # a chance of victory at which no band thinks of leaving
_SCATTERING = 0.7  # for each that flees to a hex of chance's choosing


class BandPlan(NamedTuple):
    stances: Stances
    outcome: Outcome


def helps_in_defence(state: Journey, avatar: Entity) -> str | None:
    """A card of its own that works only, or better, if it defends or guards."""
    for moment, powers in state.card_index.powers(state.hand[avatar]).items():
        for card, power in powers:
            if moment in (Moment.DEFENDED, Moment.GUARDED) or "defending" in power.conditions:
                return card
    return None


class Planner:
    """`fixed` are the stances that are not the planner's to change."""

    def __init__(self, appraiser: Appraiser, fixed: Stances) -> None:
        self.appraiser, self.state, self.combat = appraiser, appraiser.state, appraiser.combat
        self.fixed = fixed
        self.free = [it for it in self.combat.avatars if it not in fixed]
        self._tried: dict[tuple[Option, ...], BandPlan] = {}

    def _allows(self, avatar: Entity, stance: Option) -> bool:
        taken = stance == GUARD and GUARD in self.fixed.values()
        return not taken and avatar not in self.fixed and not stance_refusal(self.state, avatar, stance)

    def tried(self, base: Stances, changes: Stances) -> BandPlan:
        stances = {
            it: changes[it] if it in changes and self._allows(it, changes[it]) else base[it] for it in base
        }
        key = tuple(stances.values())
        if key not in self._tried:
            self._tried[key] = BandPlan(stances, self.appraiser.phase(self.state, stances))
        return self._tried[key]

    @cached_property
    def all_fight(self) -> BandPlan:
        defending = {it: self.fixed.get(it, DEFEND) for it in self.combat.avatars}
        return self.tried(defending, dict.fromkeys(self.free, FIGHT))

    @cached_property
    def staying(self) -> BandPlan:
        """From all fighting, each change that could help is tried, and kept if it does."""
        best = self.all_fight
        for changes in self._changes():
            for plan in [self.tried(best.stances, it) for it in changes]:
                if plan.outcome.worth > best.outcome.worth + _NOTICEABLE:
                    best = plan
        for avatar in self.free if len(self.combat.avatars) > 1 else ():
            if best.outcome.falls[avatar] >= _AT_RISK:
                for stance in (WITHDRAW, FLEE):
                    plan = self.tried(best.stances, {avatar: stance})
                    if plan.outcome.worth > best.outcome.worth + _NOTICEABLE:
                        best = plan
        return best

    def _changes(self) -> Iterator[list[Stances]]:
        """Each list has alternatives."""
        if not self.appraiser.defends:
            return
        state, combat, plain = self.state, self.combat, self.all_fight.outcome
        target, others = combat.target, [it for it in self.free if it != combat.target]
        assert target is not None
        holders = [it for it in self.free if helps_in_defence(state, it)]
        if any(type(it) is PowerUsed and it.figure == combat.foe for it in plain.events):
            yield [dict.fromkeys(others, DEFEND), dict.fromkeys(self.free, DEFEND), {target: DEFEND}]
            for avatar in others:
                if plain.falls[avatar] or 2 * state.life[avatar] <= state.full_life(avatar):
                    yield [{avatar: DEFEND}]
        for avatar in holders:
            yield [{avatar: DEFEND}]
        if guards := [it for it in others if self._allows(it, GUARD)]:
            margin = {it: self._margin(it) for it in (target, *guards)}
            sturdiest = max(guards, key=margin.__getitem__)
            sturdier = [sturdiest] * (margin[sturdiest] > margin[target] + (not plain.falls[target]))
            yield [{it: GUARD} for it in dict.fromkeys((*sturdier, *(it for it in guards if it in holders)))]

    def _margin(self, avatar: Entity) -> int:
        """The life that the heaviest hit would leave it."""
        return self.state.life[avatar] - wound_odds(self.state, self.combat.foe, avatar)[-1][0]

    @cached_property
    def gives_up(self) -> bool:
        """Whether the chance of victory is no longer worth what it costs to stay."""
        appraiser = self.appraiser
        victory = appraiser.estimate.victory
        if victory >= _SURE_ENOUGH or is_last_chance(self.state):
            return False
        return victory * appraiser.stake < _PHASES_RISKED * self.staying.outcome.cost

    @cached_property
    def leaving(self) -> BandPlan | None:
        """All withdraw, or all flee. Flights are too many to try in every combination, and are reckoned."""
        if not self.free or not all(self._allows(it, WITHDRAW) for it in self.free):
            return None
        withdrawal = self.tried(self.all_fight.stances, dict.fromkeys(self.free, WITHDRAW))
        if any(it not in (WITHDRAW, FLEE) for it in self.fixed.values()) or WITHDRAW in self.fixed.values():
            return withdrawal
        state, outcome = self.state, withdrawal.outcome
        escapes = [float(flight_odds(state, it)) for it in self.combat.avatars]
        usual = sum(escapes) / len(escapes)
        exposed = (1 - usual) * outcome.unrolled + (1 - prod(escapes)) * (outcome.cost - outcome.unrolled)
        # Those who fail try again.
        if (cost := exposed / max(usual, _NOTICEABLE) + _SCATTERING * len(escapes)) < outcome.cost:
            spared = outcome.cost - cost
            flight = outcome._replace(worth=outcome.worth + spared, cost=cost)
            return BandPlan({**withdrawal.stances, **dict.fromkeys(self.free, FLEE)}, flight)
        return withdrawal
