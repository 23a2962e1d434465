"""The Hint button: what the `hard` player would do, marked on the board, and why."""

from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.i18n import Message
from game.play.controller import Controller
from game.ui.board.tokens import Token
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.handlers import Handlers
from game.ui.table.hint_marks import COLOUR, marks_for
from game.ui.table.mode import ModeHost
from game.ui.table.panels.bars import FORECAST_WIDTH
from game.ui.table.table import Table

_WIDTH = 420
_TIP = Message("Hint (H)"), Message("What the hard computer player would do in your place, and why.")


class Hint:
    """It lasts until the prompt that it is about has been answered."""

    def __init__(
        self, table: Table[Any], own_marks: Handlers[Any, list[Token]], controller: Controller, host: ModeHost
    ) -> None:
        self._table, self._own_marks, self._controller, self._host = table, own_marks, controller, host
        self.marks: list[Token] = []
        self.panel = table.host.add(self._paint)

    @property
    def wanted(self) -> bool:
        return bool(self._controller.hint or self._controller.hint_pending)

    def toggle(self) -> None:
        if self.wanted:
            self.dismiss()
        else:
            self._controller.ask_hint()

    def dismiss(self) -> None:
        self._controller.cancel_hint()
        self.marks = []
        self._changed()

    def show(self) -> None:
        """The controller's hint has just come."""
        assert self._controller.hint
        option, view = self._controller.hint[0], self._table.board.view
        self.marks = marks_for(option, self._table, self._own_marks)
        for at in (mark.at for mark in self.marks):
            if at and not view.sees(at):
                view.look_at(at)
        self._changed()

    def _changed(self) -> None:
        self._host.mode_changed()
        self._table.host.refresh(self.panel, self._table.host.top)

    def paint_button(self, ui: Canvas, rect: Rect) -> None:
        wait = None if self._host.mode else Message("Wait until it is your move.")
        widgets.button(
            ui,
            rect,
            "",
            self.toggle,
            name=Message("Hint"),
            icon="hint",
            tip=_TIP,
            disabled=wait,
            chosen=self.wanted,
            key=pygame.K_h,
        )

    def _paint(self, ui: Canvas) -> None:
        if self.wanted and not self._table.board_is_covered:
            ui.start(_WIDTH, pad=10)
            self._paint_advice(ui)
            self._float(ui)

    def paint_in_side(self, ui: Canvas) -> None:
        """Where it goes while a panel has taken the board's place."""
        if self.wanted and self._table.board_is_covered:
            box = ui.part(ui.width - theme.GAP, theme.GAP)
            self._paint_advice(box)
            rect = Rect(theme.GAP // 2, ui.y - theme.GAP, box.width, box.y + theme.GAP)
            ui.box(rect, theme.SLATE, COLOUR)
            ui.include(box, *rect.topleft)
            ui.y = rect.bottom + theme.GAP

    def _paint_advice(self, ui: Canvas) -> None:
        if self._controller.hint:
            option, sentence = self._controller.hint
            ui.write(sentence, theme.SMALL if self._table.board_is_covered else theme.BODY, icon="hint")
            dismiss, follow = widgets.columns(ui.row(30, gap=6), 2)
            widgets.button(ui, dismiss, Message("No thanks"), self.dismiss)
            widgets.button(ui, follow, Message("Do it"), partial(self._host.answer, option), primary=True)
        else:
            ui.write(Message("Thinking…"), colour=theme.MUTED, icon="hint")

    def _float(self, ui: Canvas) -> None:
        """Beside the forecast at the top of the board, unless that would hide what it speaks of."""
        area = self._table.host.board_area(ui.window).inflate(0, -2 * theme.GAP)
        area.width -= FORECAST_WIDTH + theme.GAP
        camera = self._table.board.view.camera
        heights = [camera.to_screen(it.at)[1] / ui.scale for it in self.marks if it.at]
        if any(y < area.top + area.height / 3 for y in heights):
            ui.float(COLOUR, midbottom=area.midbottom)
        else:
            ui.float(COLOUR, midtop=area.midtop)
