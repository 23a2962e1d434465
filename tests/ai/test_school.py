"""The self-play that `hard` learns from."""

import numpy as np
import pytest

from assets.school.battles import battle
from assets.school.practice import FATES, practise
from game.ai.skirmish.experience import Figures, correction, impressions, shipped
from game.match.match import Match

SHORT = next(
    number for number in range(100) if battle(number).turns == 3 and len(battle(number).vortices) > 1
)


@pytest.fixture(scope="module")
def notes():
    return practise(shipped(), SHORT)


def first_position(notes):
    count = notes.counts[0]
    squads = [notes.allegiances[:count] == side for side in (0, 1)]
    return Figures(*(np.array(it, float) for it in (notes.miniatures[:count], notes.sides[0], squads)))


def judged(figures):
    return correction(shipped(), figures, *impressions(shipped(), figures))


def test_the_battles_are_sound_and_have_what_their_goals_need():
    for number in range(24):
        scenario = battle(number)
        assert not list(Match(scenario, number, ("random", "random")).state.faults())
        measures = {goal.score for goal in scenario.victory}
        assert ("zones" in measures, "relic" in measures) == (bool(scenario.zones), bool(scenario.relics))


def test_every_miniature_of_every_position_is_noted_with_its_fate(notes):
    assert len(notes.sides) == len(notes.foreseen) == len(notes.counts) > 0
    assert notes.fates.shape == (notes.counts.sum(), FATES) == (len(notes.miniatures), FATES)
    assert np.isfinite(notes.miniatures).all()
    assert notes.fates.any()


def test_experience_favours_no_seat_and_no_order_of_miniatures(notes):
    miniatures, sides, squads = figures = first_position(notes)
    assert judged(figures) != 0
    assert judged(Figures(miniatures, sides[::-1], squads[::-1])) == pytest.approx(-judged(figures))
    assert judged(Figures(miniatures[::-1], sides, squads[:, ::-1])) == pytest.approx(judged(figures))


def test_study_moves_the_judgement_toward_the_result(notes):
    pytest.importorskip("torch")
    from assets.school.study import study, untaught

    won, lost = (study([notes._replace(lead=lead)] * 4, untaught(notes), 20) for lead in (20.0, -20.0))
    figures = first_position(notes)
    assert correction(won, figures, *impressions(won, figures)) > correction(
        lost, figures, *impressions(lost, figures)
    )
