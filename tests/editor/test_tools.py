"""What each tool does to a scenario."""

from itertools import combinations, pairwise
from random import Random

import pytest
from msgspec import inspect as types

from game.content.catalogue import catalogue
from game.content.scenarios import load_scenario
from game.editor import pieces
from game.editor.checks import sketch
from game.editor.forms import Form, bare, schema_of
from game.editor.kit import kit_of
from game.editor.sheet import EMPTY, Margins, Sheet, flower, minus
from game.editor.symmetry import Symmetry
from game.editor.tree import EACH
from game.engine.hexes import Layout, length
from game.rules import NAMES
from tests.editor.workshop import TEMPLATES, Hand

LAYOUTS = [Layout(flat, odd) for flat in (False, True) for odd in (False, True)]


def test_a_stroke_has_no_gaps_and_is_one_step():
    hand = Hand.on("Open field")
    hand.colour("water", (1, 4), (5, 4), (9, 4))
    assert hand.where("water") == {(column, 4) for column in range(1, 10)}
    hand.document.undo()
    assert not hand.where("water") and not hand.document.modified


@pytest.mark.parametrize(("radius", "hexes"), [(0, 1), (1, 7), (2, 19), (3, 37)])
def test_brush_sizes(radius, hexes):
    hand = Hand.on("Open field")
    hand.radius = radius
    hand.colour("ash", (9, 8))
    assert len(hand.where("ash")) == hexes


def test_a_line_ends_where_the_mouse_does():
    hand = Hand.on("Open field")
    hand.colour("dirt", (2, 2), (2, 12), (6, 2), tool="line")
    assert hand.where("dirt") == {(column, 2) for column in range(2, 7)}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("corner", [(0, 0), (-3, -5)])
def test_a_fill_takes_what_a_walk_would_reach(layout, corner):
    random = Random(4)
    for _ in range(20):
        sheet = Sheet(tuple("".join(random.choices("AAB ", k=11)) for _ in range(9)), layout, corner)
        alike = {layout.axial(cell) for cell, paint in sheet.cells() if paint == "A"}
        walked = [random.choice(sorted(alike))]
        for place in walked:
            walked += [it for it in flower(place) if it in alike and it not in walked]
        assert sheet.filled(walked[0], "C") == sheet.painted(dict.fromkeys(walked, "C"))


def test_the_eraser_takes_pieces_or_ground_but_never_the_last_hex():
    hand = Hand.on("Ready squads")
    hand.use("eraser", (10, 9), (13, 9))
    assert not hand.data["vortices"] and hand.plan.sheet == hand.document.saved.sheet
    hand.radius = 30
    hand.use("eraser", (10, 9))
    assert not hand.plan.sheet.blank


def test_the_picker_copies_a_piece_with_its_settings():
    hand = Hand.on("Ready squads")
    hand.use("picker", (10, 9))
    hand.use("stamp", (11, 4))
    assert hand.data["vortices"][1] == {"at": (11, 3), "reserve": 4, "facing": 1}


def test_a_second_click_reaches_the_piece_beneath():
    hand = Hand.on("Ready squads")
    hand.put("Fiery Earth", (10, 9))
    hand.select(None)
    for key in ("vortices", "terrain", "vortices"):
        hand.use("select", (10, 9))
        assert hand.piece.path[0] == key


def test_a_zone_in_hand_outlasts_the_undoing_of_earlier_ones():
    hand = Hand.on("Ready squads")
    hand.put("Zone 1", (8, 7))
    hand.put("Zone 2", (12, 11))
    hand.document.undo()
    hand.document.undo()
    hand.use("stamp", (8, 7), (8, 10))
    assert hand.data["zones"] == ({"name": "Zone 2", "at": ((8, 7), (8, 10))},)


def test_each_new_region_has_a_name_of_its_own():
    hand = Hand.on("Wide land")
    hand.put("Region 1", (3, 3))
    hand.use("stamp", (15, 15))
    assert [region["name"] for region in hand.data["regions"]] == ["Region 1", "Region 2"]


def test_a_piece_is_refused_a_hexon_that_is_not_whole():
    hand = Hand.on("Open field")
    hand.put("Ruins", (0, 0))
    assert "terrain" not in hand.data
    assert "whole Hexon" in hand.refusal((0, 0))


def test_symmetry_makes_a_fair_board():
    hand = Hand.on("Empty mat")
    hand.symmetry = Symmetry.TURN
    hand.colour("water", (5, 3))
    hand.put("Vortex", (11, 3))
    hand.put("Deployment", (3, 9), tray="Torgvar")
    assert hand.where("water") == {(5, 3), (15, 15)}
    assert [(it["at"], it["facing"]) for it in hand.data["vortices"]] == [((11, 3), 0), ((9, 15), 3)]
    assert [side["zone"] for side in hand.data["sides"]] == [((3, 9),), ((17, 9),)]
    hand.use("select", (11, 3), (8, 7))
    assert [it["at"] for it in hand.data["vortices"]] == [(8, 7), (12, 11)]
    hand.delete()
    assert not hand.data["vortices"]


@pytest.mark.parametrize("symmetry", Symmetry)
@pytest.mark.parametrize("layout", [Layout(flat, odd) for flat in (False, True) for odd in (False, True)])
@pytest.mark.parametrize(("width", "height"), [(21, 19), (20, 18), (9, 12)])
def test_a_symmetry_keeps_distances_and_stays_on_the_board(symmetry, layout, width, height):
    sheet = Sheet(("p" * width,) * height, layout)
    twins = {it: symmetry.twin(sheet, it) for it in (layout.axial(cell) for cell, _ in sheet.cells())}
    assert all(symmetry.twin(sheet, twin) == place for place, twin in twins.items())
    assert all(length(*minus(a, b)) == length(*minus(twins[a], twins[b])) for a, b in pairwise(twins))
    assert sum(map(sheet.has, twins.values())) > 0.75 * len(twins)
    assert [symmetry.facing(sheet, symmetry.facing(sheet, it)) for it in range(6)] == list(range(6))


@pytest.mark.parametrize(
    ("symmetry", "twin"), [(Symmetry.LEFT_RIGHT, (14, 3)), (Symmetry.TOP_BOTTOM, (5, 15))]
)
def test_a_mirror_repeats_ground_exactly_and_a_vortex_on_the_nearest_hexon(symmetry, twin):
    hand = Hand.on("Empty mat")
    hand.symmetry = symmetry
    hand.colour("water", (5, 3))
    assert hand.where("water") == {(5, 3), twin}
    hand.put("Vortex", (5, 5))
    sheet = hand.plan.sheet
    one, other = (sheet.layout.axial(it["at"]) for it in hand.data["vortices"])
    assert other == sheet.hexon(symmetry.twin(sheet, one))
    hand.use("select", sheet.layout.cell(other))
    hand.delete()
    assert not hand.data["vortices"]


def test_a_side_keeps_exactly_one_leader():
    hand = Hand.on("Empty mat")
    hand.put("Engeln Swordsman", (3, 9), tray="Torgvar")
    hand.put("Engeln Marshal", (4, 9), tray="Torgvar")

    def leaders():
        return [it["type"] for it in hand.data["sides"][0]["miniatures"] if it.get("leader")]

    assert leaders() == ["engeln-swordsman"]
    hand.document.edit("", Form(hand.document).with_value(("sides", 0, "miniatures", 1, "leader"), True))
    assert leaders() == ["engeln-marshal"]
    hand.use("eraser", (4, 9))
    assert leaders() == ["engeln-swordsman"]


def test_a_goal_follows_its_side_to_a_new_name():
    hand = Hand.on("Ready squads")
    for path, value in ((("victory", 0, "side"), "Torgvar"), (("sides", 0, "name"), "Wardens")):
        hand.document.edit("", Form(hand.document).with_value(path, value))
    assert hand.verdict.scenario.victory[0].side == "Wardens"


def layout_of(hand):
    """All distances between pieces, and where each lies in its Hexon."""
    sheet = hand.plan.sheet
    places = [sheet.layout.axial(piece.cell) for piece in pieces.pieces_of(hand.kit, hand.data)]
    distances = [length(*minus(one, other)) for one, other in combinations(places, 2)]
    return distances, [minus(place, sheet.hexon(place)) for place in places]


@pytest.mark.parametrize("by", [Margins(top=1), Margins(left=3, top=3), Margins(left=1, top=-1, right=2)])
def test_resizing_by_an_odd_offset_keeps_distances_and_hexons(by):
    hand = Hand.on("Ready squads")
    before = layout_of(hand)
    hand.document.edit("resize", pieces.resized(hand.kit, hand.plan, by, hand.base))
    assert layout_of(hand) == before
    assert hand.verdict.scenario


def test_moving_by_an_odd_offset_keeps_distances_and_hexons():
    hand = Hand.on("Open field")
    hand.put("Ruins", (6, 9))
    hand.put("Relic", (4, 8))
    hand.colour("water", (5, 6), (5, 7))
    before = layout_of(hand)
    hand.use("select", (3, 6), (8, 11))
    hand.use("select", (4, 7), (9, 10))
    assert layout_of(hand) == before and hand.data["terrain"][0]["at"] != (6, 9)
    one, other = map(hand.plan.sheet.layout.axial, hand.where("water"))
    assert length(*minus(one, other)) == 1 and (5, 6) not in hand.where("water")


def test_a_paste_repeats_ground_and_pieces():
    hand = Hand.on("Open field")
    hand.colour("snow", (4, 8))
    hand.put("Ruins", (6, 9))
    hand.use("select", (3, 7), (8, 11))
    hand.copy()
    hand.use("paste", (13, 4))
    assert len(hand.where("snow")) == len(hand.data["terrain"]) == 2
    assert layout_of(hand)[1] == [(0, 0), (0, 0)]


def test_problems_are_the_validators_and_name_their_hex():
    hand = Hand.on("Ready squads")
    hand.put("Relic", (8, 7))
    hand.put("Ruins", (8, 7))
    (flaw,) = hand.verdict.flaws
    assert flaw.cell == (8, 7) and "cannot be entered" in flaw.words and "line" not in flaw.words


def test_the_overlays_show_drift_and_cover():
    hand = Hand.on("Ready squads")
    hand.put("Ruins", (8, 7))
    drift, cover = (overlay.heat(hand.verdict.scenario) for overlay in hand.kit.overlays[:2])
    axial = hand.plan.sheet.layout.axial
    assert (
        axial((8, 7)) not in drift.strength
        and drift.strength[axial((12, 11))] > drift.strength[axial((17, 9))]
    )
    assert axial((6, 7)) in cover.strength and axial((3, 9)) not in cover.strength


@pytest.mark.parametrize("template", ["Open field", "Wide land"])
def test_the_overlays_work_on_an_unfinished_draft(template):
    hand = Hand.on(template)
    hand.put("Vortex", (9, 8))
    hand.put("Vortex", (6, 9))
    hand.document.edit("", hand.plan.sheet.painted({hand.plan.sheet.layout.axial((6, 9)): EMPTY}))
    assert hand.verdict.flaws
    drift, other = (overlay.heat(sketch(hand.document, hand.plan)) for overlay in hand.kit.overlays)
    assert drift.labels and (other.strength or other.areas)


@pytest.mark.parametrize("entry", catalogue(), ids=lambda entry: entry.id)
def test_the_editor_reads_each_shipped_scenario_as_the_game_does(entry):
    assert Hand.on(entry.id).verdict.scenario == load_scenario(entry.id)


@pytest.mark.parametrize("rules", NAMES)
def test_each_game_has_a_template_that_plays(rules):
    assert Hand.on(kit_of(rules).templates()[0].name).verdict.scenario
    assert len(TEMPLATES) == 3 * len(NAMES)


def places_in(kind, path=()):
    kind = bare(kind)
    if isinstance(kind, types.TupleType):
        yield path
    elif isinstance(kind, types.CollectionType):
        yield from places_in(kind.item_type, (*path, EACH))
    for field in getattr(kind, "fields", ()):
        yield from places_in(field.type, (*path, field.encode_name))


@pytest.mark.parametrize("rules", NAMES)
def test_nothing_that_a_file_can_hold_needs_the_yaml(rules):
    kit, schema = kit_of(rules), schema_of(rules)
    assert set(places_in(schema)) == {kind.pattern for kind in kit.kinds}
    assert {stamp.kind.pattern for stamp in Hand.on(kit.templates()[0].name).stamps()} == set(
        places_in(schema)
    )
    reached = {key for page in kit.pages for key in page.keys} | {kind.pattern[0] for kind in kit.kinds}
    assert {field.encode_name for field in schema.fields} - reached == {"format", "rules", "map", "tiles"}
