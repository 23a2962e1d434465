"""The replay viewer: a game's own table, with a timeline in place of its actions and hands."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.content.problems import standalone
from game.i18n import Message, Text, tr
from game.match.match import Match
from game.match.replay import Replay
from game.play.controller import Update
from game.play.review import TurningPoint
from game.ui.board.tokens import Token
from game.ui.games import ui_of
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Callback, Canvas
from game.ui.screens.resume import resumed_table
from game.ui.shell.dialogs import show_message
from game.ui.shell.keyboard import key_name
from game.ui.shell.scene import Shell
from game.ui.shell.settings_dialog import SettingsDialog
from game.ui.table.driver import Driver, TableParts
from game.ui.table.hint_marks import marks_for
from game.ui.table.panels import bars
from game.ui.table.panels.forecast import paint_forecast
from game.ui.table.panels.replay_track import ReplayTrack, paint_track
from game.ui.table.replaying import play_frame, rebuild_log
from game.ui.table.scene import TableScene

if TYPE_CHECKING:
    from game.ai.spec import Verdict

_PAUSE = 0.25  # seconds between answers, so that those without an animation can be followed
_SETTLED = 0.12  # seconds after a jump. Until then the log and the camera wait, for more jumps may follow
_READ_EACH_FRAME, _READ_BETWEEN_PAINTS = 60, 600  # answers
_MARGIN = 28
_TRACK = (32, 8)  # how far down the bar, and how thick
_ROW = 40
_TRANSPORT, _UNLABELLED = 660, 320  # the width of its buttons, with and without their words


def open_replay(shell: Shell, replay: Replay, at: TurningPoint | None = None) -> None:
    """Open a replay over whatever is showing: at its start, or paused before a choice."""
    shell.nav.push(viewer_for(shell, replay, at))
    if replay.is_whole and not at:
        _tell_of_fault(shell, replay)


def _tell_of_fault(shell: Shell, replay: Replay) -> None:
    if replay.fault:
        words = tr(
            "Some of this game's moves do not fit the rules, which may have been corrected since. "
            "The replay skips from there to the next position that was saved, and marks the place."
        )
        fault = standalone(replay.fault).removesuffix(".")
        show_message(shell, tr("Only part can be replayed"), f"{words}\n\n{fault}.")


def viewer_for(shell: Shell, replay: Replay, at: TurningPoint | None = None) -> TableScene:
    game, match = ui_of(replay.game.scenario.rules), replay.match_at(at.frame if at else 0)
    return TableScene(shell, game, match, lambda parts, _: ReplayControls(parts, replay, at))


def _paint_advice(sentence: Text, ui: Canvas) -> None:
    ui.write(tr("The expert's choice"), theme.STRONG, theme.GOLD, "hint")
    ui.write(sentence, gap=4)
    ui.write(tr("Click Step to see what was played."), theme.SMALL, theme.MUTED, gap=4)


class ReplayControls(Driver):
    """Nobody is asked anything, and nothing is saved."""

    def __init__(self, parts: TableParts, replay: Replay, at: TurningPoint | None = None) -> None:
        self._parts, self._shell, self._table = parts, parts.shell, parts.table
        self.replay, self._turning_point = replay, at
        self.index = at.frame if at else 0
        self.last = -1
        self.playing = at is None
        self._wait = 0.0  # seconds until the next answer
        self._sought: int | None = None
        self._since_jump: float | None = None  # seconds since a jump that the log has yet to catch up with
        self._stops, self._turns, self._icons = [0], [0], {at.frame: "hint"} if at else {}
        self._take_in_frames()

    def _take_in_frames(self) -> None:
        """Those that have been read since the last time."""
        frames = self.replay.frames
        for at in range(self.last + 1, len(frames)):
            frame = frames[at]
            if frame.rewound or frame.skipped:
                self._icons[at] = "warning" if frame.skipped else "rewind"
            # An answer that had no effect to show would only tell who was asked, and so what they held.
            if at and (frame.events or at in self._icons):
                self._stops.append(at)
            if at and 0 < frames[at - 1].turn != frame.turn:
                self._turns.append(at)
        self.last = len(frames) - 1
        self._track = ReplayTrack(self.last, {at: max(1, frames[at].turn) for at in self._turns}, self._icons)

    def _read_on(self) -> None:
        """A long game's timeline grows while its start is being watched."""
        self.replay.read_on(_READ_EACH_FRAME)
        if self.replay.is_whole or len(self.replay.frames) > self.last + _READ_BETWEEN_PAINTS:
            self._take_in_frames()
            self._table.host.refresh(self._table.host.bottom)
        if self.replay.is_whole:
            _tell_of_fault(self._shell, self.replay)

    @property
    def match(self) -> Match:
        return self.replay.match_at(self.index)

    @property
    def busy(self) -> bool:
        jumping = self._sought is not None or self._since_jump is not None
        return self.playing or jumping or not self.replay.is_whole

    # Moving through the game

    def start(self) -> None:
        rebuild_log(self._parts, self.replay, self.index)
        for mark in self._advice_marks():
            if mark.at:
                self._table.board.view.look_at(mark.at)

    def seek(self, index: int) -> None:
        """Jump, with the next frame that is drawn. A drag may ask many times before that."""
        self.playing, self._sought = False, index

    def step(self) -> None:
        if self._since_jump is not None:
            self._rebuild_log()
        self._parts.events.skip()
        self._parts.events.show_state(self.replay.state_at(self.index))
        self.index = self._after(self._stops)
        play_frame(self._parts, self.replay, self.index)
        self._table.host.refresh(self._table.host.top, self._table.host.bottom, self._table.host.forecast)

    def update(self, seconds: float) -> None:
        if not self.replay.is_whole:
            self._read_on()
        if self._sought is not None:
            self.index, self._sought, self._since_jump = self._sought, None, 0
            self.resync()
        elif self._since_jump is not None:
            self._since_jump += seconds
            if self._since_jump >= _SETTLED:
                self._rebuild_log()
        elif self.playing and not self._table.board.timeline:
            self._wait -= seconds
            if self.index == self.last:
                self.playing = False
                self._table.host.refresh(self._table.host.bottom)
            elif self._wait <= 0:
                self._wait = _PAUSE / (self._shell.settings.speed or 1)
                self.step()

    def caught_up(self) -> None:
        prompt = self.match.prompt
        if self.playing:  # a drag along the timeline would have the zoom jump to and fro
            self._table.choose_zoom(prompt)
        if prompt and not prompt.step.interrupts:
            self._table.seats.asked = prompt.seat
        self._parts.hud.on_mode()
        if self._turning_point:
            self._table.host.refresh(self._table.host.forecast)
        self.on_hex_hover()

    def resync(self) -> None:
        self._parts.events.play(Update([], self.replay.state_at(self.index), jump=True))

    def _rebuild_log(self) -> None:
        self._since_jump = None
        with self._table.board.view.reframing():
            rebuild_log(self._parts, self.replay, self.index)

    def _after(self, stops: list[int]) -> int:
        return next((stop for stop in stops if stop > self.index), self.last)

    def _before(self, stops: list[int]) -> int:
        return next((stop for stop in reversed(stops) if stop < self.index), 0)

    # Input

    def on_hex_hover(self) -> None:
        self._table.board.mark(self._advice_marks())

    def on_escape(self) -> None:
        self._parts.scene.close()

    def _step_once(self) -> None:
        self.playing = False
        self.step()

    def _play_or_pause(self) -> None:
        if not self.playing and self.index == self.last:
            self.seek(0)
        self.playing = not self.playing

    def _play_on(self) -> None:
        self._shell.nav.switch(resumed_table(self._shell, self.replay.resume_from(self.index)))

    def _show_settings(self) -> None:
        self._shell.nav.push(SettingsDialog(self._shell))

    # A turning point of the review

    def _verdict(self) -> "Verdict | None":
        point = self._turning_point
        return point.verdict if point and point.frame == self.index and not self.playing else None

    def _advice_marks(self) -> list[Token]:
        if not (verdict := self._verdict()) or self._table.board.timeline:
            return []
        return marks_for(verdict.advice[0], self._table, self._parts.spec.hint_marks)

    def paint_forecast(self, ui: Canvas) -> None:
        if verdict := self._verdict():
            paint_forecast(ui, partial(_paint_advice, verdict.advice[1]), None, self._shell.mouse)

    # Painting

    def paint_tools(self, ui: Canvas, corner: Rect) -> int:
        tip = tr("Close the replay (Escape)")
        widgets.button(ui, corner, "", self._parts.scene.close, name="Close", icon="close", tip=tip)
        gear = bars.button_left_of(corner)
        widgets.button(
            ui, gear, "", self._show_settings, name="Settings", icon="settings", tip=tr("Settings")
        )
        return gear.left

    def paint_bottom(self, ui: Canvas) -> None:
        width = ui.window.width - 2 * _MARGIN
        track = Rect(_MARGIN, _TRACK[0], width, _TRACK[1])
        paint_track(ui, track, self._track, self.index)
        ui.control("Timeline", track.inflate(2 * _MARGIN, 32), drag=partial(self._scrub, ui.pixels(track)))
        row = Rect(_MARGIN, bars.BOTTOM - _ROW - theme.PAD, width, _ROW)
        transport = row.move_to(width=_UNLABELLED if ui.compact else _TRANSPORT, center=row.center)
        self._paint_transport(ui, transport)
        left = ui.text(tr("Replay"), theme.HEADING, theme.GOLD, midleft=row.midleft).right + theme.GAP
        if outcome := self._table.state.outcome:
            where = self._table.result_title(outcome.winner)
        else:
            where = tr("Move {number} of {count}", number=self.index, count=self.last)
        ui.fit(
            where, theme.LARGE, theme.TEXT, (transport.left - left, row.height), midleft=(left, row.centery)
        )
        tip = tr("Take the game up at this point. The save stays as it is.")
        over = (
            tr("The game is over here.")
            if self.index == self.last and self.replay.is_whole and self.replay.game.state.outcome
            else None
        )
        button = Rect(0, 0, 200, row.height).move_to(topright=row.topright)
        widgets.button(
            ui, button, Message("Play on from here"), self._play_on, icon="human", tip=tip, disabled=over
        )
        ui.dock(bars.bottom_bar(ui.window))

    def _scrub(self, track: Rect, _: float) -> None:
        share = (self._shell.mouse[0] - track.left) / track.width
        self.seek(round(pygame.math.clamp(share, 0, 1) * self.last))

    def _paint_transport(self, ui: Canvas, row: Rect) -> None:
        cells = iter(widgets.columns(row, 5, 6))

        def button(
            label: Message, icon: str, click: Callback, key: int, disabled: Text | None = None
        ) -> None:
            tip = tr("{action} (key: {key})", action=label, key=key_name(key))
            words, main = "" if ui.compact else label, key == pygame.K_SPACE
            widgets.button(
                ui,
                next(cells),
                words,
                click,
                name=label,
                icon=icon,
                tip=tip,
                disabled=disabled,
                key=key,
                primary=main,
            )

        first = tr("This is the start.") if self.index == 0 else None
        last = tr("This is the end.") if self.index == self.last else None
        earlier, later = (
            partial(self.seek, self._before(self._turns)),
            partial(self.seek, self._after(self._turns)),
        )
        button(Message("Earlier turn"), "rewind", earlier, pygame.K_PAGEUP, first)
        button(
            Message("Back"), "previous", partial(self.seek, self._before(self._stops)), pygame.K_COMMA, first
        )
        if self.playing:
            button(Message("Pause"), "pause", self._play_or_pause, pygame.K_SPACE)
        else:
            button(Message("Play"), "play", self._play_or_pause, pygame.K_SPACE)
        button(Message("Step"), "next", self._step_once, pygame.K_PERIOD, last)
        button(Message("Later turn"), "time", later, pygame.K_PAGEDOWN, last)
