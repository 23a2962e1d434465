"""What the editor knows of a game: its pieces, palette, forms, templates and overlays, all as data."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from game.content.problems import KeyPath
from game.editor.tree import EACH, Tree
from game.engine.board import Ground
from game.engine.hexes import Axial, Shape
from game.engine.state import Scenario
from game.i18n import Message, Text

L = TypeVar("L")  # a game's library
S = TypeVar("S", bound=Scenario)


class EditContext(Struct, Generic[L], frozen=True):
    """A scenario's values, and the game's library with the scenario's content packs."""

    data: Tree
    library: L


class PieceLook(Struct, frozen=True):
    style: Literal["figure", "picture", "area", "vortex"]
    name: Message
    sprite: str
    side: int | None = None
    badge: str = ""  # an icon
    caption: Message | None = None  # written on the board
    shape: Shape = ()  # of a figure that fills several hexes, counted from its own
    on_hexon: bool = False  # its shape is counted from the centre of its Hexon


class PieceKind(Struct, Generic[L], frozen=True):
    """A kind of piece: of anything that has a place."""

    pattern: KeyPath  # leads to the cell of each
    look: Callable[[EditContext[L], KeyPath], PieceLook]  # given the path of its record
    hexon: bool = False  # it fills the Hexon of its cell
    painted: bool = False  # it is one of an area's single hexes
    shaped: bool = False  # the look of one may have a shape
    unique: tuple[str, ...] = ()  # keys that a copy does not take
    keeps_record: bool = False  # taking it off the board leaves its record

    @property
    def listed(self) -> bool:
        """Whether it is nothing but a place in a list of places."""
        return self.pattern[-1] == EACH

    @property
    def area(self) -> bool:
        """Whether it is one of a list of places that are painted rather than put down."""
        return self.listed and (self.hexon or self.painted)

    @property
    def is_record(self) -> bool:
        """Whether each piece is a record of its own, which comes and goes with it."""
        return len(self.pattern) > 1 and not self.listed and not self.keeps_record

    def owner(self, path: KeyPath) -> KeyPath:
        """The record that holds a cell."""
        return path[: -2 if self.listed else -1]


AnyKind = PieceKind[Any]
"""Of any game, for code that only asks where pieces are."""


class Stamp(Struct, frozen=True):
    """A piece in hand."""

    kind: AnyKind
    path: KeyPath  # where its cell will go
    record: Tree = {}  # to make first, if there is none to hold the cell
    tip: Text = ""


class PaletteTab(Struct, frozen=True):
    """A page of the palette."""

    name: Message
    groups: Mapping[Message, list[Stamp]]
    side: int | None = None


class FieldChoice(Struct, frozen=True):
    label: Message
    sprite: str = ""
    tip: Text = ""


class FieldInfo(Struct, Generic[L], frozen=True):
    """What a form cannot learn of a value from the schema."""

    tip: Text = ""
    unset: Message = Message("None")  # what it means to leave the value out
    add: Message | None = None  # the button that adds such an item to its list
    choices: Callable[[EditContext[L], KeyPath], Mapping[Any, FieldChoice]] | None = None
    title: Callable[[EditContext[L], KeyPath], Message] | None = None  # of a record in a list
    inherited: Callable[[EditContext[L], KeyPath], object] | None = (
        None  # the value while the file gives none
    )
    dropped: Message | None = None  # names it among what a save leaves out, while it is set aside
    first: int | None = None  # where a number that was left out begins; by default at its least
    label: Message | None = None  # in place of its key's usual one
    shown: Callable[[EditContext[L], KeyPath], bool] | None = None  # unless it has a value; by default always
    open: bool = False  # a list that is unfolded at first
    touches: Callable[[EditContext[L], KeyPath], Iterable[KeyPath]] | None = None
    """Of a record in a list: the paths of what it is about. Only one such record is unfolded at a time."""
    switch: bool = False  # a list of places that is left out or given, if only as an empty one


class FormPage(Struct, frozen=True):
    name: Message
    keys: tuple[str, ...]


class Template(Struct, frozen=True):
    name: Message
    summary: Message
    text: str  # for the file, so it is not translated
    ground: Ground | None = None  # unless the text names a map


class OverlayData(Struct, frozen=True):
    """How strongly to tint each hex, from 0 to 1, and what to write on some."""

    strength: Mapping[Axial, float]
    labels: Mapping[Axial, str] = {}
    areas: Sequence[Collection[Axial]] = ()  # to outline, each in a colour of its own


class Overlay(Struct, Generic[S], frozen=True):
    name: Message
    icon: str
    tip: Message
    colour: tuple[int, int, int]
    heat: Callable[[S], OverlayData]  # given the scenario, or a partial one. It runs in the worker


class EditorSpec(Struct, Generic[L, S], frozen=True, kw_only=True):
    title: Message
    new_title: Message  # above its templates
    kinds: tuple[PieceKind[L], ...]  # from the lowest on the board to the topmost
    about_ground: Callable[[EditContext[L], str], Message]  # given a terrain
    palette_tabs: Callable[[EditContext[L]], list[PaletteTab]]
    pages: tuple[FormPage, ...]
    labels: Mapping[str, Message]  # for the keys of its files
    field_info: Mapping[KeyPath, FieldInfo[L]] = {}  # by pattern
    templates: Callable[[], list[Template]]  # the first plays as it is, and the last has bare ground
    overlays: tuple[Overlay[S], ...] = ()
    partial_scenario: Callable[[EditContext[L], Ground], S | None] = lambda context, ground: None
    """Enough of a scenario for the overlays, while it has problems. Every piece given is on the board."""
    twin: Callable[[Stamp], Stamp | None] = lambda stamp: None
    """What symmetry puts opposite a piece."""
    apply_follow_ups: Callable[[EditContext[L], Tree], Tree] = lambda context, before: context.data
    """Given the values after an edit and those before it, makes the changes that follow from it."""
    generated: Callable[[Tree, S], Tree] = lambda data, scenario: data
    """The values with the pieces of one board that the key `generated` has made up."""
    starts: tuple[Stamp, ...] = ()
    """What goes on the start positions of another game's map."""


AnySpec = EditorSpec[Any, Any]
"""Of whichever game is being edited."""
