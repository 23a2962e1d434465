"""How good a hex is for a miniature to be left in."""

from collections.abc import Callable, Collection, Iterator
from functools import cache, partial
from operator import itemgetter

from game.ai.skirmish.contracts import BY_PLACE, expected_points, open_contract
from game.ai.skirmish.damage_estimates import piece_damage
from game.ai.skirmish.ending import EarlyEnd, early_end
from game.ai.skirmish.greedy_worth import damage_cost, mean_damage_cost, miniature_worth
from game.ai.skirmish.neighbourhood import loose_markers, nearest, on_board
from game.ai.skirmish.valuation import Valuation
from game.ai.skirmish.walking import MAX_DISTANCE
from game.engine.entities import Entity
from game.engine.hexsets import Hex, Hexon, HexSet, lowest, members
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.ground import obscuring_ground
from game.rules.skirmish.markers import TAKE_REACH
from game.rules.skirmish.scoring import CONTRACT_POINTS, zone_lead
from game.rules.skirmish.stats import drowning_positions

DISCOUNT = 0.55  # what a prize is still worth for each activation that it takes to get there
THREAT_WEIGHT = 0.2  # the share of an enemy's attack that counts against standing in its reach
CARRIER_THREAT_WEIGHT = 0.6
# Even a feeble fighter follows the fight, where it may mend, block or finish somebody off.
MIN_ENEMY_WORTH = 0.15
NEAREST = 7  # of each kind of piece, that a hex is rated by
MARCH_WORTH = 0.02  # of each hex toward something that is far off
GATE_USERS = 2  # how many times one miniature's gain a broken gate is worth to its side


def _near(battle: Battle, miniature: Entity, places: dict[Entity, Hex]) -> Collection[Entity]:
    return nearest(battle, places, (battle.position[miniature],), NEAREST)


def _attractions(values: Valuation, miniature: Entity, end: EarlyEnd) -> Iterator[tuple[HexSet, int, float]]:
    """Areas worth going to: each with how near is near enough, and what getting there is worth."""
    battle, me = values.battle, values.stats[miniature]
    for vortex in _near(battle, miniature, battle.vortices()):
        yield battle.board.flower(battle.hexon[vortex]), me.explore_reach, values.explore(miniature, vortex)
    if miniature not in battle.carrier.values():
        enemies = _near(battle, miniature, on_board(battle, 1 - me.side))
        for enemy in enemies:
            if enemy != end.spared:
                damage = values.stats.matchup(miniature, enemy).usual
                worth = mean_damage_cost(values, enemy, damage) + end.of_damage(battle, enemy, damage)
                yield battle.footprint(enemy), me.weapon_range, max(worth, MIN_ENEMY_WORTH)
        if not enemies:
            yield battle.landscape.deployment[1 - me.side], me.weapon_range, MIN_ENEMY_WORTH
        for item in _near(battle, miniature, markers := loose_markers(battle)):
            yield 1 << markers[item], TAKE_REACH, values.prizes(me.side)[item].each
    for zone, worth in _zone_worths(values, miniature):
        yield zone, 0, worth
    if (contract := open_contract(battle, me.side)) and contract.score == "invaders":
        yield battle.landscape.deployment[1 - me.side], 0, CONTRACT_POINTS / contract.at_least / values.unit


def _zone_worths(values: Valuation, miniature: Entity) -> Iterator[tuple[HexSet, float]]:
    """A zone is worth most to the miniature that would tip it."""
    battle, side = values.battle, values.battle.side[miniature]
    value = max(rates["zones"] for rates in values.rates)
    value /= 1 + values.turns_left / 2  # being there now secures only part of what is to come
    for zone in battle.landscape.zones if value else ():
        lead = zone_lead(battle, zone, side) - bool(battle.footprint(miniature) & zone)  # without it
        yield zone, value * (1 if lead in (0, -1) else 0.25)


def place_worths(values: Valuation, miniature: Entity, hexes: HexSet) -> dict[Hex, float]:
    """For each hex, what it promises for the turns to come, less what it risks."""
    battle, worths = values.battle, dict.fromkeys(members(hexes), 0.0)
    if battle.side[miniature] == NOBODY:
        return worths
    if values.turns_left or miniature not in battle.activated:
        worths |= _future_worths(values, miniature, hexes)
    for area, worth in (*_zone_worths(values, miniature), *_dangers(values, miniature, hexes)):
        if touching := battle.positions_touching(miniature, area) & hexes:
            for hex_ in members(touching):
                worths[hex_] += worth
    for hex_ in members(drowning_positions(battle, miniature) & hexes):
        worths[hex_] -= 1 + miniature_worth(values, miniature)
    return worths


def contract_worths(values: Valuation, miniature: Entity, hexes: HexSet) -> dict[Hex, float]:
    """What being in each hex would gain toward a contract, if it is one that goes by where miniatures are."""
    side = values.battle.side[miniature]
    if not (contract := open_contract(values.battle, side)) or contract.score not in BY_PLACE:
        return {}
    moved, before, worths = values.battle.clone(), expected_points(values.battle, side), {}
    for hex_ in members(hexes):
        moved.position[miniature] = hex_
        worths[hex_] = (expected_points(moved, side) - before) / values.unit
    return worths


def _future_worths(values: Valuation, miniature: Entity, hexes: HexSet) -> dict[Hex, float]:
    """The best attraction that a hex leads to, faded by the walk."""
    battle, me = values.battle, values.stats[miniature]
    run, faded, aims = max(1, me.run), list[tuple[float, HexSet]](), list[Hex]()
    for area, near, worth in _attractions(values, miniature, early_end(battle, me.side)):
        ways = me.walker.distances(battle.positions_touching(miniature, area), near)
        left = hexes if worth > 0 and area else 0
        if left and ways.is_far(lowest(hexes)):
            aims.append(lowest(area))
            continue
        for count, ring in enumerate(ways.rings()):
            if not left:
                break
            if reached := ring & left:
                faded.append((worth * DISCOUNT ** (1 + max(0, count * me.stride - near) / run), reached))
                left ^= reached
    if aims and not faded:
        return _march(battle, battle.position[miniature], aims, hexes)
    worths: dict[Hex, float] = {}
    for worth, reached in sorted(faded, key=itemgetter(0), reverse=True):
        if reached := reached & hexes:
            worths |= dict.fromkeys(members(reached), worth)
            hexes ^= reached
    return worths


def _march(battle: Battle, here: Hex, aims: list[Hex], hexes: HexSet) -> dict[Hex, float]:
    """Straight for the nearest attraction, when all are too far to find a way to."""
    distance = partial(battle.board.distance, min(aims, key=partial(battle.board.distance, here)))
    return {it: MARCH_WORTH * (distance(here) - distance(it)) for it in members(hexes)}


def gate_worth(values: Valuation, miniature: Entity, gate: Entity) -> float:
    """Of having a gate out of the way."""
    broken, here = values.battle.clone(), 1 << values.battle.position[miniature]
    del broken.position[gate]
    before, after = (sum(_future_worths(it, miniature, here).values()) for it in (values, Valuation(broken)))
    return GATE_USERS * (after - before) * bool(values.turns_left)


def _dangers(values: Valuation, miniature: Entity, hexes: HexSet) -> Iterator[tuple[HexSet, float]]:
    """Each with its worth, which is less than nothing, and the ground that shelters from them."""
    battle, board, again = values.battle, values.battle.board, values.turns_left > 0
    near, obscuring = battle.swept(miniature, hexes), obscuring_ground(battle)
    for piece in (*battle.reserve, *(it for it in battle.hazard if battle.hazard_at(battle.hexon[it]) == it)):
        if (area := board.flower(battle.hexon[piece])) & near:
            yield (
                area,
                -damage_cost(values, miniature, piece_damage(battle, miniature, piece)) * (0.5 + again),
            )
    wary = CARRIER_THREAT_WEIGHT if miniature in battle.carrier.values() else THREAT_WEIGHT
    for enemy in _near(battle, miniature, on_board(battle, battle.opponent(battle.side[miniature]))):
        if again or enemy not in battle.activated:
            area = board.flood(battle.position[enemy], board.hexes, values.stats[enemy].striking_distance)[-1]
            if (area := battle.swept(enemy, area)) & near:
                matchup = values.stats.matchup(enemy, miniature)
                threat = wary * mean_damage_cost(values, miniature, matchup.usual)
                yield area, -threat
                if matchup.obscured < 1:
                    yield area & obscuring, threat * (1 - matchup.obscured)


def vortex_place_worths(values: Valuation, side: int, near: Hex) -> Callable[[Hexon], float]:
    """For Hexons near a hex: how much better it is for a side than for its enemy that a vortex is there."""
    battle, sides = values.battle, ((side, 1), (values.battle.opponent(side), -1))
    squads = [nearest(battle, on_board(battle, each), (near,), NEAREST) for each, _ in sides]

    @cache
    def worth(hexon: Hexon) -> float:
        pull = 0.0
        for (each, sign), squad in zip(sides, squads, strict=True):
            distances = {it: battle.distance_to(it, hexon) for it in squad}
            pull += (
                sign * values.crystal(each) * DISCOUNT ** (min(distances.values(), default=MAX_DISTANCE) / 6)
            )
            pull -= sign * sum(miniature_worth(values, it) / 8 for it, away in distances.items() if away <= 1)
        return pull

    return worth
