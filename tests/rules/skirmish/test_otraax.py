"""Otraax's cards and abilities beyond those of its first deck and squads."""

import pytest

from game.engine.hexons import HEXON_DIRECTIONS
from game.rules.skirmish.ground import in_poor_visibility
from game.rules.vortices.dice import Pool
from game.rules.vortices.drift import SetFacing
from tests.rules.skirmish.scripted import (
    BESIDE,
    BURNING,
    CALM,
    CREATION,
    DESTRUCTION,
    LIFE,
    PANIC,
    PAWN,
    hexon,
    painted,
    within,
)
from tests.rules.skirmish.shipped import (
    amount,
    bearer,
    cast,
    hits,
    misses,
    mourn,
    one_of,
    settle,
    summoned,
    under_attack,
)


def test_reaping_swing(table):
    """Reaping Swing"""
    enemy, ally, outside = table.enemy(), table.miniature(at=(-1, 0)), table.enemy(at=BESIDE)
    table.attack(cast(table, "reaping-swing"), enemy, "SS", "N", "S")
    assert [table.wounds(it) for it in (enemy, ally, outside)] == [2, 1, 0]


@pytest.mark.parametrize("card", ["red-offering", "blood-price"])
def test_cards_that_trade_life_for_faith(table, card):
    """Red Offering, Blood Price"""
    pawn = cast(table, card)
    assert (table.wounds(pawn), table.faith(0)) == (amount(card), amount(card, 1))


def test_trample():
    """Trample"""
    table, end = painted(swamp=within(9)), (PAWN.step + amount("trample"), 0)
    ally = table.miniature(at=end)
    pawn = cast(table, "trample")
    table.step(pawn, end)
    table.place_at((end[0] + 1, 0))
    assert (table.at(pawn), table.at(ally)) == (end, (end[0] + 1, 0))


@pytest.mark.parametrize(
    ("card", "effect", "smoke"), [("choking-ash", 1, True), ("bend-like-reeds", 0, False)]
)
def test_cards_that_help_a_dodge(table, card, effect, smoke):
    """Choking Ash, Bend like Reeds"""
    _, target = under_attack(table, card, "SS", one_of(amount(card, effect)), defence=Pool())
    assert (table.wounds(target), in_poor_visibility(table.battle, target)) == (1, smoke)


def test_the_lash(table):
    """The Lash"""
    ally, end = table.miniature(at=(1, 0)), (1 + amount("the-lash"), 0)
    cast(table, "the-lash", ally)
    table.place_at(end)
    assert (table.at(ally), table.wounds(ally)) == (end, amount("the-lash", 1))


@pytest.mark.parametrize("card", ["war-howl", "creeping-unease"])
def test_cards_that_test_the_nerve_of_each_enemy(table, card):
    """War Howl, Creeping Unease"""
    timid, _, _ = table.enemy(), table.enemy(at=(-1, 0)), table.miniature(at=(0, 1))
    cast(table, card, None, "N", "S")
    assert table.battle.conditions == {timid: (PANIC,)}


def test_tear_it_open(table):
    """Tear It Open"""
    vortex, dice = table.vortex(reserve=9, devotion=LIFE), 1 + amount("tear-it-open")
    pawn = cast(table, "tear-it-open", at=BESIDE)
    table.explore(pawn, vortex, hits(dice), CALM)
    assert (table.crystals(0), table.conditions(pawn)) == (dice, (BURNING,))


def test_scorched_earth(table):
    """Scorched Earth: the fire strikes as the enemy is activated."""
    enemy, dice = table.enemy(at=hexon(1, 0)), table.battle.library.terrain["fiery-earth"].hazard.dice
    cast(table, "scorched-earth", enemy)
    table.activate(enemy, hits(dice), "N", "SN")
    assert table.wounds(enemy) == dice + 1


def test_skull_splitter(table):
    """Skull Splitter"""
    enemy = table.enemy()
    pawn = cast(table, "skull-splitter", defence=Pool(defence=4))
    table.attack(pawn, enemy, "SN", "N")
    table.attack(enemy, pawn, "SS", misses(4 + amount("skull-splitter", 1)))
    assert (table.wounds(enemy), table.wounds(pawn)) == (1 + amount("skull-splitter"), 2)


@pytest.mark.parametrize(("card", "conditions"), [("burning-chains", (BURNING,)), ("beckoning-hand", ())])
def test_cards_that_pull_an_enemy(table, card, conditions):
    """Burning Chains, Beckoning Hand"""
    enemy = table.enemy(at=hexon(2, 0))
    pawn = cast(table, card, enemy)
    settle(table)
    assert table.battle.distance(pawn, enemy) == max(1, 6 - amount(card))
    assert table.conditions(enemy) == conditions


@pytest.mark.parametrize("card", ["sack-the-shrine", "stolen-memory"])
def test_cards_that_rob_the_opponent(table, card):
    """Sack the Shrine, Stolen Memory"""
    table.hand(1, *["meteor"] * 3, paid=False)
    table.give_faith(1, DESTRUCTION, 5)
    cast(table, card)
    assert table.battle.discards[1] == ("meteor",) * amount(card)
    assert table.faith(1, DESTRUCTION) == 5 - amount(card, 1)


def test_unchain_the_rift(table):
    """Unchain the Rift"""
    vortex = table.vortex(devotion=LIFE)
    cast(table, "unchain-the-rift", vortex, "SS", at=(-2, 0))
    table.answer(SetFacing(2))
    assert (table.at(vortex), table.devotion(vortex)) == (HEXON_DIRECTIONS[0], CREATION)


@pytest.mark.parametrize(
    ("card", "profile"), [("from-the-ashes", "cinder-imp"), ("seed-of-the-fallen", "sapling")]
)
def test_cards_that_summon_where_an_ally_fell(table, card, profile):
    """From the Ashes, Seed of the Fallen"""
    mourn(table, card)
    assert summoned(table) == [(profile, 1)] * amount(card)
    assert (1, 0) in map(table.at, table.battle.squad(1))


def test_eruption(table):
    """Eruption: the active miniature is not spared."""
    others, dice = (table.enemy(), table.miniature(at=(0, 1))), amount("eruption")
    pawn = cast(table, "eruption", None, *[hits(dice), "N"] * 3)
    assert [table.wounds(it) for it in (pawn, *others)] == [dice] * 3


def test_let_it_in(table):
    """Let It In"""
    pawn = cast(table, "let-it-in", wounds=8)
    assert (table.battle.profile_of(pawn).name, table.wounds(pawn), table.time) == ("Unbound Fiend", 0, 2)


def test_red_dawn(table):
    """Red Dawn"""
    hexes, dice = PAWN.step + amount("red-dawn"), 2 + amount("red-dawn", 1)
    ally, enemy = table.miniature(at=(1, 0)), table.enemy(at=(2 + hexes, 0))
    cast(table, "red-dawn")
    table.step(ally, (1 + hexes, 0))
    table.attack(ally, enemy, hits(dice), "N")
    assert table.wounds(enemy) == dice


@pytest.mark.parametrize("name", ["Kindling", "Cull"])
def test_abilities_that_trade_an_allys_life_for_faith(table, name):
    """Kindling, Cull"""
    (leader, damage), ally = bearer(table, name), table.miniature(at=(1, 0))
    table.use(leader, 0, ally)
    gained = table.battle.profile_of(leader).abilities[0].effects[1].amount
    assert (table.wounds(ally), table.faith(0)) == (damage, gained)


@pytest.mark.parametrize("activated", [False, True])
def test_ride_them_down(table, activated):
    """Ride Them Down"""
    (_, dice), ally, enemy = bearer(table, "Ride Them Down"), table.miniature(at=(0, 1)), table.enemy()
    if activated:
        table.activate(enemy)
    table.attack(ally, enemy, "SS" + one_of(dice) * activated, "N")
    assert table.wounds(enemy) == 2 + activated


def test_ride_on(table):
    """Ride On"""
    khan, hexes = bearer(table, "Ride On")
    table.attack(khan, table.enemy(wounds=8), "SS", "N")
    table.place_at((hexes, 0))
    assert (table.at(khan), table.time) == ((hexes, 0), 1)
