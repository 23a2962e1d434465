"""Miniatures that arrive in mid-game, are large or belong to nobody, in the window."""

import pytest
from pygame import Vector2

from game.ai.players import players
from game.engine.chance import RandomStream
from game.engine.prompts import advance
from game.match.replay import replay_of
from game.rules.skirmish.arrival import arrive
from game.rules.skirmish.battle import NOBODY
from game.rules.skirmish.miniatures import Miniature
from game.ui.board.tokens import Layer
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.screens.replay_viewer import viewer_for
from game.ui.table.dialogs.result import ResultDialog
from tests.rules.skirmish.arrivals import NEWCOMERS, with_arrivals
from tests.ui.skirmish.skirmish_clicks import play_on
from tests.ui.skirmish.small_skirmishes import blue_first, small_skirmish
from tests.ui.skirmish.test_animations import frames

ARCHER, CELL = 3, (7, 5)
SIZES = pytest.mark.parametrize("size", ["large", "big", "huge"])


def giant_of(size):
    return Miniature(size, name="Giant")


def joined(person, side, size="infantry"):
    """A game in which Blue is to choose a miniature, and its Archer has the Giant in range."""
    blue_first(person, small_skirmish(blue=((5, 12), (3, 5))))
    match = person.match
    giant = arrive(match.state, side, giant_of(size), match.state.board[CELL])
    match.prompt = advance(match.state, match.dice.draw)
    match.take_events()
    person.play.resync()
    person.wait()
    return giant


@pytest.mark.parametrize(("side", "colour"), [(1, theme.SIDES[1]), (NOBODY, theme.NEUTRAL)])
def test_an_arrival_fades_in_and_is_logged(person, side, colour):
    table = blue_first(person)
    tokens, giant = table.board.view.tokens, table.state.entities
    shown = frames(person, lambda battle: arrive(battle, side, giant_of("large"), battle.board[CELL]))
    opacities = [tokens[giant].opacity for _ in shown if giant in tokens]
    assert opacities == sorted(opacities) and opacities[0] < opacities[-1] == 1
    assert (table.log.lines[-1].words, table.log.lines[-1].colour) == ("Giant arrives.", colour)


@SIZES
def test_a_large_miniature_is_drawn_over_all_its_hexes(person, size):
    giant, board = joined(person, 0, size), person.board
    figure, camera = board.figure(giant), board.view.camera
    centres = [*map(board.centre, board.state.hexes_of(giant))]
    tints = [it.get_rect(topleft=at) for layer, (it, at) in figure.draw(camera) if layer is Layer.TILE]
    for tint, centre in zip(tints, centres, strict=True):
        assert Vector2(tint.center).distance_to(camera.to_screen(centre)) < 2
    assert figure.at.distance_to(sum(centres, Vector2()) / len(centres)) < 0.01
    assert figure.screen_rect(camera).width > 1.5 * board.figure(ARCHER).screen_rect(camera).width


@SIZES
def test_it_is_picked_on_any_of_its_hexes(person, size):
    giant = joined(person, 0, size)
    hexes = person.table.state.hexes_of(giant)
    for hex_ in hexes:
        person.click(person.table.state.position[ARCHER])
        person.click(hex_)
        assert person.mode.selected == giant and person.board.figure(giant).raised


def test_a_large_miniature_can_step_to_a_hex_that_it_fills(person):
    giant = joined(person, 0, "large")
    here, there, _ = person.table.state.hexes_of(giant)
    person.click(here)
    person.click(there)
    assert person.match.state.position[giant] == there


@SIZES
@pytest.mark.parametrize("side", [1, NOBODY])
def test_it_is_targeted_on_any_of_its_hexes(person, side, size):
    giant, battle = joined(person, side, size), person.table.state
    person.click(battle.position[ARCHER])
    for hex_ in battle.hexes_of(giant):
        person.point(hex_)
        assert [it.target for it in person.input.preview.click.args] == [giant]
    person.click(battle.hexes_of(giant)[-1])
    assert "Dryadint Archer shoots at Giant." in person.log


def test_a_miniature_of_nobody_has_a_neutral_card_and_no_talk_of_turns(person, monkeypatch):
    giant, written = joined(person, NOBODY), {}

    def noting(method):
        def write(ui, words, font=None, colour=None, *rest, **more):
            written[str(words)] = colour
            return method(ui, words, *filter(None, (font, colour)), *rest, **more)

        return write

    for name in ("write", "one_line"):
        monkeypatch.setattr(Canvas, name, noting(getattr(Canvas, name)))
    person.point(person.table.state.position[giant])
    person.wait()
    assert (
        written["Giant"] == written["It belongs to nobody, and is an enemy to both sides."] == theme.NEUTRAL
    )
    assert "Deep red: where it may take a free attack." in written
    person.click(person.table.state.position[ARCHER])
    person.point(person.table.state.position[giant])
    person.wait()
    assert "Before any reroll." in written
    assert not [words for words in written if "this turn" in words and ("acts" in words or "ends" in words)]


def test_such_a_battle_is_played_by_mouse_against_a_bot_and_replayed(person, monkeypatch):
    person.shell.settings.speed = 8
    person.sit_down(with_arrivals(monkeypatch, turns=3), seats=("human", "normal"))
    play_on(person, players("skirmish")["easy"], RandomStream(1))
    assert isinstance(person.app.stack.top, ResultDialog)
    lines = {f"{miniature.name} arrives." for _, miniature in NEWCOMERS}
    assert lines <= set(person.log)

    replay = replay_of(person.match)
    assert replay.fault is None
    person.open(viewer_for(person.shell, replay))
    person.play.seek(next(at for at, it in enumerate(replay.frames) if it.turn == 2))
    person.wait()
    assert lines <= set(person.log)
