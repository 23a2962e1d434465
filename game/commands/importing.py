"""`ethertable import`"""

from argparse import Namespace

from game.content.problems import refused
from game.content.scenarios import SUFFIXES
from game.content.skirmish.starter import starter
from game.content.tiled.maps import Map
from game.files import way_to

_LONGEST_NAME = 60


def run(arguments: Namespace) -> int:
    source, output = arguments.map, arguments.output
    if output.suffix.lower() not in SUFFIXES:
        raise refused(output, "a scenario's file name must end in .yaml")
    if output.exists() and not arguments.force:
        raise refused(output, "this file exists; choose another name, or replace it with --force")
    name = " ".join(source.stem.replace("_", " ").replace("-", " ").split()).title()
    text = starter(Map(source), name[:_LONGEST_NAME] or "New Battle", way_to(source, output.parent))
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {output}")
    return 0
