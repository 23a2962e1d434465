"""A9: doing business with a city or a mystic."""

from game.engine.options import Option
from game.engine.world import Entity
from game.rules.adventure.cards import Service
from game.rules.adventure.events import ServiceUsed
from game.rules.adventure.items import lose
from game.rules.adventure.options import Buy, Sell
from game.rules.adventure.powers import has_point, source_of
from game.rules.adventure.quest import Quest
from game.rules.adventure.sites import haven_at
from game.rules.effects.perform import performing


def price(state: Quest, avatar: Entity, service: Service) -> int:
    """A discount never makes a service free."""
    return max(min(service.cost, 1), service.cost - state.bonus(avatar, "discount"))


def business(state: Quest, avatar: Entity) -> list[Option]:
    haven = haven_at(state, state.position[avatar])
    if haven is None:
        return []
    options: list[Option] = [
        Buy(index)
        for index, service in enumerate(haven.services)
        if price(state, avatar, service) <= state.shards[avatar] and has_point(state, avatar, service.effects)
    ]
    items = state.codex.items
    wanted = (card for card in state.hand[avatar] if card in items and items[card].type in haven.buys)
    return [*options, *map(Sell, dict.fromkeys(wanted))]


def business_refusal(state: Quest, avatar: Entity, option: Buy | Sell) -> str:
    haven = haven_at(state, state.position[avatar])
    if haven is None:
        return "There is no city or mystic here."
    if isinstance(option, Sell):
        return f"The {haven.name} will not buy that."
    if not 0 <= option.service < len(haven.services):
        return f"The {haven.name} has no such service."
    service = haven.services[option.service]
    if price(state, avatar, service) > state.shards[avatar]:
        return "There are not enough soulshards."
    return f"{service.name} would do nothing now."


def buy(state: Quest, avatar: Entity, index: int) -> None:
    here = state.position[avatar]
    haven = haven_at(state, here)
    assert haven is not None
    service = haven.services[index]
    state.emit(ServiceUsed(avatar, state.atlas.site_at[here].entity, service.name))
    state.change_shards(avatar, -price(state, avatar, service), service.name)
    state.push(*performing(state, service.effects, source_of(state, avatar, service.name)))


def sell(state: Quest, avatar: Entity, card: str) -> None:
    lose(state, avatar, card, "sold")
    state.change_shards(avatar, state.codex.items[card].worth, "sale")
