"""Opening and saving, and the questions that keep either from losing anything."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.finding import SUFFIXES
from game.content.problems import ContentError
from game.editor import keeping, saving
from game.editor.document import Document, is_shipped
from game.editor.keeping import Keep, Unsaved
from game.editor.kit import kit_of
from game.folders import SCENARIOS
from game.rules import NAMES
from game.ui.canvas import Action
from game.ui.dialogs import Question, tell
from game.ui.editor.browsing import Files, file_name
from game.ui.editor.welcome import Welcome
from game.words import when

if TYPE_CHECKING:
    from game.ui.editor.scene import Editor

_PROBLEMS_SHOWN = 3


class _Question(Question):
    width = 560


class Filing:
    def __init__(self, editor: "Editor") -> None:
        self.editor, self.app = editor, editor.app
        self._unreadable: dict[Path, bytes] = {}  # changes from outside that could not be loaded

    @property
    def standing(self) -> str:
        document = self.editor.document
        if document.file is None:
            return "Not saved yet"
        name = "Shipped scenario" if is_shipped(document.file) else document.file.name
        return f"{name} (changed)" if document.modified else name

    def _ask(self, title: str, words: str, answers: dict[str, Action | None]) -> None:
        self.app.push(_Question(self.app, title, words, answers))

    # Opening

    def new(self) -> None:
        self.app.push(Welcome(self))

    def open(self) -> None:
        folder = next(filter(Path.is_dir, (self.editor.document.folder, SCENARIOS)))
        self.app.push(
            Files(self.app, "Open a scenario or a map", folder, (*SUFFIXES, ".tmx"), self.open_file)
        )

    def open_file(self, file: Path) -> None:
        if file.suffix.lower() != ".tmx":
            self.take_up(partial(Document.open, file))
            return
        games = {kit_of(it).title: partial(self.take_up, partial(Document.on_map, it, file)) for it in NAMES}
        self._ask("A new scenario on this map", "Which game is it for?", {"Cancel": None, **games})

    def take_up(self, make: Callable[[], Document], keep: Keep | None = None) -> None:
        self.settle(partial(self._take_up, make, keep))

    def _take_up(self, make: Callable[[], Document], keep: Keep | None = None) -> bool:
        try:
            document = make()
        except ContentError as error:
            tell(self.app, "This cannot be opened", "\n\n".join(map(str, error.problems[:_PROBLEMS_SHOWN])))
            return False
        self.editor.checker.finish()
        self.editor.load(document, keep)
        if keep is None:
            self.offer_recovery()
        return True

    def offer_recovery(self) -> None:
        """Of unsaved work on the file that has just been opened."""
        file = self.editor.document.file
        if file:
            keeping.note_recent(file)
        for keep, work in [pair for pair in self.unsaved() if pair[1].file == str(file)][:1]:
            words = f"The editor ended before changes to this scenario were saved ({when(work.when)})."
            self._ask(
                "Unsaved work",
                words,
                {"Discard it": keep.drop, "Recover it": partial(self.recover, keep, work)},
            )

    def unsaved(self) -> list[tuple[Keep, Unsaved]]:
        return [pair for pair in keeping.unsaved_work() if pair[0].file != self.editor.checker.keep.file]

    def recover(self, keep: Keep, work: Unsaved) -> None:
        self.take_up(work.restored, keep)

    def settle(self, then: Action) -> None:
        """Before the document is put away."""
        if self.editor.document.modified:
            words = f"{self.editor.document.name} has changes that are not saved."
            self._ask(
                "Save your work?", words, {"Discard": then, "Cancel": None, "Save": partial(self.save, then)}
            )
        else:
            then()

    # Saving

    def save(self, then: Action | None = None) -> None:
        document = self.editor.document
        if saving.needs_a_name(document):
            self.save_as(then)
        elif changes := document.changed_outside():
            self._ask_which(changes, partial(self.save, then))
        elif saving.would_change_shared_map(document):
            self._ask_about_the_map(then)
        else:
            self._write(then, None)

    def _ask_about_the_map(self, then: Action | None) -> None:
        file, map_file = self.editor.document.file, self.editor.document.map_file
        assert file and map_file
        change = "Change the map", partial(self._overwrite_map, then)
        copy = "Save a copy", partial(self._write, then, None)
        other, likelier = (copy, change) if map_file.stem.startswith(file.stem) else (change, copy)
        words = f"Any other scenario that uses {map_file.name} would change too."
        self._ask("Change the map?", words, dict([other, ("Cancel", None), likelier]))

    def _overwrite_map(self, then: Action | None) -> None:
        self.editor.document.may_write = self.editor.document.map_file
        self._write(then, None)

    def save_as(self, then: Action | None = None) -> None:
        folder = self.editor.document.folder
        name = file_name(self.editor.document.name, folder)
        self.app.push(
            Files(self.app, "Save the scenario", folder, SUFFIXES, partial(self._write, then), name)
        )

    def _write(self, then: Action | None, file: Path | None) -> None:
        document = self.editor.document
        try:
            saving.save(document, file)
        except OSError as error:
            words = f"{error.strerror}.\n{error.filename or ''}\n\nThe files are as they were."
            self._ask(
                "It could not be saved", words, {"Save elsewhere": partial(self.save_as, then), "OK": None}
            )
            return
        assert document.file
        keeping.note_recent(document.file)
        self.editor.say(f"Saved as {document.file}")
        if then:
            then()

    # Changes from outside

    def watch(self) -> None:
        document = self.editor.document
        changes = document.changed_outside()
        if changes and changes != self._unreadable:
            if document.modified:
                self._unreadable = changes  # to be asked again only by a save
                self._ask_which(changes, None)
            else:
                self._reload(changes)

    def _ask_which(self, changes: dict[Path, bytes], then: Action | None) -> None:
        def keep_mine() -> None:
            self.editor.document.overrule(changes)
            if then:
                then()

        names = " and ".join(file.name for file in changes)
        words = f"Another program has changed {names}, and you have been at work here too."
        self._ask(
            "Changed outside", words, {"Load theirs": partial(self._reload, changes), "Keep mine": keep_mine}
        )

    def _reload(self, changes: dict[Path, bytes]) -> None:
        document, self._unreadable = self.editor.document, changes
        if document.file is None:
            make = partial(Document, document.yaml.data, document.origin)
        else:
            make = partial(Document.open, document.file)
        if self._take_up(make, Keep()):
            self._unreadable = {}
            self.editor.say("Reloaded, because another program changed it.")
