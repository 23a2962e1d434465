"""What crystals buy."""

from game.engine.options import PASS
from game.rules.skirmish.actions import Move
from game.rules.skirmish.attack import CounterAttack, Defend, Melee, Shoot
from game.rules.skirmish.battle import Convert
from game.rules.skirmish.blows import weapon_blow
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility
from game.rules.skirmish.profiles import Weapon
from game.rules.vortices.dice import Pool
from game.rules.vortices.drift import SetFacing
from game.rules.vortices.rolls import Reroll
from tests.rules.skirmish.scripted import BESIDE, BOW, CREATION, DEATH, LIFE, ability, hexon, trait


def test_crystals_stay_with_the_player_when_their_finder_falls(table):
    """V26"""
    pawn, vortex, enemy = (
        table.miniature(at=BESIDE, wounds=8),
        table.vortex(),
        table.enemy(at=(6, 0), ranged=BOW),
    )
    table.explore(pawn, vortex, "S", "S", "omen")
    table.shoot(enemy, pawn, "SS", "N")
    assert (table.at(pawn), table.crystals(0)) == (None, 1)


def test_crystals_become_faith_of_any_domain_at_any_prompt(table):
    """V27"""
    pawn, enemy = table.miniature(), table.enemy()
    table.give_crystals(1, 2)
    table.declare(pawn, Melee(enemy))
    table.answer(Convert(LIFE))
    table.answer(Convert(DEATH))
    assert (table.battle.faith[1], table.crystals(1)) == ((0, 0, 1, 1), 0)
    assert table.refusal(Convert(LIFE)) and table.prompt.offers(Defend())


def test_crystals_make_up_a_cost_as_it_is_paid(table):
    """V27"""
    card = table.card(0, "activation", {"do": "modify", "what": "damage"}, faith=3)
    table.give_faith(0, CREATION, 1)
    table.give_crystals(0, 5)
    table.act(table.miniature(), PlayCard(card, crystals=2))
    assert (table.faith(0), table.crystals(0), table.battle.discards[0]) == (0, 3, (card,))


def test_any_die_is_rerolled_again_and_again_while_crystals_last(table):
    """V28, B26: only the Criticals that are left give Faith."""
    pawn, enemy = table.miniature(melee=Weapon("Blade", Pool(attack=1, mastery=1, agility=1))), table.enemy()
    table.give_crystals(0, 4)
    table.declare(pawn, Melee(enemy))
    table.answer(PASS, "C N N")
    assert table.options(Reroll) == [Reroll(0), Reroll(1), Reroll(2)]
    table.answer(Reroll(0), "N")
    table.answer(Reroll(0), "N")
    table.answer(Reroll(2), "S", "S")  # the new Agility success rerolls the Attack die
    table.answer(Reroll(1), "S", "N")
    assert (table.wounds(enemy), table.crystals(0), table.faith(0)) == (2, 0, 0)


def test_the_rolls_of_reactions_and_abilities_may_be_rerolled(table):
    """V28"""
    spark = ability("activation", {"do": "attack", "to": "an-enemy"})
    pawn, enemy = table.miniature(abilities=(spark, trait("elusive"))), table.enemy()
    table.give_crystals(0, 1)
    table.declare(pawn, UseAbility(pawn, 0, enemy), "N")
    table.answer(Reroll(0), "S", "N")
    table.give_crystals(1, 1)
    table.answer(Melee(enemy))
    table.answer(CounterAttack(), "NN", "N")
    table.answer(PASS, "NN")
    table.answer(Reroll(0), "S", "N")
    assert (table.wounds(enemy), table.wounds(pawn)) == (1, 1)


def test_stabilization_drift_initiative_and_a_wonders_attack_are_never_rerolled(table):
    """V28"""
    pawn, _ = table.miniature(at=BESIDE, defence=Pool()), table.vortex(facing=3)
    table.give_crystals(0, 1)
    table.give_crystals(1, 1)
    table.declare(pawn, Move(table.hex((1, 0)), run=True), "S", "chain-spark", "SNN")
    table.finish_activations("SS")
    table.answer(SetFacing(0), "CCC", "NNN")
    assert (table.wounds(pawn), table.battle.turn, table.options(Reroll)) == (1, 2, [])


def test_the_swordsman_rerolls_a_nothing_of_his_sword_strike(table):
    """V29: the first published example."""
    swordsman, enemy = table.miniature("engeln-swordsman"), table.enemy()
    table.give_crystals(0, 1)
    table.declare(swordsman, Melee(enemy))
    table.answer(PASS, "SN N N")
    table.answer(Reroll(1), "S", "N")
    assert table.wounds(enemy) == 2


def test_the_archer_rerolls_a_die_that_agility_has_rerolled(table):
    """V29: the second published example."""
    archer, enemy = table.miniature("dryadint-archer"), table.enemy(at=hexon(4, 0))
    table.give_crystals(0, 1)
    table.declare(archer, Shoot(enemy))
    table.answer(PASS, "SN S", "N")
    table.answer(Reroll(1), "S", "N")
    assert table.wounds(enemy) == 2


def test_the_medic_rerolls_a_die_that_the_riders_breach_has_rerolled(table):
    """V29: the third published example."""
    medic, rider = table.miniature("frontline-medic"), table.enemy("possessed-rider")
    blow = weapon_blow(table.battle, rider, table.battle.profile_of(rider).melee, medic, "melee")
    table.give_crystals(0, 1)
    table.declare(rider, Melee(medic))
    table.answer(
        PASS, "CS".ljust(blow.dice.attack + blow.dice.mastery, "N"), "S".ljust(blow.defence.defence, "N"), "N"
    )
    table.answer(Reroll(0), "S")
    assert table.wounds(medic) == 1
