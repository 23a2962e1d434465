"""What each miniature could do from a hex, how far off it is, and what it would bring on average."""

from typing import NamedTuple

from game.ai.skirmish.field_cache import Table
from game.ai.skirmish.neighbourhood import Ignored, loose_markers
from game.ai.skirmish.odds import ITEM_YIELD, PickupYield
from game.ai.skirmish.valuation import Valuation
from game.ai.skirmish.walking import WalkingDistances
from game.engine.entities import Entity
from game.engine.hexsets import Hex, Hexon, HexSet
from game.rules.skirmish.battle import NOBODY, SIDES, Phase
from game.rules.skirmish.ground import ground_under
from game.rules.skirmish.markers import TAKE_REACH
from game.rules.skirmish.targets import would_guard

GUARDED_SHARE = 0.4  # of the shots at a Leader that has a guard beside it (R9), which the guard may leave

Places = dict[Entity, Hex]


class PossibleAttack(NamedTuple):
    enemy: Entity
    gap: float  # the hexes by which one activation falls short
    damage: float
    back: float  # from a riposte, and from free attacks on the way


class Pickup(NamedTuple):
    site: Entity  # a vortex or an item
    now: PickupYield | None  # if it is in reach this turn
    later: PickupYield  # after a Step
    sure: float  # how many of those can be counted on after the drift
    short: float  # the chance that one activation then falls short
    gap: float  # and by how many hexes
    back: float  # damage from free attacks on the way


_ATTACKS, _PICKUPS = Table[PossibleAttack](), Table[list[Pickup]]()


class Opportunities:
    """Gates and markers take no part, and nor do the `ignored`."""

    def __init__(self, values: Valuation, ignored: Ignored) -> None:
        self.battle, self.stats = battle, stats = values.battle, values.stats
        side, inert, field = battle.side, battle.inert, stats.field_cache
        places = self.places = {
            it: hex_ for it, hex_ in battle.position.items() if it not in inert and it not in ignored
        }
        self.squads = [[it for it in places if side[it] == each] for each in SIDES]
        self.enemies = {each: [it for it in places if side[it] != each] for each in (*SIDES, NOBODY)}
        # Nobody's miniatures never act, and nothing is gained by attacking them.
        self.targets = {each: self.squads[1 - each] for each in SIDES}
        self.markers = {it: hex_ for it, hex_ in loose_markers(battle).items() if it not in ignored}
        self._field, self._lines_of_fire = field, field.lines_of_fire(battle)
        self._attacks, self._pickups = field.table(_ATTACKS), field.table(_PICKUPS)
        self._drifts = {it: field.drifts(battle, it) for it in battle.reserve if it not in ignored}
        drifted = battle.phase in (Phase.VORTICES, Phase.END)
        self._facings = tuple([(it, None if drifted else battle.facing[it]) for it in self._drifts])
        # The chance that a vortex is there when the next turn starts.
        self.vortex_chance: dict[Hexon, float] = {}
        for drifts in self._drifts.values():
            for hexon, share in drifts.items():
                self.vortex_chance[hexon] = self.vortex_chance.get(hexon, 0) + share
        self.unsafe = battle.landscape.deep  # now or after the drift
        for hexon in (*self.vortex_chance, *[battle.hexon[it] for it in (*self._drifts, *battle.hazard)]):
            self.unsafe |= battle.board.flower(hexon)

    def steps_to(self, miniature: Entity, area: HexSet) -> WalkingDistances:
        """From each position, until any of its hexes is in an area."""
        return self.stats[miniature].walker.distances(self.battle.positions_touching(miniature, area))

    def beside(self, miniature: Entity, at: Hex, others: list[Entity], places: Places) -> list[Entity]:
        """Those of the others, at their places, that it would be beside."""
        battle, shape = self.battle, self.battle.shape
        if miniature in shape:
            return [it for it in others if self._touch(miniature, at, it, places[it])]
        ring = battle.board.neighbours(at)
        return [
            it
            for it in others
            if (self._touch(miniature, at, it, places[it]) if it in shape else places[it] in ring)
        ]

    def _touch(self, miniature: Entity, at: Hex, other: Entity, there: Hex) -> bool:
        shape = self.battle.shape
        return (
            self.battle.board.distance_between(shape.get(miniature, ()), at, shape.get(other, ()), there) <= 1
        )

    def guarded(self, places: Places) -> list[Entity]:
        """R9: the Leaders that have a guard beside them."""
        battle = self.battle
        return [
            leader
            for leader in battle.leader
            if leader in places
            and any(
                it != leader and would_guard(battle, it, leader)
                for it in self.beside(leader, places[leader], self.squads[battle.side[leader]], places)
            )
        ]

    def _firing_positions(
        self, miniature: Entity, enemy: Entity, there: Hex, hexons: int, indirect: bool
    ) -> HexSet:
        """Between large miniatures this is an estimate: a line from any hex of one to any of the other."""
        battle, hexes = self.battle, 0
        if miniature not in battle.shape and enemy not in battle.shape:
            return self._lines_of_fire.shooting_at(there, hexons, indirect)
        for hex_ in battle.hexes_of(enemy, there):
            hexes |= self._lines_of_fire.shooting_at(hex_, hexons, indirect)
        too_near = battle.board.expanded(battle.footprint(enemy, there))
        return battle.positions_touching(miniature, hexes) & ~battle.positions_touching(miniature, too_near)

    def under_fire(self, side: int) -> HexSet:
        """Where a side's miniatures could be shot by enemies that stay where they are."""
        hexes = 0
        for enemy in self.targets[side]:
            if (hexons := self.stats[enemy].hexons) is not None:
                for hex_ in self.battle.hexes_of(enemy):
                    hexes |= self._lines_of_fire.shooting_at(hex_, hexons, False)
        return hexes

    def free_damage(self, miniature: Entity, places: Places) -> float | None:
        """The mean damage of the free attacks for leaving its hex, or None if no enemy is beside it."""
        me = self.stats[miniature]
        enemies = self.beside(miniature, places[miniature], self.enemies[me.side], places)
        if not enemies:
            return None
        able = (it for it in enemies if self.stats[it].healthy and not me.elusive)
        return sum(self.stats.matchup(enemy, miniature).free for enemy in able)

    def attacks(
        self,
        miniature: Entity,
        enemies: list[Entity],
        places: Places,
        free_damage: float | None,
        guarded: list[Entity],
    ) -> list[PossibleAttack]:
        stats, known, here, found = self.stats, self._attacks, places[miniature], []
        me = stats[miniature]
        for enemy in enemies:
            key = me, here, free_damage, enemy, stats[enemy], places[enemy], enemy in guarded
            if (attack := known.get(key)) is None:
                attack = known[key] = self._attack(
                    miniature, here, enemy, places[enemy], enemy in guarded, free_damage
                )
            found.append(attack)
        return found

    def _attack(
        self,
        miniature: Entity,
        here: Hex,
        enemy: Entity,
        there: Hex,
        guarded: bool,
        free_damage: float | None,
    ) -> PossibleAttack:
        battle, me, foe = self.battle, self.stats[miniature], self.stats[enemy]
        matchup = me.profile.against(battle, foe.profile)
        if me.shape or foe.shape:
            steps = self.steps_to(miniature, battle.footprint(enemy, there))[here]
        else:
            steps = me.walker.distances(1 << there)[here]
        if me.hexons is not None and matchup.standing_ranged:
            hexons = me.hexons - matchup.shortfall + ground_under(battle, miniature, here).range
            firing = self._firing_positions(miniature, enemy, there, max(0, hexons), matchup.indirect)
            obscured = self._field.is_obscured
            share = (
                matchup.obscured if obscured(battle, enemy, there) or obscured(battle, miniature, here) else 1
            )
            share *= GUARDED_SHARE if guarded else 1
            if free_damage is None and firing >> here & 1:
                return PossibleAttack(enemy, 0, share * matchup.standing_ranged, 0)
            shot = share * (matchup.ranged or matchup.standing_ranged)
            if steps > me.reach or shot - (free_damage or 0) > matchup.standing_melee - matchup.riposte:
                needed, ways = steps, me.walker.distances(1 << here)
                for count, ring in enumerate(() if ways.is_far(there) else ways.rings()):
                    if ring & firing:
                        needed = count * me.stride
                        break
                gap = max(0, needed - me.step) if matchup.ranged else max(1, needed)
                return PossibleAttack(enemy, gap, shot, free_damage or 0)
        if steps <= (me.reach if free_damage is None else me.stride):
            out_of_reach = steps > max(foe.reach, me.stride)
            return PossibleAttack(enemy, 0, matchup.standing_melee, 0 if out_of_reach else matchup.riposte)
        back = (free_damage or 0) + (0 if me.reach > max(foe.reach, me.stride) else matchup.riposte)
        if matchup.melee:
            return PossibleAttack(enemy, max(0, steps - me.reach - me.step), matchup.melee, back)
        return PossibleAttack(enemy, max(1, steps - me.reach), matchup.standing_melee, back)

    def pickups(self, miniature: Entity, here: Hex, free_damage: float | None) -> list[Pickup]:
        me, back = self.stats[miniature], free_damage or 0
        if (pickups := self._pickups.get(key := (me, here, back, self._facings))) is None:
            pickups = self._pickups[key] = [self._explore(miniature, here, it, back) for it in self._drifts]
        if self.markers and miniature not in self.battle.carrier.values():
            return pickups + [self._fetch(miniature, here, it, back) for it in self.markers]
        return pickups

    def _explore(self, miniature: Entity, here: Hex, vortex: Entity, back: float) -> Pickup:
        me, flower = self.stats[miniature], self.battle.board.flower
        near, far = me.explore_reach, me.explore_reach + me.step
        sure = short = gap = 0.0
        for hexon, share in self._drifts[vortex].items():
            if (steps := self.steps_to(miniature, flower(hexon))[here]) <= far:
                sure += share * (me.profile.concentrate_factor if steps <= near else 1)
            else:
                short, gap = short + share, gap + share * (steps - far)
        steps = self.steps_to(miniature, flower(self.battle.hexon[vortex]))[here]
        plain, concentrated = me.profile.explore_yields
        at_once = concentrated if steps <= near else plain if steps <= far else None
        return Pickup(vortex, at_once, plain, sure, short, short and gap / short, back)

    def _fetch(self, miniature: Entity, here: Hex, marker: Entity, back: float) -> Pickup:
        steps = self.steps_to(miniature, 1 << self.markers[marker])[here]
        gap = max(0.0, steps - TAKE_REACH - self.stats[miniature].step)
        return Pickup(marker, None if gap else ITEM_YIELD, ITEM_YIELD, not gap, bool(gap), gap, back)
