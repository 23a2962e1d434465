from fractions import Fraction

import pytest

from game.ai.simulation import fingerprint
from game.engine.chance import Stream
from game.engine.options import PASS
from game.engine.prompts import answer
from game.rules.adventure.fighting_on import fight_on, worst_phase
from game.rules.adventure.forecast import phase_odds
from game.rules.adventure.options import DEFEND, FIGHT, Move
from game.rules.adventure.rehearsal import sample_fight
from tests.engine.futures import odds
from tests.rules.adventure.table import EAST, Table


@pytest.mark.parametrize("last_stance", [FIGHT, DEFEND])
@pytest.mark.parametrize("abilities", [[], ["swift", "savage"], ["lurking"], ["armoured"]])
def test_the_odds_of_a_phase_are_those_of_playing_it_out(abilities, last_stance):
    table = Table()
    table.give(0, "dawnblade", "crested-helm")
    foe = table.fight(0, 1, power=2, abilities=abilities)
    shown = phase_odds(table.state, [1] if last_stance == DEFEND else [])
    table.do(FIGHT)
    state, before = table.state, dict(table.state.life)
    answer(state, table.prompt, last_stance)
    played = odds(
        state,
        lambda after: tuple(
            (it, before[it] - after.life[it]) for it in before if after.life[it] < before[it]
        ),
    )
    expected = {
        ((figure, count),): share
        for figure, it in {foe: shown.dealt, **shown.taken}.items()
        for count, share in it.items()
    }
    assert played == expected | {(): shown.nobody_hit}
    assert shown.creature_hit + shown.nobody_hit + shown.avatar_hit == 1


def test_the_odds_of_a_death():
    table = Table()
    foe = table.fight()
    table.state.life |= {0: 1, foe: 1}
    shown = phase_odds(table.state)
    assert shown.slain == shown.fallen == Fraction(15, 36)


def test_a_sampled_fight_comes_near_the_exact_odds_and_changes_nothing():
    table = Table()
    table.state.life[0] = 2
    table.fight()
    before = fingerprint(table.state)
    assert sample_fight(table.state, Stream(1), 400).victory == pytest.approx(0.5, abs=0.07)
    assert fingerprint(table.state) == before


def test_a_fight_can_be_sampled_before_it_is_begun():
    table = Table(sites={EAST: "lair"})
    move = Move(table.hex(EAST))
    alone = sample_fight(table.state, Stream(1), 100, opening=move)
    table.band(0, 1, 2)
    together = sample_fight(table.state, Stream(1), 100, opening=move)
    assert together.victory > alone.victory and alone.somebody_falls > 0.1 and alone.phases > 2


def test_fight_on_stops_when_somebody_is_in_danger():
    table = Table()
    table.fight(0, 1, power=2, abilities=["venom"])
    assert worst_phase(table.state, 1) == 3 and fight_on(table.state, table.prompt) == FIGHT
    table.state.life[1] = 3
    assert fight_on(table.state, table.prompt) is None


@pytest.mark.parametrize(("ours", "life", "asks"), [(4, 6, True), (3, 6, False), (3, 1, True), (1, 1, False)])
def test_fight_on_stops_for_one_soulshard_or_for_a_life(ours, life, asks):
    table = Table()
    table.give(0, shards=2)
    table.state.life[0] = life
    table.fight()
    table.phase(theirs=5, ours=ours)
    assert fight_on(table.state, table.prompt) == (None if asks else PASS)


def test_fight_on_stops_for_a_free_item_and_at_the_end():
    table = Table()
    table.give(0, "grenade")
    table.meet()
    assert fight_on(table.state, table.prompt) is None
    table.win()
    assert fight_on(table.state, table.prompt) is None
