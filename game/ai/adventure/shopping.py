"""What to buy at a city, a mystic or a light Well."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.ai.adventure.worth import effects_worth, upgrade_worth
from game.engine.entities import Entity
from game.i18n import ContentText, Message
from game.rules.adventure.cards import CLEAR, Shop
from game.rules.adventure.geography import Site
from game.rules.adventure.journey import Journey
from game.rules.adventure.names import card_name
from game.rules.adventure.options import Brew, Buy, BuyCard
from game.rules.adventure.services import potions_to_brew, price

_KEPT_SHARDS = 2  # by each avatar, for its rolls and its mastery
_KEPT_SHARD, _SPARE_SHARD = 2.0, 1.3  # the worth of one of those, and of one more
_MIN_GAIN = 0.3


class Deal(NamedTuple):
    buyer: Entity
    option: Buy | BuyCard | Brew
    worth: float
    price: int

    def why(self, state: Journey, shop: Shop) -> Message:
        match self.option:
            case Buy(service):
                name = ContentText(shop.services[service].name)
                return Message("Choose {service}: it is the best bargain here.", service=name)
            case BuyCard(card):
                return Message("Buy the {card}: it is the best bargain here.", card=card_name(state, card))
            case Brew(card):
                return Message(
                    "Have a {card} brewed: it is the best bargain here.", card=card_name(state, card)
                )


def deals(state: Journey, buyer: Entity, site: Site, shop: Shop) -> Iterator[Deal]:
    """All that an avatar would be glad of there, were it cheap enough."""
    items = state.card_index.items
    for card in state.stock.get(site.entity, ()):
        yield Deal(buyer, BuyCard(card), upgrade_worth(state, buyer, card), price(state, buyer, items[card]))
    if shop.brews:
        colours = {CLEAR, *state.shards_of(buyer)}  # its own, so that no other avatar's is needed
        for card in potions_to_brew(state, shop):
            if (potion := state.library.consumables[card]).colour in colours:
                yield Deal(buyer, Brew(card), upgrade_worth(state, buyer, card), price(state, buyer, potion))
    for index, service in enumerate(shop.services):
        yield Deal(
            buyer, Buy(index), effects_worth(state, buyer, service.effects), price(state, buyer, service)
        )


def best_deals(offers: Iterable[Deal], purse: int, payers: int) -> list[tuple[float, Deal]]:
    """One for each buyer at most, and all within the purse, each with its gain. The best comes first."""
    chosen: list[tuple[float, Deal]] = []
    offers = [it for it in offers if it.price <= purse and it.worth > _SPARE_SHARD * it.price + _MIN_GAIN]

    def gain(deal: Deal) -> float:
        spare = max(0, min(deal.price, purse - _KEPT_SHARDS * payers))
        return deal.worth - _KEPT_SHARD * (deal.price - spare) - _SPARE_SHARD * spare

    while offers and gain(best := max(offers, key=gain)) > _MIN_GAIN:
        chosen.append((gain(best), best))
        purse -= best.price
        offers = [
            it for it in offers if it.buyer != best.buyer and it.option != best.option and it.price <= purse
        ]
    return chosen
