"""Rules that meet: friendly fire, sizes, flight, summoning and transforming."""

import pytest
from msgspec.structs import replace

from game.rules.skirmish.actions import Concentrate
from game.rules.skirmish.attack import CounterAttack, Melee
from game.rules.skirmish.cards_and_abilities import UseAbility
from game.rules.skirmish.events import Drowned, Spawned
from game.rules.skirmish.profiles import Size, Weapon
from game.rules.skirmish.text import ability_text
from game.rules.skirmish.verbs import VOCABULARY
from game.rules.vortices.dice import Pool
from tests.rules.skirmish.scripted import (
    BLEEDING,
    BOW,
    BURNING,
    CREATION,
    PANIC,
    PAWN,
    ability,
    hexon,
    keywords,
    painted,
    within,
)


@pytest.mark.parametrize(("side", "wounds"), [(0, 8), (0, 0), (1, 8)])
def test_friendly_fire_sets_off_nothing_that_is_for_wounding_or_slaying_an_enemy(table, side, wounds):
    """R8"""
    bow = replace(BOW, abilities=keywords("life-stealing"))
    archer = table.miniature(wounds=5, ranged=bow, abilities=(ability("kill", {"do": "heal"}),))
    target = table.enemy(at=(6, 0))
    table.miniature(at=(5, 0), side=side, wounds=wounds)
    table.shoot(archer, target, "NN", "N", "SN", "N")
    assert table.wounds(archer) == (3 if side else 5)


@pytest.mark.parametrize("dice", [2, 8])
def test_nor_does_striking_a_gate(dice):
    """R24"""
    table = painted(gate=[(1, 0)])
    axe = Weapon("Axe", Pool(dice), abilities=keywords("life-stealing"))
    pawn = table.miniature(wounds=5, melee=axe, abilities=(ability("kill", {"do": "heal"}),))
    (gate,) = table.battle.gate
    table.attack(pawn, gate, "S" * dice, "N")
    assert table.wounds(pawn) == 5


def test_a_second_form_sheds_the_conditions_that_it_is_immune_to(table):
    """R12"""
    held = {"conditions": (BURNING, BLEEDING, PANIC), "abilities": keywords("transforms unbound-fiend")}
    pawn, vessel = table.miniature(), table.enemy(wounds=8, **held)
    table.attack(pawn, vessel, "SS", "N")
    assert table.conditions(vessel) == (BLEEDING,)


def test_one_that_grows_on_the_shore_stays_out_of_deep_water():
    """R23"""
    table = painted(water=[(q, r) for q, r in within(4) if q > 0 or (q == 0 and r)])
    vessel = table.miniature(wounds=8, abilities=keywords("transforms unbound-fiend"))
    table.attack(table.enemy(at=(-1, 0)), vessel, "SS", "N")
    assert table.battle.profile_of(vessel).size is Size.LARGE and table.events(Drowned) == []


def test_a_cards_move_is_lost_if_a_free_attack_leaves_the_miniature_too_large_for_its_end():
    """R11, R16"""
    table = painted(wall=[(4, 0), (3, 1), (4, -1), (3, -1), (2, 1)])
    vessel = table.miniature(wounds=8, abilities=keywords("transforms unbound-fiend"))
    table.enemy(at=(-1, 0))
    table.play(vessel, table.card(0, "activation", {"do": "move", "amount": 3}))
    table.place_at((3, 0), "SS", "N")
    assert table.at(vessel) == (0, 0)


def test_a_summoned_miniature_cannot_be_raised_although_squads_may_buy_its_profile(table):
    """Raise the Fallen"""
    mage = table.miniature(abilities=keywords("summoner rift-hound", "raiser risen-husk 2"))
    card = table.card(0, "activation", {"do": "damage", "amount": 20, "to": "an-ally"})
    table.give_faith(0, CREATION, 9)
    table.use(mage)
    table.play(mage, card, table.events(Spawned)[0].miniature)
    assert table.options(UseAbility) == []


@pytest.mark.parametrize(("hexons", "stands"), [(1, False), (3, True)])
def test_a_huge_flyer_destroys_volume_landscape_only_where_it_lands(table, hexons, stands):
    """R17, Flight"""
    ruins = table.terrain("ruins", hexon(-1, 0))
    wyrm = table.miniature(size=Size.HUGE, step=3, abilities=keywords("flight"))
    table.step(wyrm, hexon(-hexons, 0))
    assert (table.at(ruins) is not None) == stands


def test_quicksand_does_not_slow_the_sure_footed():
    """R22, Sure-footed"""
    table = painted(quicksand=[(0, 0)])
    table.activate(table.miniature(abilities=keywords("sure-footed")))
    assert table.places(run=False) == within(PAWN.step) - {(0, 0)}


@pytest.mark.parametrize("when", ["hit", "kill"])
def test_the_text_of_a_move_after_a_blow_says_who_moves(when):
    assert "move this miniature" in ability_text(VOCABULARY, ability(when, {"do": "move", "amount": 2}))


def test_a_pushed_prisoner_is_moved_aside_although_its_escort_has_drowned():
    """R4, R18, R23"""
    table = painted(water=[(5, -2)])
    giant, escort = table.miniature(size=Size.BIG, step=1), table.enemy(at=(4, -1))
    prisoner = table.relic((4, -2), "prisoner")
    table.battle.carrier[prisoner] = escort
    table.step(giant, hexon(1, 0))
    table.place_at((5, -2))
    table.place_at((5, -3))
    assert (table.at(escort), table.at(prisoner)) == (None, (5, -3))


def test_concentrating_adds_no_die_to_an_ability_that_works_by_itself(table):
    """R2"""
    thorns = ability("wounded", {"do": "attack", "to": "foe"})
    bear, enemy = table.miniature(abilities=(thorns,)), table.enemy()
    table.act(bear, Concentrate())
    table.answer(Melee(enemy))
    table.answer(CounterAttack(), "NNN", "N", "SS", "N", "S", "N")
    assert table.wounds(enemy) == 1
