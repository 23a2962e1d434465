"""Events, built by mouse in the editor and tried there."""

import pygame
import pytest

from game.content.scenarios import load_scenario
from game.editor.document import Document
from game.rules.effects.script import EventEffect, ScenarioEvent
from game.ui.screens.editor.scene import EditorScene
from tests.content.escort import ESCORT
from tests.ui.skirmish import skirmish_clicks
from tests.ui.tours import scroll_to

AMBUSH = "As turn 3 starts: Possessed Rider joins Raiders at [18, 6] and The Envoy says “Riders!”."
ARRIVAL = "When The Envoy enters Ford: victory for Wardens."


@pytest.fixture
def escort(designer, tmp_path):
    (tmp_path / "escort.yaml").write_text(ESCORT)
    designer.app.stack.push(EditorScene(designer.shell, Document.open(tmp_path / "escort.yaml")))
    designer.wait()
    designer.click("Page: Events")
    return designer


def write(designer, field, words):
    scroll_to(designer, "Form", field)
    designer.click(field)
    designer.type(words)
    designer.key(pygame.K_RETURN)


def test_an_escort_mission_is_built_without_typing_an_id(designer):
    designer.begin()
    designer.press_all("Empty mat", "Palette: Pieces")
    designer.put("Zone 1", (10, 9))
    designer.click("Palette: Torgvar")
    designer.put("Engeln Marshal", (3, 9))
    designer.put("Engeln Swordsman", (4, 9))
    designer.click("Palette: Otraax")
    designer.put("Ash Tyrant", (17, 9))
    designer.key(pygame.K_ESCAPE)
    designer.key(pygame.K_ESCAPE)
    designer.press_all("Page: Events", "Add event", "A zone is entered")
    designer.press_all("Who", "Engeln Swordsman [4, 9]", "Add effect", "Win")
    designer.press_all("When Engeln Swordsman enters Zone 1: victory for Torgvar.")
    designer.press_all("Add event", "The game begins")
    designer.press_all("Add effect", "Say")
    write(designer, "Text", "<b>Go</b> {now}")
    assert not designer.problems
    designer.save_and_reopen("new-battle.yaml")
    battle = load_scenario("new-battle")
    assert battle.sides[0].miniatures[1].id == "engeln-swordsman"
    assert battle.events == (
        ScenarioEvent(
            "enters", who="engeln-swordsman", zone="Zone 1", effects=(EventEffect("win", side="Torgvar"),)
        ),
        ScenarioEvent("start", effects=(EventEffect("say", text="<b>Go</b> {now}"),)),
    )
    designer.try_it(skirmish_clicks, "skirmish", 15)
    assert "<b>Go</b> {now}" in designer.log
    assert any(it.startswith("Event 2 fires. As the game begins") for it in designer.log)


def test_the_unfolded_event_shows_what_it_touches(escort):
    envoy, touched = ("sides", 0, "miniatures", 1), escort.editor.sidebar.touched
    escort.click(ARRIVAL)
    assert {*touched()} == {("events", 1), envoy, ("zones", 0)}
    escort.click(AMBUSH)
    assert {*touched()} == {("events", 0), envoy}
    escort.click("Page: Sides")
    assert not touched()


def test_events_follow_a_new_id_and_an_arrival_is_dragged_on_the_board(escort):
    escort.click(escort.at((4, 9)))
    escort.click("Id")
    escort.shortcut(pygame.K_a)
    escort.type("herald")
    escort.key(pygame.K_RETURN)
    (x, y), (to_x, to_y) = escort.at((18, 6)), escort.at((15, 6))
    escort.drag((x, y), (to_x - x, to_y - y))
    ambush, arrival, _ = escort.data["events"]
    assert (arrival["who"], ambush["effects"][1]["speaker"]) == ("herald", "herald")
    assert ambush["effects"][0]["at"] == (15, 6) and not escort.problems


def test_a_test_game_starts_at_a_later_turn(designer):
    designer.begin()
    designer.press_all("Ready squads", "Who plays", "Start at turn 1", "Turn 3", "Test play")
    designer.scene = designer.app.stack.top
    assert (designer.match.state.turn, designer.match.seats) == (3, ("human", "easy"))
