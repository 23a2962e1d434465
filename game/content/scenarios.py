"""Finds scenarios and loads them, whatever their game."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from game.content.course import check_lessons
from game.content.documents import Document
from game.content.head import Draft, Format, Head
from game.content.problems import ContentError, is_file, nearest, quoted, refused, unknown
from game.content.reader import read
from game.content.scalars import Id, slug
from game.engine.board import Ground
from game.engine.state import Scenario
from game.folders import SCENARIOS, home
from game.rules import NAMES

if TYPE_CHECKING:
    from game.content.tiled.maps import Map, TileName

MAPS = SCENARIOS / "maps"
SUFFIXES = (".yaml", ".yml")


class Entry(Struct, frozen=True):
    """A scenario in the catalogue. `load_scenario` takes its id or its file."""

    id: str
    name: str
    rules: str
    briefing: str
    file: Path
    shipped: bool
    teaches: bool  # whether it is a tutorial


class _Rules(Struct):
    rules: Id


def catalogue() -> list[Entry]:
    """Shipped scenarios, then the user's. Only heads are read; a file without a good one is left out."""
    entries = []
    for id_, file in _known().items():
        try:
            document = Document.open(file)
            head = read(document, Head, other_keys=True)
        except ContentError:
            continue
        if head.name and head.rules in NAMES:
            shipped, teaches = file.parent == SCENARIOS, bool(head.lessons)
            entries.append(Entry(id_, head.name, head.rules, head.briefing, file, shipped, teaches))
    return entries


def _known() -> dict[str, Path]:
    """Each scenario file by its id: its name, or its path if another has that name."""
    known: dict[str, Path] = {}
    for folder in (SCENARIOS, home() / "scenarios"):
        for file in sorted(folder.glob("*")):
            if file.suffix.lower() in SUFFIXES:
                known[str(file) if file.stem in known else file.stem] = file
    return known


def find_scenario(name: str | Path) -> Path:
    """The file that a path or an id stands for."""
    if is_file(Path(name)):
        return Path(name)
    if is_file(shipped := SCENARIOS / f"{slug(str(name))}.yaml") and shipped.parent == SCENARIOS:
        return shipped
    known = _known()
    for id_ in (str(name), slug(str(name))):
        if id_ in known:
            return known[id_]
    if Path(name).suffix or Path(name).name != str(name):
        raise refused(name, "there is no such file")
    raise refused(name, unknown("scenario", str(name), known))


def find_map(name: str, folder: Path) -> Path | None:
    """The file that a scenario in `folder` means by its `map`."""
    candidates = (folder / name.replace("\\", "/"), MAPS / f"{slug(name.removesuffix('.tmx'))}.tmx")
    return next(filter(is_file, candidates[: 1 if name.lower().endswith(".tmx") else 2]), None)


def shipped_maps() -> list[str]:
    return sorted(file.stem for file in MAPS.glob("*.tmx"))


def load_scenario(name: str | Path) -> Scenario:
    """The scenario at a path, or of an id. Raises `ContentError` with all that is wrong with it."""
    return _scenario(Document.open(find_scenario(name)), None)


def scenario_from_text(text: str, file: Path, ground: Ground | None = None) -> Scenario:
    """The same for a scenario that is yet to be saved as `file`. `ground` takes the place of its map."""
    return _scenario(Document(text.encode(), file), ground)


def format_of(rules: str) -> Format:
    found: Format = import_module(f"game.content.{rules}.format").FORMAT
    return found


def _scenario(document: Document, ground: Ground | None) -> Scenario:
    game = format_of(rules_of(document))
    head = read(document, game.file)
    map_file = None
    if ground is None and (map_ := _map(document, head)):
        ground = map_.ground(_tile_mapping(document, head, map_))
        map_file = None if map_.ours else map_.file.resolve()
    scenario = game.build(Draft(document, head, ground, map_file), head)
    if scenario.lessons:
        check_lessons(document, scenario)
    return scenario


def rules_of(document: Document) -> str:
    if not isinstance(document.root.value, dict) or document.node(("rules",)) is document.root:
        advice = f"a scenario says 'rules: {NAMES[0]}', or names another game"
        document.problem((), f"'rules' is missing; {advice}")
        raise ContentError(document.problems)
    rules = read(document, _Rules, other_keys=True).rules
    if rules not in NAMES:
        document.problem(("rules",), unknown("rules", rules, NAMES))
    if meant := rules if rules in NAMES else nearest(rules, NAMES):
        return meant
    raise ContentError(document.problems)


def _map(document: Document, head: Head) -> "Map | None":
    if not head.map:
        return None
    from game.content.tiled.maps import Map  # pytmx brings pygame, which the catalogue has no use for

    if file := find_map(head.map, document.file.parent):
        try:
            return Map(file)
        except ContentError as error:
            document.include(*error.problems)
    elif Path(head.map).suffix:
        place = document.file.parent / head.map
        document.problem(("map",), f"the map {quoted(head.map)} is missing; it should be at {place}")
    else:
        document.problem(("map",), unknown("map", head.map, shipped_maps()))
    return None


def _tile_mapping(document: Document, head: Head, map_: "Map") -> "dict[TileName, str]":
    mapping: dict[TileName, str] = {}
    for index, entry in enumerate(head.tiles):
        tileset = entry.tileset or next(iter(map_.tilesets), "")
        if entry.tileset and tileset not in map_.tilesets:
            document.problem(("tiles", index, "tileset"), unknown("tileset", tileset, map_.tilesets))
        elif document.sound(("tiles", index)):
            for position, id_ in enumerate(entry.ids):
                if (earlier := mapping.setdefault((tileset, id_), entry.terrain)) != entry.terrain:
                    message = f"tile {id_} is already {earlier}; give it one terrain"
                    document.problem(("tiles", index, "ids", position), message)
    return mapping
