from random import Random

import pytest

from game.ai.players import hint
from game.content.scenarios import load_scenario
from game.i18n import Message
from game.match import saves
from game.match.replay import Replay
from game.ui.kit import canvas
from game.ui.kit.canvas import is_called
from game.ui.screens.replay_viewer import open_replay
from game.ui.screens.resume import load
from game.ui.screens.title import TitleScene
from game.ui.screens.tutorials import TutorialsDialog
from game.ui.shell.settings import Settings
from game.ui.table.dialogs.result import ResultDialog
from game.ui.table.hint_marks import highlight
from game.ui.table.panels import action_bar
from game.ui.table.panels.lesson_pointer import with_all_on_it
from tests.ui.adventure.test_clarity import written
from tests.ui.table.tutorial_clicks import begin, follow_lessons, target, tutors

SKIRMISH, SECOND, ADVENTURE = ALL = "tutorial-skirmish", "tutorial-skirmish-2", "tutorial-adventure"


def title_of(person):
    return person.tutor.lesson.title


def follow_hints(person):
    for _ in range(400):
        if person.table.state.outcome:
            return
        person.click("Hint")
        person.click("Do it")


@pytest.mark.parametrize("name", ALL)
def test_the_arrow_leads_through_every_lesson_and_hints_lead_to_the_end(person, name):
    begin(person, name)
    assert follow_lessons(person) == [lesson.title for lesson in person.match.scenario.lessons]
    assert person.match.log == person.match.lesson_script.log
    follow_hints(person)
    assert isinstance(person.app.stack.top, ResultDialog)
    assert Replay(person.match.snapshot()).fault is None


@pytest.mark.parametrize("name", ALL)
def test_lessons_and_hotkeys_find_their_buttons_when_labels_are_reworded(person, monkeypatch, name):
    for module in (canvas, action_bar):
        monkeypatch.setattr(
            module, "english", lambda text: f"New {text}" if type(text) is Message else str(text)
        )
    begin(person, name)
    keys, pressed = {it.button: it.key for it in person.scene.spec.hotkeys}, set()
    for tutor in tutors(person):
        assert not tutor.lesson.point or person.play.lessons.target(), tutor.lesson.title
        pressed |= {(it.id, it.key) for it in person.scene.controls() if it.id in keys}
        person.click(target(person) if tutor.lesson.do else next_button(person))
    assert len(pressed) > 4 and pressed <= keys.items()


def next_button(person):
    return next(it for it in person.controls() if it.endswith(("Next", "Play on")))


@pytest.mark.parametrize("name", ALL)
def test_every_lesson_points_at_something_in_sight_and_can_be_done_for_the_learner(person, name):
    begin(person, name, seed=7)
    for tutor in tutors(person):
        if tutor.lesson.point:
            rect, panel = person.play.lessons.target()
            assert person.shell.display.screen.get_rect().contains(rect)
            assert person.scene.panel_at(rect.center) is panel, f"{tutor.lesson.title}: it is covered"
        number = tutor.number
        person.click("Do it for me" if tutor.lesson.do else target(person))
        assert person.tutor is None or tutor.number == number + 1
    assert person.match.log == person.match.lesson_script.log


@pytest.mark.parametrize("name", ALL)
def test_a_lesson_keeps_the_sentence_and_lights_no_button_but_its_own(person, monkeypatch, name):
    begin(person, name)
    words = written(monkeypatch)
    for tutor in tutors(person):
        person.scene.refresh()
        person.wait()
        assert not tutor.lesson.do or person.hud.status_line()[1] in words
        for lit in (it for it in person.input.buttons if it.primary):
            assert any(is_called(name, lit.id, lit.name) for name in tutor.lesson.point)
        words.clear()
        person.click(target(person))


def test_the_ring_goes_round_a_figure_and_not_through_it(person):
    table = begin(person, SKIRMISH)
    follow_lessons(person, until="Activate")
    hex_ = person.play.lessons.target().rect
    [swordsman] = [it for it, at in table.state.position.items() if at == person.board.hex_under(hex_.center)]
    assert with_all_on_it(person.board.view, hex_).contains(
        person.board.figure(swordsman).screen_rect(person.board.view.camera)
    )


def test_the_dice_are_not_thrown_over_those_who_fight(person):
    table = begin(person, SKIRMISH)
    follow_lessons(person, until="Free attacks")
    figures = [person.board.figure(it).screen_rect(person.board.view.camera) for it in table.state.side]
    assert table.dice_tray.panel.picture and table.dice_tray.panel.rect.collidelist(figures) < 0


def test_a_hint_leaves_a_vortex_its_own_colour(person):
    table = begin(person, SKIRMISH)
    [vortex] = table.state.reserve
    outline, _ = highlight(table.board, list(table.hexes_of(vortex)))
    assert len(outline.places) == 7 and not outline.fill


def test_the_first_launch_offers_them_and_the_title_always_does(person):
    app = person.app
    app.stack.switch(TitleScene(app.shell, launched=True))
    assert isinstance(app.stack.top, TutorialsDialog)
    person.click("Not now")
    app.shell.settings = Settings.load()
    app.stack.switch(TitleScene(app.shell, launched=True))
    assert isinstance(app.stack.top, TitleScene)
    person.click("Tutorials")
    assert tuple(it.id for it in app.stack.top.entries) == ALL
    person.click("Learn the Skirmish")
    person.scene = app.stack.top
    assert person.tutor.number == 0 and person.match.seats == ("human", "easy")


def test_the_arrow_goes_from_a_miniature_to_its_button_and_then_to_the_hex(person):
    board = begin(person, SECOND).state.board
    follow_lessons(person, until="Large miniatures")
    assert person.board.hex_under(target(person)) == board[7, 5]
    person.click(target(person))
    assert person.play.lessons.target().panel is person.scene.bottom
    person.click("Run")
    assert person.board.hex_under(target(person)) == board[10, 7]


def test_the_arrow_does_not_take_a_portrait_for_the_button_of_a_reserve(person):
    board = begin(person, SECOND).state.board
    follow_lessons(person, until="Reserves")
    person.click(target(person))
    assert person.board.hex_under(target(person)) == board[4, 4]


def test_a_stray_move_is_taken_back(person):
    table = begin(person, SKIRMISH)
    follow_lessons(person, until="Move")
    before, board = dict(table.state.position), table.state.board
    person.click(board[4, 6])
    assert table.state.position == before and person.tutor.strayed and title_of(person) == "Move"
    person.click(board[5, 6])
    assert title_of(person) == "Explore" and not person.tutor.strayed


def test_the_wrong_avatar_cannot_keep_the_learner_from_the_lesson(person):
    begin(person, ADVENTURE)
    follow_lessons(person, until="Band together")
    person.click("Avatar: Brisa")
    person.click("Band together")
    assert person.tutor.strayed
    person.click("Band together")
    assert title_of(person) == "A landmark"


def test_backing_out_and_undoing_go_back_a_lesson(person):
    begin(person, SKIRMISH)
    follow_lessons(person, until="Move")
    person.right_click()
    assert title_of(person) == "Activate"
    follow_lessons(person, until="Explore")
    person.click("Undo")
    assert title_of(person) == "Activate"


def test_the_dice_fall_the_same_after_a_rewind(person):
    begin(person, SKIRMISH)
    follow_lessons(person, until="Reroll")
    person.click("Rewind")
    person.click("Rewind the turn")
    assert title_of(person) == "Activate"
    follow_lessons(person)
    assert person.match.log_without_marks() == person.match.lesson_script.log
    assert Replay(person.match.snapshot()).fault is None


def test_a_lesson_is_asked_even_of_one_who_has_muted_its_kind(person):
    begin(person, SKIRMISH)
    follow_lessons(person, until="Reroll")
    person.click("Don't ask this turn")
    assert title_of(person) == "Reroll" and person.mode
    person.click("Die 1")
    assert title_of(person) == "A Critical" and person.can_click("Accept")


@pytest.mark.parametrize(("name", "lesson"), [(SKIRMISH, "Reroll"), (ADVENTURE, "Soulshards")])
def test_a_save_goes_on_at_its_lesson_and_a_replay_has_none(person, tmp_path, name, lesson):
    begin(person, name)
    follow_lessons(person, until=lesson)
    saves.save(person.match, tmp_path / "lesson.json")
    load(person.shell, tmp_path / "lesson.json")
    person.scene = person.app.stack.top
    person.wait()
    assert title_of(person) == lesson
    person.click(target(person))
    assert title_of(person) != lesson and not person.tutor.strayed
    open_replay(person.shell, Replay(person.match.snapshot()))
    assert not person.app.stack.top.table.in_lesson and "Leave the tutorial" not in person.controls()


def test_the_learner_can_leave_at_any_time(person):
    table = begin(person, SKIRMISH)
    follow_lessons(person, until="Move")
    person.click("Leave the tutorial")
    person.click("Play freely")
    person.click(table.state.board[4, 6])
    assert table.state.board[4, 6] in table.state.position.values()
    begin(person, ADVENTURE)
    person.click("Leave the tutorial")
    person.click("Main menu")
    assert isinstance(person.app.stack.top, TitleScene)


def test_with_a_bot_in_the_learners_seat_there_are_no_lessons(person):
    person.sit_down(load_scenario(SKIRMISH), seats=("random", "human"))
    assert person.tutor is None and hint(person.match)


@pytest.mark.parametrize("name", ALL)
def test_one_who_clicks_anywhere_between_lessons_is_never_stuck(person, name):
    begin(person, name)
    whims = Random(1)
    for _ in range(80):
        person.click(
            whims.choice([control.rect.center for control in person.scene.bottom.controls] or [(9, 9)])
        )
        person.click(person.board.view.point_of(whims.choice(list(person.board.view.mat.terrain))))
        while person.app.stack.top is not person.scene:
            person.right_click()
        if not person.tutor:
            break
        person.click("Do it for me" if person.tutor.lesson.do else target(person))
    assert person.tutor is None
    assert person.match.lesson_script.matching_length(person.match.log_without_marks()) == len(
        person.match.lesson_script.log
    )
