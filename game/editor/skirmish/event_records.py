"""Where events lie in a skirmish's values, whom they can name, and which keys each has a use for."""

from collections.abc import Iterator
from itertools import chain, count

from game.content.problems import KeyPath
from game.editor import tree
from game.editor.tree import EACH, Tree
from game.rules.effects.script import CARD_KEYS
from game.rules.skirmish.miniatures import ORDERS
from game.rules.skirmish.verbs import VOCABULARY

EVENT, MINIATURE = ("events", EACH), ("sides", EACH, "miniatures", EACH)
EFFECTS = (*EVENT, "effects", EACH), (*EVENT, "answers", EACH, "effects", EACH)
NAMING_PIECES, NAMING_ZONES = ("who", "speaker", "target"), ("zone", "target")  # keys


def records_at(data: Tree, *patterns: KeyPath) -> Iterator[tuple[KeyPath, Tree]]:
    for pattern in patterns:
        yield from tree.matches(data, pattern)


def cast_of(data: Tree) -> dict[str, KeyPath]:
    """By id. A side's miniature that has none goes by the one that it gets once an event names it."""
    cast = {it["id"]: path for path, it in records_at(data, MINIATURE, *EFFECTS) if it.get("id")}
    for path, it in records_at(data, MINIATURE):
        if not it.get("id") and (type_ := it.get("type")):
            ids = chain([type_], (f"{type_}-{number}" for number in count(2)))
            cast[next(id_ for id_ in ids if id_ not in cast)] = path
    return cast


def event_takes(event: Tree, key: str) -> bool:
    moment = VOCABULARY.event_moments.get(event.get("when", ""))
    if key in ("who", "if"):
        return moment is None or moment.about_a_piece
    return key != "zone" or moment is None or key in moment.needs


def effect_takes(effect: Tree, key: str) -> bool:
    do = effect.get("do", "")
    if key == "target":
        return bool(ORDERS.get(effect.get("orders", ""))) and effect_takes(effect, "orders")
    if verb := VOCABULARY.event_verbs.get(do):
        return key in ("do", *verb.needs, *verb.takes)
    if (card := VOCABULARY.verbs.get(do)) is None:
        return True
    unused = {"what": not (card.what or card.names), "until": not card.stats, "to": card.on == "seat"}
    return key in ("do", *CARD_KEYS) and not unused.get(key)
