"""Random play and clones, beside catanatron's."""

import random
from statistics import median
from time import perf_counter
from timeit import repeat

from catanatron import Color, Game, RandomPlayer

from game.ai.players import choose
from game.ai.simulation import game_seed
from game.content.scenarios import load_scenario
from game.match.match import Match
from tests.benchmarks.rows import row

ROUNDS = 5
GAMES = {"first-contact": 200, "highkeep": 100, "three-wells": 100, "shadow-war": 20}
CATAN_GAMES = 20


class RandomCatanPlayer(RandomPlayer):
    """Like ours, its choices are the decisions that had two or more answers."""

    choices = 0

    def decide(self, game, playable_actions):
        RandomCatanPlayer.choices += len(playable_actions) > 1
        return random.choice(playable_actions)


def catan(seed):
    return Game([RandomCatanPlayer(colour) for colour in Color], seed=seed)


def their_play(seed):
    RandomCatanPlayer.choices, seconds = 0, 0
    for number in range(CATAN_GAMES):
        game, started = catan(seed * CATAN_GAMES + number), perf_counter()
        game.play()
        seconds += perf_counter() - started
    return RandomCatanPlayer.choices / seconds, CATAN_GAMES / seconds


def our_play(name, seed):
    """As the peer does, it lists every legal action at every prompt, and picks evenly among them."""
    scenario, choices, seconds = load_scenario(name), 0, 0
    random.seed(seed)
    for number in range(GAMES[name]):
        match = Match(scenario, game_seed(seed, number), ("random",) * len(scenario.seats()))
        started = perf_counter()
        while prompt := match.prompt:
            options = [*prompt.options()]
            choices += len(options) > 1
            match.answer(random.choice([*options, *match.state.free_actions(prompt.seat)]))
        seconds += perf_counter() - started
    return choices / seconds, GAMES[name] / seconds


def microseconds(action):
    return min(repeat(action, number=2000, repeat=ROUNDS)) / 2000 * 1e6


def mid_game(name):
    scenario = load_scenario(name)
    match = Match(scenario, 1, ("easy",) * len(scenario.seats()))
    while match.prompt and match.state.turn <= min((scenario.turns or 16) // 2, 8):
        match.answer(choose(match))
    return match.state


def rows(_):
    rounds = [
        {"catan": their_play(seed), **{it: our_play(it, seed) for it in GAMES}} for seed in range(ROUNDS)
    ]
    speeds = {name: [median(each[name][at] for each in rounds) for at in (0, 1)] for name in rounds[0]}
    their_choices, their_games = speeds.pop("catan")
    for name, (choices, games) in speeds.items():
        measure = f"Random play, {name} ({games:.0f} games/s to {their_games:.0f})"
        yield row(measure, choices, their_choices, "choices/s", least=2)
    game = catan(1)
    for _ in range(400):
        game.play_tick()
    theirs = microseconds(game.state.copy)
    for name in GAMES:
        yield row(f"Clone, {name}", microseconds(mid_game(name).clone), theirs, "µs", most=0.5)
