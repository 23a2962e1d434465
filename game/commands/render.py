"""`ethertable render`"""

from argparse import Namespace
from pathlib import Path

from game.content.scenarios import load_scenario
from game.content.tiled.maps import Map
from game.match import saves
from game.match.match import HUMAN, Match
from game.ui import headless
from game.ui.board.view import BoardView
from game.ui.saving import opening
from game.ui.table.opening import view_of

_LONGEST_SIDE = 4096


def run(arguments: Namespace) -> int:
    headless.start()
    arguments.output.write_bytes(headless.photograph(_view(arguments.source), _LONGEST_SIDE, "png"))
    return 0


def _view(source: str) -> BoardView:
    if Path(source).suffix.lower() == ".tmx":
        map_ = Map(Path(source))
        return BoardView(map_.ground(), "" if map_.ours else source)
    if saves.is_save(source):
        return view_of(opening.read(Path(source)).resume())
    scenario = load_scenario(source)
    return view_of(Match(scenario, 0, (HUMAN,) * len(scenario.seats())))
