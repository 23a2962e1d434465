"""How a person answers: the mode for the prompt, with its marks, its preview and its buttons."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from game.engine.options import Option
from game.engine.prompts import Prompt
from game.i18n import Message
from game.match.match import Match
from game.play.controller import Controller, Update
from game.ui.board.tokens import Token
from game.ui.table.driver import TableParts
from game.ui.table.handlers import for_class_of
from game.ui.table.hint import Hint
from game.ui.table.mode import ClickPreview, Mode
from game.ui.table.panels.action_bar import ActionButton

_VIEW_MARGIN = 4  # hex widths around what a question is about: a Step, for most
_WAIT = Message("Wait until it is your move.")


class PromptInput:
    """The `ModeHost`. Every change to the match passes through its `show`."""

    def __init__(self, parts: TableParts, controller: Controller) -> None:
        self.shell = parts.shell
        self._parts, self._table, self._board = parts, parts.table, parts.table.board
        self._controller = controller
        self.mode: Mode[Any] | None = None  # None unless a person is being asked something
        self.preview = ClickPreview()
        self.buttons: list[ActionButton] = []
        self._marks: list[Token] = []
        self._answered = False  # whether the prompt follows from an answer, and not from an undo or a load
        self._keys = {hotkey.button: hotkey.key for hotkey in parts.spec.hotkeys}
        self.game_input = parts.spec.input(parts.table, self)
        self.hint = Hint(parts.table, parts.spec.hint_marks, controller, self)

    @property
    def match(self) -> Match:
        return self._controller.match

    # Asking and answering

    def ask(self, prompt: Prompt) -> None:
        scene, seats = self._parts.scene, self._table.seats
        seats.asked = seats.viewer = prompt.seat
        if self._answered and scene is self.shell.nav.top:
            self.shell.guard.new_question(self.shell.clock)
            scene.forget_press()
        self.game_input.before_mode(prompt)
        make_mode = for_class_of(prompt.step, self._parts.spec.modes) or Mode
        self.mode = make_mode(self._table, self, prompt)
        self.show_subjects()

    def answer(self, option: Option) -> None:
        self.game_input.before_answer(option)
        if reason := self.match.refusal(option):
            self.preview = ClickPreview(refusal=reason)
            self._table.host.refresh(self._table.host.forecast)
        else:
            # With no mode, this is the second half of what one click does.
            self.show(self._controller.answer(option, asked=self.mode is not None))

    def answer_all(self, options: Iterable[Option], asked: bool = True) -> bool:
        options = iter(options)
        first = next(options, None)
        if first is not None:
            self.show(self._controller.answer_all(chain([first], options), asked))
        return first is not None

    def show(self, update: Update) -> None:
        scene = self._parts.scene
        if update.jump:
            self.game_input.reset()
        elif self.mode and self.game_input.buttons_while_playing():  # they take the place of the one pressed
            self.shell.guard.new_question(self.shell.clock)
        self.mode, self._answered = None, not update.jump
        self._parts.events.play(update)
        self.game_input.on_match_changed()
        self.hint.dismiss()
        # No control of the prompt that is over may stay alive. The side panel has none, and is costly.
        scene.refresh(*(panel for panel in scene.panels if panel is not self._table.host.side))

    def back(self) -> bool:
        if not (self.mode and self.mode.back()):
            return False
        self.mode_changed()
        self._table.host.refresh()
        return True

    def dismiss_hint(self) -> None:
        self.hint.dismiss()

    # The board

    def mode_changed(self) -> None:
        host = self._table.host
        self.refresh_marks()
        self.refresh_preview()
        host.refresh(host.bottom, host.forecast, *[host.side] * bool(self.mode))

    def refresh_marks(self) -> None:
        self._parts.hud.on_mode()
        self._marks = self.mode.marks() if self.mode else []

    def refresh_preview(self) -> None:
        before, pointed, host = self.preview, self._board.pointed, self._table.host
        self.preview = self.mode.preview(pointed) if self.mode and pointed is not None else ClickPreview()
        self._board.mark(self.preview.over([*self._marks, *self.hint.marks]), bool(self.preview.click))
        if host.forecast.rect or any(it.forecast or it.refusal for it in (before, self.preview)):
            host.refresh(host.forecast)

    def show_subjects(self) -> None:
        mode, board = self.mode, self._board
        if mode is None:
            return
        if hexes := mode.subjects():
            board.view.follow([*map(board.centre, hexes)], _VIEW_MARGIN)
            return
        selected = None if mode.selected is None else board.state.position.get(mode.selected)
        hexes = [*mode.targets, *([] if selected is None else [selected])]
        if hexes and not any(board.view.sees(board.centre(hex_)) for hex_ in hexes):
            board.view.look_at(board.centre(hexes[-1]))

    # The buttons

    def update_buttons(self) -> None:
        if self.mode:
            buttons = self.mode.buttons() + self._mute_buttons(self.mode.prompt)
            self.buttons = [replace(it, key=it.key or self._keys.get(it.id)) for it in buttons]
        elif not self._table.state.outcome:
            working = self.game_input.buttons_while_playing()
            self.buttons = (
                [replace(it, disabled=_WAIT) for it in self.buttons] if working is None else working
            )

    def _mute_buttons(self, prompt: Prompt) -> list[ActionButton]:
        if not (kind := prompt.step.interrupts):
            return []
        words = self._parts.spec.interruptions.get(kind)
        mute = partial(self._mute, prompt)
        tip, topic = (words.mute_tip, words.topic) if words else (None, "")
        return [
            ActionButton(
                Message("Don't ask this turn"), "pause", mute, tip=tip, topic=topic, id="don-t-ask-this-turn"
            )
        ]

    def _mute(self, prompt: Prompt) -> None:
        state = self._table.state
        self._controller.interruptions.mute(prompt.step.interrupts, state.team(prompt.seat), state.turn)
        self.answer(prompt.step.usual_answer(state))
