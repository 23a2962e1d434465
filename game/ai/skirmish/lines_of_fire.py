"""Who can be shot from where. Asked so often that it is remembered."""

from functools import lru_cache

from game.engine.board import Board
from game.engine.hexsets import Hex, Hexon, HexSet, members, shifted
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cover import standing_walls, wedge

_DIRECTIONS = range(6)

_wedge = lru_cache(maxsize=2048)(wedge)


@lru_cache(maxsize=512)
def _beside_piece(board: Board, hexon: Hexon) -> list[tuple[int, Hex]]:
    """The hexes that touch a Hexon, each after the direction in which they have it."""
    ring = board.expanded(board.flower(hexon)) & ~board.flower(hexon)
    return [(board.borders(hex_)[hexon], hex_) for hex_ in members(ring)]


class LinesOfFire:
    """Among the pieces and walls that now give Cover, between miniatures of one hex."""

    def __init__(self, battle: Battle) -> None:
        self._board, walls = battle.board, standing_walls(battle)
        self._pieces = {piece: battle.hexon[piece] for piece in battle.cover}
        # The hexes that have one in each direction.
        self._by_walls = [shifted(walls, -step) & ~walls for step in battle.board.directions] if walls else []
        self._by_pieces = lru_cache(maxsize=64)(self._sheltered_by)
        self.shooting_at = lru_cache(maxsize=512)(self._shooting_at)

    def _sheltered_by(self, pieces: tuple[int, ...]) -> list[HexSet]:
        sheltered = [0 for _ in _DIRECTIONS]
        for piece in pieces:
            for direction, hex_ in _beside_piece(self._board, self._pieces[piece]):
                sheltered[direction] |= 1 << hex_
        return sheltered

    def _shooting_at(self, target: Hex, hexons: int, indirect: bool = False) -> HexSet:
        """The hexes from which a weapon of this range can be shot at a hex."""
        board = self._board
        hexes = board.near_hexon(board.hexon(target), hexons) & ~board.flower(target)
        if indirect:
            return hexes
        by_pieces = self._by_pieces(tuple(board.within_hexons(self._pieces, target, hexons + 1)))
        for in_hexons, sheltered in (True, by_pieces), (False, self._by_walls):
            start = board.hexon(target) if in_hexons else target
            for direction, area in enumerate(sheltered):
                if area >> target & 1:
                    hexes &= ~_wedge(board, start, direction, hexons, in_hexons)
                if area & hexes:  # those that have the target behind their cover lie in the opposite wedge
                    hexes &= ~(area & _wedge(board, start, (direction + 3) % 6, hexons, in_hexons))
        return hexes
