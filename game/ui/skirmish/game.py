"""What the screens need of the skirmish. Each part is loaded when it is first wanted."""

from typing import TYPE_CHECKING, Any

from game.i18n import Message
from game.ui.table.game import GameUI

if TYPE_CHECKING:
    from game.engine.state import Scenario, State
    from game.ui.board.view import BoardView
    from game.ui.shell.scene import Shell
    from game.ui.table.reference.book import ReferenceContents
    from game.ui.table.setup_pane import SetupPane
    from game.ui.table.spec import TableSpec


def _table() -> "TableSpec[Any]":
    from game.ui.skirmish.spec import TABLE

    return TABLE


def _draw_pieces(view: "BoardView", state: "State") -> None:
    from game.rules.skirmish.battle import Battle
    from game.ui.skirmish.pieces import lay_out

    assert isinstance(state, Battle)
    lay_out(view, state)


def _setup_pane(shell: "Shell", scenario: "Scenario") -> "SetupPane[Any]":
    from game.rules.skirmish.scenario import Skirmish
    from game.ui.skirmish.setup.pane import SkirmishPane

    assert isinstance(scenario, Skirmish)
    return SkirmishPane(shell, scenario)


def _reference() -> "ReferenceContents[Any]":
    from game.ui.skirmish.reference import CONTENTS

    return CONTENTS


GAME = GameUI(
    title=Message("Skirmish"),
    pictures=("figures/engeln-swordsman", "figures/slag-ogre"),
    table=_table,
    draw_pieces=_draw_pieces,
    setup_pane=_setup_pane,
    reference=_reference,
)
