"""`ethertable schema`"""

from argparse import Namespace

from game.content.schemas import schemas
from game.files import write_atomically


def run(arguments: Namespace) -> int:
    for name, text in schemas().items():
        write_atomically(arguments.output / name, text.encode())
        print(arguments.output / name)
    return 0
