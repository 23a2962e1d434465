"""Writing a file so that a crash or a full disk leaves the old one whole."""

import errno
import os
from pathlib import Path

UNFINISHED = ".unfinished"


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds either all of `data` or what it held before. An `OSError` names `path`."""
    draft = None
    try:
        if path.exists() and not path.is_file():  # a folder or a device must not be replaced
            raise OSError(errno.EINVAL, "It is not an ordinary file")
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.with_name(f".{os.urandom(8).hex()}{UNFINISHED}").open("xb") as file:
            draft = Path(file.name)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft:
            draft.unlink(missing_ok=True)


def way_to(file: Path, folder: Path) -> str:
    """The path by which a file in `folder` names another."""
    folder, file = folder.resolve(), file.parent.resolve() / file.name
    # No relative path leads from one Windows drive to another.
    return Path(os.path.relpath(file, folder) if folder.drive == file.drive else file).as_posix()
