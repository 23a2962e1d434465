"""`ethertable edit`"""

from argparse import Namespace

from game.content.finding import find_scenario
from game.editor.document import Document
from game.ui.app import App
from game.ui.editor.scene import Editor


def run(arguments: Namespace) -> int:
    document = Document.open(find_scenario(arguments.scenario)) if arguments.scenario else None
    app = App()
    app.run(Editor(app, document))
    return 0
