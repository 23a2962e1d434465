"""Footprints, reserves, equipment, decks and markers in a skirmish that is being edited."""

import pytest

from game.content.scenarios import load_scenario
from game.content.skirmish.library import shipped_library
from game.editor import pieces, saving
from game.editor.forms import Form
from game.editor.tree import EACH
from game.engine.hexsets import members
from game.rules.skirmish.roster import squad_cost
from game.rules.skirmish.ruleset import initial_state
from game.rules.skirmish.squads import squad_of
from tests.editor.editing import ToolDriver

LARGER = {"Brass Sentinel": 3, "Gryphon Knight": 7, "Walking Citadel": 14}
SIDES = "Torgvar", "Otraax"
NEWEST = "sides", 0, "miniatures", len(shipped_library().squads["engeln-patrol"].miniatures)


@pytest.fixture
def tools():
    return ToolDriver.on("Ready squads")


def choose(tools, path, value):
    tools.document.edit("", Form(tools.document).with_value(path, value))


def selected_cells(tools):
    return set(map(tools.revision.grid.layout.cell, tools.hexes_of(tools.piece)))


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("name", LARGER)
def test_a_miniature_fills_the_hexes_that_the_game_gives_it_and_any_of_them_selects_it(tools, name, side):
    tools.put(name, (8, 7), tab=side)
    piece, battle = tools.piece, initial_state(tools.check_result.scenario)
    [miniature] = battle.position
    filled = set(map(battle.board.cell, members(battle.footprint(miniature))))
    assert selected_cells(tools) == filled and len(filled) == LARGER[name]
    for cell in filled:
        tools.select(None)
        tools.use("select", cell)
        assert tools.piece == piece and selected_cells(tools) == filled


@pytest.mark.parametrize("name", LARGER)
def test_it_is_dragged_and_erased_by_any_of_its_hexes(tools, name):
    tools.put(name, (8, 7), tab="Torgvar")
    held = max(selected_cells(tools))
    tools.use("select", held, (12, 12))
    assert (12, 12) in selected_cells(tools) and held not in selected_cells(tools)
    tools.use("eraser", min(selected_cells(tools)))
    assert not any("at" in it for it in tools.data["sides"][0]["miniatures"])


def test_one_that_stands_under_a_larger_one_is_a_problem_and_is_selected_first(tools):
    tools.put("Engeln Swordsman", (9, 7), tab="Torgvar")
    tools.put("Walking Citadel", (8, 7), tab="Torgvar")
    assert "is taken by the miniature" in str(tools.check_result.problems[0].message)
    tools.select(None)
    tools.use("select", (9, 7))
    assert selected_cells(tools) == {(9, 7)}


def test_a_reserve_leaves_the_board_and_comes_back_to_its_place(tools):
    tools.put("Engeln Swordsman", (8, 7), tab="Torgvar")
    choose(tools, (*NEWEST, "reserve"), True)
    battle = initial_state(tools.check_result.scenario)
    assert len(battle.held_back) == 1 and not battle.position
    choose(tools, (*NEWEST, "reserve"), False)
    assert tools.check_result.scenario.sides[0].miniatures[-1].at == (8, 7)


def test_a_squad_that_is_added_to_keeps_its_equipment_and_its_deck(tools):
    choose(tools, ("sides", 0, "squad"), "storm-pilgrims")
    before = tools.check_result.scenario
    tools.put("Engeln Swordsman", (8, 7), tab="Torgvar")
    after = tools.check_result.scenario
    assert after.sides[0].miniatures[:-1] == before.sides[0].miniatures and after.deck(0) == before.deck(0)


def test_a_sides_deck_begins_as_its_squads(tools):
    choose(tools, ("sides", 0, "squad"), "storm-pilgrims")
    deck = tools.check_result.scenario.deck(0)
    choose(tools, ("sides", 0, "deck", 0), "adamant")
    assert tools.check_result.scenario.deck(0) == ("adamant", *deck[1:])


def test_equipment_markers_and_house_rules_are_saved_and_equipment_counts_in_the_title(tools, tmp_path):
    tools.put("Engeln Swordsman", (8, 7), tab="Torgvar")
    choose(tools, (*NEWEST, "equipment", EACH), "brass-wings")
    for column, name in enumerate(("Relic", "Prisoner", "Cart"), 8):
        tools.put(name, (column, 13), tab="Pieces")
    for path in (("house_rules", "contracts"), ("house_rules", "printed_ground"), ("fixed_zones",)):
        choose(tools, path, True)
    choose(tools, ("max_score",), 10)
    saving.save_document(tools.document, tmp_path / "mine.yaml")
    saved = load_scenario(tmp_path / "mine.yaml")
    assert saved.sides[0].miniatures[-1].equipment == ("brass-wings",)
    assert [it.escorted for it in saved.relics] == ["", "prisoner", "cart"]
    assert saved.house_rules.contracts and saved.house_rules.printed_ground
    assert saved.fixed_zones and saved.max_score == 10
    title = next(Form(tools.document).rows((), ["sides"])).label
    assert str(title) == f"Torgvar, {squad_cost(saved.library, squad_of(saved, 0, ''))} points"


def test_no_side_is_offered_what_is_nobodys(tools):
    names = {str(pieces.look_of(tools.document.context, it).name) for it in tools.stamps("Torgvar")}
    assert "Spark Turret" in names and not names & {"Gate", "Prisoner", "Cart"}


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("name", "turns"), [("Brass Sentinel", [0, 1]), ("Walking Citadel", [0, 1, 2])])
def test_a_miniature_is_turned_in_its_form_and_starts_the_game_so(tools, name, turns, side):
    tools.put(name, (8, 7), tab=side)
    path, unturned = tools.piece.path[:4], selected_cells(tools)
    [row] = Form(tools.document).rows(path, ["turn"])
    assert list(row.choices) == turns
    choose(tools, row.path, turns[-1])
    battle = initial_state(tools.check_result.scenario)
    [miniature] = battle.position
    assert unturned != selected_cells(tools) == set(map(battle.board.cell, battle.hexes_of(miniature)))


@pytest.mark.parametrize("name", ["Engeln Swordsman", "Gryphon Knight"])
def test_one_that_lies_the_same_any_way_has_no_turn(tools, name):
    tools.put(name, (8, 7), tab="Torgvar")
    assert not [*Form(tools.document).rows(NEWEST, ["turn"])]
