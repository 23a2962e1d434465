"""Checks the tables that say what painted ground does."""

import re

from game.content.packs.merging import MergedPacks
from game.content.problems import KeyPath, closest_word, quoted, unknown_word
from game.content.tiled.tileset import TERRAINS
from game.i18n import Message
from game.rules.skirmish.library import GroundKind, Library

_UNKNOWN = Message("unknown ground")
_COLOUR = re.compile("#[0-9a-fA-F]{6}")


def check_ground_tables(packs: MergedPacks[Library], library: Library) -> None:
    known = [*TERRAINS, *library.ground_looks()]
    for index, name in enumerate(library.impassable):
        if name not in known:
            packs.problem(("impassable", index), unknown_word(_UNKNOWN, name, known))
    for section, table in (("ground", library.ground), ("printed_ground", library.printed_ground)):
        for id_, kind in table.items():
            if packs.is_valid(path := (section, id_)):
                _check_look(packs, path, kind, id_ in TERRAINS or bool(_like(library, id_)))
                _check_rules(packs, path, kind, library)


def _like(library: Library, id_: str) -> str:
    kinds = (table[id_] for table in (library.ground, library.printed_ground) if id_ in table)
    return next((kind.looks_like for kind in kinds if kind.looks_like), "")


def _check_look(packs: MergedPacks[Library], path: KeyPath, kind: GroundKind, has_pictures: bool) -> None:
    if kind.looks_like and kind.looks_like not in TERRAINS:
        packs.problem((*path, "looks_like"), unknown_word(_UNKNOWN, kind.looks_like, TERRAINS))
    if kind.tint and not _COLOUR.fullmatch(kind.tint):
        message = Message("{text} is not a colour; write one as '#c04010', in quotes", text=quoted(kind.tint))
        packs.problem((*path, "tint"), message)
    if not kind.tint and packs.has_key((*path, "tint")):
        message = Message("YAML reads a bare # as a comment; write the colour in quotes, as '#c04010'")
        packs.problem((*path, "tint"), message)
    if has_pictures:
        return
    if close := closest_word(str(path[1]), TERRAINS):
        message = Message(
            "unknown ground '{name}'; write '{close}', or give a new kind a 'looks-like'",
            name=path[1],
            close=close,
        )
    else:
        message = Message("a new kind of ground needs a look; add one, such as 'looks-like: dirt'")
    packs.problem(path, message)


def _check_rules(packs: MergedPacks[Library], path: KeyPath, kind: GroundKind, library: Library) -> None:
    gates = [id_ for id_, profile in library.miniatures.items() if profile.role == "gate"]
    if kind.gate and kind.gate not in gates:
        packs.problem((*path, "gate"), unknown_word(Message("unknown gate"), kind.gate, gates))
    for key in ("slow", "speed", "move", "range", "no_agility", "deep", "gate") if kind.blocks else ():
        if getattr(kind, key):
            message = Message(
                "nobody can enter ground that blocks, so '{key}' would do nothing; remove one of them",
                key=key.replace("_", "-"),
            )
            packs.problem((*path, key), message)
