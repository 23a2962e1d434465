"""The lesson at the top of the side panel, and its arrow on the table."""

from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.lessons import place_in
from game.ui import shapes, theme, widgets
from game.ui.board.outlines import stroke
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.dialogs import Question
from game.ui.table.menus import to_title
from game.ui.tutorial.coach import Coach

COLOUR = theme.GOOD
_WORDS = 100  # the least height of what is said, so that the buttons keep still
_BUTTON, _CLOSE = 32, 26
_ARROW = 44
_HEADROOM = 0.95  # in hex widths, for a figure and its label


def paint_lesson(coach: Coach, ui: Canvas) -> None:
    lesson, card = coach.lesson, ui.part(ui.width - theme.GAP, pad=10)
    head = card.row(_CLOSE, gap=-3)
    close = Rect(0, 0, _CLOSE, _CLOSE).move_to(topright=head.topright)
    leave, tip = partial(_ask_to_leave, coach), "Leave the tutorial"
    widgets.button(card, close, "", leave, name=tip, icon="close", tip=tip)
    count = f"{coach.number + 1}/{len(coach.lessons)}"
    right = card.text(count, theme.NUMBER, theme.MUTED, midright=(close.left - 6, head.centery)).left
    card.name(lesson.title or "Lesson", theme.HEADING, COLOUR, right - head.left - 4, midleft=head.midleft)
    top = card.write(lesson.say, colour=theme.TEXT if coach.waiting else theme.MUTED, gap=4).top
    if coach.strayed:
        words = "Taken back. Follow the green arrow." if lesson.do else "Taken back. Click Next first."
        card.write(words, theme.LABEL, theme.BAD, "undo", gap=2)
    card.y = max(card.y, top + _WORDS)
    _paint_buttons(coach, card)
    rect = Rect(theme.GAP // 2, theme.GAP // 2, card.width, card.y + card.pad)
    ui.plate(rect, theme.mix(theme.WELL, COLOUR, 0.1), COLOUR, line=2)
    ui.include(card, *rect.topleft)
    ui.y = rect.bottom + theme.PAD


def _paint_buttons(coach: Coach, ui: Canvas) -> None:
    lesson, (left, right) = coach.lesson, widgets.columns(ui.row(_BUTTON, gap=6), 2)
    wait = None if coach.waiting else "Watch what happens first."
    if lesson.rule:
        more = partial(coach.table.show_help, lesson.rule)
        widgets.button(ui, left, "The rule", more, icon="scroll", tip=f"Read {lesson.rule} in the reference.")
    if lesson.do:
        widgets.button(ui, right, "Do it for me", coach.show, disabled=wait)
    else:
        label = "Next" if coach.number + 1 < len(coach.lessons) else "Play on"
        widgets.button(ui, right, label, coach.next, primary=True, disabled=wait, key=pygame.K_RETURN)


def _ask_to_leave(coach: Coach) -> None:
    answers = {"Main menu": partial(to_title, coach.table), "Play freely": coach.leave, "Stay": None}
    words = "You can play this game on without lessons. The title screen always has the tutorials."
    coach.table.app.push(Question(coach.table.app, "Leave the tutorial?", words, answers))


def pointed_at(coach: Coach) -> tuple[Rect, bool] | None:
    """Where in the window the lesson points, and whether that is a hex."""
    table = coach.table
    for words in coach.lesson.point if coach.waiting else ():
        if (cell := place_in(words)) and (hex_ := table.state.board.hex_at(cell)) is not None:
            span = table.view.camera.size(1)
            return Rect(0, 0, span, span).move_to(
                center=table.view.camera.to_screen(table.centre(hex_))
            ), True
        for panel in reversed(table.panels):
            for control in panel.controls:
                if control.name.casefold() == words.casefold():
                    return control.rect, False
    return None


def draw_pointer(coach: Coach, screen: Surface) -> None:
    if not (pointed := pointed_at(coach)):
        return
    (rect, on_board), table = pointed, coach.table
    scale, room = table.app.scale, table.view.camera.viewport if on_board else screen.get_rect()
    size, line = round(_ARROW * scale), round(3 * scale)
    rect = rect.inflate(2 * line, 2 * line)
    if room.collidepoint(rect.center):
        radius = rect.width // 2 if on_board else round(theme.GAP * scale)
        screen.blit(shapes.plate(rect.size, (*COLOUR, 0), COLOUR, radius, line), rect)
    occupied = on_board and table.hex_under(rect.center) in table.state.position.values()
    top = rect.centery - table.view.camera.size(_HEADROOM) if occupied else rect.top
    down = top - size >= room.top or rect.centery > room.centery
    arrow = _arrow(size, down)
    at = arrow.get_rect(midbottom=(rect.centerx, top)) if down else arrow.get_rect(midtop=rect.midbottom)
    screen.blit(arrow, at.clamp(room))  # at the edge of the board, it shows which way to look


@cached
def _arrow(size: int, down: bool) -> Surface:
    def draw(large: Surface) -> None:
        half = ((0.0, 0.85), (0.75, 0.0), (0.3, 0.0), (0.3, -0.85))
        middle, unit = Vector2(large.size) / 2, large.width / 2 * (1 if down else -1)
        corners = [middle + Vector2(it) * unit for it in (*half, *((-x, y) for x, y in reversed(half)))]
        for start, end in zip(corners, corners[1:], strict=False):
            stroke(large, theme.INK, start, end, size / 10 * shapes.FINE)
        pygame.draw.polygon(large, COLOUR, corners)

    return shapes.smooth((size, size), theme.INK, draw)
