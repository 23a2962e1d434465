"""What a forecast counts, in standard points: read off the scenario's goals, whatever they are."""

from math import sqrt, tanh
from typing import NamedTuple

from game.ai.skirmish.worth import rate, turns_left, unit
from game.engine.world import Entity
from game.rules.skirmish import scoring
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.faith import faith_of
from game.rules.vortices.domains import HOSTILE_TO, Relation, relation

USEFULNESS = 0.013  # points a turn, for each point that a miniature costs
LEADERSHIP = 0.04  # for each miniature that may Panic
KEPT = 0.8  # the share of a turn's points that is counted on before they are scored
SPARE_CRYSTAL = 0.32  # for its rerolls and Faith
SCORING_CRYSTAL = 0.06  # the same, for one that would cost points to spend
FAITH, SPARE_FAITH, USEFUL_FAITH = 0.13, 0.02, 4
CARD = 0.04
ALLIED_VORTEX = 0.05  # for each crystal in it
TRIFLE = 0.02  # so that nothing is thrown away, even at the very end
RELIC_KEPT = 0.6  # the chance that whoever takes a relic keeps it
WONDERS = {Relation.ALLIED: 0.2, Relation.NEUTRAL: 0.06, Relation.HOSTILE: -0.12}  # of one Explore

_LOGISTIC = 1.1  # makes tanh a stand-in for the normal distribution


def fall_chance(life: float, damage: float, doubt: float = 0.0) -> float:
    """Of a miniature that expects so much damage. Dice make its variance about the same as its mean."""
    if life <= 0:
        return 1.0
    spread = _LOGISTIC * sqrt(damage + doubt)
    return (1 + tanh((damage + 0.5 - life) / spread)) / 2 if spread else 0.0


class Prize(NamedTuple):
    """What a vortex or an item is worth to a side."""

    each: float  # crystal
    last: float  # for emptying it
    touch: float  # for any attempt


def _time_to_spend(battle: Battle) -> float:
    """From 1 down to 0, as the chances to use crystals, Faith and cards run out."""
    waiting = len(battle.position) - len(battle.activated)
    return min(1.0, (turns_left(battle) + waiting / max(1, len(battle.position))) / 2)


def crystal_gained(battle: Battle, side: int) -> float:
    return max(rate(battle, side, "crystals") + SCORING_CRYSTAL, SPARE_CRYSTAL * _time_to_spend(battle))


def holdings(battle: Battle, side: int) -> float:
    """A side's points and means, leaving aside its miniatures and the zones that they hold."""
    time, worth, domain = _time_to_spend(battle), 0.0, battle.own_domain(side)
    for goal, points in zip(battle.scenario.victory, scoring.points(battle, side), strict=True):
        if not scoring.pursues(battle, side, goal) or (goal.score == "zones" and not goal.each_turn):
            continue
        count, each = scoring.MEASURES[goal.score](battle, side), goal.points / goal.per
        if goal.score == "zones":
            more = 0.0
        elif goal.each_turn:
            more = count * each * (1 + KEPT * turns_left(battle))
        else:  # part of the next point
            more = count % goal.per * each * (time if battle.reserve or goal.score != "crystals" else 0)
        worth += min(points + more, goal.max or points + more)
    spare = max(SCORING_CRYSTAL, SPARE_CRYSTAL - rate(battle, side, "crystals"))
    faith = faith_of(battle, side, domain)
    means = battle.crystals[side] * spare + len(battle.hand[side]) * CARD
    means += FAITH * min(faith, USEFUL_FAITH) + SPARE_FAITH * faith
    means += ALLIED_VORTEX * sum(battle.reserve[it] for it, its in battle.devotion.items() if its is domain)
    return worth / unit(battle) + means * (time + TRIFLE)


def usefulness(battle: Battle, miniature: Entity) -> float:
    """What it will do for its side if it lives."""
    worth = battle.profile_of(miniature).cost * USEFULNESS * turns_left(battle)
    if miniature in battle.leader and turns_left(battle):
        worth += LEADERSHIP * len(battle.squad(battle.side[miniature]))
    return worth + TRIFLE


def bounties(battle: Battle, side: int) -> dict[Entity, float]:
    """The points that change hands if each of a side's miniatures falls."""
    enemy = battle.opponent(side)
    found = dict.fromkeys(battle.squad(side), rate(battle, enemy, "losses"))
    for miniature in found.keys() & battle.leader:
        found[miniature] += rate(battle, enemy, "leaders")
    for miniature in battle.carrier.values():
        if miniature in found:
            found[miniature] += max(rate(battle, each, "relic") for each in (side, enemy))
    return found


def prizes(battle: Battle, side: int) -> dict[Entity, Prize]:
    enemy, domain = battle.opponent(side), battle.own_domain(side)
    crystal, emptied = crystal_gained(battle, side), rate(battle, side, "vortices-emptied")
    ours, theirs = (KEPT * rate(battle, each, "vortices-devoted") for each in (side, enemy))
    found = {}
    for vortex in battle.reserve:
        devotion = battle.devotion.get(vortex)
        last = emptied - ours * (devotion is domain) + theirs * (devotion is battle.own_domain(enemy))
        touch = WONDERS[relation(domain, devotion)] * _time_to_spend(battle)
        if devotion is None:  # V9
            touch += ours / 3 - theirs / 6 * (HOSTILE_TO[domain] is battle.own_domain(enemy))
        found[vortex] = Prize(crystal, last, touch)
    if battle.lying:
        relic = max(rate(battle, side, "relic"), rate(battle, enemy, "relic") / 2)
        found |= dict.fromkeys(battle.lying, Prize(relic * RELIC_KEPT, 0, 0))
    return found


def explored(battle: Battle, side: int, vortex: Entity, taken: int) -> float:
    prize = prizes(battle, side)[vortex]
    return taken * prize.each + prize.last * (taken == battle.reserve[vortex])


def zone_stakes(battle: Battle, side: int, turns: int) -> list[float]:
    """For holding a zone as each of so many turns ends. The last stands for all that follow it."""
    stakes, beyond = [0.0] * turns, turns_left(battle) + 1 - turns
    for goal, banked in zip(battle.scenario.victory, battle.banked[side], strict=True):
        if goal.score == "zones" and scoring.pursues(battle, side, goal):
            points = goal.points / goal.per
            points = min(points, goal.max - banked) if goal.max else points
            if goal.each_turn:
                stakes = [stake + points * KEPT**turn for turn, stake in enumerate(stakes)]
                stakes[-1] += points * sum(KEPT ** (turns + turn) for turn in range(beyond)) / 2
            else:
                stakes[-1] += points * KEPT ** turns_left(battle)
    return [stake / unit(battle) for stake in stakes]
