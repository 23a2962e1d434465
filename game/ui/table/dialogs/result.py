"""How a game ended, and how it went."""

from typing import Any

from game.i18n import Message
from game.match.match import Match
from game.match.replay import replay_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Painter
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.ui.table.dialogs.review import ReviewDialog
from game.ui.table.panels.charts import paint_charts
from game.ui.table.spec import TableSpec

_CHARTS = 400
_BETWEEN = 36


class ResultDialog(Dialog):
    width = 620  # and that of the charts beside it, if the log can be followed

    def __init__(
        self, shell: Shell, match: Match, title: str, paint_result: Painter, spec: TableSpec[Any]
    ) -> None:
        super().__init__(shell, title)
        self._match, self._paint_result, self._spec = match, paint_result, spec
        self.replay = replay_of(match)
        self._reviewed: ReviewDialog | None = None
        self.width += 0 if self.replay.fault else _CHARTS + _BETWEEN

    def paint(self, ui: Canvas) -> None:
        state = self._match.state
        assert state.outcome is not None
        reason = state.endings()[state.outcome.reason]
        ui.y = ui.text(reason, theme.LARGE, theme.TEXT, ui.inner, midtop=(ui.width // 2, ui.y)).bottom
        short = self.width - ui.width  # in a narrow window, where the two give way alike
        result, charts = ui.part(ResultDialog.width - 2 * ui.pad - short // 2), ui.part(_CHARTS - short // 2)
        self._paint_result(result)
        if not self.replay.fault:
            charts.y = theme.PAD
            paint_charts(charts, self.replay, self._spec.score_title, self._spec.charted(self.replay))
        ui.include(result, ui.pad, ui.y)
        ui.include(charts, ui.pad + result.width + _BETWEEN, ui.y)
        ui.y += max(result.y, charts.y)
        leave = Message("Back to the editor") if self.shell.nav.in_test_play else Message("Main menu")
        answers = {
            Message("See the board"): None,
            Message("Replay"): self._watch,
            Message("Review"): self._review,
            Message("Play again"): self._play_again,
            leave: self.shell.routes.title,
        }
        self.buttons(ui, answers)

    def _watch(self) -> None:
        self.shell.nav.push(self)  # to come back to
        self.shell.routes.replay(self.replay)

    def _review(self) -> None:
        if not (self._reviewed and self._reviewed.review.done):
            self._reviewed = ReviewDialog(self.shell, self.replay)
        self.shell.nav.push(self)
        self.shell.nav.push(self._reviewed)

    def _play_again(self) -> None:
        match = self._match
        self.shell.routes.play(Match(match.scenario, match.seed + 1, match.seats))
