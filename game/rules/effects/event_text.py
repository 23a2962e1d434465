"""A scenario's events, read back as sentences."""

from collections.abc import Callable, Sequence
from typing import Any

from game.i18n import Clause, ContentText, Message, Sentence, listed
from game.rules.effects.event_verbs import counter_name
from game.rules.effects.script import EventEffect, Names, ScenarioEvent
from game.rules.effects.text import IT, describe
from game.rules.effects.vocabulary import Vocabulary

_ABOUT_TURNS = ("turn-start", "turn-end")


def _piece(names: Names, id_: str) -> Message:
    return names.pieces.get(id_, ContentText(id_))


def effect_words(vocabulary: Vocabulary[Any], effect: EventEffect, names: Names) -> Message:
    """A clause, with no full stop."""
    who = _piece(names, effect.who) if effect.who else IT
    if verb := vocabulary.event_verbs.get(effect.do):
        return verb.words(effect, names, who)
    text = Clause("{only}", only=describe(vocabulary, (effect.as_on_a_card(),), who))
    words = ContentText(str(text).removesuffix("."))
    return (
        Message("for {side}, {effect}", side=ContentText(effect.side), effect=words) if effect.side else words
    )


def occasion(vocabulary: Vocabulary[Any], event: ScenarioEvent, names: Names) -> Message:
    """What sets it off."""
    who = (
        Message("a miniature of {side}", side=ContentText(event.side))
        if event.side
        else Message("a miniature")
    )
    words = vocabulary.event_moments[event.when].words(event, _piece(names, event.who) if event.who else who)
    if event.turn and event.when not in _ABOUT_TURNS:
        words = Message("{occasion} in turn {turn}", occasion=words, turn=event.turn)
    if event.counter and event.when != "counter":
        counter = counter_name(event.counter)
        words = Message(
            "{occasion}, with {counter} at {value} or more",
            occasion=words,
            counter=counter,
            value=event.at_least,
        )
    if event.conditions:
        conditions = listed([ContentText(it.replace("-", " ")) for it in event.conditions])
        words = Message("{occasion}, if it is {conditions}", occasion=words, conditions=conditions)
    if event.chance < 100:
        words = Message("{occasion}, {chance} times in 100", occasion=words, chance=event.chance)
    return words


def event_text(
    vocabulary: Vocabulary[Any],
    event: ScenarioEvent,
    names: Names,
    told: Callable[[EventEffect], bool] = lambda effect: True,
) -> Message:
    """With those of its effects that are `told`."""
    parts: Sequence[Message] = [effect_words(vocabulary, it, names) for it in event.effects if told(it)]
    if event.ask and any(told(it) for answer in event.answers for it in answer.effects):
        parts = [*parts, Message("a choice for {side}", side=ContentText(event.side))]
    when, effects = occasion(vocabulary, event, names), listed(parts) if parts else Message("nothing happens")
    if event.repeat:
        return Sentence("{when}, each time: {effects}.", when=when, effects=effects)
    return Sentence("{when}: {effects}.", when=when, effects=effects)
