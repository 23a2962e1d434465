"""A scenario's events, as its file gives them. They have the grammar of cards, with some more words."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.engine.hexes import Cell
from game.i18n import Message
from game.rules.effects.effect import Conditions, Effect, Id, Source

S = TypeVar("S", contravariant=True)

MAX_EVENTS, MAX_EFFECTS, MAX_ANSWERS = 200, 32, 4
MAX_IN_A_ROW = 200
"""Events that may fire within one activation, or between two. More are setting each other off for ever."""

Label = Annotated[str, Meta(max_length=200)]
Speech = Annotated[str, Meta(max_length=600)]


class EventEffect(Effect, frozen=True, omit_defaults=True):
    """One of a card's verbs, or one that only a scenario has."""

    who: Id = ""  # the piece that it is about; by default the one that set the event off
    side: Label = ""  # for which it is done; by default the event's, or else that piece's
    type: Id = ""
    at: Cell | None = None
    id: Id = ""  # of a piece that it brings on
    name: Label = ""
    orders: Id = ""
    target: Label = ""  # of those orders: a piece's id, or a zone's name
    speaker: Id = ""
    text: Speech = ""
    counter: Id = ""

    def as_on_a_card(self) -> Effect:
        return Effect(*(getattr(self, it) for it in Effect.__struct_fields__))


EventEffects = Annotated[tuple[EventEffect, ...], Meta(max_length=MAX_EFFECTS)]


class Answer(Struct, frozen=True, omit_defaults=True):
    text: Annotated[str, Meta(min_length=1, max_length=60)]
    effects: EventEffects = ()


class ScenarioEvent(Struct, frozen=True, omit_defaults=True):
    when: Id
    turn: Annotated[int, Meta(ge=1, le=99)] | None = None
    who: Id = ""
    side: Label = ""  # of the piece that sets it off, and the one that is asked
    zone: Label = ""
    counter: Id = ""
    at_least: Annotated[int, Meta(ge=1, le=999)] = 1  # of that counter
    conditions: Conditions = field(name="if", default=())  # on the piece that sets it off
    chance: Annotated[int, Meta(ge=1, le=100)] = 100  # in a hundred
    repeat: bool = False
    secret: bool = False  # it is left out of the objectives
    effects: EventEffects = ()
    ask: Speech = ""
    answers: Annotated[tuple[Answer, ...], Meta(max_length=MAX_ANSWERS)] = ()

    def effect_lists(self) -> Iterator[EventEffects]:
        """Its own, and then those of each answer."""
        yield self.effects
        yield from (it.effects for it in self.answers)


def with_sides_renamed(event: ScenarioEvent, names: Mapping[str, str]) -> ScenarioEvent:
    def renamed(effects: EventEffects) -> EventEffects:
        return tuple(replace(it, side=names.get(it.side, it.side)) for it in effects)

    answers = tuple(replace(it, effects=renamed(it.effects)) for it in event.answers)
    return replace(
        event, side=names.get(event.side, event.side), effects=renamed(event.effects), answers=answers
    )


class Names(Struct, frozen=True):
    """How the ids in events read."""

    pieces: Mapping[str, Message]
    types: Mapping[str, str]


class EventMoment(Struct, frozen=True):
    """What an event may wait for."""

    label: Message
    words: Callable[[ScenarioEvent, Message], Message]  # given how the piece that sets it off reads
    about_a_piece: bool = False
    needs: tuple[str, ...] = ()  # keys of the event


class EventVerb(Struct, Generic[S], frozen=True):
    label: Message
    apply: Callable[[S, EventEffect, Source], None]
    words: Callable[[EventEffect, Names, Message], Message]  # given how the piece that it is about reads
    needs: tuple[str, ...] = ()  # keys of the effect
    takes: tuple[str, ...] = ()  # those that it may have besides


CARD_KEYS = ("to", "amount", "what", "within", "until", "by", "who", "side", "at")
"""Those that a card's verb may have in an event."""
