import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.options import PASS, Destinations, Pick, Refusal
from game.match.history import AFTER_ANSWER, AFTER_CHANCE, NOTHING_TO_UNDO, Rewound
from game.match.replay import Replay
from game.rules.adventure.events import SiteRevealed
from game.rules.skirmish.cards_and_abilities import PlayCard
from game.rules.skirmish.turn import ChooseMiniature
from game.rules.vortices.rolls import Reroll
from tests.match.games import (
    EVERY_SCENARIO,
    any_answer,
    comparable_state,
    game_reaching,
    new,
    played,
    reloaded,
    size,
)


def choosing_a_miniature():
    return played(new(), until=lambda match: isinstance(match.prompt.step, ChooseMiniature))


def activate(match):
    match.answer(next(option for option in match.prompt.options() if isinstance(option, Pick)))


@pytest.mark.parametrize("name", EVERY_SCENARIO)
@settings(max_examples=size(4, 300))
@given(seed=st.integers(0, 999), actions=st.text("aaaaaauuurr", min_size=60, max_size=120))
def test_undo_and_redo_return_to_exactly_where_play_was(name, seed, actions):
    match = played(new(name, seed, "human"), seed % 60)
    match.history.block_undo(NOTHING_TO_UNDO)
    past, undone = [], []
    for action in actions:
        now = comparable_state(match)
        if action == "a" and match.prompt:
            past, undone = [*past, now], []
            match.answer(any_answer(match))
        elif action == "u" and not match.why_no_undo():
            match.undo()
            undone.append(now)
            assert comparable_state(match) == past.pop()
            assert match.dice.position == now[-1], "no roll is ever taken back"
        elif action == "r":
            assert bool(undone) == (match.why_no_redo() is None)
            if undone:
                match.redo()
                past.append(now)
                assert comparable_state(match) == undone.pop()
    assert Replay(match.snapshot()).fault is None


def test_a_move_can_be_taken_back_and_made_again():
    match = choosing_a_miniature()
    start = comparable_state(match)
    activate(match)
    match.answer(next(next(iter(it)) for it in match.prompt.choices if isinstance(it, Destinations)))
    moved = comparable_state(match)
    match.undo()
    match.undo()
    assert comparable_state(match) == start
    match.redo()
    match.redo()
    assert comparable_state(match) == moved


def test_a_roll_locks_undo():
    match = game_reaching(lambda match: match.prompt.step.interrupts == "reroll")
    match.answer(Reroll(0))
    assert match.why_no_undo() == AFTER_CHANCE
    with pytest.raises(Refusal, match="rolled"):
        match.undo()


def test_showing_a_card_locks_undo():
    def cards(match):
        return [option for option in match.prompt.choices if isinstance(option, PlayCard)]

    match = game_reaching(cards)
    match.answer(cards(match)[0])
    assert str(match.why_no_undo()) == "A God card has been shown."


def test_revealing_a_site_locks_undo():
    match = new("three-wells")
    while not any(isinstance(event, SiteRevealed) for event in match.answer(any_answer(match))):
        match = match if match.prompt else new("three-wells", match.seed + 1)
    assert str(match.why_no_undo()) in ("A site has been revealed.", "A new turn has begun.")


def test_undo_is_free_until_the_other_side_answers():
    match = choosing_a_miniature()
    seat = match.prompt.seat
    activate(match)
    match.answer(PASS)
    assert match.prompt.seat != seat
    assert match.why_no_undo() is None
    activate(match)
    match.undo()
    assert match.prompt.seat != seat
    assert match.why_no_undo() == AFTER_ANSWER


def test_an_answer_made_for_a_person_is_undone_with_their_own():
    match = choosing_a_miniature()
    start = comparable_state(match)
    activate(match)
    match.answer(PASS, asked=False)
    match.undo()
    assert comparable_state(match) == start


def test_bots_among_themselves_keep_no_history():
    match = played(new(player="random"), 20)
    assert match.history is None
    assert match.why_no_undo() == NOTHING_TO_UNDO


@pytest.mark.parametrize("name", EVERY_SCENARIO)
def test_a_rewind_survives_loading_is_marked_and_keeps_the_dice_unknown(name):
    def can_go_on_in_turn_2(match):
        begins = match.state.turn == 2 and match.why_no_rewind()
        return begins and played(reloaded(match), 1).state.turn == 2

    match = game_reaching(can_go_on_in_turn_2, name)
    state, _, log, _ = comparable_state(match)
    match = reloaded(played(match, 1))
    dice = match.dice.position
    match.rewind()
    assert comparable_state(match)[::2] == (state, [*log, Rewound(2)])
    assert match.dice.position == dice
    replay = Replay(played(match, 30).snapshot())
    assert replay.fault is None
    assert [frame.turn for frame in replay.frames if frame.rewound] == [2]


def test_an_error_in_the_rules_leaves_the_game_as_it_was(monkeypatch):
    def fail(step, battle, option):
        battle.life.clear()
        raise ZeroDivisionError

    match = choosing_a_miniature()
    before = comparable_state(match)
    monkeypatch.setattr(ChooseMiniature, "resolve", fail)
    with pytest.raises(ZeroDivisionError):
        activate(match)
    assert comparable_state(match) == before
