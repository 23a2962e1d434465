"""The dialogs that open over a game: its menu and its result."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.match.replay import replay_of
from game.ui import theme, widgets
from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Dialog
from game.ui.saving.review import paint_review
from game.words import capitalised

if TYPE_CHECKING:
    from game.ui.table.scene import Table

_REVIEW = 400
_BETWEEN = 36


def to_title(table: "Table[Any]") -> None:
    from game.ui.title import Title

    if table.app.host:
        table.app.return_to_host()
    else:
        table.app.switch(Title(table.app))


class GameMenu(Dialog):
    width = 340

    def __init__(self, table: "Table[Any]") -> None:
        super().__init__(table.app, "Menu")
        self.table = table

    def items(self) -> list[tuple[str, str, Action]]:
        table = self.table
        if self.app.host:
            return [
                ("Resume", "play", self.close),
                ("Reference", "scroll", table.show_help),
                ("Settings", "settings", table.show_settings),
                ("Back to the editor", "brush", self.app.return_to_host),
            ]
        return [
            ("Resume", "play", self.close),
            ("Save", "save", self._save),
            ("Load", "open", self._load),
            ("Reference", "scroll", table.show_help),
            ("Settings", "settings", table.show_settings),
            ("Leave the game", "previous", partial(to_title, table)),
            ("Quit", "close", self.app.quit),
        ]

    def paint(self, ui: Canvas) -> None:
        for label, icon, action in self.items():
            widgets.button(ui, ui.row(42, theme.GAP), label, action, icon=icon)
        saved = "A test game is not saved." if self.app.host else "The game is also saved as you play."
        ui.y = (
            ui.text(saved, theme.SMALL, theme.MUTED, midtop=(ui.width // 2, ui.y + theme.PAD)).bottom
            - theme.GAP
        )

    def _save(self) -> None:
        from game.ui.saving.naming import ask_for_a_name

        self.close()
        ask_for_a_name(self.table)

    def _load(self) -> None:
        from game.ui.saving.loading import Loading

        self.app.push(Loading(self.app))


class Result(Dialog):
    width = 620  # and that of the review beside it, if the log can be followed

    def __init__(self, table: "Table[Any]") -> None:
        assert table.state.outcome is not None
        self.outcome = table.state.outcome
        super().__init__(table.app, table.verdict(self.outcome.winner))
        self.table = table
        self.replay = replay_of(table.match)
        self.width += 0 if self.replay.fault else _REVIEW + _BETWEEN

    def paint(self, ui: Canvas) -> None:
        reason = capitalised(self.outcome.reason)
        ui.y = ui.text(reason, theme.LEAD, theme.TEXT, ui.inner, midtop=(ui.width // 2, ui.y)).bottom
        short = self.width - ui.width  # in a narrow window, where the two give way alike
        result, review = ui.part(Result.width - 2 * ui.pad - short // 2), ui.part(_REVIEW - short // 2)
        self.table.paint_result(result)
        if not self.replay.fault:
            review.y = theme.PAD
            paint_review(review, self.replay, self.table.SCORE)
        ui.include(result, ui.pad, ui.y)
        ui.include(review, ui.pad + result.width + _BETWEEN, ui.y)
        ui.y += max(result.y, review.y)
        again, leave = self.table.play_again, partial(to_title, self.table)
        back = "Back to the editor" if self.app.host else "Main menu"
        self.buttons(ui, {"See the board": None, "Replay": self._watch, "Play again": again, back: leave})

    def _watch(self) -> None:
        from game.ui.saving.viewer import watch

        self.app.push(self)  # to come back to
        watch(self.app, self.replay)
