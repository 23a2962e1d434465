import pytest

from game.ai.players import choose
from game.ai.simulation import Tally, simulate
from game.content.scenarios import catalogue, load_scenario
from game.engine.chance import Stream
from game.match.match import Match
from game.rules.skirmish.events import ActivationStarted

SKIRMISHES = [entry.id for entry in catalogue() if entry.shipped and entry.rules == "skirmish"]


@pytest.mark.parametrize("side", (0, 1))
def test_easy_beats_random_from_either_side(side):
    seats = ("random", "easy") if side else ("easy", "random")
    tally = Tally.of(list(simulate(load_scenario("first-contact"), seats, 1, range(6), jobs=1)))
    assert tally.wins[side] >= 5


@pytest.mark.parametrize("name", SKIRMISHES)
def test_a_person_is_interrupted_at_most_twice_an_activation(name):
    match = Match(load_scenario(name), 2, ("easy", "easy"))
    interruptions = activations = 0
    while prompt := match.prompt:
        interruptions += bool(prompt.step.interrupts) and prompt.step.matters(match.state)
        activations += sum(isinstance(event, ActivationStarted) for event in match.answer(choose(match)))
    assert 0 < interruptions <= 2 * activations


def test_the_other_hand_does_not_change_what_easy_does():
    match = Match(load_scenario("first-contact"), 3, ("easy", "easy"))
    for number in range(80):
        seat, state, stream = match.prompt.seat, match.state, match.streams[match.prompt.seat]
        match.state, match.streams[seat] = state.clone(), Stream(stream.seed, stream.position)
        match.state.redeal(seat, Stream(number))
        with_another_hand = choose(match)
        match.state, match.streams[seat] = state, stream
        assert choose(match) == with_another_hand
        match.answer(with_another_hand)
