"""Turns, bots, undo and autosave, with no window."""

import subprocess
import sys

import pytest

from game.ai.players import choose, hint
from game.engine.options import Pick, Refusal
from game.match import saves, store
from game.match.autosave import Autosaver
from game.match.match import HUMAN, Match, default_seats
from game.play.controller import Controller
from game.play.interruptions import Interruptions
from game.rules.skirmish.events import Damaged
from game.rules.skirmish.turn import ChooseMiniature
from tests.match.games import ONE_OF_EACH_GAME, ROOT, any_answer, game_reaching, new, scenario_named

PATIENCE = 60  # seconds


def controlling(match, bots, autosaver=None):
    return Controller(match, bots, Interruptions({}), autosaver)


def run_to_person(controller):
    """The updates until a person is asked, or the game is over."""
    updates = []
    while True:
        update = controller.advance()
        while update is None and controller.busy:
            update = controller.poll(PATIENCE)
        if update is None:
            return updates
        updates.append(update)


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_bots_play_the_game_that_a_simulation_plays(bots, name):
    simulated, controller = new(name, player="random"), controlling(new(name, player="random"), bots)
    events = simulated.take_events()
    while simulated.prompt:
        events += simulated.answer(choose(simulated))
    updates = [controller.start(), *run_to_person(controller)]
    assert controller.match.log == simulated.log
    assert [it.event for update in updates for it in update.events] == events


def test_each_event_comes_with_the_state_that_it_left(bots):
    controller, wounds = controlling(new(), bots), []
    while controller.match.prompt:
        update = controller.answer(any_answer(controller.match))
        wounds += [it for it in update.events if isinstance(it.event, Damaged)]
    assert wounds
    assert [it.state.life[it.event.miniature] for it in wounds] == [it.event.life for it in wounds]


def test_a_person_is_asked_only_in_their_own_seat_and_only_what_matters(bots):
    controller = controlling(Match(scenario_named("first-contact"), 1, (HUMAN, "easy")), bots)
    for _ in range(40):
        run_to_person(controller)
        prompt = controller.asking
        assert prompt.seat == 0 and prompt.step.matters(controller.match.state)
        controller.answer(any_answer(controller.match))


def test_a_refused_answer_leaves_the_person_asked(bots):
    controller = controlling(new(), bots)
    run_to_person(controller)
    with pytest.raises(Refusal):
        controller.answer(Pick(999))
    assert controller.asking is controller.match.prompt


def test_several_answers_are_one_undo(bots):
    match = game_reaching(lambda it: isinstance(it.prompt.step, ChooseMiniature))
    controller, before = controlling(match, bots), match.log.copy()
    controller.answer_all(list(match.prompt.options())[-1] for _ in range(2))
    assert len(match.log) == len(before) + 2
    assert controller.undo().jump
    assert match.log == before


def test_going_back_stops_a_bot(bots):
    controller = controlling(Match(scenario_named("first-contact"), 1, (HUMAN, "hard")), bots)
    while controller.advance() or controller.asking:
        if controller.asking:
            controller.answer(any_answer(controller.match))
    assert controller.busy
    controller.refresh()
    assert not controller.busy and controller.poll() is None


def test_a_hint_lasts_until_its_prompt_is_answered(bots):
    controller = controlling(new(), bots)
    run_to_person(controller)
    controller.ask_hint()
    assert controller.hint_pending
    controller.poll(PATIENCE)
    assert controller.hint == hint(controller.match)
    controller.answer(controller.hint[0])
    assert controller.hint is None


def test_the_game_is_saved_as_it_goes_and_on_leaving(bots):
    controller = controlling(new(), bots, Autosaver())
    controller.answer(any_answer(controller.match))
    run_to_person(controller)
    assert controller.save_before_leaving() is None
    assert saves.load(store.save_to_continue().path).log == controller.match.log


def test_leaving_a_finished_game_tries_again_a_last_autosave_that_failed(bots):
    blocker = store.autosave_folder()
    blocker.parent.mkdir(parents=True, exist_ok=True)
    blocker.write_text("a file where the folder should be")
    controller = controlling(new(player="random"), bots, Autosaver())
    run_to_person(controller)
    controller.autosave()
    assert controller.match.prompt is None and controller.save_before_leaving()
    blocker.unlink()
    assert controller.save_before_leaving() is None
    assert saves.load(max(blocker.iterdir())).log == controller.match.log


@pytest.mark.parametrize("name", ["tutorial-skirmish", "tutorial-skirmish-2", "tutorial-adventure"])
def test_a_tutor_takes_back_what_leaves_the_script_and_can_do_every_lesson(bots, name):
    scenario = scenario_named(name)
    controller = controlling(Match(scenario, 1, default_seats(scenario)), bots)
    run_to_person(controller)
    tutor, before = controller.tutor, controller.match.log.copy()
    other = next(it for it in controller.asking.options() if it != tutor.script.log[len(before)])
    assert controller.answer(other).jump
    assert controller.match.log == before and tutor.strayed
    while controller.tutor:
        if tutor.lesson.do:
            controller.answer_all(tutor.answers_for_lesson())
        else:
            tutor.next()
        run_to_person(controller)
        tutor.update(None)
    assert controller.match.log[: len(tutor.script.log)] == tutor.script.log


def test_it_needs_no_window():
    check = "import sys, game.play.controller; assert not {'pygame', 'game.ai.players'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True)
