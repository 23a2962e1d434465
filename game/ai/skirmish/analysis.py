"""All that a side can foresee from one state. It is costly to set up, so many projections are run on each."""

from collections.abc import Callable
from itertools import zip_longest
from math import sqrt, tanh
from typing import Any

from game.ai.skirmish.auras import ALONE, Auras
from game.ai.skirmish.ending import early_end
from game.ai.skirmish.neighbourhood import Ignored
from game.ai.skirmish.odds import LOGISTIC
from game.ai.skirmish.opportunities import Opportunities, Pickup, PossibleAttack
from game.ai.skirmish.temporary_effects import may_act, ongoing_damage, temporary_stats
from game.ai.skirmish.valuation import Valuation
from game.engine.entities import Entity
from game.rules.skirmish.battle import NOBODY, SIDES, Battle
from game.rules.skirmish.turn import NextActivation

TURNS_AHEAD = 2  # that are foreseen, this one included
OWN_LOSS_WEIGHT = 0.9  # how a side's own losses weigh against the enemy's; below 1, somebody starts the fight
LEAD_WEIGHT = 0.15  # how much less they weigh when it is far behind, and more when it is far ahead
UNFORESEEN_DAMAGE = 0.25  # a turn, from whatever is not foreseen
MENDING_TURNS = 1.5  # for which a miniature is taken to mend by itself
VARIANCE_PER_TURN = 1.4  # the variance that each turn to come adds to the damage that a miniature takes
# No living miniature is surer than this to fall, so a kill always gains.
MAX_FALL_CHANCE, LAST_MAX_FALL_CHANCE = 0.92, 0.96
DAMAGE_STEP = 2  # a wound is valued as part of so much damage, since others may join in

ActivationOrder = list[list[Entity]]
"""Turn by turn, who is taken to act when."""
Corrector = Callable[[Any], float]
"""By how much things will turn out better than a given `Projection` foresees."""
CorrectorFactory = Callable[["Analysis"], Corrector]


class Analysis:
    def __init__(
        self,
        battle: Battle,
        side: int,
        make_corrector: CorrectorFactory | None = None,
        ignored: Ignored = frozenset(),
    ) -> None:
        self.battle, self.side, self.values, self.ignored = battle, side, Valuation(battle), ignored
        self.opportunities, self.turns_left = Opportunities(self.values, ignored), self.values.turns_left
        self.places = self.opportunities.places
        self.turns, self._make_corrector = min(TURNS_AHEAD, self.turns_left + 1), make_corrector
        self._note_values()
        self._note_opportunities()
        self._note_effects()
        step = battle.pending(NextActivation)
        self.order = self.ordered(step.side if step else battle.first)
        self.corrector = make_corrector(self) if make_corrector else None

    def of(self, future: Battle) -> "Analysis":
        """Another state, seen by the same side in the same way."""
        return Analysis(future, self.side, self._make_corrector, self.ignored)

    def _note_values(self) -> None:
        battle, values, side, enemy = self.battle, self.values, self.side, self.battle.opponent(self.side)
        self.signs = {
            it: 1 if battle.side[it] == side else -1 for it in self.places if battle.side[it] != NOBODY
        }
        self.prizes = [values.prizes(each) for each in SIDES]
        self.held = values.holdings(side) - values.holdings(enemy)
        stakes = {it: values.stake(it) for it in self.places}
        self.held += sum(sign * stakes[it].usefulness for it, sign in self.signs.items())
        self.life = {it: stake.life for it, stake in stakes.items()}
        self.bounty = {it: stake.usefulness + stake.bounty + stake.halfway for it, stake in stakes.items()}
        # For each: what goes when it falls; what goes at half its life, and that life; damage not foreseen.
        self._risks = {
            it: (
                (stake.usefulness + stake.bounty)
                * (MAX_FALL_CHANCE if self.turns_left else LAST_MAX_FALL_CHANCE),
                stake.halfway,
                stake.life - stake.margin,
                UNFORESEEN_DAMAGE * self.turns_left
                - min(self.turns_left, MENDING_TURNS) * values.stats[it].profile.mending(battle),
            )
            for it, stake in stakes.items()
        }
        self.ending = early_end(battle, side)
        self._spared = self.ending.spared
        scores = battle.scores()
        lead = (scores[side] - scores[enemy]) / values.unit
        weight = OWN_LOSS_WEIGHT + LEAD_WEIGHT * tanh(lead / (1 + self.turns_left / 2))
        self.own_loss_weight = 1.0 if self._make_corrector else weight  # the network knows when to fight
        self._variance = VARIANCE_PER_TURN * self.turns_left
        self.damage_worths = {it: self.damage_worth(it, life, 0) for it, life in self.life.items()}
        self.zone_values = list(zip(*(values.zone_values(it, self.turns) for it in SIDES), strict=True))

    def _note_opportunities(self) -> None:
        places, opportunities, side = self.places, self.opportunities, self.battle.side
        self.guarded = guarded = opportunities.guarded(places)
        self.free_damages: dict[Entity, float | None] = {}
        self.attacks: dict[Entity, list[PossibleAttack]] = {}
        self.pickups: dict[Entity, list[Pickup]] = {}
        for it, here in places.items():
            free_damage = self.free_damages[it] = opportunities.free_damage(it, places)
            enemies = opportunities.targets.get(side[it], [])
            self.attacks[it] = opportunities.attacks(it, enemies, places, free_damage, guarded)
            self.pickups[it] = opportunities.pickups(it, here, free_damage)

    def _note_effects(self) -> None:
        battle, places, opportunities = self.battle, self.places, self.opportunities
        self.ongoing = {
            it: ongoing_damage(opportunities, it, places[it], it not in battle.activated) for it in places
        }
        self.auras = Auras(battle, places)
        self.temporary = {
            it: temporary_stats(opportunities, battle, it, around)
            for it, at in places.items()
            if (around := self.auras.around(it, at)) is not ALONE
            or it in battle.modifiers
            or it in battle.conditions
        }
        at_stake = any(map(any, self.zone_values))
        self.zones = battle.landscape.zones if at_stake else ()
        self.steps_to_zones = {
            it: [opportunities.steps_to(it, zone) for zone in self.zones] for it in self.signs
        }

    def loss(self, miniature: Entity, life: int, damage: float) -> float:
        """What its side must expect to lose by a miniature with so much life, and so much damage foreseen."""
        if life <= 0:
            return self.bounty[miniature]
        whole, halfway, half_life, unforeseen = self._risks[miniature]
        damage = damage + unforeseen if damage > -unforeseen else 0.0
        # `fall_chance` twice over, written out since most of a bot's time is spent here.
        if not (spread := LOGISTIC * sqrt(damage + self._variance)):
            return halfway * (life <= half_life)
        excess = damage + 0.5 - life
        loss = whole * (1 + tanh(excess / spread)) / 2
        if halfway:
            loss += halfway * ((1 + tanh((excess + half_life) / spread)) / 2 if life > half_life else 1)
        return loss

    def damage_worth(self, miniature: Entity, life: int, damage: float) -> float:
        """What one more point of damage to it is worth."""
        if life <= 0 or miniature == self._spared:
            return 0.0
        return (
            self.loss(miniature, life, damage + DAMAGE_STEP) - self.loss(miniature, life, damage)
        ) / DAMAGE_STEP

    def urgency(self, miniature: Entity) -> float:
        """What it could gain at once."""
        prizes = self.prizes[self.battle.side[miniature]]
        gains = [it.damage * self.damage_worths[it.enemy] for it in self.attacks[miniature] if not it.gap]
        gains += [prizes[it.site].each * it.now.taken[1] for it in self.pickups[miniature] if it.now]
        return max(gains, default=0.0)

    def ordered(self, first: int) -> ActivationOrder:
        """The sides alternate, and each begins with its most pressing. The enemy leads the next turn."""
        battle = self.battle
        squads = [sorted(squad, key=self.urgency, reverse=True) for squad in self.opportunities.squads]
        waiting = [[it for it in squad if it not in battle.activated] for squad in squads]
        active = [it for it in self.places if battle.is_active(it) and may_act(battle, it)]
        later = (_alternating(squads, (self.side + turn) % 2) for turn in range(1, self.turns))
        return [active + _alternating(waiting, first), *later]


def _alternating(squads: list[list[Entity]], first: int) -> list[Entity]:
    return [it for pair in zip_longest(squads[first], squads[1 - first]) for it in pair if it is not None]
