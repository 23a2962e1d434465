"""`easy` errs as a beginner would, and never without a point."""

from collections import Counter

import pytest

from game.ai.skirmish.easy import easy
from game.ai.skirmish.greedy_player import greedy
from game.engine.chance import RandomStream
from game.engine.options import PASS
from game.rules.skirmish.actions import Concentrate
from game.rules.skirmish.attack import Melee
from game.rules.skirmish.cards_and_abilities import PlayCard
from tests.ai.test_skirmish_full_rules import STILL, spent
from tests.ai.test_skirmish_play import AXE, KILLS, game
from tests.rules.skirmish.scripted import keywords


def answers(table):
    return Counter(easy(table.battle.clone(), table.prompt, RandomStream(it)) for it in range(60))


def best(table):
    return greedy(table.battle.clone(), table.prompt, RandomStream(0))


def test_it_sometimes_strikes_without_concentrating_but_never_idles():
    table = game(KILLS)
    fighter, enemy = table.miniature(**STILL), table.enemy(**STILL)
    table.activate(fighter)
    assert answers(table).keys() == {Concentrate(), Melee(enemy)}


def test_it_sometimes_strikes_a_lesser_enemy_but_never_a_friend_or_the_immune():
    table = game(KILLS)
    fighter, prize, lesser = (
        table.miniature(melee=AXE, **STILL),
        table.enemy(cost=40),
        table.enemy(at=(-1, 0), cost=30),
    )
    spent(table, prize, lesser, table.enemy(at=(0, 1), cost=50, abilities=keywords("immunity physical")))
    table.miniature(at=(0, -1))
    table.act(fighter, Concentrate())
    counts = answers(table)
    assert counts.keys() == {Melee(prize), Melee(lesser)} and counts[Melee(prize)] > counts[Melee(lesser)]


def test_it_sometimes_forgets_its_cards():
    table = game(KILLS)
    fighter, _ = table.miniature(**STILL), table.enemy(cost=30)
    table.enemy(at=(9, 0), cost=60, wounds=8)
    table.card(0, "activation", {"do": "damage", "to": "an-enemy"})
    table.activate(fighter)
    assert isinstance(best(table), PlayCard)
    assert {isinstance(it, PlayCard) for it in answers(table)} == {True, False}
    assert PASS not in answers(table)


@pytest.mark.parametrize("seed", range(3))
def test_a_lapse_does_not_depend_on_what_it_drew_before(seed):
    table = game(KILLS)
    fighter, _ = table.miniature(**STILL), table.enemy(**STILL)
    table.activate(fighter)
    assert len({easy(table.battle.clone(), table.prompt, RandomStream(seed, it)) for it in range(9)}) == 1
