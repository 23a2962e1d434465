"""Noctis's cards and abilities beyond those of its first deck and squads."""

import pytest
from msgspec.structs import replace

from game.rules.skirmish.attack import Shoot
from game.rules.skirmish.ground import in_poor_visibility
from game.rules.vortices.dice import Pool
from tests.rules.skirmish.scripted import (
    BESIDE,
    BOW,
    CALM,
    CREATION,
    DEATH,
    LIFE,
    PANIC,
    PAWN,
    POISONED,
    SLOWED,
    hexon,
)
from tests.rules.skirmish.shipped import amount, bearer, cast, hits, misses, mourn, summoned, watched


def test_corpse_fog(table):
    """Corpse Fog"""
    enemy, dice = table.enemy(at=hexon(1, 0)), table.battle.library.terrain["miasma"].hazard.dice
    cast(table, "corpse-fog", enemy)
    table.activate(enemy, hits(dice), "N")
    assert table.wounds(enemy) == dice and in_poor_visibility(table.battle, enemy)


def test_rise_again(table):
    """Rise Again: an enemy's grave will do."""
    pawn, enemy = table.miniature(), table.enemy(wounds=8)
    table.hand(0, "rise-again")
    table.attack(pawn, enemy, "SS", "N")
    table.play(pawn, "rise-again")
    assert summoned(table) == [("risen-husk", 0)] and (1, 0) in map(table.at, table.battle.squad(0))


def test_dying_curse(table):
    """Dying Curse"""
    enemy = table.enemy(at=(0, 1))
    killer = mourn(table, "dying-curse")
    table.next_turn()
    table.attack(killer, enemy, hits(2 + amount("dying-curse")), "N")
    assert table.wounds(enemy) == 2 + amount("dying-curse")


def test_hoarfrost(table):
    """Hoarfrost"""
    enemies = table.enemy(), table.enemy(at=(-1, 0))
    cast(table, "hoarfrost")
    assert table.battle.conditions == dict.fromkeys(enemies, (SLOWED,))


def test_toll_of_the_dead(table):
    """Toll of the Dead"""
    pawn = table.miniature(at=BESIDE)
    table.give_crystals(0, 5)
    watched(table, "toll-of-the-dead", pawn, table.vortex(devotion=CREATION), "N", "N", CALM)
    assert (table.crystals(0), table.conditions(pawn)) == (5 - amount("toll-of-the-dead"), (PANIC,))


def test_winding_sheet(table):
    """Winding Sheet"""
    ally, bow = table.miniature(at=(1, 0)), replace(BOW, reach=2 + amount("winding-sheet"))
    near, far = (table.enemy(at=hexon(it, 0), ranged=bow) for it in (2, -3))
    cast(table, "winding-sheet")
    table.activate(near)
    assert Shoot(ally) in table.options()
    table.activate(far)
    assert Shoot(ally) not in table.options()


def test_brittle_bones(table):
    """Brittle Bones"""
    enemy = table.enemy(defence=Pool(defence=4))
    pawn = cast(table, "brittle-bones", enemy)
    table.next_turn()
    table.attack(pawn, enemy, "SS", misses(4 + amount("brittle-bones")))
    assert table.wounds(enemy) == 2


def test_poison_the_wells(table):
    """Poison the Wells"""
    vortices = table.vortex(hexon(1, 0), LIFE), table.vortex(hexon(-1, 0)), table.vortex(hexon(0, 5), DEATH)
    cast(table, "poison-the-wells")
    assert list(map(table.devotion, vortices)) == [CREATION, CREATION, DEATH]


def test_hungry_blade(table):
    """Hungry Blade"""
    enemy = table.enemy(defence=Pool(defence=6))
    pawn = cast(table, "hungry-blade", wounds=5)
    table.attack(pawn, enemy, "SS", misses(6 - amount("hungry-blade")))
    assert (table.wounds(enemy), table.wounds(pawn)) == (2, 5 - amount("hungry-blade", 1))


@pytest.mark.parametrize("conditions", [(), (POISONED,)])
def test_no_mercy_for_the_sick(table, conditions):
    """No Mercy for the Sick"""
    (_, dice), ally = bearer(table, "No Mercy for the Sick"), table.miniature(at=(0, 1))
    enemy, rolled = table.enemy(conditions=conditions), 2 + dice * len(conditions)
    table.attack(ally, enemy, hits(rolled), "N")
    assert table.wounds(enemy) == rolled


def test_gorge(table):
    """Gorge"""
    (ghoul, dice), enemy = bearer(table, "Gorge"), table.enemy(at=(0, 1))
    table.attack(ghoul, table.enemy(wounds=8), "SS", "N")
    table.next_turn()
    table.attack(ghoul, enemy, hits(2 + dice), "N")
    assert table.wounds(enemy) == 2 + dice


def test_no_way_out(table):
    """No Way Out"""
    (_, hexes), pawn = bearer(table, "No Way Out", side=1, at=(-2, 0)), table.miniature()
    table.activate(pawn)
    assert max(q for q, _ in table.places(run=False)) == PAWN.step + hexes


@pytest.mark.parametrize("name", ["Burst Open", "Furnace Bursts"])
def test_a_big_miniature_that_bursts(table, name):
    """Burst Open, Furnace Bursts: it reaches those around a miniature that fills its Hexon."""
    pawn, ally = table.miniature(at=BESIDE), table.enemy(at=(-2, 0))
    size = table.battle.library.miniatures["blight-toad"].size
    toad, dice = bearer(table, name, side=1, wounds=8, size=size)
    table.attack(pawn, toad, "SS", "N", *[hits(dice), "N"] * 2)
    assert (table.wounds(pawn), table.wounds(ally)) == (dice, dice)
