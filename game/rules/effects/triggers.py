"""Moments, and what they set off. Abilities, cards, items and a scenario's events all work through these.

The rules announce a moment, such as "hit", with its `Source`. Who hears it is read from the state then, so
a figure or a card that has just come into play has all its triggers.
"""

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.steps import Automatic, Step
from game.rules.effects.effect import Listener, Source, Trigger
from game.rules.effects.perform import effect_steps, would_act
from game.rules.effects.scripted import FireEvent, hears
from game.rules.effects.state import EffectState


def hearers(state: EffectState, moment: str, source: Source) -> list[Entity]:
    """The subject of a moment or, if it has none, the whole side. Only figures on the board hear."""
    if source.subject is None:
        return state.figures_hearing(source.seat, moment)
    return [source.subject] if source.subject in state.position else []


def triggered_steps(state: EffectState, moment: str, source: Source) -> list[Step]:
    """What works by itself at a moment: the figures' triggers, and then the listeners."""
    steps: list[Step] = []
    for holder in hearers(state, moment, source):
        for trigger in state.printed_triggers(holder, moment, source):
            steps.append(FireTrigger(holder, trigger, state.source_for_holder(holder, trigger.cause, source)))
    for entity, listener in state.listeners.items():
        if listener.event is not None:
            if listener.trigger.when == moment and hears(
                state, state.scenario_events()[listener.event], source
            ):
                steps.append(FireEvent(entity, source))
        elif _hears(state, listener, moment, source):
            steps.append(
                FireListener(entity, replace(source, cause=listener.trigger.cause, seat=listener.seat))
            )
    return steps


def moment_steps(state: EffectState, moment: str, source: Source) -> list[Step]:
    """What works by itself, and then whatever the game lets the seat play in response."""
    return triggered_steps(state, moment, source) + state.vocabulary.responses(state, moment, source)


def _hears(state: EffectState, listener: Listener, moment: str, source: Source) -> bool:
    if listener.trigger.when != moment or listener.about not in (None, source.subject):
        return False
    if source.subject is None:
        return source.seat == listener.seat
    return state.meets(source.subject, listener.conditions)


class FireTrigger(Automatic[EffectState], frozen=True, tag="FireTrigger"):
    """It carries its trigger, since the holder may fall first. One that could do nothing is not set off."""

    holder: Entity
    trigger: Trigger
    source: Source

    def run(self, state: EffectState) -> None:
        source = state.source_when_fired(self.holder, self.trigger, self.source)
        if source and would_act(state, self.trigger.effects, source):
            state.vocabulary.fire(state, self.holder, self.trigger, source)


class FireListener(Automatic[EffectState], frozen=True, tag="FireListener"):
    listener: Entity
    source: Source

    def run(self, state: EffectState) -> None:
        listener = state.listeners.get(self.listener)
        if listener and would_act(state, listener.trigger.effects, self.source):
            source = state.announce(self.listener, self.source)
            if not listener.repeats:
                state.remove(self.listener)
            state.push(*effect_steps(state, listener.trigger.effects, source))
