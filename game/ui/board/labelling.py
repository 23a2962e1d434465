"""Where labels go: in sight, clear of one another, and off the figures that they speak of."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.ui import shapes, theme
from game.ui.board.camera import Camera
from game.ui.board.outlines import stroke
from game.ui.cache import Blit, cached, centred
from game.ui.theme import Colour

_STEP = 10  # points between the places that are tried
_SHORT = 0.28  # hex widths by which a tether stops short of the middle of its subject
_NEAREST_FIRST = sorted(
    product(range(-12, 13), repeat=2), key=lambda it: (it[0] ** 2 + 2 * it[1] ** 2, it[1])
)


class Tag(NamedTuple):
    """A label in the window."""

    picture: Surface
    rect: Rect
    subject: tuple[int, int]  # the point that it is about
    shy: bool = False  # whether it keeps off the figures
    tether: Colour | None = None  # of a line to its subject
    handle: Vector2 | None = None  # the point of the map that a click on it means


def placed(tags: Iterable[Tag], figures: Sequence[Rect], camera: Camera, covered: Rect) -> list[Tag]:
    """The first have first choice, so those that come and go with the mouse disturb no others."""
    done: list[Tag] = []
    for tag in tags:
        seen = camera.viewport.collidepoint(tag.subject) and not covered.collidepoint(tag.subject)
        if not seen and tag.handle is not None:
            tag = _at_the_edge(tag, camera)
        if seen or tag.handle is not None:
            taken = [covered, *(it.rect for it in done)]
            rect = _free(tag, [*taken, *figures], camera) if tag.shy else None
            done.append(tag._replace(rect=rect or _free(tag, taken, camera) or tag.rect))
    return done


def _at_the_edge(tag: Tag, camera: Camera) -> Tag:
    """What can be clicked stays in sight, and its line shows which way to look."""
    inset = round(2 * _STEP * camera.scale)
    rect = tag.rect.clamp(camera.viewport.inflate(-2 * inset, -2 * inset))
    return tag._replace(
        rect=rect,
        subject=Rect(tag.subject, (1, 1))
        .clamp(camera.viewport.inflate(camera.span / 3, camera.span / 3))
        .topleft,
    )


def _free(tag: Tag, taken: list[Rect], camera: Camera) -> Rect | None:
    step = round(_STEP * camera.scale)
    tries = (tag.rect.move(x * step, y * step).clamp(camera.viewport) for x, y in _NEAREST_FIRST)
    return next((rect for rect in tries if rect.collidelist(taken) < 0), None)


def blits(tags: Sequence[Tag], camera: Camera) -> Iterator[Blit]:
    for tag in tags:
        if tag.tether and not tag.rect.collidepoint(tag.subject):
            reach = (Vector2(tag.subject) - tag.rect.center).move_towards((0, 0), _SHORT * camera.span)
            line = _tether(round(reach.x), round(reach.y), tag.tether, camera.scale)
            yield centred(line, *(tag.rect.center + reach / 2))
    yield from ((tag.picture, tag.rect.topleft) for tag in tags)


@cached
def _tether(x: int, y: int, colour: Colour, scale: float) -> Surface:
    def draw(large: Surface) -> None:
        middle, half = Vector2(large.size) / 2, Vector2(x, y) * shapes.FINE / 2
        for shade, width in ((theme.INK, 2), (colour, 0)):
            stroke(large, shade, middle - half, middle + half, (1.6 + width) * scale * shapes.FINE)
            stroke(large, shade, middle + half, middle + half, (5 + width) * scale * shapes.FINE)

    margin = round(9 * scale)
    return shapes.smooth((abs(x) + margin, abs(y) + margin), theme.INK, draw)
