"""`ethertable replay`"""

from argparse import Namespace
from pathlib import Path

from game.content.problems import file_error
from game.i18n import Message, tr_plural
from game.match import saves
from game.match.replay import FRAMES_AT_ONCE, Replay


def run(arguments: Namespace) -> int:
    return _verify(arguments.save) if arguments.verify else _watch(arguments.save)


def _watch(path: Path) -> int:
    from game.ui import launch
    from game.ui.screens import resume

    replay = Replay(resume.read(path), FRAMES_AT_ONCE)
    app = launch.open_window()
    app.shell.routes.replay(replay)
    launch.run(app)
    return 0


def _verify(path: Path) -> int:
    replay = Replay(saves.read(path))
    if replay.fault:
        doubt = Message("{fault}; the rules may have been corrected since it was played", fault=replay.fault)
        raise file_error(path, doubt)
    answers = len(replay.frames) - 1
    print(
        tr_plural(
            "{file}: ok, {count} answer leads to the saved state",
            "{file}: ok, {count} answers lead to the saved state",
            answers,
            file=path,
        )
    )
    return 0
