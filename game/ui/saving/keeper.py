"""What looks after the game on a table: its autosave, and the buttons that take moves back."""

from typing import TYPE_CHECKING, Any

import pygame
from pygame import Rect

from game.match.autosave import Autosaver
from game.ui import theme, widgets
from game.ui.canvas import Action, Canvas
from game.ui.dialogs import Question, tell
from game.ui.table.log import Entry

if TYPE_CHECKING:
    from game.ui.table.scene import Table

_WIDTH = 32
_BETWEEN = 3


def rewound(turn: int) -> Entry:
    return Entry(f"Rewound in turn {max(turn, 1)}", "rewind", theme.ETHER, heading=True)


def unwritten(error: OSError) -> str:
    """Why a save failed, and where."""
    return f"{error.strerror}.\n{error.filename}"


class Keeper:
    def __init__(self, table: "Table[Any]") -> None:
        self.table = table
        self.autosaver = Autosaver()
        self._saved = table.match.log.copy()  # as of the last autosave
        self._failure: OSError | None = None  # of the last autosave
        self._warned = False  # that leaving loses the game
        self._lines: dict[int, int] = {}  # for each length of the match's log, that of the table's
        self._undone: list[list[Entry]] = []
        table.match.keep_history()

    # Autosaving

    def note(self) -> None:
        """The table has caught up with the match."""
        match = self.table.match
        self._lines[len(match.log)] = len(self.table.log.entries)
        if self.table.app.host:  # a test game must not take the place of a real one
            return
        if match.log != self._saved and not (match.prompt and match.prompt.step.interrupts):
            self._saved = match.log.copy()
            self.autosaver.save(match)

    def update(self) -> None:
        """One dialog when autosaving begins to fail, and a sign for as long as it does."""
        was, self._failure = self._failure, self.autosaver.failure
        if bool(was) != bool(self._failure):
            self.table.refresh(self.table.top)
            self._explain()

    def _explain(self) -> None:
        if self._failure:
            advice = "You can play on. The earlier saves are whole, and it is tried again after every move."
            tell(self.table.app, "The autosave failed", f"{unwritten(self._failure)}\n\n{advice}")

    def before_closing(self, close: Action) -> None:
        match = self.table.match
        if not self.table.app.host and (match.prompt or match.log != self._saved):
            self.autosaver.save(match).result()
        self._failure = failure = self.autosaver.failure
        if not failure or self._warned or not match.prompt:
            close()
            return
        self._warned = True  # so a second try at closing the window does close it
        words = f"{unwritten(failure)}\n\nIf you leave now, what was played since the last save is lost."
        answers = {"Leave anyway": close, "Keep playing": self._stay}
        self.table.app.push(Question(self.table.app, "The game could not be saved", words, answers))

    def _stay(self) -> None:
        self._warned = False

    # Taking back

    def _settle(self) -> None:
        """Let the log have all its lines before the match changes under it."""
        self.table.timeline.skip()
        self.table.resync()

    def undo(self) -> None:
        table = self.table
        self._settle()
        table.match.undo()
        kept = self._lines.get(len(table.match.log), len(table.log.entries))
        self._undone.append(table.log.entries[kept:])
        del table.log.entries[kept:]
        table.resync()

    def redo(self) -> None:
        self.table.match.redo()
        self.table.log.entries += self._undone.pop()
        self.table.resync()

    def ask_to_rewind(self) -> None:
        words = "All that both sides have done in it is taken back, and the dice fall anew. The log says so."
        answers = {"Rewind the turn": self._rewind, "Keep playing": None}
        self.table.app.push(Question(self.table.app, "Rewind this turn?", words, answers))

    def _rewind(self) -> None:
        table = self.table
        self._settle()
        table.match.rewind()
        table.log.add(rewound(table.match.state.turn))
        table.resync()

    def paint(self, ui: Canvas, beside: Rect) -> int:
        """Buttons to the left of another. Gives where they begin."""
        match, rect = self.table.match, beside.move(-theme.GAP, 0).move_to(width=_WIDTH)
        buttons = (
            ("Rewind", "Rewind to the start of the turn", self.ask_to_rewind, match.why_no_rewind(), None),
            ("Redo", "Redo (Y)", self.redo, match.why_no_redo(), pygame.K_y),
            ("Undo", "Undo (Z)", self.undo, match.why_no_undo(), pygame.K_z),
        )
        for name, tip, click, locked, key in buttons if self.table.people else ():
            rect = rect.move(-rect.width - _BETWEEN, 0)
            widgets.button(
                ui, rect, "", click, name=name, icon=name.lower(), tip=tip, disabled=locked, key=key
            )
        if self._failure:
            rect = rect.move(-rect.width - _BETWEEN, 0)
            widgets.button(ui, rect, "", self._explain, name="Not saved", icon="warning", tip="Not saved")
        return rect.left
