"""The editor's window: the board between its panels, and the mouse and keys that work it."""

from functools import partial
from itertools import chain
from pathlib import Path

import pygame
from pygame import Rect
from pygame.event import Event

from game.ai.lab.findings import HeatMap
from game.content.problems import KeyPath
from game.editor.document import Document
from game.editor.games import spec_of
from game.editor.session import EditorSession
from game.engine.hexes import Cell
from game.i18n import Message, tr_content
from game.rules.games import GAMES
from game.ui.board.heat_map import heat_tokens
from game.ui.board.scene import BoardScene
from game.ui.board.tokens import Token
from game.ui.kit.canvas import Callback, Canvas, Point
from game.ui.screens.editor import commands, marks
from game.ui.screens.editor.file_actions import FileActions
from game.ui.screens.editor.panels import palette, sidebar, status_bar, toolbar
from game.ui.screens.editor.panels.balance import BalancePanel
from game.ui.screens.editor.panels.sample_bar import paint_sample_bar
from game.ui.screens.editor.playtest import Playtest
from game.ui.screens.editor.view import EditorView, frame_of
from game.ui.shell.scene import KeyBindings, Shell
from game.ui.shell.settings_dialog import SettingsDialog

_WATCH = 1.0  # seconds between looks at the files


class EditorScene(BoardScene):
    view: EditorView

    def __init__(self, shell: Shell, document: Document | None = None, map_file: Path | None = None) -> None:
        """Without a document, it opens on the choice of one. With a map, on the choice of a game for it."""
        first = document or Document.new(spec_of(GAMES[0]).templates()[0])
        super().__init__(shell, EditorView(first, first.revision))
        self.session = session = EditorSession(first)
        self.files = FileActions(shell, session, self._reloaded)
        self.playtest, self.balance = Playtest(shell, session), BalancePanel(shell, session)
        self.folded = False  # whether the side bar has given its room to the board
        self._watched = 0.0
        self._notice = session.notice  # as it is shown
        self._heat_map: HeatMap | None = None  # of the Balance panel, as it is shown
        self._heat_marks: list[Token] = []
        self._on_first_frame: Callback | None = self.files.offer_recovery if document else self.files.new
        if map_file:
            self._on_first_frame = partial(self.files.start_on, map_file)
        self._set_up_panels()
        self._left = self.add(lambda ui: self.palette.paint(ui, self._column(ui, 0, palette.WIDTH)))
        self._right = self.add(self._paint_right)
        self._top = self.add(self._paint_top)
        self._bottom = self.add(self._paint_bottom)
        self._sampler = self.add(lambda ui: paint_sample_bar(ui, self.board_area(ui.window), shell, session))

    def _set_up_panels(self) -> None:
        """For a document that has just been opened."""
        self.palette = palette.Palette(self.shell, self.session.tools)
        self.sidebar = sidebar.Sidebar(self.shell, self.session, self._bring_into_view, self.palette.turn_to)
        self.balance.forget()
        self._check_marks: list[Token] = []
        self._touched: list[KeyPath] = []  # by the event that is unfolded

    def _reloaded(self) -> None:
        if self.palette.tools is not self.session.tools:
            self._set_up_panels()
        self._sync()
        self.refresh()

    def before_closing(self, close: Callback) -> None:
        def finish() -> None:
            self.balance.stop()
            self.session.close()
            self.playtest.clean_up()
            close()

        self.shell.nav.close_above(self)  # so that no second question is piled on the first
        self.files.ask_to_save(finish)

    # Panels

    def board_area(self, window: Rect) -> Rect:
        width = window.width - palette.WIDTH - (0 if self.folded else sidebar.WIDTH)
        return Rect(palette.WIDTH, toolbar.HEIGHT, width, window.height - toolbar.HEIGHT - status_bar.HEIGHT)

    def _column(self, ui: Canvas, side: int, width: int) -> Rect:
        """In a compact window the status bar needs all the width."""
        height = ui.window.height - toolbar.HEIGHT - status_bar.HEIGHT * ui.compact
        return Rect(side * (ui.window.width - width), toolbar.HEIGHT, width, height)

    def _commands(self) -> tuple[toolbar.Groups, toolbar.Groups]:
        """On the left and on the right."""
        shell, session = self.shell, self.session
        files, history = commands.for_files(self.files), commands.for_history(session.document)
        testing = commands.for_testing(session, self.playtest, self._toggle_balance, self.balance.open)
        return (
            [files, history, commands.for_the_board(shell, session)],
            [commands.for_overlays(session), testing, commands.for_leaving(shell)],
        )

    def _paint_top(self, ui: Canvas) -> None:
        toolbar.paint_toolbar(
            ui, *self._commands(), tr_content(self.session.document.name), self.files.file_status
        )

    def _paint_right(self, ui: Canvas) -> None:
        if not self.folded:
            panel = self.balance if self.balance.open else self.sidebar
            panel.paint(ui, self._column(ui, 1, sidebar.WIDTH))

    def _paint_bottom(self, ui: Canvas) -> None:
        shell, board = self.shell, self.board_area(ui.window)
        across = ui.window if ui.compact else board
        actions = status_bar.StatusActions(
            help=lambda: shell.routes.reference(
                self.session.document.yaml.rules, self.session.scenario_with_packs()
            ),
            settings=lambda: shell.nav.push(SettingsDialog(shell)),
            fit=self.view.fit,
            fold=partial(self._fold, not self.folded),
        )
        bar = Rect(across.left, board.bottom, across.width, status_bar.HEIGHT)
        status_bar.paint_status_bar(ui, bar, self.session, self.folded, actions)

    def _fold(self, folded: bool) -> None:
        if folded != self.folded:
            self.folded = folded
            self.on_resize()
            self.refresh()

    def _toggle_balance(self) -> None:
        """If the side bar is folded away, this brings it back."""
        if self.balance.open and not self.folded:
            self.balance.close()
        else:
            self.balance.open = True
            self._fold(False)

    # Keeping up with the document

    @property
    def busy(self) -> bool:
        return super().busy or self.session.busy

    def update(self, seconds: float) -> None:
        session = self.session
        self.playtest.clean_up()  # any test game has ended, as the editor is on top
        if on_first_frame := self._on_first_frame:
            self._on_first_frame = None
            self._sync()
            on_first_frame()
            return
        if session.update(seconds):
            self._show_check()
        if self.balance.update():
            self._mark()
            self.refresh(self._right)
        if self.shell.clock > self._watched + _WATCH and not session.tools.in_gesture:
            self._watched = self.shell.clock
            self.files.watch()
        if session.notice is not self._notice:
            self._notice = session.notice
            self.refresh(self._bottom)
        self._sync()
        if (touched := self.sidebar.touched()) != self._touched:
            self._touched = touched
            self._mark()
        super().update(seconds)

    def _sync(self) -> None:
        view, document, revision = self.view, self.session.document, self.session.shown
        if view.map is not document.map or frame_of(view.grid) != frame_of(revision.grid):
            self.view = EditorView(document, revision)
            self._check_marks = []
            self.on_resize()
            if frame_of(view.grid) == frame_of(revision.grid) and view.document.file == document.file:
                self.view.look_as(view)
            self._mark()
        self.view.show(revision)

    def _show_check(self) -> None:
        checker = self.session.checker
        self._sync()
        self._check_marks = list(marks.problem_marks(self.view, self.session.problems))
        if checker.heat and checker.overlay:
            self._check_marks += marks.overlay_marks(self.view, checker.heat, checker.overlay.colour)
        self._mark()
        self.refresh(self._right, self._top, self._bottom, self._sampler)

    def _mark(self) -> None:
        session, view = self.session, self.view
        if (heat_map := self.balance.heat_map) is not self._heat_map:
            self._heat_map = heat_map
            self._heat_marks = heat_tokens(heat_map, view.geometry, view.mat.terrain) if heat_map else []
        tools = () if session.locked else marks.tool_marks(view, session.tools, session.pointed)
        touched = marks.touched_marks(session.tools, self._touched)
        view.mark([*self._heat_marks, *self._check_marks, *touched, *tools])

    def _bring_into_view(self, cell: Cell) -> None:
        if not self.view.sees(centre := self.view.centre(cell)):
            self.view.look_at(centre)

    # The mouse and keys

    def handle(self, event: Event) -> None:
        tools, left = self.session.tools, getattr(event, "button", None) == pygame.BUTTON_LEFT
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and left
            and not self.panel_at(event.pos)
            and not self.session.locked
        ):
            self.session.say(None)
            tool = tools.tool
            tools.press(self.view.place_at(event.pos))
            if tool == "picker":
                self.palette.turn_to(tools.stamp.path if tools.tool == "stamp" and tools.stamp else ())
        elif tools.in_gesture:
            self._work(event, left)
        elif event.type != pygame.KEYDOWN or not self._shortcut(event):
            super().handle(event)
            if event.type == pygame.MOUSEMOTION:
                return
        self._sync()
        self._mark()

    def _work(self, event: Event, left: bool) -> None:
        """In the middle of a gesture, nothing else can be done."""
        if event.type == pygame.MOUSEMOTION and event.buttons[0]:
            self.on_hover(event.pos)
            self.session.tools.drag(self.view.place_at(event.pos))
        elif event.type == pygame.MOUSEMOTION or (event.type == pygame.MOUSEBUTTONUP and left):
            self.session.tools.release()
            self.refresh(
                self._right, self._top, self._bottom, *[self._left] * (self.session.tools.tool == "stamp")
            )
        elif event.type == pygame.MOUSEBUTTONDOWN or getattr(event, "key", None) == pygame.K_ESCAPE:
            self.on_back()

    def _shortcut(self, event: Event) -> bool:
        pressed = toolbar.shortcut_of(event.key, getattr(event, "mod", 0))
        for command in self._with_shortcuts():
            if command.shortcut == pressed and not command.disabled:
                command.click()
                self.refresh(self._right, self._top, self._bottom, self._left)
        return pressed.startswith("Ctrl")

    def keys(self) -> KeyBindings:
        """Delete belongs to a button of the side bar, while that shows."""
        hidden = self.folded or self.balance.open
        return super().keys() | ({pygame.K_DELETE: (Message("Remove"), self._remove)} if hidden else {})

    def _remove(self) -> None:
        self.session.tools.delete()
        self.refresh()

    def _with_shortcuts(self) -> list[toolbar.ToolbarCommand]:
        return [command for group in chain(*self._commands()) for command in group if command.shortcut]

    def shortcuts(self) -> list[tuple[str, str]]:
        return [*((it.shortcut, str(it.label)) for it in self._with_shortcuts()), *super().shortcuts()]

    def on_hover(self, point: Point | None) -> None:
        pointed = self.view.place_at(point) if point else None
        if pointed != self.session.pointed:
            self.session.pointed = pointed
            self._mark()
            self.refresh(self._bottom)

    def on_back(self) -> None:
        self.session.tools.cancel()
        self.refresh()

    def prepare(self) -> None:
        """A dialog above may have changed the document."""
        if self is not self.shell.nav.top or self._right.stale:
            self._sync()
            self._mark()
        super().prepare()
