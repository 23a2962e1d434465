"""How a hint in a skirmish is shown."""

from game.rules.skirmish.actions import Move, path_of
from game.ui.board.tokens import Token, Trail
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.advice import COLOUR, pointers, spotlight


@pointers.register
def _move(option: Move, table: SkirmishTable) -> list[Token]:
    path = path_of(table.state, option) or ()
    return [Trail([*map(table.centre, path)], COLOUR), *spotlight(table, [option.to])]
