"""Whole games: the players are fair, repeatable and sound. Their strength is a benchmark's business."""

import pytest
from msgspec.structs import replace

from game.ai.players import choose, hint
from game.ai.simulation import Tally, play_out, simulate, state_digest
from game.ai.skirmish import (
    auras,
    field_cache,
    lines_of_fire,
    matchups,
    miniature_stats,
    odds,
    points,
    walking,
)
from game.content.catalogue import catalogue
from game.content.scenarios import load_scenario
from game.engine.chance import RandomStream
from game.match.match import Match
from game.rules.skirmish.events import ActivationStarted

SKIRMISHES = [entry.id for entry in catalogue() if entry.shipped and entry.rules == "skirmish"]
LEVELS = ("easy", "normal", "hard")


def short(name="first-contact", turns=3, **changes):
    return replace(load_scenario(name), turns=turns, **changes)


@pytest.mark.parametrize("side", (0, 1))
def test_easy_beats_random_from_either_side(side):
    seats = ("random", "easy") if side else ("easy", "random")
    tally = Tally.of(list(simulate(load_scenario("first-contact"), seats, 1, range(6), jobs=1)))
    assert tally.wins[side] >= 5


@pytest.mark.parametrize("name", SKIRMISHES)
def test_a_person_is_interrupted_at_most_twice_an_activation(name):
    match = Match(load_scenario(name), 2, ("easy", "normal"))
    interruptions = activations = 0
    while prompt := match.prompt:
        interruptions += bool(prompt.step.interrupts) and prompt.step.matters(match.state)
        activations += sum(isinstance(event, ActivationStarted) for event in match.answer(choose(match)))
    assert 0 < interruptions <= 2 * activations


@pytest.mark.parametrize("level", (*LEVELS, "expert"))
def test_neither_the_other_hand_nor_the_dice_to_come_change_a_choice(level):
    match, other_hands = Match(short(), 3, (level, level)), 0
    while prompt := match.prompt:
        twin, enemy = match.snapshot().resume(), 1 - prompt.seat
        twin.state.redeal(prompt.seat, RandomStream(len(match.log)))
        twin.dice = RandomStream("other dice")
        other_hands += twin.state.hand[enemy] != match.state.hand[enemy]
        choice = choose(match)
        assert choose(twin) == choice
        match.answer(choice)
    assert other_hands > 50


def test_what_a_player_has_worked_out_before_does_not_change_its_game():
    straight = play_out(Match(short(), 4, ("normal", "hard"))).digest
    match = Match(short(), 4, ("normal", "hard"))
    play_out(match, stop_after=40)
    for module in (field_cache, auras, lines_of_fire, matchups, miniature_stats, odds, points, walking):
        for remembered in (it for it in vars(module).values() if hasattr(it, "cache_clear")):
            remembered.cache_clear()
    assert play_out(match.snapshot().resume()).digest == straight


@pytest.mark.parametrize("level", ("easy", "normal"))
def test_the_scale_of_the_points_does_not_change_the_play(level):
    goals = load_scenario("first-contact").victory
    inflated = tuple(replace(goal, points=64 * goal.points) for goal in goals)
    matches = [Match(short(victory=victory), 5, (level, level)) for victory in (goals, inflated)]
    for match in matches:
        play_out(match)
    assert matches[0].log == matches[1].log


def test_a_game_with_nothing_to_play_for_is_played_to_a_draw():
    played = play_out(Match(short(turns=2, victory=(), vortices=()), 6, ("hard", "normal")))
    assert (played.over, played.winner) == (True, None)


@pytest.mark.parametrize("name", ("three-fords", "winter-regalia"))
def test_a_hint_is_what_hard_does_in_one_sentence_and_disturbs_nothing(name):
    match = Match(short(name), 7, ("hard", "random"))
    while match.prompt:
        if match.prompt.seat:
            match.answer(choose(match))
            continue
        before = state_digest(match.state), match.dice.position, [it.position for it in match.streams]
        option, message = hint(match)
        sentence = str(message)
        assert (
            state_digest(match.state),
            match.dice.position,
            [it.position for it in match.streams],
        ) == before
        assert sentence[0].isupper() and sentence.index(".") == len(sentence) - 1 and ": " in sentence
        assert choose(match) == option
        match.answer(option)
