"""`ethertable validate`"""

import json
import sys
from argparse import Namespace
from pathlib import Path

from msgspec import Struct, to_builtins

from game.commands.sources import map_named
from game.content.problems import ContentError, Problem
from game.content.scenarios import load_scenario
from game.content.tiled.maps import Map
from game.engine.board import Ground
from game.match import saves


class Verdict(Struct):
    file: str
    ok: bool
    hexes: int | None  # None if the file is not ok
    problems: list[str]
    warnings: list[str]


def run(arguments: Namespace) -> int:
    verdicts = [_verdict(name) for name in arguments.files]
    for verdict in verdicts:
        for problem in verdict.problems + verdict.warnings:
            print(problem, file=sys.stderr)
        if verdict.ok and not arguments.json:
            print(f"{verdict.file}: ok, {verdict.hexes} hexes")
    if arguments.json:
        print(json.dumps(to_builtins(verdicts), indent=2))
    return 0 if all(verdict.ok for verdict in verdicts) else 1


def _verdict(name: str) -> Verdict:
    doubts: list[Problem] = []
    try:
        hexes, problems = sum(1 for _ in _ground(name, doubts).cells()), []
    except ContentError as error:
        hexes, problems = None, list(map(str, error.problems))
    return Verdict(name, not problems, hexes, problems, list(map(str, doubts)))


def _ground(name: str, doubts: list[Problem]) -> Ground:
    """Loading a file is what checks it."""
    if file := map_named(name):
        map_ = Map(file)
        doubts += map_.doubts()
        return map_.ground()
    if saves.is_save(name):
        return saves.read(Path(name)).scenario.ground
    return load_scenario(name, doubts.append).ground
