"""Writing files so that a crash or a full disk leaves the old ones whole."""

import errno
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

UNFINISHED = ".unfinished"


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds either all of `data` or what it held before. An `OSError` names `path`."""
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """All or none. They are written under other names first, so that only renaming is left to go wrong."""
    targets = {path: Path(os.path.realpath(path)) for path in files}  # a link stays a link
    drafts = {path: targets[path].with_name(f".{os.urandom(8).hex()}{UNFINISHED}") for path in files}
    replaced: dict[Path, bytes | None] = {}
    try:
        for path, data in files.items():
            _write_draft(drafts[path], data, targets[path])
        for path, target in targets.items():
            old = target.read_bytes() if len(files) > 1 and target.exists() else None
            drafts[path].replace(target)
            replaced[target] = old
    except OSError as error:
        for target, old in replaced.items():
            target.unlink() if old is None else write_atomically(target, old)
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _write_draft(draft: Path, data: bytes, target: Path) -> None:
    if target.exists() and not target.is_file():  # a folder or a device must not be replaced
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "It is read-only")
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    with suppress(OSError):  # it may be new, and not every disk keeps permissions
        draft.chmod(target.stat().st_mode)
