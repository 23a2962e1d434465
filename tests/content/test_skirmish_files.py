"""Skirmish scenarios and content packs, good and bad."""

import re
from pathlib import Path

import pytest

from game.ai.players import choose
from game.content.catalogue import catalogue
from game.content.problems import ContentError
from game.content.scenarios import load_scenario, scenario_from_text
from game.content.skirmish.library import shipped_library
from game.engine.board import Ground
from game.engine.hexes import Layout
from game.folders import SCENARIOS
from game.match.match import Match
from game.rules.skirmish import text
from game.rules.skirmish.squad_faults import squad_faults
from game.rules.skirmish.verbs import VOCABULARY
from tests.content.duel import DUEL

DOCS = Path(__file__).parents[2] / "docs" / "designers"
RIDER = "{type: possessed-rider, at: [17, 9], leader: true}"
EAST = f"miniatures:\n      - {RIDER}"
SQUAD = "squads:\n  a: {name: A, faction: torgvar, miniatures: [engeln-marshal], %s}"
GOLEM = (
    "miniatures:\n  golem: {name: Golem, domains: life, cost: 1, life: 1, defence: {defence: 1},\n"
    "    melee: {name: Fist, dice: {attack: 1}},\n    abilities: [{name: A, %s}]}"
)


def played_out(scenario):
    match = Match(scenario, 1, ("random", "random"))
    while match.prompt:
        match.answer(choose(match))
    return match.state


def test_a_scenario_comes_with_its_ground_and_its_library(load):
    duel = load()
    assert (duel.id, duel.name, duel.seats(), duel.map_file) == ("duel", "Duel", ("West", "East"), "")
    assert duel.ground.hexon_origin == (10, 9)
    assert duel.library.miniatures["engeln-swordsman"].name == "Engeln Swordsman"


def test_names_may_be_written_as_they_read(load):
    loose = DUEL.replace("standard-mat", "Standard Mat").replace("skirmish", "Skirmish")
    assert load(loose.replace("possessed-rider", "Possessed Rider")) == load()
    assert load(DUEL.replace("max: 4", "side: west")).victory[0].side == "West"


def test_a_squad_deploys_in_its_zone_behind_its_leader(load):
    east = load(DUEL.replace(EAST, "squad: Engeln Patrol\n    zone: [[17, 9]]")).sides[1]
    assert [it.type for it in east.miniatures] == list(shipped_library().squads["engeln-patrol"].miniatures)
    assert [it.type for it in east.miniatures if it.leader] == [east.miniatures[0].type]
    assert east.faction == "torgvar"


def test_a_squad_brings_its_equipment_and_its_deck_unless_the_side_has_one(load):
    squad, side = (
        shipped_library().squads["thunder-choir"],
        "squad: thunder-choir\n    zone: [[17, 9], [18, 6]]",
    )
    east = load(DUEL.replace(EAST, side)).sides[1]
    assert {card: it.type for it in east.miniatures for card in it.equipment} == squad.equipment != {}
    assert east.deck == squad.deck is not None
    assert load(DUEL.replace(EAST, f"{side}\n    deck: [bulwark]")).deck(1) == ("bulwark",)


def test_a_scenario_sets_its_highest_score_and_its_house_rules(load):
    duel = load(DUEL.replace("victory:", "max-score: 10\nhouse-rules: {contracts: yes}\nvictory:"))
    assert (duel.max_score, duel.house_rules.contracts, duel.house_rules.printed_ground) == (10, True, False)


def test_a_vortex_may_lie_on_a_hazard_and_a_miniature_in_both(load):
    crowded = DUEL.replace("ruins, at: [7, 4]", "fiery-earth, at: [10, 9]").replace("[3, 9]", "[10, 9]")
    assert played_out(load(crowded)).outcome


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("format: 1", "format: 2", "1: unknown format '2'"),
        ("skirmish", "skirmsh", "3: unknown rules 'skirmsh'; did you mean 'skirmish'?"),
        ("rules: skirmish", "", "1: 'rules' is missing"),
        ("map: standard-mat", "", "1: 'map' is missing"),
        ("standard-mat", "standard-map", "4: unknown map 'standard-map'; did you mean 'standard-mat'?"),
        ("standard-mat", "lost.tmx", "4: the map 'lost.tmx' is missing"),
        ("victory:", "content: lost.yaml\nvictory:", "16: the content pack 'lost.yaml' is missing"),
        ("victory:", "tiles: {terrain: water, ids: 1, tileset: x}\nvictory:", "16: unknown tileset 'x'"),
        ("name: East", "name: West", "9: both sides are named 'West'"),
        (f"  - name: East\n    {EAST}\n", "", "6: 'sides' needs exactly 2 entries, not 1"),
        (EAST, "", "9: this side has no miniatures"),
        (EAST, "squad: engeln-patrl", "10: unknown squad 'engeln-patrl'; did you mean 'engeln-patrol'?"),
        (EAST, "squad: engeln-patrol", "9: this side has miniatures with no 'at'"),
        (EAST, "squad: engeln-host\n    zone: [[17, 9]]", "11: this zone has room for 7"),
        (EAST, f"{EAST}\n    deck: [bulwrk]", "12: unknown card 'bulwrk'"),
        ("[17, 9], leader: true", "[17, 9], leader: true, equipment: [cape]", "11: unknown equipment 'cape'"),
        ("victory:", "victory:\n  - {score: leader-alive, per: 2}", "17: this goal is either met or not"),
        ("victory:", "max-score: 0\nvictory:", "16: 'max-score'"),
        (EAST, f"{EAST}\n    faction: nobody", "12: unknown faction 'nobody'"),
        (
            "possessed-rider",
            "posessed-rider",
            "11: unknown miniature 'posessed-rider'; did you mean 'possessed-",
        ),
        ("[17, 9], leader: true", "[17, 9]", "11: this side has no Leader"),
        ("[17, 9], leader: true", "[17, 9], leader: maybe", "11: 'leader' must be true or false"),
        (
            RIDER,
            f"{RIDER}\n      - {RIDER.replace('17', '16')}",
            "12: this side already has a Leader, on line 11",
        ),
        ("[17, 9]", "[70, 9]", "11: [70, 9] is off the board; the map has columns 0 to 20 and rows 0 to 18"),
        ("[17, 9]", "[0, 0]", "11: [0, 0] is off the board; the map has no tile there"),
        ("[17, 9]", "[x, 9]", "11: 'at' must be a whole number"),
        ("[17, 9]", "[3, 9]", "11: [3, 9] is taken by the miniature on line 8"),
        ("[17, 9]", "[7, 4]", "11: [7, 4] is in the Hexon of the piece on line 13"),
        ("ruins", "ruin", "13: unknown terrain 'ruin'; did you mean 'ruins'?"),
        ("[7, 4]", "[11, 9]", "15: [10, 9] is taken by the Hexon of the piece on line 13"),
        (
            "facing: 0}",
            "facing: 0}\n  - {at: [9, 9]}",
            "16: [9, 9] is taken by the Hexon of the piece on line 15",
        ),
        ("facing: 0", "facing: 6", "15: 'facing' must be at most 5"),
        ("crystals", "relic", "17: this goal can never score, because the scenario has no 'relics'"),
        ("max: 4", "side: Wset", "17: unknown side 'Wset'; did you mean 'West'?"),
    ],
)
def test_a_mistake_in_a_scenario_earns_one_message(problems, old, new, expected):
    (problem,) = problems(DUEL.replace(old, new))
    assert problem.startswith(f"duel:{expected}")


def test_problems_of_form_and_of_meaning_come_in_one_run(problems):
    bad = DUEL.replace("name: Duel", "nmae: Duel").replace("[3, 9]", "[99, 9]").replace("ruins", "runes")
    found = problems(bad.replace("reserve: 3", "reserve: many"), "defend-dice: 99")
    assert [it.partition(": ")[0] for it in found] == ["duel:2", "duel:8", "duel:13", "duel:15", "pack:1"]


def test_more_than_2000_pieces_are_refused(problems):
    (problem,) = problems(DUEL + "relics:\n" + "  - {at: [3, 9]}\n" * 2000)
    assert "the limit is 2,000" in problem


def test_unsaved_text_is_checked_on_unsaved_ground_and_problems_name_their_cells(tmp_path):
    cells = {(column, row): "plains" for column in range(11) for row in range(10)} | {(3, 9): "water"}
    with pytest.raises(ContentError) as caught:
        scenario_from_text(DUEL, tmp_path / "unsaved.yaml", Ground.of(cells, Layout(), (10, 9)))
    water, off, cut = caught.value.problems
    assert [water.cell, off.cell, cut.cell] == [(3, 9), (17, 9), (10, 9)]
    assert "water, which is too deep" in str(water.message)
    assert "partly off the board" in str(cut.message)


@pytest.mark.parametrize(
    ("pack", "expected"),
    [
        (
            "wonders:\n  new: {name: New, positive: [], negative: []}",
            "2: the Wonder deck must total 16 cards",
        ),
        ("remove: {wonders: omen}", "1: the Wonder deck must total 16 cards, not 15"),
        ("remove: {wonders: omne}", "1: unknown id 'omne'; did you mean 'omen'?"),
        ("remove: {cards: hammerfall}", "1: 'hammerfall' is still used in factions by 'torgvar'"),
        (
            "wonders:\n  updraft: {name: Omen, positive: [], negative: []}",
            "2: the Wonders 'updraft' and 'omen'",
        ),
        (
            "dice: {attack: {}, defence: &d {success: 1}, agility: *d, mastery: *d}",
            "1: the attack die has no",
        ),
        (
            "drift: [&a [success, nothing], [nothing, success], [success, success], [nothing, nothing],\n"
            "  [critical, critical], [critical, success]]",
            "1: nothing with success is listed twice",
        ),
        ("impassable: [lava]", "1: unknown ground 'lava'"),
        ("squads:\n  a: {name: A, faction: torgvar, miniatures: [nobody]}", "2: unknown miniature 'nobody'"),
        (SQUAD % "deck: [joker]", "2: unknown card 'joker'"),
        (SQUAD % "equipment: {cape: engeln-marshal}", "2: unknown equipment 'cape'"),
        (SQUAD % "equipment: {brass-wings: stormcaller}", "2: the squad has no miniature 'stormcaller'"),
        ("contracts:\n  a: {name: A, score: faith, by-turn: 2, at-end: yes}", "2: a contract has either"),
        ("contracts:\n  a: {name: A, score: leader-unhurt, at-least: 2}", "2: a side has only one Leader"),
        (GOLEM % "when: hit, effects: {do: damge}", "4: unknown verb 'damge'; did you mean 'damage'?"),
        (GOLEM % "when: hit, effects: {do: inflict}", "4: 'inflict' needs a 'what'; use one of: burning"),
        (
            GOLEM % "when: hit, effects: {do: cancel}",
            "4: 'cancel' would do nothing in an ability with 'when: hit': no God card of the other side is "
            "waiting for an answer. Use another 'when' (answer)",
        ),
        (
            GOLEM % "when: always, effects: {do: heal}",
            "4: 'heal' would do nothing in an ability with 'when: always': what works 'always' can only",
        ),
        (
            GOLEM % "when: fallen, faith: 1, effects: {do: draw}",
            "4: an ability with 'when: fallen' cannot cost",
        ),
        (
            GOLEM.replace("{attack: 1}", "{attack: 1, defence: 1}") % "when: hit, effects: {do: heal}",
            "3: defence dice",
        ),
        (GOLEM % "when: hit, effects: []", "4: with no effects this would do nothing"),
        (
            GOLEM % "when: hit, effects: {do: gain-time, amount: 0}",
            "4: 'gain-time' needs an amount above or below 0",
        ),
        (
            GOLEM % "when: fallen, effects: {do: heal, amount: 20}",
            "4: 'heal' would do nothing in an ability with 'when: fallen': its target has left the board by "
            "then. Use another 'to' (foe, an-ally, an-enemy, ...) "
            "or another 'when'",
        ),
        (
            GOLEM % "when: turn-end, effects: {do: modify, what: damage}",
            "4: 'modify' would do nothing in an ability with 'when: turn-end': it would end before the "
            "target next attacks. Use another 'until' "
            "(activation, own-activation, attack, ...)",
        ),
        (
            GOLEM % "when: always, effects: {do: modify, what: range}",
            "4: 'modify' would do nothing in an ability with 'when: always': "
            "the miniature has no ranged weapon",
        ),
        ("terrain: {bog: {name: Bog, hazard: {dice: 2, damage: 0}}}", "1: this hazard would do nothing"),
    ],
)
def test_a_mistake_in_a_pack_is_reported_in_the_pack(problems, pack, expected):
    (problem,) = problems(DUEL, pack)
    assert problem.startswith(f"pack:{expected}")


def test_a_pack_changes_only_the_scenario_that_names_it(load):
    assert load(pack="defend-dice: 7").library.defend_dice == 7
    assert load().library.defend_dice != 7


def examples(page):
    """The YAML blocks of a page that name their file in a first comment."""
    text = (DOCS / page).read_text(encoding="utf-8")
    return dict(re.findall(r"```yaml\n# (\S+\.yaml)\n(.*?)```", text, re.DOTALL))


@pytest.mark.parametrize(
    ("page", "name"),
    [("content-packs.md", "wyrm.yaml"), ("content-packs.md", "marsh-army.yaml"), ("maps.md", "lava.yaml")],
)
def test_a_pack_in_the_docs_loads(load, page, name):
    library = load(DUEL, examples(page)[name]).library
    for id_ in library.squads.keys() - shipped_library().squads.keys():
        assert not list(squad_faults(library, library.squads[id_], 400))


def test_the_worked_example_of_a_content_pack_does_what_its_page_says(tmp_path):
    for name, content in examples("content-packs.md").items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    scenario = load_scenario(tmp_path / "toll-bridge.yaml")
    library, page = scenario.library, (DOCS / "content-packs.md").read_text(encoding="utf-8")
    assert library.dice.attack.critical == 2
    assert library.miniatures["engeln-swordsman"].life == 6
    assert len(library.wonders) == 16 and "hailstorm" in library.wonders and "omen" not in library.wonders
    assert text.ability_text(VOCABULARY, library.miniatures["bridge-troll"].abilities[0]) in page
    assert text.card_text(VOCABULARY, library.cards["take-the-toll"]) in page
    assert played_out(scenario).outcome


def test_the_example_on_the_format_page_can_be_played(load):
    assert played_out(load(examples("scenario-format.md")["old-shrine.yaml"])).outcome


def test_the_page_on_content_packs_lists_the_whole_vocabulary():
    page = (DOCS / "content-packs.md").read_text(encoding="utf-8")
    words = {*VOCABULARY.verbs, *VOCABULARY.selectors, *VOCABULARY.durations, *text.MOMENT_WORDING}
    words.update(*(verb.what for verb in VOCABULARY.verbs.values()))
    assert {word for word in words if f"`{word}`" not in page} == set()


@pytest.mark.parametrize("file", sorted(SCENARIOS.glob("*.yaml")), ids=lambda file: file.stem)
def test_a_shipped_scenario_loads_by_the_name_that_the_catalogue_gives(file):
    (entry,) = (entry for entry in catalogue() if entry.file == file)
    scenario = load_scenario(entry.id)
    assert (scenario.id, scenario.name, scenario.rules) == (entry.id, entry.name, entry.rules)


def test_a_scenario_named_like_a_shipped_one_gets_an_id_that_finds_it(tmp_path, monkeypatch):
    monkeypatch.setenv("ETHERTABLE_HOME", str(tmp_path))
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "First Contact.yaml").write_text(DUEL, "utf-8")
    assert load_scenario(catalogue()[-1].id).name == "Duel"


def test_a_content_pack_is_not_taken_for_a_scenario_without_rules(load):
    with pytest.raises(ContentError, match="this is a content pack"):
        load(examples("content-packs.md")["trolls.yaml"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (DUEL + "relics: [{at: [5, 12], escorted: prisonr}]", "did you mean 'prisoner'?"),
        (DUEL + "relics: [{at: [5, 12], escorted: rift-hound}]", "unknown prisoner or load 'rift-hound'"),
        (DUEL + "relics: [{at: [3, 9], escorted: cart}]", "[3, 9] is taken by the miniature on line 8"),
        (DUEL.replace("engeln-swordsman", "cart"), "'cart' belongs to no side"),
        (DUEL.replace("[3, 9],", "[3, 9], reserve: yes,"), "remove 'at', or 'reserve'"),
    ],
)
def test_an_impossible_marker_or_reserve_is_refused(problems, text, expected):
    [problem] = problems(text)
    assert expected in problem
