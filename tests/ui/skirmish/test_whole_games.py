"""Games played from end to end with nothing but the mouse."""

import pytest

from game.ai.players import players, random_player
from game.content.catalogue import catalogue
from game.engine.chance import RandomStream
from game.rules.skirmish.actions import Explore, Move
from game.rules.vortices.drift import SetFacing
from game.ui.board.figures import Figure
from game.ui.screens.title import TitleScene
from game.ui.table.dialogs.result import ResultDialog
from tests.ui.skirmish.skirmish_clicks import play_on
from tests.ui.skirmish.small_skirmishes import grant, small_skirmish

EASY = players("skirmish")["easy"]


def test_first_contact_is_played_from_the_title_screen_to_its_result(person):
    person.app.stack.push(TitleScene(person.shell))
    for button in ("New game", "First Contact", "Start"):
        person.click(button)
    person.scene = person.app.stack.top
    table = person.table
    assert table.seats.people == [0]

    answers = play_on(person, EASY, RandomStream(1))

    assert Move in map(type, answers)
    assert isinstance(person.app.stack.top, ResultDialog)
    assert person.app.stack.top.title == table.result_title(person.match.state.outcome.winner)
    person.click("Main menu")
    assert isinstance(person.app.stack.top, TitleScene)


def compare_after_animations(person, monkeypatch):
    """They alone must leave each figure where the rules have it, with its life. Gives what is compared."""
    table = person.table
    sync, compared = table.sync, []

    def compare_and_sync():
        battle, tokens = person.match.state, table.board.view.tokens
        shown = {it: (token.at, token.life) for it, token in tokens.items() if isinstance(token, Figure)}
        standing = {it: (middle(battle, it), battle.life[it]) for it in battle.position}
        assert {it: look for it, look in shown.items() if tokens[it].opacity} == standing
        compared.append(standing)
        sync()

    def middle(battle, miniature):
        return table.board.view.geometry.middle([*map(battle.board.axial, battle.hexes_of(miniature))])

    monkeypatch.setattr(table, "sync", compare_and_sync)
    return compared


def test_two_people_play_first_contact_with_every_animation(person, monkeypatch):
    person.shell.settings.speed = 4
    person.sit_down("first-contact")
    compared = compare_after_animations(person, monkeypatch)
    answers = play_on(person, EASY, RandomStream(1))

    assert {Move, Explore, SetFacing} <= set(map(type, answers))
    assert isinstance(person.app.stack.top, ResultDialog)
    assert len(compared[-1]) < len(compared[0]), "somebody has fallen"


@pytest.mark.parametrize("scenario", [entry.id for entry in catalogue() if entry.rules == "skirmish"])
def test_whatever_is_offered_can_be_done_by_mouse(person, scenario):
    table = person.sit_down(scenario, seats=("human", "random"))
    if person.tutor:
        person.tutor.leave()
    play_on(person, random_player, RandomStream(2), until=lambda table: table.state.turn > 1)
    assert table.state.turn == 2


def test_a_game_with_deployment_an_answered_god_card_and_a_reaction(person):
    table = person.sit_down(small_skirmish(blue=(None, None), red=(None, None)))
    board = table.state.board
    person.click("We go first" if person.match.prompt.seat == 0 else "They go first")
    person.click("Zone 1")
    person.click(board[10, 12])
    assert not table.state.position, "that hex is outside the zone"
    for cell in ((4, 9), (5, 8), (3, 9), (7, 8)):
        person.click(board[cell])
    assert len(table.state.position) == 4
    grant(person, faith={0: (1, 0, 0, 0)}, crystals={1: 2})

    person.click(board[4, 9])
    person.click("Show hand")
    person.click("Card: Tempered Steel")
    person.click("Confirm")
    assert person.status_line.startswith("Red: Respond")
    person.click("Show hand")
    person.click("Card: Seal of Torgvar")
    assert "converting 2 crystals" in person.status_line
    assert person.match.state.crystals[1] == 2, "nothing is spent unasked"
    person.click("Convert and play")
    assert "Tempered Steel is cancelled." in person.log

    person.click(board[5, 8])
    assert person.status_line.startswith("Red: Your Engeln Marshal is attacked")
    person.click("Defend")
    assert "Engeln Marshal defends." in person.log

    play_on(person, EASY, RandomStream(1))
    assert isinstance(person.app.stack.top, ResultDialog)
