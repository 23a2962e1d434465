"""A hand of cards in the bottom bar. It changes its shape before it would cut a name short."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.ui import text, theme, widgets
from game.ui.canvas import Action, Canvas, Tip
from game.ui.theme import Colour

_GAP = 4
_STANDING = 94  # the width of a card that stands
_ROWS, _ACROSS = 3, 3  # the most, of cards that lie
_EMBLEM, _SMALL_EMBLEM = 44, 26
_TAG = 26  # the room for a cost or a count
_LINE = 14


class Held(NamedTuple):
    name: str
    art: str
    colour: Colour
    use: Action | None
    why_not: str | None
    tip: Tip
    cost: tuple[str, int] | None = None  # an icon and how many
    copies: int = 1

    @property
    def lit(self) -> bool:
        return bool(self.use and not self.why_not)


def paint_hand(ui: Canvas, rect: Rect, cards: Sequence[Held], page: widgets.Scroll) -> None:
    """A few stand side by side, and more lie in rows. Of still more, a button turns to the rest."""
    if not cards:
        return
    width = min(_STANDING, (rect.width + _GAP) // len(cards) - _GAP)
    if width > _EMBLEM + _TAG and all(_lines(ui, it.name, width - _GAP) for it in cards):
        row = rect.move_to(width=len(cards) * (width + _GAP) - _GAP).move_to(right=rect.right)
        for card, place in zip(cards, widgets.columns(row, len(cards), _GAP), strict=True):
            _paint_standing(ui, place, card)
        return
    places = _places(ui, rect, cards)
    if len(cards) > len(places):
        more, pages = places.pop(), ceil(len(cards) / len(places))
        number = page.past % pages
        turn, label = partial(setattr, page, "past", number + 1), f"More ({number + 1}/{pages})"
        widgets.button(ui, more, label, turn, name="More cards", tip="Show the other cards")
        cards = cards[number * len(places) :]
    for card, place in zip(cards, places, strict=False):
        _paint_lying(ui, place, card)


def _places(ui: Canvas, rect: Rect, cards: Sequence[Held]) -> list[Rect]:
    """In as many columns as the cards need and their names allow."""
    across = max(2, min(_ACROSS, ceil(len(cards) / _ROWS)))
    while across > 1 and not all(_lines(ui, it.name, _room(it, rect.width // across - 2)) for it in cards):
        across -= 1
    rows = max(2, min(_ROWS, ceil(len(cards) / across)))
    pitch = (rect.height + 2) // rows
    strips = (Rect(rect.left, rect.top + row * pitch, rect.width, pitch - 2) for row in range(rows))
    return [place for strip in strips for place in widgets.columns(strip, across, 2)]


def _room(card: Held, width: int) -> int:
    """For its name, as it lies."""
    return width - 2 * _GAP - _TAG * bool(card.cost or card.copies > 1)


def _lines(ui: Canvas, name: str, width: int) -> tuple[str, ...]:
    return _broken(name, ui.scale, ui.px(width))


@lru_cache(maxsize=256)
def _broken(name: str, scale: float, width: int) -> tuple[str, ...]:
    """On one line or two, broken between words. Nothing, if it does not fit so."""
    words = name.split()
    breaks = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words) - 1, 0, -1)]
    ways: list[tuple[str, ...]] = [(" ".join(words),), *breaks]
    return next(
        (way for way in ways if all(text.width_of(it, theme.SMALL, scale) <= width for it in way)), ()
    )


def _paint_plate(ui: Canvas, rect: Rect, card: Held) -> None:
    fill = theme.mix(theme.WELL, card.colour, 0.26 if card.lit else 0.06)
    ui.plate(rect, fill, card.colour if card.lit else theme.LINE, line=1 + card.lit)
    ui.control(f"Card: {card.name}", rect, card.use, tip=card.tip, disabled=card.why_not)


def _paint_name(ui: Canvas, card: Held, width: int, anchor: str, x: int, y: int) -> None:
    """Only a name that is wider than the whole hand is cut."""
    lines = _lines(ui, card.name, width) or (text.shortened(card.name, theme.SMALL, ui.scale, ui.px(width)),)
    for number, line in enumerate(lines):
        spot = x, y + _LINE * (2 * number + 1 - len(lines)) // 2
        ui.text(line, theme.SMALL, theme.TEXT if card.lit else theme.MUTED, 0, **{anchor: spot})


def _paint_standing(ui: Canvas, rect: Rect, card: Held) -> None:
    _paint_plate(ui, rect, card)
    ui.sprite(card.art, _EMBLEM, midtop=(rect.centerx, rect.top + 13))
    if card.cost:
        icon = ui.icon(card.cost[0], 16, topleft=(rect.left + 4, rect.top + 5))
        ui.text(str(card.cost[1]), theme.NUMBER, midleft=icon.midright)
    if card.copies > 1:
        ui.text(f"×{card.copies}", theme.NUMBER, midright=(rect.right - 5, rect.top + 13))
    _paint_name(ui, card, rect.width - _GAP, "center", rect.centerx, rect.bottom - 20)


def _paint_lying(ui: Canvas, rect: Rect, card: Held) -> None:
    """Its emblem gives way to a long name."""
    _paint_plate(ui, rect, card)
    left, right, room = rect.left + _GAP, rect.right - _GAP, _room(card, rect.width)
    if _lines(ui, card.name, room - _SMALL_EMBLEM):
        ui.sprite(card.art, _SMALL_EMBLEM, midleft=(left - 2, rect.centery))
        left, room = left + _SMALL_EMBLEM, room - _SMALL_EMBLEM
    y = rect.centery - _LINE // 2 * bool(card.cost and card.copies > 1)
    if card.cost:
        ui.icon(
            card.cost[0], 14, midright=ui.text(str(card.cost[1]), theme.NUMBER, midright=(right, y)).midleft
        )
    if card.copies > 1:
        ui.text(f"×{card.copies}", theme.NUMBER, midright=(right, y + _LINE * bool(card.cost)))
    _paint_name(ui, card, room, "midleft", left, rect.centery)
