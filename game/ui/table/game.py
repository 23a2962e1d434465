"""What the screens need of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.i18n import Message

if TYPE_CHECKING:  # a list of games must not load the table
    from game.engine.state import Scenario, State
    from game.ui.board.view import BoardView
    from game.ui.shell.scene import Shell
    from game.ui.table.reference.book import ReferenceContents
    from game.ui.table.setup_pane import SetupPane
    from game.ui.table.spec import TableSpec


@dataclass(frozen=True)
class GameUI:
    """Each function imports what it needs when it is called, so that launch loads no game."""

    title: Message
    pictures: tuple[str, ...]  # the sprites that stand for its tutorials, in turn
    table: "Callable[[], TableSpec[Any]]"
    draw_pieces: "Callable[[BoardView, State], None]"  # for a preview
    setup_pane: "Callable[[Shell, Scenario], SetupPane[Any]]"
    reference: "Callable[[], ReferenceContents[Any]]"
