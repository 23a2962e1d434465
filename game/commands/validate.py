"""`ethertable validate`"""

import json
import sys
from argparse import Namespace
from pathlib import Path

from msgspec import Struct, to_builtins

from game.content.problems import ContentError
from game.content.scenarios import load_scenario
from game.content.tiled.maps import Map
from game.engine.board import Ground
from game.match import saves


class Verdict(Struct):
    file: str
    ok: bool
    hexes: int | None  # None if the file is not ok
    problems: list[str]


def run(arguments: Namespace) -> int:
    verdicts = [_verdict(name) for name in arguments.files]
    for verdict in verdicts:
        for problem in verdict.problems:
            print(problem, file=sys.stderr)
        if verdict.ok and not arguments.json:
            print(f"{verdict.file}: ok, {verdict.hexes} hexes")
    if arguments.json:
        print(json.dumps(to_builtins(verdicts), indent=2))
    return 0 if all(verdict.ok for verdict in verdicts) else 1


def _verdict(name: str) -> Verdict:
    try:
        ground = _ground(name)
    except ContentError as error:
        return Verdict(name, False, None, [str(problem) for problem in error.problems])
    return Verdict(name, True, sum(1 for _ in ground.cells()), [])


def _ground(name: str) -> Ground:
    """Loading a file is what checks it."""
    if Path(name).suffix.lower() == ".tmx":
        return Map(Path(name)).ground()
    if saves.is_save(name):
        return saves.read(Path(name)).scenario.ground
    return load_scenario(name).ground
