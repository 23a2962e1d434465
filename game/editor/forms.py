"""Forms, as rows that are read off a game's schema."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec import inspect as types
from msgspec.structs import replace

from game.content.games import format_of
from game.content.problems import KeyPath
from game.editor import tree, unused_values
from game.editor.document import Document
from game.editor.spec import AnySpec, FieldChoice, FieldInfo
from game.editor.tree import EACH, Tree
from game.i18n import ContentText, Message, Text

Widget = Literal["text", "number", "flag", "choice", "file", "heading"]

LONG_TEXT = 1000  # a text that may be longer than this has paragraphs
_NO_INFO = FieldInfo[Any]()
_LARGEST = 999_999


class FormRow(Struct, frozen=True, kw_only=True):
    widget: Widget
    path: KeyPath
    label: Text = ""  # an item of a plain list has none
    value: Any = None  # of a heading, whether it is open
    tip: Text = ""
    depth: int = 0
    choices: Mapping[Any, FieldChoice] = {}
    least: int = 0  # of a number, or of the length of a text
    most: int = _LARGEST
    first: int | None = None  # where a number that was left out begins
    unset: Message | None = None  # what leaving it out means, if it may be left out
    states: tuple[Any, Any] = (False, True)  # what a flag writes when off and on
    optional: bool = False  # a text that may be left empty
    adds: bool = False  # it is a button that asks for a new item of a list
    removable: bool = False


def label_of(spec: AnySpec, key: str) -> Message:
    """A key that the game does not know is shown as the file spells it."""
    return spec.labels.get(key) or ContentText(key)


@cache
def schema_of(rules: str) -> types.Type:
    return types.type_info(format_of(rules).file)


def unwrapped(kind: types.Type) -> types.Type:
    """Without its notes, and without `None`."""
    if isinstance(kind, types.UnionType):
        return unwrapped(next(member for member in kind.types if not isinstance(member, types.NoneType)))
    return unwrapped(kind.type) if isinstance(kind, types.Metadata) else kind


def _kind_at(kind: types.Type, path: KeyPath) -> types.Type:
    for step in path:
        kind = unwrapped(kind)
        if isinstance(kind, types.StructType):
            kind = next(field.type for field in kind.fields if field.encode_name == step)
        elif isinstance(kind, types.CollectionType):
            kind = kind.item_type
    return unwrapped(kind)


def _is_place(kind: types.Type) -> bool:
    """Places are set on the board."""
    kind = unwrapped(kind)
    return (
        _is_place(kind.item_type)
        if isinstance(kind, types.CollectionType)
        else isinstance(kind, types.TupleType)
    )


class Form:
    def __init__(self, document: Document, toggled: Collection[KeyPath] = ()) -> None:
        """`toggled` are the headings that the designer has opened or shut."""
        self._context, self._spec = document.context, document.spec
        self._schema = schema_of(document.yaml.rules)
        self._toggled = toggled
        self._first = [page.keys[:1] for page in document.spec.pages]  # a list that heads a page is open

    def rows(self, path: KeyPath, keys: Iterable[str] | None = None, depth: int = 0) -> Iterator[FormRow]:
        """Those of a record, or of some of its keys."""
        kind = _kind_at(self._schema, path)
        assert isinstance(kind, types.StructType)
        fields = {field.encode_name: field for field in kind.fields}
        for key in fields if keys is None else keys:
            info, given = self._info((*path, key)), tree.get(self._context.data, (*path, key))
            if info.shown and not (given or info.shown(self._context, (*path, key))):
                continue
            if not _is_place(fields[key].type) or info.switch:
                yield from self._field((*path, key), fields[key], depth)

    def with_value(self, path: KeyPath, value: Any) -> Tree:
        """The scenario's values with one set, added or, by `None`, taken away."""
        data = self._context.data
        for length in range(1, len(path)):
            if tree.get(data, path[:length]) is None and (inherited := self._info(path[:length]).inherited):
                data = tree.put(data, path[:length], inherited(self._context, path[:length]))
        if (
            path[-1] != EACH
            and isinstance(path[-1], str)
            and (isinstance(_kind_at(self._schema, path), types.StructType) or self._info(path).switch)
        ):
            if value is None:  # a switch with settings of its own
                return unused_values.set_aside(data, path)
            value = tree.get(data, unused_values.marked(path), value)
            data = tree.put(data, unused_values.marked(path), None)
        changed: Tree = tree.put(data, tree.at_end(data, path), value)
        return changed

    def touched(self) -> list[KeyPath]:
        """What the unfolded event is about."""
        shown = (it for it in self._toggled if tree.get(self._context.data, it) is not None)
        return [
            it
            for path in shown
            if (touches := self._info(path).touches)
            for it in touches(self._context, path)
        ]

    def opens_alone(self, path: KeyPath) -> bool:
        return self._info(path).touches is not None

    def _info(self, path: KeyPath) -> FieldInfo[Any]:
        return self._spec.field_info.get(tree.pattern_of(path), _NO_INFO)

    def _field(self, path: KeyPath, field: types.Field, depth: int) -> Iterator[FormRow]:
        kind, info, value = unwrapped(field.type), self._info(path), tree.get(self._context.data, path)
        if value is None and info.inherited:
            value = info.inherited(self._context, path)
        elif value is None and field.default is not msgspec.NODEFAULT:
            value = msgspec.to_builtins(field.default)
        row = FormRow(
            widget="heading",
            path=path,
            label=info.label or label_of(self._spec, field.encode_name),
            tip=info.tip,
            depth=depth,
        )
        if info.switch:
            yield replace(row, widget="flag", value=value is not None, states=(None, ()))
        elif isinstance(kind, types.StructType) and field.default is None:
            yield replace(row, widget="flag", value=value is not None, states=(None, {}))
            yield from () if value is None else self.rows(path, depth=depth + 1)
        elif isinstance(kind, types.StructType):
            yield from self._section(row, True, self.rows(path, depth=depth))
        elif isinstance(kind, types.CollectionType):
            yield from self._list(row, kind, value or ())
        else:
            optional = field.default is None or (field.default == "" and info.choices is not None)
            scalar = self._scalar(row, kind, None if optional and value == "" else value, info)
            if scalar.widget != "choice" or scalar.choices:
                yield replace(scalar, unset=info.unset if optional else None, optional=not field.required)

    def _section(self, row: FormRow, open_at_first: bool, content: Iterable[FormRow]) -> Iterator[FormRow]:
        is_open = open_at_first != (row.path in self._toggled)
        yield replace(row, value=is_open)
        yield from content if is_open else ()

    def _list(self, row: FormRow, kind: types.CollectionType, items: tuple[Any, ...]) -> Iterator[FormRow]:
        if kind.min_length and kind.min_length == kind.max_length:
            return self._items(row, kind, items, row.depth)
        heading = replace(row, label=Message("{list} ({number})", list=row.label, number=len(items)))
        open_at_first = row.path in self._first or self._info(row.path).open
        return self._section(heading, open_at_first, self._items(row, kind, items, row.depth + 1))

    def _items(
        self, row: FormRow, kind: types.CollectionType, items: tuple[Any, ...], depth: int
    ) -> Iterator[FormRow]:
        info, item_kind = self._info((*row.path, 0)), unwrapped(kind.item_type)
        removable = len(items) > (kind.min_length or 0)
        for index, item in enumerate(items):
            path = (*row.path, index)
            entry = FormRow(widget="heading", path=path, depth=depth, removable=removable)
            if isinstance(item_kind, types.StructType):
                assert info.title, f"{path} needs a title"
                label = info.title(self._context, path)
                content = self.rows(path, depth=depth + 1)
                yield from self._section(replace(entry, label=label), depth == row.depth, content)
            else:
                yield self._scalar(entry, item_kind, item, info)
        if info.add and len(items) < (kind.max_length or _LARGEST):
            yield replace(self._add_button((*row.path, EACH), info.add, item_kind, info), depth=depth)

    def _add_button(self, path: KeyPath, label: Message, kind: types.Type, info: FieldInfo[Any]) -> FormRow:
        """It asks for the item or, of a record, for its first required value."""
        row = FormRow(widget="heading", path=path, label=label, adds=True)
        if isinstance(kind, types.StructType):
            field = next((field for field in kind.fields if field.required), kind.fields[0])
            row, kind = replace(row, path=(*path, field.encode_name)), unwrapped(field.type)
        return self._scalar(row, kind, None, info)

    def _scalar(self, row: FormRow, kind: types.Type, value: Any, info: FieldInfo[Any]) -> FormRow:
        more: dict[str, Any]
        match kind:
            case _ if info.choices:
                more = {"widget": "choice", "choices": info.choices(self._context, row.path)}
            case types.BoolType():
                more = {"widget": "flag"}
            case types.IntType():
                more = {
                    "widget": "number",
                    "least": kind.ge or 0,
                    "most": kind.le or _LARGEST,
                    "first": info.first,
                }
            case types.StrType() if row.path[0] == "content":
                more = {"widget": "file"}
            case _:
                least, most = (getattr(kind, bound, None) for bound in ("min_length", "max_length"))
                more = {"widget": "text", "least": least or 0, "most": most or LONG_TEXT}
        return replace(row, value=value, **more)
