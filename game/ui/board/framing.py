"""Where the camera should look, to show some points with the least fuss."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Vector2

from game.ui.board.camera import Camera

_SLACK = 0.5  # how many hex widths of the board may be out of view while it counts as all in view
_BARE = 1.5  # hex widths of bare table, both sides together, so that no edge is stuck under a panel


def overflows(camera: Camera) -> bool:
    spare = Vector2(camera.viewport.size) - Vector2(camera.bounds.size) * camera.zoom
    return min(spare) < -_SLACK * camera.span


def focus_for(camera: Camera, points: Sequence[Vector2], margin: float) -> Vector2:
    """The nearest that leaves `margin` hex widths around the points. Of too many, the first count."""
    span, focus = camera.geometry.span, camera.focus
    size = Vector2(camera.viewport.size) / camera.zoom
    wanted = FRect(points[0], (0, 0))
    for point in points[1:]:
        wider = wanted.union(point, (0, 0))
        if wider.width + 2 * span <= size.x and wider.height + 2 * span <= size.y:
            wanted = wider
    wanted.inflate_ip(2 * margin * span, 2 * margin * span)
    room = camera.bounds.inflate(_BARE * span, _BARE * span)
    for axis in (0, 1):
        for rect in (wanted, room):  # the view holds the one, and the other holds the view
            spare = (size[axis] - rect.size[axis]) / 2
            play, middle = max(0, spare if rect is wanted else -spare), rect.center[axis]
            focus[axis] = pygame.math.clamp(focus[axis], middle - play, middle + play)
    return focus
