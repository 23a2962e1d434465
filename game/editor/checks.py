"""What the game's own validator says of a plan, in the designer's terms."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct, ValidationError
from msgspec.structs import replace

from game.content.documents import Document as Yaml
from game.content.documents import KeyPath
from game.content.nodes import Node
from game.content.problems import ContentError, Problem
from game.content.scenarios import scenario_from_text
from game.editor import pieces, tree
from game.editor.document import Document
from game.editor.kit import Context
from game.editor.pieces import Plan
from game.engine.hexes import Cell
from game.engine.state import Scenario

_LINE = re.compile(r",? on line \d+")
_NO_PLACE_YET = re.compile(r"'(start)' is missing")


class Flaw(Struct, frozen=True):
    words: str
    cell: Cell | None = None
    path: KeyPath = ()


class Verdict(Struct, frozen=True):
    plan: Plan
    scenario: Scenario | None  # if there are no flaws
    flaws: tuple[Flaw, ...] = ()


def check(document: Document, plan: Plan) -> Verdict:
    """Of the very text that a save would write. It changes nothing, so another thread may run it."""
    generated, file = document.generates(plan), document.origin
    text = document.yaml.text(tree.put(plan.data, ("map",), None) if generated else plan.data)
    try:
        scenario = scenario_from_text(text, file, None if generated else document.ground(plan))
    except ContentError as error:
        paths = dict(_paths(Yaml(text.encode(), file).root, ()))
        return Verdict(plan, None, tuple(_flaw(it, document, plan, paths) for it in error.problems))
    return Verdict(plan, replace(scenario, id=(document.file or file).stem))


def sketch(document: Document, plan: Plan) -> Scenario | None:
    """For the overlays of a plan that has problems: what is on the board, less what is off it."""
    kit, sheet = document.kit, plan.sheet
    astray = [
        it
        for it in pieces.pieces_of(kit, plan.data)
        if pieces.misfit(sheet, it.kind, sheet.layout.axial(it.cell))
    ]
    context = Context(pieces.removed(plan, astray).data, document.context.library)
    try:
        return None if document.generates(plan) else kit.sketch(context, document.ground(plan))
    except ValidationError:  # a hand-written piece lacks a key
        return None


def _paths(node: Node, path: KeyPath) -> Iterator[tuple[tuple[int, int], KeyPath]]:
    yield (node.line, node.column), path
    if isinstance(node.value, dict):
        for key, (_, child) in node.value.items():
            yield from _paths(child, (*path, key))
    elif isinstance(node.value, list):
        for index, child in enumerate(node.value):
            yield from _paths(child, (*path, index))


def _flaw(problem: Problem, document: Document, plan: Plan, paths: dict[tuple[int, int], KeyPath]) -> Flaw:
    path = paths.get((problem.line, problem.column)) if problem.file == str(document.origin) else None
    if path is None:  # in a content pack, or a key that only a text editor can mend
        return Flaw(f"{problem.message} ({Path(problem.file).name}, line {problem.line})")
    if unplaced := _NO_PLACE_YET.match(problem.message):
        return Flaw(f"there is no {unplaced[1]}; put one on the board", None, (unplaced[1],))
    words = _LINE.sub("", problem.message)
    for written, done in document.kit.advice.items():
        words = words.replace(written, done)
    owner = tree.get(plan.data, (*path[:2], "name")) if len(path) > 1 else None
    return Flaw(f"{owner}: {words}" if owner and owner not in words else words, problem.cell, path)
