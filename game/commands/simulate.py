"""`ethertable simulate`"""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack

from msgspec import json
from msgspec.structs import replace

from game.ai.simulation import Played, Tally, simulate
from game.commands.seating import seats_from
from game.content.scenarios import load_scenario
from game.engine.state import Scenario


def run(arguments: Namespace) -> int:
    scenario = load_scenario(arguments.scenario)
    seats = seats_from(arguments.seats or "random", scenario, people=False)
    numbers, logged = range(arguments.games), arguments.log is not None
    games = simulate(scenario, seats, arguments.seed, numbers, arguments.jobs, logged)
    tally = Tally.of(_collected(games, arguments))
    print(json.encode(tally).decode() if arguments.json else _summary(tally, scenario))
    return 0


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
