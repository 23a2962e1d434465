"""Positions in which a person would know what to do."""

import pytest
from msgspec.structs import replace

from game.ai.skirmish import spec
from game.ai.skirmish.advice import advise
from game.ai.skirmish.greedy_player import greedy
from game.ai.skirmish.lines_of_fire import LinesOfFire
from game.engine.chance import RandomStream
from game.engine.hexsets import members
from game.engine.options import PASS, Pick
from game.rules.skirmish.actions import Concentrate, Explore, Move, TakeItem
from game.rules.skirmish.attack import CounterAttack, Defend, Melee, Shoot
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility
from game.rules.skirmish.scenario import Zone
from game.rules.skirmish.targets import targets
from game.rules.vortices.dice import Pool
from game.rules.vortices.rolls import Reroll
from tests.rules.skirmish.scripted import BESIDE, BOW, PAWN, STUNNED, ScriptedSkirmish, ability, cell, hexon

PLAYERS = spec.PLAYERS | {"easy": greedy}  # without its lapses, which have tests of their own
every_level = pytest.mark.parametrize("level", PLAYERS)
searchers = pytest.mark.parametrize("level", ("normal", "hard", "expert"))
KILLS = {"score": "losses"}
AXE = replace(PAWN.melee, dice=Pool(attack=4))


def game(*goals, turns=6, **scenario):
    table = ScriptedSkirmish(turns=turns, **scenario)
    table.goals(*goals)
    return table


def choice(table, level):
    return PLAYERS[level](table.battle.clone(), table.prompt, RandomStream(0))


def main_action(table, level):
    """What it does once it has made ready."""
    while isinstance(option := choice(table, level), Concentrate | Move):
        table.answer(option)
    return option


def hinted(table):
    option, why = advise(table.battle.clone(), table.prompt, RandomStream(0))
    return option, str(why)


@every_level
def test_it_finishes_off_the_wounded(level):
    table = game(KILLS)
    stats = table.miniature(cost=30)
    table.enemy(at=(1, 0), cost=30)
    wounded = table.enemy(at=(-1, 0), cost=30, wounds=8)
    table.activate(stats)
    assert main_action(table, level) == Melee(wounded)


@every_level
@pytest.mark.parametrize("measure", ("crystals", "losses", "relic"))
def test_it_goes_for_what_the_scenario_scores(level, measure):
    table = game({"score": measure}, turns=1)
    vortex, relic = table.vortex(at=hexon(1, 0)), table.relic(at=(0, 2))
    archer, enemy = table.miniature(at=(1, 0), ranged=BOW), table.enemy(at=(-8, 0), wounds=8)
    table.activate(archer)
    assert (
        main_action(table, level)
        == {"crystals": Explore(vortex), "losses": Shoot(enemy), "relic": TakeItem(relic)}[measure]
    )


@every_level
@pytest.mark.parametrize("goal", ({}, {"max": 1}, {"side": "Otraax"}, {"each_turn": True}))
def test_it_takes_a_zone_that_it_scores_or_can_deny(level, goal):
    table = game({"score": "zones"} | goal, turns=1, zones=(Zone("Hill", (cell((0, 0)),)),))
    runner = table.miniature(at=(6, 0))
    if "side" in goal:
        table.battle.activated[table.enemy(at=(-1, 0))] = True
    table.activate(runner)
    assert table.battle.landscape.zones[0] >> choice(table, level).to & 1


@every_level
def test_it_does_not_brave_a_free_attack_for_a_trifle(level):
    table = game(KILLS)
    prayer = ability("activation", {"do": "gain-faith", "what": "own"}, time=0)
    priest = table.miniature(cost=30, wounds=5, step=0, run=0, abilities=(prayer,))
    table.enemy(cost=30)
    table.activate(priest)
    for seed in range(10):
        assert not isinstance(
            PLAYERS[level](table.battle.clone(), table.prompt, RandomStream(seed)), UseAbility
        )


@every_level
def test_it_plays_a_card_that_kills(level):
    table = game(KILLS)
    caster, victim = table.miniature(), table.enemy(at=(8, 0), cost=30, wounds=8)
    table.enemy(at=(-8, 0), cost=30)
    card = table.card(0, "activation", {"do": "damage", "to": "an-enemy"})
    table.activate(caster)
    assert choice(table, level) == PlayCard(card, victim)


@searchers
def test_the_dying_get_out_of_reach_in_the_last_turn(level):
    table = game(KILLS, turns=1)
    dying, enemy = table.miniature(wounds=8), table.enemy(at=(3, 0), melee=AXE)
    table.activate(dying)
    assert table.battle.board.distance(choice(table, level).to, table.battle.position[enemy]) > 4


@searchers
def test_it_hides_from_an_archer_that_it_cannot_outrun(level):
    table = game(KILLS, turns=1)
    table.terrain("ruins")
    dying = table.miniature(at=(3, 0), wounds=8, step=2, run=2)
    archer = table.enemy(at=hexon(-2, 0), ranged=BOW, step=0)
    table.activate(dying)
    assert dying in targets(table.battle, archer, replace(BOW, ranged=True), table.battle.position[archer])
    table.answer(choice(table, level))
    assert dying not in targets(
        table.battle, archer, replace(BOW, ranged=True), table.battle.position[archer]
    )


@searchers
def test_whoever_can_take_the_last_crystal_goes_first(level):
    table = game({"score": "crystals"})
    table.vortex(reserve=1)
    explorer = table.miniature(at=BESIDE, cost=60)
    table.enemy(at=(-2, 0))
    table.start()
    assert choice(table, level) == Pick(explorer)


@every_level
def test_it_defends_against_a_deadly_blow(level):
    table = game({"score": "losses", "points": 3}, turns=1)
    attacker, target = table.miniature(), table.enemy(wounds=8)
    table.declare(attacker, Melee(target))
    assert choice(table, level) == Defend()


@every_level
@pytest.mark.parametrize(("kill", "crystal", "spent"), ((10, 1, True), (1, 10, False)))
def test_a_crystal_is_spent_only_for_more_than_it_scores(level, kill, crystal, spent):
    table = game({"score": "losses", "points": kill}, {"score": "crystals", "points": crystal}, turns=1)
    attacker, target = table.miniature(), table.enemy(wounds=8)
    table.battle.activated[target] = True
    table.give_crystals(0, 1)
    table.declare(attacker, Melee(target), "NN")
    assert choice(table, level) == (Reroll(0) if spent else PASS)


def test_remembered_lines_of_fire_are_those_of_the_rules():
    table = ScriptedSkirmish(bystanders=0)
    table.terrain("ruins")
    table.vortex(at=hexon(1, 1))
    archer, enemy, battle = table.miniature(ranged=BOW), table.enemy(), table.battle
    for place in (BESIDE, (-2, 1), (3, 0), (-6, 4)):
        there = battle.position[enemy] = table.hex(place)
        allowed = [
            hex_
            for hex_ in members(battle.board.hexes)
            if targets(battle, archer, replace(BOW, ranged=True), hex_)
        ]
        assert list(members(LinesOfFire(battle).shooting_at(there, BOW.reach))) == allowed


def test_a_hint_gives_the_exact_chance_of_a_kill():
    """Two Attack dice all miss 1 time in 9, and there is no Defence."""
    table = game(KILLS, turns=1)
    stats = table.miniature()
    table.battle.activated[table.enemy(at=(4, 0), name="Rider", wounds=8, defence=Pool())] = True
    table.activate(stats)
    option, sentence = hinted(table)
    assert table.place(option.to) == (3, 0)
    assert sentence == "Step to the marked hex and strike the Rider: 89% to kill it."


def test_a_hint_counts_the_die_from_concentrating():
    table = game({"score": "crystals"}, turns=1)
    table.vortex()
    table.activate(table.miniature(at=BESIDE))
    assert hinted(table) == (Concentrate(), "Concentrate and explore the vortex: 89% to gain a crystal.")


# B12: the fall of the last enemy ends the game


def last_enemy(crystals=0, **stats):
    """Only crystals score, and the vortex is a turn's walk away."""
    table = game({"score": "crystals"}, bystanders=0)
    table.vortex(at=hexon(-3, 0))
    table.give_crystals(0, crystals)
    table.miniature(at=(0, -9), cost=30)
    return table, table.miniature(cost=30, **stats), table.enemy(cost=30, wounds=8, defence=Pool())


@every_level
@pytest.mark.parametrize("ahead", (0, 1))
def test_it_attacks_the_last_enemy_only_when_ahead(level, ahead):
    table, stats, enemy = last_enemy(ahead, melee=AXE)
    table.battle.conditions[enemy] = (STUNNED,)  # so it gets no free attack
    table.activate(stats)
    assert main_action(table, level) == Melee(enemy) if ahead else isinstance(choice(table, level), Move)


@every_level
@pytest.mark.parametrize("ahead", (0, 1))
def test_it_slays_the_last_enemy_by_a_card_only_when_ahead(level, ahead):
    table, caster, enemy = last_enemy(ahead)
    table.battle.position[enemy] = table.hex((8, 0))
    card = table.card(0, "activation", {"do": "damage", "to": "an-enemy"})
    table.activate(caster)
    assert (choice(table, level) == PlayCard(card, enemy)) == ahead


@every_level
@pytest.mark.parametrize("ahead", (0, 1))
def test_it_counter_attacks_the_last_enemy_only_when_ahead(level, ahead):
    table, stats, enemy = last_enemy(ahead, melee=AXE)
    table.activate(table.battle.squad(0)[0])
    table.declare(enemy, Melee(stats))
    assert (choice(table, level) == CounterAttack()) == ahead


@every_level
def test_it_does_not_stay_where_its_free_attack_would_end_a_level_game(level):
    table, stats, enemy = last_enemy(melee=AXE)
    table.battle.conditions[enemy] = (STUNNED,)
    table.activate(stats)
    table.answer(choice(table, level))
    assert table.battle.board.distance(table.battle.position[stats], table.battle.position[enemy]) > 1


@every_level
@pytest.mark.parametrize(("crystals", "spent"), ((1, False), (2, True)))
def test_it_rerolls_to_slay_the_last_enemy_only_with_a_crystal_that_is_not_its_lead(level, crystals, spent):
    table, stats, enemy = last_enemy(crystals)
    table.battle.activated[enemy] = True
    table.declare(stats, Melee(enemy), "NN")
    assert choice(table, level) == (Reroll(0) if spent else PASS)


@every_level
def test_it_risks_no_wonder_once_the_game_is_won(level):
    table = game({"score": "crystals"}, bystanders=0)
    table.vortex()
    table.give_crystals(0, 1)
    table.miniature(at=(0, -9))
    table.activate(table.miniature(at=BESIDE))
    assert choice(table, level) == PASS


def test_a_hint_says_why_it_spares_the_last_enemy():
    table, stats, _ = last_enemy()
    table.activate(stats)
    assert hinted(table)[1].endswith("slaying the last enemy now would end the game before you are ahead.")


@every_level
def test_it_chooses_a_way_that_does_not_cross_a_hazard_when_a_card_moves_it(level):
    table = game({"score": "crystals"})
    table.terrain("fiery-earth")
    table.vortex(at=hexon(-3, 0))
    pawn = table.miniature(at=BESIDE, cost=60, wounds=7)
    table.play(pawn, table.card(0, "activation", {"do": "move", "amount": 4}))
    table.answer(choice(table, level))  # no dice are dictated for a hazard
    assert not table.conditions(pawn) and table.at(pawn) != BESIDE
