"""Lettering, rendered at its final size. Text is only ever text: there is no markup."""

from functools import lru_cache
from importlib.resources import files

import pygame
from pygame import Surface
from pygame.font import Font

from game.ui import theme
from game.ui.cache import cached
from game.ui.theme import Colour, Type


@lru_cache(maxsize=32)
def font(style: Type, scale: float) -> Font:
    face = Font(str(files(style.family.package) / "files" / style.family.file), round(style.size * scale))
    face.set_linesize(round(style.size * scale * style.family.leading))
    return face


def _printable(words: str) -> str:
    """A file's name may have bytes that are no letters."""
    return words.replace("\0", "").encode(errors="replace").decode()


@cached
def render(
    words: str, style: Type, colour: Colour, scale: float, width: int = 0, centre: bool = False
) -> Surface:
    """One line, or as many as it takes to fit `width` pixels."""
    face, words = font(style, scale), _printable(words)
    face.align = pygame.FONT_CENTER if centre else pygame.FONT_LEFT
    fits = width and "\n" not in words and face.size(words)[0] <= width
    return face.render(words, True, colour, wraplength=0 if fits else width)


def width_of(words: str, style: Type, scale: float) -> int:
    return font(style, scale).size(_printable(words))[0]


@lru_cache(maxsize=256)
def shortened(words: str, style: Type, scale: float, width: int) -> str:
    """For a name that must stay on one line: cut short with an ellipsis if it is wider than `width`."""
    face, words = font(style, scale), words.replace("\n", " ")
    if face.size(_printable(words))[0] <= width:
        return words
    words = words[:width]
    while words and face.size(_printable(words + "…"))[0] > width:
        words = words[:-1]
    return words.rstrip() + "…"


@lru_cache(maxsize=256)
def two_lines(name: str, style: Type, scale: float, width: int) -> tuple[str, ...]:
    """For a name under a picture: on one line if it fits, or else broken where it is narrowest."""
    if shortened(name, style, scale, width) == name:
        return (name,)
    words, half = name.split(), len(name) // 2
    breaks = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    lines = min(
        breaks or [(f"{name[:half]}-", name[half:])],
        key=lambda lines: max(font(style, scale).size(_printable(line))[0] for line in lines),
    )
    return tuple(shortened(line, style, scale, width) for line in lines)


@cached
def outlined(words: str, style: Type, colour: Colour, scale: float) -> Surface:
    """Lettering that can be read on any ground."""
    edge = max(1, round(1.5 * scale))
    dark = render(words, style, theme.INK, scale)
    picture = Surface((dark.width + 2 * edge, dark.height + 2 * edge), pygame.SRCALPHA)
    picture.fblits([(dark, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    picture.blit(render(words, style, colour, scale), (edge, edge))
    return picture
