"""The Shadow Realm beside the map, and the list of the Shadows that have left it."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.engine.hexes import Axial
from game.engine.world import Entity
from game.rules.adventure.quest import GATES
from game.rules.adventure.realm import CORNERS, REALM, arrival
from game.rules.adventure.shadows import Course
from game.ui import shapes, sprites, text, theme
from game.ui.adventure import facts, looks, pieces
from game.ui.animation import Animation, ease, there_and_back
from game.ui.board.painted import variant
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.adventure.table import AdventureTable

_HEX = 28
_ROWS = _HEX * 111 / 128
_HEIGHT = 132
_NUMBER = Vector2(13, 8)  # from the middle of its gate
_LISTED = 4
_MARCHER = 26
_LEAST_LOG = 110
_ABOUT = (
    "The Shadow Realm",
    "Each turn a gate opens, and the Shadow here gains 1 life and wanders one hex. "
    "An open gate takes it into Aethos; a sealed one costs it 1 or 2 life.",
)


def _offset(place: Axial) -> Vector2:
    return Vector2((place[0] + place[1] / 2) * _HEX, place[1] * _ROWS)


class Realm:
    def __init__(self, table: "AdventureTable") -> None:
        self.table = table
        self._gliding: Vector2 | None = None
        self._flare: tuple[Axial, float] | None = None

    def glide(self, start: Axial, end: Axial) -> Animation:
        for share in self.table.timeline.over(0.4):
            self._gliding = _offset(start).lerp(_offset(end), ease(share)) if share < 1 else None
            self.table.refresh(self.table.side)
            yield

    def flare(self, place: Axial) -> Animation:
        for share in self.table.timeline.over(0.5):
            self._flare = (place, there_and_back(share)) if share < 1 else None
            self.table.refresh(self.table.side)
            yield

    def settle(self) -> None:
        self._gliding = self._flare = None

    def paint(self, ui: Canvas) -> None:
        ui.rule(4)
        quest, area = self.table.state, ui.row(_HEIGHT)
        ui.control("Realm", area, tip=_ABOUT)
        middle = Vector2(area.left + 2.5 * _HEX, area.centery)
        ui.image(shapes.glow(ui.px(7 * _HEX), ui.px(6 * _HEX), looks.SHADOW, 255), center=middle)
        for place in REALM:
            ui.sprite(f"ground/realm-{variant(place)}", _HEX - 2, center=middle + _offset(place))
        for gate, place in enumerate(CORNERS):
            self._paint_gate(ui, gate, middle + _offset(place))
        if wanderer := quest.wanderer:
            spot = middle + (_offset(wanderer.at) if self._gliding is None else self._gliding)
            ui.image(shapes.glow(ui.px(2 * _HEX), ui.px(2 * _HEX), theme.WHITE, 240), center=spot)
            ui.image(shapes.ring(ui.px(_HEX + 4), ui.px(_HEX + 4), looks.FOE, ui.px(3)), center=spot)
            ui.sprite("figures/shadow", _HEX + 12, center=spot - (0, 4))
        if self._flare:
            flare = sprites.faded(shapes.glow(ui.px(80), ui.px(80), theme.WHITE, 255), self._flare[1])
            ui.image(flare, center=middle + _offset(self._flare[0]))
        notes = ui.part(area.width - 5 * _HEX - 2 * theme.GAP)
        notes.write("Realm", theme.HEADING, looks.SHADOW)
        notes.write(f"Open gates: {GATES - len(quest.sealed)} of {GATES}", theme.SMALL, gap=4)
        lurking = f"A Shadow lurks, with {wanderer.life} life." if wanderer else "No Shadow lurks here."
        lurking = "A Shadow has just spawned." if wanderer and not wanderer.life else lurking
        notes.write(lurking, theme.SMALL, looks.SHADOW if wanderer else theme.MUTED, gap=6)
        ui.include(notes, area.right - notes.width, area.top + 4)
        self._paint_marchers(ui)

    def _paint_gate(self, ui: Canvas, gate: int, spot: Vector2) -> None:
        quest = self.table.state
        state, number = "sealed" if gate in quest.sealed else "open", arrival(quest, gate).number
        ui.sprite(f"sites/gate-{state}", _HEX + 16, center=spot)
        ui.image(pieces.numeral(number, True, ui.scale), center=spot + _NUMBER)
        tip = f"Gate: {state}", f"It leads to Gate {number} on the map."
        ui.control(f"Gate {gate}", Rect(0, 0, _HEX, _HEX).move_to(center=spot), tip=tip)

    def _paint_marchers(self, ui: Canvas) -> None:
        courses = list(pieces.courses(self.table.state).items())
        room = self.table.board_area(ui.window).height - ui.y - _LEAST_LOG
        listed = max(1, min(_LISTED, room // (_MARCHER + 2)))
        for shadow, bound in courses[:listed]:
            self._paint_marcher(ui, ui.row(_MARCHER, gap=2), shadow, bound)
        if later := len(courses[listed:]):
            ui.write(f"And {later} more, further off.", theme.SMALL, theme.MUTED, gap=2)

    def _paint_marcher(self, ui: Canvas, row: Rect, shadow: Entity, bound: Course) -> None:
        quest, colour = self.table.state, theme.BAD if bound.turns <= pieces.URGENT else looks.SHADOW
        ui.plate(row, theme.mix(theme.WELL, colour, 0.12))
        left = (
            ui.sprite(looks.figure_sprite(quest, shadow), 26, midleft=(row.left + 2, row.centery)).right + 4
        )
        turns = ui.text(
            text.count(bound.turns, "turn"), theme.NUMBER, colour, midright=(row.right - 6, row.centery)
        )
        words = f"{'Nears' if bound.path else 'Assaults'} {looks.site_name(quest, bound.goal)}"
        if shadow == quest.xulthul:
            words = f"Xulthûl {'nears' if bound.path else 'is at'} Well {bound.goal.number}"
        ui.name(words, theme.SMALL, theme.TEXT, turns.left - left - 4, midleft=(left, row.centery))
        look = partial(self.table.look_at, quest.position[shadow])
        ui.control(f"Shadows: {shadow}", row, look, tip=lambda tip: facts.paint_creature(tip, quest, shadow))
