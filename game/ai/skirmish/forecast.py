"""How a battle stands, judged by where it is heading.

Each miniature in turn is credited with the best thing in its reach, for this turn and the next few. Wounds
add up and reserves run down on the way, so ganging up, racing, hiding and fleeing need no rules of their own.
"""

from itertools import zip_longest
from math import tanh
from typing import NamedTuple

from game.ai.skirmish import stakes
from game.ai.skirmish.prospects import Assault, Errand, Haul, Prospects, rider
from game.ai.skirmish.stakes import fall_chance
from game.ai.skirmish.worth import HAZARD_DAMAGE, VORTEX_DAMAGE, Odds, float_odds, turns_left, unit
from game.ai.skirmish.zones import Claimant, zones_worth
from game.engine.hexsets import Hex
from game.engine.world import Entity
from game.rules.skirmish import stats
from game.rules.skirmish.attack import Attack
from game.rules.skirmish.battle import SIDES, Battle, Phase
from game.rules.skirmish.blows import Blow, weapon_blow
from game.rules.skirmish.library import Condition
from game.rules.skirmish.turn import NextActivation
from game.rules.vortices.contact import IGNORES_VORTICES

TRUST = (0.95, 0.75, 0.55, 0.4)  # how much of what is foreseen comes about, turn by turn
ELUDES = 0.85  # the same for an attack on a miniature that may move first
UNREACHED = 0.75  # and for one on a miniature that is not yet in reach
ROAM, BUSY_ROAM = 1.5, 1.0  # hexes that a gap may close by itself, and with each activation spent on a deed
CAUTION = 0.9  # how a side's own wounds weigh against the enemy's; below 1, somebody starts the fight
BOLDNESS = 0.1  # how much less they weigh when it is far behind, and more when far ahead
FORESTALLED = 0.75  # how sure it is, in a turn to come, that the first in order reaches a reserve first
BACK = 1.0
LATER = 0.85
DIE_DAMAGE = 0.5  # what one more Attack die adds
DIE_GUARD = 0.7  # the share of damage that gets past one more Defence die
TIME_VIGOUR = 0.4  # the share of an activation's effect that goes with 1 Time

_NEXT_DAMAGE = {Condition.BURNING: 1.4}
_LASTING_DAMAGE = {Condition.BURNING: 0.15, Condition.POISONED: 0.62, Condition.BLEEDING: 0.85}
_TIME_LOST = {Condition.SLOWED: 0.4, Condition.STUNNED: 1.1, Condition.PANIC: 2.0}


class Intent(NamedTuple):
    """What a miniature is taken to do with its activation, in place of what would be foreseen."""

    miniature: Entity
    hex: Hex  # where it ends
    hurt: float = 0.0  # on the way
    blow: Blow | None = None
    errand: tuple[Entity, Haul] | None = None
    spent: bool = True  # if not, it is only put there, and is still to act


class Forecast:
    """Of one state, for one side. Setting it up is the costly part, so that many intents can be tried on it."""

    def __init__(self, battle: Battle, side: int, turns: int) -> None:
        self.battle, self.side = battle, side
        self.turns = min(turns, turns_left(battle) + 1)
        drifting = battle.phase not in (Phase.VORTICES, Phase.END)
        self.prospects = prospects = Prospects(battle, drifting)
        self.signs = {it: 1 if battle.side[it] == side else -1 for it in battle.position}
        self.prizes = [stakes.prizes(battle, each) for each in SIDES]
        self.held = stakes.holdings(battle, side) - stakes.holdings(battle, battle.opponent(side))
        scores = battle.scores()
        self.lead = (scores[side] - scores[1 - side]) / unit(battle)
        self.bounty = stakes.bounties(battle, 0) | stakes.bounties(battle, 1)
        for miniature, sign in self.signs.items():
            usefulness = stakes.usefulness(battle, miniature)
            self.held += sign * usefulness
            self.bounty[miniature] += usefulness
        self.caution = CAUTION + BOLDNESS * tanh(self.lead / (2 + turns_left(battle)) * 2)
        self.stray = stakes.STRAY_DAMAGE * turns_left(battle)
        self.doubt = self.stray + stakes.DOUBT * turns_left(battle)
        self.slopes = {it: self.slope(it, 0) for it in battle.position}
        self.tolls = {it: prospects.toll(it, battle.position) for it in battle.position}
        self.assaults = {it: prospects.assaults(it, battle.position, toll) for it, toll in self.tolls.items()}
        self.errands = {
            it: prospects.errands(it, battle.position[it], toll) for it, toll in self.tolls.items()
        }
        self._note_passing_states()
        self._note_zones()
        self.blows = _declared_blows(battle)
        self.order = self.orders(self._next_side())

    # What follows from the state alone

    def _note_passing_states(self) -> None:
        """Conditions, modifiers that soon end, and the ground underfoot."""
        battle = self.battle
        self.vigour: dict[Entity, float] = {}  # of its next activation
        self.keenness: dict[Entity, float] = {}  # damage added to its next attack
        self.guard: dict[Entity, float] = {}  # for this turn
        self.ailing = {
            it: self.ailment(it, hex_, it not in battle.activated) for it, hex_ in battle.position.items()
        }
        for miniature in (it for it in battle.position if it in battle.modifiers or it in battle.conditions):
            time = -sum(_TIME_LOST.get(it, 0) for it in battle.conditions.get(miniature, ()))
            dice = defence = 0
            for stat, amount, until in (
                (it.stat, it.amount, it.until) for it in battle.modifiers.get(miniature, ())
            ):
                acts_in_time = until in ("attack", "own-activation") or self._may_act(miniature)
                time += amount * (stat == stats.TIME and not battle.is_active(miniature))
                dice += amount * (
                    stat in (stats.ATTACK_DICE, stats.DAMAGE) and until != "game" and acts_in_time
                )
                defence += amount * (stat == stats.DEFENCE_DICE and until == "turn")
            self.vigour[miniature] = max(0.1, 1 + TIME_VIGOUR * time)
            self.keenness[miniature], self.guard[miniature] = DIE_DAMAGE * dice, DIE_GUARD**defence

    def ailment(self, miniature: Entity, hex_: Hex, waiting: bool) -> tuple[float, float]:
        """The damage that it takes as its next activation starts, and as each one does."""
        battle, hexon = self.battle, self.battle.board.hexon(hex_)
        once = each = 0.0
        for condition in battle.conditions.get(miniature, ()):
            once += _NEXT_DAMAGE.get(condition, 0)
            each += _LASTING_DAMAGE.get(condition, 0)
        engulfed = (battle.vortex_at(hex_) is not None) if waiting else self.prospects.engulfed.get(hexon, 0)
        if engulfed and not stats.has(battle, miniature, IGNORES_VORTICES):
            once += engulfed * VORTEX_DAMAGE
        if battle.hazard_at(hex_) is not None and not stats.has(battle, miniature, stats.IGNORES_HAZARDS):
            once += HAZARD_DAMAGE
        return once, each

    def _note_zones(self) -> None:
        battle = self.battle
        by_side = (stakes.zone_stakes(battle, side, self.turns) for side in SIDES)
        self.zone_stakes = list(zip(*by_side, strict=True))
        at_stake = any(map(any, self.zone_stakes))
        self.zones = [self.prospects.walks(zone) for zone in battle.landscape.zones if at_stake]

    def _may_act(self, miniature: Entity) -> bool:
        battle = self.battle
        if battle.is_active(miniature):
            return (
                battle.acting.time > 0 and not battle.acting.closing and "attack" not in battle.acting.taken
            )
        return miniature not in battle.activated

    def _next_side(self) -> int:
        step = self.battle.pending(NextActivation)
        return step.side if step else self.battle.first

    def urgency(self, miniature: Entity) -> float:
        """What it could gain at once."""
        gains = [damage * self.slopes[enemy] for enemy, gap, damage, _ in self.assaults[miniature] if not gap]
        prizes = self.prizes[self.battle.side[miniature]]
        gains += [
            prizes[site].each * haul.taken[1] for site, gap, _, haul, _ in self.errands[miniature] if not gap
        ]
        return max(gains, default=0.0)

    def orders(self, first: int) -> list[list[Entity]]:
        """Turn by turn, who is taken to act when: the sides alternate, and each begins with the most pressing."""
        squads = [sorted(squad, key=self.urgency, reverse=True) for squad in self.prospects.squads]
        waiting = [[it for it in squad if it not in self.battle.activated] for squad in squads]
        now = [it for it in self.battle.position if self.battle.is_active(it) and self._may_act(it)]
        later = (_alternating(squads, (self.side + turn) % 2) for turn in range(1, self.turns))
        return [now + _alternating(waiting, first), *later]

    def loss(self, miniature: Entity, hurt: float, wound: int = 0) -> float:
        """What its side must expect to lose by it, after a sure wound and with so much damage foreseen."""
        life = self.battle.life[miniature] - wound
        return self.bounty[miniature] * fall_chance(life, hurt + self.stray, self.doubt - self.stray)

    def slope(self, miniature: Entity, hurt: float) -> float:
        """What one more point of damage to it is worth. It is never nothing, since others may join in."""
        return (self.loss(miniature, hurt + 2) - self.loss(miniature, hurt)) / 2

    # Trying things

    def worth(self, intent: Intent | None = None, order: list[list[Entity]] | None = None) -> float:
        return Course(self, intent, order or self.order).worth


def _alternating(squads: list[list[Entity]], first: int) -> list[Entity]:
    return [it for pair in zip_longest(squads[first], squads[1 - first]) for it in pair if it is not None]


def _declared_blows(battle: Battle) -> list[Blow]:
    attack = battle.pending(Attack)
    if attack is None or attack.target not in battle.position or not attack.stands(battle):
        return []
    blows = [weapon_blow(battle, attack.attacker, attack.target, "ranged" if attack.ranged else "melee")]
    if attack.countered:
        blows.append(weapon_blow(battle, attack.target, attack.attacker, "counter"))
    return blows


class Course:
    """The turns to come, run through once with mean results."""

    def __init__(self, forecast: Forecast, intent: Intent | None, order: list[list[Entity]]) -> None:
        battle = forecast.battle
        self.forecast, self.places = forecast, battle.position
        self.assaults, self.errands, self.ailing = forecast.assaults, forecast.errands, forecast.ailing.copy()
        self.slopes, self.vigour, self.keenness = (
            forecast.slopes.copy(),
            forecast.vigour.copy(),
            forecast.keenness.copy(),
        )
        self.hurt = dict.fromkeys(battle.position, 0.0)
        self.roam = dict.fromkeys(battle.position, ROAM)
        self.reserve: dict[Entity, float] = {**battle.reserve, **dict.fromkeys(battle.lying, 1)}
        self.wounds: dict[Entity, list[tuple[int, float]]] = {}  # by blows whose odds are known exactly
        self.waiting = dict.fromkeys(order[0])
        self.worth = forecast.held
        for blow in forecast.blows:
            self._strike(blow)
        if intent:
            self._carry_out(intent)
        spare = set(self.waiting)
        for turn, miniatures in enumerate([list(self.waiting), *order[1:]]):
            for miniature in miniatures:
                self._activate(miniature, turn)
            if forecast.zones and any(forecast.zone_stakes[turn]):
                self._count_zones(turn, spare)
        for miniature, sign in forecast.signs.items():
            self.worth -= self.loss(miniature) * (forecast.caution if sign > 0 else -1)

    def loss(self, miniature: Entity, wound: int = 0) -> float:
        forecast = self.forecast
        hurt = self.hurt[miniature]
        if lasting := self.ailing[miniature][1]:
            hurt += lasting * TRUST[-1] * (turns_left(forecast.battle) + 1 - forecast.turns)
        if odds := self.wounds.get(miniature):
            hurt = max(0.0, hurt - sum(damage * share for damage, share in odds))
            return sum(share * forecast.loss(miniature, hurt, wound + damage) for damage, share in odds)
        return forecast.loss(miniature, hurt, wound)

    def _wound(self, miniature: Entity, damage: float) -> None:
        self.hurt[miniature] += damage
        self.slopes[miniature] = self.forecast.slope(miniature, self.hurt[miniature])

    def _strike(self, blow: Blow) -> None:
        battle, odds = self.forecast.battle, float_odds(self.forecast.battle, blow)
        self._wound(blow.target, sum(share * damage for (damage, _), share in odds.items()))
        self.wounds.setdefault(blow.target, _damages(odds))
        if blow.attacker is not None:
            self._wound(blow.attacker, sum(share * back for (_, back), share in odds.items()))
            self.keenness.pop(blow.attacker, None)
            if more := rider(battle.profile_of(blow.attacker)):
                hits = sum(share for (damage, _), share in odds.items() if damage)
                once, each = self.ailing[blow.target]
                self.ailing[blow.target] = once + more * hits, each

    def _carry_out(self, intent: Intent) -> None:
        miniature, forecast = intent.miniature, self.forecast
        if intent.spent:
            self.waiting.pop(miniature, None)
        self.ailing[miniature] = forecast.ailment(miniature, intent.hex, miniature in self.waiting)
        if intent.hex != self.places[miniature]:
            self._move(miniature, intent.hex)
        if intent.hurt:
            self._wound(miniature, intent.hurt)
        survives = 1 - fall_chance(forecast.battle.life[miniature], intent.hurt)
        if intent.blow:
            self._strike(intent.blow)
        if intent.errand:
            self._take(miniature, *intent.errand, survives, 1)

    def _move(self, mover: Entity, hex_: Hex) -> None:
        """Only the mover's prospects change, and those of its enemies on it, unless it joins or leaves a melee."""
        forecast, prospects = self.forecast, self.forecast.prospects
        board, side = forecast.battle.board, forecast.battle.side[mover]
        touched = board.neighbours(hex_) + board.neighbours(self.places[mover])
        places = self.places = {**self.places, mover: hex_}
        self.assaults, self.errands = self.assaults.copy(), self.errands.copy()
        index = prospects.squads[side].index(mover)
        for miniature in (mover, *prospects.squads[1 - side]):
            here = places[miniature]
            if miniature == mover or here in touched:
                toll = prospects.toll(miniature, places)
                self.assaults[miniature] = prospects.assaults(miniature, places, toll)
                self.errands[miniature] = prospects.errands(miniature, here, toll)
            else:
                assaults = self.assaults[miniature] = self.assaults[miniature].copy()
                assaults[index] = prospects.assault(miniature, here, mover, hex_, forecast.tolls[miniature])

    def _activate(self, miniature: Entity, turn: int) -> None:
        forecast = self.forecast
        once, each = self.ailing[miniature]
        if once or each:
            self._wound(miniature, once + each)
            self.ailing[miniature] = 0, each
        self.waiting.pop(miniature, None)
        hurt, vigour = self.hurt[miniature], self.vigour.pop(miniature, 1.0)
        if hurt:
            vigour *= 1 - fall_chance(forecast.battle.life[miniature], hurt)
        gain, assault, reached = self._best_assault(miniature, turn)
        other_gain, errand, other_reached = self._best_errand(miniature, turn)
        if errand and other_gain > gain:
            site, _, _, haul, back = errand
            reached = other_reached
            self._take(miniature, site, haul, vigour * reached, TRUST[turn])
        elif assault:
            enemy, _, damage, back = assault
            damage = max(0, damage + self.keenness.pop(miniature, 0)) * (
                1 if turn else forecast.guard.get(enemy, 1)
            )
            self._wound(enemy, damage * vigour * reached * TRUST[turn])
        else:
            back = 0
        if back:
            self._wound(miniature, back * vigour * reached * TRUST[turn])
        run = forecast.prospects.fighters[miniature].run
        self.roam[miniature] += reached * BUSY_ROAM + (1 - reached) * run

    def _best_assault(self, miniature: Entity, turn: int) -> tuple[float, Assault | None, float]:
        slopes, roam = self.slopes, self.roam[miniature]
        most, best, best_reached, own = 0.0, None, 0.0, slopes[miniature] * BACK
        for assault in self.assaults[miniature]:
            enemy, gap, damage, back = assault
            if not gap:
                reached = LATER if turn else ELUDES if enemy in self.waiting else 1.0
            elif turn:
                gap /= roam
                reached = UNREACHED / (1 + gap * gap * gap)
            else:
                continue
            if (gain := reached * (damage * slopes[enemy] - back * own)) > most:
                most, best, best_reached = gain, assault, reached
        return most, best, best_reached

    def _best_errand(self, miniature: Entity, turn: int) -> tuple[float, Errand | None, float]:
        most, best, best_reached = 0.0, None, 0.0
        for errand in self.errands[miniature]:
            site, gap, later_gap, haul, back = errand
            if turn:
                gap = later_gap / self.roam[miniature]
            elif gap:
                continue
            reached = 1 / (1 + gap * gap * gap)
            if (
                gain := reached * (self._yield(miniature, site, haul)[1] - back * self.slopes[miniature])
            ) > most:
                most, best, best_reached = gain, errand, reached
        return most, best, best_reached

    def _yield(self, miniature: Entity, site: Entity, haul: Haul) -> tuple[float, float]:
        """What an attempt takes from a reserve that may be a fraction, and what that is worth."""
        each, last, touch = self.forecast.prizes[self.forecast.battle.side[miniature]][site]
        reserve, (takes, empties) = self.reserve[site], haul
        if reserve >= len(takes) - 1:
            return takes[-1], takes[-1] * each + touch
        whole = int(reserve)
        part = reserve - whole
        taken = takes[whole] + part * (takes[whole + 1] - takes[whole])
        emptied = empties[whole] + part * (empties[whole + 1] - empties[whole])
        return taken, taken * each + emptied * last + (touch if whole else touch * part)

    def _take(self, miniature: Entity, site: Entity, haul: Haul, chance: float, trust: float) -> None:
        taken, worth = self._yield(miniature, site, haul)
        self.reserve[site] = max(
            0.0, self.reserve[site] - taken * chance * (1 if trust >= TRUST[0] else FORESTALLED)
        )
        self.worth += self.forecast.signs[miniature] * worth * chance * trust

    def _count_zones(self, turn: int, spare: set[Entity]) -> None:
        forecast, claimants = self.forecast, []
        for miniature, hex_ in self.places.items():
            fighter, hurt = forecast.prospects.fighters[miniature], self.hurt[miniature]
            alive = 1 - fall_chance(forecast.battle.life[miniature], hurt) if hurt else 1
            activations, distances = turn + (miniature in spare), [zone[hex_] for zone in forecast.zones]
            claimants.append(
                Claimant(1 - 2 * fighter.side, alive, fighter.step, fighter.run, activations, distances)
            )
        claimants.sort(key=lambda it: (it.activations, min(it.distances)))
        worth = zones_worth(claimants, len(forecast.zones), forecast.zone_stakes[turn], later=turn > 0)
        self.worth += -worth if forecast.side else worth


def _damages(odds: Odds) -> list[tuple[int, float]]:
    shares: dict[int, float] = {}
    for (damage, _), share in odds.items():
        shares[damage] = shares.get(damage, 0) + share
    return list(shares.items())
