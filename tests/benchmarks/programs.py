"""Launch time, CPU while waiting and memory, of the whole program beside Wesnoth."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from tests.benchmarks.display import HEIGHT, WIDTH
from tests.benchmarks.rows import row

LAUNCHES = 7
WAITING = 15  # seconds
WESNOTH = f"""--windowed --resolution {WIDTH}x{HEIGHT} --campaign Heir_To_The_Throne --campaign-difficulty 1
    --campaign-scenario 01_The_Elves_Besieged --campaign-skip-story --nosound --noaddons""".split()


@contextmanager
def running(command, display):
    """The process, and the seconds that it took to draw a battlefield."""
    display.wait_until(battlefield=False)
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            display.wait_until(battlefield=True)
            yield psutil.Process(process.pid), time.perf_counter() - started
        finally:
            process.kill()


def launch(command, display):
    with running(command, display) as (_, seconds):
        return seconds


def at_rest(command, display, keys=()):
    """The per cent of a core, and the resident MiB, of a program that waits for its player."""
    with running(command, display) as (process, _):
        display.xdotool("mousemove", WIDTH // 2, 100)
        for key in keys:
            time.sleep(5)
            display.xdotool("key", key)
        time.sleep(8)
        return process.cpu_percent(WAITING), process.memory_info().rss / 2**20


def rows(display):
    from game.ui.settings import Settings

    Settings(window=(WIDTH, HEIGHT), effects=0, ambience=0).save()  # Wesnoth is silent too
    program = shutil.which("wesnoth-1.16", path=f"{os.environ['PATH']}:/usr/games")
    wesnoth = [program, "--userdata-dir", display.folder / "wesnoth", *WESNOTH]
    play = [Path(sys.executable).with_name("ethertable"), "play", "--seed", "1"]
    commands = {"wesnoth": wesnoth, **{name: [*play, name] for name in ("first-contact", "convergence")}}
    # The first round fills both programs' caches. The rest take turns, so that any noise is shared.
    rounds = [{name: launch(it, display) for name, it in commands.items()} for _ in range(LAUNCHES + 1)][1:]
    launches = {name: median(times[name] for times in rounds) for name in commands}
    their_cpu, their_memory = at_rest(commands.pop("wesnoth"), display, keys=("Return", "Return"))
    for name, command in commands.items():
        cpu, memory = at_rest(command, display)
        yield row(f"Launch to a battlefield, {name}", launches[name], launches["wesnoth"], "s", most=0.5)
        yield row(f"CPU while waiting, {name}", cpu, their_cpu, "%", most=0.5)
        yield row(f"Memory, {name}", memory, their_memory, "MiB", most=0.7)
