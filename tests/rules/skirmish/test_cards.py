"""Every shipped God card. Amounts are read from the cards, which may be retuned."""

import pytest
from msgspec.structs import replace

from game.engine.hexons import HEXON_DIRECTIONS
from game.engine.options import PASS
from game.rules.skirmish.actions import Explore
from game.rules.skirmish.battle import SIDES
from game.rules.skirmish.cards_and_abilities import PlayCard
from game.rules.skirmish.events import Damaged
from game.rules.skirmish.free_attacks import FreeAttack
from game.rules.skirmish.markers import PlaceAt
from game.rules.skirmish.stats import defence_pool
from game.rules.vortices.dice import Pool
from game.rules.vortices.verbs import Nudge
from tests.rules.skirmish.scripted import (
    BESIDE,
    BLEEDING,
    BOW,
    BURNING,
    CALM,
    CREATION,
    DEATH,
    DESTRUCTION,
    LIFE,
    PANIC,
    PAWN,
    POISONED,
    SLOWED,
    STUNNED,
    hexon,
    within,
)
from tests.rules.skirmish.shipped import amount, cast, hits, mourn, under_attack


def test_bulwark(table):
    """Bulwark"""
    _, target = under_attack(table, "bulwark", "SS", hits(1 + amount("bulwark")))
    table.end()
    assert (table.wounds(target), defence_pool(table.battle, target)) == (0, PAWN.defence)


def test_tempered_steel(table):
    """Tempered Steel"""
    enemy = table.enemy()
    pawn = cast(table, "tempered-steel")
    table.attack(pawn, enemy, hits(2 + amount("tempered-steel")), "N")
    assert (table.wounds(enemy), table.battle.modifiers) == (2 + amount("tempered-steel"), {})


@pytest.mark.parametrize(("card", "condition"), [("hammerfall", STUNNED), ("firebolt", BURNING)])
def test_cards_that_wound_and_afflict(table, card, condition):
    """Hammerfall, Firebolt"""
    enemy = table.enemy()
    cast(table, card, enemy)
    assert (table.wounds(enemy), table.conditions(enemy)) == (amount(card), (condition,))


@pytest.mark.parametrize(("card", "condition"), [("wither", POISONED), ("dread", PANIC)])
def test_cards_that_afflict(table, card, condition):
    """Wither, Dread"""
    enemy = table.enemy()
    cast(table, card, enemy)
    assert table.battle.conditions == {enemy: (condition,)}


def test_consecrate(table):
    """Consecrate: to the side's Domain, whichever the active miniature has just explored under."""
    vortex, pawn = table.vortex(devotion=DEATH), table.miniature(at=BESIDE, domains=(LIFE,))
    table.hand(0, "consecrate")
    table.explore(pawn, vortex, "N", CALM)
    table.play(pawn, "consecrate", vortex)
    assert table.devotion(vortex) is CREATION


def test_rally_the_line(table):
    """Rally the Line"""
    ally, enemy = (
        table.miniature(at=(1, -side), side=side, wounds=5, conditions=(SLOWED,)) for side in SIDES
    )
    cast(table, "rally-the-line")
    assert (table.wounds(ally), table.conditions(ally)) == (5 - amount("rally-the-line"), ())
    assert (table.wounds(enemy), table.conditions(enemy)) == (5, (SLOWED,))


def test_masterwork(table):
    """Masterwork"""
    enemy = table.enemy()
    pawn = cast(table, "masterwork")
    table.next_turn()
    table.attack(pawn, enemy, hits(2 + amount("masterwork", 1)), "N")
    table.attack(enemy, pawn, "SS", hits(1 + amount("masterwork")))
    assert (table.wounds(enemy), table.wounds(pawn)) == (2 + amount("masterwork", 1), 0)


@pytest.mark.parametrize("card", ["seal-of-torgvar", "shatter", "silence-of-the-grave"])
def test_cards_that_cancel(table, card):
    """Seal of Torgvar, Shatter, Silence of the Grave"""
    pawn, enemy = table.miniature(), table.enemy()
    table.hand(0, "hammerfall")
    table.hand(1, card)
    table.declare(pawn, PlayCard("hammerfall", enemy))
    table.answer(PlayCard(card))
    assert (table.wounds(enemy), table.faith(0), table.battle.hand) == (0, 0, {0: (), 1: ()})


def test_avenge_the_fallen(table):
    """Avenge the Fallen"""
    avenger = table.enemy(at=(0, 1))
    killer = mourn(table, "avenge-the-fallen")
    table.attack(avenger, killer, hits(2 + amount("avenge-the-fallen")), "N")
    assert (table.wounds(killer), table.battle.modifiers) == (2 + amount("avenge-the-fallen"), {})


def test_blood_rage(table):
    """Blood Rage"""
    enemy = table.enemy()
    table.attack(cast(table, "blood-rage"), enemy, "C" + hits(1 + amount("blood-rage")), "S", "N")
    assert (table.wounds(enemy), table.battle.modifiers) == (2 + amount("blood-rage"), {})


def test_headlong_charge(table):
    """Headlong Charge"""
    pawn = cast(table, "headlong-charge")
    assert table.places() == within(amount("headlong-charge"))
    table.do(PlaceAt(table.hex((1, 0))))
    assert (table.at(pawn), table.time) == ((1, 0), 2)


def test_meteor(table):
    """Meteor: a card's dice earn no Faith."""
    enemy = table.enemy()
    cast(table, "meteor", enemy, "C" + hits(amount("meteor") - 1), "S")
    assert (table.wounds(enemy), table.battle.faith[0]) == (amount("meteor") - 1, (0, 0, 0, 0))


def test_spiteful_flames(table):
    """Spiteful Flames"""
    attacker, _ = under_attack(table, "spiteful-flames", "NN", "N")
    assert table.battle.conditions == {attacker: (BURNING,)}


def test_pyre(table):
    """Pyre"""
    killer = mourn(table, "pyre")
    assert [(it.miniature, it.amount) for it in table.events(Damaged)[1:]] == [(killer, amount("pyre"))]


def test_rift_quake(table):
    """Rift Quake"""
    pawn, vortex = table.miniature(at=BESIDE), table.vortex()
    table.hand(1, "rift-quake")
    table.declare(pawn, Explore(vortex))
    table.do(PlayCard("rift-quake"), "N", CALM)
    assert (table.devotion(vortex), table.wounds(pawn)) == (DESTRUCTION, amount("rift-quake", 1))


def test_regrowth(table):
    """Regrowth"""
    ally = table.miniature(at=(1, 0), wounds=5)
    cast(table, "regrowth", ally)
    assert table.wounds(ally) == 5 - amount("regrowth")


def test_entangle(table):
    """Entangle"""
    enemy = table.enemy(defence=Pool(defence=4))
    table.attack(cast(table, "entangle", enemy), enemy, "SS", "N" * (4 + amount("entangle", 1)))
    assert (table.conditions(enemy), table.wounds(enemy)) == ((SLOWED,), 2)


def test_fade_into_leaves(table):
    """Fade into Leaves: the attack is lost, so there is nothing left to react to."""
    _, target = under_attack(table, "fade-into-leaves")
    table.answer(PlaceAt(table.hex((2, 0))))
    if isinstance(table.prompt.step, FreeAttack):
        table.answer(PASS)
    assert (table.at(target), table.prompt.seat, table.time) == ((2, 0), 0, 1)


def test_true_shot(table):
    """True Shot"""
    enemy = table.enemy(at=hexon(1 + amount("true-shot", 1), 0))
    archer = cast(table, "true-shot", ranged=replace(BOW, reach=1))
    table.shoot(archer, enemy, hits(2 + amount("true-shot")), "N")
    assert table.wounds(enemy) == 2 + amount("true-shot")


def test_ether_bloom(table):
    """Ether Bloom"""
    vortex = table.vortex(reserve=9, devotion=LIFE)
    pawn = cast(table, "ether-bloom", vortex, at=BESIDE)
    assert table.battle.reserve[vortex] == 9 + amount("ether-bloom")
    table.explore(pawn, vortex, hits(1 + amount("ether-bloom", 1)), CALM)
    assert table.crystals(0) == 1 + amount("ether-bloom", 1)


def test_guiding_wind(table):
    """Guiding Wind"""
    vortex = table.vortex()
    table.hand(0, "guiding-wind")
    table.finish_activations("SS")
    table.answer(PlayCard("guiding-wind"))
    table.answer(Nudge(amount("guiding-wind")))
    assert table.at(vortex) == HEXON_DIRECTIONS[amount("guiding-wind")]


def test_thorn_burst(table):
    """Thorn Burst"""
    enemies = table.enemy(), table.enemy(at=(-1, 0))
    cast(table, "thorn-burst")
    assert table.battle.conditions == dict.fromkeys(enemies, (BLEEDING,))


def test_rounas_mercy(table):
    """Rouna's Mercy"""
    pawn, enemy = table.miniature(), table.enemy(wounds=5)
    table.hand(0, "tempered-steel")
    table.hand(1, "rounas-mercy")
    table.declare(pawn, PlayCard("tempered-steel"))
    table.answer(PlayCard("rounas-mercy", enemy))
    table.answer(PlaceAt(table.hex((2, 0))))
    if isinstance(table.prompt.step, FreeAttack):
        table.answer(PASS)
    assert (table.wounds(enemy), table.at(enemy)) == (5 - amount("rounas-mercy"), (2, 0))


def test_soul_harvest(table):
    """Soul Harvest"""
    table.deck(1, "dread")
    mourn(table, "soul-harvest")
    assert (table.crystals(1), table.battle.hand[1]) == (amount("soul-harvest"), ("dread",))


def test_drain_life(table):
    """Drain Life"""
    enemy = table.enemy()
    pawn = cast(table, "drain-life", enemy, wounds=5)
    assert (table.wounds(enemy), table.wounds(pawn)) == (amount("drain-life"), 5 - amount("drain-life", 1))


def test_grave_chill(table):
    """Grave Chill"""
    attacker, target = under_attack(table, "grave-chill", hits(2 + amount("grave-chill")), "N")
    assert (table.wounds(target), table.conditions(attacker)) == (2 + amount("grave-chill"), (SLOWED,))


def test_twist_of_fate(table):
    """Twist of Fate: the new card cannot be redrawn."""
    pawn, vortex = table.miniature(at=BESIDE), table.vortex(devotion=DESTRUCTION)
    table.hand(0, "twist-of-fate", "twist-of-fate")
    table.declare(pawn, Explore(vortex), "N", "ember-rain")
    table.answer(PlayCard("twist-of-fate"), "keen-sight")
    assert table.conditions(pawn) == (SLOWED,)


def test_night_passage(table):
    """Night Passage"""
    table.vortex()
    pawn = cast(table, "night-passage", at=(9, 0))
    table.do(PlaceAt(table.hex((-2, 0))))
    assert table.at(pawn) == (-2, 0)
