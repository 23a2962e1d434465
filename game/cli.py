"""The command line. Each command is a module of `game.commands`, imported only when it is run."""

import argparse
import io
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, assert_never

from game.i18n import phrase, plural_phrase, tr

BAD_INPUT = 1
INTERRUPTED = 130

Command = Literal[
    "menu", "version", "edit", "play", "render", "list", "validate", "simulate", "replay", "import", "schema"
]


def _whole(text: str, least: int = 0) -> int:
    if not text.isdecimal() or int(text) < least:
        raise ArgumentTypeError(
            tr("'{text}' is not a whole number of {least} or more", text=text, least=least)
        )
    return int(text)


def _positive(text: str) -> int:
    return _whole(text, 1)


def _parser() -> ArgumentParser:
    # argparse would look for its own headings and errors in a catalogue of Python's, and there is none.
    vars(argparse).update(_=phrase, ngettext=plural_phrase)
    parser = ArgumentParser(prog="ethertable", description=tr("A hex tabletop that enforces the rules."))
    parser.add_argument("--version", action="store_true", help=tr("show the version and exit"))
    parser.set_defaults(command="menu", parser=parser)
    commands = parser.add_subparsers(metavar="COMMAND", help=tr("with none, the menu opens"))

    def command(name: Command, summary: str) -> ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(command=name, parser=subparser)
        return subparser

    edit = command("edit", tr("open the scenario editor"))
    edit.add_argument("scenario", nargs="?", metavar="SCENARIO|MAP", help=tr("a path, or a scenario's name"))

    play = command("play", tr("open the table"))
    play.add_argument("scenario", metavar="SCENARIO|SAVE", help=tr("a path, or a scenario's name"))
    play.add_argument("--seed", type=int, metavar="N", help=tr("the same seed gives the same dice"))
    play.add_argument("--seats", metavar="A,B", help=tr("human (the default) or a bot; one name fills all"))

    render = command("render", tr("draw the board to a picture"))
    render.add_argument("source", metavar="SCENARIO|SAVE|MAP", help=tr("a path, or a scenario's name"))
    render.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")

    listing = command("list", tr("list the shipped scenarios and your own"))
    listing.add_argument("--json", action="store_true", help=tr("print JSON"))

    validate = command("validate", tr("check scenarios, maps, content packs and saves"))
    validate.add_argument("files", nargs="+", metavar="FILE", help=tr("a path, or a scenario's name"))
    validate.add_argument("--json", action="store_true", help=tr("print JSON"))

    simulate = command("simulate", tr("let bots play"))
    simulate.add_argument("scenario", metavar="SCENARIO|SAVE", help=tr("a path, or a scenario's name"))
    simulate.add_argument("--games", type=_positive, default=1, metavar="N", help=tr("by default, one"))
    simulate.add_argument(
        "--seed", type=int, default=0, metavar="N", help=tr("the same seed, the same games")
    )
    simulate.add_argument(
        "--seats", metavar="A,B", help=tr("random (the default), easy, normal, hard or expert")
    )
    simulate.add_argument(
        "--jobs", type=_positive, metavar="N", help=tr("processes; by default, as many as help")
    )
    simulate.add_argument("--json", action="store_true", help=tr("print JSON"))
    simulate.add_argument("--log", type=Path, metavar="FILE", help=tr("write every event as JSON Lines"))
    simulate.add_argument("--report", type=Path, metavar="FILE.html", help=tr("write a page on the balance"))
    simulate.add_argument(
        "--stop-after", type=_whole, metavar="CHOICES", help=tr("stop one game, to --save it")
    )
    simulate.add_argument(
        "--save", type=Path, metavar="FILE", help=tr("save that game where it stops or ends")
    )

    for adventure in (play, simulate):
        adventure.add_argument("--avatars", type=_positive, metavar="N", help=tr("in an adventure, 1 to 8"))
        adventure.add_argument("--difficulty", choices=("easy", "normal", "hard"), help=tr("of an adventure"))

    replay = command("replay", tr("watch a saved game"))
    replay.add_argument("save", type=Path, metavar="SAVE")
    replay.add_argument(
        "--verify", action="store_true", help=tr("only check that the log leads to the state")
    )

    importing = command("import", tr("make a starter scenario on a map from Tiled, Wesnoth or MegaMek"))
    importing.add_argument(
        "map", type=Path, metavar="MAP", help=tr("a .tmx, .tmj, .map or .board file, or a shipped map")
    )
    importing.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.yaml")

    schema = command("schema", tr("write JSON Schemas of scenarios and content packs, for text editors"))
    schema.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")

    for writing in (render, simulate, importing, schema):
        writing.add_argument("--force", action="store_true", help=tr("replace a file that is in the way"))

    return parser


def _load(command: Command) -> Callable[[Namespace], int]:
    match command:
        case "menu":
            from game.commands.menu import run
        case "version":
            from game.commands.version import run
        case "edit":
            from game.commands.edit import run
        case "play":
            from game.commands.play import run
        case "render":
            from game.commands.render import run
        case "list":
            from game.commands.listing import run
        case "validate":
            from game.commands.validate import run
        case "simulate":
            from game.commands.simulate import run
        case "replay":
            from game.commands.replay import run
        case "import":
            from game.commands.importing import run
        case "schema":
            from game.commands.schema import run
        case _:
            assert_never(command)
    return run


def main(argv: Sequence[str] | None = None) -> int:
    """A command raises `ContentError` for bad input, and `ArgumentTypeError` for bad usage."""
    arguments = _parser().parse_args(argv)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every console can show every name
    from game.content.problems import ContentError

    try:
        status = _load("version" if arguments.version else arguments.command)(arguments)
    except ArgumentTypeError as error:
        arguments.parser.error(str(error))
    except ContentError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"{error.filename or 'ethertable'}: {error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    else:
        return status
    return BAD_INPUT
