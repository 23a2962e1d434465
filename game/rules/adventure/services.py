"""A9: doing business with a city, a mystic or a light Well."""

from game.engine.entities import Entity, without_card
from game.engine.options import Option
from game.i18n import ContentText, Message
from game.rules.adventure.cards import CLEAR, Colour, Item, Moment, Service, Shop
from game.rules.adventure.causes import service_cause
from game.rules.adventure.dice import TOO_FEW_SHARDS
from game.rules.adventure.events import ServiceUsed
from game.rules.adventure.items import gain_card, lose_card, trove
from game.rules.adventure.journey import Journey
from game.rules.adventure.names import card_name
from game.rules.adventure.options import Brew, Buy, BuyCard, Sell
from game.rules.adventure.payment import pay_pooled, pooled_shards, shard_for
from game.rules.adventure.powers import steps_at, would_have_effect
from game.rules.adventure.sites import Restock, is_closed, shop_at
from game.rules.effects.causes import Cause
from game.rules.effects.perform import effect_steps


def list_price(ware: Service | Item) -> int:
    if isinstance(ware, Service):
        return ware.cost
    return ware.worth if ware.price is None else ware.price


def price(state: Journey, avatar: Entity, ware: Service | Item) -> int:
    """A9: a discount makes nothing free, and no card cheaper than it sells for."""
    listed, least = list_price(ware), 1
    if not isinstance(ware, Service):
        listed, least = listed + state.scenario.difficulty_rules.prices, max(1, ware.worth)
    return max(min(listed, least), listed - state.bonus(avatar, "discount"))


def _site_under(state: Journey, avatar: Entity) -> Entity:
    return state.geography.site_at[state.position[avatar]].entity


def potions_to_brew(state: Journey, shop: Shop) -> tuple[str, ...]:
    potions = trove(state, "potion") if shop.brews else None
    return potions.outcomes if potions else ()


def service_options(state: Journey, avatar: Entity) -> list[Option]:
    shop = shop_at(state, state.position[avatar])
    if shop is None:
        return []
    stock = state.stock.get(_site_under(state, avatar), ())
    return [
        *(Buy(index) for index in range(len(shop.services)) if not buy_refusal(state, avatar, index)),
        *(BuyCard(card) for card in stock if not buy_card_refusal(state, avatar, card)),
        *(Brew(card) for card in potions_to_brew(state, shop) if not _potion_refusal(state, avatar, card)),
        *(Sell(card) for card in dict.fromkeys(state.hand[avatar]) if not sell_refusal(state, avatar, card)),
    ]


def _no_shop(state: Journey, avatar: Entity) -> Message:
    site = state.geography.site_at.get(state.position[avatar])
    if site and is_closed(state, site):
        return Message("Blight has closed this place.")
    return Message("There is no city or mystic here.")


def _price_refusal(state: Journey, avatar: Entity, ware: Service | Item) -> Message | None:
    return TOO_FEW_SHARDS if price(state, avatar, ware) > pooled_shards(state, avatar) else None


def buy_refusal(state: Journey, avatar: Entity, index: int) -> Message | None:
    shop = shop_at(state, state.position[avatar])
    if shop is None:
        return _no_shop(state, avatar)
    if not 0 <= index < len(shop.services):
        return Message("The {shop} has no such service.", shop=ContentText(shop.name))
    service = shop.services[index]
    if reason := _price_refusal(state, avatar, service):
        return reason
    if not would_have_effect(state, avatar, service.effects):
        return Message("{service} would do nothing now.", service=ContentText(service.name))
    return None


def buy_card_refusal(state: Journey, avatar: Entity, card: str) -> Message | None:
    shop = shop_at(state, state.position[avatar])
    if shop is None:
        return _no_shop(state, avatar)
    if card not in state.stock.get(_site_under(state, avatar), ()):
        return Message("The {shop} does not have that in stock.", shop=ContentText(shop.name))
    return _price_refusal(state, avatar, state.card_index.items[card])


def brew_refusal(state: Journey, avatar: Entity, card: str) -> Message | None:
    shop = shop_at(state, state.position[avatar])
    if shop is None:
        return _no_shop(state, avatar)
    if card not in potions_to_brew(state, shop):
        return Message("The {shop} cannot brew that.", shop=ContentText(shop.name))
    return _potion_refusal(state, avatar, card)


def _potion_refusal(state: Journey, avatar: Entity, card: str) -> Message | None:
    """A potion has the colour of the soulshard that pays for it."""
    potion = state.library.consumables[card]
    if reason := _price_refusal(state, avatar, potion):
        return reason
    if potion.colour == CLEAR or shard_for(state, avatar, potion.colour):
        return None
    return Message("{card} is brewed with a soulshard of its own colour.", card=card_name(state, card))


def sell_refusal(state: Journey, avatar: Entity, card: str) -> Message | None:
    shop, item = shop_at(state, state.position[avatar]), state.card_index.items.get(card)
    if shop is None:
        return _no_shop(state, avatar)
    if item and item.type in shop.buys and card in state.hand[avatar]:
        return None
    return Message("The {shop} will not buy that.", shop=ContentText(shop.name))


def _purchase(
    state: Journey, avatar: Entity, ware: Service | Item, cause: Cause, colour: Colour = CLEAR
) -> None:
    state.emit(ServiceUsed(avatar, _site_under(state, avatar), cause))
    pay_pooled(state, avatar, price(state, avatar, ware), cause, colour)
    state.push(*steps_at(state, Moment.PURCHASE, avatar))


def buy(state: Journey, avatar: Entity, index: int) -> None:
    shop = shop_at(state, state.position[avatar])
    assert shop is not None
    service = shop.services[index]
    cause = service_cause(service)
    _purchase(state, avatar, service, cause)
    state.push(*effect_steps(state, service.effects, state.source_of(avatar, cause)))


def buy_card(state: Journey, avatar: Entity, card: str) -> None:
    site = _site_under(state, avatar)
    _purchase(state, avatar, state.card_index.items[card], "purchase")
    state.stock[site] = without_card(state.stock[site], card)
    gain_card(state, avatar, card, "purchase")
    state.push(Restock(site))


def brew(state: Journey, avatar: Entity, card: str) -> None:
    potion = state.library.consumables[card]
    _purchase(state, avatar, potion, "brewing", potion.colour)
    gain_card(state, avatar, card, "brewing")


def sell(state: Journey, avatar: Entity, card: str) -> None:
    lose_card(state, avatar, card, "sold")
    state.change_shards(avatar, state.card_index.items[card].worth, "sale")
