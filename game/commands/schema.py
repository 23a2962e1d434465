"""`ethertable schema`"""

from argparse import Namespace

from game.content.schemas import schemas


def run(arguments: Namespace) -> int:
    arguments.output.mkdir(parents=True, exist_ok=True)
    for name, text in schemas().items():
        (arguments.output / name).write_text(text, encoding="utf-8", newline="\n")
        print(arguments.output / name)
    return 0
