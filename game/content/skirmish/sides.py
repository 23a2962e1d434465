"""The two sides of a skirmish: who is in them, and whether that is allowed."""

from game.content.problems import KeyPath
from game.content.skirmish.file import SideEntry
from game.content.yaml.documents import YamlDocument
from game.i18n import Message
from game.rules.skirmish.library import Library
from game.rules.skirmish.profiles import MARKER_ROLES
from game.rules.skirmish.scenario import Placement, Side
from game.rules.skirmish.squads import placements


def build_side(entry: SideEntry, library: Library | None) -> Side:
    """The side, with the miniatures, equipment and deck of the squad that it names."""
    miniatures, faction, deck = entry.miniatures, entry.faction, entry.deck
    if library and not miniatures and (squad := library.squads.get(entry.squad)):
        miniatures = placements(squad, squad.miniatures[0])
        faction, deck = faction or squad.faction, squad.deck if deck is None else deck
    return Side(entry.name, miniatures, entry.zone, faction, deck)


def check_sides(document: YamlDocument, entries: tuple[SideEntry, ...], library: Library | None) -> None:
    for index, entry in enumerate(entries):
        path: KeyPath = ("sides", index)
        if index and entry.name == entries[0].name:
            document.problem(
                (*path, "name"), Message("both sides are named {name!r}; rename one", name=entry.name)
            )
        if entry.squad and entry.miniatures:
            message = Message("a side has either a 'squad' or 'miniatures'; remove one")
            document.problem((*path, "squad"), message)
        elif entry.miniatures:
            _check_leader(document, (*path, "miniatures"), entry.miniatures)
        elif not entry.squad and document.is_valid(path):
            message = Message("this side has no miniatures; list them, or name a 'squad'")
            document.problem(path, message, kind="no-miniatures")
        if library:
            _check_names(document, path, entry, library)


def _check_names(document: YamlDocument, path: KeyPath, entry: SideEntry, library: Library) -> None:
    for index, it in enumerate(entry.miniatures):
        where = (*path, "miniatures", index, "type")
        document.check_name(where, Message("unknown miniature"), it.type, library.miniatures, it.at)
        if (profile := library.miniatures.get(it.type)) and profile.role in (*MARKER_ROLES, "gate"):
            message = Message(
                "'{id}' belongs to no side; list a marker under 'relics', and paint a gate on the map",
                id=it.type,
            )
            document.problem(where, message, it.at)
        if it.reserve and it.at is not None:
            message = Message("a miniature in reserve starts off the board; remove 'at', or 'reserve'")
            document.problem((*path, "miniatures", index, "reserve"), message, it.at)
        for number, card in enumerate(it.equipment):
            where = (*path, "miniatures", index, "equipment", number)
            document.check_name(where, Message("unknown equipment"), card, library.equipment, it.at)
    if entry.squad:
        document.check_name((*path, "squad"), Message("unknown squad"), entry.squad, library.squads)
    if entry.faction:
        document.check_name((*path, "faction"), Message("unknown faction"), entry.faction, library.factions)
    for index, card in enumerate(entry.deck or ()):
        document.check_name((*path, "deck", index), Message("unknown card"), card, library.cards)


def _check_leader(document: YamlDocument, path: KeyPath, miniatures: tuple[Placement, ...]) -> None:
    leaders = [index for index, placement in enumerate(miniatures) if placement.leader]
    if not leaders and all(document.is_valid((*path, index, "leader")) for index in range(len(miniatures))):
        message = Message("this side has no Leader; give one miniature 'leader: true'")
        document.problem(path, message, miniatures[0].at, "no-leader")
    for index in leaders[1:]:
        line = document.node((*path, leaders[0])).line
        message = Message("this side already has a Leader, on line {line}; keep one", line=line)
        document.problem((*path, index, "leader"), message, miniatures[index].at, "second-leader")
