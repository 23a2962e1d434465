"""Playing a scenario's events. Each is a listener until it has fired, or for ever if it repeats."""

from msgspec.structs import replace

from game.engine.chance import Distribution
from game.engine.entities import Entity
from game.engine.events import Event
from game.engine.options import Option
from game.engine.steps import Automatic, Chance, Decision, Step
from game.i18n import ContentText, Message
from game.rules.effects.causes import cause_id
from game.rules.effects.effect import Listener, Source, Trigger
from game.rules.effects.perform import effect_steps
from game.rules.effects.script import MAX_IN_A_ROW, EventEffect, ScenarioEvent
from game.rules.effects.state import EffectState

EVENT_CAUSE = "event"


class EventFired(Event, frozen=True, tag="event_fired"):
    number: int  # among the scenario's, from 0


class EventStopped(Event, frozen=True, tag="event_stopped"):
    """It would have gone on firing for ever."""

    number: int


def add_listeners(state: EffectState) -> None:
    for number, event in enumerate(state.scenario_events()):
        trigger = Trigger(EVENT_CAUSE, (), event.when)
        state.spawn(listeners=Listener(trigger, 0, repeats=event.repeat, event=number))


def waiting_events(state: EffectState) -> list[ScenarioEvent]:
    """Those that may still fire."""
    events = state.scenario_events()
    numbers = (it.event for it in state.listeners.values() if it.event is not None)
    return [events[it] for it in numbers if (events[it].turn or state.turn) >= state.turn]


def seat_named(state: EffectState, name: str) -> int:
    return state.scenario.seats().index(name)


def concerns(state: EffectState, event: ScenarioEvent, figure: Entity) -> bool:
    """Whether a figure on the board could set it off."""
    return (
        event.who in ("", state.id_of(figure))
        and (not event.side or seat_named(state, event.side) == state.seat_of(figure))
        and state.meets(figure, event.conditions)
    )


def hears(state: EffectState, event: ScenarioEvent, source: Source) -> bool:
    """At its moment. What is announced to each side in turn is heard once."""
    if event.zone != source.zone or (event.turn or state.turn) != state.turn:
        return False
    if event.when == "counter" and source.cause != cause_id("counter", event.counter):
        return False
    return source.seat == 0 if source.subject is None else concerns(state, event, source.subject)


class FireEvent(Automatic[EffectState], frozen=True, tag="FireEvent"):
    """Its counter is read now, since an earlier event of the same moment may have changed it."""

    listener: Entity
    source: Source

    def run(self, state: EffectState) -> None:
        listener = state.listeners.get(self.listener)
        if listener is None or listener.event is None:
            return
        event = state.scenario_events()[listener.event]
        if event.counter and state.counters.get(event.counter, 0) < event.at_least:
            return
        state.push(RollForEvent(self.listener, listener.event, self.source))


class RollForEvent(Chance[EffectState], frozen=True, tag="RollForEvent"):
    """One that chance passes over may still fire later."""

    listener: Entity
    event: int
    source: Source

    def outcomes(self, state: EffectState) -> Distribution[bool]:
        chance = state.scenario_events()[self.event].chance
        return Distribution({True: chance, False: 100 - chance})

    def resolve(self, state: EffectState, fires: bool) -> None:
        if not fires:
            return
        event = state.scenario_events()[self.event]
        state.events_in_a_row += 1
        endless = event.repeat and state.events_in_a_row > MAX_IN_A_ROW
        if endless or not event.repeat:
            state.remove(self.listener)
        if endless:
            state.emit(EventStopped(self.event))
            return
        state.emit(EventFired(self.event))
        seat = seat_named(state, event.side) if event.side else self.source.seat
        source = replace(self.source, cause=EVENT_CAUSE, seat=seat, zone="")
        state.push(
            *_steps(state, self.event, 0, source), *([AskEvent(self.event, source)] if event.ask else [])
        )


def _effects(state: EffectState, event: int, part: int) -> tuple[EventEffect, ...]:
    return [*state.scenario_events()[event].effect_lists()][part]


def _steps(state: EffectState, event: int, part: int, source: Source) -> list[Step]:
    return [PerformEventEffect(event, part, it, source) for it in range(len(_effects(state, event, part)))]


class PerformEventEffect(Automatic[EffectState], frozen=True, tag="PerformEventEffect"):
    """One that is about a piece which is gone, or has yet to come, does nothing."""

    event: int
    part: int  # 0 for the event's own effects, and then its answers'
    index: int
    source: Source

    def run(self, state: EffectState) -> None:
        effect, source = _effects(state, self.event, self.part)[self.index], self.source
        if effect.who:
            figure = state.figure_with_id(effect.who)
            if figure is None or not state.exists(figure):
                return
            source = replace(source, subject=figure, place=state.position[figure], seat=state.seat_of(figure))
        if effect.side:
            source = replace(source, seat=seat_named(state, effect.side))
        if effect.at:
            source = replace(source, place=state.board[effect.at], shape=())
        if verb := state.vocabulary.event_verbs.get(effect.do):
            verb.apply(state, effect, source)
        else:
            state.push(*effect_steps(state, (effect.as_on_a_card(),), source))


class GiveAnswer(Option, frozen=True, tag="GiveAnswer"):
    number: int


class AskEvent(Decision[EffectState], frozen=True, tag="AskEvent"):
    event: int
    source: Source

    def seat(self, state: EffectState) -> int:
        return self.source.seat

    def question(self, state: EffectState) -> Message:
        return ContentText(state.scenario_events()[self.event].ask)

    def choices(self, state: EffectState) -> list[GiveAnswer]:
        return [GiveAnswer(it) for it in range(len(state.scenario_events()[self.event].answers))]

    def resolve(self, state: EffectState, option: GiveAnswer) -> None:
        state.push(*_steps(state, self.event, 1 + option.number, self.source))
