"""A selected stretch of the board, with the pieces on it: to move, copy and paste."""

from collections.abc import Collection

from msgspec import Struct

from game.editor import pieces, tree
from game.editor.kit import Kit, Stamp
from game.editor.pieces import Piece, Plan
from game.editor.sheet import Paint, Sheet, plus
from game.engine.hexes import Axial
from game.engine.hexons import centre_of


class Clip(Struct, frozen=True):
    """Offsets are axial, so any of them keeps every distance."""

    ground: dict[Axial, Paint]
    pieces: tuple[tuple[Stamp, Axial], ...]
    hexon: Axial  # the centre of a Hexon where it was taken from

    def snapped(self, sheet: Sheet, offset: Axial) -> Axial:
        """The nearest offset that keeps pieces on Hexons, if any of them fills one."""
        if not any(stamp.kind.hexon for stamp, _ in self.pieces):
            return offset
        origin = sheet.layout.axial(sheet.hexon_origin)
        return centre_of(offset, (origin[0] - self.hexon[0], origin[1] - self.hexon[1]))

    @property
    def places(self) -> list[Axial]:
        return list(self.ground) or [place for _, place in self.pieces]

    @property
    def middle(self) -> Axial:
        places = self.places
        return sum(q for q, _ in places) // len(places), sum(r for _, r in places) // len(places)


def box(sheet: Sheet, start: Axial, end: Axial) -> frozenset[Axial]:
    """The hexes of the rectangle that has these corners."""
    columns, rows = map(sorted, zip(sheet.layout.cell(start), sheet.layout.cell(end), strict=True))
    cells = ((x, y) for x in range(columns[0], columns[1] + 1) for y in range(rows[0], rows[1] + 1))
    return frozenset(filter(sheet.has, map(sheet.layout.axial, cells)))


def copied(plan: Plan, places: Collection[Axial], chosen: Collection[Piece]) -> Clip:
    sheet = plan.sheet
    ground = {place: sheet.at(sheet.layout.cell(place)) for place in places if sheet.has(place)}
    held = tuple((pieces.stamp_of(plan.data, it), sheet.layout.axial(it.cell)) for it in chosen)
    return Clip(ground, held, sheet.hexon((0, 0)))


def _laid(sheet: Sheet, clip: Clip, offset: Axial) -> Sheet:
    return sheet.painted({plus(place, offset): paint for place, paint in clip.ground.items()})


def pasted(kit: Kit, plan: Plan, clip: Clip, offset: Axial) -> Plan:
    """Only what there can be several of is put down again."""
    offset = clip.snapped(plan.sheet, offset)
    plan = Plan(plan.data, _laid(plan.sheet, clip, offset))
    for stamp, place in clip.pieces:
        if tree.EACH in stamp.path:
            plan = pieces.placed(kit, plan, stamp, plus(place, offset))
    return plan


def shifted(
    kit: Kit, plan: Plan, places: Collection[Axial], offset: Axial, under: Paint
) -> tuple[Plan, Axial]:
    """The hexes moved with their pieces, leaving `under` behind, and the offset that they moved by."""
    chosen, sheet = pieces.within(kit, plan, places), plan.sheet
    clip = copied(plan, places, chosen)
    offset, data = clip.snapped(sheet, offset), plan.data
    if offset == (0, 0):
        return plan, offset
    lost = []
    for piece in chosen:
        cell = sheet.layout.cell(plus(sheet.layout.axial(piece.cell), offset))
        data = tree.put(data, piece.path, cell)
        lost += [] if sheet.frames(cell) else [piece]
    sheet = _laid(sheet.painted(dict.fromkeys(clip.ground, under)), clip, offset)
    return pieces.removed(Plan(data, sheet), lost), offset
