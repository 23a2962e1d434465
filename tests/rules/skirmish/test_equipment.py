"""Every shipped piece of equipment, on a Pawn."""

import pytest
from msgspec.structs import replace

from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.actions import Explore
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.cards_and_abilities import UseAbility
from game.rules.skirmish.events import Fell
from game.rules.skirmish.profiles import Weapon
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
    PANIC,
    PAWN,
    SLOWED,
    STUNNED,
    hexon,
    painted,
)
from tests.rules.skirmish.shipped import equipped, full_hit, hits, misses, settle, summoned


def amount(holder, ability=0, effect=0):
    return holder.abilities[ability].effects[effect].amount


def dealing(kind):
    return Weapon("Brand", Pool(2), type=DamageType(kind))


def is_used_up(table, miniature):
    table.next_turn()
    table.activate(miniature)
    return table.options(UseAbility) == []


def test_tuning_fork(table):
    """Tuning Fork"""
    (pawn, _), vortex = equipped(table, "tuning-fork", at=BESIDE), table.vortex(devotion=LIFE)
    table.explore(pawn, vortex, "S", CALM)
    assert table.devotion(vortex) is CREATION


def test_gatewarden_pavise(table):
    """Gatewarden Pavise"""
    pawn, card = equipped(table, "gatewarden-pavise")
    archer, enemy = table.enemy(at=hexon(-2, 0), ranged=BOW), table.enemy()
    table.shoot(archer, pawn, "SS", hits(1 + amount(card)))
    table.attack(enemy, pawn, "SS", "S")
    assert table.wounds(pawn) == 1


def test_brass_wings():
    """Brass Wings"""
    table = painted(wall=[(1, r) for r in range(-7, 8)])
    pawn, _ = equipped(table, "brass-wings")
    table.step(pawn, BESIDE)
    assert table.at(pawn) == BESIDE


def test_rangefinder(table):
    """Rangefinder, Call the Range"""
    table.terrain("ruins")
    (pawn, card), enemy = equipped(table, "rangefinder", at=hexon(-3, 0)), table.enemy(at=BESIDE)
    archer = table.miniature(at=hexon(-2, 0), ranged=replace(BOW, reach=3 - amount(card)))
    table.use(pawn, 0, archer)
    table.shoot(archer, enemy, "SS", "SN")
    assert table.wounds(enemy) == 1


def test_storm_gauntlet(table):
    """Storm Gauntlet"""
    (pawn, card), enemy = equipped(table, "storm-gauntlet"), table.enemy(at=hexon(1, 0), life=30)
    (jolt,) = card.attacks
    table.shoot(pawn, enemy, full_hit(jolt.dice, "C"), "N")
    assert (table.wounds(enemy), table.conditions(enemy)) == (jolt.dice.attack * jolt.damage, (STUNNED,))


def test_clockwork_heart(table):
    """Clockwork Heart"""
    pawn, card = equipped(table, "clockwork-heart", wounds=5, defence=Pool(defence=4))
    enemy = table.enemy(melee=dealing("electric"))
    table.activate(pawn)
    table.attack(enemy, pawn, "SS", misses(4 + amount(card, 1)))
    assert table.battle.life[pawn] == PAWN.life + card.life - 5 + amount(card) - 2


@pytest.mark.parametrize(
    ("card", "kind", "nerve"), [("salamander-cloak", "fire", ()), ("death-mask", "mental", "S")]
)
def test_equipment_that_gives_immunity(table, card, kind, nerve):
    """Salamander Cloak, Death Mask"""
    pawn, _ = equipped(table, card)
    table.attack(table.enemy(melee=dealing(kind)), pawn, *nerve, "SS")
    assert table.wounds(pawn) == 0


@pytest.mark.parametrize("card", ["leering-mask", "death-mask"])
def test_masks_frighten_attackers(table, card):
    """Leering Mask, Death Mask"""
    (pawn, _), enemy = equipped(table, card), table.enemy()
    table.attack(enemy, pawn, "N", "NN", "N")
    assert table.conditions(enemy) == (PANIC,)


def test_powder_keg(table):
    """Powder Keg"""
    (pawn, card), enemy = equipped(table, "powder-keg", wounds=8), table.enemy()
    table.attack(enemy, pawn, "SS", "N", hits(amount(card)), "N")
    assert table.wounds(enemy) == amount(card)


def test_harpoon(table):
    """Harpoon"""
    (pawn, card), enemy = equipped(table, "harpoon"), table.enemy(at=hexon(2, 0), life=30)
    (harpoon,) = card.attacks
    table.shoot(pawn, enemy, full_hit(harpoon.dice), "N")
    settle(table)
    assert table.wounds(enemy) and table.battle.distance(pawn, enemy) == max(1, 6 - amount(harpoon))


def test_magma_maul(table):
    """Magma Maul"""
    (pawn, card), enemy = equipped(table, "magma-maul", at=(1, 0)), table.enemy(at=BESIDE, life=30)
    (maul,) = card.attacks
    table.act(pawn, Melee(enemy, 1), full_hit(maul.dice), "N")
    assert table.wounds(enemy) == maul.dice.attack * maul.damage
    assert [table.battle.terrain[it] for it in table.battle.hazards_under(enemy)] == ["fiery-earth"]


@pytest.mark.parametrize(("card", "form"), [("bottled-fiend", "Unbound Fiend"), ("soul-urn", "Veil Wraith")])
def test_equipment_that_gives_a_second_form(table, card, form):
    """Bottled Fiend, Soul Urn"""
    (pawn, _), enemy = equipped(table, card, wounds=8), table.enemy(at=(-1, 0))
    table.attack(enemy, pawn, "SS", "N")
    assert (table.battle.profile_of(pawn).name, table.wounds(pawn), table.events(Fell)) == (form, 0, [])


def test_dew_flask(table):
    """Dew Flask, Sip of Dew"""
    pawn, card = equipped(table, "dew-flask", wounds=8)
    table.use(pawn, 0, pawn)
    assert table.wounds(pawn) == 8 - amount(card) and is_used_up(table, pawn)


def test_shepherds_pipes(table):
    """Shepherd's Pipes, Pipe the Ether Home"""
    (pawn, _), vortex = equipped(table, "shepherds-pipes", at=BESIDE), table.vortex()
    table.use(pawn, 0, vortex)
    table.answer(SetFacing(4))
    assert table.battle.facing[vortex] == 4


def test_mantle_of_moss(table):
    """Mantle of Moss"""
    pawn, card = equipped(table, "mantle-of-moss", wounds=5)
    archer = table.enemy(at=hexon(BOW.reach, 0), ranged=BOW)
    table.activate(pawn)
    table.activate(archer)
    assert table.wounds(pawn) == 5 - amount(card, 1) and Shoot(pawn) not in table.options()


def test_horn_of_the_chase(table):
    """Horn of the Chase, Sound the Chase"""
    (pawn, card), ally = equipped(table, "horn-of-the-chase"), table.miniature(at=(2, 0))
    table.enemy(at=(2, 1))
    end = (2 + PAWN.step + amount(card), 0)
    table.use(pawn)
    table.step(ally, end)
    assert (table.at(ally), table.wounds(ally)) == (end, 0) and is_used_up(table, pawn)


def test_waking_acorn(table):
    """Waking Acorn, Plant the Acorn"""
    pawn, card = equipped(table, "waking-acorn")
    table.use(pawn)
    assert summoned(table) == [("sapling", 0)] * amount(card) and is_used_up(table, pawn)


def test_heartwood_bow():
    """Heartwood Bow, Keen Sight"""
    table = painted(forest=[hexon(2, 0)])
    (pawn, card), enemy = equipped(table, "heartwood-bow"), table.enemy(at=hexon(2, 0), life=30)
    (arrow,) = card.attacks
    table.shoot(pawn, enemy, full_hit(arrow.dice), "N")
    assert table.wounds(enemy) == arrow.dice.attack * arrow.damage


def test_ferrymans_coin(table):
    """Ferryman's Coin, Fare Paid"""
    pawn, card = equipped(table, "ferrymans-coin", wounds=8)
    table.deck(0, "dread")
    table.attack(table.enemy(), pawn, "SS", "N")
    assert (table.crystals(0), table.battle.hand[0]) == (amount(card), ("dread",))


def test_leech_jar(table):
    """Leech Jar, Loose the Leeches"""
    (pawn, _), enemy, _ = equipped(table, "leech-jar"), table.enemy(at=BESIDE), table.enemy(at=(-2, 0))
    table.use(pawn, 0, enemy)
    assert table.conditions(enemy) == (BLEEDING,) and is_used_up(table, pawn)


def test_corpse_candle_redraws_a_wonder(table):
    """Corpse Candle"""
    pawn, _ = equipped(table, "corpse-candle", at=BESIDE)
    table.declare(pawn, Explore(table.vortex(devotion=DESTRUCTION)), "N", "ember-rain")
    table.answer(UseAbility(pawn, 0), "keen-sight")
    assert table.conditions(pawn) == (SLOWED,)


def test_corpse_candle_leads_through_a_neutral_vortex(table):
    """Corpse Candle"""
    (pawn, _), _ = equipped(table, "corpse-candle", at=BESIDE), table.vortex(devotion=LIFE)
    table.step(pawn, (0, 0))
    table.end()
    assert table.events(ContactMade) == []


def test_icicle_dirk(table):
    """Icicle Dirk"""
    (pawn, card), enemy = equipped(table, "icicle-dirk"), table.enemy(life=30)
    (stab,) = card.attacks
    table.attack(pawn, enemy, "SS", "N")
    table.do(Melee(enemy, 1), full_hit(stab.dice, "C"), "N")
    assert (table.wounds(enemy), table.conditions(enemy)) == (2 + stab.dice.attack * stab.damage, (SLOWED,))
