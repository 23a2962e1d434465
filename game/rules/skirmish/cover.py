"""Cover and blind zones (B24, V2)."""

from game.engine.hexes import DIRECTIONS, Axial
from game.engine.hexsets import Hex, HexSet, hexset, members
from game.rules.skirmish.battle import Battle


def cover_directions(battle: Battle, hex_: Hex) -> list[int]:
    """The Hexon directions in which a cover piece touches a hex. One that it is inside does not count."""
    return [
        direction
        for hexon, direction in battle.board.borders(hex_).items()
        if battle.landscape.terrain.get(hexon) in battle.cover or battle.vortex_at(hexon) in battle.cover
    ]


def _behind(direction: int, offset: Axial) -> bool:
    """Whether a Hexon is `a * dir[d - 1] + b * dir[d + 1]` away for a, b >= 1, and not the piece's own."""
    (left_q, left_r), (right_q, right_r) = DIRECTIONS[direction - 1], DIRECTIONS[(direction + 1) % 6]
    q, r = offset
    a, b = q * right_r - r * right_q, left_q * r - left_r * q
    return a >= 1 and b >= 1 and a + b > 2


def in_blind_zone(battle: Battle, hex_: Hex, other: Hex) -> bool:
    """Whether `other` is in the blind zone of a miniature that stands in `hex_`."""
    directions = cover_directions(battle, hex_)
    return any(_behind(direction, battle.board.hexon_offset(hex_, other)) for direction in directions)


def in_sight(battle: Battle, one: Hex, other: Hex) -> bool:
    """A blind zone stops ranged attacks both ways."""
    return not in_blind_zone(battle, one, other) and not in_blind_zone(battle, other, one)


def blind_zone(battle: Battle, hex_: Hex, hexons: int) -> HexSet:
    """The blind zone of a miniature that stands in a hex, as far as so many Hexons from it."""
    board, directions = battle.board, cover_directions(battle, hex_)
    near = board.hexon_vicinity(hex_, hexons) if directions else 0
    return hexset(
        other
        for other in members(near)
        if board.hexon_distance(hex_, other) <= hexons
        and any(_behind(direction, board.hexon_offset(hex_, other)) for direction in directions)
    )
