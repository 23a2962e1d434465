"""What the table shows of keywords, sizes, pushes, markers and reserves."""

import pytest
from pygame import Rect

from game.content.scenarios import load_scenario
from game.engine.hexsets import members
from game.match.match import Match
from game.rules.skirmish.arrival import add_miniature
from game.rules.skirmish.battle import Loss
from game.rules.skirmish.miniatures import Miniature
from game.rules.skirmish.profiles import Condition
from game.rules.skirmish.relocation import PushAside
from game.ui.board.figures import Figure
from game.ui.board.tokens import BoardLabel, HexArea, Layer
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.skirmish.attack_factors import factors_of
from game.ui.skirmish.movement_factors import arrival_factors, move_factors
from game.ui.skirmish.panels.side_panel import ground_facts
from tests.ui.skirmish.small_skirmishes import blue_first, drill, grant

FIRST, SECOND = 2, 3  # Blue's miniatures
FAR = [("infantry", (17, 9))]
MARKERS = (
    "relics: [{name: Scholar, escorted: prisoner, at: [8, 9]}, {name: Cart, escorted: cart, at: [9, 13]}]"
)


def marks(person, kind):
    return [it for it in person.board.view.marks if isinstance(it, kind)]


def sit_down(person, blue, red, more=""):
    """With Blue's first miniature selected. Gives the hexes by their cells."""
    table = blue_first(person, drill(blue, red, more))
    person.click(table.state.position[FIRST])
    return table.state.board


def test_the_keywords_at_work_in_an_attack_are_shown_and_logged(person):
    hexes = sit_down(person, [("lancer", (7, 9))], [("fireproof", (10, 9))])
    battle = person.table.state
    standing = factors_of(battle, FIRST, battle.profile_of(FIRST).weapons[0].cause, SECOND)
    assert [*map(str, standing.attack)] == ["Piercing"], "it has not moved, and so does not Charge"
    person.click(hexes[9, 9])
    person.click(hexes[10, 9])
    person.shell.settings.speed, floated = 1, set()
    person.press("Let it come")
    for _ in range(60):
        person.app.step(0.1)
        floated |= {str(it.words) for it in person.board.view.effects if isinstance(it, BoardLabel)}
    assert {"Charge and Piercing", "Protection (fire)"} <= floated
    line = "In the attack: Charge and Piercing. In the defence: Protection (fire)."
    assert line in person.log


@pytest.mark.parametrize(
    ("profile", "column", "line"),
    [("infantry", 9, "Steps 2 hexes."), ("infantry", 12, "Runs 5 hexes."), ("flier", 9, "Flies 2 hexes.")],
)
def test_the_log_says_how_a_miniature_moved(person, profile, column, line):
    person.click(sit_down(person, [(profile, (7, 9))], FAR)[column, 9])
    assert line in person.log


def test_the_log_names_the_keyword_that_spared_a_move_its_free_attack(person):
    person.click(sit_down(person, [("runner", (7, 9))], [("infantry", (8, 9))])[5, 9])
    assert "Steps 2 hexes. In play: Elusive." in person.log


def test_an_aura_stealth_and_a_leaders_guard_are_named_in_a_shot(person):
    sit_down(person, [("gunner", (7, 9))], [("drummer", (12, 9)), ("runner", (11, 9))])
    battle = person.table.state
    factors = factors_of(battle, FIRST, battle.profile_of(FIRST).ranged_weapons[0].cause, SECOND + 1)
    assert [*map(str, factors.defence)] == ["Stealth", "Steady", "guarding its Leader"]


def test_only_a_miniature_outside_its_zone_is_said_to_use_vanguard(person):
    sit_down(person, [("scout", (7, 9)), ("scout", (3, 9))], FAR)
    assert [[*map(str, arrival_factors(person.table.state, it))] for it in (FIRST, SECOND)] == [
        ["Vanguard"],
        [],
    ]


def test_the_ground_that_bears_on_a_move_is_named():
    battle = Match(load_scenario("three-fords"), 1, ("random", "random")).state
    walker, named = add_miniature(battle, 0, Miniature("engeln-swordsman")), set()
    for terrain in ("road", "ford"):
        start = next(
            it
            for it in members(battle.board.covered_by(terrain))
            if battle.board.terrain.get(it + 1) == terrain
        )
        battle.position[walker] = start + 1
        named |= {*map(str, move_factors(battle, walker, (start, start + 1)))}
    assert named == {"Road", "Ford"}


def test_the_log_tells_fleeing_from_a_step(person):
    table = blue_first(person, drill([("infantry", (9, 9)), ("infantry", (9, 5))], FAR))
    grant(person, conditions={FIRST: (Condition.PANIC,)})
    person.click(table.state.position[FIRST])
    person.click("Activate")
    assert "Flees 3 hexes." in person.log


def test_a_target_has_one_chance_and_those_of_the_others_fade(person):
    hexes = sit_down(person, [("gunner", (7, 9))], [("infantry", (11, 5)), ("infantry", (11, 12))])
    person.point(hexes[11, 12])
    chances = sorted(marks(person, BoardLabel), key=lambda it: it.opacity)
    assert [it.opacity == 1 for it in chances] == [False, True]
    assert chances[1].at == person.board.centre(hexes[11, 12])


def test_a_chosen_attack_shows_its_own_chance_on_each_target(person):
    sit_down(person, [("gunner", (7, 9))], [("infantry", (11, 5))])
    person.point((0, 0))
    (hardest,) = marks(person, BoardLabel)
    person.click("Snap Shot")
    (chosen,) = marks(person, BoardLabel)
    assert chosen.words != hardest.words


def test_a_huge_figure_hides_no_smaller_one_behind_it(person):
    sit_down(person, [("huge", (7, 9)), ("infantry", (8, 8))], FAR)
    person.point(person.table.state.position[FIRST])
    camera, huge, small = person.board.view.camera, *map(person.board.figure, (FIRST, SECOND))
    assert small.at.y < huge.at.y and small.depth(camera) > huge.depth(camera)
    _, (layer, _) = sorted(huge.draw(camera), key=lambda it: it[1][0].height)[-2:]
    assert layer <= Layer.TRAIL and huge.in_the_way


def test_a_huge_figure_is_solid_with_nobody_behind_it(person):
    sit_down(person, [("huge", (7, 9)), ("infantry", (8, 12))], FAR)
    assert not person.board.figure(FIRST).in_the_way


def test_a_move_outlines_the_hexes_that_a_large_miniature_would_fill(person):
    hexes = sit_down(person, [("large", (7, 9))], FAR)
    person.point(hexes[9, 9])
    filled = [*map(hexes.axial, person.table.state.hexes_of(FIRST, hexes[9, 9]))]
    assert filled in [it.places for it in marks(person, HexArea) if it.colour == theme.WHITE]


def test_a_large_miniature_is_turned_by_its_button_and_then_shown_as_it_lies(person):
    hexes = sit_down(person, [("large", (7, 9))], FAR)
    before = person.table.state.shape[FIRST]
    person.click("Turn round")
    person.point(hexes[9, 9])
    outlines = [it.places for it in marks(person, HexArea) if it.colour == theme.WHITE]
    person.click(hexes[9, 9])
    battle = person.match.state
    assert battle.shape[FIRST] != before and [*map(hexes.axial, battle.hexes_of(FIRST))] in outlines
    assert person.table.board.figure(FIRST).shape == battle.shape[FIRST]


@pytest.mark.parametrize(
    ("policy", "other", "asked"),
    [("matters", (17, 9), False), ("always", (17, 9), True), ("matters", (7, 9), True)],
)
def test_a_push_is_asked_about_only_if_its_places_differ(person, policy, other, asked):
    person.shell.settings.asking["push"] = policy
    hexes = sit_down(person, [("large", (9, 6)), ("infantry", (9, 9))], [("infantry", other)])
    person.click("Step")
    person.click(hexes[9, 9])
    assert isinstance(person.match.prompt.step, PushAside) is asked
    assert ("Ogre pushes the Footman aside." in person.log) is not asked


def test_a_marker_is_taken_by_its_label_and_is_shown_where_it_would_follow(person):
    hexes = sit_down(person, [("infantry", (7, 9))], FAR, MARKERS)
    person.click(next(it.rect.center for it in person.board.view.labels))
    assert "Footman takes the Scholar." in person.log
    person.point(hexes[4, 9])
    _, follower = marks(person, Figure)
    person.click(hexes[4, 9])
    (scholar,) = person.table.state.carrier
    assert person.board.figure(scholar).at == follower.at


def test_what_nothing_harms_has_no_life_bar(person):
    hexes = sit_down(person, [("infantry", (7, 9))], FAR, MARKERS)
    bars = [
        person.board.figure(*person.table.state.pieces_at(hexes[it])).most_life for it in ((8, 9), (9, 13))
    ]
    assert [*map(bool, bars)] == [True, False]


def test_the_reserves_of_both_sides_are_counted(person):
    blue_first(person, drill([("infantry", (7, 9)), ("flier", None)], [*FAR, ("lancer", None)]))
    assert "In reserve" in person.controls()
    assert "reserve" in person.controls()["Flier"].tip


def test_long_figures_in_the_objectives_keep_apart(person, monkeypatch):
    blue_first(person, drill([("infantry", (7, 9))], FAR))
    places, text = set(), Canvas.text

    def noting(ui, words, *rest, **more):
        rect = text(ui, words, *rest, **more)
        places.update([tuple(rect.inflate(4, 0))] if words == "888" else [])
        return rect

    monkeypatch.setattr(Canvas, "text", noting)
    grant(person, losses=dict.fromkeys((0, 1), (Loss("infantry", False, 888),)))
    one, other = map(Rect, sorted(places, key=lambda it: it[1])[-2:])  # the lowest row
    assert not one.colliderect(other)


def test_the_ground_does_not_speak_of_a_gate_that_may_be_broken(person):
    table = person.sit_down("highkeep")
    hex_ = next(iter(table.state.gate.values()))
    assert not [it for it in ground_facts(table.state, table.seats, hex_) if "gate stands" in it.words]
