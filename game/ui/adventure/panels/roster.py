"""The party, at the top of the side panel: who can still move or act, and the selected avatar's strength."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

import pygame
from msgspec import Struct
from pygame import Rect

from game.engine.entities import Entity
from game.i18n import Message, tr
from game.rules.adventure.bands import members_to_act
from game.rules.adventure.journey import Journey
from game.rules.adventure.names import figure_name
from game.rules.adventure.orders import order_of
from game.rules.adventure.players_turn import can_move
from game.rules.adventure.text import modifier_text
from game.rules.adventure.travel import band_movement
from game.rules.vortices.domains import DOMAIN_NAMES
from game.ui.adventure import appearance, names
from game.ui.adventure.panels import dice_panel, hand, hex_info, purse
from game.ui.adventure.panels.orders import ORDERS
from game.ui.board.figures import life_bar
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Callback, Canvas
from game.ui.kit.theme import Colour

_SHARE = 0.36  # of the panel's height, for the rows
_LOWEST, _HIGHEST = 26, 38
# Across a row:
_NAME, _LIFE, _SHARDS, _STATUS = 36, 110, 172, 226
_SHEET, _WORDY = 320, 110  # its width, and the height of the longest card's text on it
_JOIN = 24
_DIE = 22


class JoinOffer(NamedTuple):
    joiner: Entity
    leader: Entity
    join: Callback


class Roster(Struct, frozen=True):
    journey: Journey
    selected: Entity
    bots: Collection[Entity]
    select: Callable[[Entity], object]
    joins: Mapping[Entity, JoinOffer]  # what would put an avatar and the selected one in one band


def paint_roster(ui: Canvas, roster: Roster, height: int) -> None:
    """In a side panel of that height."""
    journey, room = roster.journey, round(height * _SHARE)
    pitch = max(_LOWEST, min(_HIGHEST, room // len(journey.avatars)))
    order = sorted(
        journey.avatars, key=lambda it: (journey.leader.get(it, it), it != journey.leader.get(it), it)
    )
    ui.y -= 6
    rows = {avatar: ui.row(pitch - 1, gap=1).inflate(theme.GAP, 0) for avatar in order}
    for avatar, row in rows.items():
        _paint_avatar(ui, row, roster, avatar)
    for leader in dict.fromkeys(journey.leader.values()):
        if len(band := journey.band(leader)) > 1:
            span = rows[leader].unionall([rows[it] for it in band])
            ui.box(Rect(3, span.top + 4, 4, span.height - 8), theme.BRASS, radius=2)
    _paint_selected(ui, ui.row(26, gap=4), journey, roster.selected)


def status(journey: Journey, avatar: Entity) -> tuple[str, str, Colour]:
    """An icon and a few words on what it can still do."""
    progress = journey.progress[avatar]
    if avatar not in journey.position:
        return "creation", tr("In the Light") if progress.acted else tr("Needs a body"), theme.GOLD
    if journey.combat and avatar in journey.combat.avatars:
        return "melee", tr("Fighting"), theme.BAD
    if progress.resting:
        return "rest", tr("Resting"), theme.MUTED
    if progress.acted or progress.done:
        return "acted", tr("Has acted") if progress.acted else tr("Done"), theme.MUTED
    if not progress.movement_die:
        return "time", tr("Waiting"), theme.MUTED
    if can_move(journey, avatar):
        return "step", tr("{points} to move", points=_points(journey, avatar)), theme.GOOD
    return "hint", tr("Can act"), theme.GOLD


def _points(journey: Journey, avatar: Entity) -> int:
    return max(1, band_movement(journey, members_to_act(journey, avatar)).points)


def _paint_avatar(ui: Canvas, row: Rect, roster: Roster, avatar: Entity) -> None:
    journey, y = roster.journey, row.centery
    chosen, name = avatar == roster.selected, names.figure(journey, avatar)
    fill = theme.mix(theme.SUNKEN, appearance.FRIEND, 0.18 if chosen else 0.04)
    ui.box(row, fill, theme.GOLD if chosen else theme.RAISED, line=1 + chosen)
    label = Message("Avatar: {name}", name=figure_name(journey, avatar))
    ui.control(
        label,
        row,
        partial(roster.select, avatar),
        key=pygame.K_1 + avatar,
        id=row_id(avatar),
        chosen=chosen,
    )
    away = avatar not in journey.position
    size = min(_NAME - 2, row.height)
    ui.sprite(appearance.figure_sprite(journey, avatar), size, away, midright=(row.left + _NAME - 1, y))
    if domain := journey.domain.get(avatar):
        badge = Rect(0, 0, 18, 18).move_to(bottomleft=(row.left + 1, row.bottom - 1))
        ui.box(badge, theme.INK, radius=badge.width // 2)
        ui.icon(domain, 16, center=badge.center)
    bot = avatar in roster.bots
    room = _LIFE - _NAME - 2 - 17 * bot
    named = ui.one_line(name, theme.STRONG, appearance.FRIEND, room, midleft=(row.left + _NAME, y))
    if bot:
        ui.icon("bot", 15, midleft=(named.right + 2, y))
    life, most = 0 if away else journey.life[avatar], journey.full_life(avatar)
    colour = theme.GOOD if 2 * life > most else theme.BAD
    number = ui.text(str(life), theme.NUMBER, colour, midright=(row.left + _SHARDS - 5, y))
    bar = life_bar(ui.px(number.left - row.left - _LIFE - 3), ui.px(10), life, most, colour)
    ui.image(bar, midleft=(row.left + _LIFE, y))
    purse.paint_fan(ui, Rect(row.left + _SHARDS, y - 9, _STATUS - _SHARDS - 4, 18), journey.shards_of(avatar))
    icon, _, colour = status(journey, avatar)
    end = Rect(0, 0, _JOIN, _JOIN - 3).move_to(midright=(row.right - 3, y))
    offer, ordered = roster.joins.get(avatar), bot and len(roster.bots) < len(journey.avatars)
    if not (offer and ordered):
        points = str(_points(journey, avatar)) if icon == "step" else ""
        _paint_count(ui, row.left + _STATUS, y, icon, points, colour)
    if offer:
        _paint_joining(ui, end, journey, offer)
    if ordered:
        _paint_order(ui, end.move(-_JOIN - 3, 0) if offer else end, roster, avatar)


def _paint_order(ui: Canvas, rect: Rect, roster: Roster, companion: Entity) -> None:
    """Its standing order. Once it is selected, the bar has the others."""
    look = ORDERS[order_of(roster.journey, companion).kind]
    name, tip = f"Orders: {names.avatar_id(roster.journey, companion)}", tr("Click to give it another order.")
    widgets.button(
        ui, rect, "", partial(roster.select, companion), name=name, tip=(look.standing, tip), topic="S6"
    )
    ui.icon(look.icon, 18, center=rect.center)


def row_id(avatar: Entity) -> str:
    return f"avatar-{avatar}"


def _paint_count(ui: Canvas, x: int, y: int, icon: str, words: str, colour: Colour) -> Rect:
    rect = ui.icon(icon, 16, midleft=(x, y))
    return rect.union(ui.text(words, theme.NUMBER, colour, midleft=(rect.right + 1, y)))


def _paint_joining(ui: Canvas, rect: Rect, journey: Journey, offer: JoinOffer) -> None:
    joiner, leader, join = offer
    name = f"{names.avatar_id(journey, joiner)} joins {names.avatar_id(journey, leader)}"
    words = tr(
        "{name} joins {leader}", name=names.figure(journey, joiner), leader=names.figure(journey, leader)
    )
    widgets.button(ui, rect, "", join, name=name, tip=(tr("Band together"), words), topic="S6")
    ui.icon("band", 18, center=rect.center)


def _paint_selected(ui: Canvas, row: Rect, journey: Journey, avatar: Entity) -> None:
    """Its strength, what helps or hinders it, and this turn's dice."""
    progress, right = journey.progress[avatar], row.right - 2 * _DIE - 2
    if progress.movement_die and avatar in journey.position:
        dice = ui.sprite(dice_panel.d6(progress.movement_die), _DIE, midleft=(right, row.centery))
        dice.union_ip(ui.sprite(dice_panel.d6(progress.fate_die, dark=True), _DIE, midright=row.midright))
        words = tr(
            "Movement {movement} and fate {fate}. Doubles draw a fate card.",
            movement=progress.movement_die,
            fate=progress.fate_die,
        )
        if progress.lone_movement:
            words += " " + tr("It began the turn alone: {more} more movement.", more=progress.lone_movement)
        ui.control("Travel dice", dice, tip=(tr("This turn's dice"), words), topic="A6", id="travel-dice")
    if modifiers := journey.modifiers.get(avatar):
        icon = "bane" if any(it.amount < 0 for it in modifiers) else "boon"
        badge = ui.icon(icon, _DIE, midright=(right - 4, row.centery))
        ui.control("Modifiers", badge, tip=partial(_paint_modifiers, journey, avatar), topic="A5")
    hex_info.paint_strength(ui, row.move_to(width=right - _DIE - 4 - row.left), journey, avatar)


def _paint_modifiers(journey: Journey, avatar: Entity, ui: Canvas) -> None:
    for modifier in journey.modifiers.get(avatar, ()):
        icon, colour = ("boon", theme.GOOD) if modifier.amount > 0 else ("bane", theme.BAD)
        ui.write(modifier_text(modifier), theme.SMALL, colour, icon, gap=2)


def paint_sheet(ui: Canvas, board: Rect, journey: Journey, avatar: Entity, bot: Message | None) -> None:
    """All about the avatar whose row is pointed at. A tooltip would hide the other rows."""
    board = board.inflate(-2 * theme.GAP, -2 * theme.GAP)
    ui.start(_SHEET)
    icon, words, colour = status(journey, avatar)
    life = journey.life[avatar] if avatar in journey.position else 0
    note = tr("Life {life} of {most}", life=life, most=journey.full_life(avatar))
    hex_info.paint_heading(
        ui, appearance.figure_sprite(journey, avatar), names.figure(journey, avatar), note, appearance.FRIEND
    )
    ui.write(words, theme.SMALL, colour, icon)
    if bot:
        ui.write(tr("Played by a bot: {level}", level=bot), theme.SMALL, icon="bot", gap=2)
    if bot and avatar in journey.orders:
        look = ORDERS[order_of(journey, avatar).kind]
        ui.write(look.standing, theme.SMALL, icon=look.icon, gap=2)
    if domain := journey.domain.get(avatar):
        ui.write(tr("Follows {domain}", domain=DOMAIN_NAMES[domain]), theme.SMALL, icon=domain, gap=2)
    row = ui.row(20, gap=2)
    purse.paint_counts(ui, row.left, row.centery, journey.shards_of(avatar))
    _paint_modifiers(journey, avatar, ui)
    hex_info.paint_strength(ui, ui.row(26, gap=2), journey, avatar)
    held = list(dict.fromkeys(journey.hand[avatar]))
    for number, card in enumerate(held):
        room = board.height - ui.y - hand.BRIEF_LINE * (len(held) - number)
        hand.paint_line(ui, journey, card, words=room > _WORDY)
    ui.float(topright=board.topright)
