"""How a battle stands, judged by where it is heading.

Each miniature in turn is credited with the best thing in its reach, for this turn and the next. Wounds
add up and reserves run down on the way, so ganging up, racing, hiding and fleeing need no rules of their own.
"""

from typing import NamedTuple

from game.ai.skirmish.analysis import ActivationOrder, Analysis
from game.ai.skirmish.auras import Auras
from game.ai.skirmish.odds import FloatOdds, PickupYield, fall_chance, float_odds, mean_damage
from game.ai.skirmish.temporary_effects import UNMODIFIED, OngoingDamage, ongoing_damage, temporary_stats
from game.ai.skirmish.zones import Contender, zones_worth
from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.rules.skirmish.attack import DeclaredAttack
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.blows import Blow
from game.rules.skirmish.dodge import as_usually_met

TURN_WEIGHTS = (0.9, 0.45)  # how much of what is foreseen comes about, this turn and next
LATER_TURNS_WEIGHT = 0.22  # and of what ongoing damage does in the turns beyond
MAY_ESCAPE_WEIGHT = 0.8  # the same for an attack on a miniature that may move first
OUT_OF_REACH_WEIGHT = 0.68  # and for anything that is not yet in reach
ARRIVES_FIRST = 0.5  # how sure it is, in a turn to come, that the first in order gets to a reserve first
# Hexes that a gap may close by itself, and with each activation spent on an action.
IDLE_CLOSING, BUSY_CLOSING = 1.75, 1.3


class Intent(NamedTuple):
    """What a miniature is taken to do, in place of what would be foreseen."""

    miniature: Entity
    hex: Hex  # where it ends
    damage_taken: float = 0.0  # on the way
    survives: float = 1.0  # the chance that it lives to do its action
    blow: Blow | None = None
    pickup: tuple[Entity, PickupYield] | None = None  # a vortex or an item
    counter: Blow | None = None
    spends: tuple[Entity, ...] | None = None  # whose activations it uses up; by default its own
    others: tuple[tuple[Blow, float], ...] = ()  # further blows, each with its chance
    effects: float = 0.0  # the worth of all else that it brings about


def declared_intent(battle: Battle) -> Intent | None:
    """The attack that has been declared and not yet rolled, if any."""
    attack = battle.pending(DeclaredAttack)
    if attack is None or attack.target not in battle.position or not attack.is_still_legal(battle):
        return None
    counter = (
        as_usually_met(battle, attack.counter(battle, attack.counter_weapon)) if attack.countered else None
    )
    blow, *caught = (as_usually_met(battle, it) for it in attack.blows(battle))
    others = tuple((it, 1.0) for it in caught)
    return Intent(
        attack.attacker, battle.position[attack.attacker], blow=blow, counter=counter, others=others
    )


class Projection:
    """The turns to come, run through once with mean results. `worth` is what they come to for the side."""

    def __init__(
        self, analysis: Analysis, intent: Intent | None = None, order: ActivationOrder | None = None
    ) -> None:
        battle, (now, *later) = analysis.battle, order or analysis.order
        self.analysis, self.places, self.life = analysis, analysis.places, analysis.life.copy()
        self.attacks, self.pickups, self.free_damages = (
            analysis.attacks,
            analysis.pickups,
            analysis.free_damages,
        )
        self.ongoing, self.temporary = analysis.ongoing.copy(), analysis.temporary.copy()
        self.damage_worths = analysis.damage_worths.copy()
        self.foreseen_damage = dict.fromkeys(self.places, 0.0)
        self.wounds: dict[Entity, FloatOdds] = {}  # the part of that whose odds are known exactly
        self.closing = dict.fromkeys(self.places, IDLE_CLOSING)
        self.reserve: dict[Entity, float] = {**battle.reserve, **dict.fromkeys(battle.item, 1)}
        self.waiting = dict.fromkeys(now)
        self.intent, self.worth = intent, analysis.held
        if intent:
            self._carry_out(intent)
        self.yet_to_act = self.waiting.copy()  # who has yet to act when that is done
        self._run_through([list(self.yet_to_act), *later])
        self.losses = {it: self.loss(it) for it in analysis.signs}
        for miniature, sign in analysis.signs.items():
            self.worth -= self.losses[miniature] * (analysis.own_loss_weight if sign > 0 else -1)
        if analysis.corrector:
            self.worth += analysis.corrector(self)
        if analysis.ending.worth:
            self.worth += self._ending_worth()

    def _ending_worth(self) -> float:
        """B12: by how likely it is that the last enemy falls."""
        analysis, (worth, last) = self.analysis, self.analysis.ending
        return worth if last is None else worth * self.losses[last] / analysis.bounty[last]

    def survival_chance(self, miniature: Entity) -> float:
        """The chance that it outlives what is intended."""
        life = self.life[miniature]
        if odds := self.wounds.get(miniature):
            return sum(share for (damage, _), share in odds.items() if damage < life)
        return 1 - fall_chance(life, self.damage_by_turn[0][miniature])

    def loss(self, miniature: Entity, wound: int = 0) -> float:
        """What its side must expect to lose by a miniature, if it also takes a sure wound."""
        analysis, life, damage = self.analysis, self.life[miniature] - wound, self.foreseen_damage[miniature]
        damage += (
            self.ongoing[miniature].each * LATER_TURNS_WEIGHT * (analysis.turns_left + 1 - analysis.turns)
        )
        if odds := self.wounds.get(miniature):
            damage = max(0.0, damage - _mean(odds, 0))
            return sum(share * analysis.loss(miniature, life - it[0], damage) for it, share in odds.items())
        return analysis.loss(miniature, life, damage)

    def _wound(self, miniature: Entity, damage: float) -> None:
        self.foreseen_damage[miniature] += damage
        self.damage_worths[miniature] = self.analysis.damage_worth(
            miniature, self.life[miniature], self.foreseen_damage[miniature]
        )

    def _alive(self, miniature: Entity) -> float:
        life, damage = self.life[miniature], self.foreseen_damage[miniature]
        return 1 - fall_chance(life, damage) if damage else life > 0

    # What is intended

    def _carry_out(self, intent: Intent) -> None:
        miniature, opportunities = intent.miniature, self.analysis.opportunities
        for spent in (miniature,) if intent.spends is None else intent.spends:
            self.waiting.pop(spent, None)
        self.ongoing[miniature] = ongoing_damage(
            opportunities, miniature, intent.hex, miniature in self.waiting
        )
        if intent.hex != self.places[miniature]:
            self._move(miniature, intent.hex)
        if intent.damage_taken:
            self._wound(miniature, intent.damage_taken)
        if intent.pickup:
            self.worth += self._take(miniature, *intent.pickup, intent.survives, 1)
        self.worth += intent.effects * intent.survives
        for blow, chance in intent.others:
            if blow.target in self.life:
                self._wound(blow.target, mean_damage(opportunities.battle, blow) * chance * intent.survives)
        if intent.blow and intent.blow.target in self.life:
            odds = float_odds(opportunities.battle, intent.blow)
            if intent.survives < 1:
                odds = {result: share * intent.survives for result, share in odds.items()}
                odds[0, 0] = odds.get((0, 0), 0) + 1 - intent.survives
            self._strike(miniature, intent.blow.target, odds)
        if intent.blow and intent.counter and intent.blow.target in self.life:
            self._strike(intent.blow.target, miniature, float_odds(opportunities.battle, intent.counter))

    def _strike(self, attacker: Entity, target: Entity, odds: FloatOdds) -> None:
        damages = {damage for damage, _ in odds}
        if len(damages) == 1:
            self.life[target] -= damages.pop()
            self._wound(target, 0)
        else:
            self.wounds[target] = odds
            self._wound(target, _mean(odds, 0))
        self._wound(attacker, _mean(odds, 1))
        if attacker in self.temporary:
            self.temporary[attacker] = self.temporary[attacker]._replace(extra_damage=0)

    def _move(self, mover: Entity, hex_: Hex) -> None:
        """Enemies need only their attack on the mover renewed, unless it comes or goes beside them."""
        analysis, opportunities = self.analysis, self.analysis.opportunities
        sides, start = analysis.battle.side, self.places[mover]
        places = self.places = {**self.places, mover: hex_}
        enemies, guarded = opportunities.enemies[sides[mover]], opportunities.guarded(places)
        touched = [*opportunities.beside(mover, hex_, enemies, places), mover]
        touched += opportunities.beside(mover, start, enemies, places)
        self.attacks, self.pickups = self.attacks.copy(), self.pickups.copy()
        self.free_damages = self.free_damages.copy()
        squad = [] if sides[mover] == NOBODY else opportunities.squads[sides[mover]]
        for miniature in (mover, *enemies):
            targets, free_damage = (
                opportunities.targets.get(sides[miniature], []),
                analysis.free_damages[miniature],
            )
            if miniature in touched:
                free_damage = self.free_damages[miniature] = opportunities.free_damage(miniature, places)
                self.pickups[miniature] = opportunities.pickups(miniature, places[miniature], free_damage)
            if miniature in touched or guarded != analysis.guarded:
                self.attacks[miniature] = opportunities.attacks(
                    miniature, targets, places, free_damage, guarded
                )
            elif targets is squad:
                attacks = self.attacks[miniature] = self.attacks[miniature].copy()
                [attacks[squad.index(mover)]] = opportunities.attacks(
                    miniature, [mover], places, free_damage, guarded
                )
        if changed := analysis.auras.changed_by(mover, hex_):
            self._change_auras(mover, changed)

    def _change_auras(self, mover: Entity, changed: list[Entity]) -> None:
        """Auras and kin, for the mover and for those that it helps or hinders."""
        opportunities, moved = self.analysis.opportunities, self.analysis.battle.clone()
        moved.position[mover] = self.places[mover]
        auras = Auras(moved, self.places)
        for it in changed:
            self.temporary[it] = temporary_stats(opportunities, moved, it, auras.around(it, self.places[it]))

    # What is foreseen

    def _run_through(self, order: ActivationOrder) -> None:
        # Now, and as each turn ends.
        self.damage_by_turn, self.reserves = [self.foreseen_damage.copy()], [self.reserve.copy()]
        # Turn by turn, what each gains by blows.
        self.dealt: list[dict[Entity, float]] = [{} for _ in TURN_WEIGHTS]
        self.earned: list[dict[Entity, float]] = [{} for _ in TURN_WEIGHTS]  # and by pickups
        self.zones = 0.0
        for turn, miniatures in enumerate(order):
            for miniature in miniatures:
                self._activate(miniature, turn)
            if self.analysis.zones and any(self.analysis.zone_values[turn]):
                self.zones += self._zones_worth(turn)
            self.damage_by_turn.append(self.foreseen_damage.copy())
            self.reserves.append(self.reserve.copy())
        self.worth += self.zones

    def _activate(self, miniature: Entity, turn: int) -> None:
        analysis, weight = self.analysis, TURN_WEIGHTS[turn]
        once, each = self.ongoing[miniature]
        if once or each:
            self._wound(miniature, once + each)
            self.ongoing[miniature] = OngoingDamage(0, each)
        self.waiting.pop(miniature, None)
        activity, extra_damage, _ = self.temporary.pop(miniature, UNMODIFIED)
        gain, reached, back, enemy, damage = self._best_attack(miniature, turn)
        pickup = self._best_pickup(miniature, turn, gain)
        if pickup or gain:
            activity *= self._alive(miniature)
        if pickup:
            reached, back, site, yields = pickup
            taken = self._take(miniature, site, yields, activity * reached, ARRIVES_FIRST if turn else 1)
            self.worth += taken * weight
            self.earned[turn][miniature] = taken * analysis.signs[miniature]
        elif gain:
            self.dealt[turn][miniature] = gain * activity
            damage_share = 1 if turn else analysis.temporary.get(enemy, UNMODIFIED).damage_share
            self._wound(enemy, max(0, damage + extra_damage) * damage_share * activity * reached * weight)
        if back:
            self._wound(miniature, back * activity * reached * weight)
        if not turn:
            run, busy = analysis.opportunities.stats[miniature].run, min(1, reached)
            self.closing[miniature] += busy * BUSY_CLOSING + (1 - busy) * run

    def _best_attack(self, miniature: Entity, turn: int) -> tuple[float, float, float, Entity, float]:
        """Its gain, the chance that it is made, the damage back, its target and its damage."""
        damage_worths, closing, own = (
            self.damage_worths,
            self.closing[miniature],
            self.damage_worths[miniature],
        )
        most, best = 0.0, (0.0, 0.0, 0.0, miniature, 0.0)
        for enemy, gap, damage, back in self.attacks[miniature]:
            if not gap:
                reached = MAY_ESCAPE_WEIGHT if turn or enemy in self.waiting else 1.0
            elif turn:
                reached = OUT_OF_REACH_WEIGHT / (1 + (gap / closing) ** 3)
            else:
                continue
            if (gain := reached * (damage * damage_worths[enemy] - back * own)) > most:
                most, best = gain, (gain, reached, back, enemy, damage)
        return best

    def _best_pickup(
        self, miniature: Entity, turn: int, most: float
    ) -> tuple[float, float, Entity, PickupYield] | None:
        """If one gains more than `most`: the chance that it is run, the damage back, its site and yield."""
        best, prizes = None, self.analysis.prizes[self.analysis.battle.side[miniature]]
        for site, now, later, sure, short, gap, back in self.pickups[miniature]:
            if turn:
                yields, reached = (
                    later,
                    sure + short * OUT_OF_REACH_WEIGHT / (1 + (gap / self.closing[miniature]) ** 3),
                )
            elif now:
                yields, reached = now, 1.0
            else:
                continue
            each, last, touch = prizes[site]
            if reached * (yields.taken[-1] * abs(each) + abs(last) + abs(touch)) <= most:
                continue  # even at best
            gain = reached * (self._yield(miniature, site, yields)[1] - back * self.damage_worths[miniature])
            if gain > most:
                most, best = gain, (reached, back, site, yields)
        return best

    def _yield(self, miniature: Entity, site: Entity, yields: PickupYield) -> tuple[float, float]:
        """What an attempt takes from a reserve that may be a fraction, and what that is worth."""
        each, last, touch = self.analysis.prizes[self.analysis.battle.side[miniature]][site]
        reserve, (takes, empties) = self.reserve[site], yields
        if reserve >= len(takes) - 1:
            return takes[-1], takes[-1] * each + touch
        whole = int(reserve)
        part = reserve - whole
        taken = takes[whole] + part * (takes[whole + 1] - takes[whole])
        emptied = empties[whole] + part * (empties[whole + 1] - empties[whole])
        return taken, taken * each + emptied * last + (touch if whole else touch * part)

    def _take(
        self, miniature: Entity, site: Entity, yields: PickupYield, attempts: float, depletion: float
    ) -> float:
        """Run a reserve down, and give what that is worth to the analysis's side."""
        taken, worth = self._yield(miniature, site, yields)
        if taken:
            attempts = min(attempts, self.reserve[site] / taken)
        self.reserve[site] = max(0.0, self.reserve[site] - taken * attempts * depletion)
        return self.analysis.signs[miniature] * worth * attempts

    def _zones_worth(self, turn: int) -> float:
        analysis, contenders = self.analysis, []
        for miniature, sign in analysis.signs.items():
            hex_, stats = self.places[miniature], analysis.opportunities.stats[miniature]
            activations, distances = (
                turn + (miniature in self.yet_to_act),
                [zone[hex_] for zone in analysis.steps_to_zones[miniature]],
            )
            contenders.append(
                Contender(sign, self._alive(miniature), stats.step, stats.run, activations, distances)
            )
        contenders.sort(key=lambda it: (it.activations, min(it.distances)))
        values = analysis.zone_values[turn]
        ours, theirs = values[analysis.side], values[1 - analysis.side]
        return zones_worth(contenders, len(analysis.zones), (ours, theirs), later=turn > 0)


def _mean(odds: FloatOdds, index: int) -> float:
    return sum(share * result[index] for result, share in odds.items())
