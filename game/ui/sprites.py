"""The baked sprites, by name ("icons/heart"), loaded when first drawn."""

from collections.abc import Callable
from functools import cache

import pygame
from pygame import Surface

from game.folders import ASSETS
from game.ui.cache import cached

FOLDER = ASSETS / "sprites"
# Content packs name sprites that we do not have.
_STAND_INS = {"figures": "figures/stranger", "cards": "cards/wonder", "ground": "ground/plains-0"}
_LAST_RESORT = "icons/ability"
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


def load(name: str) -> Surface:
    """A sprite as baked, read afresh: for the big ones that are not worth keeping."""
    folder, _, recipe = name.partition("/")
    if folder in ASSEMBLERS:
        return ASSEMBLERS[folder](recipe)
    name = first(name)
    folder = name.partition("/")[0]
    return pygame.image.load(FOLDER / folder / _files(folder)[name]).convert_alpha()


original = cached(load)


@cached
def sized(name: str, width: int, height: int = 0) -> Surface:
    """A sprite at a width in pixels, keeping its proportions unless a height is given."""
    sprite = original(name)
    height = height or round(sprite.height * width / sprite.width)
    return pygame.transform.smoothscale(sprite, (max(width, 1), max(height, 1)))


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
