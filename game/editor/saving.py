"""Writing a document's two files, and never one that belongs to something else."""

import errno
import os
import re
from itertools import count
from pathlib import Path

from game.content.documents import Document as Yaml
from game.content.problems import ContentError
from game.content.scenarios import SUFFIXES, find_map
from game.editor.document import Document, is_shipped, own_folder
from game.editor.keeping import recent_files
from game.editor.tmx import tileset_files
from game.files import UNFINISHED, write_atomically


def needs_a_name(document: Document) -> bool:
    return document.file is None or is_shipped(document.file)


def _repainted(document: Document) -> bool:
    return document.saved is None or document.plan.sheet != document.saved.sheet


def would_change_shared_map(document: Document) -> bool:
    """Whether the designer must say if a save may write to the map that the scenario has now."""
    file, map_file = document.file, document.map_file
    if file is None or map_file is None or is_shipped(map_file) or not _repainted(document):
        return False
    if document.generates(document.plan) or document.may_write == map_file:
        return False
    named_after_it = map_file.parent == file.parent and re.fullmatch(
        rf"{re.escape(file.stem)}(-\d+)?", map_file.stem
    )
    return not named_after_it or any(_uses(other, map_file) for other in _neighbours(file))


def _neighbours(file: Path) -> list[Path]:
    folders = {file.parent, file.parent.parent, own_folder()}
    found = [
        *(it for folder in folders for it in folder.glob("*")),
        *file.parent.glob("*/*"),
        *recent_files(),
    ]
    return [other for other in found if other.suffix.lower() in SUFFIXES and other != file]


def _uses(file: Path, map_file: Path) -> bool:
    try:
        name = Yaml.open(file).node(("map",)).value if file.is_file() else None
    except ContentError:
        return False
    found = find_map(name.strip(), file.parent) if isinstance(name, str) else None
    return found is not None and found.resolve() == map_file.resolve()


def _map_for(document: Document, file: Path) -> Path | None:
    """The map that the saved scenario will name."""
    current = document.map_file
    if document.generates(document.plan):
        return None
    if current and is_shipped(current) and document.plan.sheet == document.map.sheet:
        return current
    if (
        current
        and not is_shipped(current)
        and file == document.file
        and not would_change_shared_map(document)
    ):
        return current
    names = (file.with_name(f"{file.stem}{f'-{number}' * (number > 1)}.tmx") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def save(document: Document, file: Path | None = None) -> None:
    """A map that is not this scenario's alone is copied. After an `OSError` the old pair is as it was."""
    file = file.parent.resolve() / file.name if file else document.file
    assert file is not None
    if is_shipped(file):
        raise OSError(errno.EPERM, "Shipped scenarios are never replaced; choose another folder", str(file))
    plan, map_file = document.plan, _map_for(document, file)
    files = {file: document.yaml.written(document.values(plan, file.parent, map_file))}
    untouched = {}
    if map_file and (map_file != document.map_file or _repainted(document) or not map_file.exists()):
        files[map_file] = document.map.written(plan.sheet, map_file.parent)
    elif map_file:
        untouched[map_file] = document.on_disk[map_file]
    changed = {path: data for path, data in files.items() if not path.is_file() or path.read_bytes() != data}
    if map_file in changed and not is_shipped(map_file):
        changed |= tileset_files(changed[map_file], map_file.parent)
    _write_together({path: data for path, data in reversed(changed.items()) if not is_shipped(path)})
    if map_file != document.map_file:
        document.may_write = None
    document.file, document.map_file, document.saved = file, map_file, plan
    document.on_disk = files | untouched


def _write_together(files: dict[Path, bytes]) -> None:
    """All are written under other names first, so that only renaming is left to go wrong."""
    targets = {Path(os.path.realpath(path)): data for path, data in files.items()}
    drafts = {path: path.with_name(f".{os.urandom(8).hex()}{UNFINISHED}") for path in targets}
    replaced: dict[Path, bytes | None] = {}
    path = Path()
    try:
        for path, data in targets.items():
            if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
                raise OSError(errno.EACCES, "It cannot be written to")
            write_atomically(drafts[path], data)
        for path, draft in drafts.items():
            old = path.read_bytes() if path.exists() else None
            draft.replace(path)
            replaced[path] = old
    except OSError as error:
        for done, old in replaced.items():
            done.unlink() if old is None else write_atomically(done, old)
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        for draft in filter(os.path.exists, drafts.values()):
            draft.unlink()
