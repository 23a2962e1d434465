"""Live play: it shows what the `Controller` gives, and has the bars' buttons and the dialogs."""

from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.engine.state import Concede
from game.i18n import Message, tr
from game.match.autosave import Autosaver
from game.match.match import Match
from game.play.controller import Controller
from game.play.interruptions import Interruptions
from game.ui.kit import theme, widgets
from game.ui.kit.cache import Blit
from game.ui.kit.canvas import Callback, Canvas
from game.ui.table.driver import Driver, TableParts
from game.ui.table.lessons import Lessons
from game.ui.table.mode import Mode
from game.ui.table.panels import bars
from game.ui.table.panels.action_bar import ActionButton, paint_buttons, paint_status_line
from game.ui.table.panels.forecast import paint_forecast
from game.ui.table.panels.interruption_rows import paint_interruption_rows
from game.ui.table.panels.log import LogLine
from game.ui.table.prompt_input import PromptInput
from game.ui.table.save_warnings import SaveWarnings
from game.ui.table.undo_buttons import UndoButtons


class Play(Driver):
    def __init__(self, parts: TableParts, match: Match) -> None:
        self._parts, self._shell, self._table = parts, parts.shell, parts.table
        interruptions, host = Interruptions(parts.shell.settings.asking), parts.table.host
        parts.table.in_test_play = parts.shell.nav.in_test_play
        # A test play must not take the place of a real game.
        autosaver = None if parts.shell.nav.in_test_play else Autosaver()
        self.controller = controller = Controller(match, parts.shell.bots, interruptions, autosaver)
        self.input = PromptInput(parts, controller)
        interruptions.has_secret = self.input.game_input.has_secret
        self.lessons = Lessons(parts, controller, self.input)
        self._undo_buttons = UndoButtons(parts, controller, self.input.show)
        self._save_warnings = SaveWarnings(parts.shell, controller, partial(host.refresh, host.top))
        self._closed = False

    @property
    def match(self) -> Match:
        return self.controller.match

    @property
    def mode(self) -> Mode[Any] | None:
        return self.input.mode

    @property
    def busy(self) -> bool:
        return self.controller.busy

    # Taking turns

    def start(self) -> None:
        self.input.show(self.controller.start())
        self.lessons.start()

    def update(self, seconds: float) -> None:
        if self._closed:  # and yet still open, because a scene under it chose to stay
            self.resync()
        hint = self.controller.hint
        if update := self.controller.poll():
            self.input.show(update)
        elif self.controller.hint is not hint:
            self.input.hint.show()
        self.lessons.update()
        self._save_warnings.update()

    def caught_up(self) -> None:
        self._table.choose_zoom(self.match.prompt)
        self._undo_buttons.note()
        if not self.input.game_input.answer_unasked():
            self._advance()
        self.input.mode_changed()
        self.lessons.update()

    def _advance(self) -> None:
        prompt, seats = self.match.prompt, self._table.seats
        if prompt and not prompt.step.interrupts and prompt.seat != seats.asked:
            seats.asked, self.input.buttons = prompt.seat, []
        if update := self.controller.advance():
            self.input.show(update)
        elif self.controller.asking:
            self.input.ask(self.controller.asking)
        elif prompt is None:
            self._table.clear_overlays()
            self.input.buttons = [
                ActionButton(Message("Result"), "victory", self.show_result, primary=True, id="result")
            ]
            self.show_result()

    def resync(self) -> None:
        self._closed = False
        self.input.show(self.controller.refresh())

    def match_to_rescue(self) -> Match:
        return self.match

    def before_closing(self, close: Callback) -> None:
        self._save_warnings.save_and(partial(self._close, close))

    def _close(self, close: Callback) -> None:
        self.controller.close()
        self._closed = True
        close()

    # Input

    def on_hex_hover(self) -> None:
        self.input.refresh_preview()

    def board_click(self) -> Callback | None:
        return self.input.preview.click

    def on_back(self) -> None:
        self.input.game_input.on_back()
        self.input.back()

    def on_escape(self) -> None:
        if not self.input.back():
            self.show_menu()

    # Painting

    def paint_tools(self, ui: Canvas, corner: Rect) -> int:
        rect, nav, people = corner, self._shell.nav, self._table.seats.people
        widgets.button(ui, rect, "", self.show_menu, name="Menu", icon="menu", tip=tr("Menu (Escape)"))
        rect, tip = bars.button_left_of(rect), tr("How to play, rules and cards (F1)")
        widgets.button(
            ui, rect, "?", self._parts.lookup.open, name=Message("Help"), tip=tip, key=pygame.K_F1, id="help"
        )
        if nav.in_test_play:
            rect, back, tip = bars.button_left_of(rect), nav.end_test_play, tr("Back to the editor (F5)")
            widgets.button(
                ui,
                rect,
                "",
                back,
                name=Message("Editor"),
                icon="brush",
                tip=tip,
                chosen=True,
                key=pygame.K_F5,
            )
        if people and not self.controller.tutor:
            rect = bars.button_left_of(rect)
            self.input.hint.paint_button(ui, rect)
        rect = rect.move(-theme.GAP, 0)
        if people:
            rect = self._undo_buttons.paint(ui, rect)
        return self._save_warnings.paint_sign(ui, rect).left

    def paint_bottom(self, ui: Canvas) -> None:
        hand, hud = bars.hand_area(ui), self._parts.hud
        room = hand.left - 2 * theme.PAD
        self.input.update_buttons()
        self.input.buttons = self.lessons.buttons(self.input.buttons)
        paint_status_line(ui, room, self.lessons.status_line(hud.status_line()), asking=self.mode is not None)
        paint_buttons(ui, room, self.input.buttons)
        hud.paint_hand(ui, hand)
        ui.dock(bars.bottom_bar(ui.window))

    def paint_above_side(self, ui: Canvas) -> None:
        self.lessons.paint(ui)
        self.input.hint.paint_in_side(ui)

    def paint_forecast(self, ui: Canvas) -> None:
        forecast, refusal = self.input.preview.forecast, self.input.preview.refusal
        if self.mode and not (forecast or refusal):
            forecast = self.mode.forecast()
        paint_forecast(ui, forecast, refusal, self._shell.mouse)

    def overlay(self) -> list[Blit]:
        return self.lessons.pointer()

    # Dialogs. Each is imported when it is first opened, to keep the launch short.

    def show_menu(self) -> None:
        from game.ui.table.dialogs.menu import GameMenu

        reference, why_not = self._parts.lookup.open, self.controller.why_not_concede()
        menu = GameMenu(self._shell, self._save, reference, self.show_settings, self._concede, why_not)
        self._shell.nav.push(menu)

    def _concede(self) -> None:
        """Going on is the default, so that no key that is pressed twice gives a game away."""
        from game.ui.shell.dialogs import MessageDialog

        prompt, state = self.controller.asking, self.match.state
        assert prompt is not None
        words = self._table.concession_text(state.team(prompt.seat))
        answers = {Message("Concede"): partial(self.input.answer, Concede()), Message("Play on"): None}
        self._shell.nav.push(MessageDialog(self._shell, Message("Concede the game?"), words, answers))

    def _save(self) -> None:
        from game.ui.table.dialogs.save import ask_for_a_name

        def saved(name: str) -> None:
            self._table.log.add(LogLine(tr("Saved as “{name}”.", name=name), "save", theme.GOOD))

        ask_for_a_name(self._shell, self.match, saved)

    def show_settings(self) -> None:
        from game.ui.shell.settings_dialog import SettingsDialog

        state, kinds = self._table.state, self._parts.spec.interruptions
        team = state.team(self._table.seats.viewer)
        rows = partial(
            paint_interruption_rows, self.controller.interruptions, kinds, team, state.turn, widgets.Scroll()
        )
        self._shell.nav.push(SettingsDialog(self._shell, rows))

    def show_result(self) -> None:
        from game.ui.table.dialogs.result import ResultDialog

        parts, outcome = self._parts, self.match.state.outcome
        assert outcome is not None
        title = self._table.result_title(outcome.winner)
        dialog = ResultDialog(self._shell, self.match, title, parts.hud.paint_result, parts.spec)
        self._shell.nav.push(dialog)
