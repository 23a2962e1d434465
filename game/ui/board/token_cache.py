"""The pictures of each token, kept so that only tokens that change are drawn again."""

from collections.abc import Hashable, Iterable
from functools import cached_property

from pygame import Rect, Surface

from game.ui.board.camera import Camera
from game.ui.board.tokens import Layer, Token

_REACH = 3  # hex widths from its place that a token's pictures may lie
_FEW = 40  # pictures
LayeredPicture = tuple[Layer, Surface, int, int]


class CachedToken:
    """Of a token as it is now, at one zoom. It measures from the camera's origin, and so outlasts a pan."""

    def __init__(self, token: Token, camera: Camera) -> None:
        self.token, self._camera = token, camera
        self.fields = vars(token).copy()
        self.cropped = token.cropped
        self._dot: Surface | None = None
        self.depth = token.depth(camera)
        self.spot = None if token.at is None else token.at * camera.zoom

    def parts(self, view: Rect) -> list[LayeredPicture]:
        """Those that may be in view."""
        parts = self._parts
        return parts if len(parts) <= _FEW else [parts[index] for index in view.collidelistall(self._rects)]

    @cached_property
    def _rects(self) -> list[Rect]:
        return [Rect((x, y), picture.size) for _, picture, x, y in self._parts]

    @cached_property
    def _parts(self) -> list[LayeredPicture]:
        left, top = self._camera.origin
        return [(layer, it, x - left, y - top) for layer, (it, (x, y)) in self.token.draw(self._camera)]

    @cached_property
    def screen_rect(self) -> Rect | None:
        rect, (left, top) = self.token.screen_rect(self._camera), self._camera.origin
        return rect and rect.move(-left, -top)

    def dot(self) -> Surface | None:
        self._dot = self._dot or self.token.dot(self._camera.scale)
        return self._dot


class TokenCache:
    """They are kept by name, for a table lays out fresh tokens after each answer, and most are as before."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, CachedToken] = {}
        self._lens: object = None
        self._window: object = None

    def of(self, tokens: Iterable[tuple[Hashable, Token]], camera: Camera) -> list[CachedToken]:
        """Those of any other tokens are forgotten."""
        camera_state, window = (camera, camera.zoom, camera.scale), (camera.origin, *camera.viewport)
        before, moved = self._kept if camera_state == self._lens else {}, window != self._window
        self._kept, self._lens, self._window = {}, camera_state, window
        for name, token in tokens:
            it = before.get(name)
            if (
                it
                and type(it.token) is type(token)
                and it.fields == vars(token)
                and not (moved and it.cropped)
            ):
                it.token = token
            else:
                it = CachedToken(token, camera)
            self._kept[name] = it
        return list(self._kept.values())


def in_view(tokens: Iterable[CachedToken], camera: Camera) -> list[CachedToken]:
    near = camera.view.inflate((2 * camera.size(_REACH),) * 2).collidepoint
    return [it for it in tokens if it.spot is None or near(it.spot)]
