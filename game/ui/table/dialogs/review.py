"""The choices on which a finished game turned most."""

from fractions import Fraction
from functools import partial

from pygame import Rect

from game.i18n import Message, tr, tr_content
from game.match.replay import Replay
from game.play.review import Review, TurningPoint
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell

_SHOW = (110, 34)  # the button


class ReviewDialog(Dialog):
    width = 720

    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell, Message("Review"))
        self.review = Review(replay, shell.bots)
        self._failure = ""
        self._scroll = widgets.Scroll()

    @property
    def busy(self) -> bool:
        return not (self.review.done or self._failure)

    def update(self, seconds: float) -> None:
        if self.busy:
            shown = round(self.review.progress, 2)
            try:
                self.review.update()
            except ChildProcessError as error:
                self._failure = str(error)
            if not self.busy or shown != round(self.review.progress, 2):
                self.refresh()

    def close(self) -> None:
        self.review.cancel()
        super().close()

    def paint(self, ui: Canvas) -> None:
        if self._failure:
            ui.write(tr("The review has stopped: {cause}.", cause=self._failure), icon="warning")
        elif self.busy:
            ui.write(Message("The expert computer player is going through the choices."), icon="bot")
            ui.y += theme.GAP
            widgets.odds_bar(ui, tr("Done so far"), Fraction(self.review.progress))
        elif points := self.review.turning_points():
            words = tr("These choices cost most, going by what could be known then, and not by the dice.")
            ui.write(words, theme.SMALL, theme.MUTED)
            self._paint_points(ui, points)
        else:
            ui.write(Message("The expert computer player finds no choice that cost much."), icon="victory")
        self.buttons(ui, {Message("Close"): None})

    def _paint_points(self, ui: Canvas, points: list[TurningPoint]) -> None:
        def paint_row(row: Canvas, number: int) -> None:
            self._paint_point(row, number, points[number])

        trial = ui.part(ui.inner - widgets.SCROLL_BAR)
        for number in range(len(points)):
            paint_row(trial, number)
        area = ui.row(min(trial.y, self.room(ui)))
        widgets.scroll_list(ui, area, "Turning points", self._scroll, len(points), paint_row)

    def _paint_point(self, ui: Canvas, number: int, point: TurningPoint) -> None:
        seat = tr_content(self.review.replay.game.scenario.seats()[point.seat])
        words, top = ui.part(ui.width - _SHOW[0] - theme.PAD), ui.y + theme.PAD
        words.write(tr("Turn {turn}, {seat}", turn=point.turn, seat=seat), theme.STRONG, theme.GOLD, "time")
        words.write(point.verdict.cost, gap=2)
        words.write(tr("The expert: {advice}", advice=point.verdict.advice[1]), icon="hint", gap=4)
        ui.include(words, 0, top)
        show, name = partial(self._show, point), f"Show {number + 1}"
        button = Rect((ui.width - _SHOW[0], top), _SHOW)
        widgets.button(
            ui, button, Message("Show"), show, name=name, icon="eye", tip=tr("Open the replay there.")
        )
        ui.y = top + max(words.y, button.height)

    def _show(self, point: TurningPoint) -> None:
        self.shell.routes.replay(self.review.replay, point)
