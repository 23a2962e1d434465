"""What the editor keeps between runs: unsaved work, and the files that were opened lately."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.content.problems import ContentError, is_file, refused
from game.editor import tree
from game.editor.document import Document, relinked
from game.editor.legend import OUR_TERRAINS, Stack
from game.editor.pieces import Plan
from game.editor.sheet import Paint, Sheet, minus
from game.editor.tree import Tree
from game.files import write_atomically
from game.folders import home

_MOST_RECENT = 8


class Unsaved(Struct, frozen=True):
    """A document's last step, to lay over its files."""

    when: datetime
    file: str  # "" if it was never saved
    origin: str
    source: bytes  # the YAML that it began as
    data: Tree
    sheet: Sheet
    stacks: dict[Paint, Stack]
    saved_shift: tuple[int, int]

    def restored(self) -> Document:
        """With the work as one step that can be undone. Raises `ContentError` if a foreign map has gone."""
        sheet = self.sheet
        try:
            document = Document.open(Path(self.file))
            sheet = replace(sheet, shift=minus(sheet.shift, self.saved_shift))
        except ContentError:
            ground = None if self.stacks else sheet.ground(OUR_TERRAINS)
            document = Document(self.source, Path(self.origin), ground)
        if not document.map.legend.can_hold(self.stacks.values()):
            raise refused(
                document.map_file or self.file, "the map no longer has the tiles that this work uses"
            )
        paints = {ord(paint): document.map.legend.paint_for(stack) for paint, stack in self.stacks.items()}
        sheet = replace(sheet, rows=tuple(row.translate(paints) for row in sheet.rows))
        data = relinked(tree.frozen(self.data), Path(self.origin).parent, document.origin.parent)
        document.edit("recover unsaved work", Plan(data, sheet))
        return document


class Keep:
    """The one file that holds a document's unsaved work."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file or home() / "drafts" / f"{os.urandom(8).hex()}.json"

    def note(self, document: Document) -> None:
        if document.settled == document.saved:
            self.drop()
            return
        plan, saved = document.settled, document.saved or document.settled
        used = set("".join(plan.sheet.rows))
        work = Unsaved(
            datetime.now().astimezone(),
            str(document.file or ""),
            str(document.origin),
            document.yaml.data,
            plan.data,
            plan.sheet,
            {paint: stack for paint, stack in document.map.legend.stacks.items() if paint in used},
            saved.sheet.shift,
        )
        write_atomically(self.file, msgspec.json.encode(work))

    def drop(self) -> None:
        with suppress(OSError):
            self.file.unlink()


def unsaved_work() -> list[tuple[Keep, Unsaved]]:
    """The latest first."""
    found = []
    for file in (home() / "drafts").glob("*.json"):
        with suppress(OSError, msgspec.DecodeError):
            found.append((Keep(file), msgspec.json.decode(file.read_bytes(), type=Unsaved)))
    return sorted(found, key=lambda pair: pair[1].when, reverse=True)


def recent_files() -> list[Path]:
    with suppress(OSError, msgspec.DecodeError):
        names = msgspec.json.decode((home() / "recent.json").read_bytes(), type=list[str])
        return list(filter(is_file, map(Path, names)))
    return []


def note_recent(file: Path) -> None:
    files = list(dict.fromkeys([file, *recent_files()]))[:_MOST_RECENT]
    with suppress(OSError):  # a convenience must not get in the way of the work
        write_atomically(home() / "recent.json", msgspec.json.encode(list(map(str, files))))
