"""The ring and the arrow with which a lesson points."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.entities import Entity
from game.engine.lessons import Lesson, cell_named
from game.ui.board.figures import Figure
from game.ui.board.outlines import stroke
from game.ui.board.view import BoardView
from game.ui.kit import shapes, theme
from game.ui.kit.cache import Blit, cached
from game.ui.kit.canvas import Canvas, Control, is_called
from game.ui.kit.panel import Panel
from game.ui.table.game_board import GameBoard
from game.ui.table.panels.bars import board_area

COLOUR = theme.GOOD
_ARROW, _LINE = 44, 3
_HEADROOM = 0.95  # in hex widths, for a figure and its label
_WIDE = 1.4  # a button of such proportions is pointed at from its side, where no words are
_DOWN, _LEFT, _UP, _RIGHT = 0, 90, 180, 270


class PointerTarget(NamedTuple):
    rect: Rect  # in pixels
    panel: Panel | None  # None for a hex


def target_of(
    lesson: Lesson, board: GameBoard[Any], panels: Sequence[Panel], selected: Entity | None
) -> PointerTarget | None:
    """The first of the hexes and controls that it names which is there, and is not chosen already."""
    camera = board.view.camera
    for name in lesson.point:
        if (cell := cell_named(name)) and (hex_ := board.state.board.hex_at(cell)) is not None:
            if lesson.do and name != lesson.point[-1] and selected in board.state.pieces_at(hex_):
                continue
            middle, span = camera.to_screen(board.centre(hex_)), camera.size(1)
            return PointerTarget(Rect(0, 0, span, span).move_to(center=middle), None)
        for panel in reversed(panels):
            for control in panel.controls:
                if is_called(name, control.id, control.name) and (not lesson.do or _wants_click(control)):
                    return PointerTarget(control.rect, panel)
    return None


def _wants_click(control: Control) -> bool:
    """A miniature's portrait has the same name as its button."""
    return control.click is not None and not control.chosen


def pointer(ui: Canvas, target: PointerTarget, board: GameBoard[Any], with_arrow: bool) -> Iterator[Blit]:
    """A ring says look, and an arrow says click."""
    view, line = board.view, ui.px(_LINE)
    room = ui.pixels(ui.window) if target.panel else view.camera.viewport
    rect = (target.rect if target.panel else with_all_on_it(view, target.rect)).inflate(2 * line, 2 * line)
    if room.collidepoint(rect.center):
        radius = ui.px(theme.GAP) if target.panel else min(rect.size) // 2
        for ring, colour, width in ((rect.inflate(4, 4), theme.INK, line + 4), (rect, COLOUR, line)):
            yield shapes.rounded_rect(ring.size, (*colour, 0), colour, radius, width), ring.topleft
    if not with_arrow:
        return
    if not target.panel and board.state.pieces_at(board.hex_under(target.rect.center)):
        rect.union_ip(rect.move_to(top=target.rect.centery - view.camera.size(_HEADROOM)))
    between_bars = ui.pixels(board_area(ui.window))
    in_top_bar = target.panel and target.panel.rect.bottom == between_bars.top
    in_bottom_bar = target.panel and target.panel.rect.top == between_bars.bottom
    if in_bottom_bar:  # from above the bar, whose status line is to stay in sight
        rect.top = between_bars.bottom + ui.px(theme.GAP)
    size = ui.px(_ARROW)
    if target.panel and not (in_top_bar or in_bottom_bar) and rect.width > _WIDE * rect.height:
        way = _RIGHT if rect.centerx > room.centerx else _LEFT
    else:
        way = _DOWN if rect.top - size >= room.top else _UP
    tips = {
        _DOWN: {"midbottom": rect.midtop},
        _UP: {"midtop": rect.midbottom},
        _LEFT: {"midleft": rect.midright},
        _RIGHT: {"midright": rect.midleft},
    }
    # For a hex that is out of sight, it stays at the edge of the board and shows which way to look.
    yield _arrow(size, way), Rect(0, 0, size, size).move_to(**tips[way]).clamp(room).topleft


def with_all_on_it(view: BoardView, hex_: Rect) -> Rect:
    """So that the ring runs through no face and no word."""
    figures = (
        it.screen_rect(view.camera)
        for it in view.tokens.values()
        if isinstance(it, Figure) and hex_.collidepoint(view.camera.to_screen(it.at))
    )
    labels = (label.rect for label in view.labels if label.rect.collidepoint(hex_.center))
    return hex_.unionall([*filter(None, figures), *labels])


@cached
def _arrow(size: int, degrees: int) -> Surface:
    def draw(large: Surface) -> None:
        half = ((0.0, 0.85), (0.75, 0.0), (0.3, 0.0), (0.3, -0.85))
        middle, outline = Vector2(large.size) / 2, (*half, *((-x, y) for x, y in reversed(half)))
        corners = [middle + Vector2(corner).rotate(degrees) * middle.x for corner in outline]
        for start, end in pairwise(corners):
            stroke(large, theme.INK, start, end, size / 10 * shapes.OVERSAMPLE)
        pygame.draw.polygon(large, COLOUR, corners)

    return shapes.smooth((size, size), theme.INK, draw)
