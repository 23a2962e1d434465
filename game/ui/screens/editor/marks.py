"""What is drawn over the board: the tool's reach, the selection, problems and overlays."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from pygame import FRect, Rect, Surface, Vector2

from game.content.problems import KeyPath
from game.editor import pieces
from game.editor.grid import EMPTY, PaintGrid, plus
from game.editor.problems import EditorProblem
from game.editor.spec import OverlayData, Stamp
from game.editor.symmetry import Symmetry
from game.editor.tools import PAINTING, Tools
from game.engine.hexes import Axial
from game.ui.board.camera import Camera
from game.ui.board.outlines import hexagon
from game.ui.board.tokens import BoardLabel, HexArea, Layer, LayeredBlits, Token
from game.ui.kit import sprites, theme
from game.ui.kit.cache import centred
from game.ui.kit.theme import Colour
from game.ui.screens.editor.view import EditorView
from game.words import clipped

_SHADES = 8
_FAINTEST, _STRONGEST = 10, 135  # opacities
_AREAS = (theme.GOLD, theme.CRYSTAL, theme.BAD, theme.ETHER)
_LONGEST_NAME = 30
_GHOST = 0.6


@dataclass(eq=False)
class _Tint(Token):
    heat: OverlayData
    colour: Colour
    at = None

    def draw(self, camera: Camera) -> LayeredBlits:
        geometry, view = camera.geometry, camera.viewport.inflate(2 * camera.span, 2 * camera.span)
        seen = FRect(camera.to_map(view.topleft), (view.width / camera.zoom, view.height / camera.zoom))
        for place in geometry.places_in(seen):
            if (strength := self.heat.strength.get(place, 0)) > 1 / _SHADES / 4:
                fill = _FAINTEST + (_STRONGEST - _FAINTEST) * round(strength * _SHADES) // _SHADES
                picture = hexagon(geometry, camera.zoom, self.colour, fill)
                yield Layer.AREA, centred(picture, *camera.to_screen(geometry.centre(place)))


@dataclass(eq=False)
class _Lines(Token):
    lines: list[FRect]  # on the map, each without width or without height
    colour: Colour
    layer: Layer
    weight: int = 1
    at = None

    def draw(self, camera: Camera) -> LayeredBlits:
        for line in self.lines:
            size = [max(self.weight, round(length * camera.zoom)) for length in line.size]
            box = Rect((0, 0), size).move_to(center=camera.to_screen(Vector2(line.center)))
            if box := box.clip(camera.viewport):
                picture = Surface(box.size)
                picture.fill(self.colour)
                yield self.layer, (picture, box.topleft)


def _frame(bounds: FRect) -> Token:
    """Around what can be painted."""
    edges = bounds.move_to(height=0), bounds.move_to(width=0)
    far = (edge.move_to(bottomright=bounds.bottomright) for edge in edges)
    return _Lines([*edges, *far], theme.DULL_BRASS, Layer.TERRAIN)


@dataclass(eq=False)
class _Ghost(Token):
    token: Token
    at = None

    def draw(self, camera: Camera) -> LayeredBlits:
        if turning := self.token.animation_frame(camera, 0):
            yield Layer.TILE, (sprites.faded(turning[0], _GHOST), turning[1])
        for layer, (picture, at) in self.token.draw(camera):
            yield layer, (sprites.faded(picture, _GHOST), at)


def overlay_marks(view: EditorView, heat: OverlayData, colour: Colour) -> list[Token]:
    labels = (
        BoardLabel(view.geometry.centre(place), words, colour=theme.TEXT)
        for place, words in heat.labels.items()
    )
    areas = (HexArea(places, tint, 60, 2) for places, tint in zip(heat.areas, cycle(_AREAS)))
    return [_Tint(heat, colour), *areas, *labels]


def problem_marks(view: EditorView, problems: tuple[EditorProblem, ...]) -> Iterator[Token]:
    for cell in {problem.cell for problem in problems if problem.cell}:
        yield HexArea([view.grid.layout.axial(cell)], theme.BAD, 70)
        yield BoardLabel(view.centre(cell), icon="warning", colour=theme.BAD, lift=-0.4)


def touched_marks(tools: Tools, paths: list[KeyPath]) -> Iterator[Token]:
    """On the pieces whose records lie at or under those paths."""
    for piece in pieces.pieces_of(tools.spec, tools.revision.data) if paths else ():
        if any(piece.path[: len(it)] == it for it in paths):
            yield HexArea(tools.hexes_of(piece), theme.CRYSTAL, 70, 3)


def tool_marks(view: EditorView, tools: Tools, pointed: Axial | None) -> Iterator[Token]:
    grid = tools.revision.grid
    if tools.tool in PAINTING and any(EMPTY in row for row in grid.rows):
        yield _frame(view.camera.bounds)
    if tools.symmetry:
        yield _axis(view, grid, tools.symmetry)
    if piece := tools.piece:
        yield HexArea(tools.hexes_of(piece), theme.GOLD, 36, 3)
        look = piece.kind.look(tools.document.context, piece.owner)
        if look.style == "figure" and tools.tool == "select":  # which hides the outline of its hex
            yield BoardLabel(
                view.centre(piece.cell), clipped(str(look.name), _LONGEST_NAME), colour=theme.GOLD, lift=1.6
            )
    elif tools.area:
        yield HexArea(tools.area, theme.GOLD, 56, 3)
    if pointed is None or (tools.in_gesture and tools.tool in ("select", "stamp", "paste")):
        return
    refused = tools.refusal(pointed)
    if tools.tool == "stamp" and not grid.has(pointed):
        return
    yield HexArea(tools.reach(pointed), theme.BAD if refused or tools.tool == "eraser" else theme.WHITE, 40)
    if tools.tool == "stamp" and tools.stamp and not refused:
        yield from _ghosts(view, tools, tools.stamp, pointed)
    elif tools.tool == "paste" and tools.clip:
        offset = tools.paste_offset(pointed)
        for stamp, place in tools.clip.pieces:
            yield from _ghosts(view, tools, stamp, plus(place, offset))


def _axis(view: EditorView, grid: PaintGrid, symmetry: Symmetry) -> Token:
    """The point that a half turn is about, or the line of a mirror."""
    middle = (view.geometry.centre((0, 0)) + view.geometry.centre(symmetry.twin(grid, (0, 0)))) / 2
    if symmetry is Symmetry.TURN:
        return BoardLabel(middle, icon="symmetry", colour=theme.GOLD)
    bounds, upright = view.camera.bounds, symmetry is Symmetry.LEFT_RIGHT
    line = bounds.move_to(width=0, left=middle.x) if upright else bounds.move_to(height=0, top=middle.y)
    return _Lines([line], theme.GOLD, Layer.AREA, 2)


def _ghosts(view: EditorView, tools: Tools, stamp: Stamp, place: Axial) -> Iterator[Token]:
    if not any(it.kind is stamp.kind for it in tools.pile(place)):
        look, spot = pieces.look_of(tools.document.context, stamp), pieces.spot(view.grid, stamp.kind, place)
        yield from map(_Ghost, view.tokens_for(look, spot, stamp.record, stamp.kind.hexon))
