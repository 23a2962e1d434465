"""Bots in battles with more miniatures, or more room, than they think of at once."""

import pytest
from msgspec.structs import replace

from game.ai.players import choose
from game.ai.skirmish.normal import NORMAL
from game.ai.skirmish.walking import FAR
from game.content.scenarios import load_scenario
from game.match.match import Match
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.scenario import Placement
from tests.benchmarks.battlefields import battlefield

LEVELS = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def test_a_choice_takes_in_only_the_nearest_of_each_side(tmp_path):
    match = Match(load_scenario(battlefield(tmp_path, 50, 25)), 1, ("normal", "normal"))
    while not isinstance(match.prompt.step, Declare):
        match.answer(choose(match))
    battle = match.state
    active, seen = battle.current_activation.miniature, NORMAL.plan_search(battle).analysis.places
    for squad in map(battle.squad, (0, 1)):
        near, far = (
            [battle.distance(active, it) for it in squad if (it in seen) == is_] for is_ in (True, False)
        )
        assert len(near) == NORMAL.attention and max(near) <= min(far)


@LEVELS
def test_every_level_plays_in_a_crowd(tmp_path, level):
    match = Match(load_scenario(battlefield(tmp_path, 36, 18)), 2, (level, level))
    while len(match.state.activated) < 8:
        match.answer(choose(match))
    assert not list(match.state.broken_invariants())


@LEVELS
def test_armies_that_are_far_apart_march_toward_each_other(tmp_path, level):
    field = load_scenario(battlefield(tmp_path, 2 * FAR, 1))
    sides = [
        replace(side, miniatures=(Placement("engeln-swordsman", at=(column, FAR), leader=True),))
        for side, column in zip(field.sides, (2, 2 * FAR - 3), strict=True)
    ]
    match = Match(replace(field, sides=tuple(sides), terrain=(), vortices=()), 1, (level, level))
    apart = match.state.distance(*match.state.position)
    while match.state.turn < 2:
        match.answer(choose(match))
    assert match.state.distance(*match.state.position) <= apart - 8
