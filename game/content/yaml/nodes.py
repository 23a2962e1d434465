"""YAML as a tree of nodes that know their line. Scalars stay text: only a schema can say what `No` means."""

from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct
from yaml.reader import Reader, ReaderError

from game.content.problems import (
    MEGABYTE,
    ContentError,
    Problem,
    ProblemKind,
    file_error,
    quoted,
    too_deep,
    too_large,
)
from game.i18n import Message

MAX_BYTES = 2 * MEGABYTE
MAX_NESTING = 32
MAX_VALUES = 200_000
MAX_PROBLEMS = 500  # past this many, a file is of the wrong kind and more advice is no help

_MERGE = "<<"
_NULLS = ("", "~", "null", "Null", "NULL")


class Node(Struct, gc=False):
    value: "str | list[Node] | dict[str, tuple[Node, Node]]"  # a mapping keeps each key's own node
    line: int
    column: int
    null: bool = False
    height: int = 0  # how deep the collections in it go


def parse_yaml(data: bytes, file: str) -> tuple[Node, list[Problem]]:
    """The tree and its duplicate keys. Raises `ContentError` if the file is not YAML, or is past a limit."""
    if len(data) > MAX_BYTES:
        raise file_error(file, too_large(MAX_BYTES))
    lines = lines_of(data, file)
    composer = _Composer(yaml.parse("\n".join(lines), yaml.CSafeLoader), file)
    try:
        return composer.root(), composer.problems
    except yaml.MarkedYAMLError as error:
        raise ContentError([_syntax_problem(error, lines, file)]) from None


def lines_of(data: bytes, file: str) -> list[str]:
    try:
        text = Reader(data).buffer
    except ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        column = error.position - data.rfind(b"\n", 0, error.position)
        if error.encoding == "unicode":
            message = Message("the text has a control character; save the file as UTF-8")
        else:
            message = Message("the text has bytes that are not Unicode; save the file as UTF-8")
        raise file_error(file, message, line, column) from None
    # Unseen blanks would otherwise end up in a briefing, and YAML refuses a tab on an empty line.
    return [line.rstrip(" \t\r") for line in text.strip("\ufeff\0").split("\n")]


def _syntax_problem(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Problem:
    line, column = (error.problem_mark.line, error.problem_mark.column) if error.problem_mark else (0, 0)
    if line < len(lines) and "\t" in lines[line][: column + 1]:
        return Problem(file, line + 1, column + 1, Message("a tab is used for indentation; use spaces"))
    if line < len(lines) and lines[line].startswith("```"):
        return Problem(file, line + 1, 1, Message("this line is Markdown; remove each line with ```"))
    for number in (line, line - 1):  # the parser may notice only on the next line
        if 0 <= number < len(lines) and (place := lines[number].find("\N{NO-BREAK SPACE}") + 1):
            return Problem(file, number + 1, place, Message("this is a no-break space; type an ordinary one"))
    # The scanner looks ahead, and has a far higher limit of its own.
    if "nesting depth" in str(error.problem):
        return Problem(file, line + 1, column + 1, too_deep(MAX_NESTING))
    advice = Message("check the indentation and brackets, and put text that holds punctuation in quotes")
    if error.context and error.context_mark:
        message = Message(
            "not valid YAML: {cause} begun on line {line}; {advice}",
            cause=f"{error.problem} {error.context}",
            line=error.context_mark.line + 1,
            advice=advice,
        )
    else:
        message = Message("not valid YAML: {cause}; {advice}", cause=error.problem, advice=advice)
    return Problem(file, min(line + 1, len(lines)), column + 1, message)


class _Composer:
    """Builds nodes from the parser's events, so that a limit stops the reading as soon as it is passed."""

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self._events = events
        self._file = file
        self._anchors: dict[str, tuple[Node, int]] = {}  # with the number of values in each
        self._values = 0
        self.problems: list[Problem] = []

    def root(self) -> Node:
        roots = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                root = self._node(next(self._events), 0)
                roots += [] if root.null else [root]
            if len(roots) > 1:
                raise self._error(
                    roots[1], Message("a second YAML document starts here; remove the '---' above")
                )
        if not roots:
            raise file_error(self._file, Message("the file is empty"))
        return roots[0]

    def _error(self, node: Node, message: Message) -> ContentError:
        return file_error(self._file, message, node.line, node.column)

    def _report(self, node: Node, message: Message, kind: ProblemKind | None = None) -> None:
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.append(Problem(self._file, node.line, node.column, message, kind=kind))

    def _node(self, event: Any, depth: int) -> Node:
        mark, kind, before = event.start_mark, type(event), self._values
        node = Node("", mark.line + 1, mark.column + 1)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, node, depth)
        self._count(node, 1, depth + (kind is not yaml.ScalarEvent))
        if event.tag and event.tag.removeprefix("tag:yaml.org,2002:") not in ("str", "int", "seq", "map"):
            message = Message(
                "the tag {tag} means nothing here; remove it, or use quotes", tag=quoted(event.tag)
            )
            self._report(node, message)
        if kind is yaml.ScalarEvent:
            node.value, node.null = event.value, not event.style and event.value in _NULLS
        else:
            children = []
            while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            node.height = 1 + max((child.height for child in children), default=0)
            node.value = children if kind is yaml.SequenceStartEvent else self._mapping(children)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _alias(self, anchor: str, place: Node, depth: int) -> Node:
        if anchor not in self._anchors:
            message = Message("the anchor {name} is not defined before this alias", name=quoted(anchor))
            raise self._error(place, message)
        node, values = self._anchors[anchor]
        self._count(place, values, depth + node.height)
        return Node(node.value, place.line, place.column, node.null, node.height)

    def _count(self, node: Node, values: int, depth: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            message = Message("more values than the limit of {limit:,}, counting aliases", limit=MAX_VALUES)
            raise self._error(node, message)
        if depth > MAX_NESTING:
            raise self._error(node, too_deep(MAX_NESTING))

    def _mapping(self, children: list[Node]) -> dict[str, tuple[Node, Node]]:
        own: dict[str, tuple[Node, Node]] = {}
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                self._report(key, Message("a key must be a word, not a list or a mapping"))
            elif key.value == _MERGE:
                merged += value.value if isinstance(value.value, list) else [value]
            elif key.value in own:
                self._report(key, duplicate_message(key.value, own[key.value][0]), "duplicate-key")
            else:
                own[key.value] = key, value
        for source in merged:
            if isinstance(source.value, dict):
                own.update({key: entry for key, entry in source.value.items() if key not in own})
            else:
                self._report(source, Message("only a mapping can be merged with '<<'"))
        return own


def duplicate_message(key: str, first: Node) -> Message:
    return Message(
        "duplicate key {key}, already given on line {line}; keep one of them",
        key=quoted(key),
        line=first.line,
    )
