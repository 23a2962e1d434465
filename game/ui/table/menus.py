"""The dialogs that open over a game: its menu and its result."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.ui import text, theme, widgets
from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Dialog, Question

if TYPE_CHECKING:
    from game.ui.table.scene import Table


def _to_title(table: "Table[Any]") -> None:
    from game.ui.title import Title

    table.app.switch(Title(table.app))


class GameMenu(Dialog):
    width = 340

    def __init__(self, table: "Table[Any]") -> None:
        super().__init__(table.app, "Menu")
        self.table = table

    def items(self) -> list[tuple[str, str, Action]]:
        table = self.table
        return [
            ("Resume", "play", self.close),
            ("How to play", "eye", table.show_help),
            ("Settings", "settings", table.show_settings),
            ("Leave the game", "previous", partial(self._confirm, "Leave", partial(_to_title, table))),
            ("Quit", "close", partial(self._confirm, "Quit", self.app.quit)),
        ]

    def paint(self, ui: Canvas) -> None:
        for label, icon, action in self.items():
            widgets.button(ui, ui.row(42, theme.GAP), label, action, icon=icon)

    def _confirm(self, verb: str, action: Action) -> None:
        if self.table.match.prompt is None:
            action()
        else:
            words = "This game is not over, and will be lost."
            self.app.push(Question(self.app, f"{verb} now?", words, {verb: action, "Keep playing": None}))


class Result(Dialog):
    width = 620

    def __init__(self, table: "Table[Any]") -> None:
        assert table.state.outcome is not None
        self.outcome = table.state.outcome
        super().__init__(table.app, table.verdict(self.outcome.winner))
        self.table = table

    def paint(self, ui: Canvas) -> None:
        reason = text.sentence(self.outcome.reason)
        ui.y = ui.text(reason, theme.LEAD, theme.TEXT, ui.inner, midtop=(ui.width // 2, ui.y)).bottom
        self.table.paint_result(ui)
        again, leave = self.table.play_again, partial(_to_title, self.table)
        self.buttons(ui, {"See the board": None, "Play again": again, "Main menu": leave})
