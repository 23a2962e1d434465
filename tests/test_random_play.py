"""The one test that every scenario of every game must pass. ETHERTABLE_GAMES says how many games of each."""

import os
from itertools import combinations_with_replacement, islice

import pytest
from msgspec.structs import replace

from game.ai.players import random_player
from game.ai.simulation import state_digest
from game.content.catalogue import catalogue
from game.content.scenarios import load_scenario
from game.engine.chance import RandomStream
from game.engine.options import PASS, Destinations
from game.engine.prompts import advance, answer
from game.match.match import Match
from game.rules.skirmish.scenario import Placement

GAMES = int(os.environ.get("ETHERTABLE_GAMES", "3"))
MAX_CHOICES = 50_000
SHIPPED = [entry.id for entry in catalogue() if entry.shipped]
PAIRINGS = list(combinations_with_replacement(("torgvar", "otraax", "rouna", "noctis"), 2))


def some_options(prompt, stream):
    """Every plain option, and both ends and a random member of all `Destinations`."""
    for choice in prompt.choices:
        if isinstance(choice, Destinations):
            listed = list(choice)
            yield from (listed[0], stream.choice(listed), listed[-1])
        else:
            yield choice


def try_options_on_clones(match, stream):
    state, prompt = match.state, match.prompt
    before = state_digest(state)
    for option in (*some_options(prompt, stream), *state.free_actions(prompt.seat)):
        clone = state.clone()
        answer(clone, prompt, option)
        advance(clone, stream.draw)
        assert not list(clone.broken_invariants())
    assert state_digest(state) == before, "a clone shares something with its original"
    assert not state.events


def play_at_random(scenario, seed):
    match, stream = Match(scenario, seed, ("random",) * len(scenario.seats())), RandomStream(f"test/{seed}")
    match.take_events()
    for _ in range(MAX_CHOICES):
        assert not list(match.state.broken_invariants())
        prompt = match.prompt
        if prompt is None:
            assert match.state.outcome is not None
            return
        assert 0 <= prompt.seat < len(match.seats)
        if len(list(islice(prompt.options(), 2))) < 2:
            assert prompt.offers(PASS) and prompt.step.conceals(match.state), "a question with one answer"
        assert prompt.step.question(match.state)
        if prompt.step.interrupts:
            assert prompt.offers(prompt.step.usual_answer(match.state))
            assert prompt.step.matters(match.state) in (True, False)
        if not stream.below(8):
            try_options_on_clones(match, stream)
        match.answer(random_player(match.state, prompt, stream))
    pytest.fail("the game does not end")


@pytest.mark.parametrize("name", SHIPPED)
def test_random_play_ends_and_breaks_nothing(name):
    scenario = load_scenario(name)
    for seed in range(GAMES):
        play_at_random(scenario, seed)


@pytest.mark.parametrize("factions", PAIRINGS, ids="-".join)
def test_random_play_between_every_profile_of_two_factions(factions):
    scenario = load_scenario("first-contact")
    library, sides = scenario.library, []
    for side, faction in zip(scenario.sides, factions, strict=True):
        domain = library.factions[faction].domain
        types = [name for name, profile in library.miniatures.items() if domain in profile.domains]
        squad = tuple(Placement(name, leader=library.miniatures[name].role == "leader") for name in types)
        zone = ((6, 8), (8, 10)) if not sides else ((15, 10), (13, 8))
        sides.append(replace(side, miniatures=squad, faction=faction, zone=zone, deck=None))
    for seed in range(GAMES):
        play_at_random(replace(scenario, sides=tuple(sides), terrain=()), seed)
