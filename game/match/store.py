"""The player's saves folder: named saves, autosaves and rescues."""

import re
import zlib
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.content.problems import ContentError
from game.folders import home
from game.match.saves import MAX_NAME, SUFFIX, Label, label_of

Kind = Literal["named", "autosave", "earlier", "rescue"]
"""An `earlier` autosave is one that a later one of the same sitting has followed."""

_LONGEST_STEM = 40
_NEVER = datetime.min.replace(tzinfo=UTC)


class Entry(Struct, frozen=True):
    path: Path
    kind: Kind
    label: Label | None  # None if it cannot be read
    problem: str = ""

    @property
    def saved(self) -> datetime:
        return self.label.saved if self.label else _NEVER


def folder() -> Path:
    return home() / "saves"


def autosaves() -> Path:
    return folder() / "auto"


def rescues() -> Path:
    return folder() / "rescued"


def tidy(name: str) -> str:
    """A name as it is kept and shown."""
    return " ".join("".join(it if it.isprintable() else " " for it in name).split())[:MAX_NAME].rstrip()


def path_for(name: str) -> Path:
    """The file for a name. The number tells apart names with the same letters, and keeps `con` a file."""
    name = tidy(name).casefold()
    letters = "-".join(re.findall(r"[^\W_]+", name))[:_LONGEST_STEM] or "save"
    return folder() / f"{letters}-{zlib.crc32(name.encode()):08x}{SUFFIX}"


def sittings() -> dict[str, list[Path]]:
    """The autosaves that each sitting at a game has left. Both sittings and files come oldest first."""
    files: dict[str, list[Path]] = {}
    for path in sorted(autosaves().glob(f"*{SUFFIX}")):
        files.setdefault(path.stem.rpartition("-")[0], []).append(path)
    return files


def entries() -> list[Entry]:
    """Every save, newest first, and then those that cannot be read."""
    found = [_entry(path, "named") for path in folder().glob(f"*{SUFFIX}")]
    found += [_entry(path, "rescue") for path in rescues().glob(f"*{SUFFIX}")]
    for *earlier, last in sittings().values():
        found += [_entry(last, "autosave"), *(_entry(path, "earlier") for path in earlier)]
    return sorted(found, key=lambda entry: (entry.saved, entry.path), reverse=True)


def _entry(path: Path, kind: Kind) -> Entry:
    try:
        return Entry(path, kind, label_of(path))
    except ContentError as error:
        return Entry(path, kind, None, error.problems[0].message)


def to_continue() -> Entry | None:
    """The latest save that can be read, unless its game is over."""
    latest = next(iter(entries()), None)
    return latest if latest and latest.label and not latest.label.over else None
