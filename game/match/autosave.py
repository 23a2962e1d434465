"""Saves that nobody asked for: the rotating autosave, and the rescue after an error."""

import os
import platform
import time
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from game.files import UNFINISHED, write_atomically
from game.match import store
from game.match.match import Match, Snapshot
from game.match.saves import SUFFIX, encode, save

AUTOSAVES_KEPT = 3  # autosaves of each sitting
_RECENT_SITTINGS = 20  # older ones keep only their last autosave
_ABANDONED_AFTER = 24 * 60 * 60  # seconds after which an unfinished file is nobody's


def _unique_name() -> str:
    """It sorts by time, and no other window has it."""
    return f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{os.urandom(4).hex()}"


class Autosaver:
    """The autosaves of one sitting at one game. They are written on a thread of their own."""

    def __init__(self) -> None:
        self.failure: OSError | None = None  # of the last write
        self._sitting = store.autosave_folder() / _unique_name()
        self._number = 0  # of the newest file
        self._mover: tuple[int, int | None] | None = None  # the turn and the prompted seat in that file
        self._writer = ThreadPoolExecutor(1)  # Python waits for its work before it exits
        self._latest: Future[None] | None = None

    @property
    def begun(self) -> bool:
        return self._latest is not None

    def save(self, match: Match) -> Future[None]:
        """Returns at once. The newest file is replaced until play passes on, and then the next is begun."""
        if self._latest and not self._latest.cancel() and self._latest.done():
            self._latest.result()  # an unexpected error on that thread is not to go unnoticed
        mover = match.state.turn, match.prompt.seat if match.prompt else None
        self._latest = self._writer.submit(self._write, match.snapshot(), mover)
        return self._latest

    def _write(self, game: Snapshot, mover: tuple[int, int | None]) -> None:
        number = self._number + (mover != self._mover)
        try:
            write_atomically(self._path(number), encode(game))
        except OSError as error:
            self.failure = error
            return
        with suppress(OSError):  # the game is safe, whatever is left lying about
            self._path(number - AUTOSAVES_KEPT).unlink(missing_ok=True)
            if not self._number:
                _prune(self._sitting.parent)
        self.failure, self._number, self._mover = None, number, mover

    def _path(self, number: int) -> Path:
        return Path(f"{self._sitting}-{number:06}{SUFFIX}")


def sittings(folder: Path) -> dict[str, list[Path]]:
    """The autosaves that each sitting at a game has left. Both sittings and files come oldest first."""
    files: dict[str, list[Path]] = {}
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        files.setdefault(store.sitting_of(path), []).append(path)
    return files


def _prune(folder: Path) -> None:
    """The last autosave of a sitting is never removed: it may be all that there is of a game."""
    for *earlier, _ in list(sittings(folder).values())[:-_RECENT_SITTINGS]:
        for path in earlier:
            path.unlink(missing_ok=True)
    for path in folder.parent.rglob(f"*{UNFINISHED}"):
        if time.time() - path.stat().st_mtime > _ABANDONED_AFTER:
            path.unlink(missing_ok=True)


class Rescue(Struct, frozen=True):
    """Where things were put. None for what could not be written."""

    save: Path | None
    report: Path | None


def rescue(match: Match | None, error: BaseException) -> Rescue:
    """After an unexpected error, keep the game and a report. This raises nothing of its own."""
    stem = store.rescue_folder() / _unique_name()
    saved = reported = None
    lines = [f"Python {platform.python_version()} on {platform.platform()}"]
    if match:
        lines.append(f"{match.scenario.name}, seed {match.seed}, {len(match.log)} entries in the log")
        with suppress(Exception):
            save(match, stem.with_suffix(SUFFIX))
            saved = stem.with_suffix(SUFFIX)
    report = "\n".join([*lines, "", "".join(traceback.format_exception(error))])
    with suppress(OSError):
        write_atomically(stem.with_suffix(".txt"), report.encode(errors="backslashreplace"))
        reported = stem.with_suffix(".txt")
    return Rescue(saved, reported)
