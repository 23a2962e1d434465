"""A game's library: its shipped content files, with a scenario's content packs laid over them."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, get_origin

from msgspec import Struct, defstruct
from msgspec.structs import fields

from game.content.file_lookup import find_pack
from game.content.head import PendingScenario
from game.content.problems import ContentError, KeyPath, Problem, is_file, quoted, unknown_word
from game.content.yaml.documents import YamlDocument
from game.content.yaml.reader import read_as
from game.folders import ASSETS
from game.i18n import Message
from game.rules.effects.effect import Id

L = TypeVar("L", bound=Struct)
EVERY_ENTRY = "all"
VORTEX_TABLES = ASSETS / "content" / "vortices"  # both games read them


@cache
def pack_type(library: type[Struct]) -> type[Struct]:
    """A pack has any of a library's sections, and may remove entries from those that hold them by id."""
    sections = fields(library)
    by_id = [section.encode_name for section in sections if get_origin(section.type) is dict]
    removals = defstruct("Removals", [(name, tuple[Id, ...], ()) for name in by_id])
    own: list[tuple[str, Any, Any]] = [("format", Literal[1], 1), ("remove", removals | None, None)]
    return defstruct("Pack", own + [(section.encode_name, section.type | None, None) for section in sections])


class MergedPacks(Generic[L]):
    """The merged sections of a library, each entry still knowing the file that it came from."""

    def __init__(self, library: type[L], folders: Iterable[Path]) -> None:
        self._type, self._fields = library, fields(library)
        self._sections: dict[str, Any] = {}
        self._origins: dict[KeyPath, YamlDocument] = {}
        self.documents: list[YamlDocument] = []
        self.removals: dict[tuple[str, str], tuple[YamlDocument, KeyPath]] = {}  # by section and id
        for folder in folders:
            for file in sorted(folder.glob("*.yaml")):
                self.add(file)
        self._shipped = len(self.documents)

    def add(self, file: Path) -> None:
        document = YamlDocument.open(file)
        pack: Any = read_as(document, pack_type(self._type))
        self.documents.append(document)
        for section in self._fields:
            name, value = section.encode_name, getattr(pack, section.encode_name)
            self._remove(document, name, getattr(pack.remove, name, ()))
            if isinstance(value, dict):
                self._sections.setdefault(name, {}).update(value)
                self._origins.update({(name, id_): document for id_ in value})
            elif value is not None:
                self._sections[name] = value
            if value is not None:
                self._origins[name,] = document

    def _remove(self, document: YamlDocument, section: str, ids: tuple[str, ...]) -> None:
        entries = self._sections.get(section, {})
        for index, id_ in enumerate(ids):
            self._origins[section,] = document
            path = ("remove", section, index)
            for gone in list(entries) if id_ == EVERY_ENTRY else [id_]:
                self.removals[section, gone] = document, path
                if entries.pop(gone, None) is None:
                    document.problem(path, unknown_word(Message("unknown id"), gone, entries))

    def add_packs(self, pending: PendingScenario) -> bool:
        """Lay a scenario's packs over what is here. Returns whether all of them could be opened."""
        before = len(self.documents)
        for index, name in enumerate(pending.head.content):
            file = find_pack(name, pending.document.file.parent)
            try:
                if is_file(file):
                    self.add(file)
                else:
                    message = Message(
                        "the content pack {name} is missing; it should be at {place}",
                        name=quoted(name),
                        place=file,
                    )
                    pending.document.problem(("content", index), message)
            except ContentError as error:
                pending.document.include(*error.problems)
        return len(self.documents) - before == len(pending.head.content)

    def from_packs(self) -> list[tuple[str, str]]:
        """The section and the id of each entry that a scenario's packs gave."""
        packs = self.documents[self._shipped :]
        return [
            (str(path[0]), str(path[1])) for path, it in self._origins.items() if path[1:] and it in packs
        ]

    def share_ids(self, sections: Collection[str]) -> None:
        """A pack's entry in one of these replaces a shipped one with its id in any of them.

        So a pack goes on loading when the game gains a card that happens to have one of its ids.
        """
        given = self.from_packs()
        for id_ in {id_ for section, id_ in given if section in sections and id_ in self._sections[section]}:
            for section in sections:
                if (section, id_) not in given:
                    self._sections[section].pop(id_, None)

    def library(self) -> L:
        names = {section.encode_name: section.name for section in self._fields}
        return self._type(**{names[key]: value for key, value in self._sections.items()})

    def _origin(self, path: KeyPath) -> YamlDocument:
        return self._origins.get(path[:2]) or self._origins.get(path[:1]) or self.documents[-1]

    def is_valid(self, path: KeyPath) -> bool:
        return self._origin(path).is_valid(path)

    def has_key(self, path: KeyPath) -> bool:
        return self._origin(path).has_key(path)

    def is_shipped(self, path: KeyPath) -> bool:
        return self._origin(path) in self.documents[: self._shipped]

    def problem(self, path: KeyPath, message: Message) -> None:
        """Report a problem at a path that starts with a section, in the file that had the last word on it."""
        self._origin(path).problem(path, message)

    @property
    def problems(self) -> list[Problem]:
        return [problem for document in self.documents for problem in document.problems]

    def latest(self, section: str, *ids: str) -> str:
        """Of entries that clash, the one to blame."""
        return max(reversed(ids), key=lambda id_: self.documents.index(self._origin((section, id_))))


class LibraryLoader(Generic[L]):
    """Where a game's library comes from. `checked` gives the packs' library, and reports its problems."""

    def __init__(self, library: type[L], checked: Callable[[MergedPacks[L]], L], *folders: Path) -> None:
        self._new_packs = partial(MergedPacks, library, folders)
        self._checked = checked
        self.shipped = cache(self._shipped)

    def _shipped(self) -> L:
        packs = self._new_packs()
        library = self._checked(packs)
        if packs.problems:
            raise ContentError(packs.problems)
        return library

    def with_packs(self, pending: PendingScenario) -> L | None:
        """With a scenario's content packs. None if one of them could not be opened."""
        if not pending.head.content:
            return self.shipped()
        packs = self._new_packs()
        library = self._checked(packs) if packs.add_packs(pending) else None
        pending.document.include(*packs.problems)
        return library
