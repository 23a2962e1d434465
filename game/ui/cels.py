"""A frame is a stack of cels. Only where it differs from the frame before is it drawn and shown."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.cache import Blit
from game.ui.theme import Colour

_MANY_CHANGES = 160  # pictures: with more, it is quicker to draw a whole cel than to find where they are
_MOST_PATCHES = 8
_NEAR = 48  # pixels: patches closer than this are drawn as one


class Cel(NamedTuple):
    """Pictures, cut off at the edge of an area. They are told apart by identity, so change none in place."""

    area: Rect
    blits: Sequence[Blit] = ()
    wash: tuple[Colour, int] | None = None  # a colour under them, and how it blends with the cels below


BLANK = Cel(Rect(0, 0, 0, 0))


def draw(screen: Surface, cels: Iterable[Cel], patch: Rect | None = None) -> None:
    for area, blits, wash in cels:
        if part := area.clip(patch or area):
            screen.set_clip(part)
            if wash:
                screen.fill(wash[0], part, wash[1])
            screen.fblits(blits)
    screen.set_clip(None)


def patches(before: Sequence[Cel], after: Sequence[Cel]) -> list[Rect]:
    """A few rectangles, outside which two frames look the same."""
    found: list[Rect] = []
    for old, new in zip_longest(before, after, fillvalue=BLANK):
        if old != new and not any(it.contains(old.area) and it.contains(new.area) for it in found):
            for rect in filter(None, _changes(old, new)):
                _join(found, rect)
    return found if len(found) <= _MOST_PATCHES else [found[0].unionall(found)]


def _changes(old: Cel, new: Cel) -> Iterator[Rect]:
    changed = {*old.blits} ^ {*new.blits}
    if (old.area, old.wash) != (new.area, new.wash) or len(changed) > _MANY_CHANGES:
        yield from (old.area, new.area)
        return
    one, other = ([blit for blit in cel.blits if blit not in changed] for cel in (old, new))
    if one != other:  # some have changed places in the pile
        changed.update(
            blit for pair in zip_longest(one, other) if pair[0] != pair[1] for blit in pair if blit
        )
    for picture, at in changed:
        yield new.area.clip(at, picture.size)


def _join(found: list[Rect], rect: Rect) -> None:
    """Two are kept apart if one rectangle around both would be mostly waste."""
    for index in rect.inflate(_NEAR, _NEAR).collidelistall(found):
        other = found[index]
        if other.contains(rect):
            return
        if _size(both := other.union(rect)) <= _size(other.inflate(_NEAR, _NEAR)) + 2 * _size(rect):
            del found[index]
            _join(found, both)
            return
    found.append(rect)


def _size(rect: Rect) -> int:
    return rect.width * rect.height
