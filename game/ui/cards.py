"""The face of a card."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui import sprites, text, theme
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.theme import Colour

WIDTH = 232
_BAKED_WIDTH = 360
# Down the baked frame:
_TITLE, _ART, _TEXT, _STRETCH, _FOOT = 48, 164, 260, 370, 504
_MARGIN = 17
_NAMED = 60  # a card in the hand that is any narrower has no room for its name
_SMALL_ART = 44


class Paragraph(NamedTuple):
    words: str
    icon: str = ""
    colour: Colour = theme.TEXT
    lit: Colour | None = None


def emblem(name: str, otherwise: str = "vortex") -> str:
    return sprites.first(f"emblems/{name}", f"icons/{otherwise}")


@cached
def _frame(name: str, width: int, height: int) -> Surface:
    """Lengthened through its text area, for a card that has a lot to say."""
    frame = sprites.sized(f"cards/{name}", width)
    cut, extra = _STRETCH * width // _BAKED_WIDTH, height - frame.height
    if extra <= 0:
        return frame
    long = Surface((width, height), pygame.SRCALPHA)
    long.blit(frame, (0, 0), (0, 0, width, cut))
    long.blit(pygame.transform.scale(frame.subsurface(0, cut, width, 1), (width, extra)), (0, cut))
    long.blit(frame, (0, cut + extra), (0, cut, width, frame.height - cut))
    return long


def _body(ui: Canvas, paragraphs: Sequence[Paragraph], style: theme.Type) -> Canvas:
    body = ui.part(WIDTH - 2 * _MARGIN)
    for paragraph in paragraphs:
        lines = body.part(body.width, pad=3)
        lines.write(paragraph.words, style, paragraph.colour, paragraph.icon)
        row = body.row(lines.y + 3, gap=2)
        if paragraph.lit:
            body.plate(row, theme.mix(theme.WELL, paragraph.lit, 0.22), paragraph.lit, radius=4)
        body.include(lines, *row.topleft)
    return body


def paint_card(ui: Canvas, frame: str, title: str, art: str, paragraphs: Sequence[Paragraph]) -> Rect:
    """At the top of the page, which it fills."""

    def down(baked: int) -> int:
        return baked * WIDTH // _BAKED_WIDTH

    body = _body(ui, paragraphs, theme.BODY)
    if body.y > down(_FOOT - _TEXT) - _MARGIN:
        body = _body(ui, paragraphs, theme.SMALL)
    height = max(down(_FOOT), down(_TEXT) + body.y + _MARGIN)
    ui.start(WIDTH, pad=0)
    ui.image(_frame(frame, ui.px(WIDTH), ui.px(height)), topleft=(0, 0))
    style = theme.HEADING if ui.measure(title, theme.HEADING) < WIDTH - 44 else theme.NUMBER
    ui.name(title, style, theme.GOLD, WIDTH - 40, center=(WIDTH // 2, down(_TITLE)))
    ui.sprite(art, down(150), center=(WIDTH // 2, down(_ART)))
    ui.include(body, _MARGIN, down(_TEXT) - 2)
    return ui.row(height)


def turn_over(ui: Canvas, back: str, share: float) -> None:
    """Show the card that has just been painted part of the way from face down, at 0, to face up."""
    if share >= 1:
        return
    size = ui.px(WIDTH), ui.px(ui.y)
    if share < 0.5:
        side = sprites.sized(f"cards/{back}", *size)
    else:
        side = Surface(size, pygame.SRCALPHA)
        side.fblits(ui.blits)
    narrow = pygame.transform.scale(side, (round(size[0] * abs(2 * share - 1)), size[1]))
    ui.blits = [(narrow, ((size[0] - narrow.width) // 2, 0))]


def paint_in_hand(
    ui: Canvas,
    rect: Rect,
    name: str,
    art: str,
    colour: Colour,
    lit: bool,
    cost: tuple[str, int] | None = None,
    copies: int = 1,
) -> None:
    """A card lying small, `lit` if it can be played. Its cost is an icon and how many."""
    fill = theme.mix(theme.WELL, colour, 0.26 if lit else 0.06)
    ui.plate(rect, fill, colour if lit else theme.LINE, line=1 + lit)
    if cost:
        icon = ui.icon(cost[0], 16, topleft=(rect.left + 4, rect.top + 5))
        ui.text(str(cost[1]), theme.NUMBER, midleft=icon.midright)
    many = f"×{copies}" * (copies > 1)
    if rect.width < _NAMED:
        ui.sprite(art, min(_SMALL_ART, rect.width - 4), center=rect.center)
        ui.text(many, theme.NUMBER, midbottom=(rect.centerx, rect.bottom - 4))
    else:
        ui.sprite(art, _SMALL_ART, midtop=(rect.centerx, rect.top + 13))
        ui.text(many, theme.NUMBER, midright=(rect.right - 5, rect.top + 13))
        _paint_name(ui, rect, name, theme.TEXT if lit else theme.MUTED)


def _paint_name(ui: Canvas, card: Rect, name: str, colour: Colour) -> None:
    """On two close lines at most. The card's tooltip has it whole."""
    lines = text.two_lines(name, theme.SMALL, ui.scale, ui.px(card.width - 4))
    for number, line in enumerate(lines):
        y = card.bottom - 20 + 15 * number - 7 * (len(lines) - 1)
        ui.text(line, theme.SMALL, colour, center=(card.centerx, y))
