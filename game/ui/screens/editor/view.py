"""The document on the board, kept up with it as it changes."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace
from pygame import FRect, Surface, Vector2

from game.content.problems import KeyPath
from game.content.tiled.art import MapArt, PictureLayer
from game.editor import pieces, tree
from game.editor.document import Document
from game.editor.grid import EMPTY, Paint, PaintGrid, plus
from game.editor.legend import Legend
from game.editor.pieces import PlacedPiece
from game.editor.revision import Revision
from game.editor.spec import EditContext, PieceLook
from game.engine.board import GroundLooks
from game.engine.hexes import Axial
from game.rules.vortices.library import VortexLibrary
from game.ui.board import tokens
from game.ui.board.camera import Camera
from game.ui.board.figures import Figure, LargeFigure, side_colour
from game.ui.board.ground.mat import GroundArt
from game.ui.board.ground.overview import overview
from game.ui.board.ground.painted import PaintedGround, variant
from game.ui.board.ground.tiled import TiledGround
from game.ui.board.tokens import BoardLabel, HexArea, Layer, Token
from game.ui.board.view import BoardView
from game.ui.kit import sprites, theme
from game.ui.kit.compositor import DrawList
from game.ui.kit.theme import Colour
from game.ui.screens.editor.lazy_mat import LazyMat
from game.ui.vortices.tile import VortexTile
from game.words import clipped

_REACH = 4  # rows beyond a chunk that have a say in how it looks
_CAPTION = 24  # letters
_TALL = 16  # rows; a change of so many is taken to span the map


class _LayerRows(Sequence[list[int]]):
    """One tile layer of the grid that a view shows at the moment."""

    def __init__(self, view: "EditorView", gids: dict[str, int]) -> None:
        self._view, self._gids = view, gids | {EMPTY: 0}

    def __len__(self) -> int:
        return len(self._view.grid.rows)

    def __getitem__(self, row: Any) -> Any:
        return list(map(self._gids.__getitem__, self._view.grid.rows[row]))


def frame_of(grid: PaintGrid) -> tuple[object, ...]:
    """A grid for which this differs needs a new view."""
    return grid.size, replace(grid, rows=())


class EditorView(BoardView):
    def __init__(self, document: Document, revision: Revision) -> None:
        super().__init__(document.ground(revision), looks=document.ground_looks)
        self.document, self.map, self.grid = document, document.map, revision.grid
        grid, legend, terrain = revision.grid, document.map.legend, self.mat.terrain
        self._data: object = None
        self._names = document.terrains(revision)
        columns, rows = (range(at, at + count) for at, count in zip(grid.corner, grid.size, strict=True))
        self._places = [[grid.layout.axial((column, row)) for column in columns] for row in rows]
        art: GroundArt = self.mat.art
        if legend.foreign:
            art = tiled = TiledGround(self._foreign_art(legend))
            self.geometry = tiled.geometry
        elif isinstance(art, PaintedGround):
            art.closed_gates = True
        self.mat = self._mat = LazyMat(self.geometry, terrain, self.mat.origin, art)
        self._mat.catch_up, self._on_mat = self._catch_up, list(grid.rows)
        self.mat.bounds = self._bounds(0, len(rows) - 1, 0, len(columns))
        self.camera = Camera(self.geometry, self.mat.bounds)
        self.show(revision)

    def _foreign_art(self, legend: Legend) -> MapArt:
        map_, grid = legend.foreign, self.grid
        assert map_
        layers = [
            dict(zip(legend.stacks, gids, strict=True)) for gids in zip(*legend.stacks.values(), strict=True)
        ]
        tiles = [{gid: map_.tile(gid) for gid in gids.values() if gid} for gids in layers]
        art = map_.art(
            [(grid.corner, _LayerRows(self, gids), it) for gids, it in zip(layers, tiles, strict=True)]
        )
        dx, dy = (cells * pitch for cells, pitch in zip(grid.shift, art.grid.pitch, strict=True))
        shifted = tuple(
            PictureLayer(tuple((it, x + dx, y + dy) for it, x, y in layer.pictures))
            if isinstance(layer, PictureLayer)
            else layer
            for layer in art.layers
        )
        return MapArt(replace(art.grid, layout=grid.layout), shifted, art.background)

    def _bounds(self, top: int, bottom: int, start: int, end: int) -> FRect:
        rows, columns = {top, min(top + 1, bottom), bottom}, {start, min(start + 1, end - 1), end - 1}
        return self.geometry.bounds([self._places[row][column] for row in rows for column in columns])

    def draw_lists(self) -> list[DrawList]:
        draw_lists = super().draw_lists()
        self.stale |= self._mat.behind
        return draw_lists

    def overview(self) -> Surface:
        if self._overview is None:
            self._overview = overview(
                self.grid.rows, self._names | {EMPTY: ""}, self.looks, self.grid.layout, self.grid.corner
            )
        return self._overview

    def show(self, revision: Revision) -> None:
        if revision.grid is not self.grid:
            self._repaint(revision.grid)
        if revision.data is not self._data:
            self._data = revision.data
            self._rename(self.document.terrains(revision), self.document.ground_looks)
            self._lay_out(revision)

    def _rename(self, names: dict[Paint, str], looks: GroundLooks) -> None:
        """The scenario says what the spare tiles are, and its packs how those look."""
        changed = (names, looks) != (self._names, self.looks)
        self._names, self.looks = names, looks
        if changed and isinstance(art := self.mat.art, PaintedGround):
            art.looks, self._overview = looks, None
            for line, places in zip(self._on_mat, self._places, strict=True):
                hexes = zip(places, line, strict=True)
                self.mat.terrain.update({place: names[paint] for place, paint in hexes if paint != EMPTY})
            self.mat.forget(self.mat.bounds)

    def _repaint(self, grid: PaintGrid) -> None:
        old, self.grid, self._overview = self.grid.rows, grid, None
        changed = [row for row, line in enumerate(grid.rows) if line != old[row]]
        for _, band in groupby(enumerate(changed), lambda pair: pair[1] - pair[0]):
            rows = [row for _, row in band]
            spans = (
                [_changed(old[row], grid.rows[row]) for row in rows]
                if len(rows) < _TALL
                else [(0, grid.size[0])]
            )
            self.mat.forget(self._bounds(rows[0], rows[-1], min(spans)[0], max(end for _, end in spans)))
        self.invalidate()

    def _catch_up(self, top: float, bottom: float) -> None:
        """Only rows that are about to be drawn, so that a fill costs no more on a large map."""
        grid, terrain = self.grid, self.mat.terrain
        first, last = (grid.layout.cell(self.geometry.place_at(Vector2(0, y)))[1] for y in (top, bottom))
        for row in range(
            max(0, first - grid.corner[1] - _REACH), min(last - grid.corner[1] + _REACH + 1, grid.size[1])
        ):
            if (line := grid.rows[row]) != self._on_mat[row]:
                start, end = _changed(self._on_mat[row], line)
                self._on_mat[row] = line
                for place, paint in zip(self._places[row][start:end], line[start:end], strict=True):
                    if paint == EMPTY:
                        terrain.pop(place, None)
                    else:
                        terrain[place] = self._names[paint]

    # Pieces

    def _lay_out(self, revision: Revision) -> None:
        context = EditContext(revision.data, self.document.context.library)
        areas: dict[KeyPath, list[PlacedPiece]] = defaultdict(list)
        laid: list[Token] = []
        built_on = set()
        for piece in pieces.pieces_of(self.document.spec, revision.data):
            look, place = piece.kind.look(context, piece.owner), piece.spot(revision.grid)
            if piece.kind.area:
                areas[piece.owner].append(piece)
            else:
                laid += self.tokens_for(look, place, tree.get(revision.data, piece.owner), piece.kind.hexon)
                built_on |= {place} if look.sprite.startswith("sites/") else set()
        for owner, area in areas.items():
            laid += self._area(area[0].kind.look(context, owner), area, revision.grid)
        self.tokens = dict(enumerate(laid))
        if isinstance(art := self.mat.art, PaintedGround):
            for place in art.clearings ^ built_on:
                self.mat.forget(self.geometry.bounds([place]))
            art.clearings = built_on
        self.invalidate()

    def _area(self, look: PieceLook, area: list[PlacedPiece], grid: PaintGrid) -> list[Token]:
        spots = [it.spot(grid) for it in area]
        filled = (pieces.footprint(grid, it.kind, spot) for it, spot in zip(area, spots, strict=True))
        places = [place for each in filled for place in each if grid.has(place)]
        at = self.geometry.centre(next(filter(grid.has, spots), spots[0]))
        return [
            HexArea(places, colour_of(look), 44, 2.5),
            BoardLabel(at, _caption(look), colour=colour_of(look)),
        ]

    def tokens_for(self, look: PieceLook, place: Axial, record: Any, fills_hexon: bool) -> list[Token]:
        at = self.geometry.centre(place)
        if look.style == "figure":
            badges, faces_left = (look.badge,) * bool(look.badge), at.x > self.camera.bounds.centerx
            make: Callable[..., Figure] = Figure
            if look.shape:
                start = pieces.anchor(self.grid, look, place)
                at = self.geometry.middle([plus(start, it) for it in look.shape])
                make = partial(LargeFigure, shape=look.shape)
            return [make(look.sprite, at, look.side or 0, badges=badges, faces_left=faces_left)]
        if look.style == "vortex":
            library = self.document.context.library
            assert isinstance(library, VortexLibrary)
            return [VortexTile(at, None, record.get("reserve", 3), record.get("facing", 0), library.drift)]
        if look.style == "area":
            return []
        sprite = sprites.first_existing(look.sprite)
        if fills_hexon and look.sprite.endswith("-0"):
            sprite = sprites.first_existing(f"{look.sprite[:-1]}{variant(place, 2)}", "pieces/ruins-0")
        picture = tokens.SpriteToken(sprite, at, fills_hexon, Layer.TERRAIN if fills_hexon else Layer.FIGURE)
        return [picture, BoardLabel(at, _caption(look), lift=-0.55)] if _caption(look) else [picture]

    def look_as(self, other: BoardView) -> None:
        self.camera.zoom = other.camera.zoom
        self.look_at(other.camera.focus)

    def centre(self, cell: tuple[int, int]) -> Vector2:
        return self.geometry.centre(self.grid.layout.axial(cell))


def _caption(look: PieceLook) -> str:
    return clipped(str(look.caption or ""), _CAPTION)


def _changed(old: str, new: str) -> tuple[int, int]:
    """The columns between which two rows differ."""
    return _alike_for(old, new), len(new) - _alike_for(old[::-1], new[::-1])


def _alike_for(one: str, other: str) -> int:
    """How far two rows that differ are the same."""
    return bisect(range(len(one)), False, key=lambda index: one[: index + 1] != other[: index + 1])


def colour_of(look: PieceLook) -> Colour:
    return theme.GOLD if look.side is None else side_colour(look.side)
