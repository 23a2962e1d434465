"""Rouna's cards and abilities beyond those of its first deck and squads."""

import pytest

from game.content.skirmish.library import shipped_library
from game.engine.hexons import HEXON_DIRECTIONS
from game.rules.skirmish.actions import Explore
from game.rules.skirmish.attack import Shoot
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility
from game.rules.skirmish.ground import in_poor_visibility
from game.rules.vortices.dice import Pool
from game.rules.vortices.drift import SetFacing
from game.rules.vortices.events import ContactMade
from tests.rules.skirmish.scripted import (
    BESIDE,
    BLEEDING,
    BOW,
    CALM,
    CREATION,
    DESTRUCTION,
    LIFE,
    PAWN,
    POISONED,
    SLOWED,
    STUNNED,
    hexon,
    painted,
)
from tests.rules.skirmish.shipped import amount, bearer, cast, hits, misses, one_of, settle, watched


def test_morning_mist(table):
    """Morning Mist: a shot into it rerolls its successes, until it lifts."""
    ally, archer = table.miniature(at=hexon(1, 0)), table.enemy(at=hexon(3, 0), ranged=BOW)
    cast(table, "morning-mist", ally)
    for _ in range(amount("morning-mist")):
        table.shoot(archer, ally, "SS", "N", "N", "N")
        table.next_turn()
    table.shoot(archer, ally, "SS", "N")
    assert table.wounds(ally) == 2


def test_thistledown():
    """Thistledown"""
    table, end = painted(wall=[(1, r) for r in range(-9, 10)]), (PAWN.step + amount("thistledown", 1), 0)
    pawn = cast(table, "thistledown")
    table.step(pawn, end)
    assert table.at(pawn) == end


def test_summer_rain(table):
    """Summer Rain"""
    table.miniature(at=(0, 1), conditions=(POISONED, BLEEDING))
    enemy = table.enemy(conditions=(POISONED,))
    table.deck(0, "regrowth")
    cast(table, "summer-rain")
    assert (table.battle.conditions, table.battle.hand[0]) == ({enemy: (POISONED,)}, ("regrowth",))


def test_over_the_treetops():
    """Over the Treetops"""
    table = painted(forest=[BESIDE])
    table.terrain("ruins")
    enemy = table.enemy(at=BESIDE)
    table.shoot(cast(table, "over-the-treetops", at=hexon(-2, 0), ranged=BOW), enemy, "SS", "SN")
    assert table.wounds(enemy) == 1


def test_startled_hornets(table):
    """Startled Hornets"""
    pawn, dice = table.miniature(at=BESIDE), amount("startled-hornets")
    watched(table, "startled-hornets", pawn, table.vortex(devotion=CREATION), hits(dice), "N", "N", CALM)
    assert table.wounds(pawn) == dice


def test_drive_the_herd(table):
    """Drive the Herd: it is turned before it drifts."""
    vortex = table.vortex()
    cast(table, "drive-the-herd", vortex, at=BESIDE)
    table.answer(SetFacing(2), "SS")
    assert table.at(vortex) == HEXON_DIRECTIONS[2]


def test_take_root(table):
    """Take Root"""
    ally, enemy = table.miniature(at=(0, 1), wounds=5), table.enemy(at=(0, 2))
    cast(table, "take-root", ally)
    table.attack(enemy, ally, "SS", hits(1 + amount("take-root")))
    assert (table.wounds(ally), table.conditions(ally)) == (5 - amount("take-root", 1), (SLOWED,))


def test_hail_of_needles(table):
    """Hail of Needles"""
    enemies = [table.enemy(at=at, defence=Pool(defence=5)) for at in ((0, 0), (1, 0))]
    archer = cast(table, "hail-of-needles", at=hexon(-2, 0), ranged=BOW)
    table.shoot(archer, enemies[0], "SS", *[misses(5 - amount("hail-of-needles", 1))] * 2)
    assert list(map(table.wounds, enemies)) == [2, 2]


def test_poppy_sleep(table):
    """Poppy Sleep"""
    enemy = table.enemy(defence=Pool(agility=6))
    table.attack(cast(table, "poppy-sleep", enemy), enemy, "SS", one_of(6 + amount("poppy-sleep", 1)))
    assert (table.wounds(enemy), table.conditions(enemy)) == (1, (STUNNED,))


def test_turning_seasons(table):
    """Turning Seasons"""
    pawn, vortex = table.miniature(at=BESIDE, wounds=5), table.vortex(devotion=DESTRUCTION)
    table.hand(0, "turning-seasons")
    table.declare(pawn, Explore(vortex), "N", "ember-rain")
    table.answer(PlayCard("turning-seasons"), "keen-sight")
    assert (table.conditions(pawn), table.wounds(pawn)) == ((SLOWED,), 5 - amount("turning-seasons", 1))


def test_stampede(table):
    """Stampede"""
    ally, hexes = table.miniature(at=(1, 0)), amount("stampede")
    pawn = cast(table, "stampede")
    table.place_at((1 + hexes, 0))
    table.place_at((-hexes, 0))
    assert (table.at(ally), table.at(pawn)) == ((1 + hexes, 0), (-hexes, 0))


def test_midsummer(table):
    """Midsummer"""
    ally, enemy = table.miniature(at=(0, 1), wounds=8), table.enemy(wounds=8)
    pawn = cast(table, "midsummer", wounds=1)
    assert [table.wounds(it) for it in (pawn, ally, enemy)] == [0, 8 - amount("midsummer"), 8]


@pytest.mark.parametrize(
    ("name", "wounds", "works"),
    [("Scent of Blood", 1, 1), ("Scent of Blood", 0, 0), ("Strength of the Flock", 0, 1)],
)
def test_abilities_that_give_allies_agility_in_melee(table, name, wounds, works):
    """Scent of Blood, Strength of the Flock"""
    (_, dice), ally, enemy = bearer(table, name), table.miniature(at=(0, 1)), table.enemy(wounds=wounds)
    table.attack(ally, enemy, *(("SN" + one_of(dice), "S") if works else ("SN",)), "N")
    assert table.wounds(enemy) == wounds + 1 + works


def test_drawn_to_the_light(table):
    """Drawn to the Light"""
    bearer(table, "Drawn to the Light", at=(2, 1))
    ally, _ = table.miniature(at=BESIDE), table.vortex(devotion=LIFE)
    table.step(ally, (0, 0))
    table.end()
    assert (table.at(ally), table.events(ContactMade)) == ((0, 0), [])


def test_veil_of_wings(table):
    """Veil of Wings"""
    (oracle, _), ally = bearer(table, "Veil of Wings"), table.miniature(at=hexon(1, 0))
    table.use(oracle, 0, ally)
    assert [in_poor_visibility(table.battle, it) for it in (oracle, ally)] == [False, True]


def test_royal_jelly(table):
    """Royal Jelly"""
    (bees,) = shipped_library().miniatures["hive-keeper"].attacks
    life, dice = (effect.amount for it in bees.abilities if it.name == "Royal Jelly" for effect in it.effects)
    keeper = table.miniature(at=hexon(-1, 0), attacks=(bees,))
    ally, enemy = table.miniature(wounds=5), table.enemy()
    table.shoot(keeper, ally)
    table.attack(ally, enemy, hits(2 + dice), "N")
    assert (table.wounds(ally), table.wounds(enemy)) == (5 - life, 2 + dice)


@pytest.mark.parametrize("hidden", [False, True])
def test_unseen_aim(hidden):
    """Unseen Aim"""
    table = painted(forest=[(0, 0)] * hidden)
    (stalker, dice), enemy = bearer(table, "Unseen Aim"), table.enemy()
    table.attack(stalker, enemy, hits(2 + dice * hidden), "N")
    assert table.wounds(enemy) == 2 + dice * hidden


@pytest.mark.parametrize("alone", [False, True])
def test_take_the_straggler(table, alone):
    """Take the Straggler"""
    (owl, dice), enemy = bearer(table, "Take the Straggler"), table.enemy()
    table.enemy(at=(2 + alone, 0))
    table.attack(owl, enemy, "SS" + one_of(dice) * alone, "N")
    assert table.wounds(enemy) == 2 + alone


def test_wingbeat(table):
    """Wingbeat"""
    (owl, hexes), enemy = bearer(table, "Wingbeat"), table.enemy(at=BESIDE)
    table.use(owl, 0, enemy)
    settle(table)
    assert table.battle.distance(owl, enemy) == 2 + hexes


def test_bound_away(table):
    """Bound Away: it is the shooter that moves."""
    (rider, hexes), enemy = bearer(table, "Bound Away", ranged=BOW), table.enemy(at=BESIDE)
    table.activate(enemy)
    table.declare(rider, Shoot(enemy), "SS", "N")
    table.answer(UseAbility(rider, 0))
    table.place_at((-hexes, 0))
    assert (table.at(rider), table.at(enemy)) == ((-hexes, 0), BESIDE)


def test_coat_of_briars(table):
    """Coat of Briars: only in melee."""
    pawn, archer = table.miniature(), table.miniature(at=hexon(-2, 0), ranged=BOW)
    bear, dice = bearer(table, "Coat of Briars", side=1, at=(1, 0))
    table.shoot(archer, bear, "SS", "N")
    table.attack(pawn, bear, "SS", "N", hits(dice), "N")
    assert (table.wounds(archer), table.wounds(pawn)) == (0, dice)
