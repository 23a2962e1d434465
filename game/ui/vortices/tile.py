"""A vortex as it lies on the board."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import isqrt

import pygame
from pygame import Surface, Vector2

from game.engine.hexons import HEXON_DIRECTIONS
from game.engine.hexsets import Hex
from game.rules.vortices.dice import Face
from game.rules.vortices.domains import Domain
from game.rules.vortices.state import VortexState
from game.ui.board import animation_frames
from game.ui.board.camera import Camera
from game.ui.board.label_layout import ScreenLabel
from game.ui.board.tokens import BoardLabel, Layer, LayeredBlits, SideLabel, Token
from game.ui.board.view import BoardView
from game.ui.kit import shapes, sprites, theme
from game.ui.kit.cache import Blit, cached, centred
from game.ui.kit.theme import Colour

COLOURS: dict[Domain | None, Colour] = {
    None: theme.ETHER,
    Domain.CREATION: (251, 208, 96),
    Domain.DESTRUCTION: (255, 136, 110),
    Domain.LIFE: (130, 224, 126),
    Domain.DEATH: (166, 194, 216),
}
# In hex widths:
_RIM, _DISC, _PIP = 2.66, 2.5, 0.27
_FRAMES = 60
_SWEEPS = (120, 240, 180)  # degrees that each layer turns in one loop; its symmetry hides the join
_LARGEST_KEPT = 208  # pixels: a loop of larger frames would crowd everything else out of memory
_STRETCH = 1.6  # up to so many times as large, those are stretched, which costs a fifth of turning afresh
_RECENT_FRAMES = 2 * len(COLOURS)  # frames: of each look, this tick's and the next
_CRYSTALS_SHOWN = 6
_GLYPH_LIGHT = (60, 60, 60)  # so that its shape shows on black without its colour
_SIDE = 60  # degrees


@dataclass(eq=False)
class VortexTile(Token):
    at: Vector2
    devotion: Domain | None
    reserve: int
    facing: float
    pairs: tuple[tuple[Face, Face], ...]
    occupied: bool = False  # whether a figure stands on it, and so a label says what the tile would show
    built_on: bool = False  # whether a site hides its middle, and so a label shows its sign
    raised: bool = False  # whether its rim is being read, and so lies over the figures
    size: float = 1  # less while it collapses
    looks: int = 1  # on the board, which share the room for frames

    def prepare(self, camera: Camera) -> Iterator[Surface]:
        width = camera.size(_DISC)
        return _layers(self.devotion or "none", self._kept_width(width) or width)

    def _kept_width(self, width: int) -> int:
        """Of the frames that are kept for it, or 0 if there is no room for any."""
        kept = min(width, _LARGEST_KEPT, isqrt(animation_frames.BUDGET // (self.looks * _FRAMES * 4)))
        return kept if width <= _STRETCH * kept else 0

    def animation_frame(self, camera: Camera, tick: int) -> Blit:
        look, width, number = self.devotion or "none", camera.size(_DISC), tick % _FRAMES
        kept = self._kept_width(width)
        # Of a loop that is not kept, only this tick's frame and the next are.
        room = animation_frames.BUDGET if kept else 2 * self.looks * 4 * width**2
        frame = animation_frames.frame(_draw_frame, look, kept or width, number, room=room)
        if (width := round(width * self.size)) != frame.width:
            frame = _stretched(frame, width)
        return centred(frame, *camera.to_screen(self.at))

    def draw(self, camera: Camera) -> LayeredBlits:
        middle = Vector2(camera.to_screen(self.at))
        halo = shapes.glow(camera.size(3.7), camera.size(3.7), COLOURS[self.devotion], 255)
        yield Layer.TERRAIN, centred(sprites.faded(halo, self.size), *middle)
        if self.size < 1:
            return
        yield Layer.TILE, centred(sprites.sized("vortex/rim", camera.size(_RIM)), *middle)
        yield from self._rim(camera, middle)
        if self.occupied:  # it is turned down, or a figure of its own colour would be lost on it
            yield (
                Layer.TILE,
                centred(shapes.glow(camera.size(3.4), camera.size(3.4), theme.INK, 175), *middle),
            )
            return
        if self.devotion:
            yield Layer.AREA, centred(_glyph(self.devotion, camera.size(0.74)), *middle)
        crystal = sprites.sized("vortex/crystal", camera.size(0.42))
        shown = min(self.reserve, _CRYSTALS_SHOWN)
        for number in range(shown):
            offset = Vector2(0, -0.66 * camera.span).rotate(360 * number / shown)
            yield Layer.TILE, centred(crystal, *(middle + offset))

    def screen_label(self, camera: Camera) -> ScreenLabel | None:
        hidden = self.occupied or (self.built_on and self.devotion)
        if self.size < 1 or not (hidden or self.reserve > _CRYSTALS_SHOWN):
            return None
        if not hidden:
            label = BoardLabel(self.at, str(self.reserve), "crystal", theme.CRYSTAL, lift=-0.6)
            return label.screen_label(camera)
        icons = f"{self.devotion or ''} crystal"
        lift = 0 if self.occupied else -0.6
        return SideLabel(self.at, str(self.reserve), icons, theme.CRYSTAL, lift).screen_label(camera)

    def dot(self, scale: float) -> Surface:
        size = round(14 * scale)
        return _glyph(self.devotion, size) if self.devotion else sprites.sized("icons/vortex", size)

    def _rim(self, camera: Camera, middle: Vector2) -> LayeredBlits:
        ahead = Vector2(camera.geometry.offset(*HEXON_DIRECTIONS[0])).normalize().rotate(_SIDE * self.facing)
        for side, pair in enumerate(self.pairs if self.raised or not self.occupied else ()):
            spot = middle + ahead.rotate(_SIDE * side) * camera.span * (_RIM - _PIP) / 2
            yield Layer.RAISED if self.raised else Layer.TRIM, centred(_pair(pair, camera.size(_PIP)), *spot)
        arrow = _arrow(camera.size(0.62), round(ahead.as_polar()[1]))
        yield (
            Layer.RAISED if self.raised else Layer.TRAIL,
            centred(arrow, *(middle + ahead * camera.span * 1.66)),
        )


def lay_out_vortices(view: BoardView, host: VortexState, sites: Container[Hex] = ()) -> None:
    stood_on = {host.board.hexon(hex_) for piece in host.position for hex_ in host.hexes_of(piece)}
    looks = len(set(map(host.devotion.get, host.reserve)))
    for vortex, reserve in host.reserve.items():
        at, look = view.geometry.centre(host.board.axial(host.hexon[vortex])), host.devotion.get(vortex)
        occupied, built_on = host.hexon[vortex] in stood_on, host.hexon[vortex] in sites
        view.tokens[vortex] = VortexTile(
            at, look, reserve, host.facing[vortex], host.vortex_library.drift, occupied, built_on, looks=looks
        )


def _layers(look: str, width: int) -> Iterator[Surface]:
    return (sprites.sized(f"vortex/{look}-{layer}", width) for layer in range(len(_SWEEPS)))


def _draw_frame(look: str, width: int, number: int) -> Surface:
    frame = Surface((width, width), pygame.SRCALPHA)
    for sprite, sweep in zip(_layers(look, width), _SWEEPS, strict=True):
        angle = -sweep * number / _FRAMES
        # Smoothing is slow, and a large picture does not need it.
        small = width <= _LARGEST_KEPT
        turned = (
            pygame.transform.rotozoom(sprite, angle, 1) if small else pygame.transform.rotate(sprite, angle)
        )
        frame.blit(*centred(turned, width // 2, width // 2))
    return frame


@lru_cache(_RECENT_FRAMES)
def _stretched(frame: Surface, width: int) -> Surface:
    return pygame.transform.smoothscale(frame, (width, width))


@cached
def _pair(pair: tuple[Face, Face], pip: int) -> Surface:
    picture = shapes.rounded_rect((2 * pip + 3, pip + 4), theme.INK, theme.DULL_BRASS, pip // 2).copy()
    for number, face in enumerate(pair):
        picture.blit(sprites.sized(f"icons/{face}", pip), (2 + number * (pip - 1), 2))
    return picture


@cached
def _arrow(size: int, degrees: int) -> Surface:
    return pygame.transform.rotozoom(sprites.sized("vortex/arrow", size), -degrees, 1)


@cached
def _glyph(domain: Domain, size: int) -> Surface:
    glyph = shapes.rounded_rect((size, size), (*theme.INK, 215), COLOURS[domain], size).copy()
    icon = sprites.sized(f"icons/{domain}", size * 4 // 5).copy()
    icon.fill(_GLYPH_LIGHT, special_flags=pygame.BLEND_RGB_ADD)
    glyph.blit(*centred(icon, size // 2, size // 2))
    return glyph
