"""Torgvar's cards and abilities beyond those of its first deck and squads."""

import pytest

from game.engine.hexons import HEXON_DIRECTIONS
from game.rules.skirmish.actions import Explore
from game.rules.skirmish.cards_and_abilities import PlayCard
from game.rules.skirmish.ground import in_poor_visibility
from game.rules.skirmish.profiles import Weapon
from game.rules.vortices.dice import Pool
from game.rules.vortices.verbs import Nudge
from tests.rules.skirmish.scripted import (
    BESIDE,
    BOW,
    CALM,
    CREATION,
    DESTRUCTION,
    LIFE,
    SLOWED,
    hexon,
    keywords,
    within,
)
from tests.rules.skirmish.shipped import (
    amount,
    bearer,
    cast,
    hits,
    misses,
    one_of,
    settle,
    summoned,
    under_attack,
    watched,
)


@pytest.mark.parametrize(("card", "conditions"), [("repel", (SLOWED,)), ("sudden-gale", ())])
def test_cards_that_push_an_enemy(table, card, conditions):
    """Repel, Sudden Gale"""
    enemy = table.enemy()
    pawn = cast(table, card, enemy)
    settle(table)
    assert (table.battle.distance(pawn, enemy), table.conditions(enemy)) == (1 + amount(card), conditions)


def test_thunderclap(table):
    """Thunderclap"""
    others = table.enemy(), table.enemy(at=(-1, 0)), table.miniature(at=(0, 1))
    pawn = cast(table, "thunderclap")
    settle(table)
    assert [table.battle.distance(pawn, it) - 1 for it in others] == [amount("thunderclap")] * 2 + [0]


def test_close_ranks(table):
    """Close Ranks"""
    ally, archer = table.miniature(at=(1, 0)), table.enemy(at=hexon(3, 0), ranged=BOW)
    cast(table, "close-ranks", ally)
    assert table.places() == within(amount("close-ranks"), (1, 0)) - {(0, 0)}
    table.place_at((2, 0))
    table.shoot(archer, ally, "SS", one_of(1 + amount("close-ranks", 1)))
    assert (table.at(ally), table.wounds(ally)) == ((2, 0), 1)


def test_smoke_screen(table):
    """Smoke Screen"""
    ally, _ = table.miniature(at=(1, 0)), table.enemy(at=(2, 0))
    cast(table, "smoke-screen", ally)
    assert in_poor_visibility(table.battle, ally)
    table.step(ally, (0, -1))
    assert (table.at(ally), table.wounds(ally)) == ((0, -1), 0)


def test_charged_steel(table):
    """Charged Steel"""
    first, second, dice = table.enemy(), table.enemy(at=(2, 0)), 2 + amount("charged-steel", 1)
    pawn = cast(table, "charged-steel")
    table.attack(pawn, first, one_of(dice), "N", one_of(dice - 1), "N", one_of(dice - 2), "N")
    assert (table.wounds(first), table.wounds(second)) == (2, 1)


def test_find_the_flaw(table):
    """Find the Flaw"""
    ally, enemy = table.miniature(at=(0, 1)), table.enemy(defence=Pool(defence=5))
    cast(table, "find-the-flaw")
    table.attack(ally, enemy, "SS", misses(5 - amount("find-the-flaw")))
    assert table.wounds(enemy) == 2


def test_recalibrate(table):
    """Recalibrate"""
    pawn, vortex = table.miniature(at=BESIDE), table.vortex(devotion=DESTRUCTION)
    table.hand(0, "recalibrate")
    table.declare(pawn, Explore(vortex), "N", "ember-rain")
    table.answer(PlayCard("recalibrate"), "keen-sight")
    assert (table.conditions(pawn), table.devotion(vortex)) == ((SLOWED,), CREATION)


def test_ether_tithe(table):
    """Ether Tithe"""
    watched(table, "ether-tithe", table.miniature(at=BESIDE), table.vortex(devotion=CREATION), "N", CALM)
    assert (table.crystals(0), table.crystals(1)) == (0, amount("ether-tithe"))


def test_field_repairs(table):
    """Field Repairs"""
    pawn = cast(table, "field-repairs", wounds=8)
    assert (table.wounds(pawn), table.conditions(pawn)) == (8 - amount("field-repairs"), (SLOWED,))


def test_lightning_rod(table):
    """Lightning Rod: the attack still comes."""
    attacker, target = under_attack(table, "lightning-rod", hits(amount("lightning-rod")), "N", "SS", "N")
    assert (table.wounds(attacker), table.wounds(target)) == (amount("lightning-rod"), 2)


@pytest.mark.parametrize("card", ["wind-the-spring", "hares-haste"])
def test_cards_that_give_time_to_slip_away(table, card):
    """Wind the Spring, Hare's Haste"""
    table.enemy()
    pawn = cast(table, card)
    table.run(pawn, (-5, 0))
    assert (table.at(pawn), table.wounds(pawn), table.time) == ((-5, 0), 0, 1)


def test_lodestone(table):
    """Lodestone"""
    vortex = table.vortex(devotion=LIFE)
    table.hand(0, "lodestone")
    table.finish_activations("SS")
    table.answer(PlayCard("lodestone"))
    table.answer(Nudge(amount("lodestone")))
    assert (table.at(vortex), table.devotion(vortex)) == (HEXON_DIRECTIONS[amount("lodestone")], CREATION)


def test_master_plan(table):
    """Master Plan"""
    table.deck(0, *["bulwark"] * 5)
    cast(table, "master-plan")
    assert table.battle.hand[0] == ("bulwark",) * amount("master-plan")


@pytest.mark.parametrize(("card", "kind"), [("wrath-of-the-sky", "electric"), ("the-long-night", "cold")])
def test_storms_strike_each_enemy_that_is_not_immune(table, card, kind):
    """Wrath of the Sky, The Long Night"""
    enemies = table.enemy(), table.enemy(at=(-1, 0))
    spared = table.miniature(at=(0, 1)), table.enemy(at=(0, -1), abilities=keywords(f"immunity {kind}"))
    cast(table, card, None, *[hits(amount(card)), "N"] * 2, hits(amount(card)))
    assert [table.wounds(it) for it in enemies + spared] == [amount(card)] * 2 + [0, 0]


@pytest.mark.parametrize("card", ["adamant", "already-dead"])
def test_cards_that_make_one_attack_harmless(table, card):
    """Adamant, Already Dead"""
    second = table.miniature(at=(2, 0))
    _, target = under_attack(table, card, "SS")
    assert table.wounds(target) == 0
    table.attack(second, target, "SS", "N")
    assert table.wounds(target) == 2


@pytest.mark.parametrize(
    ("card", "profile"), [("gift-of-the-forge", "spark-turret"), ("empty-the-barrows", "risen-husk")]
)
def test_cards_that_summon(table, card, profile):
    """Gift of the Forge, Empty the Barrows"""
    cast(table, card)
    assert summoned(table) == [(profile, 0)] * amount(card)


def test_set_up_a_turret(table):
    """Set Up a Turret"""
    table.use(bearer(table, "Set Up a Turret")[0])
    assert (summoned(table), table.faith(0)) == ([("spark-turret", 0)], 0)


def test_running_repairs(table):
    """Running Repairs"""
    (smith, life), ally = bearer(table, "Running Repairs"), table.miniature(at=(1, 0), wounds=8)
    table.use(smith, 0, ally)
    assert (table.wounds(ally), table.conditions(ally)) == (8 - life, (SLOWED,))


@pytest.mark.parametrize(
    ("ethereal", "vortex", "works"), [(True, True, 1), (False, True, 0), (True, False, 0)]
)
def test_eye_of_the_storm(table, ethereal, vortex, works):
    """Eye of the Storm"""
    (_, dice), enemy = bearer(table, "Eye of the Storm"), table.enemy()
    ally = table.miniature(at=(0, 1), melee=Weapon("Rod", Pool(2), ethereal=ethereal))
    if vortex:
        table.vortex(hexon(-1, 0))
    table.attack(ally, enemy, "SS" + one_of(dice) * works, "N")
    assert table.wounds(enemy) == 2 + works


def test_hedge_of_pikes(table):
    """Hedge of Pikes"""
    (pikeman, dice), enemy = bearer(table, "Hedge of Pikes"), table.enemy()
    bearer(table, "Hedge of Pikes", at=(-1, 0))
    table.attack(pikeman, enemy, hits(2 + dice), "N")
    assert table.wounds(enemy) == 2 + dice


@pytest.mark.parametrize("name", ["Shield Wall", "Under the Canopy"])
def test_abilities_that_shield_an_ally_from_shots_only(table, name):
    """Shield Wall, Under the Canopy"""
    (ally, dice), _ = bearer(table, name), bearer(table, name, at=(-1, 0))
    archer, enemy = table.enemy(at=hexon(-3, 0), ranged=BOW), table.enemy()
    table.shoot(archer, ally, "SS", hits(1 + dice))
    table.attack(enemy, ally, "SS", "S")
    assert table.wounds(ally) == 1


def test_under_the_colours(table):
    """Under the Colours"""
    (_, dice), ally, enemy = bearer(table, "Under the Colours"), table.miniature(at=(0, 1)), table.enemy()
    table.attack(ally, enemy, "SS" + one_of(dice), "N")
    assert table.wounds(enemy) == 3


@pytest.mark.parametrize("name", ["Forward", "Slip the Leash"])
def test_abilities_that_move_an_ally(table, name):
    """Forward, Slip the Leash"""
    (leader, hexes), ally = bearer(table, name), table.miniature(at=(1, 0))
    table.use(leader, 0, ally)
    table.place_at((1 + hexes, 0))
    assert table.at(ally) == (1 + hexes, 0) and ally not in table.battle.activated


def test_under_the_walls(table):
    """Under the Walls"""
    (_, dice), ally = bearer(table, "Under the Walls"), table.miniature(at=(1, 0), defence=Pool())
    table.shoot(table.enemy(at=hexon(3, 0), ranged=BOW), ally, "SS", one_of(dice))
    assert table.wounds(ally) == 1
