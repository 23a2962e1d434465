"""Ground in our own art: textured tiles, with borders and coasts that wander free of the hexes.

Every hex lays a soft, ragged claim to the ground around it. A terrain shows wherever its claims outweigh
those of its rivals, so a row of hexes has a smooth edge and a lone hex is a round patch.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import count, takewhile

import pygame
from pygame import FRect, Rect, Surface

from game.content.tiled.joins import JOINED
from game.engine.board import GroundLook, GroundLooks
from game.engine.hexes import DIRECTIONS, Axial
from game.ui.board.geometry import BAKED_WIDTH, Geometry
from game.ui.board.ground import joined
from game.ui.board.ground.looks import look_of, tinted
from game.ui.board.outlines import ALL_EDGES, hexagon
from game.ui.kit import sprites
from game.ui.kit.cache import Blit, bytes_of, centred, reserve_for

WATER = "water"
# Each lies on those before it, and shades their edge. Terrain that is not listed lies lowest.
_LOW_TO_HIGH = (
    "quicksand", "swamp", "dirt", "desert", "ash", "stone", "mountains", "forest", "hills", "plains", "snow",
)  # fmt: skip
_HEIGHT = {terrain: height for height, terrain in enumerate(_LOW_TO_HIGH)}
_PLAINS, _CLAIM = "plains", "claim"
# What follows a terrain in the names of its sprites. A shoal lies in water, and shows through it.
_FLOOR, _PATCH, _TOP, _SHOAL = "", "-patch", "-top", "-shoal"
_UNTINTED = GroundLook("")
_BRIDGE_SHADOW, _BRIDGE_HEIGHT = (0, 0, 0, 120), (6, 13)
_VARIANTS = 4
_HASH_RANGE = 1009  # a prime
_PATCH_ODDS = 17  # a hex draws one of so many numbers, and has a patch if its terrain has one of that number
_EVEN = 128  # the balance of claims on a border
_DOUBLINGS = 3  # of the balance, to make an edge of it
_SOFT = 256 >> _DOUBLINGS  # how far short of even a terrain begins to show
_SHADED = 84  # and how far short its shadow does
HexCentres = Mapping[Axial, tuple[int, int]]
"""Where in a chunk the centre of each hex near it is."""
_Hexes = dict[GroundLook, list[Axial]]


def variant(place: Axial, variants: int = _VARIANTS) -> int:
    """Always the same for one place, with no pattern that shows."""
    return (place[0] * 73856093 ^ place[1] * 19349663) % _HASH_RANGE % variants


class _Tiles(dict[tuple[str, GroundLook, int], Surface]):
    """The ground's sprites at one zoom, by name, tint and turn. Any chunk may need any, so none is let go."""

    def __init__(self, zoom: float, flat: bool) -> None:
        self._zoom, self._flat = zoom, flat

    def __missing__(self, key: tuple[str, GroundLook, int]) -> Surface:
        name, look, turn = key
        size = sprites.size(name)
        # A little too large, so that rounding leaves no seams.
        width, height = (2 * math.ceil(length * self._zoom / 2) + 2 for length in size)
        tile = tinted(sprites.scaled(name, width, height, keep=False), look)
        if turn:
            tile = pygame.transform.rotozoom(tile, -turn, 1)
        self[key] = pygame.transform.rotate(tile, 90) if self._flat and size[0] == BAKED_WIDTH else tile
        reserve_for(__name__, sum(map(bytes_of, self.values())))
        return self[key]

    def of(self, name: str, look: GroundLook = _UNTINTED, turn: int = 0) -> Surface:
        return self[name, look if look.tint else _UNTINTED, turn]

    def numbered(self, look: GroundLook, part: str = _FLOOR) -> list[Surface]:
        return [self.of(name, look) for name in _numbered(look.like, part)]


_tiles_at = lru_cache(1)(_Tiles)


class PaintedGround:
    lamplit = True

    def __init__(self, geometry: Geometry, terrain: Mapping[Axial, str], looks: GroundLooks) -> None:
        self.geometry = geometry
        self.terrain = terrain
        self.looks = looks
        self.clearings: set[Axial] = set()  # where a building takes the place of the trees or peaks
        self.closed_gates = False  # in a game, a gate's doors are a piece and not part of the ground

    def prepare(self, zoom: float, places: Iterable[Axial]) -> Iterator[Surface]:
        tiles, kinds = _tiles_at(zoom, self.geometry.flat), set(filter(None, map(self.terrain.get, places)))
        looks = [GroundLook(_CLAIM), *(look_of(kind, self.looks) for kind in kinds)]
        return (
            tiles.of(name, look)
            for look in looks
            for part in (_FLOOR, _PATCH, _TOP, _SHOAL)
            for name in _numbered(look.like, part)
        )

    def paint(self, chunk: Surface, area: FRect, zoom: float, spots: HexCentres) -> Iterator[None]:
        outside = [spot for place, spot in spots.items() if place not in self.terrain]
        if len(outside) == len(spots):
            return
        tiles = _tiles_at(zoom, self.geometry.flat)
        mat = Surface(chunk.size, pygame.SRCALPHA) if outside else chunk
        hexes = self._by_look(spots)
        yield from _Floor(mat, tiles, spots).paint(*self._floors(hexes))
        mat.fblits(self._ways(tiles, spots, hexes, zoom))
        if outside:
            eraser = hexagon(self.geometry, zoom, (0, 0, 0), 255, ALL_EDGES, 2)
            mat.fblits([centred(eraser, *spot) for spot in outside], pygame.BLEND_RGBA_SUB)
            chunk.blit(mat)
        chunk.fblits(self._tops(tiles, spots, hexes))
        yield

    def drop_pictures(self) -> None:
        """It has none of its own: every board shares the tiles."""

    def like_at(self, place: Axial) -> str | None:
        """The terrain whose pictures a hex has."""
        kind = self.terrain.get(place)
        return self.looks[kind].like if kind and kind in self.looks else kind

    def _by_look(self, places: Iterable[Axial]) -> _Hexes:
        """A hex just off the mat counts as its neighbour, so that borders run on."""
        by_terrain, terrain = defaultdict(list), self.terrain
        for place in places:
            if kind := terrain.get(place) or next(filter(None, map(terrain.get, _around(place))), None):
                by_terrain[kind].append(place)
        return {look_of(kind, self.looks): own for kind, own in by_terrain.items()}

    def _floors(self, hexes: _Hexes) -> tuple[_Hexes, _Hexes]:
        """The hexes of each floor, and those of each shoal."""
        floors: _Hexes = defaultdict(list)
        shoals = {look: own for look, own in hexes.items() if _numbered(look.like, _SHOAL)}
        for look, own in hexes.items():
            if look.like in JOINED:
                for place in own:
                    beneath = joined.ground_beneath(look.like, place, self.like_at)
                    floors[look_of(beneath, self.looks)].append(place)
            else:
                floors[look_of(WATER, self.looks) if look in shoals else look] += own
        return floors, shoals

    def _ways(self, tiles: _Tiles, spots: HexCentres, hexes: _Hexes, zoom: float) -> list[Blit]:
        roads, shadows, bridges = [], [], []
        for look, own in hexes.items():
            for place in own if look.like in JOINED and look.like != "wall" else ():
                if place not in self.terrain:
                    continue
                part, (x, y) = joined.way(look.like, place, self.like_at, self.geometry.flat), spots[place]
                picture = tiles.of(part.sprite, look, part.turn)
                if look.like == "bridge":
                    shadow, (right, down) = picture.copy(), _BRIDGE_HEIGHT
                    shadow.fill(_BRIDGE_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
                    shadows.append(centred(shadow, x + right * zoom, y + down * zoom))
                    bridges.append(centred(picture, x, y))
                else:
                    roads.append(centred(picture, x, y))
        return [*shadows, *roads, *bridges]

    def _tops(self, tiles: _Tiles, spots: HexCentres, hexes: _Hexes) -> list[Blit]:
        """From back to front."""
        standing = [
            (spots[place], tiles.of(name, look))
            for look, own in hexes.items()
            if look.like in ("wall", "gate") or _numbered(look.like, _TOP)
            for place in own
            if place in self.terrain and place not in self.clearings
            for name in self._standing_on(place, look.like)
        ]
        return [centred(picture, *spot) for spot, picture in sorted(standing, key=lambda it: it[0][::-1])]

    def _standing_on(self, place: Axial, like: str) -> list[str]:
        if like in JOINED:
            return joined.masonry(like, place, self.like_at, self.geometry.flat, self.closed_gates)
        return [_numbered(like, _TOP)[variant(place)]]


class _Floor:
    """The flat ground of one chunk."""

    def __init__(self, surface: Surface, tiles: _Tiles, spots: HexCentres) -> None:
        self._surface, self._tiles, self._spots = surface, tiles, spots
        self._hashes = {place: variant(place, _HASH_RANGE) for place in spots}

    def paint(self, floors: _Hexes, shoals: _Hexes) -> Iterator[None]:
        """The land from low to high, each over all that is lower, and then the water."""
        lowest, *others = sorted(
            floors, key=lambda it: (it.like == WATER, _HEIGHT.get(it.like, -1), it.like, it.tint, it.name)
        )
        self._cover(self._surface, lowest, floors[lowest], shoals)
        masks = self._tiles.numbered(GroundLook(_CLAIM))
        rivals = self._stamps(masks, floors[lowest]) if others else []
        for look in others:
            yield
            claims = self._stamps(masks, floors[look])
            first, *rest = (Rect(at, picture.size) for picture, at in claims)
            if area := first.unionall(rest).clip(self._surface.get_rect()):
                layer = self._blank(area)
                self._cover(layer, look, floors[look], shoals)
                wet = look.like == WATER and not look.tint
                self._lay(layer.subsurface(area), self._balance(claims, rivals, area), area, wet)
            rivals += claims

    def _blank(self, area: Rect) -> Surface:
        blank = Surface(self._surface.size, pygame.SRCALPHA)
        blank.set_clip(area)
        return blank

    def _stamps(self, pictures: list[Surface], places: Iterable[Axial]) -> list[Blit]:
        """One of some pictures, which are alike in size, on each place."""
        spots, hashes = self._spots, self._hashes
        (left, top), kinds = pictures[0].get_rect().center, len(pictures)
        return [(pictures[hashes[it] % kinds], (spots[it][0] - left, spots[it][1] - top)) for it in places]

    def _cover(self, surface: Surface, look: GroundLook, own: list[Axial], shoals: _Hexes) -> None:
        """Tile all of a surface with one terrain, and put patches on its own hexes and shoals in water."""
        floors = self._tiles.numbered(look) or self._tiles.numbered(GroundLook(_PLAINS))
        patches, near = _numbered(look.like, _PATCH), surface.get_clip().inflate(floors[0].size)
        blits = self._stamps(floors, [it for it, spot in self._spots.items() if near.collidepoint(spot)])
        for place in own:
            if (number := self._hashes[place] % _PATCH_ODDS) < len(patches):
                blits.append(centred(self._tiles.of(patches[number], look), *self._spots[place]))
        for shoal, places in shoals.items() if look.like == WATER else ():
            blits += self._stamps(self._tiles.numbered(shoal, _SHOAL), places)
        surface.fblits(blits)

    def _balance(self, claims: list[Blit], rivals: list[Blit], area: Rect) -> Surface:
        """Black, and the more opaque the more that the claims outweigh their rivals."""
        balance = self._blank(area)
        balance.fill((0, 0, 0, _EVEN))
        balance.fblits(claims, pygame.BLEND_RGBA_ADD)
        balance.fblits(rivals, pygame.BLEND_RGBA_SUB)
        return balance.subsurface(area)

    def _lay(self, layer: Surface, balance: Surface, area: Rect, wet: bool) -> None:
        """The balance is used up: it becomes a shadow, and then a stencil."""
        shore = [(_shore(balance), area.topleft)] if wet else []
        balance.fill((0, 0, 0, _EVEN - _SHADED), special_flags=pygame.BLEND_RGBA_SUB)
        self._surface.blit(balance, area)
        balance.fill((0, 0, 0, _SHADED - _SOFT), special_flags=pygame.BLEND_RGBA_SUB)
        balance.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_ADD)
        for _ in range(_DOUBLINGS):
            balance.blit(balance.copy(), special_flags=pygame.BLEND_RGBA_ADD)
        layer.blit(balance, special_flags=pygame.BLEND_RGBA_MULT)
        self._surface.fblits([(layer, area.topleft), *shore])


def _around(place: Axial) -> list[Axial]:
    return [(place[0] + dq, place[1] + dr) for dq, dr in DIRECTIONS]


@cache
def _numbered(kind: str | None, part: str = _FLOOR) -> list[str]:
    return list(takewhile(sprites.exists, (f"ground/{kind}{part}-{number}" for number in count())))


@cache
def _coast() -> list[bytes]:
    """For each channel, its value at each balance between land and water."""
    section = sprites.load("ground/shore")
    row = pygame.image.tobytes(section, "BGRA")[: 4 * section.width]
    return [row[channel::4] for channel in range(4)]


def _shore(balance: Surface) -> Surface:
    levels = pygame.image.tobytes(balance, "BGRA")[3::4]
    pixels = bytearray(4 * len(levels))
    for channel, table in enumerate(_coast()):
        pixels[channel::4] = levels.translate(table)
    return pygame.image.frombuffer(pixels, balance.size, "BGRA")
