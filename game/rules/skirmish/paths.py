"""What may happen to a miniature on its way, and the safest way to go."""

from collections.abc import Sequence
from functools import reduce
from heapq import heappop, heappush
from itertools import pairwise
from operator import itemgetter, or_
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, hexset, inside, members
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.move_maps import HexPath, MoveMap, ways_to_move
from game.rules.skirmish.stats import ELUSIVE, FLYING, IGNORES_HAZARDS, has_trait
from game.rules.vortices.contact import vortices_crossed, would_make_contact

PerilKind = Literal["free-attack", "hazard", "vortex"]

_PERIL_WEIGHTS: dict[PerilKind, int] = {"hazard": 4, "free-attack": 3, "vortex": 2}
"""How a default path weighs one peril against another."""
_MAX_TRIES = 2000
"""Sets of perils weighed for a path. Only a board carpeted with them needs more, and gets the direct way."""


class Peril(Struct, frozen=True):
    """A piece that strikes, once, a miniature that comes into these hexes."""

    kind: PerilKind
    piece: Entity
    hexes: HexSet


def _already_struck(battle: Battle, miniature: Entity) -> tuple[Entity, ...]:
    acting = battle.activation
    return acting.struck_by if acting and acting.miniature == miniature else ()


def free_attackers(battle: Battle, miniature: Entity, near: HexSet) -> list[Entity]:
    """B20: the enemies in an area that would take a free attack if they were given one."""
    side, own = battle.side, battle.side[miniature]
    enemies = [
        other
        for other in battle.pieces_in(near)
        if side[other] != own
        and other not in _already_struck(battle, miniature)
        and battle.profile_of(other).melee_weapons
        and battle.is_unhindered(other)
    ]
    return [] if enemies and has_trait(battle, miniature, ELUSIVE) else enemies


def hazard_strikes(battle: Battle, miniature: Entity, piece: Entity) -> bool:
    """B25: once in an activation."""
    return piece not in _already_struck(battle, miniature) and not has_trait(
        battle, miniature, IGNORES_HAZARDS
    )


def _perils_in(battle: Battle, miniature: Entity, hexes: HexSet, provokes: bool) -> list[Peril]:
    board, hexon = battle.board, battle.hexon
    near = board.expanded(hexes)
    enemies, pieces = free_attackers(battle, miniature, near) if provokes else (), inside(hexon, near)
    found = [Peril("free-attack", it, battle.surroundings(it)) for it in enemies]
    for piece in pieces:
        if (
            piece in battle.hazard
            and battle.hazard_at(hexon[piece]) == piece
            and hazard_strikes(battle, miniature, piece)
        ):
            found.append(Peril("hazard", piece, board.flower(hexon[piece])))
    for piece in pieces:
        if piece in battle.reserve and would_make_contact(battle, miniature, piece):
            found.append(Peril("vortex", piece, board.flower(hexon[piece])))
    return found


def perils(battle: Battle, miniature: Entity, positions: HexSet, provokes: bool = True) -> list[Peril]:
    """All that could strike it at some positions. Their `hexes` are the positions at which they do."""
    found = _perils_in(battle, miniature, battle.swept(miniature, positions), provokes) if positions else []
    if miniature in battle.shape:
        return [replace(it, hexes=battle.positions_touching(miniature, it.hexes)) for it in found]
    return found


def perils_along(
    battle: Battle, miniature: Entity, path: HexPath, provokes: bool = True, turn: int = 0
) -> list[tuple[int, Peril]]:
    """Each peril of a path with the index at which it is met, in order. Stopping beside an enemy is safe.

    One that flies meets free attacks only as it sets off, and hazards only where it lands.
    """
    met, last, trail = [], len(path) - 1, battle.trail(miniature, path, turn)
    found = _perils_in(battle, miniature, reduce(or_, trail, 0), provokes)
    flies = bool(found) and has_trait(battle, miniature, FLYING)
    for peril in found:
        span: Sequence[int] = range(last) if peril.kind == "free-attack" else range(1, last + 1)
        if flies and peril.kind != "vortex":
            span = span[:1] if peril.kind == "free-attack" else span[-1:]
        if peril.kind == "vortex" and not peril.hexes & trail[-1]:
            # V14: it strikes as it is left, but only if it was entered, which may have been earlier.
            span = (*span, 0) if peril.piece in vortices_crossed(battle, miniature, path, turn)[1] else ()
        met += [(index, peril) for index in span if peril.hexes & trail[index]][:1]
    return sorted(met, key=itemgetter(0))


def safest_path(
    battle: Battle,
    miniature: Entity,
    stops: Sequence[Hex],
    steps: int,
    provokes: bool = True,
    action: bool = True,
    turn: int = 0,
) -> HexPath | None:
    """The least perilous, then shortest, way through each stop in turn within so many steps."""
    if not battle.board.terrain.keys() >= set(stops):
        return None
    for way, further in ways_to_move(battle, miniature, steps, action, turn):
        if turn:
            path = _safest_turning(battle, miniature, way, stops, steps + further, turn)
        else:
            path = _safest_over(battle, miniature, way, stops, steps + further, provokes)
        if path:
            return path
    return None


def _safest_turning(
    battle: Battle, miniature: Entity, way: MoveMap, stops: Sequence[Hex], steps: int, turn: int
) -> HexPath | None:
    here, turned, paths = battle.position[miniature], battle.turned(miniature, turn), list[HexPath]()
    for pivot in members(way.pivots & (way.through | 1 << stops[0])):
        turned.position[miniature], left = pivot, steps - way.length((here, pivot))
        if (rest := _safest_over(turned, miniature, way, stops, left, True)) and way.allows((here, *rest)):
            paths.append((here, *rest))

    def cost(path: HexPath) -> tuple[int, int]:
        met = perils_along(battle, miniature, path, turn=turn)
        return sum(_PERIL_WEIGHTS[it.kind] for _, it in met), way.length(path)

    return min(paths, key=cost, default=None)


def _safest_over(
    battle: Battle, miniature: Entity, way: MoveMap, stops: Sequence[Hex], steps: int, provokes: bool
) -> HexPath | None:
    path: HexPath = (battle.position[miniature],)
    if hexset(stops[:-1]) & ~way.through:
        return None
    # Each leg may use whatever the later ones can spare.
    later = []
    for start, end in pairwise(stops):
        leg = way.shortest(start, end, steps)
        later.append(way.length(leg) if leg else steps + 1)
    for number, stop in enumerate(stops):
        spare = steps - way.length(path) - sum(later[number:])
        leg = _safest_leg(battle, miniature, way, path, stop, spare, provokes) if spare >= 0 else None
        if leg is None:
            return None
        path += leg[1:]
    return path


def _safest_leg(
    battle: Battle, miniature: Entity, way: MoveMap, so_far: HexPath, end: Hex, steps: int, provokes: bool
) -> HexPath | None:
    """Best first over which perils to accept, since each strikes once however long one stays in it."""
    start = so_far[-1]
    direct = way.shortest(start, end, steps)
    if direct is None or not (found := perils(battle, miniature, hexset(direct[1:-1]), provokes)):
        return direct
    flies = has_trait(battle, miniature, FLYING)
    if flies and all(peril.kind != "vortex" for peril in found):
        return direct
    walked, last = hexset(so_far), 1 << end
    # Those already met, or that the last hex brings on anyway, cost nothing more.
    avoidable = [
        peril
        for peril in perils(battle, miniature, _corridor(way, start, end, steps), provokes)
        if not peril.hexes & (walked if peril.kind == "free-attack" else walked & ~(1 << start) | last)
        and (peril.kind == "vortex" or not flies)
    ]
    return min(_least_perilous(way, start, end, steps, avoidable), key=way.length, default=direct)


def _least_perilous(way: MoveMap, start: Hex, end: Hex, steps: int, avoidable: list[Peril]) -> list[HexPath]:
    """A shortest way for each of the lightest sets of perils that lets one through."""
    queue: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    queued, ways, last, weight = set(), list[HexPath](), 1 << end, 0
    expanded = way.board.expanded_by_hexons if way.in_hexons else way.board.expanded
    for _ in range(_MAX_TRIES):
        if not queue or (ways and queue[0][0] > weight):
            break
        weight, accepted = heappop(queue)
        shunned = 0
        for index, peril in enumerate(avoidable):
            shunned |= 0 if index in accepted else peril.hexes
        areas = way.flood(start, steps, last, shunned)
        if areas[-1] & last:
            ways.append(way.way_back(areas, end))
            continue
        for index, peril in enumerate(avoidable):
            more = tuple(sorted((*accepted, index)))
            if index not in accepted and more not in queued and peril.hexes & expanded(areas[-2]):
                queued.add(more)
                heappush(queue, (weight + _PERIL_WEIGHTS[peril.kind], more))
    return ways


def _corridor(way: MoveMap, start: Hex, end: Hex, steps: int) -> HexSet:
    """Every position that some path of at most so many steps passes, and over slow ground a few more."""
    corridor, easy = 0, replace(way, slow=0)
    for out, back in zip(easy.flood(start, steps), easy.flood(end, steps)[::-1], strict=True):
        corridor |= out & back
    return corridor
