"""`ethertable render`"""

import os
from argparse import Namespace
from io import BytesIO
from pathlib import Path

import pygame

from game.content.scenarios import load_scenario
from game.content.tiled.maps import Map
from game.match import saves
from game.match.match import HUMAN, Match
from game.ui.board.view import BoardView
from game.ui.saving import opening
from game.ui.table.opening import view_of

_HEX_WIDTH = 80  # pixels, unless that makes the picture too large
_LONGEST_SIDE = 4096


def run(arguments: Namespace) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))  # sprites are converted to a display's format, though none is shown
    view = _view(arguments.source)
    size = pygame.Vector2(view.camera.room.size)
    size *= min(_HEX_WIDTH / view.geometry.span, _LONGEST_SIDE / max(size))
    png = BytesIO()
    pygame.image.save(view.picture((round(size.x), round(size.y))), png, "png")
    arguments.output.write_bytes(png.getvalue())
    return 0


def _view(source: str) -> BoardView:
    if Path(source).suffix.lower() == ".tmx":
        map_ = Map(Path(source))
        return BoardView(map_.ground(), "" if map_.ours else source)
    if saves.is_save(source):
        return view_of(opening.read(Path(source)).resume())
    scenario = load_scenario(source)
    return view_of(Match(scenario, 0, (HUMAN,) * len(scenario.seats())))
