"""Drawing the board where there is no window."""

import os
from io import BytesIO

import pygame

from game.ui.board.view import BoardView

_HEX_WIDTH = 80  # pixels, unless that makes the picture too large


def start() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))  # sprites are converted to a display's format, though none is shown


def photograph(view: BoardView, longest_side: int, kind: str) -> bytes:
    """The whole board as a "png" or a "jpg"."""
    size = pygame.Vector2(view.camera.room.size)
    size *= min(_HEX_WIDTH / view.geometry.span, longest_side / max(size))
    file = BytesIO()
    pygame.image.save(view.picture((round(size.x), round(size.y))), file, kind)
    return file.getvalue()
