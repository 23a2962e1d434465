"""What the characters of a sheet stand for: our terrains, or the tiles of a map with art of its own."""

from collections.abc import Collection, Mapping

from game.content.problems import Problem
from game.content.tiled.maps import Map, TileName
from game.content.tiled.tiledata import TILE_BITS
from game.content.tiled.tileset import OPEN_GROUND, TERRAINS
from game.editor.sheet import EMPTY, Paint
from game.editor.tree import Tree, put

Stack = tuple[int, ...]
"""A cell's tile on each tile layer from the bottom up, or 0."""

_FIRST = ord("A")
PAINTS: dict[str, Paint] = {terrain: chr(_FIRST + number) for number, terrain in enumerate(TERRAINS)}
"""Those of our own tileset."""
OUR_TERRAINS = {paint: terrain for terrain, paint in PAINTS.items()}


class Legend:
    def __init__(self, foreign: Map | None = None) -> None:
        self.foreign = foreign
        self.stacks: dict[Paint, Stack] = {}
        self._paints: dict[Stack, Paint] = {}

    @property
    def paints(self) -> list[Paint]:
        return list(self.stacks if self.foreign else PAINTS.values())

    def paint_for(self, stack: Stack) -> Paint:
        """A foreign map's paint, which is added if it is new."""
        if not any(stack):
            return EMPTY
        paint = self._paints.setdefault(stack, chr(_FIRST + len(self._paints)))
        self.stacks[paint] = stack
        return paint

    def can_hold(self, stacks: Collection[Stack]) -> bool:
        """Whether they are of this map's layers and tiles."""
        if not (self.foreign and stacks):
            return not self.foreign and not stacks
        known, layers = {0, *self.foreign.gids()}, len(next(iter(self._paints)))
        return all(len(stack) == layers and {gid & TILE_BITS for gid in stack} <= known for stack in stacks)

    def terrains(self, data: Tree) -> dict[Paint, str]:
        """What the rules take each paint for."""
        if self.foreign is None:
            return OUR_TERRAINS
        mapping = self._mapping(data)
        return {paint: terrain_of(self.foreign, stack, mapping) for paint, stack in self.stacks.items()}

    def doubts(self, data: Tree) -> tuple[Problem, ...]:
        return tuple(self.foreign.doubts(self._mapping(data))) if self.foreign else ()

    def top_tile(self, paint: Paint) -> TileName:
        assert self.foreign
        return self.foreign.tile(next(filter(None, reversed(self.stacks[paint])))).name

    def counted_as(self, data: Tree, paint: Paint, terrain: str) -> Tree:
        """The scenario with a terrain given to the topmost tile of a foreign paint."""
        tileset, id_ = self.top_tile(paint)
        entries, wanted = [], True
        for entry in data.get("tiles", ()):
            if self._tileset(entry) == tileset:
                ids = tuple(other for other in entry.get("ids", ()) if other != id_)
                if wanted and entry.get("terrain") == terrain:
                    ids, wanted = (*ids, id_), False
                entry = {**entry, "ids": ids}
            entries += [entry] if entry.get("ids") else []
        entries += [{"terrain": terrain, "ids": (id_,), "tileset": tileset}] if wanted else []
        changed: Tree = put(data, ("tiles",), tuple(entries))
        return changed

    def _tileset(self, entry: Tree) -> str:
        assert self.foreign
        return str(entry.get("tileset") or next(iter(self.foreign.tilesets), ""))

    def _mapping(self, data: Tree) -> dict[TileName, str]:
        entries = [entry for entry in data.get("tiles", ()) if "terrain" in entry]
        return {(self._tileset(it), id_): it["terrain"] for it in entries for id_ in it.get("ids", ())}


def terrain_of(map_: Map, stack: Stack, mapping: Mapping[TileName, str]) -> str:
    tiles = (map_.tile(gid) for gid in reversed(stack) if gid)
    return next(filter(None, (mapping.get(tile.name, tile.terrain) for tile in tiles)), OPEN_GROUND)
