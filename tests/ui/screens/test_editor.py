"""Editing, by mouse."""

import pygame
import pytest

from game.content.file_lookup import find_scenario
from game.content.scenarios import load_scenario
from game.editor.document import Document, user_scenarios_folder
from game.editor.symmetry import Symmetry
from game.folders import home
from game.ui.board.ground import joined
from game.ui.screens.editor.panels import sidebar, status_bar
from game.ui.screens.editor.scene import EditorScene
from game.ui.screens.title import TitleScene
from tests.editor.editing import foreign_map
from tests.ui.adventure import adventure_clicks
from tests.ui.skirmish import skirmish_clicks


def test_a_skirmish_is_built_from_nothing_saved_reopened_and_played(designer):
    designer.app.stack.push(TitleScene(designer.shell))
    designer.press_all("Editor", "Open field", "Symmetry", "Water")
    assert len(designer.problems) == 2 and not designer.can_click("Test play")
    designer.sweep("Line", (9, 0), (9, 3))
    designer.click("Palette: Pieces")
    designer.put("Ruins", (6, 9))
    designer.put("Zone 1", (9, 8))
    designer.put("Vortex", (9, 8))
    designer.press_all("Reserve: plus", "Facing: plus", "Palette: Torgvar")
    designer.put("Engeln Marshal", (2, 8))
    designer.put("Engeln Swordsman", (3, 6), (3, 10))
    designer.click("Palette: Otraax")
    designer.put("Deployment", (16, 8))
    designer.press_all("Turns: minus", "Page: Sides", "Squad", "Cinder Raiders")
    designer.press_all("Page: Victory", "Add goal", "Zone held")
    assert not designer.problems
    designer.save_and_reopen("new-battle.yaml")

    battle = designer.try_it(skirmish_clicks, "skirmish", 40)
    assert battle == load_scenario("new-battle")
    assert [len(side.miniatures) for side in battle.sides] == [3, 5]
    assert (battle.turns, len(battle.terrain), battle.victory[-1].score) == (5, 2, "zones")
    assert (battle.vortices[0].reserve, battle.vortices[0].facing) == (4, 1)
    assert sum(terrain == "water" for _, terrain in battle.ground.cells()) == 8


def test_a_painted_gate_is_shown_closed_as_the_game_begins_with_it(designer, monkeypatch):
    drawn, masonry = [], joined.masonry
    monkeypatch.setattr(joined, "masonry", lambda *args: drawn.extend(it := masonry(*args)) or it)
    designer.app.stack.push(EditorScene(designer.shell, Document.open(find_scenario("tutorial-skirmish-2"))))
    designer.wait()
    assert {it.split("-")[1] for it in drawn if "gate" in it} == {"closed"}


def test_landmarks_are_placed_and_removed_and_a_turn_limit_is_set_and_cleared(designer):
    designer.begin()
    designer.press_all("Ready vale", "Page: Rules", "Palette: Pieces")
    assert not {"turns", "landmarks"} & designer.data.keys()
    designer.put("Landmark", (2, 2), (7, 7), (3, 2))
    (problem,) = designer.problems
    designer.press_all(problem, "Remove", "Turn limit: plus", "Turn limit: minus")
    assert (designer.data["landmarks"], designer.data["turns"]) == (((2, 2), (7, 7)), 14)
    assert not designer.problems
    designer.click("Turn limit: clear")
    designer.put("Eraser", (2, 2), (7, 7))
    assert not {"turns", "landmarks"} & designer.data.keys()
    designer.click("Placed landmarks only")
    assert designer.try_it(adventure_clicks, "adventure", 5).landmarks == ()


def test_an_adventure_is_built_from_nothing_saved_reopened_and_played(designer):
    designer.begin()
    designer.press_all("Small land", "Size 7")
    designer.put("Water", (5, 5))
    designer.click(next(problem for problem in designer.problems if "start" in problem))
    designer.put("Start", (2, 5))
    designer.put("Stronghold", (1, 1), (9, 1), (5, 9))
    designer.put("Lair", (3, 8))
    designer.put("Mystic", (8, 8))
    designer.put("Launch", (3, 5))
    designer.put("Gate", (10, 5))
    designer.put("City", (5, 2))
    designer.press_all("Kind", "Market Town", "Page: Party", "Add avatar", "Storm")
    designer.press_all("Page: Rules", "Swift shadows", "Difficulty", "Hard")
    assert not designer.problems
    designer.save_and_reopen("new-adventure.yaml")

    world = designer.try_it(adventure_clicks, "adventure", 12)
    assert world == load_scenario("new-adventure")
    assert (len(world.sites), world.sites[-1].kind, world.avatars[-1].mastery) == (8, "market-town", "storm")
    assert world.house_rules.swift_shadows and world.difficulty == "hard"


def test_one_key_plays_and_returns_with_the_history_and_no_autosave(designer):
    designer.begin("first-contact")
    designer.put("Snow", (5, 5))
    designer.key(pygame.K_F5)
    assert "snow" in dict(designer.app.stack.top.driver.match.scenario.ground.cells()).values()
    designer.key(pygame.K_F5)
    designer.try_it(skirmish_clicks, "skirmish", 12)
    designer.key(pygame.K_F5)
    designer.shortcut(pygame.K_z)
    assert designer.app.stack.top is designer.editor and not designer.editor.session.document.modified
    assert not designer.shell.nav.in_test_play and not list(home().glob("saves/**/*.*"))


def test_a_click_on_a_problem_goes_to_its_hex(designer):
    designer.begin("first-contact")
    leader = designer.data["sides"][0]["miniatures"][0]["at"]
    designer.put("Water", leader)
    designer.wheel(designer.at((18, 9)), 7)
    assert not designer.editor.view.camera.viewport.collidepoint(designer.at(leader))
    designer.click(*designer.problems)
    assert designer.editor.session.tools.piece.cell == leader
    assert designer.editor.view.camera.viewport.collidepoint(designer.at(leader))


def test_text_is_typed_and_mended_in_place(designer):
    designer.begin("first-contact")
    designer.click("Name")
    designer.type("<b>Frd</b>")
    for _ in "rd</b>":
        designer.key(pygame.K_LEFT)
    designer.type("o")
    designer.key(pygame.K_RETURN)
    designer.click("Briefing")
    designer.shortcut(pygame.K_a)
    designer.type("One")
    designer.key(pygame.K_RETURN)
    designer.type("Two")
    designer.click("OK")
    assert (designer.data["name"], designer.data["briefing"]) == ("<b>Ford</b>", "One\nTwo")


def test_a_foreign_map_is_painted_and_played_in_its_own_art(designer):
    foreign_map(user_scenarios_folder())
    designer.begin()
    designer.press_all("Open a scenario or a map", "land.tmx", "Skirmish")
    designer.put("Tile 3", (3, 2))
    for side, figure, cell in (("Torgvar", "Engeln Marshal", (0, 4)), ("Otraax", "Ash Tyrant", (5, 0))):
        designer.click(f"Palette: {side}")
        designer.put(figure, cell)
    assert designer.shell.display.screen.get_at(designer.at((3, 2))) == pygame.Color("yellow")
    designer.click("Test play")
    spot = designer.app.stack.top.view.point_of(designer.editor.session.shown.grid.layout.axial((3, 2)))
    red, green, blue, _ = designer.shell.display.screen.get_at(spot)
    assert min(red, green) > 150 > blue


@pytest.mark.parametrize("scenario", ["random-field", "uncharted-lands"])
def test_a_generated_board_can_be_kept_to_paint_on(designer, scenario):
    designer.begin(scenario)
    designer.put("Snow", (5, 5))
    assert not designer.editor.session.document.modified
    first = designer.editor.session.shown.grid
    designer.click("Another board")
    shown = designer.editor.session.shown.grid
    assert shown != first
    designer.press_all("Keep this one", "Save", "Save")
    kept = load_scenario(designer.editor.session.document.file)
    assert not kept.generated and designer.editor.session.document.revision.grid == shown


@pytest.mark.parametrize(("scenario", "switch"), [("first-contact", "field"), ("three-wells", "world")])
def test_a_board_can_be_given_up_for_a_generated_one(designer, scenario, switch):
    designer.begin(scenario)
    designer.press_all(f"A random {switch} each game", "Save", "Save without it", "Save")
    assert load_scenario(designer.editor.session.document.file).generated


def test_resizing_and_the_overlays(designer):
    designer.begin("first-contact")
    designer.press_all("Drift", "Resize", "Top: plus", "Left: plus", "Resize")
    assert designer.editor.view.grid.size == (22, 20) and not designer.problems
    assert designer.editor.session.checker.heat.labels
    designer.click("Cover")
    assert designer.editor.session.checker.heat.strength and not designer.editor.session.checker.heat.labels


def test_a_hex_that_has_just_come_back_under_the_mouse_can_be_named(designer):
    designer.begin("first-contact")
    designer.put("Eraser", (1, 7))
    assert not designer.editor.session.document.revision.grid.has(designer.editor.session.pointed)
    designer.editor.session.document.undo()
    designer.editor.refresh()
    assert designer.can_click("Redo")


def test_the_symmetry_button_goes_round_the_half_turn_and_both_mirrors(designer):
    designer.begin("first-contact")
    seen = []
    for _ in range(4):
        designer.click("Symmetry")
        seen.append(designer.editor.session.tools.symmetry)
    assert seen == [Symmetry.TURN, Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM, None]


def test_a_warning_on_the_board_explains_itself_and_marks_only_what_is_wrong(designer):
    designer.begin()
    designer.click("Small land")
    designer.put("Water", (1, 1))
    designer.click("Palette: Pieces")
    designer.put("Start", (5, 5))
    designer.put("Gate", (1, 1))
    designer.click("Select")
    assert any("3 strongholds" in it for it in designer.problems)
    (problem,) = (it for it in designer.editor.session.problems if it.cell)
    designer.point(designer.at((1, 1)))
    assert status_bar.status_line(designer.editor.session)[0].lower() == str(problem.message).lower()


def test_the_editor_opens_the_reference_of_its_game(designer):
    designer.begin("three-wells")
    designer.click("Help")
    assert designer.app.stack.top.bookmark.rules == "adventure"


def test_the_side_panel_folds_away_and_editing_goes_on(designer):
    designer.begin("first-contact")
    editor = designer.editor
    width, before = editor.view.camera.viewport.width, designer.data
    designer.click("Side panel")
    assert editor.view.camera.viewport.width == width + sidebar.WIDTH
    assert not any(name.startswith("Page: ") for name in designer.controls())
    editor.session.tools.select(
        None, [editor.session.shown.grid.layout.axial(tuple(before["vortices"][0]["at"]))]
    )
    designer.shortcut(pygame.K_DELETE, 0)
    assert designer.data != before
    designer.click("Balance")
    assert designer.can_click("Close Balance") and editor.view.camera.viewport.width == width


def test_undo_names_the_edit_as_it_is_spelt(designer):
    designer.begin("first-contact")
    designer.press_all("Resize", "Shift the Hexons")
    assert designer.controls()["Undo"].tip[1] == "Shift the Hexons"


def test_keeping_a_random_board_asks_before_it_replaces_mine(designer):
    designer.begin("first-contact")
    before, switch = designer.data, "A random field each game"
    designer.press_all(switch, "Keep this one", "Cancel", switch)
    assert designer.data == before | {"generated": False}
    designer.press_all(switch, "Keep this one", "Replace mine", "Save", "Save")
    assert not any("at" in it for it in designer.data["sides"][0]["miniatures"]) and not designer.problems


def test_the_palette_shows_the_tiles_of_a_foreign_map(designer, tmp_path):
    designer.app.stack.push(EditorScene(designer.shell, Document.on_map("skirmish", foreign_map(tmp_path))))
    designer.wait()
    tile = designer.controls()["Tile 3"].rect
    assert designer.shell.display.screen.get_at((tile.centerx, tile.top + 30))[:3] == (255, 255, 0)


def test_a_number_out_of_range_keeps_its_dialog_open(designer):
    designer.begin("first-contact")
    designer.click("Turns")
    designer.type("999")
    designer.key(pygame.K_RETURN)
    assert designer.app.stack.top is not designer.editor and not designer.editor.session.document.modified
