"""Coloured soulshards, and what shops ask for them."""

import pytest
from msgspec.structs import replace

from game.rules.adventure import events as saw
from game.rules.adventure.cards import Shop
from game.rules.adventure.components import Well
from game.rules.adventure.options import Brew, Buy, BuyCard, GiveShard, Use
from game.rules.adventure.services import list_price
from game.rules.adventure.wells import RevealWell
from tests.rules.adventure.scripted import EAST, NORTH_HOLD, PLAIN, START, ScriptedAdventure

COLOURED = replace(
    PLAIN,
    terrain=PLAIN.terrain | {"plains": replace(PLAIN.terrain["plains"], colour="gold")},
    masteries=PLAIN.masteries | {"flame": replace(PLAIN.masteries["flame"], colour="red")},
    consumables=PLAIN.consumables | {"grenade": replace(PLAIN.consumables["grenade"], colour="red", price=1)},
    cities={"forge": Shop("Forge", "city-1", stock={"weapon": 2, "armour": 1})},
    mystics={"still": Shop("Still", "mystic-2", brews=True)},
)


def holding(*purses, **setting):
    table = ScriptedAdventure(library=COLOURED, **setting)
    table.give(0, "flame")
    for avatar, colours in enumerate(purses):
        for colour in colours.split():
            table.state.change_shards(avatar, 1, "set-up", colour)
    return table


def test_a_soulshard_has_the_colour_of_the_land_where_it_is_gained():
    """A8"""
    table = holding()
    table.fight(power=3)
    table.win()
    assert table.state.shards_of(0) == ["gold", "gold"]


@pytest.mark.parametrize(
    ("before", "after"),
    [("blue red clear", "blue clear"), ("blue blue clear", "blue blue"), ("blue gold green", "green")],
)
def test_a_mastery_costs_its_own_colour_or_a_clear_soulshard_or_two_others(before, after):
    """A8"""
    table = holding(before)
    table.fight(power=3)
    table.do(Use("flame"))
    assert table.state.shards_of(0) == after.split()


def test_one_soulshard_of_another_colour_does_not_pay_for_a_mastery():
    table = holding("blue")
    table.fight(power=3)
    assert "mastery's colour" in table.why_not(Use("flame"))


def test_other_payments_take_the_soulshards_that_the_mastery_needs_last():
    """A8"""
    assert holding("clear red gold blue gold").state.shards_of(0) == ["gold", "gold", "blue", "red", "clear"]


def test_a_soulshard_keeps_its_colour_when_it_is_traded():
    """S6"""
    table = holding("red blue")
    table.band(0, 1)
    assert "of that colour" in table.why_not(GiveShard(1, "green"))
    table.do(GiveShard(1, "red"))
    assert [table.state.shards_of(it) for it in (0, 1)] == [["blue"], ["red"]]


def test_a_potion_is_brewed_with_a_soulshard_of_its_colour_from_anybody_in_the_band():
    """A9"""
    table = holding("blue", "red", sites={START: "mystic still"})
    assert "its own colour" in table.why_not(Brew("grenade"))
    table.band(0, 1)
    table.do(Brew("grenade"))
    assert "grenade" in table.state.hand[0] and table.state.shards == {0: 1, 1: 0, 2: 0}


def test_a_shop_shows_its_stock_when_it_is_revealed():
    """A9"""
    table = holding(sites={EAST: "city"})
    assert not table.state.stock
    table.move(EAST, "dawnblade", "bell-mace", "crested-helm")
    assert table.state.stock == {table.site(EAST): ("dawnblade", "bell-mace", "crested-helm")}


def test_a_band_pools_its_soulshards_for_a_ware_and_the_shop_restocks():
    """A9, S5"""
    table = holding("red", sites={START: "city forge"})
    ware = table.state.stock[table.site(START)][0]
    table.give(1, shards=list_price(PLAIN.treasures[ware]))
    assert "not enough" in table.why_not(BuyCard(ware))
    assert "in stock" in table.why_not(BuyCard("grenade"))
    table.band(0, 1)
    table.do(BuyCard(ware))
    stock = table.state.stock[table.site(START)]
    assert ware in table.state.hand[0] and ware not in stock and len(stock) == 3
    assert table.state.shards == {0: 0, 1: 1, 2: 0}
    assert [it.acted for it in table.state.progress.values()] == [True, False, False]


def test_a_revealed_light_well_offers_an_action():
    """A9"""
    table = ScriptedAdventure(regions=2)
    table.push(RevealWell(table.site(NORTH_HOLD), "avatars"), dice=[Well.LIGHT])
    table.put(NORTH_HOLD, 0)
    table.state.life[0] = 1
    table.do(Buy(0))
    assert table.lost(0) == 0 and table.last(saw.ServiceUsed).site == table.site(NORTH_HOLD)
