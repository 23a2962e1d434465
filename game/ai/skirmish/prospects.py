"""What each miniature could do from a hex, how far off it is, and what it would bring on average."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.skirmish.ranges import Sight, Walks, surroundings, walks
from game.ai.skirmish.worth import CONDITION_DAMAGE, float_odds
from game.engine.hexsets import Hex, Hexon, HexSet
from game.engine.world import Entity
from game.rules.effects.stage import Modifier
from game.rules.skirmish.battle import Battle, Phase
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


class Assault(NamedTuple):
    enemy: Entity
    gap: float  # the hexes by which one activation falls short
    damage: float
    back: float  # from a riposte, and from free attacks on the way


class Errand(NamedTuple):
    site: Entity  # a vortex or an item
    now: Haul | None  # if it is in reach this turn
    later: Haul  # after a Step
    sure: float  # how many of those can be counted on after the drift
    short: float  # the chance that one activation then falls short
    gap: float  # and by how many hexes
    back: float  # damage from free attacks on the way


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
    """A profile with its lasting modifiers. Each remembers how it fares against the others."""

    def __init__(self, dice: DiceSet, profile: Profile, modifiers: tuple[Modifier, ...]) -> None:
        self.modifiers = modifiers
        self.hauls = haul(dice, profile.explore), haul(dice, profile.explore.plus(ATTACK, 1))
        self.focus = self.hauls[1].taken[2] / (self.hauls[0].taken[2] or 1)  # what Concentrate multiplies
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


def _drifts(battle: Battle, vortex: Entity) -> dict[Hexon, float]:
    """Where it may be when the next turn starts."""
    if battle.phase in (Phase.VORTICES, Phase.END):
        return {battle.hexon[vortex]: 1.0}
    return {
        hexon: float(share) for hexon, share in drift.forecast(battle, vortex, battle.facing[vortex]).items()
    }


class Prospects:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.fighters = {it: Fighter(battle, it) for it in battle.position}
        self.squads = [[it for it in battle.position if battle.side[it] == side] for side in (0, 1)]
        self._sight = Sight.of(battle)
        self.engulfed: dict[Hexon, float] = {}  # the chance that a vortex is there when the next turn starts
        self._vortices = []
        for vortex in battle.reserve:
            drifts = _drifts(battle, vortex)
            for hexon, share in drifts.items():
                self.engulfed[hexon] = self.engulfed.get(hexon, 0) + share
            later = [(self._to(hexon), share) for hexon, share in drifts.items()]
            self._vortices.append((vortex, self._to(battle.hexon[vortex]), later))

    def _to(self, hexon: Hexon) -> Walks:
        return self.walks(self.battle.board.flower(hexon))

    def walks(self, area: HexSet) -> Walks:
        return walks(self.battle.board, self.battle.landscape.walkable, area)

    def under_fire(self, side: int) -> HexSet:
        """Where a side's miniatures could be shot by enemies that stay where they are."""
        hexes = 0
        for enemy in self.squads[1 - side]:
            if (hexons := self.fighters[enemy].hexons) is not None:
                hexes |= self._sight.shooting_at(self.battle.position[enemy], hexons)
        return hexes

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
                return Assault(enemy, 0, exchange.focused_ranged, 0)
            if steps > me.reach or exchange.ranged - (toll or 0) > exchange.focused_melee - exchange.riposte:
                around = surroundings(board, walkable, here)
                needed = next((count for count, area in enumerate(around) if area & posts), steps)
                return Assault(enemy, max(0, needed - me.step), exchange.ranged, toll or 0)
        if steps <= (me.reach if toll is None else 1):
            out_of_reach = steps > self.fighters[enemy].reach
            return Assault(enemy, 0, exchange.focused_melee, 0 if out_of_reach else exchange.riposte)
        back = (toll or 0) + (0 if me.reach > self.fighters[enemy].reach else exchange.riposte)
        return Assault(enemy, max(0, steps - me.reach - me.step), exchange.melee, back)

    def assaults(self, miniature: Entity, places: dict[Entity, Hex], toll: float | None) -> list[Assault]:
        here, enemies = places[miniature], self.squads[1 - self.fighters[miniature].side]
        return [self.assault(miniature, here, enemy, places[enemy], toll) for enemy in enemies]

    def errands(self, miniature: Entity, here: Hex, toll: float | None) -> list[Errand]:
        me, errands = self.fighters[miniature], list[Errand]()
        near, far, (plain, focused) = me.explore_reach, me.explore_reach + me.step, me.build.hauls
        for vortex, now, later in self._vortices:
            sure = short = gap = 0.0
            for to, share in later:
                if (steps := to[here]) <= far:
                    sure += share * (me.build.focus if steps <= near else 1)
                else:
                    short, gap = short + share, gap + share * (steps - far)
            at_once = focused if now[here] <= near else plain if now[here] <= far else None
            errands.append(Errand(vortex, at_once, plain, sure, short, short and gap / short, toll or 0))
        for item, hex_ in self.battle.lying.items():
            gap = max(0.0, self.walks(1 << hex_)[here] - 1 - me.step)
            errands.append(Errand(item, None if gap else ITEM, ITEM, not gap, bool(gap), gap, toll or 0))
        return errands
