"""Launch time, CPU while waiting and memory, of the whole program beside Wesnoth."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

import game
from tests.benchmarks.display import HEIGHT, WIDTH
from tests.benchmarks.rows import row

LAUNCHES = 7
FIRST_LAUNCHES = 3
OPENING = 20  # seconds, in which any opening animation ends
WAITING = 15
PLAY = [Path(sys.executable).with_name("ethertable"), "play", "--seed", "1"]
WESNOTH = f"""--windowed --resolution {WIDTH}x{HEIGHT} --campaign Heir_To_The_Throne --campaign-difficulty 1
    --campaign-scenario 01_The_Elves_Besieged --campaign-skip-story --nosound --noaddons""".split()


@contextmanager
def running(command, display, environment=None):
    """The process, and the seconds that it took to draw a battlefield."""
    display.wait_until(battlefield=False)
    started = time.perf_counter()
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            display.wait_until(battlefield=True)
            yield psutil.Process(process.pid), time.perf_counter() - started
        finally:
            process.kill()


def launch(command, display, environment=None):
    with running(command, display, environment) as (_, seconds):
        return seconds


def wesnoth(folder):
    program = shutil.which("wesnoth-1.16", path=f"{os.environ['PATH']}:/usr/games")
    return [program, "--userdata-dir", folder / "wesnoth", *WESNOTH]


def our_first_launch(display):
    """With no user folder, and no bytecode of our own. Python and the libraries keep theirs."""
    bytecode, package = display.folder / "bytecode", Path(game.__file__).parent
    with tempfile.TemporaryDirectory() as empty:
        shutil.rmtree(bytecode / package.relative_to(package.anchor), ignore_errors=True)
        caches = {"ETHERTABLE_HOME": f"{empty}/home", "PYTHONPYCACHEPREFIX": str(bytecode)}
        return launch([*PLAY, "first-contact"], display, os.environ | caches)


def their_first_launch(display):
    with tempfile.TemporaryDirectory() as empty:
        return launch(wesnoth(Path(empty)), display, os.environ | {"XDG_CACHE_HOME": empty})


def first_launch_row(display):
    our_first_launch(display)  # which compiles the libraries
    rounds = [(our_first_launch(display), their_first_launch(display)) for _ in range(FIRST_LAUNCHES)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    return row("First launch with empty caches, first-contact", ours, theirs, "s", most=0.5)


def at_rest(command, display, keys=()):
    """The per cent of a core, and the resident MiB, of a program that waits for its player."""
    with running(command, display) as (process, _):
        display.xdotool("mousemove", WIDTH // 2, 100)
        for key in keys:
            time.sleep(5)
            display.xdotool("key", key)
        time.sleep(OPENING)
        return process.cpu_percent(WAITING), process.memory_info().rss / 2**20


def rows(display):
    from game.ui.shell.settings import Settings

    Settings(window=(WIDTH, HEIGHT), effects=0, ambience=0).save()  # Wesnoth is silent too
    ours = {name: [*PLAY, name] for name in ("first-contact", "convergence")}
    commands = {"wesnoth": wesnoth(display.folder), **ours}
    # The first round fills both programs' caches. The rest take turns, so that any noise is shared.
    rounds = [{name: launch(it, display) for name, it in commands.items()} for _ in range(LAUNCHES + 1)][1:]
    launches = {name: median(times[name] for times in rounds) for name in commands}
    their_cpu, their_memory = at_rest(commands.pop("wesnoth"), display, keys=("Return", "Return"))
    for name, command in commands.items():
        cpu, memory = at_rest(command, display)
        yield row(f"Launch to a battlefield, {name}", launches[name], launches["wesnoth"], "s", most=0.25)
        yield row(f"CPU while waiting, {name}", cpu, their_cpu, "%", most=0.4)
        yield row(f"Memory, {name}", memory, their_memory, "MiB", most=0.4)
    yield first_launch_row(display)
