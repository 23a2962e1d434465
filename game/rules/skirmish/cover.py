"""Cover and blind zones (B24, R20, R24, V2). A miniature is given as the hexes that it fills."""

from collections.abc import Sequence
from enum import IntEnum

from game.engine.board import Board
from game.engine.hexes import DIRECTIONS, SEVEN_HEXES, Axial
from game.engine.hexsets import Hex, HexSet, hexset, members
from game.rules.skirmish.battle import Battle

_BIG = len(SEVEN_HEXES)  # hexes; a huge miniature has more


class Cover(IntEnum):
    NONE = 0
    PARTIAL = 1  # R20: one more Defence die
    FULL = 2


def touched_cover(battle: Battle, hexes: Sequence[Hex]) -> list[tuple[Hex, int]]:
    """Each hex that touches a cover piece, with that piece's direction. One that it is in does not count."""
    board, covering = battle.board, [*map(battle.hexon.__getitem__, battle.cover)]
    return [
        (hex_, direction)
        for hex_ in hexes
        for hexon, direction in board.borders(hex_).items()
        if hexon in covering and hexon not in map(board.hexon, hexes)
    ]


def covering_hexes(battle: Battle) -> HexSet:
    """Those of the pieces that give cover."""
    hexes = 0
    for piece in battle.cover:
        hexes |= battle.board.flower(battle.hexon[piece])
    return hexes


def standing_walls(battle: Battle) -> HexSet:
    """With the closed gates."""
    walls = battle.landscape.walls
    if battle.gate:
        walls |= hexset(hex_ for gate, hex_ in battle.gate.items() if gate in battle.position)
    return walls


def touched_walls(battle: Battle, hexes: Sequence[Hex]) -> list[tuple[Hex, int]]:
    """The same for walls and closed gates, whose directions are those of hexes."""
    walls = standing_walls(battle)
    if not walls or walls >> hexes[0] & 1:  # a gate does not hide behind the wall that it is part of
        return []
    steps = list(enumerate(battle.board.directions))
    return [(hex_, direction) for hex_ in hexes for direction, step in steps if walls >> hex_ + step & 1]


def _behind(direction: int, offset: Axial) -> bool:
    """Whether a place is `a * dir[d - 1] + b * dir[d + 1]` away for a, b >= 1, and not the piece's own."""
    (left_q, left_r), (right_q, right_r) = DIRECTIONS[direction - 1], DIRECTIONS[(direction + 1) % 6]
    q, r = offset
    a, b = q * right_r - r * right_q, left_q * r - left_r * q
    return a >= 1 and b >= 1 and a + b > 2


def wedge(board: Board, hex_: Hex, direction: int, hexons: int, in_hexons: bool) -> HexSet:
    """What lies behind a piece beside a hex or, if not `in_hexons`, behind a wall, within so many Hexons."""
    if in_hexons:
        near = board.centres_near(hex_, hexons).items()
        return board.in_hexons([centre for offset, centre in near if _behind(direction, offset)])
    among = board.near_hexon(board.hexon(hex_), hexons)
    return hexset(it for it in members(among) if _behind(direction, _hex_offset(board, hex_, it)))


def _hex_offset(board: Board, start: Hex, end: Hex) -> Axial:
    (q, r), (end_q, end_r) = board.axial(start), board.axial(end)
    return end_q - q, end_r - r


def _in_line(direction: int, offset: Axial) -> bool:
    return DIRECTIONS[direction][0] * offset[1] == DIRECTIONS[direction][1] * offset[0]


class _Shelter:
    """What one miniature stands behind."""

    def __init__(self, battle: Battle, hexes: Sequence[Hex]) -> None:
        self._board, self._big = battle.board, len(hexes) == _BIG
        self.pieces = touched_cover(battle, hexes) if len(hexes) <= _BIG else []
        self.walls = touched_walls(battle, hexes) if len(hexes) <= _BIG else []

    def against(self, other: Hex) -> Cover:
        board, found = self._board, Cover.NONE
        for hex_, direction in self.pieces:
            if _behind(direction, offset := board.hexon_offset(hex_, other)):
                if not self._big or _in_line(direction, offset):
                    return Cover.FULL
                found = Cover.PARTIAL
        for hex_, direction in self.walls:
            if _behind(direction, _hex_offset(board, hex_, other)):
                return Cover.PARTIAL if self._big else Cover.FULL
        return found


def cover_between(battle: Battle, shooter: Sequence[Hex], target: Sequence[Hex]) -> Cover:
    """It counts either way, between a miniature and one that is wholly behind its cover."""
    found = Cover.NONE
    for near, far in () if len(target) > _BIG else ((shooter, target), (target, shooter)):
        shelter = _Shelter(battle, near)
        if shelter.pieces or shelter.walls:
            found = max(found, min(map(shelter.against, far)))
    return found


def in_sight(battle: Battle, shooter: Sequence[Hex], target: Sequence[Hex]) -> bool:
    return cover_between(battle, shooter, target) is not Cover.FULL


def has_cover(battle: Battle, hexes: Sequence[Hex]) -> bool:
    shelter = _Shelter(battle, hexes)
    return bool(shelter.pieces or shelter.walls)


def blind_zone(battle: Battle, hexes: Sequence[Hex], hexons: int, cover: Cover = Cover.FULL) -> HexSet:
    """The hexes from which the miniature has this much cover, as far as so many Hexons from it."""
    board, shelter = battle.board, _Shelter(battle, hexes)
    zone = 0
    for hex_ in {hex_ for hex_, _ in shelter.pieces + shelter.walls}:
        zone |= hexset(
            other
            for other in members(board.hexon_vicinity(hex_, hexons) & ~zone)
            if board.hexon_distance(hex_, other) <= hexons and shelter.against(other) is cover
        )
    return zone
