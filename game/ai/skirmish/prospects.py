"""What each miniature could do from a hex, how far off it is, and what it would bring on average."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.skirmish.ranges import Sight, Walks, surroundings, walks
from game.ai.skirmish.worth import CONDITION_DAMAGE, float_odds
from game.engine.hexsets import Hex, Hexon
from game.engine.world import Entity
from game.rules.effects.stage import Modifier
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import Blow, weapon_blow, weapon_damage
from game.rules.skirmish.library import Condition, Profile
from game.rules.skirmish.stats import ELUSIVE, has, paces
from game.rules.skirmish.targets import ranged_reach
from game.rules.vortices import drift
from game.rules.vortices.dice import ATTACK, DiceSet, Pool
from game.rules.vortices.odds import roll_odds

RIDER = 0.6  # the share of its usual harm that a condition does when a weapon gives it


class Exchange(NamedTuple):
    """The mean damage of one miniature's attacks on another."""

    melee: float
    focused_melee: float
    riposte: float
    ranged: float
    focused_ranged: float


class Haul(NamedTuple):
    """For each reserve from 0 up: what an attempt takes on average, and its chance to take the last."""

    taken: tuple[float, ...]
    emptied: tuple[float, ...]


ITEM = Haul((0, 1, 1), (0, 0, 0))

Assault = tuple[Entity, float, float, float]
"""An enemy; the hexes by which one activation falls short of it; the mean damage to it, and back."""
Errand = tuple[Entity, float, float, Haul, float]
"""A vortex or an item; the hexes short of it now, and after the drift; the haul; the damage on leaving."""


@lru_cache(maxsize=256)
def haul(dice: DiceSet, pool: Pool) -> Haul:
    odds = [(roll.successes(ATTACK), float(share)) for roll, share in roll_odds(dice, pool).items()]
    reserves = range(pool.attack + 3)
    return Haul(
        tuple(sum(share * min(count, reserve) for count, share in odds) for reserve in reserves),
        tuple(sum(share for count, share in odds if 0 < reserve <= count) for reserve in reserves),
    )


def rider(profile: Profile) -> float:
    """The damage that follows from a hit by way of abilities."""
    abilities = (profile.abilities[index] for index in profile.abilities_at.get("hit", ()))
    effects = (effect for ability in abilities for effect in ability.effects if effect.to == "foe")
    return sum(
        RIDER * CONDITION_DAMAGE[Condition(it.what)] if it.do == "inflict" else it.amount
        for it in effects
        if it.do in ("inflict", "damage")
    )


class Build:
    """A profile with its lasting modifiers. There is one of each, which remembers how it fares against others."""

    def __init__(self, dice: DiceSet, profile: Profile, modifiers: tuple[Modifier, ...]) -> None:
        self.modifiers = modifiers
        self.hauls = haul(dice, profile.explore), haul(dice, profile.explore.plus(ATTACK, 1))
        self.against: dict[Build, Exchange] = {}


_build = lru_cache(maxsize=256)(Build)


class Fighter:
    """The numbers of a miniature that reckoning needs."""

    def __init__(self, battle: Battle, miniature: Entity) -> None:
        profile = battle.profile_of(miniature)
        lasting = tuple(it for it in battle.modifiers.get(miniature, ()) if it.until == "game")
        self.build = _build(battle.library.dice, profile, lasting)
        self.side = battle.side[miniature]
        self.step, self.run = paces(battle, miniature)
        self.reach, self.explore_reach = profile.melee.reach, profile.explore_reach
        self.hexons = ranged_reach(battle, miniature)
        self.elusive = has(battle, miniature, ELUSIVE)
        self.unhindered = miniature not in battle.conditions


class Prospects:
    def __init__(self, battle: Battle, drifting: bool) -> None:
        self.battle = battle
        self.fighters = {it: Fighter(battle, it) for it in battle.position}
        self.squads = [[it for it in battle.position if battle.side[it] == side] for side in (0, 1)]
        self._sight = Sight.of(battle)
        self.drifts: dict[Entity, list[tuple[Hexon, float]]] = {
            vortex: [(to, float(share)) for to, share in drift.forecast(battle, vortex, facing).items()]
            if drifting
            else [(battle.hexon[vortex], 1.0)]
            for vortex, facing in battle.facing.items()
        }
        self.engulfed: dict[Hexon, float] = {}  # the chance that a vortex is there when the next turn starts
        for hexon, share in (it for drifts in self.drifts.values() for it in drifts):
            self.engulfed[hexon] = self.engulfed.get(hexon, 0) + share
        self._vortices = [
            (vortex, self._to(battle.hexon[vortex]), [(self._to(to), share) for to, share in drifts])
            for vortex, drifts in self.drifts.items()
        ]

    def _to(self, hexon: Hexon) -> Walks:
        return self.walks(self.battle.board.flower(hexon))

    def walks(self, area: int) -> Walks:
        return walks(self.battle.board, self.battle.landscape.walkable, area)

    def exchange(self, attacker: Entity, target: Entity) -> Exchange:
        known, build = self.fighters[attacker].build.against, self.fighters[target].build
        if build not in known:
            known[build] = self._exchange(attacker, target)
        return known[build]

    def _exchange(self, attacker: Entity, target: Entity) -> Exchange:
        plain = self.battle.clone()
        plain.modifiers = {it: self.fighters[it].build.modifiers for it in (attacker, target)}
        riposte = weapon_damage(plain, target, plain.profile_of(target).melee.damage)
        melee = replace(weapon_blow(plain, attacker, target, "melee"), riposte=riposte)
        ranged, more = weapon_blow(plain, attacker, target, "ranged"), rider(plain.profile_of(attacker))

        def mean(blow: Blow, focus: int) -> float:
            odds = float_odds(plain, replace(blow, dice=blow.dice.plus(ATTACK, focus)))
            return sum(share * (damage + more) for (damage, _), share in odds.items() if damage)

        back = sum(share * damage for (_, damage), share in float_odds(plain, melee).items())
        return Exchange(mean(melee, 0), mean(melee, 1), back, mean(ranged, 0), mean(ranged, 1))

    def toll(self, miniature: Entity, places: dict[Entity, Hex]) -> float | None:
        """The mean damage of the free attacks for leaving its hex, or None if no enemy is beside it."""
        me, beside = self.fighters[miniature], self.battle.board.neighbours(places[miniature])
        enemies = [enemy for enemy in self.squads[1 - me.side] if places[enemy] in beside]
        if not enemies:
            return None
        able = (it for it in enemies if self.fighters[it].unhindered and not me.elusive)
        return sum(self.exchange(enemy, miniature).melee for enemy in able)

    def assault(self, miniature: Entity, here: Hex, enemy: Entity, there: Hex, toll: float | None) -> Assault:
        board, walkable = self.battle.board, self.battle.landscape.walkable
        me, exchange = self.fighters[miniature], self.exchange(miniature, enemy)
        steps = walks(board, walkable, 1 << there)[here]
        if me.hexons is not None:
            posts = self._sight.shooting_at(there, me.hexons)
            if toll is None and posts >> here & 1:
                return enemy, 0, exchange.focused_ranged, 0
            if steps > me.reach or exchange.ranged - (toll or 0) > exchange.focused_melee - exchange.riposte:
                around = surroundings(board, walkable, here)
                needed = next((count for count, area in enumerate(around) if area & posts), steps)
                return enemy, max(0, needed - me.step), exchange.ranged, toll or 0
        if steps <= (me.reach if toll is None else 1):
            out_of_reach = steps > self.fighters[enemy].reach
            return enemy, 0, exchange.focused_melee, 0 if out_of_reach else exchange.riposte
        back = (toll or 0) + (0 if me.reach > self.fighters[enemy].reach else exchange.riposte)
        return enemy, max(0, steps - me.reach - me.step), exchange.melee, back

    def assaults(self, miniature: Entity, places: dict[Entity, Hex], toll: float | None) -> list[Assault]:
        here, enemies = places[miniature], self.squads[1 - self.fighters[miniature].side]
        return [self.assault(miniature, here, enemy, places[enemy], toll) for enemy in enemies]

    def errands(self, miniature: Entity, here: Hex, toll: float | None) -> list[Errand]:
        me, errands = self.fighters[miniature], list[Errand]()
        far = me.explore_reach + me.step
        for vortex, now, later in self._vortices:
            gap = sum([share * (steps[here] - far) for steps, share in later if steps[here] > far])
            focused = now[here] <= me.explore_reach
            errands.append((vortex, max(0, now[here] - far), gap, me.build.hauls[focused], toll or 0))
        for item, hex_ in self.battle.lying.items():
            gap = max(0, self.walks(1 << hex_)[here] - 1 - me.step)
            errands.append((item, gap, gap, ITEM, toll or 0))
        return errands
