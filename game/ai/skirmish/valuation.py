"""What things are worth to a side at every level, in standard points, whatever the scenario's goals."""

from functools import cached_property
from math import tanh
from typing import NamedTuple

from game.ai.skirmish.contracts import expected_points
from game.ai.skirmish.event_worths import bounty_on, decided
from game.ai.skirmish.miniature_stats import AllStats
from game.ai.skirmish.odds import devotion_chances, explore_yield
from game.ai.skirmish.points import BEYOND_LIMIT, goal_rates, points_per_unit, turns_left
from game.engine.entities import Entity
from game.rules.skirmish import scoring
from game.rules.skirmish.battle import NOBODY, SIDES, Battle
from game.rules.skirmish.faith import faith_of
from game.rules.skirmish.losses import cost_and_life, cost_lost
from game.rules.skirmish.scenario import Measure
from game.rules.skirmish.stats import explore_pool
from game.rules.vortices.domains import Relation, relation

USEFULNESS = 0.013  # points a turn, for each point that a miniature costs
LEADER_WORTH = 0.04  # for each miniature that may Panic
UNSCORED_SHARE = 0.8  # the share of a turn's points that is counted on before they are scored
SPARE_CRYSTAL = 0.32  # for its rerolls and Faith
SCORING_CRYSTAL = 0.06  # the same, for one that would cost points to spend
FAITH, SPARE_FAITH, USEFUL_FAITH = 0.13, 0.02, 4
CARD = 0.04
ALLIED_VORTEX = 0.05  # for each crystal in it
TIE_BREAKER = 0.02  # so that nothing is thrown away, even at the very end
# The lead in losses, by cost, that is fairly safe in the last turn, and how much more each turn before needs.
SAFE_LEAD, SAFE_LEAD_PER_TURN = 45, 20
RELIC_KEPT = 0.6  # the chance that whoever takes a relic keeps it
WONDERS = {Relation.ALLIED: 0.2, Relation.NEUTRAL: 0.06, Relation.HOSTILE: -0.12}  # of one Explore


class Prize(NamedTuple):
    """What a vortex or an item is worth to a side."""

    each: float  # for each crystal, or for the item
    last: float  # for emptying it
    touch: float  # for any attempt


class Stake(NamedTuple):
    """What a side has to lose in a miniature."""

    life: int  # with that of a second form
    full: int
    usefulness: float  # what it will do for its side if it lives
    bounty: float  # the points that change hands if it falls
    halfway: float  # and those that do before that, when it gets under half its life (R27)

    @property
    def margin(self) -> int:
        """The damage that would put it under half its life."""
        return self.life - (self.full - 1) // 2


class Valuation:
    """Of one state, which must not change meanwhile."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.turns_left, self.unit = battle, turns_left(battle), points_per_unit(battle)
        self.rates = [goal_rates(battle, side) for side in SIDES]
        self.stats = AllStats(battle)
        owned = len(battle.side) - list(battle.side.values()).count(NOBODY)
        # From 1 down to 0, as the chances to use crystals, Faith and cards run out.
        self._time = min(1.0, (self.turns_left + (owned - len(battle.activated)) / max(1, owned)) / 2)
        self._held: dict[int, float] = {}
        self._stakes: dict[Entity, Stake] = {}
        self._prizes: dict[int, dict[Entity, Prize]] = {}

    def crystal(self, side: int) -> float:
        return max(self.rates[side]["crystals"] + SCORING_CRYSTAL, SPARE_CRYSTAL * self._time)

    def holdings(self, side: int) -> float:
        """A side's points and means, leaving aside its miniatures and the zones that they hold."""
        if side not in self._held:
            self._held[side] = self._holdings(side)
        return self._held[side]

    def _holdings(self, side: int) -> float:
        battle, domain = self.battle, self.battle.own_domain(side)
        spare = max(SCORING_CRYSTAL, SPARE_CRYSTAL - self.rates[side]["crystals"])
        faith = faith_of(battle, side, domain)
        means = battle.crystals[side] * spare + len(battle.hand[side]) * CARD
        means += FAITH * min(faith, USEFUL_FAITH) + SPARE_FAITH * faith
        means += ALLIED_VORTEX * sum(
            [battle.reserve[it] for it, its in battle.devotion.items() if its is domain]
        )
        return (
            self._victory_points(side) / self.unit
            + means * (self._time + TIE_BREAKER)
            + decided(battle, side)
        )

    def _victory_points(self, side: int) -> float:
        battle = self.battle
        total = scoring.contract_points(battle, side) + expected_points(battle, side)
        total += battle.awarded.get(side, 0)
        for goal, banked in zip(battle.scenario.victory, battle.banked[side], strict=True):
            if not scoring.has_goal(battle, side, goal):
                continue
            count: float
            if goal.score == "zones":
                count = 0
            elif goal.score == "fewer-losses":
                count = self._loses_less(side, 0)
            else:
                count = self._measure(goal.score, side)
                if not goal.each_turn:  # part of the next point counts while there is time to earn the rest
                    lasts = battle.reserve or goal.score != "crystals"
                    count -= count % goal.per * (1 - self._time if lasts else 1)
            turns = 1 + UNSCORED_SHARE * self.turns_left * goal.each_turn
            points = banked + count * goal.points / goal.per * turns
            total += min(points, goal.max or points)
        limit = battle.scenario.max_score or total
        return min(total, limit) + BEYOND_LIMIT * max(0, total - limit)

    def _measure(self, score: Measure, side: int) -> int:
        return (
            self._costs_lost[1 - side]
            if score == "cost-slain"
            else scoring.MEASURES[score](self.battle, side)
        )

    @cached_property
    def _costs_lost(self) -> list[int]:
        return [cost_lost(self.battle, side) for side in SIDES]

    def _loses_less(self, side: int, cost: float) -> float:
        """The chance that it ends with the fewer losses, if it loses so much more now."""
        lead = self._costs_lost[1 - side] - self._costs_lost[side] - cost
        return (1 + tanh(lead / (SAFE_LEAD + SAFE_LEAD_PER_TURN * self.turns_left))) / 2

    def stake(self, miniature: Entity) -> Stake:
        if miniature not in self._stakes:
            self._stakes[miniature] = self._stake(miniature)
        return self._stakes[miniature]

    def _stake(self, miniature: Entity) -> Stake:
        battle, side = self.battle, self.battle.side[miniature]
        cost, life, full = cost_and_life(battle, miniature)
        if side == NOBODY:
            return Stake(life, full, 0.0, 0.0, 0.0)
        ours, theirs = self.rates[side], self.rates[1 - side]
        usefulness, bounty = cost * USEFULNESS * self.turns_left + TIE_BREAKER, theirs["losses"]
        if miniature in battle.leader:
            usefulness += LEADER_WORTH * len(battle.squad(side)) * bool(self.turns_left)
            bounty += theirs["leaders"] + ours["leader-alive"]
        if miniature in battle.carrier.values():
            bounty += max(ours["relic"], theirs["relic"])
        if battle.listeners:
            bounty += bounty_on(battle, miniature)
        halves = 1 if 2 * life < full else 2  # of its cost, that are not yet counted as lost
        half = theirs["cost-slain"] * cost / 2
        if fewer := ours["fewer-losses"] + theirs["fewer-losses"]:
            half += fewer * (self._loses_less(side, 0) - self._loses_less(side, halves * cost / 2)) / halves
        return Stake(life, full, usefulness, bounty + half, half * (halves - 1))

    def prizes(self, side: int) -> dict[Entity, Prize]:
        if side not in self._prizes:
            self._prizes[side] = self._prizes_of(side)
        return self._prizes[side]

    def _prizes_of(self, side: int) -> dict[Entity, Prize]:
        battle, rates = self.battle, self.rates[side]
        domain, other = battle.own_domain(side), battle.own_domain(1 - side)
        ours, theirs = (UNSCORED_SHARE * self.rates[each]["vortices-devoted"] for each in (side, 1 - side))
        found, crystal = {}, self.crystal(side)
        for vortex in battle.reserve:
            devotion = battle.devotion.get(vortex)
            last = rates["vortices-emptied"] - ours * (devotion is domain) + theirs * (devotion is other)
            touch = WONDERS[relation(domain, devotion)] * self._time
            if devotion is None:
                chances = devotion_chances(battle.library.dice, domain)
                touch += ours * chances[domain] - theirs * chances[other] * (other is not domain)
            found[vortex] = Prize(crystal, last, touch)
        relic = RELIC_KEPT * max(rates["relic"], self.rates[1 - side]["relic"] / 2)
        return found | {it: Prize(relic * (it not in battle.carrier), 0, 0) for it in battle.item}

    def explore(self, miniature: Entity, vortex: Entity) -> float:
        """Of one Explore, on average."""
        battle, prize = self.battle, self.prizes(self.battle.side[miniature])[vortex]
        taken, emptied = explore_yield(battle.library.dice, explore_pool(battle, miniature))
        reserve = min(battle.reserve[vortex], len(taken) - 1)
        return taken[reserve] * prize.each + emptied[reserve] * prize.last + prize.touch

    def explore_gain(self, side: int, vortex: Entity, taken: int) -> float:
        prize = self.prizes(side)[vortex]
        return taken * prize.each + prize.last * (taken == self.battle.reserve[vortex])

    def zone_values(self, side: int, turns: int) -> list[float]:
        """For holding a zone as each of so many turns ends. The last stands for all that follow it."""
        battle, values, beyond = self.battle, [0.0] * turns, self.turns_left + 1 - turns
        for goal, banked in zip(battle.scenario.victory, battle.banked[side], strict=True):
            if goal.score == "zones" and scoring.has_goal(battle, side, goal):
                points = goal.points / goal.per
                points = min(points, goal.max - banked) if goal.max else points
                if goal.each_turn:
                    values = [value + points * UNSCORED_SHARE**turn for turn, value in enumerate(values)]
                    values[-1] += points * sum(UNSCORED_SHARE ** (turns + turn) for turn in range(beyond)) / 2
                else:
                    values[-1] += points * UNSCORED_SHARE**self.turns_left
        return [value / self.unit for value in values]
