"""A YAML file being read: its tree, and every problem found in it so far."""

from collections.abc import Collection
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from game.content.problems import ContentError, KeyPath, Problem, ProblemKind, read_bytes, unknown_word
from game.content.yaml.nodes import MAX_BYTES, MAX_PROBLEMS, Node, parse_yaml
from game.content.yaml.scalars import slug
from game.engine.hexes import Cell
from game.i18n import Message


class YamlDocument:
    """Reading never stops at a bad value: it is reported, and a stand-in takes its place.

    So checks of meaning run on the whole file. What they say of a stand-in is dropped.
    """

    def __init__(self, data: bytes, file: Path) -> None:
        self.file = file
        self.root, found = parse_yaml(data, str(file))
        self._problems = {problem: problem for problem in found}
        self._stand_ins: set[KeyPath] = set()
        self._invalid: set[KeyPath] = set()  # the stand-ins, and all that holds one

    @classmethod
    def open(cls, file: Path) -> Self:
        return cls(read_bytes(file, MAX_BYTES), file)

    @property
    def problems(self) -> list[Problem]:
        """This file's in the order of their lines, then those of the files that it names."""
        own = str(self.file)
        return sorted(self._problems.values(), key=lambda p: (p.file != own, p.file, p.line, p.column))

    def raise_problems(self) -> None:
        """Raise `ContentError` if anything was wrong."""
        if self._problems:
            raise ContentError(self.problems)

    def is_valid(self, path: KeyPath) -> bool:
        """Whether everything at this path was read as its author wrote it, with no stand-in."""
        return not self._invalid or (path not in self._invalid and not self._within_stand_in(path))

    def problem(
        self, path: KeyPath, message: Message, cell: Cell | None = None, kind: ProblemKind | None = None
    ) -> None:
        """Report a problem of meaning at a value, or where that value should have been."""
        if not self._within_stand_in(path):
            node = self.node(path)
            self.include(Problem(str(self.file), node.line, node.column, message, cell, None, path, kind))

    def check_name(
        self, path: KeyPath, label: Message, name: str, known: Collection[str], cell: Cell | None = None
    ) -> None:
        """`label` is such as "unknown card"."""
        if name not in known:
            self.problem(path, unknown_word(label, name, known), cell)

    def problem_at(
        self,
        node: Node,
        path: KeyPath,
        message: Message,
        kind: ProblemKind | None = None,
        meant: str | None = None,
    ) -> None:
        """Report a problem of form, while the file is being read."""
        self.include(Problem(str(self.file), node.line, node.column, message, None, meant, path, kind))

    def include(self, *problems: Problem) -> None:
        """Report problems that have their place already, such as those of a file that this one names."""
        for problem in problems:
            # Aliases lead to one mistake by many paths.
            self._problems.setdefault(replace(problem, path=()), problem)
        if len(self._problems) > MAX_PROBLEMS:
            enough = Message("reading stopped after {limit} problems", limit=MAX_PROBLEMS)
            raise ContentError([*self.problems[:MAX_PROBLEMS], Problem(str(self.file), 1, 1, enough)])

    def mark_stand_in(self, path: KeyPath) -> None:
        self._stand_ins.add(path)
        self._invalid.update(path[:length] for length in range(len(path) + 1))

    def _within_stand_in(self, path: KeyPath) -> bool:
        return any(path[:length] in self._stand_ins for length in range(len(path) + 1))

    def has_key(self, path: KeyPath) -> bool:
        """Whether the file has this key, even with no value."""
        return _child(self.node(path[:-1]), path[-1]) is not None

    def node(self, path: KeyPath) -> Node:
        """The node at a path, or the last one on the way that exists."""
        node = self.root
        for step in path:
            child = _child(node, step)
            if child is None:
                break
            node = child
        return node


def _child(node: Node, step: str | int) -> Node | None:
    if isinstance(node.value, list):
        return node.value[step] if isinstance(step, int) and step < len(node.value) else None
    if isinstance(node.value, dict):
        return next((value for key, (_, value) in node.value.items() if slug(key) == slug(str(step))), None)
    return None
