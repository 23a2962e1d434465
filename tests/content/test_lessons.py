from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from game.cli import main
from game.content.adventure.library import shipped_library
from game.content.file_lookup import PACKS
from game.content.lessons.script import script_of
from game.content.problems import ContentError
from game.content.scenarios import load_scenario, scenario_from_text
from game.content.skirmish import library as skirmish
from game.editor.checks import CheckRequest, CheckSource, check
from game.engine.options import PASS, Pick
from game.folders import SCENARIOS
from game.match.match import Match
from game.play.tutor import tutor_for
from game.rules.skirmish.attack import Melee
from game.rules.skirmish.dodge import DODGE, ChooseDodge
from game.rules.skirmish.events import InitiativeRolled
from tests.editor.editing import ToolDriver
from tests.match.games import played

HEAD = """\
name: Drill
rules: skirmish
map: drill-field
sides:
  - {name: Blue, miniatures: [{type: engeln-marshal, at: [3, 8], leader: on}, {type: rift-hound, at: [3, 6]}]}
  - {name: Red, miniatures: [{type: ash-tyrant, at: [12, 7], leader: true}]}
lessons:
  - {say: Go first., dice: [critical critical critical, nothing nothing nothing], do: go-first 0}
"""


def drill(lesson=""):
    return scenario_from_text(HEAD + f"  - {lesson}\n" * bool(lesson), Path("drill.yaml"))


@pytest.mark.parametrize("seed", range(3))
def test_the_dice_fall_as_the_lessons_say_whatever_the_seed(seed):
    events = Match(drill(), seed, ("human", "easy")).take_events()
    (rolled,) = (event for event in events if isinstance(event, InitiativeRolled))
    assert rolled.faces == (("critical",) * 3, ("nothing",) * 3)


def test_the_dice_are_free_once_a_game_has_left_its_lessons():
    scenario, hands = drill(), set()
    for seed in range(4):
        match = Match(scenario, seed, ("human", "easy"))
        match.answer(next(option for option in match.prompt.options() if option.side == 1))
        hands.add(match.state.hand[0])
    assert len(hands) > 1


def test_an_answer_names_a_piece_by_its_place():
    scenario = drill("{say: Pick., do: Pick 3 6}")
    (pick,) = (entry for entry in script_of(scenario).log if isinstance(entry, Pick))
    assert Match(scenario, 1, ("human", "easy")).state.miniature[pick.entity].profile == "rift-hound"


@pytest.mark.parametrize(
    ("lesson", "at", "message"),
    [
        ("{say: Go., do: pick 9 9}", "pick 9 9", "Blue can answer: pick 3 8, pick 3 6"),
        ("{say: Go., do: [pick 3 6, fly]}", "fly", "can answer: pass, move"),
        ("{say: Go., do: pick 3 6, dice: [seven]}", "seven", "no roll or draw"),
        ("{say: Look., point: 40 2}", "40 2", "off the board"),
        ("{say: Read., rule: B99}", "B99", "there is no rule 'B99'"),
        ("{say: Watch., then: pick 3 6}", "pick 3 6", "give this lesson a 'do'"),
        ("{title: Hush}", "{title", "says nothing"),
        ("{say: Go., dos: pick 3 6}", "dos", "did you mean 'do'"),
    ],
)
def test_a_lesson_that_cannot_be_given_is_a_located_problem(lesson, at, message):
    with pytest.raises(ContentError) as raised:
        drill(lesson)
    (problem,) = raised.value.problems
    assert message in str(problem.message)
    assert (problem.line, problem.column) == (9, f"  - {lesson}".index(at) + 1)


def test_a_generated_board_takes_no_lessons():
    text = "{name: X, rules: adventure, avatars: [{mastery: blade}], generated: {}, lessons: [{say: Hello.}]}"
    with pytest.raises(ContentError, match="same board every time"):
        scenario_from_text(text, Path("x.yaml"))


def test_lessons_stop_where_they_do_not_fit_another_party():
    scenario = load_scenario("tutorial-adventure")
    assert script_of(replace(scenario, avatars=scenario.avatars[:1])).misfit


OUTDATED = (
    HEAD + "  - {title: Go, say: Go., do: [pick 3 6, move 4 6], dice: [seven], rule: B99}\n  - {say: Bye.}\n"
)


@pytest.fixture
def outdated(tmp_path):
    (file := tmp_path / "outdated.yaml").write_text(OUTDATED)
    return file


def test_a_scenario_whose_lessons_do_not_fit_opens_with_those_before(outdated):
    warnings = []
    script, whole = script_of(load_scenario(outdated, warnings.append)), script_of(drill())
    assert (script.log, script.asked, script.misfit.lesson) == (whole.log, whole.asked, 1)
    assert [(it.line, it.path[2]) for it in warnings] == [(9, "rule"), (9, "dice")]
    assert "lesson 2 does not fit the rules" in str(warnings[1])


def test_its_author_is_told_by_validate_and_a_player_is_not_stopped(outdated, capsys):
    assert main(["validate", str(outdated)]) == 1
    assert "outdated.yaml:9:60: lesson 2 does not fit" in capsys.readouterr().err
    assert main(["simulate", str(outdated), "--games", "1", "--seats", "random,random"]) == 0
    assert "outdated.yaml:9:60: lesson 2 does not fit" in capsys.readouterr().err


def test_the_editor_names_the_lesson_that_does_not_fit(outdated):
    document = ToolDriver.on(outdated).document
    *_, problem = sorted(
        check(CheckSource(document), CheckRequest.of(document)).problems, key=lambda it: len(it.path)
    )
    assert problem.path[:3] == ("lessons", 1, "dice") and "lesson 2" in str(problem.message)


def test_a_learner_is_told_which_lesson_does_not_fit(outdated):
    match = Match(load_scenario(outdated), 1, ("human", "easy"))
    tutor = tutor_for(match, [0])
    for option in tutor.answers_for_lesson():
        match.answer(option)
    assert tutor.update(None) and "Lesson 2 of this tutorial, “Go”, does not fit" in tutor.lesson.say
    tutor.next()
    assert tutor.finished and played(match, 20).prompt


@pytest.mark.parametrize("half", [0, 1])
def test_the_adventures_tutorial_needs_no_card_or_number_but_its_own(tmp_path, half):
    """So that no tuning of the game's cards and numbers can break it."""
    pack = yaml.safe_load((PACKS / "first-steps.yaml").read_text("utf-8"))
    assert {"terrain", "party", "generator", "combat", "shadows", "land", "difficulties"} <= pack.keys()
    decks = ("masteries", "fates", "treasures", "consumables", "abilities", "encounters", "quests", "cities")
    removed = {deck: list(getattr(shipped_library(), deck))[half::2] for deck in decks}
    (tmp_path / "bare.yaml").write_text(yaml.safe_dump({"remove": removed}))
    text = (SCENARIOS / "tutorial-adventure.yaml").read_text("utf-8")
    bare = scenario_from_text(text.replace("[first-steps]", "[bare.yaml, first-steps]"), tmp_path / "t.yaml")
    answers = [
        [it for it in script_of(scenario).log if not isinstance(it, int)]
        for scenario in (bare, load_scenario("tutorial-adventure", strict=True))
    ]
    assert answers[0] == answers[1]


def answers_in(scenario):
    return [it for it in script_of(scenario).log if not isinstance(it, int)]


@pytest.mark.parametrize("name", ["tutorial-skirmish", "tutorial-skirmish-2"])
def test_a_skirmish_tutorial_needs_no_profile_card_or_keyword_but_its_own(tmp_path, name):
    """So that no balancing of the armies can break it."""
    scenario = load_scenario(name, strict=True)
    pack = yaml.safe_load((PACKS / "drill-squads.yaml").read_text("utf-8"))
    profiles = {it.type for side in scenario.sides for it in side.miniatures}
    abilities = [it for id_ in profiles for it in scenario.library.miniatures[id_].every_ability]
    assert profiles <= pack["miniatures"].keys()
    assert {it.keyword.id for it in abilities if it.keyword} <= pack["keywords"].keys()
    assert {card for side in scenario.sides for card in side.deck} <= pack["cards"].keys()
    assert {it for _, it in scenario.ground.cells() if it in scenario.library.ground} <= pack["ground"].keys()
    removed = {"miniatures": "all", "cards": list(skirmish.shipped_library().cards), "factions": "all"}
    factions = {
        "torgvar": {"name": "Torgvar", "domain": "creation", "deck": []},
        "otraax": {"name": "Otraax", "domain": "destruction", "deck": []},
    }
    (tmp_path / "bare.yaml").write_text(yaml.safe_dump({"remove": removed, "factions": factions}))
    text = (SCENARIOS / f"{name}.yaml").read_text("utf-8")
    bare = scenario_from_text(
        text.replace("[drill-squads]", "[bare.yaml, drill-squads]"), tmp_path / "t.yaml"
    )
    assert answers_in(bare) == answers_in(scenario)


def test_the_dodge_that_is_taught_is_the_better_answer():
    match = Match(load_scenario("tutorial-skirmish-2"), 1, ("human", "human"))
    for option in answers_in(match.scenario):
        if option == DODGE:
            break
        match.answer(option)
    assert isinstance(match.prompt.step, ChooseDodge)
    assert match.prompt.step.usual_answer(match.state) == DODGE


def brawl(answers):
    """A Marshal beside a hound, which could Dodge him and may strike as he walks off."""
    text = f"""\
name: Brawl
rules: skirmish
map: drill-field
content: [drill-squads]
sides:
  - name: Blue
    deck: []
    zone: [[4, 7]]
    miniatures:
      - {{type: engeln-marshal, at: [6, 8], leader: on}}
      - {{type: engeln-swordsman, reserve: yes}}
  - name: Red
    deck: []
    miniatures: [{{type: ash-tyrant, at: [12, 7], leader: on}}, {{type: rift-hound, at: [7, 8]}}]
lessons:
  - {{say: Go., dice: [critical critical critical, nothing nothing nothing], do: [go-first 0, {answers}]}}
"""
    return script_of(scenario_from_text(text, Path("brawl.yaml")))


@pytest.mark.parametrize(("words", "answer"), [("dodge", DODGE), ("pass dodge", PASS)])
def test_a_lesson_answers_a_dodge_by_name(words, answer):
    script = brawl(f"pick 6 8, melee 7 8, {words}")
    assert (script.log[max(script.asked)], script.asked[max(script.asked)]) == (answer, 1)


def test_a_bare_pass_is_not_spent_on_a_dodge():
    """The first pass is the reaction, and the second ends the activation, as it did before Dodges."""
    script = brawl("pick 6 8, melee 7 8, pass, pass, pick 12 7")
    assert list(script.asked.values()) == [0, 0, 0, 1, 0, 1]


def test_a_free_attack_that_no_lesson_mentions_is_made():
    assert any(isinstance(it, Melee) for it in brawl("pick 6 8, concentrate, move 5 8").log)
    assert not any(isinstance(it, Melee) for it in brawl("pick 6 8, move 5 8, pass free-attack").log)


def test_a_miniature_in_reserve_is_named_by_its_profile():
    assert len(brawl("pick engeln-swordsman, deploy 4 7").asked) == 3
