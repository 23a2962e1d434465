"""All that an attack would come to: on its target, on those around, and through the abilities it sets off."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.skirmish.contracts import BY_LIFE, expected_points, open_contract
from game.ai.skirmish.ending import EarlyEnd
from game.ai.skirmish.greedy_worth import blow_worth, change_in_worth, condition_worth
from game.ai.skirmish.odds import blow_chances, float_odds, stray_chances
from game.ai.skirmish.places import gate_worth
from game.ai.skirmish.trials import mean_after
from game.ai.skirmish.valuation import Valuation
from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.engine.options import Pick
from game.rules.effects.triggers import triggered_steps
from game.rules.skirmish.actions import weapon_for
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import Blow, declared_blows, onward_blow
from game.rules.skirmish.cards_and_abilities import source_for
from game.rules.skirmish.dodge import as_usually_met
from game.rules.skirmish.harm import hurt
from game.rules.skirmish.losses import record_loss
from game.rules.skirmish.markers import drop_marker
from game.rules.skirmish.profiles import Weapon
from game.rules.skirmish.strike import AfterHit, ChooseVictim
from game.rules.skirmish.targets import chain_victims, stray_victims
from game.rules.vortices.dice import ATTACK, Pool

ChanceOfBlow = tuple[Blow, float]


class AttackForecast(NamedTuple):
    blow: Blow  # on its target
    others: tuple[ChanceOfBlow, ...]  # in its area, astray and along its chain
    effects: float  # the worth of all but the damage to the two squads


def onward_blows(battle: Battle, blow: Blow, weapon: Weapon) -> list[ChanceOfBlow]:
    """R8, R15. Ties are broken in the usual way."""
    assert blow.attacker is not None
    found: list[ChanceOfBlow] = []
    if blow.strays and (victims := stray_victims(battle, blow.attacker, weapon, blow.target)):
        stray = _onward(battle, blow, victims, blow.dice)
        found = [
            (replace(stray, dice=Pool(attack=misses)), share) for misses, share in stray_chances(battle, blow)
        ]
    chance = 1.0
    while (
        blow.jumps
        and blow.dice.attack > 1
        and (victims := chain_victims(battle, blow.attacker or 0, blow.target))
    ):
        chance *= blow_chances(battle, blow).hits
        blow = _onward(battle, blow, victims, blow.dice.plus(ATTACK, -1))
        found.append((blow, chance))
    return found


def _onward(battle: Battle, blow: Blow, victims: tuple[Entity, ...], dice: Pool) -> Blow:
    victim = ChooseVictim(blow, victims, dice, 0).usual_answer(battle) if victims[1:] else Pick(victims[0])
    assert isinstance(victim, Pick)
    return as_usually_met(battle, onward_blow(battle, blow, victim.entity, dice))


class Attacks:
    """Those of the active miniature, from where it is or after a Step."""

    def __init__(self, values: Valuation, ending: EarlyEnd, alike: "Attacks | None" = None) -> None:
        """What was tried in a state that is `alike` is not tried again."""
        self._values, self._ending, self._battle = values, ending, values.battle
        self._attacker = self._battle.current_activation.miniature
        self._side = self._battle.side[self._attacker]
        self._moved = {self._battle.position[self._attacker]: self._battle}
        self._forecasts: dict[tuple[Melee | Shoot, Hex, int], AttackForecast] = {}
        self._tried: dict[tuple[str, Weapon, Entity, Hex | None], float] = (
            alike._tried.copy() if alike else {}
        )
        self._gates: dict[Entity, float] = {}

    def moved_to(self, hex_: Hex) -> Battle:
        if hex_ not in self._moved:
            moved = self._moved[hex_] = self._battle.clone()
            acting = moved.current_activation
            moved.position[self._attacker], moved.activation = (
                hex_,
                replace(acting, taken=(*acting.taken, "step")),
            )
        return self._moved[hex_]

    def worth(self, attack: Melee | Shoot, hex_: Hex, extra_dice: int = 0) -> float:
        """As things stand."""
        values, (blow, others, effects) = self._values, self.forecast(attack, hex_, extra_dice)
        return effects + sum(
            chance * (blow_worth(values, self._side, it) + self._ending.of_blow(self._battle, it))
            for it, chance in ((blow, 1.0), *others)
            if it.target not in self._battle.inert
        )

    def forecast(self, attack: Melee | Shoot, hex_: Hex, extra_dice: int = 0) -> AttackForecast:
        if (key := (attack, hex_, extra_dice)) not in self._forecasts:
            self._forecasts[key] = self._forecast(*key)
        return self._forecasts[key]

    def depends_on_place(self, attack: Melee | Shoot, hex_: Hex) -> bool:
        """Whether what a hit sets off moves anybody, when it is tried from a hex."""
        weapon = weapon_for(self._battle, attack)
        if not self._sets_off("hit", "wounded", weapon, attack.target):
            return False
        self.forecast(attack, hex_)
        return ("hit", weapon, attack.target, hex_) in self._tried

    def _forecast(self, attack: Melee | Shoot, hex_: Hex, extra_dice: int) -> AttackForecast:
        battle, weapon = self.moved_to(hex_), weapon_for(self._battle, attack)
        blows = declared_blows(battle, self._attacker, weapon, attack.target)
        if extra_dice and not blows[0].diceless:
            blows = tuple(replace(it, dice=it.dice.plus(ATTACK, extra_dice)) for it in blows)
        blow, *caught = (as_usually_met(battle, it) for it in blows)
        others = (*((it, 1.0) for it in caught), *onward_blows(battle, blow, weapon))
        effects = sum(chance * self._side_effects(it) for it, chance in ((blow, 1.0), *others))
        effects += sum(self._abilities(battle, weapon, it) for it in (blow, *caught))
        if battle.is_enemy(self._attacker, blow.target) and self._sets_off(
            "", "attacked", weapon, blow.target
        ):
            effects += self._trial("attacked", battle, weapon, blow)
        return AttackForecast(blow, others, effects)

    def _side_effects(self, blow: Blow) -> float:
        """By a condition, on a gate or a prisoner, and toward a contract."""
        values, battle, target = self._values, self._battle, blow.target
        if target in battle.gate:
            if target not in self._gates:
                self._gates[target] = gate_worth(values, self._attacker, target)
            life, odds = battle.life[target], float_odds(battle, blow).items()
            return self._gates[target] * sum(share * min(1, it / life) for (it, _), share in odds)
        if target in battle.inert:
            return blow_worth(values, self._side, blow)
        worth = condition_worth(values, self._side, blow)
        if (contract := open_contract(battle, self._side)) and contract.score in BY_LIFE:
            wounded, before = battle.clone(), expected_points(battle, self._side)
            for (damage, _), share in float_odds(battle, blow).items():
                wounded.life[target] = max(0, battle.life[target] - damage)
                worth += share * (expected_points(wounded, self._side) - before) / values.unit
        return worth

    # Abilities, which are tried

    def _sets_off(self, own: str, theirs: str, weapon: Weapon, target: Entity) -> bool:
        """Whether the attacker has an ability for one moment, or the target for another."""
        profile_of = self._battle.profile_of
        return (
            own in profile_of(self._attacker).abilities_at
            or theirs in profile_of(target).abilities_at
            or any(it.when == own for it in weapon.abilities)
        )

    def _abilities(self, battle: Battle, weapon: Weapon, blow: Blow) -> float:
        target = blow.target
        on_hit = self._sets_off("hit", "wounded", weapon, target)
        on_kill = on_hit or any(self._sets_off("kill", it, weapon, target) for it in ("dying", "fallen"))
        if not on_kill or target in battle.inert:
            return 0.0
        life, worth = self._values.stake(target).life, 0.0
        kills = sum(share for (damage, _), share in float_odds(battle, blow).items() if damage >= life)
        if on_hit and (wounds := blow_chances(battle, blow).hits - kills) > 0:
            worth += wounds * self._trial("hit", battle, weapon, blow)
        if kills and life == battle.life[target]:  # or else it is its second form that falls
            worth += kills * self._trial("kill", battle, weapon, blow)
        return worth

    def _trial(self, moment: str, battle: Battle, weapon: Weapon, blow: Blow) -> float:
        """What is gained by all that a moment sets off. Mostly that is the same from any hex."""
        anywhere, here = ((moment, weapon, blow.target, it) for it in (None, battle.position[self._attacker]))
        if (known := self._tried.get(anywhere, self._tried.get(here))) is not None:
            return known
        before, stirred = battle, False
        if moment == "kill":
            before = battle.clone()
            drop_marker(before, blow.target)
            record_loss(before, blow.target)

        def worth(future: Battle) -> float:
            nonlocal stirred
            stirred |= future.position != before.position
            return change_in_worth(as_it_was, future, self._side)

        as_it_was = self._values if before is self._battle else Valuation(before)
        gain = mean_after(battle, partial(_set_off, moment, weapon, blow), worth)
        bursts = moment == "kill" and "fallen" in battle.profile_of(blow.target).abilities_at
        self._tried[here if stirred or (bursts and not weapon.ranged) else anywhere] = gain
        return gain


def _set_off(moment: str, weapon: Weapon, blow: Blow, battle: Battle) -> None:
    attacker, target = blow.attacker, blow.target
    assert attacker is not None
    if moment == "attacked":
        source = replace(source_for(battle, target, attacker), attack=weapon.words)
        battle.push(*triggered_steps(battle, moment, source))
        return
    battle.push(AfterHit(attacker, target, blow))
    if moment == "kill":
        hurt(battle, target, battle.life[target], blow.cause, attacker)
