"""The adventure's cards: whole, as a line of a list, and in the selected avatar's hand."""

from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from pygame import Rect

from game.rules.adventure.cards import Ability, Card, Consumable, Fate, Mastery, Treasure
from game.rules.adventure.quest import Quest
from game.rules.adventure.text import card_text
from game.ui import cards, text, theme, widgets
from game.ui.adventure import looks
from game.ui.canvas import Canvas
from game.ui.theme import Colour

if TYPE_CHECKING:
    from game.ui.adventure.table import AdventureTable

BACK = "back-god"
_WIDEST = 88
_UPRIGHT = 4  # cards
_ACROSS, _MOST_ROWS = 3, 4  # of cards that lie
_NAMED = 70  # any narrower, and such a card has only its emblem
_LINE = 14
_SMALL_EMBLEM = 24
_EMBLEM = 30


def kind_of(card: Card) -> tuple[str, str, str, Colour]:
    """What sort of card it is, and that sort's frame, icon and colour."""
    match card:
        case Mastery():
            return "Mastery", "creation", "ability", theme.GOLD
        case Fate(good=True):
            return "Good fate", "fate", "fate", theme.GOOD
        case Fate():
            return "Bad fate", "fate", "fate", theme.BAD
        case Treasure():
            return f"Treasure: {card.type}", "item", "treasure", theme.BRASS
        case Consumable():
            icon = "potion" if card.type == "potion" else "scroll"
            return f"{card.type.title()}, used once", "item", icon, theme.CRYSTAL
    return "Creature ability", "ability", "power", looks.FOE


def art_of(card: Card) -> str:
    return cards.emblem(card.emblem, "card")


def cost_of(card: Card) -> int:
    return card.use.cost if card.use else 0


def paint_face(quest: Quest, name: str, ui: Canvas) -> None:
    card = quest.codex.cards[name]
    kind, frame, icon, colour = kind_of(card)
    lines = [cards.Paragraph(line) for line in card_text(card).splitlines()]
    heading = [] if isinstance(card, Ability) else [cards.Paragraph(kind, icon, colour)]
    cards.paint_card(ui, frame, card.name, art_of(card), heading + lines)


def paint_line(ui: Canvas, quest: Quest, name: str, note: str = "", words: bool = True) -> Rect:
    """A card as the next row of a list. The whole card is its tooltip."""
    card = quest.codex.cards[name]
    size = _EMBLEM if words else _EMBLEM * 2 // 3
    beside = ui.part(ui.inner - size - 6)
    beside.name(card.name + note, theme.LABEL, kind_of(card)[3], beside.width, topleft=beside.row(19).topleft)
    if words:
        beside.write(card_text(card), theme.SMALL)
    row = ui.row(max(size, beside.y), gap=4)
    ui.sprite(art_of(card), size, topleft=row.topleft)
    ui.include(beside, row.left + size + 6, row.top + (row.height - beside.y) // 2)
    ui.control(card.name, row, tip=partial(paint_face, quest, name))
    return row


def paint_hand(table: "AdventureTable", ui: Canvas, rect: Rect) -> None:
    """A few cards stand side by side. More lie in rows, so that their names still show."""
    quest, held = table.state, table.state.hand[table.selected]
    names = sorted(dict.fromkeys(held), key=lambda name: quest.codex.cards[name].use is None)
    paint = cards.paint_in_hand if len(names) <= _UPRIGHT else _paint_lying
    for name, place in zip(names, _places(rect, len(names)), strict=False):
        card, (use, why_not) = quest.codex.cards[name], table.using(name)
        cost = ("shard", cost_of(card)) if cost_of(card) else None
        paint(ui, place, card.name, art_of(card), kind_of(card)[3], bool(use), cost, held.count(name))
        tip = partial(paint_face, quest, name)
        ui.control(f"Card: {card.name}", place, use, tip=tip, disabled=why_not if card.use else None)


def _places(rect: Rect, count: int) -> list[Rect]:
    if count <= _UPRIGHT:
        width = min(rect.width, count * (_WIDEST + 4) - 4)
        return widgets.columns(Rect(rect.right - width, rect.top, width, rect.height), count, 4)
    across = max(_ACROSS, ceil(count / _MOST_ROWS))
    pitch = (rect.height + 2) // ceil(count / across)
    rows = (Rect(rect.left, rect.top + row * pitch, rect.width, pitch - 2) for row in range(_MOST_ROWS))
    return [place for row in rows for place in widgets.columns(row, across, 2)]


def _paint_lying(
    ui: Canvas,
    rect: Rect,
    name: str,
    art: str,
    colour: Colour,
    lit: bool,
    cost: tuple[str, int] | None,
    copies: int,
) -> None:
    ui.plate(rect, theme.mix(theme.WELL, colour, 0.26 if lit else 0.06), colour if lit else theme.LINE)
    left = (
        ui.sprite(art, min(_SMALL_EMBLEM, rect.height - 2), midleft=(rect.left + 2, rect.centery)).right + 1
    )
    right = rect.right - 2
    if rect.width < _NAMED:
        return
    if cost:
        price = ui.text(str(cost[1]), theme.NUMBER, midright=(right - 2, rect.centery))
        right = ui.icon(cost[0], 14, midright=price.midleft).left
    elif copies > 1:
        right = ui.text(f"×{copies}", theme.NUMBER, midright=(right - 2, rect.centery)).left
    lines = name.split(maxsplit=1) if rect.height > 2 * _LINE else [name]
    for number, line in enumerate(lines):
        short = text.shortened(line, theme.SMALL, ui.scale, ui.px(right - left))
        y = rect.centery + _LINE * (2 * number + 1 - len(lines)) // 2
        ui.text(short, theme.SMALL, theme.TEXT if lit else theme.MUTED, midleft=(left, y))
