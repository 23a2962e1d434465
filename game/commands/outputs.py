"""The files that a command is asked to write. No slip on the command line may cost somebody's work."""

from collections.abc import Iterable
from pathlib import Path

from game.content.finding import SUFFIXES
from game.content.problems import ContentError, is_file, refused
from game.match import saves

_AUTHORED = (*SUFFIXES, ".tmx", ".tsx", ".tx", ".png")


def check_apart(output: Path, others: Iterable[Path]) -> None:
    for other in others:
        both_exist = is_file(output) and is_file(other)
        if output.samefile(other) if both_exist else output.resolve() == other.resolve():
            raise refused(output, "the command also uses this file, which would be lost; choose another name")


def check_not_authored(output: Path) -> None:
    """Scenarios, packs, maps and their art: any of them may be among what a scenario is made of."""
    if output.suffix.lower() in _AUTHORED:
        raise refused(
            output, f"a name that ends in {output.suffix} is kept for scenarios and maps; choose another"
        )


def check_not_a_save(output: Path) -> None:
    try:
        is_one = is_file(output) and saves.label_of(output)
    except ContentError:
        return
    if is_one:
        raise refused(output, "this file is a saved game, which would be lost; choose another name")


def try_writing(output: Path) -> None:
    """Fail now, and not after an hour's play."""
    is_new = not output.exists()
    output.parent.mkdir(parents=True, exist_ok=True)
    output.open("ab").close()
    if is_new:
        output.resolve().unlink()
