"""The tokens that stand for an adventure's sites, avatars and creatures."""

from collections import defaultdict

from pygame import Vector2

from game.engine.hexsets import Hex
from game.engine.world import Entity
from game.rules.adventure.quest import AVATARS, SHADOWS, Quest
from game.rules.adventure.shadows import Course, course
from game.ui import text, theme
from game.ui.adventure import looks
from game.ui.board.camera import Camera
from game.ui.board.figures import Figure
from game.ui.board.painted import PaintedGround
from game.ui.board.tokens import Drawn, Label, Layer, Piece, Trail
from game.ui.board.view import BoardView
from game.ui.vortices.tile import lay_out_vortices

URGENT = 3
"""A Shadow that needs no more turns than this is marked in red."""
# By how many figures share a hex: their size, and how many stand abreast.
_CROWDS = {1: (0.8, 1), 2: (0.64, 2), 3: (0.58, 2), 4: (0.54, 2), 5: (0.48, 3), 7: (0.43, 3)}
_LEGIBLE = 36  # a hex's width, in points
_ABREAST, _DEEP = 0.7, 0.5  # between them, in their own sizes
_YARD = Vector2(-0.2, 0.2)  # where one figure stands on a site, so that the site still shows


class _Number(Label):
    """It gives way when the map is so small that it would hide its site."""

    def draw(self, camera: Camera) -> Drawn:
        if camera.span >= _LEGIBLE * camera.scale:
            yield from super().draw(camera)


def lay_out(view: BoardView, quest: Quest) -> None:
    view.tokens.clear()
    if isinstance(ground := view.mat.art, PaintedGround):
        ground.clearings = {quest.board.axial(hex_) for hex_ in (*quest.atlas.site_at, _start(quest))}
    lay_out_vortices(view, quest)
    lay_out_sites(view, quest)
    lay_out_figures(view, quest)


def _start(quest: Quest) -> Hex:
    return quest.board[quest.scenario.start]


def _centre(view: BoardView, quest: Quest, hex_: Hex) -> Vector2:
    return view.geometry.centre(quest.board.axial(hex_))


def lay_out_sites(view: BoardView, quest: Quest) -> None:
    if _start(quest) not in quest.atlas.site_at:
        view.tokens["start"] = Piece("sites/start", _centre(view, quest, _start(quest)), layer=Layer.TILE)
    for site in quest.atlas.sites.values():
        at = _centre(view, quest, site.at)
        view.tokens[site.entity] = Piece(
            looks.site_sprite(quest, site), at, layer=Layer.TILE
        )  # over a vortex
        if site.type in ("stronghold", "gate"):
            icon, colour = ("well", theme.GOLD) if site.type == "stronghold" else ("gate", looks.SHADOW)
            view.tokens["number", site.entity] = _Number(at, str(site.number), icon, colour, lift=-0.46)
    view.touch()


def courses(quest: Quest) -> dict[Entity, Course]:
    """Of all that march, the most pressing first. Once Xulthûl has come, only he does."""
    marchers = quest.shadows() if quest.xulthul is None else [quest.xulthul]
    found = {it: bound for it in marchers if it in quest.position and (bound := course(quest, it))}
    return dict(sorted(found.items(), key=lambda item: item[1].turns))


def lay_out_figures(view: BoardView, quest: Quest) -> None:
    for key, token in list(view.tokens.items()):
        if isinstance(token, Figure) or (isinstance(key, tuple) and key[0] in ("route", "countdown")):
            del view.tokens[key]
    crowds: defaultdict[Hex, list[Entity]] = defaultdict(list)
    for figure, hex_ in sorted(quest.position.items()):
        crowds[hex_].append(figure)
    for hex_, crowd in crowds.items():
        for figure, (at, size) in zip(crowd, _places(view, quest, hex_, len(crowd)), strict=True):
            view.tokens[figure] = _figure_of(quest, figure, at, size)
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


def _places(view: BoardView, quest: Quest, hex_: Hex, count: int) -> list[tuple[Vector2, float]]:
    """Where each of a crowd stands, the first in front, and how large."""
    centre, span = _centre(view, quest, hex_), view.geometry.span
    if count == 1 and (hex_ in quest.atlas.site_at or hex_ == _start(quest)):
        return [(centre + _YARD * span, _CROWDS[2][0])]
    size, abreast = _CROWDS[max(least for least in _CROWDS if least <= count)]
    ranks, places = -(-count // abreast), []
    for number in range(count):
        rank, file = divmod(number, abreast)
        width = min(abreast, count - rank * abreast)
        offset = Vector2((file - (width - 1) / 2) * _ABREAST, ((ranks - 1) / 2 - rank) * _DEEP + 0.2)
        places.append((centre + offset * size * span, size))
    return places


def _figure_of(quest: Quest, figure: Entity, at: Vector2, size: float) -> Figure:
    progress, hurt = quest.progress.get(figure), quest.life[figure] < quest.full_life(figure)
    return Figure(
        looks.figure_sprite(quest, figure),
        at,
        AVATARS if progress else SHADOWS,
        quest.life[figure],
        quest.full_life(figure) if hurt or not progress else 0,
        spent=bool(progress and (progress.acted or progress.done) and not quest.combat),
        faces_left=not progress,
        size=size * (1.3 if figure == quest.xulthul else 1),
    )
