import pytest
from msgspec.structs import replace

from game.rules.skirmish import scoring
from game.rules.skirmish.arrival import summon, transform
from game.rules.skirmish.events import LossesCounted, ReserveLost, ScoreCapped
from game.rules.skirmish.harm import fall
from game.rules.skirmish.losses import cost_lost, has_lost_less
from game.rules.skirmish.profiles import Equipment
from tests.rules.skirmish.scripted import PAWN, ScriptedSkirmish, ability


def with_profile(table, id_, **numbers):
    table.rules(miniatures=table.battle.library.miniatures | {id_: replace(PAWN, **numbers)})


def equip(table, miniature, **card):
    record = table.battle.miniature[miniature]
    table.rules(equipment={"helm": Equipment("Helm", **card)})
    table.battle.miniature[miniature] = replace(record, equipment=("helm",))


@pytest.mark.parametrize(
    ("life", "wounds", "lost"), [(6, 3, 0), (6, 4, 17), (5, 2, 0), (5, 3, 17), (1, 0, 0)]
)
def test_a_survivor_under_half_its_life_counts_half_its_cost_rounded_down(life, wounds, lost):
    """R27"""
    table = ScriptedSkirmish()
    table.miniature(cost=35, life=life, wounds=wounds)
    assert (cost_lost(table.battle, 0), cost_lost(table.battle, 1)) == (lost, 0)


def test_the_slain_count_in_full_with_their_equipment():
    """R27"""
    table = ScriptedSkirmish()
    table.goals({"score": "cost-slain", "per": 20}, {"score": "losses"})
    attacker, target = table.miniature(), table.enemy(cost=30, life=4, wounds=3)
    equip(table, target, cost=11)
    assert scoring.points(table.battle, 0) == [1, 0]
    table.attack(attacker, target, "SS", "N")
    assert cost_lost(table.battle, 1) == 41
    assert scoring.points(table.battle, 0) == [2, 1]


def test_a_summoned_miniature_counts():
    """R27"""
    table = ScriptedSkirmish()
    with_profile(table, "imp", role="summoned", cost=15, life=4)
    table.start()
    summon(table.battle, 0, "imp", table.hex((0, 0)))
    imp = table.battle.squad(0)[-1]
    table.battle.life[imp] = 1
    assert cost_lost(table.battle, 0) == 7
    fall(table.battle, imp)
    assert cost_lost(table.battle, 0) == 15


@pytest.mark.parametrize(("life", "lost"), [(3, 0), (2, 40)])
def test_one_that_transforms_at_0_life_has_its_first_cost_and_the_life_of_both_forms(life, lost):
    """R27"""
    table = ScriptedSkirmish()
    with_profile(table, "rider", cost=20, life=3)
    unhorsed = ability("dying", {"do": "transform", "what": "rider"})
    attacker, knight = table.miniature(), table.enemy(cost=80, life=9, wounds=9 - life, abilities=(unhorsed,))
    assert cost_lost(table.battle, 1) == lost
    table.battle.life[knight] = 1
    table.attack(attacker, knight, "SN", "N")
    assert (table.battle.life[knight], cost_lost(table.battle, 1)) == (3, 40)
    fall(table.battle, knight)
    assert cost_lost(table.battle, 1) == 80


def test_one_that_transforms_otherwise_counts_as_its_new_form():
    """R27"""
    table = ScriptedSkirmish()
    with_profile(table, "bear", cost=50, life=6)
    druid = table.miniature(cost=20, wounds=8)
    table.start()
    transform(table.battle, druid, "bear")
    assert cost_lost(table.battle, 0) == 0
    fall(table.battle, druid)
    assert cost_lost(table.battle, 0) == 50


def test_a_reserve_that_never_came_on_is_slain_as_the_game_ends_and_no_sooner():
    """R3, R27"""
    table = ScriptedSkirmish(turns=1)
    table.goals({"score": "fewer-losses", "points": 3}, {"score": "leaders"}, {"score": "leader-alive"})
    leader = table.enemy(at=None, cost=60, leader=True)
    table.battle.held_back[leader] = table.battle.activated[leader] = True
    assert table.battle.scores() == (0, 1)
    table.finish_activations()
    assert table.events(ReserveLost) == [ReserveLost(leader)]
    assert table.events(LossesCounted) == [LossesCounted((0, 60))]
    assert (table.battle.scores(), table.battle.outcome.winner) == ((4, 0), 0)


def test_equal_losses_score_for_nobody_and_a_wipe_out_for_the_survivor_whatever_it_lost():
    """R27"""
    table = ScriptedSkirmish(bystanders=0)
    own = [table.miniature(cost=cost, at=(0, row)) for row, cost in enumerate((10, 100, 5))]
    enemies = [table.enemy(cost=10, at=(5, row)) for row in range(2)]

    def after(miniature):
        fall(table.battle, miniature)
        return [has_lost_less(table.battle, side) for side in (0, 1)]

    assert after(own[0]) == [False, True]
    assert after(enemies[0]) == [False, False]
    assert after(own[1]) == [False, True]
    assert after(enemies[1]) == [True, False]


def test_a_living_leader_scores_for_its_own_side():
    table = ScriptedSkirmish()
    table.goals({"score": "leader-alive", "points": 2})
    leader, _ = table.miniature(leader=True, wounds=8), table.enemy(leader=True)
    assert table.battle.scores() == (2, 2)
    fall(table.battle, leader)
    assert table.battle.scores() == (0, 2)


@pytest.mark.parametrize(
    ("most", "scores", "winner"), [(None, (13, 11), 0), (12, (12, 11), 0), (10, (10, 10), None)]
)
def test_points_beyond_the_highest_score_do_not_count(most, scores, winner):
    """R28"""
    table = ScriptedSkirmish(turns=1, max_score=most)
    table.goals({"score": "crystals"})
    table.give_crystals(0, 13)
    table.give_crystals(1, 11)
    table.finish_activations()
    assert (table.battle.scores(), table.battle.outcome.winner) == (scores, winner)
    assert (ScoreCapped(0, 13) in table.events(ScoreCapped)) == bool(most)
