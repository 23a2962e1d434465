"""What follows from an edit of a skirmish."""

from typing import Any

import msgspec

from game.editor import tree, unused_values
from game.editor.skirmish import event_follow_ups
from game.editor.skirmish.pieces import ZONE
from game.editor.spec import (
    EditContext,
)
from game.editor.tree import EACH, Tree
from game.rules.skirmish.battle import SIDES
from game.rules.skirmish.library import Library
from game.rules.skirmish.scenario import Skirmish
from game.rules.skirmish.squads import placements


def apply_follow_ups(context: EditContext[Library], before: Tree) -> Tree:
    data = context.data
    # While both sides have one name, it cannot be told whose a goal is.
    distinct = all(
        len({name for _, name in tree.matches(it, ("sides", EACH, "name"))}) > 1 for it in (data, before)
    )
    for (path, side), old in zip(tree.matches(data, ("sides", EACH)), before.get("sides", ()), strict=False):
        if side != old:
            data = tree.put(data, path, _normalised_side(context, side, old))
        for goal, name in tree.matches(data, ("victory", EACH, "side")) if distinct else ():
            data = tree.put(data, goal, side.get("name")) if name == old.get("name") else data
    for path, miniature in tree.matches(data, ("sides", EACH, "miniatures", EACH)):
        if miniature.get("reserve") and miniature.get("at"):
            data = unused_values.set_aside(data, (*path, "at"))
        elif not (miniature.get("reserve") or data.get("generated")):
            data = unused_values.brought_back(data, (*path, "at"))
    for path, zone in reversed(list(tree.matches(data, ZONE.pattern[:2]))):
        data = data if zone.get("at") or zone.get("hexes") else tree.put(data, path, None)
    return event_follow_ups.apply_follow_ups(data, before)


def _normalised_side(context: EditContext[Library], side: Tree, old: Tree) -> Any:
    """A side has a squad or miniatures, and one Leader."""
    miniatures, earlier = side.get("miniatures", ()), old.get("miniatures", ())
    if side.get("squad") and side["squad"] != old.get("squad"):
        return unused_values.set_aside(side, ("miniatures",))
    if old.get("squad") and not side.get("squad"):
        return unused_values.brought_back(side, ("miniatures",))
    if miniatures == earlier or not miniatures:
        return side
    if squad := context.library.squads.get(side.get("squad", "")):  # it is written out, and loses nothing
        members = (
            {"type": it.type} | ({"equipment": it.equipment} if it.equipment else {})
            for it in placements(squad, None)
        )
        miniatures = (*members, *miniatures)
        if squad.deck is not None and "deck" not in side:
            side = side | {"deck": squad.deck}
    return tree.put(side, ("squad",), None) | {"miniatures": _with_one_leader(miniatures, earlier)}


def _with_one_leader(miniatures: tuple[Tree, ...], earlier: tuple[Tree, ...]) -> tuple[Tree, ...]:
    """The one that has just been made Leader, else the present one, else the one before, else the first."""
    former = unused_values.MARK + "leader"
    leaders, formers = ([i for i, it in enumerate(miniatures) if it.get(key)] for key in ("leader", former))
    leader = next(
        (index for index in leaders if miniatures[index] not in earlier), [*leaders, *formers, 0][0]
    )
    if leaders == [leader]:
        return miniatures
    for index in {*leaders, *formers, leader}:
        miniatures = tree.put(miniatures, (index, former), (index in leaders and index != leader) or None)
        miniatures = tree.put(miniatures, (index, "leader"), index == leader or None)
    return miniatures


def generated(data: Tree, battle: Skirmish) -> Tree:
    for side in SIDES:
        data = tree.put(data, ("sides", side, "zone"), battle.sides[side].zone)
    pieces: Tree = tree.frozen(msgspec.to_builtins({"terrain": battle.terrain, "vortices": battle.vortices}))
    return data | pieces
