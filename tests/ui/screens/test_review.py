import pytest
from msgspec.structs import replace

from game.content.scenarios import load_scenario
from game.engine.state import Concede
from game.match.match import Match
from game.ui.table.dialogs.result import ResultDialog
from game.ui.table.dialogs.review import ReviewDialog
from tests.ui.tours import _sit, played_by_bot


def badly_played(name):
    """By people who choose at random."""
    scenario = load_scenario(name)
    scenario = replace(scenario, turns=2) if scenario.rules == "skirmish" else scenario
    match = Match(scenario, 2, ("human",) * len(scenario.seats()))
    played_by_bot(match, until=lambda it: it.state.turn > 4, level="random")
    if match.prompt:
        match.answer(Concede())
    return match


@pytest.mark.parametrize("name", ["first-contact", "three-wells"])
def test_the_review_names_three_choices_and_opens_the_replay_at_one(person, name):
    _sit(person, badly_played(name))
    person.click("Review")
    dialog = person.app.stack.top
    points = dialog.review.turning_points()
    assert len(points) == 3 and points[0].verdict.loss >= points[2].verdict.loss > 0
    person.click("Show 1")
    viewer = person.app.stack.top
    replay, frame = viewer.driver.replay, points[0].frame
    assert (viewer.driver.index, viewer.driver.playing) == (frame, False)
    assert viewer.table.state == replay.state_at(frame) and viewer.forecast.rect
    advised = points[0].verdict.advice[0]
    assert viewer.driver.match.prompt.offers(advised) and advised != replay.answer_at(frame)
    person.click("Step")
    assert not viewer.forecast.rect
    person.click("Close")
    assert isinstance(person.app.stack.top, ReviewDialog)
    person.click("Close")
    assert isinstance(person.app.stack.top, ResultDialog)
    person.click("Review")
    assert person.app.stack.top is dialog
