"""A course put into figures, for experience to judge: a row for each miniature, and one for each side.

No figure names a profile, a card or a scenario, so what was learnt on some carries over to others.
Each is scaled to about 1. The weights go by their order, so any change here needs `assets/school` run again.
"""

from math import tanh

from game.ai.skirmish.course import Course
from game.ai.skirmish.forecast import Forecast
from game.ai.skirmish.passing import Form
from game.ai.skirmish.ranges import FURTHEST
from game.ai.skirmish.worth import rate
from game.engine.world import Entity
from game.rules.skirmish.battle import SIDES
from game.rules.skirmish.faith import faith_of
from game.rules.skirmish.turn import ChooseMiniature

CLOSE = 2  # hexes beyond what one activation reaches
NEAR = 4.0  # hexes at which something counts half
UNCLAIMED = 0.25  # the pull with which a prize stays where it is

Row = list[float]

_USUAL = Form()


def _nearness(hexes: float) -> float:
    return 1 / (1 + hexes * hexes / (NEAR * NEAR))


def _few(count: float, usual: float) -> float:
    """Levelled off, so that a huge battle looks like a large one."""
    return 2 * tanh(count / usual / 2)


class Survey:
    """What all the courses of one forecast have in common is worked out once."""

    def __init__(self, forecast: Forecast) -> None:
        self.forecast, self.battle = forecast, forecast.battle
        self.miniatures = list(self.battle.position)
        self._builds = {it: self._build(it) for it in self.miniatures}
        self._means = [self._means_of(side) for side in SIDES]
        self._zone_stakes = [sum(stakes[side] for stakes in forecast.zone_stakes) for side in SIDES]

    def _build(self, miniature: Entity) -> Row:
        """What a miniature is, wherever it stands."""
        forecast, battle = self.forecast, self.battle
        profile, fighter = battle.profile_of(miniature), forecast.prospects.fighters[miniature]
        vigour, keenness, guard = forecast.forms.get(miniature, _USUAL)
        return [
            forecast.bounty[miniature] / 2,
            _few(profile.cost, 40),
            _few(profile.life, 5),
            fighter.run / 6,
            _few(fighter.hexons or 0, 3),
            fighter.reach > 1,
            fighter.build.hauls[0].taken[-1],
            fighter.elusive,
            not fighter.unhindered,
            miniature in battle.leader,
            miniature in battle.carrier.values(),
            "activation" in profile.abilities_at,
            _few(profile.defence.defence, 2),
            vigour - 1,
            keenness,
            guard - 1,
        ]

    def _means_of(self, side: int) -> Row:
        """What a side has to spend, and what it plays for."""
        battle = self.battle
        faith, crystals = faith_of(battle, side, battle.own_domain(side)), battle.crystals[side]
        devoted = [it for it, its in battle.devotion.items() if its is battle.own_domain(side)]
        return [
            side == self.forecast.side,
            side == battle.first,
            _few(len(battle.squad(side)), 6),
            _few(faith, 3),
            faith > 0,
            _few(len(battle.hand[side]), 3),
            _few(min(faith, 2 * len(battle.hand[side])), 3),
            _few(crystals, 3),
            crystals > 0,
            rate(battle, side, "crystals"),
            rate(battle, side, "losses"),
            rate(battle, side, "relic") / 2,
            rate(battle, side, "vortices-devoted") / 2,
            rate(battle, side, "vortices-emptied") / 2,
            len(devoted) * rate(battle, side, "vortices-devoted") / 4,
            _few(sum(battle.reserve[it] for it in devoted), 4),
        ]

    def sides(self, course: Course) -> list[Row]:
        forecast, battle, rows = self.forecast, self.battle, []
        left, step = forecast.left, battle.pending(ChooseMiniature)
        for side in SIDES:
            sign = 1 if side == forecast.side else -1
            waiting = sum(battle.side[it] == side for it in course.spare)
            rows.append(
                [
                    *self._means[side],
                    _few(left, 3),
                    left == 0,
                    left == 1,
                    _few(waiting, 4),
                    waiting == 0,
                    step is not None and step.side == side,
                    _few(sum(battle.reserve.values()), 6),
                    self._zone_stakes[side] / 3,
                    sign * course.zones / 4,
                    _few(sign * course.worth, 5),
                ]
            )
        return rows

    def rows(self, course: Course) -> list[Row]:
        battle, forecast = self.battle, self.forecast
        standing = {it: course.standing(it) for it in self.miniatures}
        threats, chances = self._fights(course, standing)
        errands, zones = self._errands(course, standing), self._zones(course, standing)
        intent, rows = course.intent, []
        actor, blow = (intent.miniature, intent.blow) if intent else (None, None)
        for it in self.miniatures:
            life, each = course.life[it], course.ailments[it].each
            bounty, hex_ = forecast.bounty[it], course.places[it]
            waiting, loss = it in course.spare, course.losses[it]
            walks, mates = forecast.prospects.walks(1 << hex_), 0.0
            for ally in forecast.prospects.squads[battle.side[it]]:
                mates += standing[ally] * _nearness(walks[course.places[ally]])
            rows.append(
                [
                    *self._builds[it],
                    *threats[it],
                    *chances[it],
                    *errands[it],
                    *zones[it],
                    # How it will fare
                    _few(life - course.hurts[0][it], 4),
                    1 / max(1.0, life - course.hurts[0][it]),
                    1 - standing[it],
                    course.hurts[0][it] / 2,
                    (course.hurts[1][it] - course.hurts[0][it]) / 2,
                    course.hurt[it] - course.hurts[1][it],
                    loss,
                    loss / bounty,
                    course.slopes[it] * 3,
                    each,
                    # How it stands
                    waiting,
                    _few(mates - standing[it], 2),
                    battle.vortex_at(hex_) is not None,
                    battle.hazard_at(hex_) is not None,
                    forecast.prospects.engulfed.get(battle.board.hexon(hex_), 0.0),
                    # What it will do
                    course.dealt[0].get(it, 0.0) * 2,
                    course.dealt[1].get(it, 0.0) * 3,
                    course.earned[0].get(it, 0.0),
                    course.earned[1].get(it, 0.0) * 2,
                    it == actor,
                    it == actor and blow is not None,
                    it == actor and intent is not None and intent.errand is not None,
                    blow is not None and it == blow.target,
                ]
            )
        return rows

    def _fights(
        self, course: Course, standing: dict[Entity, float]
    ) -> tuple[dict[Entity, Row], dict[Entity, Row]]:
        """For each miniature, the damage that it stands in the way of, and the best that it could do."""
        # From those in reach who have yet to act, and who have acted; the same two, shared among their
        # targets; from those close by; from all by nearness; and that, shared.
        threats = {it: [0.0] * 7 for it in self.miniatures}
        chances: dict[Entity, Row] = {}
        for attacker in self.miniatures:
            assaults, alive = course.assaults[attacker], standing[attacker]
            soon = attacker in course.spare
            best = kill = far = power = worst = targets = pulls = 0.0
            least = float(FURTHEST)
            for enemy, gap, damage, back in assaults:
                gain = damage * course.slopes[enemy]
                far, least = max(far, gain * _nearness(gap)), min(least, gap)
                power += damage
                pulls += standing[enemy] * _nearness(2 * gap)
                if not gap:
                    targets += standing[enemy]
                    left = max(1.0, course.life[enemy] - course.hurts[0][enemy])
                    kill = max(kill, min(1.0, damage / left) * standing[enemy] * self.forecast.bounty[enemy])
                    if gain > best:
                        best, worst = gain, back
            for enemy, gap, damage, _ in assaults:
                threat, harm = threats[enemy], alive * damage / 3
                if not gap:
                    threat[0 if soon else 1] += harm
                    threat[2 if soon else 3] += harm / max(1.0, targets)
                elif gap <= CLOSE:
                    threat[4] += harm
                threat[5] += harm * _nearness(gap) / 2
                threat[6] += harm * _nearness(2 * gap) / (UNCLAIMED + pulls)
            power /= max(1, len(assaults))
            chances[attacker] = [2 * best, kill, 2 * far, power, worst, _few(targets, 2), _nearness(least)]
        for miniature, threat in threats.items():
            threat[:] = [_few(it, 1.5) for it in threat]
            beside = self.battle.board.neighbours(course.places[miniature])
            threat.append(any(course.places[it.enemy] in beside for it in course.assaults[miniature]))
        return threats, chances

    def _errands(self, course: Course, standing: dict[Entity, float]) -> dict[Entity, Row]:
        """What each could fetch now, next turn and in the end, if all is shared out by who is nearest."""
        pulls: dict[Entity, float] = {}
        for miniature in self.miniatures:
            for site, _, _, sure, short, gap, _ in course.errands[miniature]:
                pull = standing[miniature] * (sure + short * _nearness(gap) / 2)
                pulls[site] = pulls.get(site, UNCLAIMED) + pull
        rows = {}
        for miniature in self.miniatures:
            prizes = self.forecast.prizes[self.battle.side[miniature]]
            at_once = later = share = share_left = lure = touch = 0.0
            for site, now, haul, sure, short, gap, _ in course.errands[miniature]:
                prize, stock, left = prizes[site], course.stocks[0][site], course.stocks[1][site]
                pull = sure + short * _nearness(gap) / 2
                if now:
                    at_once = max(at_once, min(stock, now.taken[-1]) * prize.each)
                later = max(later, sure * min(left, haul.taken[-1]) * prize.each)
                share += (stock * prize.each + min(1.0, stock) * prize.last) * pull / pulls[site]
                share_left += (left * prize.each + min(1.0, left) * prize.last) * pull / pulls[site]
                lure = max(lure, pull * min(1.0, left))
                touch += min(1.0, pull) * prize.touch
            rows[miniature] = [at_once, later, share / 2, share_left / 2, lure, touch]
        return rows

    def _zones(self, course: Course, standing: dict[Entity, float]) -> dict[Entity, Row]:
        """Whether each is in a zone and would be missed there, and its claim on all of them."""
        rows = {it: [0.0] * 5 for it in self.miniatures}
        for zone in self.forecast.zones:
            inside, near = [0.0, 0.0], [0.0, 0.0]
            for it in self.miniatures:
                side, steps = self.battle.side[it], zone[course.places[it]]
                inside[side] += standing[it] * (not steps)
                near[side] += standing[it] * _nearness(steps)
            for it in self.miniatures:
                side, steps, row = self.battle.side[it], zone[course.places[it]], rows[it]
                stake = (self._zone_stakes[0] + self._zone_stakes[1]) / 4
                lead, nearer = inside[side] - inside[1 - side], near[side] - near[1 - side]
                if not steps:
                    row[0], row[1] = stake, stake * _nearness(6 * (lead - 0.5))
                row[2] += stake * _nearness(steps) / (UNCLAIMED + near[0] + near[1])
                row[3] = max(row[3], stake * _nearness(steps) * _nearness(4 * nearer))
                row[4] = max(row[4], stake * _nearness(steps / 2))
        return rows
