"""A tutorial on the table: the lesson's card and its pointer, and what it does to the bottom bar."""

from dataclasses import replace
from functools import partial

from game.i18n import Message, tr
from game.play.controller import Controller
from game.play.tutor import Tutor, misfit_message
from game.ui.kit import theme
from game.ui.kit.cache import Blit
from game.ui.kit.canvas import Canvas, is_called
from game.ui.shell.dialogs import MessageDialog
from game.ui.table.driver import TableParts
from game.ui.table.mode import ModeHost
from game.ui.table.panels.action_bar import ActionButton, StatusLine
from game.ui.table.panels.lesson import LessonCard, next_label, paint_lesson
from game.ui.table.panels.lesson_pointer import PointerTarget, pointer, target_of
from game.ui.table.panels.log import LogLine


class Lessons:
    """In a game without a tutor, it shows and changes nothing."""

    def __init__(self, parts: TableParts, controller: Controller, host: ModeHost) -> None:
        self._parts, self._table, self._controller, self._host = parts, parts.table, controller, host
        self._table.in_lesson = controller.tutor is not None

    def start(self) -> None:
        """A saved game may be past the point at which its lessons now stop, and so miss their last note."""
        match = self._controller.match
        if not self._controller.tutor and match.lesson_script and (misfit := match.lesson_script.misfit):
            self._table.log.add(LogLine(str(misfit_message(match, misfit)), "warning", theme.BAD))

    def update(self) -> None:
        """A lesson stays up while what it led to is being shown."""
        tutor, mode, table = self._controller.tutor, self._host.mode, self._table
        if tutor and (mode or table.state.outcome) and tutor.update(mode.selected if mode else None):
            table.host.refresh(table.host.side, table.host.bottom)
        if table.in_lesson and not self._controller.tutor:
            table.in_lesson = False
            table.host.refresh()

    def paint(self, ui: Canvas) -> None:
        if tutor := self._controller.tutor:
            card = LessonCard(
                tutor.lesson,
                tutor.number + 1,
                len(tutor.lessons),
                waiting=self._host.mode is not None,
                strayed=tutor.strayed,
                next=tutor.next,
                do_it=partial(self._do_it, tutor),
                read_rule=partial(self._parts.lookup.open, tutor.lesson.rule),
                leave=partial(self._ask_to_leave, tutor),
            )
            paint_lesson(ui, card)

    def target(self) -> PointerTarget | None:
        tutor, mode = self._controller.tutor, self._host.mode
        if not (tutor and mode):
            return None
        return target_of(tutor.lesson, self._table.board, self._parts.scene.panels, mode.selected)

    def pointer(self) -> list[Blit]:
        if not ((tutor := self._controller.tutor) and (target := self.target())):
            return []
        return [
            *pointer(self._parts.shell.display.canvas(), target, self._table.board, bool(tutor.lesson.do))
        ]

    def buttons(self, buttons: list[ActionButton]) -> list[ActionButton]:
        """No button but the lesson's own stands out."""
        if not (tutor := self._controller.tutor):
            return buttons
        named = tutor.lesson.point if tutor.lesson.do else ()
        return [
            replace(it, primary=any(is_called(words, it.id, it.name) for words in named)) for it in buttons
        ]

    def status_line(self, usual: StatusLine) -> StatusLine:
        tutor = self._controller.tutor
        if not (tutor and self._host.mode) or tutor.lesson.do:
            return usual
        button = next_label(tutor.number + 1, len(tutor.lessons))
        words = tr("Read the lesson on the right, then click {button}.", button=button)
        return StatusLine.asking(tr("Tutorial"), words, usual.colour)

    def _do_it(self, tutor: Tutor) -> None:
        self._table.clear_overlays()
        self._host.answer_all(tutor.answers_for_lesson())

    def _ask_to_leave(self, tutor: Tutor) -> None:
        shell = self._parts.shell
        words = tr("You can play this game on without lessons. The title screen always has the tutorials.")
        answers = {
            Message("Main menu"): shell.routes.title,
            Message("Play freely"): tutor.leave,
            Message("Stay"): None,
        }
        shell.nav.push(MessageDialog(shell, tr("Leave the tutorial?"), words, answers))
