"""A scenario's YAML as it was read. Writing it changes only the values that differ."""

import codecs
import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import msgspec
import yaml
from ruamel.yaml import YAML
from ruamel.yaml.anchor import Anchor
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from game.content import documents, nodes
from game.content.reader import read
from game.content.scalars import slug
from game.content.scenarios import format_of, rules_of
from game.editor.tree import STRAY, Tree

_ENCODINGS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_PLAIN = re.compile(r"[\w.][\w .'/-]*")
_AS_WRITTEN = ("null", "bool", "int", "float", "timestamp")
_NEVER_WRAP = 1 << 20
_LIST_IN_MAPPING = re.compile(r"^( *)[^\s#-].*:(?: +#.*)?\n( *)(- +)", re.MULTILINE)


class _AsWritten:
    """What is text to the game, but to YAML a null, a flag, a number or a date that may not exist."""

    def __init__(self, node: Any) -> None:
        self.tag, self.text = str(node.tag), node.value
        self.anchor = Anchor()
        self.anchor.value, self.anchor.always_dump = node.anchor, bool(node.anchor)


class YamlSource:
    def __init__(self, data: bytes, file: Path) -> None:
        """Raises `ContentError` if the data is not the YAML of a scenario."""
        document = documents.Document(data, file)
        document.finish()  # such as a duplicate key, one of whose values would be lost in writing
        self.data = data
        self.rules = rules_of(document)
        schema = format_of(self.rules).file
        whole = msgspec.to_builtins(read(document, schema))
        strays = {(it.line, it.column): it.meant for it in document.problems if it.meant is not None}
        self.values: Tree = _given(whole, document.root, strays)
        self._order = schema.__struct_encode_fields__
        self._lines = nodes.lines_of(data, str(file))

    def text(self, values: Tree) -> str:
        if values == self.values:
            return "\n".join(self._lines)
        lines, notes = _without_notes(self._lines)
        text = "\n".join(lines) + "\n"
        library = _library(text)
        with warnings.catch_warnings(action="ignore"):  # such as of an anchor that is named twice
            root = library.load(text)
        for node in root.values():
            if isinstance(node, CommentedMap | CommentedSeq):
                node.anchor.always_dump = True  # even if nothing uses it now
        _merge_mapping(root, self.values, values, self._order)
        library.dump(root, written := io.StringIO())
        return "\n".join(_with_notes(written.getvalue().rstrip("\n").split("\n"), lines, notes)) + "\n"

    def written(self, values: Tree) -> bytes:
        """In the encoding and with the line ends that the file had."""
        if values == self.values:
            return self.data
        mark = next((mark for mark in _ENCODINGS if self.data.startswith(mark)), b"")
        encoding = _ENCODINGS.get(mark, "utf-8")
        line_end = "\r\n" if "\r\n" in self.data.decode(encoding) else "\n"
        return mark + self.text(values).replace("\n", line_end).encode(encoding)


def _given(value: Any, node: nodes.Node, strays: Mapping[tuple[int, int], str]) -> Any:
    """A value as the schema reads it, without the defaults of keys that the file leaves out."""
    if isinstance(value, dict):
        given, notes = {}, {}
        for word, (key, child) in node.value.items() if isinstance(node.value, dict) else ():
            if (meant := strays.get((key.line, key.column))) is not None:
                notes[STRAY + word] = meant
            if child.value != "" or not child.null:
                given[meant or slug(word)] = child
        present = ((key, item) for key, item in value.items() if slug(key) in given and item is not None)
        return {key: _given(item, given[slug(key)], strays) for key, item in present} | notes
    if isinstance(value, list | tuple):
        items = node.value if isinstance(node.value, list) else []
        return tuple(
            _given(item, items[i] if i < len(items) else node, strays) for i, item in enumerate(value)
        )
    if value == "" and isinstance(node.value, str) and not node.null:
        return node.value  # a draft's text that the schema refuses is still there to be mended
    return value


def _library(text: str) -> YAML:
    library = YAML()
    library.preserve_quotes = library.allow_duplicate_keys = True
    library.width = _NEVER_WRAP
    for name in _AS_WRITTEN:
        library.constructor.add_constructor(f"tag:yaml.org,2002:{name}", lambda _, node: _AsWritten(node))
    library.representer.add_representer(
        _AsWritten, lambda dumper, it: dumper.represent_scalar(it.tag, it.text, anchor=it.anchor)
    )
    found = _LIST_IN_MAPPING.search(text)
    offset, dash = (max(0, len(found[2]) - len(found[1])), len(found[3])) if found else (2, 2)
    library.indent(mapping=offset or 2, sequence=offset + dash, offset=offset)
    return library


# Lines of comment. ruamel.yaml ties each to the value above, and would delete it with that value.


def _without_notes(lines: list[str]) -> tuple[list[str], list[list[str]]]:
    """The lines of content, and the comments and empty lines above each and below the last."""
    in_text: set[int] = set()
    for token in yaml.scan("\n".join(lines), yaml.CSafeLoader):
        start, end = token.start_mark, token.end_mark
        if isinstance(token, yaml.ScalarToken) and token.value.strip() and start and end:
            last = end.line - (not end.column)
            while not lines[last].strip():
                last -= 1
            in_text.update(range(start.line, last + 1))
    content: list[str] = []
    notes: list[list[str]] = [[]]
    for number, line in enumerate(lines[:-1] if lines[-1] == "" else lines):
        if number not in in_text and re.fullmatch(r"\s*(#.*)?|(---|\.\.\.)( +#.*)?|%.*", line):
            notes[-1].append(line)
        else:
            content.append(line)
            notes.append([])
    return content, notes


def _with_notes(new: list[str], old: list[str], notes: list[list[str]]) -> Iterator[str]:
    before, after = ([line.replace(" ", "") for line in lines] for lines in (old, new))
    if new[:1] != old[:1]:
        yield from notes[0]
        notes = [[], *notes[1:]]
    for _, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        for number in range(start, end):
            # A comment stays above its own key, even if that line has changed.
            key = before[number].partition(":")[0]
            namesakes = (at for at in range(first, last) if after[at].partition(":")[0] == key)
            place = next(namesakes, first if end - number == last - first else last)
            yield from new[first:place]
            yield from notes[number]
            yield from new[place : min(place + 1, last)]
            first = min(place + 1, last)
        yield from new[first:last]
    yield from notes[-1]


# Values


def _merged(node: Any, old: Any, new: Any) -> Any:
    """What to write in place of a node. One with an anchor is left as it is for its aliases."""
    if old == new:
        return node
    if old and new and not getattr(getattr(node, "anchor", None), "value", None):
        if isinstance(node, CommentedMap) and isinstance(new, dict):
            return _merge_mapping(node, old, new)
        if isinstance(node, CommentedSeq) and isinstance(new, tuple) and len(node) == len(old):
            return _merge_list(node, old, new)
    return _fresh(new)


def _merge_mapping(node: CommentedMap, old: Tree, new: Tree, order: Sequence[str] = ()) -> CommentedMap:
    spelt = _respell(node, old, new)
    old, new = _without_strays(old), _without_strays(new)
    own = {key for key, _ in node.non_merged_items()}
    for name in old.keys() - new.keys():
        if node.merge:
            node[spelt[slug(name)]] = None  # or it would inherit a value
        else:
            del node[spelt[slug(name)]]
    for name, value in new.items():
        key = spelt.get(slug(name), slug(name))
        if key in own:
            node[key] = _merged(node[key], old.get(name), value)
        elif value != old.get(name):
            later = {slug(it) for it in order[order.index(name) :]} if order and not node.merge else ()
            place = next((at for at, other in enumerate(node) if slug(str(other)) in later), None)
            if place is None:
                node[key] = _fresh(value)
            else:
                node.insert(place, key, _fresh(value))
    return node


def _respell(node: CommentedMap, old: Tree, new: Tree) -> dict[str, Any]:
    """Mends the unknown keys whose notes have gone. Gives the key that each value is then written under."""
    spelt = {slug(str(getattr(key, "text", key))): key for key in node}
    for note in filter(_is_stray, old):
        key, meant = spelt.get(slug(note.removeprefix(STRAY))), old[note]
        if note in new or key is None:
            spelt[meant] = key or meant
        elif meant:
            own = [*(it for it, _ in node.non_merged_items()), key]
            node.insert(bool(node.merge) + own.index(key), meant, node.pop(key))
            node.ca.items[meant], spelt[meant] = node.ca.items.pop(key, [None] * 4), meant  # its comments
        else:
            del node[key]
    return spelt


def _is_stray(key: str) -> bool:
    return key.startswith(STRAY)


def _without_strays(values: Tree) -> Tree:
    return {key: value for key, value in values.items() if not _is_stray(key)}


def _merge_list(node: CommentedSeq, old: tuple[Any, ...], new: tuple[Any, ...]) -> CommentedSeq:
    before, after = ([msgspec.json.encode(it, order="sorted") for it in items] for items in (old, new))
    for _, start, end, first, last in reversed(SequenceMatcher(None, before, after, False).get_opcodes()):
        shared = min(end - start, last - first)
        for index in reversed(range(start + shared, end)):
            del node[index]
        for offset in range(shared, last - first):
            node.insert(start + offset, _fresh(new[first + offset], in_list=True))
        for index in range(start, start + shared):
            node[index] = _merged(node[index], old[index], new[first + index - start])
    return node


def _fresh(value: Any, in_list: bool = False) -> Any:
    """Written as the shipped scenarios are: a record of a list on one line."""
    node: Any
    if isinstance(value, dict):
        node = CommentedMap((slug(key), _fresh(item)) for key, item in _without_strays(value).items())
        one_line = in_list and not any(map(_holds_records, value.values()))
    elif isinstance(value, tuple):
        node = CommentedSeq(_fresh(item, in_list=True) for item in value)
        one_line = not _holds_records(value)
    elif isinstance(value, str) and not _PLAIN.fullmatch(value):
        paragraphs = "\n" in value and all(line == line.strip() for line in value.split("\n"))
        return LiteralScalarString(value) if paragraphs else DoubleQuotedScalarString(value)
    else:
        return value
    node.fa.set_flow_style() if one_line else node.fa.set_block_style()
    return node


def _holds_records(value: Any) -> bool:
    return isinstance(value, tuple) and any(isinstance(item, dict) for item in value)
