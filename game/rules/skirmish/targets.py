"""Whom a miniature may attack (B13)."""

from game.engine.hexsets import Hex
from game.engine.world import Entity
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cover import in_sight
from game.rules.skirmish.stats import RANGE


def enemy_distances(battle: Battle, miniature: Entity, hex_: Hex) -> dict[Entity, int]:
    """In hexes, were the miniature to stand in this one."""
    side, own, distance = battle.side, battle.side[miniature], battle.board.distance
    return {other: distance(hex_, there) for other, there in battle.position.items() if side[other] != own}


def ranged_reach(battle: Battle, miniature: Entity) -> int | None:
    """In Hexons, or None without a ranged weapon."""
    weapon = battle.profile_of(miniature).ranged
    return max(0, weapon.reach + battle.bonus(miniature, RANGE)) if weapon else None


def targets(battle: Battle, miniature: Entity, hex_: Hex) -> tuple[list[Entity], list[Entity]]:
    """The enemies that it could attack from a hex: in melee, and at range."""
    distances = enemy_distances(battle, miniature, hex_)
    if not distances:
        return [], []
    nearest, melee, ranged = min(distances.values()), [], []
    if nearest <= battle.profile_of(miniature).melee.reach:
        melee = [enemy for enemy, distance in distances.items() if distance == nearest]
    if nearest > 1 and (reach := ranged_reach(battle, miniature)) is not None:
        position, hexons = battle.position, battle.board.hexon_distance
        ranged = [
            enemy
            for enemy in distances
            if hexons(hex_, position[enemy]) <= reach and in_sight(battle, hex_, position[enemy])
        ]
    return melee, ranged


def in_melee_reach(battle: Battle, miniature: Entity, other: Entity) -> bool:
    distance = battle.board.distance(battle.position[miniature], battle.position[other])
    return distance <= battle.profile_of(miniature).melee.reach
