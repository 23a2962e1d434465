"""The side panel: the objectives, and then a piece or the briefing."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.i18n import tr, tr_content
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.ground_text import ground_lines
from game.rules.skirmish.scenario import Skirmish
from game.rules.skirmish.scoring import zone_holder
from game.rules.terrain_names import ground_name
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour
from game.ui.skirmish.panels.piece_info import paint_piece
from game.ui.skirmish.panels.scores import paint_objectives
from game.ui.table.panels.bars import board_area
from game.ui.table.seats import Seats

_LOG = 120, 10  # the room that a long sheet leaves for it, and in a compact window


class Fact(NamedTuple):
    words: str
    colour: Colour
    icon: str


def paint_side(
    ui: Canvas, battle: Battle, piece: Entity | None, facts: Iterable[Fact], reader: int | None
) -> int:
    """Gives how far down the piece's sheet begins."""
    if piece is None or not ui.compact:
        paint_objectives(ui, battle, reader)
        ui.divider(6)
    top = ui.y
    below = ui.part(ui.inner)
    for words, colour, icon in facts:
        below.write(words, theme.SMALL, colour, icon, gap=4)
    if piece is not None:
        paint_piece(ui, battle, piece, board_area(ui.window).height - below.y - _LOG[ui.compact])
    else:
        _paint_briefing(ui, battle.scenario)
    ui.include(below, ui.pad, ui.y)
    ui.y += below.y
    return top


def _paint_briefing(ui: Canvas, scenario: Skirmish) -> None:
    if not ui.compact:
        ui.write(tr_content(scenario.name), theme.HEADING, theme.GOLD)
        ui.write(scenario.shown_briefing(), theme.SMALL, gap=4)
    ui.write(tr("Point at any piece to read about it."), theme.SMALL, theme.MUTED, "eye", gap=8)


def ground_facts(battle: Battle, seats: Seats, hex_: Hex) -> Iterator[Fact]:
    ground = battle.board.terrain[hex_]
    name = str(ground_name(ground, battle.scenario.ground_looks()))
    if ground in battle.library.impassable:
        yield Fact(tr("{ground}: no miniature can enter.", ground=name), theme.MUTED, "lock")
    elif (kind := battle.landscape.ground.get(ground)) and (lines := ground_lines(replace(kind, gate=False))):
        rules = " ".join(map(str, lines))  # a gate has a sheet of its own, for as long as it stands
        words = tr("{ground}: {rules}", ground=tr_content(kind.name) if kind.name else name, rules=rules)
        yield Fact(words, theme.BAD if kind.deep else theme.TEXT, "warning" if kind.deep else "zone")
    for zone, hexes in zip(battle.scenario.zones, battle.landscape.zones, strict=True):
        if hexes >> hex_ & 1:
            name, side = tr_content(zone.name), zone_holder(battle, hexes)
            if not any(goal.score == "zones" for goal in battle.scenario.victory):
                words = name
            elif side is None:
                words = tr("{zone}: held by whoever has more miniatures in it.", zone=name)
            else:
                words = tr("{zone}: held by {side}.", zone=name, side=seats.name(side))
            yield Fact(words, theme.GOLD, "victory")
