"""`ethertable simulate`"""

import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from game.ai.simulation import Played, Tally, play_out, simulate
from game.commands.party import with_party
from game.commands.seating import seats_from
from game.content.scenarios import load_scenario
from game.engine.state import Scenario
from game.files import write_atomically
from game.match import saves
from game.match.match import HUMAN, Match, Snapshot

_PROGRESS = "{percentage:3.0f}% {bar} {n}/{total} games, {remaining} left"


def run(arguments: Namespace) -> int:
    _check(arguments)
    saved = saves.read(Path(arguments.scenario)) if saves.is_save(arguments.scenario) else None
    scenario = saved.scenario if saved else load_scenario(arguments.scenario)
    scenario = with_party(scenario, arguments, saved is not None)
    seats = seats_from(arguments.seats or _usual_seats(saved), scenario, people=False)
    saved = saved and replace(saved, seats=seats)
    if arguments.report:
        _try_writing(arguments.report)
    played = _collected(_games(arguments, scenario, seats, saved), arguments)
    if stopped := len(played) < arguments.games:
        print(f"Stopped after {len(played)} of {arguments.games} games.", file=sys.stderr)
    tally = Tally.of(played)
    print(json.encode(tally).decode() if arguments.json else _summary(tally, scenario), flush=True)
    if arguments.report and played:
        from game.ui.report.page import report  # the plotting takes a second to load

        page = report(played, scenario, seats, arguments.seed, arguments.games, saved)
        write_atomically(arguments.report, page.encode())
    if stopped:
        raise KeyboardInterrupt  # for the exit status, now that what there is has been told
    return 0


def _check(arguments: Namespace) -> None:
    if arguments.stop_after is not None and not arguments.save:
        raise ArgumentTypeError("--stop-after needs --save FILE")
    if arguments.save and arguments.games > 1:
        raise ArgumentTypeError("--save keeps one game; leave out --games")
    if arguments.report and arguments.stop_after is not None:
        raise ArgumentTypeError("--report needs whole games; leave out --stop-after")
    if arguments.report and arguments.report.suffix.lower() not in (".html", ".htm"):
        raise ArgumentTypeError("--report writes a web page; give it a name that ends in .html")


def _try_writing(path: Path) -> None:
    """Fail now, and not after an hour's play."""
    is_new = not path.exists()
    path.open("ab").close()
    if is_new:
        path.unlink()


def _games(
    arguments: Namespace, scenario: Scenario, seats: tuple[str, ...], saved: Snapshot | None
) -> Generator[Played, None, None]:
    numbers, logged, studied = range(arguments.games), bool(arguments.log), bool(arguments.report)
    if saved or arguments.save:
        match = saved.resume() if saved else Match(scenario, arguments.seed, seats)
        first = play_out(match, 0, logged, arguments.stop_after, studied)
        if arguments.save:
            saves.save(match, arguments.save)
        yield first
        numbers = numbers[1:]
    yield from simulate(scenario, seats, arguments.seed, numbers, arguments.jobs, logged, saved, studied)


def _usual_seats(saved: Snapshot | None) -> str:
    """A save's own bots. Where nobody or a person sat, the game is played at random."""
    return ",".join("random" if seat == HUMAN else seat for seat in (saved.seats if saved else [HUMAN]))


def _collected(games: Generator[Played, None, None], arguments: Namespace) -> list[Played]:
    """All games, or the first so many on Ctrl-C. The log is written as they come, and not held in memory."""
    played = []
    with suppress(KeyboardInterrupt), closing(games), ExitStack() as stack:
        log = stack.enter_context(arguments.log.open("wb")) if arguments.log else None
        watched: Iterable[Played] = games
        if sys.stderr.isatty():
            from tqdm import tqdm

            bar = tqdm(games, total=arguments.games, leave=False, bar_format=_PROGRESS, smoothing=0)
            watched = stack.enter_context(bar)
        for game in watched:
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
            *(f"  {name:<{width}} {count:>6} {count / (tally.games or 1):>7.1%}" for name, count in rows),
            f"{tally.choices} choices in {tally.seconds:.2f} s; digest {tally.digest[:16]}",
        ]
    )
