"""The party down the left of the table: who can still move or act, and the selected avatar's strength."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.engine.world import Entity
from game.rules.adventure.bands import company
from game.rules.adventure.options import Join
from game.rules.adventure.players import can_move
from game.rules.adventure.quest import Quest
from game.rules.adventure.travel import pace
from game.ui import theme, widgets
from game.ui.adventure import casts, facts, hand, looks
from game.ui.adventure.leading import Leading
from game.ui.board.figures import life_bar
from game.ui.canvas import Canvas
from game.ui.theme import Colour
from game.words import capitalised

if TYPE_CHECKING:
    from game.ui.adventure.table import AdventureTable

WIDTH = 220
_ROW = 60
_PORTRAIT = 46
_DIE = 17


def paint_roster(table: "AdventureTable", ui: Canvas) -> None:
    quest, board = table.state, table.board_area(ui.window)
    ui.start(WIDTH, pad=theme.GAP)
    order = sorted(quest.avatars, key=lambda it: (quest.leader.get(it, it), it != quest.leader.get(it), it))
    rows = {avatar: ui.row(_ROW, gap=2 * bool(number)) for number, avatar in enumerate(order)}
    for avatar, row in rows.items():
        _paint_avatar(table, ui, row, avatar)
    for leader in dict.fromkeys(quest.leader.values()):
        if len(band := quest.band(leader)) > 1:
            span = rows[leader].unionall([rows[it] for it in band])
            ui.plate(Rect(2, span.top + 4, 4, span.height - 8), theme.BRASS, radius=2)
    _paint_sheet(table, ui, board.height - theme.GAP)
    ui.dock(Rect(0, board.top, WIDTH, board.height))


def status(quest: Quest, avatar: Entity) -> tuple[str, str, Colour]:
    """An icon and a few words on what it can still do."""
    progress = quest.progress[avatar]
    if avatar not in quest.position:
        return "creation", "In the Light" if progress.acted else "Needs a body", theme.GOLD
    if quest.combat and avatar in quest.combat.avatars:
        return "melee", "Fighting", theme.BAD
    if progress.resting:
        return "rest", "Resting", theme.MUTED
    if progress.acted or progress.done:
        return "acted", "Has acted" if progress.acted else "Done", theme.MUTED
    if not progress.movement_die:
        return "dice", "Waiting", theme.MUTED
    if can_move(quest, avatar):
        return "step", f"{max(1, pace(quest, company(quest, avatar)).points)} to move", theme.GOOD
    return "hint", "Can act", theme.GOLD


def _paint_avatar(table: "AdventureTable", ui: Canvas, row: Rect, avatar: Entity) -> None:
    quest, chosen, name = table.state, avatar == table.selected, table.name_of(avatar)
    icon, words, colour = status(quest, avatar)
    ui.plate(
        row,
        theme.mix(theme.WELL, looks.FRIEND, 0.16 if chosen else 0.04),
        theme.GOLD if chosen else theme.RAISED,
        line=1 + chosen,
    )
    ui.control(f"Avatar: {name}", row, partial(table.select, avatar), key=pygame.K_1 + avatar)
    away = avatar not in quest.position
    ui.sprite(
        looks.figure_sprite(quest, avatar),
        _PORTRAIT,
        away,
        midleft=(row.left + 2, row.centery + 1),
    )
    if domain := quest.domain.get(avatar):
        badge = ui.icon(domain, 18, bottomleft=(row.left + 3, row.bottom - 3))
        ui.control(domain, badge, tip=(domain.title(), "Its Domain, which decides how vortices treat it."))
    left, right = row.left + _PORTRAIT + 5, row.right - 7
    shards = ui.text(str(quest.shards[avatar]), theme.NUMBER, looks.SHARD, midright=(right, row.top + 11))
    shards.union_ip(ui.icon("shard", 16, midright=(shards.left - 2, shards.centery)))
    ui.control(
        "Soulshards",
        shards,
        tip=("Soulshards", "One shifts a die by 1. They also power masteries and buy wares."),
    )
    named = ui.name(name, theme.STRONG, looks.FRIEND, shards.left - left - 26, midleft=(left, row.top + 12))
    if avatar not in table.people:
        ui.control(
            "Bot",
            ui.icon("bot", 17, midleft=(named.right + 4, row.top + 13)),
            tip=f"Played by the {table.match.seats[avatar]} bot",
        )
    life, most = 0 if away else quest.life[avatar], quest.full_life(avatar)
    ui.text(f"{life}/{most}", theme.NUMBER, midright=(right, row.top + 28))
    ui.image(
        life_bar(
            ui.px(right - left - 42), ui.px(9), life, most, theme.GOOD if 2 * life > most else theme.BAD
        ),
        midleft=(left, row.top + 29),
    )
    line = row.bottom - 13
    ui.text(words, theme.SMALL, colour, midleft=(ui.icon(icon, 16, midleft=(left, line)).right + 3, line))
    if not _paint_joining(table, ui, Rect(right - 38, line - 10, 41, 20), avatar):
        _paint_travel_dice(ui, quest, avatar, right, line)


def _paint_travel_dice(ui: Canvas, quest: Quest, avatar: Entity, right: int, y: int) -> None:
    progress = quest.progress[avatar]
    if progress.movement_die and avatar in quest.position:
        dice = ui.sprite(casts.d6(progress.fate_die, dark=True), _DIE, midright=(right, y))
        dice.union_ip(ui.sprite(casts.d6(progress.movement_die), _DIE, midright=(dice.left - 2, y)))
        words = f"Movement {progress.movement_die} and fate {progress.fate_die}. Doubles draw a fate card."
        ui.control("Travel dice", dice, tip=("This turn's dice", words))


def _paint_joining(table: "AdventureTable", ui: Canvas, rect: Rect, avatar: Entity) -> bool:
    """A button that puts this avatar and the selected one in one band, if they can be."""
    mode, quest, selected = table.mode, table.state, table.selected
    if not (isinstance(mode, Leading) and avatar in quest.leader and selected in quest.leader):
        return False
    for joiner, host in ((avatar, selected), (selected, avatar)):
        if mode.may(joiner, join := Join(quest.leader[host])):
            words = f"{quest.name(joiner)} joins {quest.name(join.leader)}"
            widgets.button(ui, rect, "", mode.doing(join, joiner), name=words, tip=words)
            ui.icon("plus", 13, midright=ui.icon("band", 18, midright=(rect.right - 4, rect.centery)).midleft)
            return True
    return False


def _paint_sheet(table: "AdventureTable", ui: Canvas, bottom: int) -> None:
    """As much of it as there is room for."""
    quest, avatar = table.state, table.selected
    facts.paint_strength(ui, ui.row(26, gap=4), quest, avatar)
    for modifier in quest.modifiers.get(avatar, ()):
        line = ui.part(ui.inner)
        icon, colour = ("boon", theme.GOOD) if modifier.amount > 0 else ("bane", theme.BAD)
        line.write(capitalised(table.modifier_text(modifier)), theme.SMALL, colour, icon)
        if ui.y + line.y < bottom:
            ui.include(line, *ui.row(line.y, gap=2).topleft)
    held = list(dict.fromkeys(quest.hand[avatar]))
    for wordy in range(len(held), -1, -1):
        sheet = ui.part(ui.inner)
        for number, card in enumerate(held):
            hand.paint_line(sheet, quest, card, words=number >= len(held) - wordy)
        if ui.y + sheet.y < bottom:
            ui.include(sheet, ui.pad, ui.y)
            return
