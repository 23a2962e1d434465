"""The moments and verbs of scenarios' events that mean the same in every game."""

from game.engine.entities import Entity
from game.engine.events import Event
from game.engine.hexsets import Hex
from game.i18n import ContentText, Message
from game.rules.effects.causes import cause_id
from game.rules.effects.effect import Source
from game.rules.effects.script import EventEffect, EventMoment, EventVerb, Names
from game.rules.effects.state import EffectState
from game.rules.effects.triggers import triggered_steps

BY_EVENT = "event"
ENDINGS = {BY_EVENT: Message("An event of the scenario has decided the game.")}


class Said(Event, frozen=True, tag="said"):
    text: str
    speaker: Entity | None = None


class PlaceShown(Event, frozen=True, tag="place_shown"):
    at: Hex


class CounterChanged(Event, frozen=True, tag="counter_changed"):
    counter: str
    value: int


def _say(state: EffectState, effect: EventEffect, source: Source) -> None:
    state.emit(Said(effect.text, state.figure_with_id(effect.speaker) if effect.speaker else None))


def _show(state: EffectState, effect: EventEffect, source: Source) -> None:
    state.emit(PlaceShown(source.place or 0))


def _count(state: EffectState, effect: EventEffect, source: Source) -> None:
    value = state.counters[effect.counter] = max(0, state.counters.get(effect.counter, 0) + effect.amount)
    state.emit(CounterChanged(effect.counter, value))
    state.push(*triggered_steps(state, "counter", Source(cause_id("counter", effect.counter), 0)))


def _win(state: EffectState, effect: EventEffect, source: Source) -> None:
    state.end(state.team(source.seat), BY_EVENT)


def _lose(state: EffectState, effect: EventEffect, source: Source) -> None:
    state.end(1 - state.team(source.seat), BY_EVENT)


def counter_name(counter: str) -> Message:
    return ContentText(counter.replace("-", " "))


def place_name(effect: EventEffect) -> str:
    return str(list(effect.at or ()))


def _saying(effect: EventEffect, names: Names, who: Message) -> Message:
    if effect.speaker:
        speaker = names.pieces.get(effect.speaker, ContentText(effect.speaker))
        return Message("{speaker} says “{text}”", speaker=speaker, text=ContentText(effect.text))
    return Message("the players read “{text}”", text=ContentText(effect.text))


VERBS: dict[str, EventVerb[EffectState]] = {
    "say": EventVerb(Message("Say"), _say, _saying, ("text",), ("speaker",)),
    "show": EventVerb(
        Message("Show a place"),
        _show,
        lambda it, _, __: Message("the place {at} is shown", at=place_name(it)),
        ("at",),
    ),
    "count": EventVerb(
        Message("Change a counter"),
        _count,
        lambda it, _, __: Message(
            "{counter} {change}", counter=counter_name(it.counter), change=f"{it.amount:+}"
        ),
        ("counter",),
        ("amount",),
    ),
    "win": EventVerb(
        Message("Win"),
        _win,
        lambda it, _, __: Message("victory for {side}", side=ContentText(it.side)),
        ("side",),
    ),
    "lose": EventVerb(
        Message("Lose"),
        _lose,
        lambda it, _, __: Message("defeat for {side}", side=ContentText(it.side)),
        ("side",),
    ),
}
MOMENTS = {
    "start": EventMoment(Message("The game begins"), lambda _, __: Message("as the game begins")),
    "turn-start": EventMoment(
        Message("A turn starts"),
        lambda it, _: (
            Message("as turn {turn} starts", turn=it.turn) if it.turn else Message("as a turn starts")
        ),
    ),
    "turn-end": EventMoment(
        Message("A turn ends"),
        lambda it, _: Message("as turn {turn} ends", turn=it.turn) if it.turn else Message("as a turn ends"),
    ),
    "counter": EventMoment(
        Message("A counter is reached"),
        lambda it, _: Message(
            "when {counter} reaches {value}", counter=counter_name(it.counter), value=it.at_least
        ),
        needs=("counter",),
    ),
}
