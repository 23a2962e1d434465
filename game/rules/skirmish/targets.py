"""Whom a miniature may attack (B13, R9, R14), and whom else an attack may reach (R8, R15).

Listing targets and refusing one use the same checks.
"""

from collections.abc import Iterable

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, hexset, lowest, members
from game.i18n import Message, PluralMessage
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cover import covering_hexes, in_sight, standing_walls
from game.rules.skirmish.ground import ground_under
from game.rules.skirmish.profiles import Weapon
from game.rules.skirmish.stats import INDIRECT, RANGE, STEALTH, weapon_bonus

BODYGUARD_COST = 20  # R9
CHAIN_WITHIN = 1  # R15, in Hexons

_NOT_AN_ENEMY = Message("That is not an enemy.")
_MARKER = Message("A marker cannot be aimed at.")
_OWN_GATE = Message("That gate is its own side's.")
_OUT_OF_REACH = Message("Out of reach.")
_NOT_NEAREST = Message("Melee must target a nearest enemy.")
_ENGAGED = Message("It cannot shoot with an enemy beside it.")
_HIDDEN = Message("Cover lies between them.")
_GUARDED = Message("A Leader cannot be shot at while an ally beside it could be.")


def enemy_distances(
    battle: Battle, miniature: Entity, hex_: Hex, within: int | None = None
) -> dict[Entity, int]:
    """In hexes, were the miniature to stand in this one. Those not `within` so many may be left out."""
    side, own, inert = battle.side, battle.side[miniature], battle.inert
    near = battle.position if within is None else battle.pieces_near(miniature, hex_, within)
    return {it: battle.distance(miniature, it, hex_) for it in near if side[it] != own and it not in inert}


def is_engaged(battle: Battle, miniature: Entity, at: Hex) -> bool:
    side, own, inert = battle.side, battle.side[miniature], battle.inert
    for other in battle.pieces_near(miniature, at, 1):
        if side[other] != own and other not in inert and battle.distance(miniature, other, at) <= 1:
            return True
    return False


def reach_to(battle: Battle, miniature: Entity, other: Entity, at: Hex | None = None) -> int:
    """R16: in hexes, or for the big and huge in Hexons."""
    if miniature in battle.shape and battle.profile_of(miniature).in_hexons:
        return battle.hexon_distance(miniature, other, at)
    return battle.distance(miniature, other, at)


def weapons_in_reach(battle: Battle, miniature: Entity, other: Entity) -> list[int]:
    """The indexes of its melee weapons that reach another miniature."""
    distance = reach_to(battle, miniature, other)
    return [
        index for index, it in enumerate(battle.profile_of(miniature).melee_weapons) if it.reach >= distance
    ]


def ranged_reach(battle: Battle, miniature: Entity, weapon: Weapon, at: Hex | None = None) -> int:
    """In Hexons."""
    bonus = weapon_bonus(battle, miniature, weapon, RANGE)
    if battle.landscape.ground and (at is not None or miniature in battle.position):
        bonus += ground_under(battle, miniature, at).range
    return max(0, weapon.reach + bonus)


def _why_not_aim(battle: Battle, miniature: Entity, weapon: Weapon, target: Entity) -> Message | None:
    """At such a piece, wherever it is."""
    if target in battle.inert:
        if target not in battle.gate or not weapon.damage:
            return _MARKER if target in battle.item else _NOT_AN_ENEMY
        return _OWN_GATE if battle.keeper.get(target) == battle.side[miniature] else None
    ally = battle.side[target] == battle.side[miniature]
    return _NOT_AN_ENEMY if ally and (weapon.damage or target == miniature) else None


def _why_not_melee(
    battle: Battle, miniature: Entity, weapon: Weapon, target: Entity, at: Hex
) -> Message | None:
    distance = reach_to(battle, miniature, target, at)
    if distance > weapon.reach:
        return _OUT_OF_REACH
    if distance > 1 and battle.side[target] != battle.side[miniature]:
        enemies = enemy_distances(battle, miniature, at, distance)
        if any(reach_to(battle, miniature, it, at) < distance for it in enemies):
            return _NOT_NEAREST
    return None


def reach_against(battle: Battle, miniature: Entity, weapon: Weapon, target: Entity, hexons: int) -> int:
    """What the target's Stealth leaves of a shot's `ranged_reach`."""
    stealth = battle.bonus(target, STEALTH, miniature, weapon.words)
    return max(min(hexons, 1), hexons - stealth) if stealth and battle.is_enemy(miniature, target) else hexons


def _why_not_reached(
    battle: Battle, miniature: Entity, weapon: Weapon, target: Entity, at: Hex
) -> Message | None:
    """By a shot, in range and sight."""
    hexons = reach_against(battle, miniature, weapon, target, ranged_reach(battle, miniature, weapon, at))
    if battle.hexon_distance(miniature, target, at) > hexons:
        return PluralMessage(
            "Out of range: it shoots {count} Hexon.", "Out of range: it shoots {count} Hexons.", hexons
        )
    seen = in_sight(battle, battle.hexes_of(miniature, at), battle.hexes_of(target))
    return None if seen or weapon_bonus(battle, miniature, weapon, INDIRECT, target) > 0 else _HIDDEN


def _why_not_shot(
    battle: Battle, miniature: Entity, weapon: Weapon, target: Entity, at: Hex
) -> Message | None:
    if reason := _why_not_reached(battle, miniature, weapon, target, at):
        return reason
    if target in battle.leader and battle.is_enemy(miniature, target):
        for ally in _beside(battle, target):
            if would_guard(battle, ally, target) and not _why_not_reached(
                battle, miniature, weapon, ally, at
            ):
                return _GUARDED
    return None


def would_guard(battle: Battle, ally: Entity, leader: Entity) -> bool:
    """R9: if it stood beside the Leader."""
    return (
        battle.side[ally] == battle.side[leader]
        and leader not in battle.shape
        and ally not in battle.shape
        and battle.profile_of(ally).cost >= BODYGUARD_COST
    )


def _beside(battle: Battle, miniature: Entity) -> list[Entity]:
    return [it for it in battle.pieces_in(battle.surroundings(miniature)) if it != miniature]


def targets(battle: Battle, miniature: Entity, weapon: Weapon, at: Hex) -> list[Entity]:
    """Those that it could attack from a hex."""
    near: Iterable[Entity]
    if weapon.ranged:
        if is_engaged(battle, miniature, at):
            return []
        near = battle.within_hexons(
            battle.position, at, ranged_reach(battle, miniature, weapon, at), miniature
        )
    else:
        near = battle.pieces_near(miniature, at, weapon.reach)
    why_not = _why_not_shot if weapon.ranged else _why_not_melee
    return [
        it
        for it in near
        if it != miniature
        and not (_why_not_aim(battle, miniature, weapon, it) or why_not(battle, miniature, weapon, it, at))
    ]


def within_reach(battle: Battle, miniature: Entity, area: HexSet, reach: int) -> HexSet:
    """A quick first cut: the positions from which it may have an area within a reach (R16)."""
    if battle.profile_of(miniature).in_hexons:
        return battle.board.hexes
    for _ in range(reach):
        area = battle.board.expanded(area)
    return battle.positions_touching(miniature, area)


def attack_positions(
    battle: Battle, miniature: Entity, weapon: Weapon, positions: HexSet
) -> dict[Entity, HexSet]:
    """For each of its `targets` from any of some positions, from which of them."""
    found: dict[Entity, HexSet] = {}
    pieces = [it for it in battle.position if not _why_not_aim(battle, miniature, weapon, it)]
    if weapon.ranged:
        return _shooting_positions(battle, miniature, weapon, pieces, positions)
    for target in pieces:
        near = positions & within_reach(battle, miniature, battle.footprint(target), weapon.reach)
        for hex_ in members(near) if near else ():
            if not _why_not_melee(battle, miniature, weapon, target, hex_):
                found[target] = found.get(target, 0) | 1 << hex_
    return found


def _shooting_positions(
    battle: Battle, miniature: Entity, weapon: Weapon, pieces: list[Entity], positions: HexSet
) -> dict[Entity, HexSet]:
    """Hexes of one Hexon and one kind of ground that touch no cover are all alike for a shooter."""
    board, alike, found = battle.board, dict[object, HexSet](), dict[Entity, HexSet]()
    singled_out = board.expanded(standing_walls(battle) | covering_hexes(battle))
    singled_out = positions if miniature in battle.shape else singled_out
    for hex_ in members(positions):
        kind = hex_ if singled_out >> hex_ & 1 else (board.hexon(hex_), board.terrain[hex_])
        alike[kind] = alike.get(kind, 0) | 1 << hex_
    enemies = 0
    for other in battle.position:
        enemies |= battle.footprint(other) if battle.is_enemy(miniature, other) else 0
    engaged = battle.positions_touching(miniature, board.expanded(enemies))
    walled = battle.pieces_in(board.expanded(board.expanded(standing_walls(battle))))  # or its guard may be
    for hexes in alike.values():
        if not (hexes := hexes & ~engaged):
            continue
        at = lowest(hexes)
        hexons = ranged_reach(battle, miniature, weapon, at)
        for target in pieces:
            if battle.hexon_distance(miniature, target, at) > hexons:
                continue
            if target in walled:  # a wall's wedge is counted in hexes
                able = hexset(
                    it for it in members(hexes) if not _why_not_shot(battle, miniature, weapon, target, it)
                )
            else:
                able = 0 if _why_not_shot(battle, miniature, weapon, target, at) else hexes
            if able:
                found[target] = found.get(target, 0) | able
    return found


def why_not_target(battle: Battle, miniature: Entity, weapon: Weapon, target: Entity) -> Message | None:
    if target not in battle.position:
        return _NOT_AN_ENEMY
    here = battle.position[miniature]
    if reason := _why_not_aim(battle, miniature, weapon, target):
        return reason
    if not weapon.ranged:
        return _why_not_melee(battle, miniature, weapon, target, here)
    return (
        _ENGAGED
        if is_engaged(battle, miniature, here)
        else _why_not_shot(battle, miniature, weapon, target, here)
    )


# Those that an attack reaches without being aimed at them


def _may_be_caught(battle: Battle, attacker: Entity, target: Entity, piece: Entity) -> bool:
    """R5: a prisoner may."""
    exposed = piece not in battle.inert or battle.profile_of(piece).role == "prisoner"
    return exposed and piece not in (attacker, target)


def _nearest(battle: Battle, pieces: list[Entity], to: Entity) -> tuple[Entity, ...]:
    distances = {it: battle.distance(to, it) for it in pieces}
    return tuple(it for it in pieces if distances[it] == min(distances.values()))


def stray_victims(battle: Battle, shooter: Entity, weapon: Weapon, target: Entity) -> tuple[Entity, ...]:
    """R8: of which the shooter picks one."""
    here = battle.position[shooter]
    exposed = [
        it
        for it in _beside(battle, target)
        if _may_be_caught(battle, shooter, target, it)
        and not _why_not_reached(battle, shooter, weapon, it, here)
    ]
    return _nearest(battle, exposed, shooter)


def chain_victims(battle: Battle, attacker: Entity, target: Entity) -> tuple[Entity, ...]:
    """R15: of which the attacker picks one."""
    near = battle.within_hexons(battle.position, battle.position[target], CHAIN_WITHIN, target)
    return _nearest(battle, [it for it in near if _may_be_caught(battle, attacker, target, it)], target)


def area_hexon(battle: Battle, attacker: Entity, target: Entity) -> Hex:
    """R15. Of a target that is in several, it is that of its hex nearest to the attacker."""
    return battle.board.hexon(min(battle.hexes_of(target), key=lambda it: battle.distance_to(attacker, it)))


def area_victims(battle: Battle, attacker: Entity, target: Entity) -> tuple[Entity, ...]:
    """R15: besides the target."""
    inside = battle.pieces_in(battle.board.flower(area_hexon(battle, attacker, target)))
    return tuple(it for it in inside if _may_be_caught(battle, attacker, target, it))
