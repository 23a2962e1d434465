"""`ethertable list`"""

import json
from argparse import Namespace

from game.content.scenarios import catalogue


def run(arguments: Namespace) -> int:
    entries = catalogue()
    if arguments.json:
        print(json.dumps([{"id": it.id, "name": it.name, "rules": it.rules} for it in entries], indent=2))
        return 0
    width = max((len(entry.id) for entry in entries), default=0)
    for entry in entries:
        name = "".join(letter if letter.isprintable() else " " for letter in entry.name)
        print(f"{entry.id:{width}}  {entry.rules:9}  {name}")
    return 0
