"""The right-hand panel: the scenario's forms, the selection, and the problems."""

from collections.abc import Callable, Sized
from functools import partial

import pygame
from pygame import Rect

from game.content.problems import KeyPath, standalone
from game.editor import pieces
from game.editor.forms import Form
from game.editor.pieces import PlacedPiece
from game.editor.problems import EditorProblem
from game.editor.session import EditorSession
from game.engine.hexes import Cell
from game.i18n import Message, english, tr, tr_plural
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.screens.editor.controls import thumbnail
from game.ui.screens.editor.dialogs.recognise_terrain import RecogniseTerrainDialog
from game.ui.screens.editor.panels.fields import FormFields
from game.ui.screens.editor.view import colour_of
from game.ui.shell.scene import Shell
from game.words import clipped

WIDTH = 300
_TABS_IN_A_ROW = 3
_PROBLEMS = 150  # the most height that their list takes, unless one needs more
_LONGEST_PROBLEM = 240  # letters
_AROUND_PROBLEM = 8  # the height that one takes besides its text
_LEAST_FORM = 130  # for its tallest row. With less, the form gives way to the selection


def problem_count(problems: Sized) -> str:
    return tr_plural("{count} problem", "{count} problems", len(problems))


def _problem_text(ui: Canvas, width: int, problem: EditorProblem) -> Canvas:
    part = ui.part(width, pad=5)
    part.write(clipped(standalone(problem.message), _LONGEST_PROBLEM), theme.SMALL)
    return part


class Sidebar:
    def __init__(
        self,
        shell: Shell,
        session: EditorSession,
        look_at: Callable[[Cell], object],
        turn_palette: Callable[[KeyPath], object],
    ) -> None:
        """A click on a problem leads to its hex, or else to its page of the palette."""
        self._shell, self._session, self._look_at, self._turn_palette = shell, session, look_at, turn_palette
        self.tools, self.fields = session.tools, FormFields(shell, session.document)
        self.page = self.tools.spec.pages[0]
        self._scrolls = {page: widgets.Scroll() for page in self.tools.spec.pages}
        self._problem_scroll = widgets.Scroll()

    def paint(self, ui: Canvas, area: Rect) -> None:
        ui.start(WIDTH)
        pages = self.tools.spec.pages
        for row in (pages,) if len(pages) <= _TABS_IN_A_ROW else (pages[:2], pages[2:]):
            names, rect = {it: it.name for it in row}, ui.row(30, gap=4 * (row[0] != pages[0]))
            widgets.choice(ui, rect, "Page", names, self.page, partial(setattr, self, "page"))
        foot = ui.part(ui.inner)
        self._paint_selection(foot)
        self._paint_problems(foot)
        top = area.height - foot.y - ui.pad
        rows = list(self.fields.form.rows((), self.page.keys))
        rest = Rect(ui.pad, ui.y + 4, ui.inner + widgets.SCROLL_BAR - 2, top - ui.y - 4)
        paint_row = lambda part, row: self.fields.paint(part, rows[row])  # noqa: E731
        if rest.height >= _LEAST_FORM:
            widgets.scroll_list(ui, rest, "Form", self._scrolls[self.page], len(rows), paint_row)
        ui.include(foot, ui.pad, top)
        ui.dock(area)

    def touched(self) -> list[KeyPath]:
        shown = [it for it in self.fields.toggled if it[0] in self.page.keys]
        return Form(self._session.document, shown).touched() if shown else []

    # The selection

    def _paint_selection(self, ui: Canvas) -> None:
        tools = self.tools
        if piece := tools.piece:
            ui.divider()
            self._paint_piece(ui, piece)
        elif tools.area:
            ui.divider()
            count = len(pieces.within(tools.spec, tools.revision, tools.area))
            hexes = tr_plural("{count} hex", "{count} hexes", len(tools.area))
            ui.write(
                tr_plural("{hexes}, {count} piece", "{hexes}, {count} pieces", count, hexes=hexes),
                theme.HEADING,
            )
            copy, clear = widgets.columns(ui.row(32, gap=6), 2, 4)
            widgets.button(ui, copy, Message("Copy"), tools.copy, name="Copy the hexes", icon="copy")
            none = None if count else tr("There are no pieces on these hexes.")
            widgets.button(
                ui, clear, Message("Clear pieces"), tools.delete, disabled=none, key=pygame.K_DELETE
            )

    def _paint_piece(self, ui: Canvas, piece: PlacedPiece) -> None:
        look, head = piece.kind.look(self.tools.document.context, piece.owner), ui.row(40)
        thumbnail(ui, look.sprite, 38, (head.left + 19, head.centery))
        remove = head.move_to(size=(38, 32)).move_to(midright=head.midright)
        ui.one_line(
            look.name,
            theme.HEADING,
            colour_of(look),
            remove.left - 50,
            midleft=(head.left + 46, head.centery),
        )
        tip = tr("Take it off the board (Delete)")
        widgets.button(
            ui,
            remove,
            "",
            self.tools.delete,
            name=Message("Remove"),
            icon="eraser",
            tip=tip,
            key=pygame.K_DELETE,
        )
        on_a_page = piece.kind.area and any(piece.path[0] in it.keys for it in self.tools.spec.pages)
        for row in self.fields.form.rows(piece.owner) if piece.owner and not on_a_page else ():
            self.fields.paint(ui, row)

    # Problems

    def _paint_problems(self, ui: Canvas) -> None:
        result = self._session.checker.result
        ui.divider()
        if result and result.clues:
            ui.write(tr("Tiles without a terrain count as plains."), theme.SMALL, theme.MUTED)
            widgets.button(
                ui, ui.row(32, gap=4), Message("Recognise terrain"), self._recognise, icon="picker"
            )
            ui.divider()
        if result is None or not result.problems:
            ui.write(
                tr("Ready to play") if result else tr("Checking…"), theme.STRONG, theme.GOOD, icon="success"
            )
            for warning in result.warnings[:1] if result else ():
                ui.write(standalone(warning.message), theme.SMALL, theme.MUTED, gap=4)
            return
        problems = result.problems
        ui.write(problem_count(problems), theme.STRONG, theme.BAD, icon="warning")
        heights = [_problem_text(ui, ui.inner - 2, it).y + _AROUND_PROBLEM for it in problems[:6]]
        most = max(_PROBLEMS // 2 if ui.compact else _PROBLEMS, *heights)
        area = ui.row(min(sum(heights), most), gap=2)
        area.width += widgets.SCROLL_BAR - 2
        paint_row = lambda part, row: self._paint_problem(part, problems[row])  # noqa: E731
        widgets.scroll_list(ui, area, "Problems", self._problem_scroll, len(problems), paint_row)

    def _recognise(self) -> None:
        if clues := self._session.checker.now().clues:  # the button may be an edit behind
            self._shell.nav.push(RecogniseTerrainDialog(self._shell, self._session.document, clues))

    def _paint_problem(self, ui: Canvas, problem: EditorProblem) -> None:
        words = _problem_text(ui, ui.inner, problem)
        rect = ui.row(words.y + _AROUND_PROBLEM - 3, gap=3)
        ui.box(rect, theme.mix(theme.SUNKEN, theme.BAD, 0.1), radius=4)
        ui.include(words, *rect.topleft)
        ui.control(f"Problem: {english(problem.message)}", rect, partial(self._go_to, problem))

    def _go_to(self, problem: EditorProblem) -> None:
        """To its hex if it has one, or else to its page. A mistyped key is corrected."""
        if problem.fixed:
            self._session.fix(problem)
        elif problem.cell:
            self._session.select_at(problem.cell, problem.path)
            self._look_at(problem.cell)
        else:
            pages = self.tools.spec.pages
            self.page = next(
                (page for page in pages if problem.path and problem.path[0] in page.keys), self.page
            )
            self._turn_palette(problem.path)
