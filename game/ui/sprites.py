"""The baked sprites, by name ("icons/heart"), loaded when first drawn."""

import struct
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game.folders import ASSETS
from game.ui.cache import cached

FOLDER = ASSETS / "sprites"
# Content packs name sprites that we do not have.
_STAND_INS = {"figures": "figures/stranger", "cards": "cards/wonder", "ground": "ground/plains-0"}
_LAST_RESORT = "icons/ability"
_PNG_HEAD = struct.Struct(">16xII")  # imagesize reads the same, but importing it would slow the launch
ASSEMBLERS: dict[str, Callable[[str], Surface]] = {}
"""Folders that are not on the disk: each makes its sprite from the rest of the name."""


@cache
def _files(folder: str) -> dict[str, str]:
    return {f"{folder}/{file.stem}": file.name for file in (FOLDER / folder).glob("*.*")}


def exists(name: str) -> bool:
    """Names are looked up in a listing, so one from a user's file is never used as a path."""
    return name in _files(name.partition("/")[0])


def first(*names: str) -> str:
    """The first of these sprites that there is, or else a stand-in for the last."""
    stand_in = _STAND_INS.get(names[-1].partition("/")[0], _LAST_RESORT)
    return next((name for name in (*names, stand_in) if exists(name)), _LAST_RESORT)


def _file(name: str) -> Path:
    name = first(name)
    folder = name.partition("/")[0]
    return FOLDER / folder / _files(folder)[name]


@cache
def size(name: str) -> tuple[int, int]:
    """A sprite's usual size."""
    if name.partition("/")[0] in ASSEMBLERS:
        return original(name).size
    with _file(name).open("rb") as file:
        return _PNG_HEAD.unpack(file.read(_PNG_HEAD.size))


def load(name: str) -> Surface:
    """A sprite at its usual size, read afresh: for the big ones that are not worth keeping."""
    folder, _, recipe = name.partition("/")
    if folder in ASSEMBLERS:
        return ASSEMBLERS[folder](recipe)
    return _read(_file(name))


def _read(file: Path) -> Surface:
    return pygame.image.load(file).convert_alpha()


original, _half = cached(load), cached(_read)


def source(name: str, width: int, keep: bool = True) -> Surface:
    """The smallest copy of a sprite that is as wide as this, or else the largest that there is.

    The usual copy stays in memory unless `keep` is false.
    """
    if name.partition("/")[0] not in ASSEMBLERS:
        name, usual = first(name), size(name)[0]
        if 2 * width <= usual and (half := FOLDER / "half" / f"{name}.png").exists():
            return _half(half)
        if width > usual and (double := FOLDER / "double" / f"{name}.webp").exists():
            return _read(double)  # not kept, for a few of them would crowd out everything else
    return original(name) if keep else load(name)


def scaled(name: str, width: int, height: int = 0, keep: bool = True) -> Surface:
    """A sprite at a width in pixels, keeping its proportions unless a height is given."""
    usual_width, usual_height = size(name)
    height = height or round(usual_height * width / usual_width)
    return pygame.transform.smoothscale(source(name, width, keep), (max(width, 1), max(height, 1)))


sized = cached(scaled)


@cached
def dimmed(picture: Surface) -> Surface:
    """How anything looks that is spent or out of reach."""
    grey = pygame.transform.grayscale(picture)
    grey.fill((170, 175, 190, 190), special_flags=pygame.BLEND_RGBA_MULT)
    return grey


def faded(picture: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return picture
    copy = picture.copy()
    copy.set_alpha(round(255 * max(opacity, 0)))
    return copy
