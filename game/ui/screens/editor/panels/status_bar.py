"""The bar below the board: what the tool does, what the mouse is on, and the buttons for the view."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.content.problems import standalone
from game.editor import pieces
from game.editor.problems import EditorProblem
from game.editor.session import EditorSession
from game.i18n import Message, Text, tr
from game.rules.terrain_names import ground_name
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Callback, Canvas
from game.ui.screens.editor.panels.palette import TOOLS
from game.ui.screens.editor.panels.sidebar import problem_count

HEIGHT = 34
_BUTTON = 42


@dataclass(frozen=True)
class StatusActions:
    help: Callback
    settings: Callback
    fit: Callback
    fold: Callback  # the side bar, or bring it back


def paint_status_bar(
    ui: Canvas, bar: Rect, session: EditorSession, folded: bool, actions: StatusActions
) -> None:
    fold = _paint_fold(ui, bar.width - 6, session, folded, actions.fold)
    label = Message("Fit")
    fit = _left_of(fold, widgets.button_width(ui, label, least=_BUTTON))
    tip = tr("Show the whole map (Home)"), tr("The wheel zooms. A drag with the right or middle button pans.")
    widgets.button(ui, fit, label, actions.fit, tip=tip)
    gear = _left_of(fit, _BUTTON)
    widgets.button(
        ui, gear, "", actions.settings, name="Settings", icon="settings", tip=tr("Settings and shortcuts")
    )
    rules = _left_of(gear, _BUTTON)
    widgets.button(
        ui,
        rules,
        "?",
        actions.help,
        name=Message("Help"),
        tip=tr("The rules and cards (F1)"),
        key=pygame.K_F1,
    )
    where = ui.text(_where(session), theme.SMALL, theme.MUTED, midright=(rules.left - theme.GAP, HEIGHT // 2))
    words, colour = status_line(session)
    ui.fit(words, theme.SMALL, colour, (where.left - 2 * theme.PAD, HEIGHT), midleft=(theme.PAD, HEIGHT // 2))
    ui.dock(bar)


def _left_of(button: Rect, width: int) -> Rect:
    return button.move_to(width=width).move_to(right=button.left - 4)


def _paint_fold(ui: Canvas, right: int, session: EditorSession, folded: bool, fold: Callback) -> Rect:
    """While the side bar is away, its button tells of the problems that it lists."""
    label, icon = tr("Show panel") if folded else tr("Hide panel"), ""
    if folded and session.problems:
        label, icon = problem_count(session.problems), "warning"
    width = widgets.button_width(ui, label, icon)
    rect = Rect(0, 4, width, HEIGHT - 8).move_to(right=right)
    tip = tr("The panel on the right (F9)"), tr("Hide it to give the board more room.")
    widgets.button(ui, rect, label, fold, name=Message("Side panel"), icon=icon, tip=tip, key=pygame.K_F9)
    return rect


def _where(session: EditorSession) -> str:
    revision, grid = session.shown, session.shown.grid
    if session.pointed is None or not grid.has(session.pointed):
        return "{} × {}".format(*grid.size)
    cell = grid.layout.cell(session.pointed)
    terrain = session.document.terrains(revision)[grid.at(cell)]
    return tr(
        "{terrain} {cell}", terrain=ground_name(terrain, session.document.ground_looks), cell=list(cell)
    )


def _problem_pointed_at(session: EditorSession) -> EditorProblem | None:
    cell = session.pointed and session.shown.grid.layout.cell(session.pointed)
    return next((it for it in session.problems if it.cell == cell), None) if cell else None


def status_line(session: EditorSession) -> tuple[Text, theme.Colour]:
    tools, pointed = session.tools, session.pointed
    if session.notice:
        return session.notice, theme.GOLD
    if session.locked:
        return session.locked, theme.TEXT
    if pointed and tools.revision.grid.has(pointed) and (refusal := tools.refusal(pointed)):
        return refusal, theme.BAD
    if tools.tool == "select" and (problem := _problem_pointed_at(session)):
        return standalone(problem.message), theme.BAD
    return _how_to_use(session), theme.TEXT


def _how_to_use(session: EditorSession) -> Text:
    tools = session.tools
    if tools.tool == "stamp" and tools.stamp:
        name = pieces.look_of(session.document.context, tools.stamp).name
        if tools.stamp.kind.area:
            return tr("Click or drag to paint: {piece}. A right click puts it away.", piece=name)
        return tr("Click to place: {piece}. A right click puts it away.", piece=name)
    if tools.tool == "paste":
        return tr("Click to paste. A right click puts it away.")
    return tr("Drag the selected hexes to move them.") if tools.area else TOOLS[tools.tool].how
