"""Saves, undo and replays, by mouse."""

import errno
import os
import sys
from contextlib import suppress
from random import Random

import pygame
import pytest
from pygame.event import Event, post

from game.ai.simulation import state_digest
from game.cli import main
from game.content.file_lookup import MAPS, find_scenario
from game.content.problems import ContentError
from game.content.scenarios import load_scenario
from game.engine.options import PASS, Destinations, Pick
from game.match import saves, store
from game.match.history import Rewound
from game.match.match import Match
from game.rules.skirmish.turn import ChooseMiniature
from game.ui import launch
from game.ui.screens import resume
from game.ui.screens.load import LoadDialog
from game.ui.screens.replay_viewer import ReplayControls
from game.ui.screens.title import TitleScene
from game.ui.table.scene import TableScene
from tests.match.corruption import corrupted, valid_save
from tests.match.games import (
    ONE_OF_EACH_GAME,
    any_answer,
    comparable_state,
    new,
    played,
    reloaded,
    size,
)
from tests.ui.skirmish.skirmish_clicks import click_answer


def under_way(person, match):
    person.open(resume.resumed_table(person.shell, match))
    return person.match


def about_to_activate(person):
    return under_way(
        person, played(new(), until=lambda match: isinstance(match.prompt.step, ChooseMiniature))
    )


def activate_and_move(person):
    click_answer(person, next(option for option in person.match.prompt.options() if isinstance(option, Pick)))
    click_answer(person, next(next(iter(it)) for it in person.mode.choices if isinstance(it, Destinations)))


def clicks(person, *names):
    for name in names:
        assert person.can_click(name), name
        person.click(name)


def save_as(person, name):
    clicks(person, "Menu", "Save")
    post(Event(pygame.TEXTINPUT, text=name))
    clicks(person, "OK")


def to_title(person):
    person.app.stack.switch(TitleScene(person.shell))
    person.wait()


def cards_in_view(person):
    return [name for name in person.controls() if name.startswith("Card: ")]


def settle(person):
    """Let the autosave under way be written, and the table hear of it."""
    person.play.controller.save_before_leaving()
    person.wait()


def fill_the_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def watch(person, match):
    saves.save(match, store.path_for("Watched"), "Watched")
    to_title(person)
    clicks(person, "Load")
    person.press("Replay")
    person.app.step(0)
    clicks(person, "Pause")
    person.scene = person.app.stack.top
    return person.scene.driver


# Saving and loading


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_a_named_save_is_listed_and_loads(person, name):
    person.app.shell.settings.close_ups = False  # which would zoom in if the squads had met
    match = under_way(person, played(new(name), 50))
    save_as(person, "../Before the <b>storm")
    saved = comparable_state(match)
    assert [path.parent for path in store.saves_folder().parent.rglob("*storm*")] == [store.saves_folder()]
    clicks(person, "Menu", "Load")
    assert person.app.stack.top.chosen.file.name == "../Before the <b>storm"
    clicks(person, "Save 0", "Load")
    before, [person.scene] = person.scene, person.app.stack.scenes
    assert person.scene is not before
    assert comparable_state(person.match) == saved
    assert person.log, "the log tells what happened last"
    zoom = person.board.view.camera.zoom
    assert zoom == person.sit_down(match.scenario, 1, match.seats).board.view.camera.zoom


def test_a_name_is_not_used_twice_unasked(person):
    match = about_to_activate(person)
    save_as(person, "Mine")
    first = store.path_for("Mine").read_bytes()
    activate_and_move(person)
    save_as(person, "mine")
    assert store.path_for("Mine").read_bytes() == first
    clicks(person, "Replace it")
    assert comparable_state(saves.load(store.path_for("Mine"))) == comparable_state(match)


def test_every_activation_is_autosaved(person):
    match = about_to_activate(person)
    activate_and_move(person)
    click_answer(person, PASS)
    person.play.controller._autosaver._latest.result()
    assert comparable_state(saves.load(store.save_to_continue().path)) == comparable_state(match)


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_closing_the_window_saves_and_continue_goes_on(person, name):
    to_title(person)
    assert not person.can_click("Continue")
    match = under_way(person, played(new(name), 30))
    post(Event(pygame.QUIT))
    person.wait()
    assert person.app.stack.top is None
    to_title(person)
    clicks(person, "Continue")
    assert comparable_state(person.app.stack.top.driver.match) == comparable_state(match)


def test_a_full_disk_is_told_once_and_the_game_goes_on(person, monkeypatch):
    match = about_to_activate(person)
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        settle(person)
        assert "No space left" in person.app.stack.top.words
        clicks(person, "OK")
        activate_and_move(person)
        settle(person)
        assert person.can_click("Not saved")
        save_as(person, "Mine")
        assert "No space left" in person.app.stack.top.words
        clicks(person, "OK", "Menu", "Quit", "Keep playing", "Resume")
    settle(person)
    assert not person.can_click("Not saved")
    assert comparable_state(saves.load(store.save_to_continue().path)) == comparable_state(match)


def test_a_damaged_save_is_listed_but_can_only_be_deleted(person):
    store.saves_folder().mkdir(parents=True)
    (store.saves_folder() / "broken.json").write_bytes(saves.encode(new().snapshot())[:900])
    to_title(person)
    clicks(person, "Load")
    assert not person.can_click("Load")
    clicks(person, "Delete", "Delete it")
    assert isinstance(person.app.stack.top, LoadDialog)
    assert not store.list_saves()


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_a_damaged_save_is_refused_or_can_be_shown(person, name):
    random, shown = Random(0), 0
    for attempt in range(1500):
        if shown and attempt >= size(25, 1500):  # most are refused, and at least one must be shown
            break
        data = corrupted(
            valid_save(name, random.choice([10, 60, 110])), random.choice(["state", "scenario"]), random
        )
        with suppress(ContentError):
            under_way(person, saves.decode(data, "test").resume())
            assert isinstance(person.app.stack.scenes[0], TableScene)
            shown += 1
    assert shown


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_a_game_opens_at_every_kind_of_prompt(person, name):
    seen = set()
    for seed in range(size(1, 10)):
        match = new(name, seed)
        while match.prompt and len(match.log) < size(400, 100_000):
            if (kind := type(match.prompt.step)) not in seen:
                seen.add(kind)
                assert under_way(person, reloaded(match)).log[: len(match.log)] == match.log
                assert person.log
            match.answer(any_answer(match))


def test_an_unexpected_error_rescues_the_game_and_says_where(person, monkeypatch, capsys):
    match = about_to_activate(person)
    before, app, shown = comparable_state(match), person.app, []
    step = app.step

    def faulty_step(seconds):
        if isinstance(app.stack.top, TableScene):
            person.input.answer(match.prompt.choices[0])
        shown.append(app.stack.top.words)
        monkeypatch.setattr(app, "step", step)
        clicks(person, "Quit")

    monkeypatch.setattr(ChooseMiniature, "resolve", lambda step, battle, option: battle.life.clear() or 1 / 0)
    monkeypatch.setattr(app, "step", faulty_step)
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    launch.run(app)
    [save], [report] = store.rescue_folder().glob("*.json"), store.rescue_folder().glob("*.txt")
    assert comparable_state(saves.load(save)) == before
    assert "ZeroDivisionError" in report.read_text()
    for words in (shown[0], capsys.readouterr().err):
        assert str(save) in words
        assert str(report) in words


@pytest.mark.parametrize("fate", ["kept", "mat.tmx", "mine.tsx", "edited"])
def test_a_save_is_drawn_whatever_became_of_its_maps_own_art(fate, tmp_path, person):
    picture = pygame.Surface((64, 64))
    picture.fill("magenta")
    pygame.image.save(picture, tmp_path / "tile.png")
    (tmp_path / "mine.tsx").write_text(
        '<tileset name="mine" tilewidth="8" tileheight="8" tilecount="64" columns="8">'
        '<image source="tile.png" width="64" height="64"/></tileset>'
    )
    mat = (MAPS / "standard-mat.tmx").read_text().replace("../../assets/tiled/ethertable.tsx", "mine.tsx")
    (tmp_path / "mat.tmx").write_text(mat)
    text = find_scenario("first-contact").read_text(encoding="utf-8").replace("standard-mat", "mat.tmx")
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    saves.save(Match(load_scenario(tmp_path / "mine.yaml"), 1, ("human", "human")), tmp_path / "a.json")
    if fate == "edited":
        (tmp_path / "mat.tmx").write_text(mat.replace('staggerindex="odd"', 'staggerindex="even"'))
    elif fate != "kept":
        (tmp_path / fate).unlink()
    assert main(["render", str(tmp_path / "a.json"), "-o", str(tmp_path / "a.png")]) == 0
    own_art = pygame.mask.from_threshold(pygame.image.load(tmp_path / "a.png"), "magenta", (40, 40, 40))
    assert (own_art.count() > 1000) == (fate == "kept")


# Taking back


def test_undo_and_redo_take_the_board_and_the_log_along(person):
    match = about_to_activate(person)
    start, lines = comparable_state(match), person.log
    assert person.controls()["Undo"].disabled == "A new turn has begun."
    activate_and_move(person)
    moved, moved_lines = comparable_state(match), person.log
    clicks(person, "Undo")
    assert (comparable_state(match), person.table.state, person.log) == (start, match.state, lines)
    clicks(person, "Redo", "Undo")
    person.key(pygame.K_y)
    assert (comparable_state(match), person.table.state, person.log) == (moved, match.state, moved_lines)


def test_rewinding_asks_first_and_is_marked(person):
    match = under_way(person, played(new(), 50))
    before = comparable_state(match)
    clicks(person, "Rewind", "Keep playing")
    assert comparable_state(match) == before
    clicks(person, "Rewind", "Rewind the turn")
    assert isinstance(match.log[-1], Rewound)
    assert person.log[-1].startswith("Rewound")
    assert person.controls()["Undo"].disabled == "The turn has been rewound."


def test_neither_undo_nor_loading_uncovers_a_hand(person):
    match = about_to_activate(person)
    assert not cards_in_view(person)
    seat = match.prompt.seat
    activate_and_move(person)
    click_answer(person, PASS)
    clicks(person, "Show hand")
    assert cards_in_view(person)
    clicks(person, "Undo")
    assert match.prompt.seat == seat
    assert not cards_in_view(person)


# Replays


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_a_replay_steps_scrubs_and_plays_to_the_end_with_no_hand_in_view(person, name):
    match = played(new(name), 70)
    viewer = watch(person, match)
    state_at, start = viewer.replay.state_at, viewer.index
    clicks(person, "Step", "Step", "Back")
    assert start < viewer.index
    assert person.table.state == state_at(viewer.index)
    timeline = person.controls()["Timeline"].rect
    person.drag((timeline.left + 1, timeline.centery), (timeline.width // 2, 0))
    assert (viewer.index, person.table.state) == (35, state_at(35))
    assert not cards_in_view(person)
    assert "Show hand" not in person.controls()
    clicks(person, "Play")
    assert state_digest(person.table.state) == state_digest(match.state)
    clicks(person, "Close")
    assert isinstance(person.app.stack.top, LoadDialog)
    assert len(store.list_saves()) == 1, "watching saves nothing"


def test_playing_on_from_a_replay_leaves_the_save_alone(person):
    viewer = watch(person, played(new(), 90))
    saved = store.path_for("Watched").read_bytes()
    clicks(person, "Later turn", "Play on from here")
    [person.scene] = person.app.stack.scenes
    assert not isinstance(person.play, ReplayControls)
    assert person.match.state == viewer.replay.state_at(viewer.index)
    assert not cards_in_view(person)
    person.input.answer(any_answer(person.match))
    person.wait()
    assert store.path_for("Watched").read_bytes() == saved


@pytest.mark.parametrize("name", ONE_OF_EACH_GAME)
def test_the_result_charts_each_turn_and_leads_to_the_replay(person, name):
    match = under_way(person, played(new(name)))
    result = person.app.stack.top
    last = person.controls()[f"Turn {match.state.turn}"].tip[1]
    assert all(str(score) in last for score in person.scene.spec.charted(person.app.stack.top.replay)[-1])
    assert "Luck" in person.controls()
    person.press("Replay")
    person.app.step(0)
    clicks(person, "Close")
    assert person.app.stack.top is result


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_file_whose_name_is_not_text_does_not_bar_the_load_screen(person):
    store.saves_folder().mkdir(parents=True)
    (file := store.saves_folder() / f"caf\udce9{saves.SUFFIX}").write_bytes(b"")
    person.app.stack.push(TitleScene(person.shell))
    person.app.stack.push(LoadDialog(person.shell))
    person.wait()
    clicks(person, "Delete", "Delete it")
    assert not file.exists()
