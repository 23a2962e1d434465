"""The selectors and verbs that mean the same in every game."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from game.engine.entities import Entity
from game.engine.hexsets import Hex, members
from game.rules.effects.context import StatRequirement
from game.rules.effects.effect import Effect, Source
from game.rules.effects.state import EffectState, Modifier
from game.rules.effects.vocabulary import DEFAULT_DURATION, Selector, Verb

S = TypeVar("S", bound=EffectState)


def in_range(
    state: EffectState, places: Mapping[Entity, Hex], effect: Effect, source: Source
) -> list[Entity]:
    """The pieces that an effect's `within` reaches. With no place to measure from, that is all of them."""
    if effect.within is None or source.place is None:
        return list(places)
    standing = source.subject is not None and state.position.get(source.subject) == source.place
    if standing or not source.shape:
        return state.within_hexons(places, source.place, effect.within, source.subject if standing else None)
    hexes = members(state.board.filled(source.shape, source.place))
    near = {it for hex_ in hexes for it in state.within_hexons(places, hex_, effect.within)}
    return [it for it in places if it in near]


def if_present(state: EffectState, entity: Entity | None) -> list[Entity]:
    return [entity] if entity is not None and state.exists(entity) else []


def _everyone(state: EffectState, effect: Effect, source: Source) -> list[Entity]:
    return in_range(state, state.position, effect, source)


def _allies(state: EffectState, effect: Effect, source: Source) -> list[Entity]:
    return [figure for figure in _everyone(state, effect, source) if state.is_ally(source.seat, figure)]


def _enemies(state: EffectState, effect: Effect, source: Source) -> list[Entity]:
    return [figure for figure in _everyone(state, effect, source) if not state.is_ally(source.seat, figure)]


SELECTORS: dict[str, Selector[EffectState]] = {
    "self": Selector(lambda state, _, source: if_present(state, source.subject), ("self",)),
    "foe": Selector(lambda state, _, source: if_present(state, source.other), ("foe",)),
    "same": Selector(lambda state, _, source: if_present(state, source.target), (), on=None),
    "an-ally": Selector(_allies, ("allies",), chosen=True),
    "an-enemy": Selector(_enemies, ("enemies",), chosen=True),
    "each-ally": Selector(_allies, ("allies",)),
    "each-enemy": Selector(_enemies, ("enemies",)),
    "everyone": Selector(_everyone, ("allies", "enemies")),
}


def modifier_of(effect: Effect, source: Source) -> Modifier:
    return Modifier(effect.what, effect.amount, effect.until or DEFAULT_DURATION, source.cause)


def _modify(state: EffectState, effect: Effect, source: Source, figure: Entity) -> None:
    state.modify(figure, modifier_of(effect, source))


def _lacks_trait(state: EffectState, effect: Effect, source: Source, figure: Entity) -> bool:
    """A trait that it has only for a while may be worth having for longer."""
    return state.innate(figure, effect.what) <= 0


def modifying_verbs(
    stats: Collection[str],
    traits: Collection[str],
    needs: Mapping[str, StatRequirement],
    apply: Callable[[S, Effect, Source, Entity], None] = _modify,
) -> dict[str, Verb[S]]:
    """`modify` changes one of a game's stats. `grant` gives a trait: a stat that is either had or not."""
    return {
        "modify": Verb(
            apply,
            what=stats,
            signed=True,
            stats={key: needs[key] for key in stats},
        ),
        "grant": Verb(
            apply,
            what=traits,
            acts=_lacks_trait,
            stats={key: needs[key] for key in traits},
        ),
    }
