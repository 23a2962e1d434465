"""What follows from an edit, for a skirmish's events."""

from typing import Any

from msgspec.structs import fields

from game.content.problems import KeyPath
from game.content.yaml.scalars import slug
from game.editor import tree, unused_values
from game.editor.skirmish.event_records import (
    EFFECTS,
    EVENT,
    MINIATURE,
    NAMING_PIECES,
    NAMING_ZONES,
    cast_of,
    effect_takes,
    event_takes,
    records_at,
)
from game.editor.tree import EACH, Tree
from game.rules.effects.script import EventEffect, ScenarioEvent
from game.rules.skirmish.verbs import VOCABULARY

_TYPED_IDS = ("id", "counter")
_FIRST_PLACE = (5, 5)  # of a new effect, if the scenario has nothing to put it by


def apply_follow_ups(data: Tree, before: Tree) -> Tree:
    """Values that a new verb or moment has no use for are set aside, and a new name is followed."""
    data = _without_first_places(data, before)
    for patterns, kind, takes in (
        ((EVENT,), ScenarioEvent, event_takes),
        (EFFECTS, EventEffect, effect_takes),
    ):
        for path, record in records_at(data, *patterns):
            for key in (it.encode_name for it in fields(kind)) if record != tree.get(before, path) else ():
                used = takes(tree.get(data, path), key)  # a target comes back once its orders have
                change = unused_values.brought_back if used else unused_values.set_aside
                data = change(data, (*path, key))
    for path, record in records_at(data, EVENT, *EFFECTS, MINIATURE):
        for key in (it for it in _TYPED_IDS if record.get(it) and record[it] != slug(record[it])):
            data = tree.put(data, (*path, key), slug(record[key]) or None)  # as the file would be read
    data = _with_ids(_with_needed_values(data, before), before)
    for pattern, keys in (
        (("sides", EACH, "name"), ("side",)),
        (("zones", EACH, "name"), NAMING_ZONES),
        *(((*it, "id"), NAMING_PIECES) for it in (MINIATURE, *EFFECTS)),
    ):
        data = _follow_renaming(data, before, pattern, keys)
    return data


def _with_needed_values(data: Tree, before: Tree) -> Tree:
    """A new record starts with the first zone or side. A verb that needs a place gets one to drag from."""
    for path, record in records_at(data, EVENT, *EFFECTS):
        changed = record.get("do") != tree.get(before, (*path, "do"))
        firsts = {"at": _somewhere(data)} if changed and not data.get("generated") else {}
        if tree.get(before, path) is None:
            firsts |= {key: tree.get(data, (f"{key}s", 0, "name")) for key in ("zone", "side")}
        for key in (it for it in _needs(record) if it in firsts and not record.get(it)):
            data = tree.put(data, (*path, key), firsts[key])
    return data


def _without_first_places(data: Tree, before: Tree) -> Tree:
    """One that was never dragged goes with the verb that needed it."""
    for path, record in records_at(data, *EFFECTS):
        old = tree.get(before, path, {})
        if "at" in _needs(old) and {**old, "do": record.get("do")} == record != old:
            data = tree.put(data, (*path, "at"), None) if record.get("at") == _somewhere(data) else data
    return data


def _needs(record: Tree) -> tuple[str, ...]:
    moment, verb = VOCABULARY.event_moments.get(record.get("when", "")), record.get("do", "")
    return kind.needs if (kind := moment or VOCABULARY.event_verbs.get(verb)) else ()


def _with_ids(data: Tree, before: Tree) -> Tree:
    """For the miniatures that have just been picked in a form."""
    cast = cast_of(data)
    for path, record in records_at(data, EVENT, *EFFECTS, MINIATURE):
        for key in NAMING_PIECES:
            if (id_ := record.get(key)) in cast and id_ != tree.get(before, (*path, key)):
                data = tree.put(data, (*cast[id_], "id"), id_)
    return data


def _somewhere(data: Tree) -> Any:
    places = records_at(data, ("zones", EACH, "at", EACH), ("vortices", EACH, "at"), (*MINIATURE, "at"))
    return next((cell for _, cell in places), _FIRST_PLACE)


def _follow_renaming(data: Tree, before: Tree, pattern: KeyPath, keys: tuple[str, ...]) -> Tree:
    old, new = ([name for _, name in tree.matches(it, pattern)] for it in (before, data))
    if len(old) != len(new) or len({*old} - {*new}) != 1 or len({*new}) != len(new):
        return data
    [gone], [come] = {*old} - {*new}, {*new} - {*old}
    for path, record in records_at(data, EVENT, *EFFECTS, MINIATURE):
        for key in (it for it in keys if record.get(it) == gone):
            data = tree.put(data, (*path, key), come)
    return data
