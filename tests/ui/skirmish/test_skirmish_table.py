import pygame
import pytest

from game.rules.skirmish.actions import Move
from game.rules.skirmish.profiles import Condition
from game.ui.board.tokens import BoardLabel, PathArrow
from game.ui.kit import text
from game.ui.vortices.panels.vortex_info import wonders_name
from tests.ui.skirmish.small_skirmishes import blue_first, grant, melee, small_skirmish

SWORDSMAN, ARCHER, MARSHAL = 2, 3, 4


@pytest.fixture
def written(monkeypatch):
    """Everything that is lettered from now on."""
    seen, render = [], text.render
    monkeypatch.setattr(text, "render", lambda words, *rest: seen.append(words) or render(words, *rest))
    return seen


def labels(table):
    return [mark.words for mark in table.board.view.marks if isinstance(mark, BoardLabel)]


def test_looking_at_miniatures_commits_none_until_one_acts(person):
    table = blue_first(person)
    board, answers = table.state.board, len(person.match.log)
    person.click(board[3, 9])
    person.click(board[5, 9])
    assert person.mode.selected == SWORDSMAN
    person.right_click()
    assert person.mode.selected is None
    assert len(person.match.log) == answers

    person.click(board[5, 9])
    person.click(board[7, 9])
    assert table.state.position[SWORDSMAN] == board[7, 9]
    assert table.state.activated == {SWORDSMAN: True}


def test_a_click_on_a_figures_head_selects_it(person):
    table = blue_first(person)
    x, y = person.point(table.state.position[SWORDSMAN])
    person.click((x, y - table.board.view.camera.size(0.8)))
    assert person.mode.selected == SWORDSMAN


def test_a_miniature_that_must_roll_first_is_activated_only_when_asked_twice(person):
    table = blue_first(person)
    grant(person, conditions={SWORDSMAN: (Condition.POISONED,)})
    person.click(table.state.position[SWORDSMAN])
    assert not person.match.state.activated
    person.click("Activate")
    assert table.state.is_active(SWORDSMAN)


@pytest.mark.parametrize(("cell", "gait"), [((8, 9), "step"), ((5, 5), "run")])
def test_a_click_steps_if_it_can_and_runs_if_it_must(person, cell, gait):
    table = blue_first(person)
    person.click(table.state.position[SWORDSMAN])
    person.click(table.state.board[cell])
    assert Move(table.state.board[cell], gait == "run") in person.match.log


def test_a_waypoint_takes_the_path_through_a_hazard_and_the_preview_warns_of_it(person, written):
    table = blue_first(person, small_skirmish(blue=((6, 11), (3, 9))))
    board = table.state.board
    person.click(board[6, 11])
    person.point(board[8, 11])
    assert not any("Fiery Earth:" in words for words in written)

    person.click("Waypoint")
    person.click(board[7, 12])
    person.point(board[8, 11])
    (trail,) = (mark for mark in table.board.view.marks if isinstance(mark, PathArrow))
    assert table.board.centre(board[7, 12]) in trail.points
    assert any("Fiery Earth:" in words for words in written)
    person.click(board[8, 11])
    assert "Fiery Earth strikes the Engeln Swordsman." in person.log


def test_walking_away_from_an_enemy_shows_its_free_attack(person):
    table = blue_first(person, small_skirmish(red=((6, 9), (17, 9))))
    person.click(table.state.position[SWORDSMAN])
    person.point(table.state.board[4, 7])
    assert "Free attack" in labels(table)


def test_pointing_at_a_vortex_shows_the_odds_of_exploring_it(person, written):
    table = blue_first(person, small_skirmish(blue=((8, 9), (3, 9))))
    person.click(table.state.position[SWORDSMAN])
    person.point(table.state.board[10, 9])
    assert written[written.index("1 crystal") + 1] == "67%"
    assert written[written.index("Turns to Destruction") + 1] == "17%"


def test_whatever_is_disabled_says_why(person):
    table = blue_first(person)
    person.click(table.state.position[SWORDSMAN])
    assert person.controls()["Melee"].disabled == "Out of reach."
    assert "beside a vortex" in person.controls()["Explore"].disabled
    person.point(table.state.board[14, 13])
    assert "too far" in str(person.input.preview.refusal)


def explore_with_a_crystal(person, asking="always"):
    person.shell.settings.asking["reroll"] = asking
    table = blue_first(person, small_skirmish(blue=((8, 9), (3, 9))))
    grant(person, crystals={0: 2})
    person.click(table.state.position[SWORDSMAN])
    person.click(table.state.board[10, 9])
    return table


def test_a_click_on_a_die_rerolls_it_for_a_crystal(person):
    table = explore_with_a_crystal(person)
    person.click("Die 0")
    assert table.state.crystals[0] == 1
    person.click("Accept")
    assert any(" Wonder: " in line for line in person.log)


def test_rerolls_can_be_declined_for_the_rest_of_the_turn(person):
    table = explore_with_a_crystal(person)
    prompt = person.match.prompt
    before = table.state.clone()
    person.click("Don't ask this turn")
    assert not person.play.controller.interruptions.wanted(prompt, before)
    before.turn += 1
    assert person.play.controller.interruptions.wanted(prompt, before)


def test_a_crystal_is_converted_from_the_top_bar(person):
    table = blue_first(person)
    grant(person, crystals={0: 1})
    person.click("Convert a crystal")
    person.click("Life")
    assert (table.state.crystals[0], table.state.faith[0]) == (0, (0, 0, 1, 0))


def test_turning_a_vortex_shows_where_it_may_drift(person):
    table = blue_first(person)
    while person.can_click("End") or table.state.unactivated(table.seats.viewer):
        if not person.can_click("End"):
            person.click(table.state.position[table.state.unactivated(table.seats.viewer)[0]])
        person.click("End")
    (vortex,) = table.state.reserve
    hexon = table.state.hexon[vortex]
    person.point(hexon + table.state.board.hexon_directions[2])
    assert sorted(labels(table)) == ["11%", "11%", "17%", "25%", "3%", "33%"]
    person.click(hexon + table.state.board.hexon_directions[2])
    assert table.state.facing[vortex] == 2


def test_two_people_at_one_screen_never_see_each_others_hand(person, written):
    def leaked(*cards):
        return any(card in words for card in cards for words in written + person.log)

    table = blue_first(person)
    assert not leaked("Tempered", "Seal")
    person.click("Show hand")
    assert leaked("Tempered")

    person.click(table.state.position[SWORDSMAN])
    person.press("End")
    written.clear()
    person.wait()
    assert person.status_line.startswith("Red")
    assert not leaked("Tempered", "Seal")


def test_a_log_line_opens_to_show_its_rule(person, written):
    blue_first(person)
    line = max(index for index, words in enumerate(person.log) if "initiative" in words)
    person.click(f"Log line {line}")
    assert any(words.startswith("B7") for words in written)


def test_a_click_skips_an_animation(person):
    table = blue_first(person)
    person.shell.settings.speed = 1
    person.click(table.state.position[SWORDSMAN])
    person.press(goal := table.state.board[8, 9])
    person.app.step()
    assert table.board.figure(SWORDSMAN).at != table.board.centre(goal)
    person.press(goal)
    person.app.step()
    assert table.board.figure(SWORDSMAN).at == table.board.centre(goal)
    assert person.mode


def test_no_control_of_an_answered_prompt_outlives_it(person):
    table = blue_first(person)
    grant(person, crystals={0: 1})
    person.shell.settings.speed = 1
    person.click(table.state.position[SWORDSMAN])
    assert person.can_click("Convert a crystal")
    person.press(table.state.board[5, 5])
    person.app.step()
    assert not any(map(person.can_click, ("Convert a crystal", "End")))


def test_two_clicks_within_one_frame_both_count(person):
    table = blue_first(person)
    person.click(table.state.position[SWORDSMAN])
    for point in (person.point(table.state.board[7, 9]), person.controls()["End"].rect.center):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=point, button=pygame.BUTTON_LEFT))
    person.wait()
    assert person.status_line.startswith("Red")


def test_escape_backs_out_before_it_opens_the_menu(person):
    table = blue_first(person)
    person.click(table.state.position[ARCHER])
    person.key(pygame.K_ESCAPE)
    assert person.app.stack.top is person.scene
    person.key(pygame.K_ESCAPE)
    assert person.can_click("Resume")


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160), (800, 600)])
def test_every_control_is_inside_the_window(person, size):
    table = blue_first(person)
    pygame.display.set_mode(size)
    person.shell.display.rescale()
    person.click(table.state.position[ARCHER])
    window = person.shell.display.screen.get_rect()
    assert all(window.contains(control.rect) for control in person.scene.controls())


def test_deployment_offers_another_miniature_only_while_there_is_one(person):
    person.sit_down("three-fords")
    offers = set()
    person.click("We go first")
    person.click("Zone 1")
    while "deploy" in person.status_line:
        figures = [it for it in person.input.buttons if it.icon.startswith("figures/")]
        offers.add(("another" in person.status_line, len(figures) > 1))
        person.click(min(person.mode.targets))
    assert offers == {(True, True), (False, False)}


def test_a_sheet_says_what_breach_does(person, written):
    table = person.sit_down()
    [rider] = [it for it in table.state.side if table.name_of(it) == "Possessed Rider"]
    person.point(table.state.position[rider])
    assert any("Breach" in it and "Defence die is rerolled" in it for it in written)


def test_wonders_are_counted_in_plain_words():
    assert wonders_name(("positive", "negative")) == "1 good and 1 bad Wonder"
    assert wonders_name(("negative", "negative")) == "2 bad Wonders"


def test_the_log_has_an_attack_once_and_before_the_reaction_to_it(person):
    table = blue_first(person, melee())
    for click in (table.state.position[SWORDSMAN], table.state.position[MARSHAL], "Defend"):
        person.click(click)
    told = [line for line in person.log if line.endswith(("attacks the Engeln Marshal.", "defends."))]
    assert told == ["Engeln Swordsman attacks the Engeln Marshal.", "Engeln Marshal defends."]


def test_a_card_that_would_move_a_miniature_through_a_vortex_warns_of_the_contact(person, written):
    table = blue_first(person, small_skirmish(blue=((10, 7), (3, 9))))
    grant(person, hand={0: ("headlong-charge",)}, faith={0: (0, 1, 0, 0)})
    for click in (table.state.position[SWORDSMAN], "Show hand", "Card: Headlong Charge", "Confirm"):
        person.click(click)
    person.point(table.state.board[10, 9])
    assert "Ending its activation in the vortex is a contact." in written


def test_an_attack_on_the_last_enemy_says_how_the_game_would_end(person, written):
    table = blue_first(person, melee())
    person.match.state.remove(MARSHAL + 1)
    grant(person)
    person.click(table.state.position[SWORDSMAN])
    person.point(table.state.position[MARSHAL])
    assert "As things stand, it is a draw." in " ".join(written)
