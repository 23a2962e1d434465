"""The tokens that stand for an adventure's sites, avatars and creatures."""

from collections import defaultdict
from dataclasses import dataclass

from pygame import Rect, Surface, Vector2

from game.engine.hexsets import Hex
from game.engine.world import Entity
from game.rules.adventure.components import Well
from game.rules.adventure.quest import AVATARS, SHADOWS, Quest
from game.rules.adventure.shadows import Course, course
from game.rules.adventure.sites import hoard
from game.ui import shapes, sprites, text, theme
from game.ui.adventure import looks
from game.ui.board.camera import Camera
from game.ui.board.figures import Figure
from game.ui.board.labelling import Tag
from game.ui.board.painted import PaintedGround
from game.ui.board.tokens import Beside, Drawn, Label, Layer, Piece, Trail
from game.ui.board.view import BoardView
from game.ui.cache import cached, centred
from game.ui.vortices.tile import lay_out_vortices
from game.words import counted

URGENT = 3
"""A Shadow that needs no more turns than this is marked in red."""
_SIZES = (0.9, 0.64, 0.58)  # of one, two and three figures in a hex. Any more are only counted
_ON_A_SITE = 0.76
_XULTHUL = 1.19  # times the size of others: any more, and the closest zoom would enlarge his sprite
_FACING = {AVATARS: (-0.24, 2), SHADOWS: (0.3, 1)}  # when the teams meet: how far aside, and how many show
_LEGIBLE, _ROOMY = 30, 58  # widths of a hex, in points
_DISC, _GLOW, _CHEST, _CORNER = 1.0, 1.9, 0.36, Vector2(0.3, 0.3)  # in hex widths
_UNDER = (132, 128, 116)
_ABREAST, _DEEP = 0.7, 0.5  # between them, in their own sizes
_TALLY = 0.6  # how far aside the count of a crowd stands
_YARD = Vector2(-0.2, 0.2)  # where one figure stands on a site, so that the site still shows
_FOLLOWERS = ("route", "countdown", "crowd", "well")  # the tokens that come and go with figures
_WELL_INKS = {Well.LIGHT: theme.GOLD, Well.DARK: looks.SHADOW, Well.OUT: theme.MUTED}
_CAPTION = -0.62  # the lift of a covered Well's name


@dataclass(eq=False)
class Landmark(Piece):
    """A site, with its number or its chest in a corner of its hex."""

    number: int = 0
    gate: bool = False
    hoard: bool = False
    sought: bool = False  # it glows, for grey walls are lost among mountains
    engulfed: bool = False  # by a vortex, from which a dark disc sets it off

    def draw(self, camera: Camera) -> Drawn:
        spot = Vector2(camera.to_screen(self.at))
        if self.engulfed:
            size = camera.size(_DISC)
            yield self.layer, centred(shapes.plate((size, size), _UNDER, theme.BRASS, size // 2), *spot)
        if self.sought:
            size = camera.size(_GLOW)
            yield self.layer, centred(shapes.glow(size, size, theme.GOLD, 255), *spot)
        yield from super().draw(camera)
        if camera.span < _LEGIBLE * camera.scale:  # it would hide the site
            return
        corner = spot + _CORNER * camera.span
        if self.number:
            yield Layer.TRAIL, centred(numeral(self.number, self.gate, camera.scale), *corner)
        if self.hoard:
            yield Layer.TRAIL, centred(sprites.sized("icons/treasure", camera.size(_CHEST)), *corner)

    def footprint(self, camera: Camera) -> Rect | None:
        size = camera.size(_DISC * 0.8)
        return Rect(0, 0, size, size).move_to(center=camera.to_screen(self.at)) if self.engulfed else None


@cached
def numeral(number: int, gate: bool, scale: float) -> Surface:
    """Square for a gate, and round for a stronghold."""
    colour = looks.SHADOW if gate else theme.GOLD
    digits, height = text.render(str(number), theme.LABEL, colour, scale), round(18 * scale)
    width = max(height, digits.width + round(6 * scale))
    picture = shapes.plate((width, height), theme.INK, colour, 1 if gate else height // 2).copy()
    picture.blit(*centred(digits, width / 2, height / 2))
    return picture


class _Caption(Beside):
    """Of a crowd, or of the Well under it. On a map in miniature it would hide them all."""

    def tag(self, camera: Camera) -> Tag | None:
        return super().tag(camera) if camera.span >= _LEGIBLE * camera.scale else None


class Unseen(Figure):
    """One of a crowd, for whom there is no room."""

    def draw(self, camera: Camera) -> Drawn:
        yield from ()

    def footprint(self, camera: Camera) -> Rect | None:
        return None


def is_roomy(view: BoardView) -> bool:
    """Whether a hex is large enough for several figures to be told apart in it."""
    return view.camera.span >= _ROOMY * view.camera.scale


def lay_out(view: BoardView, quest: Quest, chosen: Entity | None = None) -> None:
    view.tokens.clear()
    if isinstance(ground := view.mat.art, PaintedGround):
        ground.clearings = {quest.board.axial(hex_) for hex_ in (*quest.atlas.site_at, _start(quest))}
    lay_out_vortices(view, quest)
    lay_out_sites(view, quest)
    lay_out_figures(view, quest, chosen)


def _start(quest: Quest) -> Hex:
    return quest.board[quest.scenario.start]


def _centre(view: BoardView, quest: Quest, hex_: Hex) -> Vector2:
    return view.geometry.centre(quest.board.axial(hex_))


def lay_out_sites(view: BoardView, quest: Quest) -> None:
    def landmark(sprite: str, hex_: Hex) -> Landmark:
        engulfed = quest.vortex_at(hex_) is not None
        layer = Layer.AREA if engulfed else Layer.TILE  # over the vortex's crystals
        return Landmark(sprite, _centre(view, quest, hex_), layer=layer, engulfed=engulfed)

    if _start(quest) not in quest.atlas.site_at:
        view.tokens["start"] = landmark("sites/start", _start(quest))
    goals = quest.strongholds(None if quest.xulthul is None else Well.LIGHT)
    for site in quest.atlas.sites.values():
        mark = view.tokens[site.entity] = landmark(looks.site_sprite(quest, site), site.at)
        mark.number = site.number if site.type in ("stronghold", "gate") else 0
        mark.gate = site.type == "gate"
        mark.sought = site in goals
        mark.hoard = site.type == "lair" and bool(hoard(quest, site.entity))
    view.touch()


def courses(quest: Quest) -> dict[Entity, Course]:
    """Of all that march, the most pressing first. One that is just breaking through has none."""
    found = {it: bound for it in quest.marchers() if it in quest.position and (bound := course(quest, it))}
    return {it: bound for it, bound in sorted(found.items(), key=lambda item: item[1].turns) if bound.turns}


def lay_out_figures(view: BoardView, quest: Quest, chosen: Entity | None) -> None:
    """The chosen avatar shows, however large its crowd."""
    for key, token in list(view.tokens.items()):
        if isinstance(token, Figure) or (isinstance(key, tuple) and key[0] in _FOLLOWERS):
            del view.tokens[key]
    crowds: defaultdict[tuple[Hex, int], list[Entity]] = defaultdict(list)
    for figure in sorted(quest.position, key=lambda it: (it != quest.xulthul, it)):
        crowds[quest.position[figure], quest.team(quest.seat_of(figure))].append(figure)
    for (hex_, team), crowd in crowds.items():
        met = all((hex_, it) in crowds for it in _FACING)
        aside, room = _FACING[team] if met else (0, len(_SIZES))
        room = room if is_roomy(view) else 1
        if chosen in crowd[room:]:
            crowd.insert(room - 1, crowd.pop(crowd.index(chosen)))
        _lay_out_crowd(view, quest, crowd, min(room, len(crowd)), aside)
    _name_covered_wells(view, quest)
    _lay_out_courses(view, quest)
    view.touch()


def _name_covered_wells(view: BoardView, quest: Quest) -> None:
    """Figures on a Well hide whether it is light or dark."""
    taken = set(quest.position.values())
    for site, well in quest.wells.items():
        if (at := quest.atlas.sites[site].at) in taken:
            centre = _centre(view, quest, at)
            view.tokens["well", site] = _Caption(centre, looks.WELLS[well], "", _WELL_INKS[well], _CAPTION)


def _lay_out_courses(view: BoardView, quest: Quest) -> None:
    for shadow, bound in reversed(courses(quest).items()):
        here = quest.position[shadow]
        points = [_centre(view, quest, hex_) for hex_ in (here, *bound.path)]
        if bound.path:
            points[-1] = points[-2].lerp(points[-1], 0.5)  # the arrowhead stops short of the walls
            view.tokens["route", shadow] = Trail(points, looks.SHADOW)
        colour = theme.BAD if bound.turns <= URGENT else looks.SHADOW
        words, icon = counted(bound.turns, "turn"), "time" if bound.path else "melee"
        headroom = (points[0].y - view.camera.bounds.top) / view.geometry.span
        view.tokens["countdown", here] = Label(points[0], words, icon, colour, lift=min(0.92, headroom))


def _lay_out_crowd(view: BoardView, quest: Quest, crowd: list[Entity], shown: int, aside: float) -> None:
    """Those of one team in one hex: two abreast, and a third behind."""
    hex_, team, span = quest.position[crowd[0]], quest.team(quest.seat_of(crowd[0])), view.geometry.span
    centre, size = _centre(view, quest, hex_), _SIZES[shown - 1 + bool(aside)]
    middle = centre + Vector2(aside, 0) * span
    if shown == 1 and not aside and (hex_ in quest.atlas.site_at or hex_ == _start(quest)):
        middle, size = centre + _YARD * span, _ON_A_SITE
    apart, front = _ABREAST / (3 if aside else 2) * (shown > 1), 0.2 + _DEEP / 2 * (shown > 2)
    offsets = [Vector2(-apart, front), Vector2(apart, front), Vector2(0, front - _DEEP)]
    for number, figure in enumerate(crowd):
        at = middle + offsets[min(number, shown - 1)] * size * span
        view.tokens[figure] = _figure_of(quest, figure, at, size, Figure if number < shown else Unseen)
    if len(crowd) > shown:
        side, icon = (-1, "band") if team == AVATARS else (1, "shadow")
        at = centre + Vector2(side * _TALLY * span, 0)
        view.tokens["crowd", hex_, team] = _Caption(at, str(len(crowd)), icon, theme.SIDES[team], lift=-0.25)


def _figure_of(quest: Quest, figure: Entity, at: Vector2, size: float, kind: type[Figure]) -> Figure:
    progress, hurt = quest.progress.get(figure), quest.life[figure] < quest.full_life(figure)
    halted = quest.xulthul not in (None, figure)  # A3
    return kind(
        looks.figure_sprite(quest, figure),
        at,
        AVATARS if progress else SHADOWS,
        quest.life[figure],
        quest.full_life(figure) if hurt or not progress else 0,
        spent=(progress.acted or progress.done) and not quest.combat if progress else halted,
        faces_left=not progress,
        size=size * (_XULTHUL if figure == quest.xulthul else 1),
    )
