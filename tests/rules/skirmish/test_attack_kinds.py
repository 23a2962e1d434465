"""Several attacks, Dodge, stray shots, damage types, areas and chains."""

from fractions import Fraction
from math import prod

import pytest
from msgspec.structs import replace

from game.engine.options import PASS, Pick
from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.attack import CounterAttack, Defend, Melee, Shoot
from game.rules.skirmish.blows import declared_blows, weapon_blow
from game.rules.skirmish.consequences import Jump, chain_jumps, success_chance
from game.rules.skirmish.dodge import DODGE, ChooseDodge
from game.rules.skirmish.events import AttackChained, Dodged, StrayShot
from game.rules.skirmish.free_attacks import FreeAttack
from game.rules.skirmish.odds import blow_odds
from game.rules.skirmish.profiles import Weapon
from game.rules.skirmish.strike import ChooseVictim
from game.rules.vortices.dice import Pool
from tests.rules.skirmish.scripted import (
    BOW,
    BURNING,
    PANIC,
    SLOWED,
    ability,
    hexon,
    keywords,
    painted,
)

FIRE = Weapon("Brand", Pool(2), type=DamageType.FIRE, condition=BURNING)
NIMBLE = Pool(defence=1, agility=3)


def test_a_profile_has_any_number_of_attacks_and_makes_one_of_them(table):
    """R6"""
    maul = Weapon("Maul", Pool(1), damage=3, time=2)
    pawn, enemy = table.miniature(attacks=(maul, replace(BOW, ranged=True))), table.enemy()
    table.activate(pawn)
    assert table.options(Melee) == [Melee(enemy), Melee(enemy, 1)]
    assert table.refusal(Melee(enemy, 2)) == "It has no such attack."
    table.do(Melee(enemy, 1), "S", "N")
    assert table.wounds(enemy) == 3
    assert not table.battle.is_active(pawn)


def test_a_miniature_without_a_melee_attack_neither_strikes_back_nor_takes_free_attacks(table):
    """R6"""
    pawn, enemy = table.miniature(), table.enemy(melee=None)
    table.declare(pawn, Melee(enemy))
    assert table.options(CounterAttack) == []
    table.do(PASS, "NN", "C")
    table.step(pawn, (-2, 0))
    assert table.wounds(pawn) == 0


def test_a_counter_attack_is_made_with_the_chosen_weapon(table):
    """R6, B19"""
    pawn, enemy = table.miniature(), table.enemy(attacks=(Weapon("Maul", Pool(1), damage=3),))
    table.declare(pawn, Melee(enemy))
    table.do(CounterAttack(1), "NN", "N", "S", "N")
    assert table.wounds(pawn) == 3


@pytest.mark.parametrize(("attack", "wounds"), [("SS", 0), ("CS", 1), ("CC", 2)])
def test_a_dodge_rolls_only_agility_and_stops_no_critical(table, attack, wounds):
    """R7"""
    pawn, enemy = table.miniature(), table.enemy(defence=NIMBLE)
    table.declare(pawn, Melee(enemy))
    table.answer(PASS)
    assert isinstance(table.prompt.step, ChooseDodge), "before the attack is rolled"
    table.do(DODGE, attack, "SSS")
    assert table.wounds(enemy) == wounds
    assert table.events(Dodged) == [Dodged(enemy, forced=False)]


@pytest.mark.parametrize(("damage", "defence", "forced"), [(4, "C N", False), (5, "S", True)])
def test_damage_as_great_as_its_full_life_forces_a_dodge(table, damage, defence, forced):
    """R7"""
    pawn = table.miniature(melee=Weapon("Axe", Pool(1), damage))
    enemy = table.enemy(life=5, wounds=2, defence=Pool(defence=1, agility=1))
    table.attack(pawn, enemy, "S", defence)
    assert table.wounds(enemy) == 2
    assert table.events(Dodged) == [Dodged(enemy, forced=True)] * forced


@pytest.mark.parametrize(("defence", "usual"), [(Pool(defence=2, agility=1), PASS), (Pool(agility=3), DODGE)])
def test_nobody_is_asked_about_a_dodge_that_is_plainly_good_or_bad(table, defence, usual):
    """R7"""
    pawn, enemy = table.miniature(), table.enemy(defence=defence)
    table.declare(pawn, Melee(enemy))
    table.answer(PASS)
    step = table.prompt.step
    assert (step.usual_answer(table.battle), step.matters(table.battle)) == (usual, False)


def test_failed_dice_stray_to_the_neighbour_nearest_the_shooter_friend_or_not(table):
    """R8"""
    archer, target = table.miniature(ranged=replace(BOW, dice=Pool(3))), table.enemy(at=(5, 0))
    friend, behind, beside_friend = table.miniature(at=(4, 0)), table.enemy(at=(6, 0)), table.enemy(at=(3, 0))
    table.shoot(archer, target, "SNN", "N", "SN", "N")
    assert [table.wounds(it) for it in (target, friend, behind, beside_friend)] == [1, 1, 0, 0]
    assert table.events(StrayShot) == [StrayShot(archer, friend, 2)], "it does not stray again"


def test_the_shooter_breaks_a_tie_for_a_stray_shot_even_if_the_target_falls(table):
    """R8"""
    archer, target = table.miniature(ranged=BOW), table.enemy(at=(4, 1), wounds=8)
    friend, enemy = table.miniature(at=(3, 1)), table.enemy(at=(4, 0))
    table.declare(archer, Shoot(target))
    table.answer(PASS, "SN", "N")
    step = table.prompt.step
    assert isinstance(step, ChooseVictim) and table.at(target) is None
    assert (step.usual_answer(table.battle), step.matters(table.battle)) == (Pick(enemy), False)
    table.do(Pick(friend), "S", "N")
    assert (table.wounds(friend), table.wounds(enemy)) == (1, 0)


def test_a_shot_does_not_stray_out_of_range(table):
    """R8"""
    archer = table.miniature(ranged=replace(BOW, reach=1))
    target, _ = table.enemy(at=(4, -1)), table.enemy(at=(5, -1))
    table.shoot(archer, target, "NN", "N")
    assert table.events(StrayShot) == []


@pytest.mark.parametrize(
    ("guard", "guarded"),
    [({"cost": 20}, True), ({"cost": 19}, False), ({"cost": 20, "abilities": keywords("stealth 3")}, False)],
)
def test_a_leader_cannot_be_shot_at_beside_an_ally_that_could_be(table, guard, guarded):
    """R9"""
    archer, leader = table.miniature(ranged=BOW), table.enemy(at=(6, 0), leader=True)
    table.enemy(at=(7, 0), **guard)
    table.activate(archer)
    assert table.prompt.offers(Shoot(leader)) != guarded
    assert bool(table.refusal(Shoot(leader))) == guarded


@pytest.mark.parametrize("forest", [(0, 0), (5, 0)], ids=["out of it", "into it"])
def test_poor_visibility_rerolls_the_successes_after_agility(forest):
    """R10, R24"""
    table = painted(forest=[forest])
    archer, enemy = table.miniature(ranged=replace(BOW, dice=Pool(3, agility=1))), table.enemy(at=(5, 0))
    table.shoot(archer, enemy, "CNN S", "S", "N", "S", "N")
    assert table.wounds(enemy) == 1 and not table.dictated


def test_a_vortex_has_poor_visibility_which_an_area_attack_ignores(table):
    """R10"""
    table.vortex(hexon(2, 0))
    shell = replace(BOW, ranged=True, abilities=keywords("area"))
    archer, enemy = table.miniature(ranged=BOW, attacks=(shell,)), table.enemy(at=hexon(2, 0))
    table.start()
    bow, shell = table.battle.profile_of(archer).ranged_weapons
    blows = [weapon_blow(table.battle, archer, it, enemy, "ranged") for it in (bow, shell)]
    assert [it.poor_visibility for it in blows] == [True, False]
    odds = blow_odds(table.battle, replace(blows[0], defence=Pool()))
    assert sum(share for it, share in odds.items() if it.damage == 2) == Fraction(4, 9) ** 2


def test_a_free_attack_may_be_declined(table):
    """R11"""
    pawn, enemy = table.miniature(), table.enemy()
    table.activate(pawn)
    table.answer(replace(table.options()[1], to=table.hex((-2, 0))))
    step = table.prompt.step
    assert isinstance(step, FreeAttack) and table.prompt.seat == 1
    assert (step.usual_answer(table.battle), step.matters(table.battle)) == (Melee(pawn), False)
    table.answer(PASS)
    assert (table.at(pawn), table.wounds(pawn), table.at(enemy)) == ((-2, 0), 0, (1, 0))


@pytest.mark.parametrize(("by", "dice"), [("owner", ("SS", "N")), ("opponent", ())])
def test_being_moved_provokes_only_when_its_own_side_does_it(table, by, dice):
    """R11"""
    pawn, _ = table.miniature(), table.enemy()
    card = table.card(0, "activation", {"do": "move", "amount": 2, "by": by})
    table.play(pawn, card)
    table.place_at((-2, 0), *dice)
    assert (table.at(pawn), table.wounds(pawn)) == ((-2, 0), len(dice))


@pytest.mark.parametrize(
    ("keyword", "defence"),
    [("protection fire 2", "NNNN"), ("vulnerability fire", "N"), ("protection cold", "NN")],
)
def test_protection_and_vulnerability_change_the_dice_against_one_type(table, keyword, defence):
    """R12"""
    pawn, enemy = (
        table.miniature(melee=FIRE),
        table.enemy(defence=Pool(defence=2), abilities=keywords(keyword)),
    )
    table.attack(pawn, enemy, "SS", defence)
    assert table.wounds(enemy) == 2


def test_immunity_ignores_a_types_damage_and_its_condition_from_any_source(table):
    """R12"""
    table.terrain("fiery-earth", hexon(1, 0))
    pawn, enemy = table.miniature(melee=FIRE), table.enemy(abilities=keywords("immunity fire", "elusive"))
    table.attack(pawn, enemy, "CC")
    table.step(enemy, hexon(1, 0), "CC")
    assert (table.wounds(enemy), table.conditions(enemy)) == (0, ())


def test_mental_immunity_passes_every_panic_test(table):
    """R12"""
    pawn, leader = table.miniature(), table.enemy(leader=True, wounds=8)
    calm = table.enemy(at=(5, 5), abilities=keywords("immunity mental"))
    table.attack(pawn, leader, "SS", "N", "N", "N", "N")
    assert table.conditions(calm) == () and table.conditions(table.bystanders[-1]) == (PANIC,)


@pytest.mark.parametrize(
    ("attack", "defence", "wounds", "burns"),
    [("CS", "S", 1, True), ("SS", "N", 2, False), ("CS", "C", 1, False), ("CC", "C", 1, True)],
)
def test_a_condition_needs_a_critical_that_deals_damage(table, attack, defence, wounds, burns):
    """R13"""
    pawn, enemy = table.miniature(melee=FIRE), table.enemy()
    table.attack(pawn, enemy, attack, defence)
    assert (table.wounds(enemy), table.conditions(enemy)) == (wounds, (BURNING,) * burns)


@pytest.mark.parametrize(("dice", "slowed"), [("SN", True), ("NN", False)])
def test_an_attack_without_damage_has_no_defence_roll_and_needs_one_success(table, dice, slowed):
    """R14"""
    pawn, enemy = table.miniature(melee=Weapon("Net", Pool(2), damage=0, condition=SLOWED)), table.enemy()
    table.declare(pawn, Melee(enemy))
    assert table.refusal(Defend()) == "No defence is rolled against an attack without Damage."
    table.do(PASS, dice)
    assert (table.wounds(enemy), table.conditions(enemy)) == (0, (SLOWED,) * slowed)


def test_an_attack_without_damage_may_pick_an_ally_and_without_dice_always_works(table):
    """R14"""
    touch = Weapon("Touch", damage=0, abilities=(ability("hit", {"do": "heal", "to": "foe", "amount": 2}),))
    pawn, ally = table.miniature(attacks=(touch,)), table.miniature(at=(1, 0), wounds=3)
    table.activate(pawn)
    assert table.options(Melee) == [Melee(ally, 1)]
    table.do(Melee(ally, 1))
    assert table.wounds(ally) == 1


def test_an_area_attack_is_rolled_once_and_each_in_the_hexon_defends(table):
    """R15"""
    (q, r), shell = hexon(2, 0), replace(BOW, abilities=keywords("area"))
    gunner, target = table.miniature(ranged=shell), table.enemy(at=(q + 1, r))
    friend, outside = table.miniature(at=(q - 1, r)), table.enemy(at=(q + 2, r))
    table.shoot(gunner, target, "SS", "N", "S")
    assert [table.wounds(it) for it in (target, friend, outside)] == [2, 1, 0]


def test_a_chain_jumps_twice_with_a_die_fewer_each_time_and_may_jump_back(table):
    """R15"""
    mage = table.miniature(ranged=replace(BOW, dice=Pool(4), abilities=keywords("chain")))
    target, second, _ = table.enemy(at=(6, 0)), table.enemy(at=(8, 0)), table.enemy(at=(6, 3))
    table.shoot(mage, target, "SNNN", "N", "SSN", "N", "SS", "N")
    assert (table.wounds(target), table.wounds(second)) == (3, 2)
    assert [it.target for it in table.events(AttackChained)] == [second, target]


@pytest.mark.parametrize("life", [1, 9])
def test_the_odds_of_a_second_jump_count_on_both_blows_before_it(table, life):
    """R15"""
    bow = replace(BOW, dice=Pool(3), abilities=keywords("chain"))
    mage, battle = table.miniature(ranged=bow), table.battle
    target, other = table.enemy(at=(6, 0), life=life, defence=Pool()), table.enemy(at=(8, 0), defence=Pool())
    [blow] = declared_blows(battle, mage, battle.profile_of(mage).ranged_weapons[0], target)
    [first], seconds = chain_jumps(battle, blow)
    with_dice = [success_chance(battle, replace(blow, dice=Pool(it))) for it in (3, 2, 1)]
    assert first == Jump(target, other, prod(with_dice[:2]))
    assert seconds == ([Jump(other, target, prod(with_dice))] if life > 1 else [])


def test_a_chain_that_deals_no_damage_ends(table):
    """R15"""
    mage = table.miniature(ranged=replace(BOW, abilities=keywords("chain")))
    target, _ = table.enemy(at=(6, 0)), table.enemy(at=(7, 0))
    table.shoot(mage, target, "SN", "S")
    assert table.events(AttackChained) == table.events(StrayShot) == []


@pytest.mark.parametrize(("ethereal", "dice", "wounds"), [(True, "SN S N", 2), (False, "SN", 1)])
def test_etherite_crystals_help_ethereal_attacks_from_beside_them(table, ethereal, dice, wounds):
    """R21"""
    table.terrain("etherite-crystals")
    pawn, enemy = (
        table.miniature(at=(2, 0), melee=Weapon("Wand", Pool(2), ethereal=ethereal)),
        table.enemy(at=(3, 0)),
    )
    table.attack(pawn, enemy, dice, "N")
    assert table.wounds(enemy) == wounds
