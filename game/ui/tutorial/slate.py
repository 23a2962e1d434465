"""The lesson at the top of the side panel."""

from functools import partial

import pygame
from pygame import Rect

from game.ui import theme, widgets
from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Question
from game.ui.table.menus import to_title
from game.ui.tutorial.coach import Coach
from game.ui.tutorial.pointer import COLOUR

_WORDS, _FEW_WORDS = 100, 70  # the least height of what is said, so that the buttons keep still
_BUTTON, _CLOSE = 32, 26


def paint_lesson(coach: Coach, ui: Canvas) -> None:
    lesson, card = coach.lesson, ui.part(ui.width - theme.GAP, pad=10)
    _paint_head(coach, card)
    style, least = (theme.SMALL, _FEW_WORDS) if ui.compact else (theme.BODY, _WORDS)
    top = card.write(lesson.say, style, theme.TEXT if coach.waiting else theme.MUTED, gap=4).top
    if coach.strayed:
        words = "Taken back. Follow the arrow." if lesson.do else "Taken back. Read this first."
        card.write(words, theme.LABEL, theme.BAD, "undo", gap=2)
    card.y = max(card.y, top + least)
    _paint_buttons(coach, card)
    rect = Rect(theme.GAP // 2, theme.GAP // 2, card.width, card.y + card.pad)
    ui.plate(rect, theme.mix(theme.WELL, COLOUR, 0.1), COLOUR, line=2)
    ui.include(card, *rect.topleft)
    ui.y = rect.bottom + theme.PAD


def _paint_head(coach: Coach, ui: Canvas) -> None:
    lesson, head = coach.lesson, ui.row(_CLOSE, gap=-3)
    corner = Rect(0, 0, _CLOSE, _CLOSE).move_to(topright=head.topright)
    leave, tip = partial(_ask_to_leave, coach), "Leave the tutorial"
    widgets.button(ui, corner, "", leave, name=tip, icon="close", tip=tip)
    if lesson.rule:
        corner, tip = corner.move(-_CLOSE - 4, 0), "Read the rule"
        read = partial(coach.table.show_help, lesson.rule)
        widgets.button(ui, corner, "", read, name=tip, icon="scroll", tip=tip)
    count = f"{coach.number + 1}/{len(coach.lessons)}"
    right = ui.text(count, theme.NUMBER, theme.MUTED, midright=(corner.left - 6, head.centery)).left
    ui.name(lesson.title or "Lesson", theme.HEADING, COLOUR, right - head.left - 4, midleft=head.midleft)


def _paint_buttons(coach: Coach, ui: Canvas) -> None:
    """The two are never in one place, so that a click too many on Next does not skip a lesson."""
    left, right = widgets.columns(ui.row(_CLOSE if ui.compact else _BUTTON, gap=6), 2)
    wait = None if coach.waiting else "Watch what happens first."
    if coach.lesson.do:
        widgets.button(ui, left, "Do it for me", coach.show, disabled=wait)
    else:
        widgets.button(
            ui, right, _onward(coach), coach.next, primary=True, disabled=wait, key=pygame.K_RETURN
        )


def _onward(coach: Coach) -> str:
    return "Next" if coach.number + 1 < len(coach.lessons) else "Play on"


def _ask_to_leave(coach: Coach) -> None:
    menu = partial(to_title, coach.table)
    answers: dict[str, Action | None] = {"Main menu": menu, "Play freely": coach.leave, "Stay": None}
    words = "You can play this game on without lessons. The title screen always has the tutorials."
    coach.table.app.push(Question(coach.table.app, "Leave the tutorial?", words, answers))


def sentence_of(coach: Coach) -> tuple[str, str] | None:
    """What takes the place of the table's own sentence."""
    reading = coach.waiting and not coach.lesson.do
    return ("Tutorial:", f"read the lesson on the right, then click {_onward(coach)}.") if reading else None
