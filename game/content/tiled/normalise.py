"""Rewrites any hexagonal map in the small part of TMX that pytmx reads correctly.

pytmx fails on infinite maps, XML and zstd data, fractional offsets and some properties, and it ignores
groups, templates and alignment. So it is given a new tree, made only of checked values:

- tilesets are embedded, with the true sizes of their images and no property but `terrain`;
- groups are dissolved into their layers, whose `id` is the drawing order and whose `x` and `y` are offsets;
- tile layers are finite, alike in size, and start at the first painted column and row;
- objects are tile objects placed by their centres, and an image layer is one such object.
"""

import math
import os.path
import re
import struct
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from game.content.problems import ContentError, Problem, is_file, quoted
from game.content.tiled import tiledata
from game.content.tiled.source import Tag, parse
from game.content.tiled.tileset import TILESET
from game.engine.hexes import Cell

MAX_IMAGE_SIDE = 8192
MAX_TILES = 100_000
MAX_LAYERS = 32
TURNED_120 = 1 << 28
TILE_BITS = TURNED_120 - 1  # the bits above these flip and turn a tile

_PLACE = re.compile(r"\D*?(-?\d{1,9})[,;\s]+(-?\d{1,9})\D*")
_COLOUR = re.compile(r"#?((?:[0-9a-fA-F]{2}){3,4})")


class Normalised(Struct):
    root: Element
    corner: Cell
    hexon_origin: Cell
    gids: dict[int, Tag]  # each tile in use, with the first element that uses it


class _Style(Struct, frozen=True):
    """What a layer inherits from the groups around it."""

    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: str = ""

    def within(self, layer: Tag) -> "_Style":
        x, y = self.x + layer.number("offsetx", 0), self.y + layer.number("offsety", 0)
        opacity = min(layer.number("opacity", 1, least=0), 1) if _shown(layer) else 0
        return _Style(x, y, self.opacity * opacity, _colour(layer, "tintcolor") or self.tint)


def normalise(file: Path) -> Normalised:
    source = parse(file)
    root = _head(source)
    tilesets = _Tilesets(root, source)
    layers = list(_flattened(source, _Style()))
    runs = _tile_runs(source, [layer for layer, _ in layers if layer.tag == "layer"])
    left, top, width, height = _extent(source, [run for found in runs.values() for run in found])
    root.attrib.update(width=str(width), height=str(height))
    gids: dict[int, Tag] = {}
    for order, (layer, style) in enumerate(layers):
        looks = {"id": order, "x": style.x, "y": style.y, "opacity": style.opacity, "tint": style.tint}
        if layer in runs:
            grid = [0] * (width * height)
            for column, row, line in runs[layer]:
                start = (row - top) * width + column - left
                grid[start : start + len(line)] = line
            gids = dict.fromkeys(set(grid) - {0}, layer) | gids
            data = _add(_add(root, "layer", width=width, height=height, **looks), "data", encoding="base64")
            data.text = b64encode(struct.pack(f"<{len(grid)}I", *grid)).decode()
        elif style.opacity:
            group = _add(root, "objectgroup", **looks)
            for tag, gid, placement in _pictures(layer, tilesets):
                gids.setdefault(gid, tag)
                _add(group, "object", gid=gid, **placement)
    return Normalised(root, (left, top), _hexon_origin(source), gids)


def _add(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _shown(tag: Tag) -> bool:
    return tag.get("visible") not in ("0", "false")


def _colour(tag: Tag, attribute: str) -> str:
    """As `#rrggbb`, or "" if there is none. Tiled writes alpha first."""
    found = _COLOUR.fullmatch(tag.get(attribute, ""))
    return f"#{found[1][-6:]}" if found else ""


# The map


def _head(source: Tag) -> Element:
    if source.tag != "map":
        raise source.refusal(f"this is not a Tiled map: it starts with {quoted(source.tag)}, not 'map'")
    if (orientation := source.get("orientation", "orthogonal")) != "hexagonal":
        advice = "in Tiled, choose the orientation Hexagonal (Staggered)"
        raise source.refusal(f"the map is not hexagonal but {quoted(orientation)}; {advice}")
    if source.get("infinite") != "1":
        tiledata.size_of(source)
    root = Element("map", background=_colour(source, "backgroundcolor"))
    for name, allowed in (("staggeraxis", ("y", "x")), ("staggerindex", ("odd", "even"))):
        if (value := source.get(name, allowed[0])) not in allowed:
            raise source.refusal(f"'{name}' must be {' or '.join(allowed)}, not {quoted(value)}")
        root.set(name, value)
    for name, default, least in (("tilewidth", None, 2), ("tileheight", None, 2), ("hexsidelength", 0, 0)):
        root.set(name, str(_pixels(source, source.whole(name, default, least))))
    return root


def _pixels(tag: Tag, length: float) -> float:
    if length > MAX_IMAGE_SIDE:
        raise tag.refusal(f"a side of {length:,.0f} px is past the limit of {MAX_IMAGE_SIDE:,} px for images")
    return length


def _hexon_origin(source: Tag) -> Cell:
    tag = source.custom("hexon_origin")
    if tag is None:
        return 0, 0
    text = tag.get("value") or tag.text or ""
    if not (place := _PLACE.fullmatch(text[:100])):
        raise tag.refusal(f"hexon_origin must be a column and a row such as [10, 9], not {quoted(text)}")
    return int(place[1]), int(place[2])


# Layers


def _flattened(group: Tag, style: _Style) -> Iterator[tuple[Tag, _Style]]:
    for child in group.children():
        if child.tag == "group":
            yield from _flattened(child, style.within(child))
        elif child.tag in ("layer", "objectgroup", "imagelayer"):
            yield child, style.within(child)


def _tile_runs(source: Tag, layers: list[Tag]) -> dict[Tag, list[tiledata.Run]]:
    if len(layers) > MAX_LAYERS or sum(map(tiledata.cell_count, layers)) > tiledata.MAX_CELLS:
        side = tiledata.MAX_SIDE
        raise source.refusal(f"more tiles than the limit of {MAX_LAYERS} layers of {side} by {side} hexes")
    return {layer: list(tiledata.runs(layer)) for layer in layers}


def _extent(source: Tag, runs: list[tiledata.Run]) -> tuple[int, int, int, int]:
    if not runs:
        raise source.refusal("the map has no hexes; paint some tiles on a tile layer")
    left, right = min(run[0] for run in runs), max(column + len(line) for column, _, line in runs)
    top, bottom = min(run[1] for run in runs), max(run[1] for run in runs) + 1
    return left, top, *tiledata.checked_size(source, right - left, bottom - top)


def _pictures(layer: Tag, tilesets: "_Tilesets") -> Iterator[tuple[Tag, int, dict[str, float]]]:
    """What a layer of objects or an image layer draws, in order. Shapes are only a designer's notes."""
    if (image := layer.child("image[@source]")) is not None and image.get("source"):
        gid, width, height = tilesets.add_picture(image)
        yield image, gid, {"x": width / 2, "y": height / 2, "width": width, "height": height}
    objects = layer.children("object")
    if layer.get("draworder") != "index":
        objects.sort(key=lambda tag: tag.number("y", 0))
    for tag in objects:
        gid = tilesets.apply_template(tag)
        if gid & TILE_BITS and _shown(tag):
            yield tag, gid, _placement(tag, *tilesets.anchoring(gid))


def _placement(tag: Tag, alignment: str, natural: tuple[int, int]) -> dict[str, float]:
    width = _pixels(tag, tag.number("width", 0, least=0)) or natural[0]
    height = _pixels(tag, tag.number("height", 0, least=0)) or natural[1]
    rotation = tag.number("rotation", 0)
    across = ("left" in alignment) - ("right" in alignment)
    down = ("top" in alignment) - ("bottom" in alignment)
    turn = complex(math.cos(math.radians(rotation)), math.sin(math.radians(rotation)))
    centre = (
        complex(tag.number("x", 0), tag.number("y", 0)) + complex(across * width, down * height) / 2 * turn
    )
    return {"x": centre.real, "y": centre.imag, "width": width, "height": height, "rotation": rotation}


# Tilesets


class _Tilesets:
    """Embeds a map's tilesets, and numbers the further tiles that its templates and image layers need."""

    def __init__(self, root: Element, source: Tag) -> None:
        self._root = root
        self._tiles = 0
        self._next_gid = 1
        self._firsts: dict[Path, int] = {}
        self._templates: dict[Path, Tag] = {}
        self._embedded: dict[int, tuple[Tag, dict[int, tuple[int, int]]]] = {}  # with its tiles' own sizes
        self._problems: list[Problem] = []
        for reference in source.children("tileset"):
            try:
                self._embed(reference, reference.whole("firstgid", least=1))
            except ContentError as error:
                self._problems += error.problems
                if self._tiles > MAX_TILES:
                    break
        if self._problems:
            raise ContentError(self._problems)

    def _embed(self, reference: Tag, first: int) -> None:
        tileset = _external(reference) if "source" in reference.attrib else reference
        self._firsts[tileset.file] = first
        image, shift = tileset.child("image"), tileset.child("tileoffset")
        width, height = (
            tileset.whole(side, 1, int(image is not None)) for side in ("tilewidth", "tileheight")
        )
        new = _add(self._root, "tileset", firstgid=first, tilewidth=width, tileheight=height)
        new.set("name", tileset.get("name", ""))
        new.set("ours", "yes" if tileset.file == TILESET else "")
        new.set("fitted", "yes" if tileset.get("tilerendersize") == "grid" else "")
        for axis in "xy":
            new.set(axis, str(0 if shift is None else shift.number(axis, 0)))
        tiles = tileset.children("tile")
        count = 0 if image is None else self._sheet(tileset, image, new)
        self._count(reference, max(count, len(tiles)))
        sizes = {tile.whole("id"): self._tile(tile, new) or (width, height) for tile in tiles}
        self._embedded[first] = tileset, sizes
        self._next_gid = max(self._next_gid, first + max(count, max(sizes, default=0) + 1))

    def _count(self, tag: Tag, tiles: int) -> None:
        self._tiles += tiles + 1
        if self._tiles > MAX_TILES:
            raise tag.refusal(f"the tilesets hold more tiles than the limit of {MAX_TILES:,}")

    def _sheet(self, tileset: Tag, image: Tag, new: Element) -> int:
        """Returns how many tiles the image is cut into."""
        margin, spacing = tileset.whole("margin", 0), tileset.whole("spacing", 0)
        new.attrib.update(margin=str(margin), spacing=str(spacing))
        # pytmx counts the margin as room for more tiles.
        width, height = (max(side - margin, 0) for side in _image_size(image))
        _add(new, "image", width=width, height=height, **_image_file(image))
        columns = (width + spacing) // (tileset.whole("tilewidth", 1) + spacing)
        return columns * ((height + spacing) // (tileset.whole("tileheight", 1) + spacing))

    def _tile(self, tile: Tag, tileset: Element) -> tuple[int, int] | None:
        """Returns the size of a tile that has an image to itself."""
        new = _add(tileset, "tile", id=tile.whole("id"))
        if (terrain := tile.custom("terrain")) is not None:
            new.set("terrain", terrain.get("value", ""))
        if (frame := tile.child("animation/frame")) is not None:
            _add(_add(new, "animation"), "frame", tileid=frame.whole("tileid"), duration=0)
        if (image := tile.child("image")) is None:
            return None
        try:
            full_width, full_height = _image_size(image)
        except ContentError as error:
            self._problems += error.problems
            return None
        x, y = min(tile.whole("x", 0), full_width - 1), min(tile.whole("y", 0), full_height - 1)
        width = min(tile.whole("width", full_width, least=1), full_width - x)
        height = min(tile.whole("height", full_height, least=1), full_height - y)
        new.attrib.update(x=str(x), y=str(y))
        _add(new, "image", width=width, height=height, **_image_file(image))
        return width, height

    def add_picture(self, image: Tag) -> tuple[int, int, int]:
        """Make a tile of a whole image. Returns its number, width and height."""
        width, height = _image_size(image)
        gid, self._next_gid = self._next_gid, self._next_gid + 1
        tileset = _add(self._root, "tileset", firstgid=gid, name="", ours="", fitted="", x=0, y=0)
        _add(_add(tileset, "tile", id=0, x=0, y=0), "image", width=width, height=height, **_image_file(image))
        return gid, width, height

    def apply_template(self, tag: Tag) -> int:
        """Give an object what its template says, and return its tile, or 0 if it has none."""
        own, file = tag.whole("gid", 0), tag.named_file("template")
        if not is_file(file):  # as in Tiled, an object outlives its template
            return own
        template = self._templates[file] = self._templates[file] if file in self._templates else parse(file)
        model, reference = template.child("object"), template.child("tileset")
        if model is None or reference is None:
            return own
        tag.attrib.update(model.attrib | tag.attrib)
        if own or not model.whole("gid", 0):
            return own
        if (tileset := _tileset_file(reference)) not in self._firsts:
            self._embed(reference, self._next_gid)
            if self._problems:
                raise ContentError(self._problems)
        return model.whole("gid") - reference.whole("firstgid", 1) + self._firsts.get(tileset, 1)

    def anchoring(self, gid: int) -> tuple[str, tuple[int, int]]:
        """Which point of a tile an object's place names, and the tile's size."""
        gid &= TILE_BITS
        first = max((first for first in self._embedded if first <= gid), default=None)
        if first is None:
            return "", (1, 1)  # reported once pytmx has listed the tiles that exist
        tileset, sizes = self._embedded[first]
        usual = tileset.whole("tilewidth", 1), tileset.whole("tileheight", 1)
        alignment = tileset.get("objectalignment", "unspecified")
        return "bottomleft" if alignment == "unspecified" else alignment, sizes.get(gid - first, usual)


def _tileset_file(reference: Tag) -> Path:
    file = reference.named_file()
    return TILESET if file.name == TILESET.name else Path(os.path.normpath(file))


def _external(reference: Tag) -> Tag:
    file, name = _tileset_file(reference), quoted(reference.get("source", ""))
    if not is_file(file):
        raise reference.refusal(f"the tileset {name} is missing; it should be at {file}")
    if file.suffix.lower() in (".tsj", ".json"):
        raise reference.refusal(f"the tileset {name} is JSON; in Tiled, save it as .tsx or embed it")
    return parse(file)


def _image_file(image: Tag) -> dict[str, str]:
    return {"source": str(image.named_file().resolve()), "trans": _colour(image, "trans")}


def _image_size(image: Tag) -> tuple[int, int]:
    """Measured on the file, which may have changed since the tileset was saved."""
    if image.file == TILESET:
        return image.whole("width"), image.whole("height")
    import imagesize  # slow to import, and of no use to maps on our own tileset

    file, name = image.named_file(), quoted(image.get("source", ""))
    if "source" not in image.attrib:
        raise image.refusal("the image is embedded; save it as a file of its own, and name that in Tiled")
    if not is_file(file):
        raise image.refusal(f"the image {name} is missing; it should be at {os.path.normpath(file)}")
    width, height = imagesize.get(file.resolve(), exif_rotation=False)
    if min(width, height) < 1:
        raise image.refusal(f"the image {name} cannot be read; save it as PNG")
    _pixels(image, max(width, height))
    return int(width), int(height)
