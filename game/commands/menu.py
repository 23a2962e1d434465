"""`ethertable`"""

from argparse import Namespace

from game.ui.app import App
from game.ui.title import Title


def run(arguments: Namespace) -> int:
    app = App()
    app.run(Title(app, launched=True))
    return 0
