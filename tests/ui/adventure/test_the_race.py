"""What the map and the top bar tell of the race: Shadows, blight, clues, wards and gates."""

import pytest
from msgspec.structs import replace

from game.content.scenarios import load_scenario
from game.engine.events import Event
from game.engine.hexsets import members
from game.match.match import Match
from game.match.replay import Replay
from game.rules.adventure import events
from game.rules.adventure import options as do
from game.rules.adventure.blight import spread_blight
from game.rules.adventure.components import RealmShadow, Well
from game.rules.adventure.gates import win_gate
from game.rules.adventure.items import leave_as_spoils
from game.rules.adventure.realm import CORNERS
from game.rules.adventure.scenario import with_avatars
from game.rules.adventure.shadows import MoveShadow
from game.rules.adventure.wells import assault_turns, delay_shadow
from game.ui.adventure.panels.clock import next_threat
from game.ui.adventure.pieces.courses import courses
from game.ui.adventure.setup.pane import AdventurePane
from game.ui.adventure.spec import TABLE
from game.ui.table.panels.bars import FORECAST_WIDTH
from tests.ui.adventure.race_scenes import add_shadow, beside, open_shop, put_party
from tests.ui.adventure.test_adventure_table import AUREL, arrange, open_ground, sit_down
from tests.ui.adventure.test_clarity import time_runs_out, written
from tests.ui.adventure.test_party_orders import deal
from tests.ui.person import played_by_bot


def painted(person, monkeypatch, paint):
    with monkeypatch.context() as patch:
        words = written(patch)
        ui = person.shell.display.canvas()
        ui.start(FORECAST_WIDTH)
        paint(ui)
    return " ".join(words)


def about(person, monkeypatch, hex_):
    return painted(person, monkeypatch, person.mode.preview(hex_).forecast)


def top_bar(person, monkeypatch):
    return painted(person, monkeypatch, person.scene.top.paint)


def test_every_event_has_a_line_or_is_told_by_another():
    told_by_another = {events.DiceCast}
    kinds = {it for it in Event.__subclasses__() if it.__module__ == events.__name__}
    assert {it for it in kinds if it not in TABLE.log_lines} <= told_by_another


@pytest.mark.parametrize("name", ["three-wells", "convergence"])
@pytest.mark.parametrize("delay", [0, 1])
def test_a_shadow_stands_after_each_turn_where_its_route_said(person, name, delay):
    table = sit_down(person, name)
    for gate in table.state.geography.sites_of("gate"):
        shadow = add_shadow(person, gate.at)
        arrange(person, lambda journey, it=shadow: journey.life.update({it: 30}))  # no vortex slays it
        arrange(person, lambda journey, it=shadow: delay_shadow(journey, it, delay, "gate"))
        course = courses(table.state)[shadow]
        assert all(("stop", it) in table.board.view.tokens for it in course.stops[delay:])
        for stop in course.stops:
            arrange(person, lambda journey, it=shadow: [MoveShadow(it)])
            assert table.state.position[shadow] == stop
        assert table.state.assault[shadow] == course.turns - len(course.stops)


def test_a_hex_says_when_a_shadow_will_stand_in_it(person, monkeypatch):
    table = sit_down(person)
    shadow = add_shadow(person, table.state.geography.sites_of("gate")[1].at)
    arrange(person, lambda journey: delay_shadow(journey, shadow, 1, "test"))
    stops = courses(table.state)[shadow].stops
    assert "will stand here in 2 turns" in about(person, monkeypatch, stops[1])


def test_the_clock_shows_the_next_well_that_could_be_light(person, monkeypatch):
    table = sit_down(person)
    assert "None" not in top_bar(person, monkeypatch) and "No Shadow is on the march" in top_bar(
        person, monkeypatch
    )
    first, second, _ = table.state.strongholds(None)
    sooner, later = add_shadow(person, first.at), add_shadow(person, second.at)
    arrange(person, lambda journey: journey.assault.update({sooner: 2, later: 5}))
    assert "2 turns" in top_bar(person, monkeypatch) and "Stronghold 1" in top_bar(person, monkeypatch)
    arrange(person, lambda journey: journey.clues.update({first.entity: Well.DARK}))
    assert next_threat(table.state)[0] == later and "5 turns" in top_bar(person, monkeypatch)


def test_a_turn_limit_shows_only_if_there_is_one(person, monkeypatch):
    sit_down(person)
    assert "Turn 1 of" not in top_bar(person, monkeypatch)
    arrange(person, lambda journey: time_runs_out(journey) and None)
    assert "Turn 1 of 1" in top_bar(person, monkeypatch)


def test_strongholds_show_their_odds_and_clues(person):
    table = sit_down(person)
    sites, tokens = [it.entity for it in table.state.strongholds(None)], table.board.view.tokens
    assert [tokens["well", it].words for it in sites] == ["33%"] * 3
    arrange(person, lambda journey: journey.clues.update({sites[0]: Well.DARK}))
    assert [tokens["well", it].words for it in sites] == ["Dark", "50%", "50%"]
    assert [(tokens[it].badge, tokens[it].is_goal) for it in sites[:2]] == [("clue", False), ("", True)]


def test_blight_lies_on_the_land_costs_more_and_closes_a_shop(person, monkeypatch):
    table = sit_down(person)
    city, ground = open_shop(person, "temple"), open_ground(person)
    cost = table.state.geography.cost(ground)
    arrange(person, lambda journey: spread_blight(journey, 1 << city.at | 1 << ground))
    assert ("blight", ground) in table.board.view.tokens and "Blight spreads over 2 hexes." in person.log
    assert f"(blight), costs {cost + 1}" in painted(person, monkeypatch, person.mode.about(ground))
    assert table.board.view.tokens[city.entity].badge == "lock"
    assert "Temple" in about(person, monkeypatch, city.at) and "Closed" in about(person, monkeypatch, city.at)
    put_party(person, city.at)
    assert not person.can_click("Visit")


def test_an_assaulted_stronghold_is_warded_from_beside_it(person, monkeypatch):
    table = sit_down(person)
    site = table.state.strongholds(None)[1]
    shadow = add_shadow(person, site.at)
    cost = table.state.library.land.ward
    assert "Ward" not in person.controls() and f"for {cost} life" in about(person, monkeypatch, site.at)
    put_party(person, beside(table.state, site.at))
    assert TABLE.hint_marks(do.Ward(site.entity), table)[0].places == [table.state.board.axial(site.at)]
    person.click("Ward")
    assert table.state.assault[shadow] == assault_turns(table.state, shadow) + 1
    assert (
        table.state.life[AUREL] == table.state.full_life(AUREL) - cost
        and "Aurel wards Stronghold 2." in person.log
    )
    assert "has been warded in this turn" in person.controls()["Ward"].disabled


def test_a_gates_guardian_is_challenged_until_it_is_beaten(person, monkeypatch):
    table = sit_down(person)
    gate = table.state.geography.sites_of("gate")[0]
    assert all(it in about(person, monkeypatch, gate.at) for it in ("1 treasure", "against the Guardian"))
    other = table.state.geography.sites_of("gate")[1]
    arrange(person, lambda journey: win_gate(journey, other))
    put_party(person, other.at)
    assert "Challenge" not in person.controls() and table.board.view.tokens[other.entity].badge == "victory"
    put_party(person, gate.at)
    person.click("Challenge")
    assert table.state.current_combat.creature.home == gate.entity


def test_a_shadow_on_a_gate_shows_its_own_rewards_and_not_the_guardians(person, monkeypatch):
    gate = sit_down(person).state.geography.sites_of("gate")[0]
    add_shadow(person, gate.at)
    words = about(person, monkeypatch, gate.at)
    assert "1 single-use item" in words and "1 treasure" not in words


def test_a_lair_says_what_it_yields_and_a_looted_one_that_it_yields_nothing(person, monkeypatch):
    table = sit_down(person)
    lair = table.state.geography.sites_of("lair")[0]
    colour = table.state.geography.terrain(lair.at).colour
    assert f"{colour.title()} soulshards: 1 to 2" in about(person, monkeypatch, lair.at)
    assert "1 treasure" in about(person, monkeypatch, lair.at)
    arrange(
        person, lambda journey: journey.looted.update({lair.entity: journey.library.generator.lair_hoard})
    )
    assert "yields nothing" in about(person, monkeypatch, lair.at)


def test_a_move_onto_a_landmark_takes_it_off_the_board(person):
    table = sit_down(person)
    journey = table.state
    at = next(it for it in members(person.mode.turn.reach) if it not in journey.geography.site_at)
    arrange(person, lambda journey: setattr(journey, "landmarks", (at,)))
    assert ("landmark", at) in table.board.view.tokens
    person.click(at)
    assert ("landmark", at) not in table.board.view.tokens
    assert any(it.startswith("Aurel has an encounter") for it in person.log)


@pytest.mark.parametrize(("avatars", "level"), [(1, "easy"), (8, "hard")])
def test_set_up_tells_the_pace_for_the_party_and_that_there_is_no_limit(person, monkeypatch, avatars, level):
    scenario = with_avatars(load_scenario("uncharted-lands"), avatars, difficulty=level)
    pane, pace = AdventurePane(person.shell, scenario), scenario.pace
    words = painted(person, monkeypatch, lambda ui: pane.paint(ui, ui.window.move_to(width=480)))
    assert f"spawn with {pace.life} life and move {pace.speed} hex" in words and "Suggested" in words
    assert "no turn limit" in pane.goals()[0] and "None" not in words


def test_the_clock_gives_the_chance_that_a_shadow_arrives(person, monkeypatch):
    sit_down(person)

    def change(journey):
        journey.sealed, journey.realm_shadow = (0,), RealmShadow(journey.spawn(), CORNERS[0], 3)

    arrange(person, change)
    assert "A Shadow comes next turn: 100%" in top_bar(person, monkeypatch)


def test_the_clock_counts_down_to_a_turn_limit_that_comes_first(person, monkeypatch):
    table = sit_down(person)
    add_shadow(person, table.state.geography.sites_of("gate")[0].at)
    assert "until a Shadow opens" in top_bar(person, monkeypatch)
    arrange(person, lambda journey: setattr(journey, "scenario", replace(journey.scenario, turns=1)))
    assert "1 turn until time runs out" in top_bar(person, monkeypatch)


def test_spoils_say_which_treasure_would_be_given_up(person, monkeypatch):
    sit_down(person)
    deal(person, aurel="dawnblade")
    arrange(person, lambda journey: leave_as_spoils(journey, (AUREL,), "bell-mace"))
    with monkeypatch.context() as patch:
        words = written(patch)
        person.hud.popup.paint(person.shell.display.canvas())
    assert "Aurel would give up Dawnblade." in words


def test_an_estimate_after_the_action_is_for_the_whole_band(person, monkeypatch):
    table = sit_down(person)
    person.click("Band together")
    arrange(person, lambda journey: journey.spend_action(AUREL))
    person.click("Avatar: Aurel")
    assert "the band of 3" in about(person, monkeypatch, table.state.geography.sites_of("lair")[0].at)


@pytest.mark.parametrize(("turns", "asked"), [(1, True), (2, False)])
def test_end_turn_asks_if_a_ward_could_still_save_a_well(person, turns, asked):
    table = sit_down(person)
    person.click("Band together")
    site = table.state.strongholds(None)[0]
    shadow = add_shadow(person, site.at)
    put_party(person, beside(table.state, site.at))
    arrange(person, lambda journey: journey.assault.update({shadow: turns}))
    person.click("End turn")
    assert person.can_click("End turn anyway") is asked


def test_the_chart_counts_the_wells_that_each_side_revealed():
    match = played_by_bot(Match(load_scenario("three-wells"), 1, ("random",) * 3), level="random")
    journey, scores = match.state, TABLE.charted(Replay(match.snapshot()))
    assert len(scores) == journey.turn + 1 and scores[0] == (0, 0) and sum(scores[-1]) > 0
    assert scores[-1][0] == len(journey.wells) - len(journey.revealed_by_foes)
