"""The adventure's cards: whole, as a line of a list, and in the selected avatar's hand."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.rules.adventure.cards import Ability, Card, Consumable, Fate, Mastery, Treasure
from game.rules.adventure.quest import Quest
from game.rules.adventure.text import card_text
from game.ui import cards, theme
from game.ui.adventure import looks
from game.ui.canvas import Canvas
from game.ui.theme import Colour

if TYPE_CHECKING:
    from game.ui.adventure.table import AdventureTable

BACK = "back-god"
_WIDEST = 88
_PRICED = 32  # any narrower, and a card has no room for its cost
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
    quest, held = table.state, table.state.hand[table.selected]
    names = list(dict.fromkeys(held))
    width = min(_WIDEST, (rect.width + 4) // len(names) - 4)
    for number, name in enumerate(names):
        card = quest.codex.cards[name]
        place = Rect(rect.right - (len(names) - number) * (width + 4) + 4, rect.top, width, rect.height)
        use, why_not = table.using(name)
        cost = ("shard", cost_of(card)) if cost_of(card) and width >= _PRICED else None
        cards.paint_in_hand(
            ui, place, card.name, art_of(card), kind_of(card)[3], bool(use), cost, held.count(name)
        )
        tip = partial(paint_face, quest, name)
        ui.control(f"Card: {card.name}", place, use, tip=tip, disabled=why_not if card.use else None)
