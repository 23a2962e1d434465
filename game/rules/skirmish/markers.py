"""Markers that miniatures carry or escort (R4, R5)."""

from typing import ClassVar

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, inside, members
from game.engine.options import Destinations, HexOption
from game.engine.steps import Decision, Step
from game.i18n import ContentText, Message
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.events import ItemDropped, ItemShifted, ItemTaken

TAKE_REACH = 1  # B10


class PlaceAt(HexOption, frozen=True, tag="Place"):
    pass


def is_escorted(battle: Battle, marker: Entity) -> bool:
    """Whether it is of the kind that stays on the board."""
    return marker in battle.inert


def marker_hex(battle: Battle, marker: Entity) -> Hex | None:
    """None while it is carried."""
    return battle.lying.get(marker, battle.position.get(marker))


def marker_of(battle: Battle, miniature: Entity) -> Entity | None:
    """The one that it carries or escorts."""
    return next((marker for marker, holder in battle.carrier.items() if holder == miniature), None)


def allies_in_reach(battle: Battle, miniature: Entity, at: Hex | None = None) -> list[Entity]:
    return [
        it
        for it in battle.squad(battle.side[miniature])
        if it != miniature and it in battle.position and battle.distance(miniature, it, at) <= TAKE_REACH
    ]


def markers_in_reach(battle: Battle, miniature: Entity, at: Hex | None = None) -> list[Entity]:
    """Those that it could take: loose ones and its allies', if it holds none."""
    if marker_of(battle, miniature) is not None:
        return []
    allies = allies_in_reach(battle, miniature, at) if battle.carrier else []
    return [
        marker
        for marker in battle.item
        if (
            battle.carrier[marker] in allies
            if marker in battle.carrier
            else battle.distance_to(miniature, marker_hex(battle, marker) or 0, at) <= TAKE_REACH
        )
    ]


def receivers(battle: Battle, miniature: Entity) -> list[Entity]:
    """The allies that it could hand its marker to."""
    if marker_of(battle, miniature) is None:
        return []
    return [it for it in allies_in_reach(battle, miniature) if marker_of(battle, it) is None]


def room_beside(battle: Battle, miniature: Entity, marker: Entity) -> HexSet:
    """Where a marker could be set down beside a miniature. Nobody leaves one in deep water."""
    free = battle.free_hexes(besides=marker if is_escorted(battle, marker) else None)
    return battle.surroundings(miniature) & free & ~battle.landscape.deep


def take_marker(battle: Battle, miniature: Entity, marker: Entity) -> None:
    battle.lying.pop(marker, None)
    battle.carrier[marker] = miniature
    battle.emit(ItemTaken(miniature, marker))
    battle.push(*marker_steps(battle, miniature), *battle.event_steps("takes", miniature))


def drop_marker(battle: Battle, miniature: Entity, at: Hex | None = None) -> None:
    """A carried one comes to lie `at` a hex. An escorted one stays where it is."""
    if (marker := marker_of(battle, miniature)) is None:
        return
    del battle.carrier[marker]
    if is_escorted(battle, marker):
        at = battle.position[marker]
    else:
        at = battle.lying[marker] = battle.position[miniature] if at is None else at
    battle.emit(ItemDropped(marker, at))


def put_down(battle: Battle, miniature: Entity, at: Hex) -> None:
    marker = marker_of(battle, miniature)
    assert marker is not None
    if is_escorted(battle, marker) and battle.position[marker] != at:
        _shift(battle, marker, at)
    drop_marker(battle, miniature, at)


def _shift(battle: Battle, marker: Entity, end: Hex) -> None:
    table = battle.position if is_escorted(battle, marker) else battle.lying
    start, table[marker] = table[marker], end
    battle.emit(ItemShifted(marker, start, end))


def marker_steps(battle: Battle, miniature: Entity) -> list[Step]:
    """Once it has moved: the loose markers under it are shoved aside, and one that it escorts follows."""
    markers = inside(battle.lying, battle.footprint(miniature))
    held = marker_of(battle, miniature)
    if held is not None and is_escorted(battle, held) and not battle.adjacent(miniature, held):
        markers.append(held)
    return [ShiftMarker(marker, miniature) for marker in markers]


def nearest_of(battle: Battle, positions: HexSet, start: Hex) -> HexSet:
    """All those that are as near to a hex as any."""
    area = 1 << start
    while positions and not area & positions:
        grown = battle.board.expanded(area)
        if grown == area:  # they lie across a gap in the board
            return positions
        area = grown
    return area & positions


class ShiftMarker(Decision[Battle], frozen=True, tag="ShiftMarker"):
    """A marker goes to a free hex beside the miniature. If there is none, it goes to a nearest one."""

    interrupts: ClassVar[str] = "marker"

    marker: Entity
    miniature: Entity

    def seat(self, battle: Battle) -> int:
        return battle.side[self.miniature]

    def question(self, battle: Battle) -> Message:
        return Message("Choose where the {name} goes.", name=ContentText(battle.item[self.marker]))

    def _places(self, battle: Battle) -> HexSet:
        if self.miniature not in battle.position or marker_hex(battle, self.marker) is None:
            return 0
        dry = battle.free_hexes() & ~battle.landscape.deep
        return room_beside(battle, self.miniature, self.marker) or nearest_of(
            battle, dry, battle.position[self.miniature]
        )

    def choices(self, battle: Battle) -> list[Destinations]:
        return [Destinations(PlaceAt(0), hexes)] if (hexes := self._places(battle)) else []

    def resolve(self, battle: Battle, option: PlaceAt) -> None:
        _shift(battle, self.marker, option.to)
        if self.marker in battle.carrier and not battle.adjacent(self.miniature, self.marker):
            drop_marker(battle, battle.carrier[self.marker])

    def usual_answer(self, battle: Battle) -> PlaceAt:
        start = marker_hex(battle, self.marker) or 0
        return PlaceAt(min(members(self._places(battle)), key=lambda it: battle.board.distance(start, it)))

    def matters(self, battle: Battle) -> bool:
        return False
