"""`ethertable replay`"""

from argparse import Namespace

from game.content.problems import refused
from game.match import saves
from game.match.replay import Replay


def run(arguments: Namespace) -> int:
    replay = Replay(saves.read(arguments.save))
    if replay.fault:
        raise refused(arguments.save, replay.fault)
    print(f"{arguments.save}: ok, {len(replay.frames) - 1} answers lead to the saved state")
    return 0
