"""The tokens that stand for an adventure's sites, avatars and creatures."""

from collections import defaultdict

from pygame import Vector2

from game.engine.hexsets import Hex
from game.engine.world import Entity
from game.rules.adventure.quest import AVATARS, SHADOWS, Quest
from game.rules.adventure.shadows import Course, course
from game.rules.adventure.sites import hoard
from game.ui import text, theme
from game.ui.adventure import looks
from game.ui.board.camera import Camera
from game.ui.board.figures import Figure
from game.ui.board.labelling import Tag
from game.ui.board.painted import PaintedGround
from game.ui.board.tokens import Drawn, Label, Layer, Piece, Trail
from game.ui.board.view import BoardView
from game.ui.vortices.tile import lay_out_vortices

URGENT = 3
"""A Shadow that needs no more turns than this is marked in red."""
_SIZES = (0.8, 0.64, 0.58)  # of one, two and three figures in a hex. Any more are only counted
_FACING = {AVATARS: (-0.24, 2), SHADOWS: (0.3, 1)}  # when the teams meet: how far aside, and how many show
_LEGIBLE = 36  # a hex's width, in points
_ABREAST, _DEEP = 0.7, 0.5  # between them, in their own sizes
_TALLY = 0.45  # how far aside the count of a crowd stands
_YARD = Vector2(-0.2, 0.2)  # where one figure stands on a site, so that the site still shows


class _Number(Label):
    """It gives way when the map is so small that it would hide its site."""

    def tag(self, camera: Camera) -> Tag | None:
        return super().tag(camera) if camera.span >= _LEGIBLE * camera.scale else None


class Unseen(Figure):
    """One of a crowd, for whom there is no room."""

    def draw(self, camera: Camera) -> Drawn:
        yield from ()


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
    if _start(quest) not in quest.atlas.site_at:
        view.tokens["start"] = Piece("sites/start", _centre(view, quest, _start(quest)), layer=Layer.TILE)
    for site in quest.atlas.sites.values():
        at = _centre(view, quest, site.at)
        # Its layer puts it over a vortex.
        view.tokens[site.entity] = Piece(looks.site_sprite(quest, site), at, layer=Layer.TILE)
        if site.type in ("stronghold", "gate"):
            icon, colour = ("well", theme.GOLD) if site.type == "stronghold" else ("gate", looks.SHADOW)
            view.tokens["number", site.entity] = _Number(at, str(site.number), icon, colour, lift=-0.46)
        elif site.type == "lair" and hoard(quest, site.entity):
            view.tokens["hoard", site.entity] = _Number(at, icon="treasure", colour=theme.GOLD, lift=-0.46)
    view.touch()


def courses(quest: Quest) -> dict[Entity, Course]:
    """Of all that march, the most pressing first."""
    found = {it: bound for it in quest.marchers() if it in quest.position and (bound := course(quest, it))}
    return dict(sorted(found.items(), key=lambda item: item[1].turns))


def lay_out_figures(view: BoardView, quest: Quest, chosen: Entity | None) -> None:
    """The chosen avatar shows, however large its crowd."""
    for key, token in list(view.tokens.items()):
        if isinstance(token, Figure) or (
            isinstance(key, tuple) and key[0] in ("route", "countdown", "crowd")
        ):
            del view.tokens[key]
    crowds: defaultdict[tuple[Hex, int], list[Entity]] = defaultdict(list)
    for figure in sorted(quest.position, key=lambda it: (it != quest.xulthul, it)):
        crowds[quest.position[figure], quest.team(quest.seat_of(figure))].append(figure)
    for (hex_, team), crowd in crowds.items():
        met = all((hex_, it) in crowds for it in _FACING)
        aside, room = _FACING[team] if met else (0, len(_SIZES))
        if chosen in crowd[room:]:
            crowd.insert(room - 1, crowd.pop(crowd.index(chosen)))
        _lay_out_crowd(view, quest, crowd, min(room, len(crowd)), aside)
    for shadow, bound in reversed(courses(quest).items()):
        here = quest.position[shadow]
        points = [_centre(view, quest, hex_) for hex_ in (here, *bound.path)]
        if bound.path:
            points[-1] = points[-2].lerp(points[-1], 0.5)  # the arrowhead stops short of the walls
            view.tokens["route", shadow] = Trail(points, looks.SHADOW)
        colour = theme.BAD if bound.turns <= URGENT else looks.SHADOW
        words, icon = text.count(bound.turns, "turn"), "time" if bound.path else "melee"
        headroom = (points[0].y - view.camera.bounds.top) / view.geometry.span
        view.tokens["countdown", here] = Label(points[0], words, icon, colour, lift=min(0.92, headroom))
    view.touch()


def _lay_out_crowd(view: BoardView, quest: Quest, crowd: list[Entity], shown: int, aside: float) -> None:
    """Those of one team in one hex: two abreast, and a third behind."""
    hex_, team, span = quest.position[crowd[0]], quest.team(quest.seat_of(crowd[0])), view.geometry.span
    centre, size = _centre(view, quest, hex_), _SIZES[shown - 1 + bool(aside)]
    middle = centre + Vector2(aside, 0) * span
    if shown == 1 and not aside and (hex_ in quest.atlas.site_at or hex_ == _start(quest)):
        middle, size = centre + _YARD * span, _SIZES[1]
    apart, front = _ABREAST / (3 if aside else 2) * (shown > 1), 0.2 + _DEEP / 2 * (shown > 2)
    offsets = [Vector2(-apart, front), Vector2(apart, front), Vector2(0, front - _DEEP)]
    for number, figure in enumerate(crowd):
        at = middle + offsets[min(number, shown - 1)] * size * span
        view.tokens[figure] = _figure_of(quest, figure, at, size, Figure if number < shown else Unseen)
    if len(crowd) > shown:
        side, icon = (-1, "band") if team == AVATARS else (1, "shadow")
        at = centre + Vector2(side * _TALLY * span, 0)
        view.tokens["crowd", hex_, team] = Label(at, str(len(crowd)), icon, theme.SIDES[team], lift=-0.4)


def _figure_of(quest: Quest, figure: Entity, at: Vector2, size: float, kind: type[Figure]) -> Figure:
    progress, hurt = quest.progress.get(figure), quest.life[figure] < quest.full_life(figure)
    return kind(
        looks.figure_sprite(quest, figure),
        at,
        AVATARS if progress else SHADOWS,
        quest.life[figure],
        quest.full_life(figure) if hurt or not progress else 0,
        spent=bool(progress and (progress.acted or progress.done) and not quest.combat),
        faces_left=not progress,
        size=size * (1.3 if figure == quest.xulthul else 1),
    )
