"""Games between bots, on as many cores as help."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from time import perf_counter

from msgspec import Struct, json

from game.ai.event_log import json_lines
from game.ai.players import choose
from game.engine.state import Scenario, State
from game.match import saves
from game.match.match import Match, Snapshot
from game.match.records import stored

_WORTH_SHARING = 2.0
"""Seconds of play left for which starting more processes pays."""


class Played(Struct, frozen=True):
    winner: int | None
    choices: int
    seconds: float
    digest: bytes  # of the final state
    log: bytes  # JSON Lines, if asked for
    over: bool = True


class Tally(Struct):
    """What `simulate --json` prints."""

    games: int
    wins: tuple[int, int]
    draws: int
    choices: int
    seconds: float  # spent playing, summed over all cores
    digest: str

    @classmethod
    def of(cls, games: Sequence[Played]) -> "Tally":
        winners = [game.winner for game in games if game.over]
        return cls(
            games=len(games),
            wins=(winners.count(0), winners.count(1)),
            draws=winners.count(None),
            choices=sum(game.choices for game in games),
            seconds=sum(game.seconds for game in games),
            digest=sha256(b"".join(game.digest for game in games)).hexdigest(),
        )


def fingerprint(state: State) -> bytes:
    return sha256(json.encode(stored(state))).digest()


def play_out(match: Match, number: int = 0, logged: bool = False, stop_after: int | None = None) -> Played:
    """Let the bots finish a match, or make so many choices in it."""
    events, choices, started = match.take_events(), 0, perf_counter()
    while match.prompt and choices != stop_after:
        happened = match.answer(choose(match))
        choices += 1
        if logged:
            events += happened
    seconds, outcome = perf_counter() - started, match.state.outcome
    log = json_lines(events, match.state.board, number) if logged else b""
    winner = outcome.winner if outcome else None
    return Played(winner, choices, seconds, fingerprint(match.state), log, over=outcome is not None)


def game_seed(seed: int, number: int) -> int:
    """The first game is the one that `play --seed` gives. Runs with different seeds share no game."""
    return seed + (number << 64)


def _play(
    scenario: Scenario, seats: tuple[str, ...], seed: int, logged: bool, save: bytes | None, number: int
) -> Played:
    since = saves.decode(save, scenario.id) if save else None
    return play_out(Match(scenario, game_seed(seed, number), seats, since), number, logged)


def simulate(
    scenario: Scenario,
    seats: tuple[str, ...],
    seed: int,
    numbers: range,
    jobs: int | None = None,
    logged: bool = False,
    since: Snapshot | None = None,
) -> Iterator[Played]:
    """These games in order, from the start or `since` a save. Each depends on its number and the seed."""
    save = saves.encode(since) if since else None  # a state reaches other processes only as a save
    play = partial(_play, scenario, seats, seed, logged, save)
    if jobs is None and numbers:
        yield (first := play(numbers[0]))
        numbers = numbers[1:]
        jobs = os.cpu_count() if first.seconds * len(numbers) > _WORTH_SHARING else 1
    if (jobs := min(jobs or 1, len(numbers))) <= 1:
        yield from map(play, numbers)
        return
    import multiprocessing
    import signal

    # Spawned as on every platform; Ctrl-C is left to this process, which then ends the workers.
    context = multiprocessing.get_context("spawn")
    with context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, numbers, chunksize=max(1, min(50, len(numbers) // (8 * jobs))))
