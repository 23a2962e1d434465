"""A projection as the neural network's input features: a row for each miniature, and one for each side.

No feature names a profile, a card or a scenario, so what was learnt on some carries over to others.
Each is scaled to about 1. The weights go by their order, so any change here needs `tools/training` run again.
"""

from functools import lru_cache
from math import tanh
from typing import NamedTuple

from game.ai.skirmish.analysis import Analysis
from game.ai.skirmish.points import USUAL_COST
from game.ai.skirmish.projection import Projection
from game.ai.skirmish.temporary_effects import UNMODIFIED
from game.ai.skirmish.walking import MAX_DISTANCE, WalkingDistances
from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.rules.skirmish.battle import SIDES
from game.rules.skirmish.faith import faith_of
from game.rules.skirmish.turn import ChooseMiniature

CLOSE = 2  # hexes beyond what one activation reaches
NEAR = 4.0  # hexes at which something counts half
UNCLAIMED = 0.25  # the pull with which a prize stays where it is

FeatureRow = list[float]


@lru_cache(maxsize=4096)
def _nearness(hexes: float) -> float:
    return 1 / (1 + hexes * hexes / (NEAR * NEAR))


def _squashed(count: float, usual: float) -> float:
    """Levelled off, so that a huge battle looks like a large one."""
    return 2 * tanh(count / usual / 2)


class _Place(NamedTuple):
    ways: WalkingDistances  # to it
    in_vortex: bool
    on_hazard: bool
    vortex_chance: float


class FeatureExtractor:
    """What all the projections of one analysis have in common is worked out once."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.battle = analysis, analysis.battle
        self.miniatures = list(analysis.signs)
        self._profile_rows = {it: self._profile_row(it) for it in self.miniatures}
        self._resources = [self._resources_of(side) for side in SIDES]
        self._zone_values = [sum(values[side] for values in analysis.zone_values) for side in SIDES]
        self._places: dict[tuple[Entity, Hex], _Place] = {}

    def _place(self, miniature: Entity, hex_: Hex) -> _Place:
        if (miniature, hex_) not in self._places:
            battle, opportunities = self.battle, self.analysis.opportunities
            self._places[miniature, hex_] = _Place(
                opportunities.steps_to(miniature, 1 << hex_),
                bool(battle.vortices_under(miniature, hex_)),
                bool(battle.hazards_under(miniature, hex_)),
                opportunities.vortex_chance.get(battle.board.hexon(hex_), 0.0),
            )
        return self._places[miniature, hex_]

    def _profile_row(self, miniature: Entity) -> FeatureRow:
        """What a miniature is, wherever it stands."""
        analysis, battle = self.analysis, self.battle
        profile, stats = battle.profile_of(miniature), analysis.opportunities.stats[miniature]
        activity, extra_damage, damage_share = analysis.temporary.get(miniature, UNMODIFIED)
        return [
            analysis.bounty[miniature] / 2,
            _squashed(profile.cost, 40),
            _squashed(profile.life, 5),
            stats.run / 6,
            _squashed(stats.hexons or 0, 3),
            stats.reach > stats.stride,
            stats.profile.explore_yields[0].taken[-1],
            stats.elusive,
            not stats.healthy,
            miniature in battle.leader,
            miniature in battle.carrier.values(),
            "activation" in profile.abilities_at,
            _squashed(profile.defence.defence, 2),
            activity - 1,
            extra_damage,
            damage_share - 1,
        ]

    def _resources_of(self, side: int) -> FeatureRow:
        """What a side has to spend, and what it plays for."""
        battle, rates = self.battle, self.analysis.values.rates[side]
        faith, crystals = faith_of(battle, side, battle.own_domain(side)), battle.crystals[side]
        devoted = [it for it, its in battle.devotion.items() if its is battle.own_domain(side)]
        return [
            side == self.analysis.side,
            side == battle.first,
            _squashed(len(battle.squad(side)), 6),
            _squashed(faith, 3),
            faith > 0,
            _squashed(len(battle.hand[side]), 3),
            _squashed(min(faith, 2 * len(battle.hand[side])), 3),
            _squashed(crystals, 3),
            crystals > 0,
            rates["crystals"],
            rates["losses"] + USUAL_COST * rates["cost-slain"],
            rates["relic"] / 2,
            rates["vortices-devoted"] / 2,
            rates["vortices-emptied"] / 2,
            len(devoted) * rates["vortices-devoted"] / 4,
            _squashed(sum(battle.reserve[it] for it in devoted), 4),
        ]

    def sides(self, projection: Projection) -> list[FeatureRow]:
        analysis, battle, rows = self.analysis, self.battle, []
        left, step = analysis.turns_left, battle.pending(ChooseMiniature)
        for side in SIDES:
            sign = 1 if side == analysis.side else -1
            waiting = sum(battle.side[it] == side for it in projection.yet_to_act)
            rows.append(
                [
                    *self._resources[side],
                    _squashed(left, 3),
                    left == 0,
                    left == 1,
                    _squashed(waiting, 4),
                    waiting == 0,
                    step is not None and step.side == side,
                    _squashed(sum(battle.reserve.values()), 6),
                    self._zone_values[side] / 3,
                    sign * projection.zones / 4,
                    _squashed(sign * projection.worth, 5),
                ]
            )
        return rows

    def rows(self, projection: Projection) -> list[FeatureRow]:
        battle, analysis = self.battle, self.analysis
        survival = {it: projection.survival_chance(it) for it in self.miniatures}
        threats, chances = self._fights(projection, survival)
        pickups, zones = self._pickups(projection, survival), self._zones(projection, survival)
        intent, rows = projection.intent, []
        actor, blow = (intent.miniature, intent.blow) if intent else (None, None)
        for it in self.miniatures:
            life, each = projection.life[it], projection.ongoing[it].each
            bounty, hex_ = analysis.bounty[it], projection.places[it]
            waiting, loss = it in projection.yet_to_act, projection.losses[it]
            (walking_distances, in_vortex, on_hazard, vortex_chance), mates = self._place(it, hex_), 0.0
            for ally in analysis.opportunities.squads[battle.side[it]]:
                mates += survival[ally] * _nearness(walking_distances[projection.places[ally]])
            rows.append(
                [
                    *self._profile_rows[it],
                    *threats[it],
                    *chances[it],
                    *pickups[it],
                    *zones[it],
                    # How it will fare
                    _squashed(life - projection.damage_by_turn[0][it], 4),
                    1 / max(1.0, life - projection.damage_by_turn[0][it]),
                    1 - survival[it],
                    projection.damage_by_turn[0][it] / 2,
                    (projection.damage_by_turn[1][it] - projection.damage_by_turn[0][it]) / 2,
                    projection.foreseen_damage[it] - projection.damage_by_turn[1][it],
                    loss,
                    loss / bounty,
                    projection.damage_worths[it] * 3,
                    each,
                    # How it stands
                    waiting,
                    _squashed(mates - survival[it], 2),
                    in_vortex,
                    on_hazard,
                    vortex_chance,
                    # What it will do
                    projection.dealt[0].get(it, 0.0) * 2,
                    projection.dealt[1].get(it, 0.0) * 3,
                    projection.earned[0].get(it, 0.0),
                    projection.earned[1].get(it, 0.0) * 2,
                    it == actor,
                    it == actor and blow is not None,
                    it == actor and intent is not None and intent.pickup is not None,
                    blow is not None and it == blow.target,
                ]
            )
        return rows

    def _fights(
        self, projection: Projection, survival: dict[Entity, float]
    ) -> tuple[dict[Entity, FeatureRow], dict[Entity, FeatureRow]]:
        """For each miniature, the damage that it stands in the way of, and the best that it could do."""
        # From those in reach who have yet to act, and who have acted; the same two, shared among their
        # targets; from those close by; from all by nearness; and that, shared.
        threats = {it: [0.0] * 7 for it in self.miniatures}
        chances, worths = dict[Entity, FeatureRow](), projection.damage_worths
        for attacker in self.miniatures:
            attacks, alive = projection.attacks[attacker], survival[attacker]
            soon = attacker in projection.yet_to_act
            best = kill = far = power = worst = targets = pulls = 0.0
            least = float(MAX_DISTANCE)
            for enemy, gap, damage, back in attacks:
                gain, power = damage * worths[enemy], power + damage
                if gap:
                    pulls += survival[enemy] * _nearness(2 * gap)
                    gain *= _nearness(gap)
                else:
                    pulls, targets = pulls + survival[enemy], targets + survival[enemy]
                    left = max(1.0, projection.life[enemy] - projection.damage_by_turn[0][enemy])
                    kill = max(kill, min(1.0, damage / left) * survival[enemy] * self.analysis.bounty[enemy])
                    if gain > best:
                        best, worst = gain, back
                far, least = gain if gain > far else far, gap if gap < least else least
            for enemy, gap, damage, _ in attacks:
                threat, harm = threats[enemy], alive * damage / 3
                if not gap:
                    threat[0 if soon else 1] += harm
                    threat[2 if soon else 3] += harm / max(1.0, targets)
                elif gap <= CLOSE:
                    threat[4] += harm
                threat[5] += harm * _nearness(gap) / 2
                threat[6] += harm * _nearness(2 * gap) / (UNCLAIMED + pulls)
            power /= max(1, len(attacks))
            chances[attacker] = [
                2 * best,
                kill,
                2 * far,
                power,
                worst,
                _squashed(targets, 2),
                _nearness(least),
            ]
        for miniature, threat in threats.items():
            threat[:] = [_squashed(it, 1.5) for it in threat]
            threat.append(projection.free_damages[miniature] is not None)
        return threats, chances

    def _pickups(self, projection: Projection, survival: dict[Entity, float]) -> dict[Entity, FeatureRow]:
        """What each could fetch now, next turn and in the end, if all is shared out by who is nearest."""
        pulls: dict[Entity, float] = {}
        for miniature in self.miniatures:
            for site, _, _, sure, short, gap, _ in projection.pickups[miniature]:
                pull = survival[miniature] * (sure + short * _nearness(gap) / 2)
                pulls[site] = pulls.get(site, UNCLAIMED) + pull
        rows = {}
        for miniature in self.miniatures:
            prizes = self.analysis.prizes[self.battle.side[miniature]]
            at_once = later = share = share_left = lure = touch = 0.0
            for site, now, yields, sure, short, gap, _ in projection.pickups[miniature]:
                prize, stock, left = prizes[site], projection.reserves[0][site], projection.reserves[1][site]
                pull = sure + short * _nearness(gap) / 2
                if now:
                    at_once = max(at_once, min(stock, now.taken[-1]) * prize.each)
                later = max(later, sure * min(left, yields.taken[-1]) * prize.each)
                share += (stock * prize.each + min(1.0, stock) * prize.last) * pull / pulls[site]
                share_left += (left * prize.each + min(1.0, left) * prize.last) * pull / pulls[site]
                lure = max(lure, pull * min(1.0, left))
                touch += min(1.0, pull) * prize.touch
            rows[miniature] = [at_once, later, share / 2, share_left / 2, lure, touch]
        return rows

    def _zones(self, projection: Projection, survival: dict[Entity, float]) -> dict[Entity, FeatureRow]:
        """Whether each is in a zone and would be missed there, and its claim on all of them."""
        rows = {it: [0.0] * 5 for it in self.miniatures}
        for zone in range(len(self.analysis.zones)):
            away = {
                it: steps[zone][projection.places[it]] for it, steps in self.analysis.steps_to_zones.items()
            }
            inside, near = [0.0, 0.0], [0.0, 0.0]
            for it in self.miniatures:
                side, steps = self.battle.side[it], away[it]
                inside[side] += survival[it] * (not steps)
                near[side] += survival[it] * _nearness(steps)
            for it in self.miniatures:
                side, steps, row = self.battle.side[it], away[it], rows[it]
                value = (self._zone_values[0] + self._zone_values[1]) / 4
                lead, nearer = inside[side] - inside[1 - side], near[side] - near[1 - side]
                if not steps:
                    row[0], row[1] = value, value * _nearness(6 * (lead - 0.5))
                row[2] += value * _nearness(steps) / (UNCLAIMED + near[0] + near[1])
                row[3] = max(row[3], value * _nearness(steps) * _nearness(4 * nearer))
                row[4] = max(row[4], value * _nearness(steps / 2))
        return rows
