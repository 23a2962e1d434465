"""Positions in which a person would use a weapon, a size, the ground or a keyword, and so must a bot."""

from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.scenarios import load_scenario
from game.content.skirmish.keywords import ability_for, read_keyword
from game.engine.options import PASS
from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.actions import Move, SwingGate, TakeItem
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.cards_and_abilities import UseAbility
from game.rules.skirmish.dodge import DODGE, ChooseDodge
from game.rules.skirmish.ground import terrain_under
from game.rules.skirmish.profiles import Size, Weapon
from game.rules.vortices.dice import Pool
from tests.ai.test_skirmish_play import AXE, KILLS, choice, every_level, game, hinted, main_action
from tests.rules.skirmish.scripted import BLEEDING, BOW, CREATION, PAWN, hexon, keywords, within

SALT_COAST = Path(__file__).parents[1] / "content" / "packs" / "salt-coast-battle.yaml"
STILL = {"step": 0, "run": 0, "cost": 30}


def ground(**places):
    return tuple((at, kind) for kind, its in places.items() for at in its)


def spent(table, *miniatures):
    """So that they do not react."""
    table.battle.activated |= dict.fromkeys(miniatures, True)


# Attacks


@every_level
@pytest.mark.parametrize(("proof", "weapon"), (("fire", 0), ("physical", 1)))
def test_it_picks_the_attack_that_its_target_is_not_immune_to(level, proof, weapon):
    table = game(KILLS)
    fighter = table.miniature(attacks=(replace(PAWN.melee, name="Torch", type=DamageType.FIRE),), **STILL)
    enemy = table.enemy(cost=30, abilities=keywords(f"immunity {proof}"))
    table.activate(fighter)
    assert main_action(table, level) == Melee(enemy, weapon)


@every_level
def test_it_makes_a_quick_attack_as_well_as_its_main_one(level):
    table = game(KILLS)
    stab = Weapon("Stab", Pool(attack=3), abilities=keywords("quick"))
    fighter, enemy = (
        table.miniature(melee=AXE, attacks=(stab,), **STILL),
        table.enemy(cost=30, defence=Pool()),
    )
    spent(table, enemy)
    table.activate(fighter)
    first = choice(table, level)
    table.do(first, "N" * (3 if first.weapon else 4))
    assert {first, choice(table, level)} == {Melee(enemy, 0), Melee(enemy, 1)}


@every_level
@pytest.mark.parametrize("beside", (0, 1))
def test_it_shoots_where_a_stray_shot_hits_an_enemy_and_not_a_friend(level, beside):
    table = game(KILLS, turns=1)
    archer = table.miniature(ranged=replace(BOW, dice=Pool(attack=4)), **STILL)
    lone, crowded = (table.enemy(at=(it, 0), life=3, **STILL) for it in (-6, 6))
    other = table.miniature(at=(5, 0), side=beside, life=2, defence=Pool(), melee=None, **STILL)
    spent(table, lone, crowded, other)
    table.activate(archer)
    assert main_action(table, level).target in ((crowded, other) if beside else (lone,))


@every_level
@pytest.mark.parametrize("keyword", ("area", "chain"))
@pytest.mark.parametrize("side", (0, 1))
def test_it_aims_an_area_or_a_chain_at_a_crowd_of_enemies_only(level, keyword, side):
    table = game(KILLS)
    caster = table.miniature(ranged=replace(BOW, dice=Pool(attack=4), abilities=keywords(keyword)), **STILL)
    # Unarmed, or slaying the one beside its friends could be worth wounding them.
    _, crowded = (table.enemy(at=hexon(it, 0), life=4, melee=None, **STILL) for it in (-2, 2))
    crowd = [table.miniature(at=at, side=side, life=4, melee=None, **STILL) for at in ((7, -2), (5, -2))]
    table.activate(caster)
    assert (main_action(table, level).target in (crowded, *crowd)) == bool(side)


@every_level
@pytest.mark.parametrize(
    ("defence", "answer"), ((Pool(defence=1, agility=6), DODGE), (Pool(defence=3, agility=1), PASS))
)
def test_it_dodges_when_that_is_safer(level, defence, answer):
    table = game(KILLS)
    attacker, target = table.miniature(melee=AXE), table.enemy(cost=30, defence=defence, melee=None)
    spent(table, target)
    table.declare(attacker, Melee(target))
    assert isinstance(table.prompt.step, ChooseDodge) and choice(table, level) == answer
    assert "with a Dodge" in hinted(table)[1]


@every_level
def test_it_uses_an_attack_without_damage_for_its_condition(level):
    table = game(KILLS)
    curse = Weapon("Curse", damage=0, reach=3, condition=BLEEDING)
    witch, enemy = table.miniature(ranged=curse, **STILL), table.enemy(at=(5, 0), life=4, **STILL)
    table.activate(witch)
    assert choice(table, level) == Shoot(enemy)
    assert hinted(table)[1] == "Use Curse on the Pawn: 100% to take effect."


# Sizes and ground


@every_level
def test_it_pushes_an_enemy_into_deep_water(level):
    table = game(KILLS, ground=ground(water=within(3, (3, 0)) - {(0, 0), (1, 0), (2, 0), (3, 0)}))
    bully = table.miniature(cost=30, melee=None, abilities=keywords("shoving", "sure-footed"))
    enemy = table.enemy(at=(3, 0), cost=60, melee=None)
    table.activate(bully)
    move = choice(table, level)
    assert table.place(move.to) == (3, 0)
    table.answer(move)
    table.answer(choice(table, level))
    assert enemy in table.battle.fallen


@every_level
@pytest.mark.parametrize(
    ("size", "at"), ((Size.LARGE, (4, 0)), (Size.BIG, hexon(3, 0)), (Size.HUGE, hexon(4, 0)))
)
def test_one_of_any_size_closes_in_and_strikes(level, size, at):
    table = game(KILLS, turns=1)
    giant = table.miniature(size=size, step=2, cost=60, melee=AXE)
    enemy = table.enemy(at=at, life=1, cost=30)
    table.activate(giant)
    assert main_action(table, level) == Melee(enemy)


@every_level
def test_it_does_not_stop_in_deep_water(level):
    table = game({"score": "crystals"}, ground=ground(water=[(q, r) for q in (2, 3) for r in range(-8, 9)]))
    table.vortex(at=hexon(3, 1))
    walker = table.miniature(cost=30, step=3, run=5)
    table.activate(walker)
    while isinstance(table.prompt.step, Declare) and isinstance(move := choice(table, level), Move):
        table.answer(move)  # no dice are dictated for swimming
    assert terrain_under(table.battle, walker) != "water"


@every_level
def test_it_climbs_a_hill_to_reach_its_target(level):
    table = game(KILLS, turns=1, ground=ground(hills=[(-1, 0)]))
    archer = table.miniature(ranged=replace(BOW, reach=2), step=1, run=1, cost=30)
    enemy = table.enemy(at=hexon(3, 0), life=1, **STILL)
    table.activate(archer)
    assert main_action(table, level) == Shoot(enemy) and table.at(archer) == (-1, 0)


@every_level
def test_it_shelters_from_an_archer_in_a_forest(level):
    table = game(KILLS, turns=1, ground=ground(forest=[(-1, 1)]))
    dying = table.miniature(life=2, step=1, run=1, cost=30)
    table.enemy(at=hexon(2, 0), ranged=BOW, **STILL)
    table.activate(dying)
    why = hinted(table)[1]
    assert table.place(choice(table, level).to) == (-1, 1) and "Poor Visibility" in why


def walled_in(keeper):
    """A wall with one gate lies between a miniature and a vortex."""
    ring = within(2) - within(1) - {(2, 0)}
    table = game({"score": "crystals"}, ground=ground(wall=ring, gate=[(2, 0)]))
    table.vortex(at=hexon(2, 0))
    (gate,) = table.battle.gate
    table.battle.keeper[gate] = keeper
    table.activate(table.miniature(at=(1, 0), cost=30, melee=AXE))
    return table, gate


@every_level
def test_it_opens_its_own_gate_and_breaks_the_enemys(level):
    table, gate = walled_in(keeper=0)
    assert choice(table, level) == SwingGate(gate)
    assert hinted(table)[1].startswith("Open the gate: ")
    table, gate = walled_in(keeper=1)
    assert main_action(table, level) == Melee(gate)
    assert hinted(table)[1].endswith(("to damage it.", "to break it."))


@every_level
def test_it_takes_a_prisoner_that_scores(level):
    table = game({"score": "relic"}, turns=1)
    prisoner = table.relic(at=(3, 0), escorted="prisoner")
    table.activate(table.miniature())
    assert main_action(table, level) == TakeItem(prisoner)


@every_level
def test_it_summons_when_it_has_the_faith(level):
    table = game({"score": "cost-slain", "per": 30})
    caller = table.miniature(abilities=keywords("summoner unbound-fiend"), **STILL)
    table.enemy(at=(9, 0), cost=30)
    table.give_faith(0, CREATION, 2)
    table.activate(caller)
    assert choice(table, level) == UseAbility(caller, 0)


# Keywords that only a content pack has


@cache
def salt_coast():
    return load_scenario(SALT_COAST).library


def unknown(text):
    known = salt_coast().keywords
    use = read_keyword(text.replace(" ", "-"), known)
    return (ability_for(known[use.id], use),)


@every_level
@pytest.mark.parametrize("keyword", ("spines physical 2", "undying 3", "last stand 4"))
@pytest.mark.parametrize("first", (False, True))
def test_it_attacks_the_twin_that_lacks_an_unknown_defence(level, keyword, first):
    table = game(KILLS, turns=1)
    fighter = table.miniature(melee=AXE, life=4, **STILL)
    twins = [
        table.enemy(
            at=(side, 0), life=4, wounds=2, abilities=unknown(keyword) * ((side > 0) == first), **STILL
        )
        for side in (1, -1)
    ]
    spent(table, *twins)
    table.activate(fighter)
    assert main_action(table, level) == Melee(twins[first])


@every_level
@pytest.mark.parametrize("slays", (False, True))
def test_it_attacks_the_giant_only_with_an_unknown_keyword_against_giants(level, slays):
    table = game(KILLS, turns=1)
    bow = replace(BOW, abilities=unknown("giant slayer 2") * slays)
    archer = table.miniature(ranged=bow, **STILL)
    giant, small = (
        table.enemy(at=(6, 0), size=Size.LARGE, life=5, **STILL),
        table.enemy(at=(-6, 0), life=3, **STILL),
    )
    spent(table, giant, small)
    table.activate(archer)
    assert main_action(table, level) == Shoot(giant if slays else small)


@every_level
@pytest.mark.parametrize("water", (False, True))
def test_it_uses_an_unknown_action_when_that_drowns_an_enemy(level, water):
    table = game(KILLS, ground=ground(water=within(2) - within(0) if water else ()))
    caller = table.miniature(melee=None, life=2, abilities=unknown("undertow 2"), **STILL)
    table.enemy(at=(3, 0), melee=AXE, **STILL)
    table.activate(caller)
    assert (choice(table, level) == UseAbility(caller, 0)) == water


@every_level
def test_it_turns_when_only_that_brings_an_enemy_into_reach(level):
    room = {(0, 0), (1, 0), (0, 1), (1, 1), (2, 1)}
    table = game(KILLS, ground=ground(mountains=within(4) - room))
    ogre, enemy = table.miniature(size=Size.LARGE, melee=AXE), table.enemy(at=(2, 1), melee=None, **STILL)
    table.activate(ogre)
    assert "Turn" in hinted(table)[1]
    assert main_action(table, level) == Melee(enemy)
