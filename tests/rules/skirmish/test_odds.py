"""The odds that a player is shown, against playing out every way that the real dice can fall."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.prompts import answer
from game.rules.skirmish.actions import Explore, Move
from game.rules.skirmish.attack import Melee
from game.rules.skirmish.blows import dodged, weapon_blow
from game.rules.skirmish.comparing import compare
from game.rules.skirmish.odds import blow_odds
from game.rules.skirmish.profiles import Condition, Weapon
from game.rules.skirmish.strike import OfferAttackRerolls, OfferDefenceRerolls, RollAttack
from game.rules.vortices.dice import Pool, Roll, dice_of, pool_distribution
from game.rules.vortices.drift import RollDrift, drift_odds
from game.rules.vortices.events import ContactMade, WonderDrawn
from game.rules.vortices.library import Wonder
from game.rules.vortices.odds import contact_odds, map_odds
from tests.engine.futures import odds
from tests.rules.skirmish.scripted import BESIDE, CREATION, DESTRUCTION, LIFE, hexon, trait

DUELS = [
    (Pool(attack=2, mastery=1, agility=1), Pool(defence=2), False),
    (Pool(attack=2), Pool(defence=1, agility=2), True),
    (Pool(attack=3), Pool(defence=2), True),
    (Pool(attack=1, mastery=2), Pool(), False),
]


def duel(table, attack, defence, breach):
    pawn = table.miniature(
        life=30, melee=Weapon("Blade", attack, damage=2), abilities=(trait("breach"),) * breach
    )
    enemy = table.enemy(life=30, defence=defence)
    table.activate(pawn)
    return pawn, enemy


@pytest.mark.parametrize("dice", DUELS)
def test_the_odds_of_an_attack(table, dice):
    pawn, enemy = duel(table, *dice)
    blow = weapon_blow(table.battle, pawn, table.battle.profile_of(pawn).melee, enemy, "melee")
    shown = map_odds(blow_odds(table.battle, blow), lambda it: it[:2])
    answer(table.battle, table.prompt, Melee(enemy))
    assert shown == odds(table.battle, lambda end: (30 - end.life[enemy], 30 - end.life[pawn]))


@pytest.mark.parametrize("seed", range(16))
def test_the_odds_of_any_mix_of_dice_and_rules(table, seed):
    rng = Random(seed)
    attack = Pool(attack=rng.randint(1, 2), mastery=rng.randint(0, 1), agility=rng.randint(0, 2))
    defence = Pool(defence=rng.randint(0, 2), agility=rng.randint(0, 1), mastery=seed % 5 == 0)
    pawn, enemy = duel(table, attack, defence, breach=seed % 2)
    battle = table.battle
    blow = weapon_blow(battle, pawn, battle.profile_of(pawn).melee, enemy, "melee")
    blow = replace(blow, poor_visibility=seed % 3 == 0, condition=rng.choice([None, Condition.SLOWED]))
    blow = dodged(blow) if seed % 4 == 2 else blow
    shown = map_odds(blow_odds(battle, blow), lambda it: it[:3])
    battle.push(RollAttack((blow,), False, 0))
    assert shown == odds(
        battle, lambda end: (30 - end.life[enemy], 30 - end.life[pawn], enemy in end.conditions)
    )


@pytest.mark.parametrize("devotion", [None, CREATION, DESTRUCTION])
@pytest.mark.parametrize("pool", [None, Pool(attack=1), Pool(attack=3, agility=1)])
def test_the_odds_of_a_contact(table, devotion, pool):
    blank = Wonder("Blank", (), ())
    table.rules(wonders={"one": blank, "other": blank})
    pawn = table.miniature(at=BESIDE, explore=pool or Pool())
    vortex = table.vortex(devotion=devotion, reserve=2)
    table.activate(pawn)
    shown = contact_odds(table.battle, pawn, vortex, CREATION, pool)
    answer(table.battle, table.prompt, Explore(vortex) if pool else Move(table.hex((1, 0)), run=True))

    def chances(measure):
        return odds(table.battle, lambda end: measure(end.crystals[0], end.events))

    assert shown.crystals == chances(lambda crystals, _: crystals)
    assert shown.halves == chances(lambda _, log: tuple(it.effect for it in log if type(it) is WonderDrawn))
    assert shown.devotion == chances(
        lambda _, log: next(it.devotion for it in log if type(it) is ContactMade)
    )


@pytest.mark.parametrize("facing", range(6))
def test_the_forecast_of_a_drift(table, facing):
    vortex = table.vortex(facing=facing)
    table.terrain("ruins", hexon(1, 0))
    table.terrain("ruins", hexon(0, -1))
    table.battle.push(RollDrift(vortex, 0))
    assert drift_odds(table.battle, vortex, facing) == odds(table.battle, lambda end: end.hexon[vortex])


@pytest.mark.parametrize(("attack", "defence", "breach"), DUELS)
def test_a_reroll_matters_whenever_other_faces_would_be_better(table, attack, defence, breach):
    """V28: however many dice it takes to get there."""
    pawn, enemy = duel(table, attack, defence, breach)
    battle = table.battle
    blow = weapon_blow(battle, pawn, battle.profile_of(pawn).melee, enemy, "melee")
    thrusts, guards = (
        [Roll(None, "", dice_of(it), faces) for faces in pool_distribution(battle.library.dice, it).outcomes]
        for it in (attack, defence)
    )
    for thrust, guard in product(thrusts, guards):
        damage, riposte, *_ = compare(blow, thrust, guard)
        battle.rolls = (thrust,)
        if not OfferAttackRerolls(blow).matters(battle):
            assert all(
                d <= damage and r >= riposte for d, r, *_ in (compare(blow, it, guard) for it in thrusts)
            )
        battle.rolls = (thrust, guard)
        better = any(d < damage or r > riposte for d, r, *_ in (compare(blow, thrust, it) for it in guards))
        assert OfferDefenceRerolls(blow).matters(battle) == better


@pytest.mark.parametrize(
    ("dice", "reserve", "matters"), [("SN", 2, True), ("SN", 1, False), ("SS", 3, False)]
)
def test_an_explore_reroll_matters_while_it_could_take_more_crystals(table, dice, reserve, matters):
    """V28"""
    pawn, vortex = table.miniature(at=BESIDE, explore=Pool(2)), table.vortex(devotion=LIFE, reserve=reserve)
    table.give_crystals(0, 1)
    table.declare(pawn, Explore(vortex), dice)
    assert table.prompt.step.matters(table.battle) == matters
