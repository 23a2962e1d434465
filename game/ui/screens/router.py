"""The ways from one screen to another. Each screen is loaded when first opened, which keeps launch fast."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui.shell.scene import Shell

if TYPE_CHECKING:
    from game.engine.state import Scenario
    from game.match.match import Match
    from game.match.replay import Replay
    from game.play.review import TurningPoint


class Router:
    """The `Routes` that scenes are given."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def title(self) -> None:
        from game.ui.screens.title import TitleScene

        if self._shell.nav.in_test_play:
            self._shell.nav.end_test_play()
        else:
            self._shell.nav.switch(TitleScene(self._shell))

    def play(self, match: "Match") -> None:
        from game.ui.games import table_for

        self._shell.nav.switch(table_for(self._shell, match))

    def test_play(self, match: "Match") -> None:
        from game.ui.games import table_for

        self._shell.nav.push_test_play(partial(table_for, self._shell, match))

    def load(self) -> None:
        from game.ui.screens.load import LoadDialog

        self._shell.nav.push(LoadDialog(self._shell))

    def replay(self, replay: "Replay", at: "TurningPoint | None" = None) -> None:
        from game.ui.screens.replay_viewer import open_replay

        open_replay(self._shell, replay, at)

    def reference(self, rules: str, scenario: "Scenario | None" = None, topic: str = "") -> None:
        from game.ui.screens.reference.books import book_for
        from game.ui.screens.reference.scene import ReferenceScene

        self._shell.nav.push(ReferenceScene(self._shell, book_for(rules, scenario), topic))
