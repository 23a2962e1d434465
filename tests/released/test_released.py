"""What users stored with a released version opens, whole, in this one."""

import json
from pathlib import Path

import pytest

from game.content.scenarios import load_scenario
from game.content.skirmish.saved_squads import saved_squads
from game.editor.drafts import list_drafts
from game.editor.recent import recent_files
from game.match import saves, store
from game.match.match import Match, default_seats
from game.match.records import stored_fields
from game.match.replay import Replay
from game.play.controller import Controller
from game.play.interruptions import Interruptions
from game.rules.adventure.library import look_up
from game.ui.shell.settings import Settings
from tests.match.games import played, size
from tests.released.archive import ARCHIVES, summary, unpack

MID_ACTION = sorted(Path(__file__).parent.glob("saves/*.json"))


@pytest.fixture(params=ARCHIVES, ids=lambda archive: archive.name.partition(".")[0])
def home(request, tmp_path, monkeypatch):
    monkeypatch.setenv("ETHERTABLE_HOME", str(tmp_path))
    unpack(request.param, tmp_path)
    return tmp_path


@pytest.mark.parametrize("path", MID_ACTION, ids=lambda path: path.stem)
def test_a_save_opens_in_mid_action_and_plays_to_the_end(path):
    match = saves.load(path)
    combat = getattr(match.state, "combat", None)
    assert match.prompt.step.interrupts or (combat.phase and len(combat.avatars) > 1)
    assert played(match).state.outcome
    assert not list(match.state.broken_invariants())


def test_an_adventure_keeps_its_turn_limit_its_party_penalty_and_xulthuls_might():
    """The numbers are those that version 0.1.0 showed for this save."""
    journey = saves.load(Path(__file__).parent / "saves/format-1-adventure-xulthul.json").state
    assert (journey.scenario.last_turn, journey.scenario.avatar_life) == (13, 4)
    assert [journey.bonus(journey.xulthul, it) for it in ("combat", "wounds", "armour")] == [4, 2, 2]
    assert look_up(journey.library.party.combat, len(journey.avatars)) == -2
    assert not journey.landmarks and not journey.library.land.blight


def test_every_save_stands_as_it_did_and_plays_on(home):
    expected = json.loads((home / "expected.json").read_text())
    assert len(expected) > 100
    for name, before in expected.items():
        match = saves.load(store.saves_folder() / name)
        now = summary(match)
        assert now.pop("answers and rolls") >= before.pop("answers and rolls"), name  # passes are added
        assert now == before, name
        if match.prompt and not match.why_no_rewind():
            rewound = match.snapshot().resume()
            rewound.rewind()
            assert not list(played(rewound, 5).state.broken_invariants()), name
        assert not list(played(match, size(40, 100_000)).state.broken_invariants()), name


def test_the_list_of_saves_can_read_them_all(home):
    assert [entry.problem for entry in store.list_saves() if not entry.file] == []
    assert store.save_to_continue().file.title == "First Contact"


def test_autosaves_tell_two_games_with_one_seed_apart(home):
    assert [entry.kind for entry in store.list_saves()].count("autosave") == 2


def test_every_replay_ends_at_the_saved_state(home):
    for path in sorted(store.saves_folder().glob("*.json"))[:: size(4, 1)]:
        game = saves.read(path)
        replay = Replay(game)
        assert stored_fields(replay.state_at(len(replay.frames) - 1)) == stored_fields(game.resume().state), (
            path.name
        )
        assert any(frame.skipped for frame in replay.frames) == bool(replay.fault), path.name


@pytest.mark.parametrize("name", ["last-drop 1 25", "winter-regalia 2 13", "highkeep 1 0"])
def test_a_skirmish_in_which_no_corrected_rule_came_up_replays_whole(home, name):
    assert Replay(saves.read(store.path_for(name))).fault is None


@pytest.mark.parametrize("name", ["first-contact", "ashen-crowns", "highkeep", "last-drop"])
def test_a_replay_skips_only_the_moves_that_a_corrected_rule_forbids(home, name):
    """These have shots at guarded Leaders, idle cards, kept Concentrates and initiatives given away."""
    game = saves.read(store.path_for(f"{name} over"))
    replay, answers = Replay(game), sum(not isinstance(it, int) for it in game.log)
    assert replay.fault and len(replay.frames) > 0.95 * answers


def test_scenarios_and_their_packs_load(home):
    files = [file for file in (home / "scenarios").rglob("*.yaml") if "\nrules:" in file.read_text("utf-8")]
    assert len(files) > 20
    for file in files:
        if file.stem not in ("Empty mat", "Open field", "Small land", "Wide land"):  # still without pieces
            assert load_scenario(file).name, file


def test_squads_load(home):
    squads, problems = saved_squads()
    assert len(squads) == len(list((home / "squads").iterdir())) == 12
    assert not problems


def test_settings_load(home):
    settings = Settings.load()
    assert (settings.window, settings.scale, settings.speed) == ((1600, 900), 1.25, 2)
    assert (settings.reduced_motion, settings.close_ups, settings.welcomed) == (True, False, True)
    assert (settings.effects, settings.ambience, settings.asking) == (0.5, 0.25, {"reroll": "always"})


def test_drafts_are_recovered(home):
    documents = [work.recovery().apply() for _, work in list_drafts()]
    assert len(documents) == 3
    for document in documents:
        assert document.name.startswith("Draft of ")
        terrain = dict(document.ground(document.revision).cells())
        assert terrain[6, 5] == terrain[7, 5] == "water"
    assert [file.name for file in recent_files()] == ["Drafted.yaml"]


def test_tutorials_give_the_lessons_that_still_fit_and_play_on(home):
    files = sorted((home / "scenarios").rglob("tutorial-*.yaml"))
    assert len(files) == 2
    for scenario in map(load_scenario, files):
        match = Match(scenario, 1, default_seats(scenario))
        controller = Controller(match, None, Interruptions({}), None)
        while tutor := controller.tutor:
            while option := tutor.own_answer():
                controller.answer(option)
            tutor.update(None)
            if tutor.lesson.do:
                controller.answer_all(tutor.answers_for_lesson())
            else:
                tutor.next()
        script = match.lesson_script
        assert match.log == script.log and len(script.starts) > 3
        assert not list(played(match, 40).state.broken_invariants())
