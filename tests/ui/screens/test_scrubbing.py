import pytest

from game.match.replay import Replay, replay_of
from game.ui.screens.replay_viewer import viewer_for
from tests.match.games import ONE_OF_EACH_GAME, new, played


def watching(person, replay):
    person.scene = viewer_for(person.shell, replay)
    person.app.stack.switch(person.scene)
    viewer = person.scene.driver
    viewer.seek(0)
    person.wait()
    return viewer


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_the_board_follows_a_scrub_at_once_and_the_log_when_it_stops(person, name):
    replay = replay_of(played(new(name), 60))
    viewer = watching(person, replay)
    opening = person.log
    for index in (55, 10, 40):
        viewer.seek(index)
        person.app.step(0.01)
        assert (person.table.state, person.log) == (replay.state_at(index), opening)
    person.wait()
    assert person.table.state == replay.state_at(40)
    assert person.log != opening


def test_a_step_straight_after_a_jump_leaves_the_same_log_as_a_later_one(person):
    replay, logs = replay_of(played(new(), 60)), []
    for pause in (0, 1):
        viewer = watching(person, replay)
        viewer.seek(40)
        person.app.step(0)
        person.app.step(pause)
        person.click("Step")
        logs.append(person.log)
    assert logs[0] == logs[1]


def test_a_long_replay_opens_with_its_start_and_reads_the_rest_meanwhile(person):
    game = played(new()).snapshot()
    whole, replay = Replay(game), Replay(game, frames=5)
    person.shell.nav.push(viewer_for(person.shell, replay))
    controls = person.app.stack.top.driver
    assert (controls.last, replay.is_whole) == (4, False)
    for _ in whole.frames[::30]:
        person.app.step(0)
    assert replay.is_whole and controls.last == len(whole.frames) - 1
    assert (replay.frames, replay.scores, replay.fault) == (whole.frames, whole.scores, None)
