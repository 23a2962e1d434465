"""How a hint in a skirmish is shown."""

from game.engine.hexsets import members
from game.rules.skirmish.actions import Move, path_of
from game.rules.skirmish.attack import CounterAttack, Melee, Shoot
from game.rules.skirmish.deployment import Deploy, TakeZone
from game.ui.board.tokens import PathArrow, Token
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.handlers import Handlers
from game.ui.table.hint_marks import COLOUR, highlight

HINT_MARKS = Handlers[SkirmishTable, list[Token]]()


@HINT_MARKS.add
def _move(option: Move, table: SkirmishTable) -> list[Token]:
    path = path_of(table.state, option) or ()
    miniature = table.state.current_activation.miniature
    arrow = PathArrow(table.board.way_of(miniature, path, option.turn), COLOUR)
    hexes = table.state.turned(miniature, option.turn).hexes_of(miniature, option.to)
    return [arrow, *highlight(table.board, [*hexes])]


@HINT_MARKS.add
def _deploy(option: Deploy, table: SkirmishTable) -> list[Token]:
    return highlight(
        table.board,
        [*table.state.turned(option.miniature, option.turn).hexes_of(option.miniature, option.to)],
    )


@HINT_MARKS.add
def _zone(option: TakeZone, table: SkirmishTable) -> list[Token]:
    return highlight(table.board, [*members(table.state.landscape.deployment[option.zone])])


@HINT_MARKS.add
def _attack(option: Melee | Shoot, table: SkirmishTable) -> list[Token]:
    return highlight(table.board, [*table.hexes_of(option.target)])


@HINT_MARKS.add
def _counter(option: CounterAttack, table: SkirmishTable) -> list[Token]:
    """Its number is a weapon's, and no piece's."""
    return []
