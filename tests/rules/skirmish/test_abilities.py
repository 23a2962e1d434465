"""Every ability of every shipped profile. Amounts are read from the profiles, which may be retuned."""

import pytest

from game.engine.hexons import HEXON_DIRECTIONS
from game.engine.options import PASS
from game.rules.skirmish.actions import Explore
from game.rules.skirmish.attack import Melee
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility
from game.rules.skirmish.events import AttackMade
from game.rules.skirmish.stats import defence_pool
from game.rules.vortices.dice import Pool
from game.rules.vortices.drift import SetFacing
from game.rules.vortices.events import ContactMade
from game.rules.vortices.verbs import Nudge
from tests.rules.skirmish.scripted import (
    BESIDE,
    BLEEDING,
    BURNING,
    CALM,
    CREATION,
    DEATH,
    DESTRUCTION,
    LIFE,
    PANIC,
    POISONED,
    SLOWED,
)
from tests.rules.skirmish.shipped import bearer


def test_hold_fast(table):
    """Hold Fast"""
    (marshal, dice), ally = bearer(table, "Hold Fast"), table.miniature(at=(1, 0))
    table.use(marshal)
    assert [defence_pool(table.battle, it).defence for it in (marshal, ally)] == [1 + dice] * 2
    assert (table.faith(0), table.options(UseAbility)) == (0, [])


@pytest.mark.parametrize("name", ["Unshaken", "Long Dead"])
def test_abilities_against_panic(table, name):
    """Unshaken, Long Dead"""
    pawn, leader = table.miniature(), table.enemy(wounds=8, leader=True)
    steady, _ = bearer(table, name, side=1, at=(3, 0))
    table.hand(0, "dread")
    everyone = table.card(0, "activation", {"do": "inflict", "what": "panic", "to": "everyone"})
    table.attack(pawn, leader, "SS", "N", "S", "S", "S")
    assert "would do nothing now" in table.refusal(PlayCard("dread", steady))
    table.play(pawn, everyone)
    assert table.conditions(steady) == ()


@pytest.mark.parametrize(("name", "left"), [("Field Dressing", ()), ("Sap Rising", (POISONED,))])
def test_abilities_that_heal(table, name, left):
    """Field Dressing, Sap Rising"""
    (healer, life), ally = bearer(table, name), table.miniature(at=(1, 0), wounds=5, conditions=(POISONED,))
    table.use(healer, 0, ally)
    assert (table.wounds(ally), table.conditions(ally)) == (5 - life, left)


def test_attune(table):
    """Attune"""
    (artificer, _), vortex = bearer(table, "Attune", at=BESIDE), table.vortex(devotion=DEATH)
    table.use(artificer, 0, vortex)
    assert table.devotion(vortex) is CREATION


def test_feast_of_ruin(table):
    """Feast of Ruin: only for a kill."""
    (tyrant, life), victim = (
        bearer(table, "Feast of Ruin", side=1, wounds=5),
        table.miniature(at=(1, 0), life=3),
    )
    table.attack(tyrant, victim, "SS", "N")
    assert table.wounds(tyrant) == 5
    table.next_turn()
    table.attack(tyrant, victim, "SS", "N")
    assert (table.wounds(tyrant), table.faith(1, DESTRUCTION)) == (5 - life, 1)


def test_breach(table):
    """Breach"""
    (rider, _), enemy = bearer(table, "Breach"), table.enemy()
    table.attack(rider, enemy, "CS", "S", "N")
    assert table.wounds(enemy) == 2


def test_fury(table):
    """Fury"""
    pawn, (berserker, dice) = table.miniature(), bearer(table, "Fury", side=1, at=(1, 0))
    table.attack(pawn, berserker, "SN", "N")
    table.attack(berserker, pawn, "S" * (2 + dice), "N")
    assert table.wounds(pawn) == 2 + dice


@pytest.mark.parametrize(
    ("name", "condition"), [("Ignite", BURNING), ("Grasping Roots", SLOWED), ("Contagion", POISONED)]
)
@pytest.mark.parametrize("defence", ["S", "N"])
def test_abilities_that_afflict_whom_they_damage(table, name, condition, defence):
    """Ignite, Grasping Roots, Contagion"""
    (attacker, _), enemy = bearer(table, name), table.enemy()
    table.attack(attacker, enemy, "SN", defence)
    assert table.conditions(enemy) == ((condition,) if defence == "N" else ())


def test_war_drum(table):
    """War Drum"""
    (chanter, dice), ally, enemy = bearer(table, "War Drum", at=(-1, 0)), table.miniature(), table.enemy()
    table.use(chanter, 0, ally)
    table.attack(ally, enemy, "S" * (2 + dice), "N")
    assert table.wounds(enemy) == 2 + dice


@pytest.mark.parametrize("name", ["Cinder Paws", "Between Worlds"])
def test_abilities_against_hazards(table, name):
    """Cinder Paws, Between Worlds"""
    table.terrain("fiery-earth")
    walker, _ = bearer(table, name)
    table.run(walker, (1, 0))
    assert (table.wounds(walker), table.conditions(walker)) == (0, ())


def test_between_worlds(table):
    """Between Worlds"""
    table.vortex()
    table.run(bearer(table, "Between Worlds")[0], (1, 0))
    assert table.events(ContactMade) == []


def test_verdant_court(table):
    """Verdant Court"""
    (queen, life), ally = bearer(table, "Verdant Court", wounds=5), table.miniature(at=(1, 0), wounds=5)
    table.activate(queen)
    assert table.wounds(queen) == table.wounds(ally) == 5 - life


def test_leaf_on_the_wind(table):
    """Leaf on the Wind"""
    (dancer, _), _ = bearer(table, "Leaf on the Wind"), table.enemy()
    table.step(dancer, (2, 0))
    assert (table.at(dancer), table.events(AttackMade)) == ((2, 0), [])


def test_barbs(table):
    """Barbs"""
    (dancer, _), enemy = bearer(table, "Barbs"), table.enemy()
    table.declare(dancer, Melee(enemy))
    table.answer(PASS, "SN", "N")
    table.answer(UseAbility(dancer, 0))
    assert (table.conditions(enemy), table.faith(0, LIFE)) == ((BLEEDING,), 0)


def test_herd_the_ether(table):
    """Herd the Ether: also on the opponent's roll."""
    (caller, _), vortex = bearer(table, "Herd the Ether", at=(9, 0)), table.vortex()
    table.finish_activations("SS")
    table.answer(UseAbility(caller, 0))
    table.answer(Nudge(-1))
    assert (table.at(vortex), table.prompt.seat) == (HEXON_DIRECTIONS[5], 1)


def test_reap(table):
    """Reap"""
    (regent, life), enemy = bearer(table, "Reap", wounds=5), table.enemy()
    table.attack(regent, enemy, "SS", "N")
    assert table.wounds(regent) == 5 - life


def test_royal_terror(table):
    """Royal Terror"""
    (regent, _), enemy = bearer(table, "Royal Terror"), table.enemy(at=(2, 0))
    table.use(regent, 0, enemy)
    assert table.conditions(enemy) == (PANIC,)


def test_grave_tithe(table):
    """Grave Tithe"""
    table.side(0, faction="noctis")
    archer, faith = bearer(table, "Grave Tithe", life=2, wounds=1)
    table.attack(table.enemy(), archer, "SS", "N")
    assert table.faith(0, DEATH) == faith


def test_last_breath(table):
    """Last Breath"""
    (carrier, _), killer = bearer(table, "Last Breath", life=2, wounds=1), table.enemy()
    table.attack(killer, carrier, "SS", "N")
    assert table.battle.conditions == {killer: (POISONED,)}


def test_dirge(table):
    """Dirge"""
    (mourner, dice), enemy = bearer(table, "Dirge"), table.enemy(at=(2, 0), defence=Pool(defence=4))
    table.use(mourner, 0, enemy)
    assert defence_pool(table.battle, enemy).defence == 4 + dice < 4


def test_vigil(table):
    """Vigil"""
    table.side(0, faction="noctis")
    (mourner, faith), vortex = bearer(table, "Vigil", at=BESIDE), table.vortex(devotion=DEATH)
    table.explore(mourner, vortex, "N", CALM)
    assert table.faith(0, DEATH) == faith


def test_second_sight(table):
    """Second Sight"""
    (seer, _), vortex = bearer(table, "Second Sight", at=BESIDE), table.vortex(devotion=DESTRUCTION)
    table.declare(seer, Explore(vortex), "N", "ember-rain")
    table.answer(UseAbility(seer, 0), "keen-sight")
    assert table.conditions(seer) == (SLOWED,)


def test_hook_the_current(table):
    """Hook the Current"""
    (scavenger, _), vortex = bearer(table, "Hook the Current", at=BESIDE), table.vortex()
    table.use(scavenger, 0, vortex)
    table.answer(SetFacing(4))
    assert (table.battle.facing[vortex], table.at(vortex)) == (4, (0, 0))
