"""`ethertable import`"""

from argparse import Namespace

from game.commands.outputs import check_apart
from game.commands.sources import map_named, warn
from game.content.finding import SUFFIXES, map_name
from game.content.problems import printable, refused
from game.content.skirmish.starter import starter
from game.content.tiled.maps import Map
from game.files import write_atomically

_LONGEST_NAME = 60


def run(arguments: Namespace) -> int:
    source, output = map_named(str(arguments.map)) or arguments.map, arguments.output
    if output.suffix.lower() not in SUFFIXES:
        raise refused(output, "a scenario's file name must end in .yaml")
    if output.exists() and not arguments.force:
        raise refused(output, "this file exists; choose another name, or replace it with --force")
    check_apart(output, [source])
    map_ = Map(source)
    name = " ".join(printable(source.stem).replace("_", " ").replace("-", " ").split()).title()
    text = starter(map_, name[:_LONGEST_NAME] or "New Battle", map_name(source, output.parent))
    write_atomically(output, text.encode())
    for doubt in map_.doubts():
        warn(doubt)
    print(f"Wrote {output}")
    return 0
