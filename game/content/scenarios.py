"""Finds scenarios and loads them, whatever their game."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import fields

from game.content.documents import Document
from game.content.head import Draft, Format, Head
from game.content.lessons import check_lessons
from game.content.problems import (
    ContentError,
    Problem,
    Warn,
    is_file,
    nearest,
    printable,
    quoted,
    refused,
    unknown,
)
from game.content.reader import read
from game.content.scalars import slug
from game.engine.board import Ground
from game.engine.state import Scenario
from game.files import named_from, way_to
from game.folders import SCENARIOS, home
from game.rules import NAMES
from game.rules.effects.effect import Id

if TYPE_CHECKING:
    from game.content.tiled.maps import Map, TileName

MAPS = SCENARIOS / "maps"
SUFFIXES = (".yaml", ".yml")
_SIGNS = {"name", "rules", "map"}  # a file with any of these keys is meant as a scenario


class Entry(Struct, frozen=True):
    """A scenario in the catalogue. `load_scenario` takes its id or its file."""

    id: str
    name: str
    rules: str
    briefing: str
    file: Path
    shipped: bool
    teaches: bool  # whether it is a tutorial
    problem: Problem | None = None  # with its head, which leaves it without rules and named after its file


class _Rules(Struct):
    rules: Id


def catalogue(*, with_broken: bool = False) -> list[Entry]:
    """Shipped scenarios, then the user's. Only heads are read."""
    entries = (_entry(id_, file) for id_, file in _known().items())
    return [entry for entry in entries if entry and (with_broken or not entry.problem)]


def _entry(id_: str, file: Path) -> Entry | None:
    """None for a file that is not meant as a scenario, such as a content pack."""
    shipped = file.parent == SCENARIOS
    try:
        document = Document.open(file)
        if not _keys(document) & _SIGNS:
            return None
        rules, head = rules_of(document), read(document, Head, other_keys=True)
        if not head.name or head.rules != rules:
            document.finish()
    except ContentError as error:
        return Entry(id_, printable(file.name), "", "", file, shipped, False, error.problems[0])
    return Entry(id_, head.name, rules, head.briefing, file, shipped, bool(head.lessons))


def _keys(document: Document) -> set[str]:
    return set(map(slug, document.root.value)) if isinstance(document.root.value, dict) else set()


def yaml_files(folder: Path) -> list[Path]:
    """Without hidden ones, such as those that macOS and text editors leave about."""
    return sorted(file for file in folder.glob("[!.]*") if file.suffix.lower() in SUFFIXES)


def _known() -> dict[str, Path]:
    """Each scenario file by its id: its name, or its path if that name would find another."""
    known: dict[str, Path] = {}
    for file in (*yaml_files(SCENARIOS), *yaml_files(home() / "scenarios")):
        taken = file.stem in known or slug(file.stem) in known
        known[str(file) if taken else file.stem] = file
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
    return next(filter(is_file, (named_from(folder, name), MAPS / f"{slug(name)}.tmx")), None)


def map_name(file: Path, folder: Path) -> str:
    """What a scenario in `folder` calls a map. A path into the installation would not last."""
    return file.stem if file.resolve().parent == MAPS else way_to(file, folder)


def shipped_maps() -> list[str]:
    return sorted(file.stem for file in MAPS.glob("*.tmx"))


def load_scenario(name: str | Path, warn: Warn | None = None) -> Scenario:
    """The scenario at a path, or of an id. Raises `ContentError` with all that is wrong with it."""
    return _scenario(Document.open(find_scenario(name)), None, warn)


def scenario_from_text(text: str, file: Path, ground: Ground | None = None) -> Scenario:
    """The same for a scenario that is yet to be saved as `file`. `ground` takes the place of its map."""
    return _scenario(Document(text.encode(), file), ground)


def format_of(rules: str) -> Format:
    found: Format = import_module(f"game.content.{rules}.format").FORMAT
    return found


def _scenario(document: Document, ground: Ground | None, warn: Warn | None = None) -> Scenario:
    game = format_of(rules_of(document))
    head = read(document, game.file)
    map_file = None
    if ground is None and (map_ := _map(document, head)):
        ground = map_.ground(mapping := _tile_mapping(document, head, map_))
        if warn:
            for doubt in map_.doubts(mapping):
                warn(doubt)
        map_file = None if map_.ours else map_.file.resolve()
    scenario = game.build(Draft(document, head, ground, map_file), head)
    if scenario.lessons:
        check_lessons(document, scenario)
    return scenario


def rules_of(document: Document) -> str:
    """If the file fails to say, that is reported, and its keys tell: so its other problems are found too."""
    keys, rules = _keys(document), ""
    if "rules" in keys and not document.node(("rules",)).null:
        rules = read(document, _Rules, other_keys=True).rules
        if rules in NAMES:
            return rules
        document.problem(("rules",), unknown("rules", rules, NAMES))
    elif not keys & _SIGNS and keys & _pack_sections():
        raise refused(document.file, "this is a content pack; use a scenario that names it under 'content'")
    else:
        document.problem(("rules",), f"'rules' is missing; a scenario names one of: {', '.join(NAMES)}")
        document.mark_stand_in(("rules",))
    fitting = (name for name in NAMES if keys & _own_keys(name))
    if meant := nearest(rules, NAMES) or next(fitting, None):
        return meant
    raise ContentError(document.problems)


def _own_keys(rules: str) -> set[str]:
    """Those that a game's scenarios must have, beyond the head."""
    return {it.name for it in fields(format_of(rules).file) if it.required} - set(Head.__struct_fields__)


def _pack_sections() -> set[str]:
    """Those of any game that are no scenario's keys."""
    games = [format_of(rules) for rules in NAMES]
    sections = {name for game in games for name in game.library.__struct_fields__}
    return set(map(slug, sections.difference(*(game.file.__struct_fields__ for game in games))))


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
