"""Where a pushed miniature goes when nobody is asked."""

from game.content.scenarios import load_scenario
from game.engine.hexsets import hexset, lowest
from game.match.match import Match
from game.rules.skirmish.push_places import best_places


def test_an_ally_is_kept_out_of_deep_water_and_an_enemy_is_pushed_in():
    battle = Match(load_scenario("three-fords"), 1, ("human", "human")).state
    miniature = next(it for it in battle.squad(0) if not battle.profile_of(it).rank)
    wet, dry = lowest(battle.landscape.deep), lowest(battle.landscape.deployment[0])
    assert best_places(battle, miniature, hexset((wet, dry)), chooser=0) == [dry]
    assert best_places(battle, miniature, hexset((wet, dry)), chooser=1) == [wet]
