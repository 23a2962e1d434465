"""`ethertable simulate`"""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from game.ai.simulation import Played, Tally, play_out, simulate
from game.commands.party import with_party
from game.commands.seating import seats_from
from game.content.scenarios import load_scenario
from game.engine.state import Scenario
from game.match import saves
from game.match.match import HUMAN, Match, Snapshot


def run(arguments: Namespace) -> int:
    if arguments.stop_after is not None and not arguments.save:
        raise ArgumentTypeError("--stop-after needs --save FILE")
    if arguments.save and arguments.games > 1:
        raise ArgumentTypeError("--save keeps one game; leave out --games")
    saved = saves.read(Path(arguments.scenario)) if saves.is_save(arguments.scenario) else None
    scenario = saved.scenario if saved else load_scenario(arguments.scenario)
    scenario = with_party(scenario, arguments, saved is not None)
    tally = Tally.of(_collected(_games(arguments, scenario, saved), arguments))
    print(json.encode(tally).decode() if arguments.json else _summary(tally, scenario))
    return 0


def _games(arguments: Namespace, scenario: Scenario, saved: Snapshot | None) -> Iterator[Played]:
    seats = seats_from(arguments.seats or _usual_seats(saved), scenario, people=False)
    numbers, logged = range(arguments.games), arguments.log is not None
    saved = saved and replace(saved, seats=seats)
    if not (saved or arguments.save):
        return simulate(scenario, seats, arguments.seed, numbers, arguments.jobs, logged)
    match = saved.resume() if saved else Match(scenario, arguments.seed, seats)
    first = play_out(match, 0, logged, arguments.stop_after)
    if arguments.save:
        saves.save(match, arguments.save)
    others = simulate(scenario, seats, arguments.seed, numbers[1:], arguments.jobs, logged, saved)
    return chain([first], others)


def _usual_seats(saved: Snapshot | None) -> str:
    """A save's own bots. Where nobody or a person sat, the game is played at random."""
    return ",".join("random" if seat == HUMAN else seat for seat in (saved.seats if saved else [HUMAN]))


def _collected(games: Iterator[Played], arguments: Namespace) -> list[Played]:
    """The log is written as the games come, so that a long run does not hold it in memory."""
    played = []
    with ExitStack() as stack:
        log = stack.enter_context(arguments.log.open("wb")) if arguments.log else None
        for game in games:
            if log:
                log.write(game.log)
            played.append(replace(game, log=b""))
    return played


def _summary(tally: Tally, scenario: Scenario) -> str:
    rows = [*zip(scenario.teams(), tally.wins, strict=True), ("Draws", tally.draws)]
    width = max(len(name) for name, _ in rows)
    return "\n".join(
        [
            f"{scenario.name}: {tally.games} games",
            *(f"  {name:<{width}} {count:>6} {count / tally.games:>7.1%}" for name, count in rows),
            f"{tally.choices} choices in {tally.seconds:.2f} s; digest {tally.digest[:16]}",
        ]
    )
