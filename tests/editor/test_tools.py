"""What each tool does to a scenario."""

from itertools import combinations, pairwise
from random import Random

import pytest
from msgspec import inspect as types

from game.content.catalogue import catalogue
from game.content.scenarios import load_scenario
from game.editor import pieces
from game.editor.adventure.overlays import SHADOWS
from game.editor.forms import Form, schema_of, unwrapped
from game.editor.games import spec_of
from game.editor.grid import EMPTY, PaintGrid, ResizeMargins, flower, minus
from game.editor.symmetry import Symmetry
from game.editor.tree import EACH
from game.engine.hexes import Layout, length
from game.rules.games import GAMES
from tests.editor.editing import TEMPLATES, ToolDriver

LAYOUTS = [Layout(flat, odd) for flat in (False, True) for odd in (False, True)]


def test_a_stroke_has_no_gaps_and_is_one_step():
    driver = ToolDriver.on("Open field")
    driver.colour("water", (1, 4), (5, 4), (9, 4))
    assert driver.where("water") == {(column, 4) for column in range(1, 10)}
    driver.document.undo()
    assert not driver.where("water") and not driver.document.modified


@pytest.mark.parametrize(("radius", "hexes"), [(0, 1), (1, 7), (2, 19), (3, 37)])
def test_brush_sizes(radius, hexes):
    driver = ToolDriver.on("Open field")
    driver.radius = radius
    driver.colour("ash", (9, 8))
    assert len(driver.where("ash")) == hexes


def test_a_line_ends_where_the_mouse_does():
    driver = ToolDriver.on("Open field")
    driver.colour("dirt", (2, 2), (2, 12), (6, 2), tool="line")
    assert driver.where("dirt") == {(column, 2) for column in range(2, 7)}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("corner", [(0, 0), (-3, -5)])
def test_a_fill_takes_what_a_walk_would_reach(layout, corner):
    random = Random(4)
    for _ in range(20):
        grid = PaintGrid(tuple("".join(random.choices("AAB ", k=11)) for _ in range(9)), layout, corner)
        alike = {layout.axial(cell) for cell, paint in grid.cells() if paint == "A"}
        walked = [random.choice(sorted(alike))]
        for place in walked:
            walked += [it for it in flower(place) if it in alike and it not in walked]
        assert grid.filled(walked[0], "C") == grid.painted(dict.fromkeys(walked, "C"))


def test_the_eraser_takes_pieces_or_ground_but_never_the_last_hex():
    driver = ToolDriver.on("Ready squads")
    driver.use("eraser", (10, 9), (13, 9))
    assert not driver.data["vortices"] and driver.revision.grid == driver.document.saved.grid
    driver.radius = 30
    driver.use("eraser", (10, 9))
    assert not driver.revision.grid.blank


def test_the_picker_copies_a_piece_with_its_settings():
    driver = ToolDriver.on("Ready squads")
    driver.use("picker", (10, 9))
    driver.use("stamp", (11, 4))
    assert driver.data["vortices"][1] == {"at": (11, 3), "reserve": 4, "facing": 1}


def test_a_second_click_reaches_the_piece_beneath():
    driver = ToolDriver.on("Ready squads")
    driver.put("Fiery Earth", (10, 9))
    driver.select(None)
    for key in ("vortices", "terrain", "vortices"):
        driver.use("select", (10, 9))
        assert driver.piece.path[0] == key


def test_a_zone_in_hand_outlasts_the_undoing_of_earlier_ones():
    driver = ToolDriver.on("Ready squads")
    driver.put("Zone 1", (8, 7))
    driver.put("Zone 2", (12, 11))
    driver.document.undo()
    driver.document.undo()
    driver.use("stamp", (8, 7), (8, 10))
    assert driver.data["zones"] == ({"name": "Zone 2", "at": ((8, 7), (8, 10))},)


def test_each_new_region_has_a_name_of_its_own():
    driver = ToolDriver.on("Wide land")
    driver.put("Region 1", (3, 3))
    driver.use("stamp", (15, 15))
    assert [region["name"] for region in driver.data["regions"]] == ["Region 1", "Region 2"]


def test_a_piece_is_refused_a_hexon_that_is_not_whole():
    driver = ToolDriver.on("Open field")
    driver.put("Ruins", (0, 0))
    assert "terrain" not in driver.data
    assert "whole Hexon" in str(driver.refusal((0, 0)))


def test_symmetry_makes_a_fair_board():
    driver = ToolDriver.on("Empty mat")
    driver.symmetry = Symmetry.TURN
    driver.colour("water", (5, 3))
    driver.put("Vortex", (11, 3))
    driver.put("Deployment", (3, 9), tab="Torgvar")
    assert driver.where("water") == {(5, 3), (15, 15)}
    assert [(it["at"], it["facing"]) for it in driver.data["vortices"]] == [((11, 3), 0), ((9, 15), 3)]
    assert [side["zone"] for side in driver.data["sides"]] == [((3, 9),), ((17, 9),)]
    driver.use("select", (11, 3), (8, 7))
    assert [it["at"] for it in driver.data["vortices"]] == [(8, 7), (12, 11)]
    driver.delete()
    assert not driver.data["vortices"]


@pytest.mark.parametrize("symmetry", Symmetry)
@pytest.mark.parametrize("layout", [Layout(flat, odd) for flat in (False, True) for odd in (False, True)])
@pytest.mark.parametrize(("width", "height"), [(21, 19), (20, 18), (9, 12)])
def test_a_symmetry_keeps_distances_and_stays_on_the_board(symmetry, layout, width, height):
    grid = PaintGrid(("p" * width,) * height, layout)
    twins = {it: symmetry.twin(grid, it) for it in (layout.axial(cell) for cell, _ in grid.cells())}
    assert all(symmetry.twin(grid, twin) == place for place, twin in twins.items())
    assert all(length(*minus(a, b)) == length(*minus(twins[a], twins[b])) for a, b in pairwise(twins))
    assert sum(map(grid.has, twins.values())) > 0.75 * len(twins)
    assert [symmetry.facing(grid, symmetry.facing(grid, it)) for it in range(6)] == list(range(6))


@pytest.mark.parametrize(
    ("symmetry", "twin"), [(Symmetry.LEFT_RIGHT, (14, 3)), (Symmetry.TOP_BOTTOM, (5, 15))]
)
def test_a_mirror_repeats_ground_exactly_and_a_vortex_on_the_nearest_hexon(symmetry, twin):
    driver = ToolDriver.on("Empty mat")
    driver.symmetry = symmetry
    driver.colour("water", (5, 3))
    assert driver.where("water") == {(5, 3), twin}
    driver.put("Vortex", (5, 5))
    grid = driver.revision.grid
    one, other = (grid.layout.axial(it["at"]) for it in driver.data["vortices"])
    assert other == grid.hexon(symmetry.twin(grid, one))
    driver.use("select", grid.layout.cell(other))
    driver.delete()
    assert not driver.data["vortices"]


def test_a_side_keeps_exactly_one_leader():
    driver = ToolDriver.on("Empty mat")
    driver.put("Engeln Swordsman", (3, 9), tab="Torgvar")
    driver.put("Engeln Marshal", (4, 9), tab="Torgvar")

    def leaders():
        return [it["type"] for it in driver.data["sides"][0]["miniatures"] if it.get("leader")]

    assert leaders() == ["engeln-swordsman"]
    driver.document.edit("", Form(driver.document).with_value(("sides", 0, "miniatures", 1, "leader"), True))
    assert leaders() == ["engeln-marshal"]
    driver.use("eraser", (4, 9))
    assert leaders() == ["engeln-swordsman"]


def test_a_goal_follows_its_side_to_a_new_name():
    driver = ToolDriver.on("Ready squads")
    for path, value in ((("victory", 0, "side"), "Torgvar"), (("sides", 0, "name"), "Wardens")):
        driver.document.edit("", Form(driver.document).with_value(path, value))
    assert driver.check_result.scenario.victory[0].side == "Wardens"


def layout_of(driver):
    """All distances between pieces, and where each lies in its Hexon."""
    grid = driver.revision.grid
    places = [grid.layout.axial(piece.cell) for piece in pieces.pieces_of(driver.spec, driver.data)]
    distances = [length(*minus(one, other)) for one, other in combinations(places, 2)]
    return distances, [minus(place, grid.hexon(place)) for place in places]


@pytest.mark.parametrize(
    "by", [ResizeMargins(top=1), ResizeMargins(left=3, top=3), ResizeMargins(left=1, top=-1, right=2)]
)
def test_resizing_by_an_odd_offset_keeps_distances_and_hexons(by):
    driver = ToolDriver.on("Ready squads")
    before = layout_of(driver)
    driver.document.edit("resize", pieces.resized(driver.spec, driver.revision, by, driver.base))
    assert layout_of(driver) == before
    assert driver.check_result.scenario


def test_moving_by_an_odd_offset_keeps_distances_and_hexons():
    driver = ToolDriver.on("Open field")
    driver.put("Ruins", (6, 9))
    driver.put("Relic", (4, 8))
    driver.colour("water", (5, 6), (5, 7))
    before = layout_of(driver)
    driver.use("select", (3, 6), (8, 11))
    driver.use("select", (4, 7), (9, 10))
    assert layout_of(driver) == before and driver.data["terrain"][0]["at"] != (6, 9)
    one, other = map(driver.revision.grid.layout.axial, driver.where("water"))
    assert length(*minus(one, other)) == 1 and (5, 6) not in driver.where("water")


def test_a_paste_repeats_ground_and_pieces():
    driver = ToolDriver.on("Open field")
    driver.colour("snow", (4, 8))
    driver.put("Ruins", (6, 9))
    driver.use("select", (3, 7), (8, 11))
    driver.copy()
    driver.use("paste", (13, 4))
    assert len(driver.where("snow")) == len(driver.data["terrain"]) == 2
    assert layout_of(driver)[1] == [(0, 0), (0, 0)]


def test_problems_are_the_validators_and_name_their_hex():
    driver = ToolDriver.on("Ready squads")
    driver.put("Relic", (8, 7))
    driver.put("Ruins", (8, 7))
    (problem,) = driver.check_result.problems
    assert (
        problem.cell == (8, 7)
        and "cannot be entered" in str(problem.message)
        and "line" not in str(problem.message)
    )


def test_the_overlays_show_drift_and_cover():
    driver = ToolDriver.on("Ready squads")
    driver.put("Ruins", (8, 7))
    drift, cover = (overlay.heat(driver.check_result.scenario) for overlay in driver.spec.overlays[:2])
    axial = driver.revision.grid.layout.axial
    assert (
        axial((8, 7)) not in drift.strength
        and drift.strength[axial((12, 11))] > drift.strength[axial((17, 9))]
    )
    assert axial((6, 7)) in cover.strength and axial((3, 9)) not in cover.strength


def test_the_shadows_overlay_counts_the_turns_to_each_stronghold_while_the_world_is_built():
    driver = ToolDriver.on("Wide land")
    axial, near, far = driver.revision.grid.layout.axial, (8, 4), (14, 4)
    assert not driver.check(SHADOWS).heat.labels
    driver.put("Gate", (2, 4))
    driver.put("Stronghold", near)
    driver.put("Stronghold", far)
    heat = driver.check(SHADOWS).heat
    first, second = (int(heat.labels[axial(it)].split()[0]) for it in (near, far))
    assert second == 2 * first > 2  # the same march and the same assault again
    assert heat.strength[axial(near)] > heat.strength[axial(far)]


def test_a_random_world_sets_placed_landmarks_aside_but_keeps_the_wish_for_none():
    for cells, kept in (([(2, 2)], None), ([], ())):
        driver = ToolDriver.on("Ready vale")
        driver.document.edit("", Form(driver.document).with_value(("landmarks",), ()))
        for cell in cells:
            driver.put("Landmark", cell)
        driver.document.edit("", Form(driver.document).with_value(("generated",), {}))
        assert driver.check_result.scenario.landmarks == kept


@pytest.mark.parametrize("template", ["Open field", "Wide land"])
def test_the_overlays_work_on_an_unfinished_draft(template):
    driver = ToolDriver.on(template)
    driver.put("Vortex", (9, 8))
    driver.put("Vortex", (6, 9))
    driver.document.edit("", driver.revision.grid.painted({driver.revision.grid.layout.axial((6, 9)): EMPTY}))
    assert driver.check_result.problems
    drift, other = (driver.check(overlay).heat for overlay in driver.spec.overlays[:2])
    assert drift.labels and (other.strength or other.areas)


@pytest.mark.parametrize("entry", catalogue(), ids=lambda entry: entry.id)
def test_the_editor_reads_each_shipped_scenario_as_the_game_does(entry):
    assert ToolDriver.on(entry.id).check_result.scenario == load_scenario(entry.id)


@pytest.mark.parametrize("rules", GAMES)
def test_each_game_has_a_template_that_plays(rules):
    assert ToolDriver.on(str(spec_of(rules).templates()[0].name)).check_result.scenario
    assert len(TEMPLATES) == 3 * len(GAMES)


def places_in(kind, path=()):
    kind = unwrapped(kind)
    if isinstance(kind, types.TupleType):
        yield path
    elif isinstance(kind, types.CollectionType):
        yield from places_in(kind.item_type, (*path, EACH))
    for field in getattr(kind, "fields", ()):
        yield from places_in(field.type, (*path, field.encode_name))


@pytest.mark.parametrize("rules", GAMES)
def test_nothing_that_a_file_can_hold_needs_the_yaml(rules):
    spec, schema = spec_of(rules), schema_of(rules)
    assert set(places_in(schema)) == {kind.pattern for kind in spec.kinds}
    stamped = {stamp.kind.pattern for stamp in ToolDriver.on(str(spec.templates()[0].name)).stamps()}
    assert stamped == {it for it in places_in(schema) if it[0] != "events"}  # those come with their effects
    reached = {key for page in spec.pages for key in page.keys} | {kind.pattern[0] for kind in spec.kinds}
    assert {field.encode_name for field in schema.fields} - reached == {"format", "rules", "map", "tiles"}
