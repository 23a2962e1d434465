"""How a hint is shown on the board."""

from typing import Any, get_args

from msgspec.structs import fields
from pygame import Vector2

from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.engine.options import HexOption, Option
from game.i18n import tr
from game.ui.board.tokens import BoardLabel, Token
from game.ui.kit import theme
from game.ui.table.game_board import GameBoard
from game.ui.table.handlers import Handlers
from game.ui.table.table import Table

COLOUR = theme.GOOD


def marks_for(option: Option, table: Table[Any], own: Handlers[Any, list[Token]]) -> list[Token]:
    """A game's own, if it has any for this kind of option."""
    marks = own(option, table)
    return _usual_marks(option, table) if marks is None else marks


def _usual_marks(option: Option, table: Table[Any]) -> list[Token]:
    """The hex that an option goes to, or else the last piece that it names."""
    if isinstance(option, HexOption):
        return highlight(table.board, [option.to])
    named = [getattr(option, it.name) for it in fields(option) if Entity in (it.type, *get_args(it.type))]
    pieces = [it for it in named if it is not None and it in table.board.view.tokens]
    return highlight(table.board, list(table.hexes_of(pieces[-1]))) if pieces else []


def highlight(board: GameBoard[Any], hexes: list[Hex]) -> list[Token]:
    if not hexes:
        return []
    middle = sum(map(board.centre, hexes), Vector2()) / len(hexes)
    fill = 110 if len(hexes) == 1 else 0  # a green wash would make any vortex look devoted to Life
    return [board.area(hexes, COLOUR, fill, 4), BoardLabel(middle, tr("Hint"), "hint", COLOUR, lift=-0.7)]
