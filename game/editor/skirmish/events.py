"""A skirmish's events in the editor: their forms, and their places on the board."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec
from msgspec.structs import fields

from game.content.problems import KeyPath
from game.editor import common, tree, unused_values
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
from game.editor.skirmish.palette import side_profiles
from game.editor.skirmish.pieces import figure_sprite
from game.editor.spec import EditContext, FieldChoice, FieldInfo, PieceKind, PieceLook
from game.editor.tree import EACH, Tree
from game.i18n import ContentText, Message, Sentence
from game.rules.effects.effect import NOT
from game.rules.effects.event_text import effect_words, event_text
from game.rules.effects.script import EventEffect, Names, ScenarioEvent
from game.rules.skirmish.battle import NOBODY
from game.rules.skirmish.event_verbs import ORDER_NAMES, verbs_for_events
from game.rules.skirmish.library import Library
from game.rules.skirmish.miniatures import ORDERS
from game.rules.skirmish.verbs import VOCABULARY, vocabulary_of

Context = EditContext[Library]


def _touched(context: Context, path: KeyPath) -> list[KeyPath]:
    """By an event: its own places, and the miniatures and zones that it names."""
    data = context.data
    records = [it for at, it in records_at(data, EVENT, *EFFECTS) if at[: len(path)] == path]
    cast, zones = cast_of(data), {it: at[:-1] for at, it in tree.matches(data, ("zones", EACH, "name"))}
    named = ((cast, NAMING_PIECES), (zones, NAMING_ZONES))
    found = (known.get(it.get(key, "")) for it in records for known, keys in named for key in keys)
    return [path, *filter(None, found)]


def _names(context: Context) -> Names:
    types = {id_: it.name for id_, it in context.library.miniatures.items()}
    cast = {id_: tree.get(context.data, path) for id_, path in cast_of(context.data).items()}
    names = {id_: it.get("name") or types.get(it.get("type", "")) or id_ for id_, it in cast.items()}
    return Names({id_: ContentText(name) for id_, name in names.items()}, types)


def _as(kind: Any, record: Tree) -> Any:
    return msgspec.convert(unused_values.in_use(record), kind)


def _sentence(context: Context, path: KeyPath) -> Message:
    """Of an event. One that is still too unfinished to read goes by its number."""
    try:
        event = _as(ScenarioEvent, tree.get(context.data, path))
        return event_text(vocabulary_of(context.library), event, _names(context))
    except (LookupError, ValueError):
        return Message("Event {number}", number=int(path[-1]) + 1)


def _effect_title(context: Context, path: KeyPath) -> Message:
    record = tree.get(context.data, path)
    try:
        words = effect_words(vocabulary_of(context.library), _as(EventEffect, record), _names(context))
    except (LookupError, ValueError):
        words = ContentText(record.get("do", ""))
    return Sentence("{only}", only=words)


def _shown(takes: Callable[[Tree, str], bool]) -> Callable[[Context, KeyPath], bool]:
    return lambda context, path: takes(tree.get(context.data, path[:-1]), str(path[-1]))


def _beside(key: str) -> Callable[[Context, KeyPath], bool]:
    """For a value that means nothing without another."""
    return lambda context, path: bool(tree.get(context.data, (*path[:-1], key)))


# Choices


def _as_spelt(words: Any) -> dict[str, FieldChoice]:
    return {it: FieldChoice(ContentText(it)) for it in words}


def _moments(*_: object) -> dict[str, FieldChoice]:
    return {id_: FieldChoice(it.label) for id_, it in VOCABULARY.event_moments.items()}


def _verbs(*_: object) -> dict[str, FieldChoice]:
    own = {id_: FieldChoice(it.label) for id_, it in VOCABULARY.event_verbs.items()}
    return own | _as_spelt(it for it in verbs_for_events(VOCABULARY) if it not in own)


def _pieces(context: Context, _: KeyPath) -> dict[str, FieldChoice]:
    names, choices = _names(context).pieces, {}
    for id_, path in cast_of(context.data).items():
        record = tree.get(context.data, path)
        profile = context.library.miniatures.get(record.get("type"))
        place = ContentText(str(list(record["at"])) if record.get("at") else "")
        label = Message("{name} {place}", name=names[id_], place=place)
        choices[id_] = FieldChoice(label, figure_sprite(record.get("type", ""), profile))
    return choices


def _named(key: str) -> Callable[[Context, KeyPath], dict[str, FieldChoice]]:
    return lambda context, _: _as_spelt(it for _, it in tree.matches(context.data, (key, EACH, "name")))


def _targets(context: Context, path: KeyPath) -> dict[str, FieldChoice]:
    kinds = ORDERS.get(tree.get(context.data, (*path[:-1], "orders"), ""), ())
    pieces = _pieces(context, path) if "miniature" in kinds else {}
    return pieces | (_named("zones")(context, path) if "zone" in kinds else {})


def _types(context: Context, _: KeyPath) -> dict[str, FieldChoice]:
    profiles = side_profiles(context.library).items()
    return {id_: FieldChoice(ContentText(it.name), figure_sprite(id_, it)) for id_, it in profiles}


def _whats(context: Context, path: KeyPath) -> dict[str, FieldChoice]:
    verb = VOCABULARY.verbs.get(tree.get(context.data, (*path[:-1], "do")))
    if verb and verb.names:
        return common.choices_by_name(getattr(context.library, verb.names))
    return _as_spelt(verb.what if verb else ())


def _conditions(*_: object) -> dict[str, FieldChoice]:
    return _as_spelt(prefix + it for it in VOCABULARY.conditions for prefix in ("", NOT))


def _look(context: Context, path: KeyPath) -> PieceLook:
    effect, caption = tree.get(context.data, path), Message("Event {number}", number=int(path[1]) + 1)
    if effect.get("do") == "spawn" and (profile := context.library.miniatures.get(effect.get("type"))):
        sides = [it for _, it in tree.matches(context.data, ("sides", EACH, "name"))]
        side = sides.index(effect["side"]) if effect.get("side") in sides else NOBODY
        return PieceLook("figure", caption, figure_sprite(effect["type"], profile), side, "time", caption)
    return PieceLook(
        "picture",
        caption,
        "icons/vortex" if effect.get("do") == "open-vortex" else "icons/eye",
        caption=caption,
    )


PLACES = tuple(PieceKind((*it, "at"), _look, unique=("id",)) for it in EFFECTS)
LABELS = {
    "events": Message("Events"),
    "when": Message("When"),
    "who": Message("Who"),
    "counter": Message("Counter"),
    "at_least": Message("At least"),
    "if": Message("Only if it is"),
    "chance": Message("Chance in 100"),
    "repeat": Message("Repeats"),
    "secret": Message("Secret"),
    "effects": Message("Effects"),
    "ask": Message("Question"),
    "answers": Message("Answers"),
    "text": Message("Text"),
    "to": Message("Done to"),
    "amount": Message("Amount"),
    "what": Message("What"),
    "within": Message("Within Hexons"),
    "until": Message("Until"),
    "by": Message("Done by"),
    "id": Message("Id"),
    "speaker": Message("Speaker"),
    "orders": Message("Orders"),
    "target": Message("Target"),
    "life": Message("Life"),
    "wounds": Message("Wounds"),
    "hexes": Message("Hexes"),
}
_ID = Message("A short name, by which events and orders know it.")
_ORDERS = FieldInfo[Library](
    Message("For a computer player. People are free to ignore them."),
    choices=lambda *_: {id_: FieldChoice(it) for id_, it in ORDER_NAMES.items()},
)
_OF_EFFECTS: dict[str, FieldInfo[Library]] = {
    "do": FieldInfo(choices=_verbs),
    "to": FieldInfo(unset=Message("The one it is about"), choices=lambda *_: _as_spelt(VOCABULARY.selectors)),
    "what": FieldInfo(choices=_whats),
    "within": FieldInfo(unset=Message("Any")),
    "until": FieldInfo(unset=Message("The turn ends"), choices=lambda *_: _as_spelt(VOCABULARY.durations)),
    "by": FieldInfo(choices=lambda *_: _as_spelt(("owner", "opponent"))),
    "who": FieldInfo(unset=Message("Whoever set it off"), choices=_pieces),
    "side": FieldInfo(choices=_named("sides")),
    "type": FieldInfo(choices=_types),
    "id": FieldInfo(_ID),
    "orders": _ORDERS,
    "target": FieldInfo(choices=_targets),
    "speaker": FieldInfo(unset=Message("Nobody"), choices=_pieces),
}
_UNUSED = Message("What an event has no use for")


def _effect_info(effect: KeyPath) -> Iterator[tuple[KeyPath, FieldInfo[Library]]]:
    yield effect[:-1], FieldInfo(open=True)
    yield effect, FieldInfo(add=Message("Add effect"), title=_effect_title, choices=_verbs, touches=_touched)
    for key in (it.encode_name for it in fields(EventEffect)):
        info = _OF_EFFECTS.get(key, FieldInfo())
        yield (*effect, key), msgspec.structs.replace(info, shown=_shown(effect_takes), dropped=_UNUSED)


FIELD_INFO: dict[KeyPath, FieldInfo[Library]] = {
    EVENT: FieldInfo(add=Message("Add event"), title=_sentence, choices=_moments, touches=_touched),
    (*EVENT, "when"): FieldInfo(choices=_moments),
    (*EVENT, "turn"): FieldInfo(unset=Message("Any"), label=Message("In turn")),
    (*EVENT, "who"): FieldInfo(
        unset=Message("Anybody"), choices=_pieces, shown=_shown(event_takes), dropped=_UNUSED
    ),
    (*EVENT, "side"): FieldInfo(
        Message("Whose miniatures set it off, and who is asked its question."),
        unset=Message("Both sides"),
        choices=_named("sides"),
    ),
    (*EVENT, "zone"): FieldInfo(
        choices=_named("zones"), shown=_shown(event_takes), dropped=_UNUSED, label=Message("Zone")
    ),
    (*EVENT, "counter"): FieldInfo(Message("It fires only once this counter is high enough.")),
    (*EVENT, "at_least"): FieldInfo(shown=_beside("counter")),
    (*EVENT, "if"): FieldInfo(shown=_shown(event_takes), dropped=_UNUSED),
    (*EVENT, "if", EACH): FieldInfo(add=Message("Add condition"), choices=_conditions),
    (*EVENT, "repeat"): FieldInfo(Message("Otherwise it fires once.")),
    (*EVENT, "secret"): FieldInfo(Message("The objectives do not tell of it.")),
    (*EVENT, "answers"): FieldInfo(shown=_beside("ask")),
    (*EVENT, "answers", EACH): FieldInfo(
        add=Message("Add answer"),
        title=lambda context, path: ContentText(tree.get(context.data, (*path, "text"), "")),
    ),
    **{path: info for effect in EFFECTS for path, info in _effect_info(effect)},
    (*MINIATURE, "id"): FieldInfo(_ID),
    (*MINIATURE, "life"): FieldInfo(unset=Message("Its profile's")),
    (*MINIATURE, "orders"): _ORDERS,
    (*MINIATURE, "target"): FieldInfo(choices=_targets),
}
