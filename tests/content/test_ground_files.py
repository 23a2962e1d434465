"""Ground in scenarios and packs: new kinds, plain ground, and what may start where."""

import pytest

from game.content.problems import ContentError
from game.content.scenarios import load_scenario, scenario_from_text
from game.content.skirmish.starter import StarterScenario
from game.content.tiled.tileset import SPARE_TILES
from game.content.tiled.writer import tmx_text
from game.engine.board import Ground, GroundLook
from game.engine.hexes import Layout, ring
from game.match import saves
from game.match.match import Match
from game.rules.skirmish.ruleset import initial_state
from tests.content.duel import DUEL
from tests.content.test_maps import SHEET, csv

LAVA = "ground:\n  lava: {name: Lava, looks-like: water, tint: '#d04010', blocks: yes}\n"
SIZES = """\
miniatures:
  ogre: {name: Ogre, size: large, domains: [life], cost: 50, life: 5, defence: {}, step: 1, run: 2}
  giant: {name: Giant, size: big, domains: [life], cost: 50, life: 5, defence: {}, step: 1, run: 2}
  wyrm: {name: Wyrm, size: huge, domains: [life], cost: 50, life: 5, defence: {}, step: 1, run: 2}
  bird: {name: Bird, keywords: [flight], domains: [life], cost: 50, life: 5, defence: {}}
"""
WEST = "      - {type: engeln-swordsman, at: [3, 9], leader: true}\n"
LAYOUT = Layout()


def field(painted):
    return Ground.of({(x, y): "plains" for x in range(21) for y in range(19)} | painted, LAYOUT, (10, 9))


def hexon(cell, terrain):
    return dict.fromkeys([cell, *map(LAYOUT.cell, ring(LAYOUT.axial(cell)))], terrain)


@pytest.fixture
def on(tmp_path):
    def on(painted, west="", more=""):
        (tmp_path / "sizes.yaml").write_text(SIZES)
        text = DUEL.replace(WEST, WEST + west) + more + "content: sizes.yaml\n"
        return scenario_from_text(text, tmp_path / "duel.yaml", field(painted))

    return on


def only_problem(load, *arguments):
    with pytest.raises(ContentError) as caught:
        load(*arguments)
    (problem,) = caught.value.problems
    return f"{problem.line}: {problem.message}"


@pytest.mark.parametrize(
    ("painted", "west", "more", "expected"),
    [
        ({(3, 9): "wall"}, "", "", "8: [3, 9] is wall, which cannot be entered"),
        ({(5, 5): "wall"}, "", "relics: [{at: [5, 5]}]\n", "18: [5, 5] is wall"),
        ({(2, 2): "water"}, "", "relics: [{at: [2, 2]}]\n", "18: [2, 2] is water, which is too deep"),
        (hexon((4, 6), "water"), "", "zones: [{name: Z, at: [[4, 6]]}]\n", "18: this zone is all water"),
        ({(5, 6): "wall"}, "      - {type: giant, at: [3, 6]}\n", "", "9: 'Giant' fills 7 hexes, and [5, 6]"),
        ({}, "      - {type: ogre, at: [20, 2]}\n", "", "9: 'Ogre' fills 3 hexes, and some of them are off"),
        ({}, "      - {type: ogre, at: [2, 9]}\n", "", "9: [3, 9] is taken by the miniature on line 8"),
        (hexon((4, 6), "water"), "      - {type: ogre, at: [4, 6]}\n", "", "9: 'Ogre' fills 3 hexes, and"),
        ({(5, 6): "wall"}, "      - {type: giant}\n    zone: [[4, 6]]\n", "", "10: 'Giant' fits nowhere"),
        (hexon((4, 6), "water"), "      - {type: bird}\n    zone: [[4, 6]]\n", "", "10: this zone has room"),
    ],
)
def test_what_cannot_start_where_it_is_put_is_reported_at_its_line(on, painted, west, more, expected):
    assert only_problem(on, painted, west, more).startswith(expected)


@pytest.mark.parametrize(
    ("painted", "west", "more"),
    [
        ({(4, 6): "water"}, "      - {type: ogre, at: [4, 6]}\n", ""),
        ({(4, 6): "water"}, "      - {type: bird, at: [4, 6]}\n", ""),
        ({}, "      - {type: wyrm}\n    zone: [[4, 6]]\n", ""),
        ({(3, 9): "wall"}, "", "house-rules: {printed-ground: yes}\n"),
    ],
)
def test_what_the_rules_allow_is_not_refused(on, painted, west, more):
    assert not list(Match(on(painted, west, more), 1, ("human", "human")).state.broken_invariants())


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("forrest: {name: F}", "unknown ground 'forrest'; write 'forest'"),
        ("lava: {name: L}", "a new kind of ground needs a look"),
        ("lava: {name: L, looks-like: watter}", "unknown ground 'watter'"),
        ("lava: {name: L, looks-like: ash, tint: red}", "'red' is not a colour"),
        ("gate: {name: G, gate: prisoner}", "unknown gate 'prisoner'"),
        ("wall: {name: W, blocks: yes, slow: yes}", "nobody can enter ground that blocks, so 'slow'"),
    ],
)
@pytest.mark.parametrize("table", ["ground", "printed-ground"])
def test_a_bad_ground_table_is_reported_at_its_line(load, table, entry, expected):
    assert only_problem(load, DUEL, f"{table}:\n  {entry}\n").startswith(f"2: {expected}")


def test_a_colour_that_yaml_takes_for_a_comment_is_reported(load):
    pack = "ground:\n  lava:\n    name: Lava\n    looks-like: ash\n    tint: #d04010\n"
    assert only_problem(load, DUEL, pack).startswith("5: YAML reads a bare # as a comment")


def test_a_packs_ground_is_given_to_a_spare_tile_has_its_rules_and_is_saved(load, tmp_path):
    (tmp_path / "own.tmx").write_text(tmx_text(field({(5, 5): f"tile {SPARE_TILES[0]}"})))
    text = DUEL.replace("standard-mat", "own.tmx") + f"tiles: [{{terrain: lava, ids: [{SPARE_TILES[0]}]}}]\n"
    assert only_problem(load, text).startswith("18: unknown ground 'lava'")
    saves.save(Match(load(text, LAVA), 1, ("human", "human")), tmp_path / "game.json")
    battle = saves.load(tmp_path / "game.json").state
    assert battle.board.hexes & ~battle.landscape.open_ground == 1 << battle.board[5, 5]
    assert battle.scenario.ground_looks() == {"lava": GroundLook("water", "#d04010", "Lava")}


def test_a_tiles_property_may_name_a_packs_ground(tmx, tmp_path):
    tmx(f'<layer name="a" width="2" height="2">{csv(1, 1, 2, 1)}</layer>', SHEET.replace("Water", "Lava"))
    (tmp_path / "pack.yaml").write_text(LAVA)
    head = DUEL.partition("terrain:")[0].replace("standard-mat", "map.tmx")
    (file := tmp_path / "duel.yaml").write_text(
        head.replace("[3, 9]", "[0, 0]").replace("[17, 9]", "[1, 0]") + "content: pack.yaml\n"
    )
    warnings = []
    assert load_scenario(file, warnings.append).ground.rows[1] == ("lava", "plains")
    assert not warnings


@pytest.mark.parametrize("house_rules", ["", "house-rules: {printed-ground: yes}\n"])
def test_one_line_keeps_ground_plain_and_water_closed(tmp_path, house_rules):
    ground = field({(5, 5): "water", (6, 6): "forest", (6, 7): "swamp", (6, 8): "hills"})
    text = DUEL + house_rules + "content: [plain-ground]\n"
    battle = initial_state(scenario_from_text(text, tmp_path / "duel.yaml", ground))
    assert battle.board.hexes & ~battle.landscape.open_ground == 1 << battle.board[5, 5]
    assert not battle.landscape.ground


def test_fixed_zones_leave_the_attacker_no_choice(load):
    text = DUEL.replace("at: [3, 9], leader: true}", "leader: true}\n    zone: [[3, 9]]")
    text = text.replace("at: [17, 9], leader: true}", "leader: true}\n    zone: [[17, 9]]")
    assert load(text).offers_zones()
    assert not load(text + "fixed-zones: yes\n").offers_zones()


@pytest.mark.parametrize("barrier", ["water", "wall"])
def test_import_starts_both_squads_on_one_side_of_a_barrier(tmp_path, barrier):
    ground, file = field({(8, y): barrier for y in range(19)}), tmp_path / "new.yaml"
    scenario = scenario_from_text(StarterScenario(file, ground).text("New", "standard-mat"), file, ground)
    assert all(it.at[0] > 8 for side in scenario.sides for it in side.miniatures)


def test_a_turned_miniature_is_checked_as_it_lies(on):
    ogre = "      - {type: ogre, at: [8, 8], turn: %d}\n"
    assert only_problem(on, {(9, 8): "wall"}, ogre % 0).startswith("9: 'Ogre' fills 3 hexes")
    assert on({(9, 8): "wall"}, ogre % 1).sides[0].miniatures[1].turn == 1
