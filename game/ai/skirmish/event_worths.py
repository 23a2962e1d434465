"""What a scenario's events are worth to a side, going by what they win, lose and score."""

from collections.abc import Iterator
from functools import partial

from game.ai.skirmish.points import points_per_unit
from game.engine.entities import Entity
from game.engine.hexsets import HexSet
from game.rules.effects.event_verbs import BY_EVENT
from game.rules.effects.script import EventEffect, ScenarioEvent
from game.rules.effects.scripted import concerns, seat_named, waiting_events
from game.rules.skirmish.battle import NOBODY, Battle

VICTORY = 10.0  # in standard points
PROSPECT = 0.4  # the share of what a miniature could win by reaching a zone that is lost if it falls


def decided(battle: Battle, side: int) -> float:
    """For the side that an event has given the game to."""
    return VICTORY * bool(
        battle.outcome and battle.outcome.reason == BY_EVENT and battle.outcome.winner == side
    )


def _effect_worth(battle: Battle, side: int, owner: int, counts: bool, effect: EventEffect) -> float:
    whose = seat_named(battle, effect.side) if effect.side else owner
    sign = 0 if whose == NOBODY else 1 if whose == side else -1
    match effect.do:
        case "win":
            return sign * VICTORY
        case "lose":
            return -sign * VICTORY
        case "score":
            return sign * effect.amount / points_per_unit(battle)
        case "count" if counts:
            held = battle.counters.get(effect.counter, 0)
            return sum(
                min(1, effect.amount / max(1, it.at_least - held)) * _worth(battle, it, side, 0, counts=False)
                for it in waiting_events(battle)
                if it.when == "counter" and it.counter == effect.counter
            )
    return 0.0


def _worth(battle: Battle, event: ScenarioEvent, side: int, owner: int, counts: bool = True) -> float:
    """If a miniature of the `owner` sets it off. A counter is followed to the events that wait for it."""
    owner = seat_named(battle, event.side) if event.side else owner
    own, *answers = (
        sum(map(partial(_effect_worth, battle, side, owner, counts), it)) for it in event.effect_lists()
    )
    return (own + (max if owner == side else min)(answers, default=0)) * event.chance / 100


def _open_to(battle: Battle, miniature: Entity, moment: str) -> Iterator[tuple[ScenarioEvent, float]]:
    """The events that it could set off at a moment, each with its worth to the miniature's own side."""
    side = battle.side[miniature]
    for event in waiting_events(battle) if miniature in battle.position and side != NOBODY else ():
        ready = not event.counter or battle.counters.get(event.counter, 0) >= event.at_least
        if event.when == moment and ready and concerns(battle, event, miniature):
            yield event, _worth(battle, event, side, side)


def zones_to_enter(battle: Battle, miniature: Entity) -> Iterator[tuple[HexSet, float]]:
    """Each with what entering it is worth, which may be less than nothing."""
    names = [it.name for it in battle.scenario.zones]
    for event, worth in _open_to(battle, miniature, "enters"):
        if worth and event.zone not in battle.zones_in.get(miniature, ()):
            yield battle.landscape.zones[names.index(event.zone)], worth


def bounty_on(battle: Battle, miniature: Entity) -> float:
    """What its side loses through events if it falls."""
    by_falling = -sum(worth for _, worth in _open_to(battle, miniature, "fallen"))
    return max(0, by_falling) + PROSPECT * max(
        [0, *(worth for _, worth in zones_to_enter(battle, miniature))]
    )
