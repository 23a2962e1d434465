"""Each feature on a usual input and on large ones: `python -m tests.benchmarks.features`.

Times are CPU time, so other programs disturb them little. The window has no display here.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

import psutil
import pygame
from pygame.event import Event, post

from game.ai.simulation import play_out
from game.content.scenarios import load_scenario
from game.content.tiled.writer import tmx_text
from game.editor.document import Document
from game.engine.board import Ground, board_of
from game.engine.chance import Stream
from game.engine.hexes import Layout
from game.match import saves
from game.match.match import Match
from game.match.replay import Replay
from game.rules.adventure.scenario import reseated
from game.ui.app import App
from game.ui.editor.scene import Editor
from game.ui.saving import opening
from game.ui.saving.viewer import viewer_for
from game.ui.table.opening import table_for

ETHERTABLE = Path(sys.executable).with_name("ethertable")
SIZES = ((21, 5), (66, 50), (256, 200))  # hexes a side of the map, and miniatures a side
TERRAINS = ("plains", "plains", "forest", "dirt", "hills")
PIECES = ("ruins", "fiery-earth", "ruinous-swamp")
PROFILES = ("engeln-swordsman", "dryadint-archer", "possessed-rider", "veil-wraith")


def battlefield(folder, side, squad):
    """A skirmish whose map, miniatures, terrain and vortices all grow together."""
    stream = Stream(side)
    rows = tuple(tuple(stream.choice(TERRAINS) for _ in range(side)) for _ in range(side))
    board = board_of(Ground(rows, Layout()))
    (folder / f"{side}.tmx").write_text(tmx_text(board.ground))
    hexons = board.whole_hexons()

    def at():
        return list(board.cell(hexons.pop(stream.below(len(hexons)))))

    lines = ["format: 1", "name: Large", "rules: skirmish", f"map: {side}.tmx", "sides:"]
    for name in "AB":
        lines += [f"  - name: {name}", "    miniatures:"]
        for number in range(squad):
            lines += [f"      - {{type: {stream.choice(PROFILES)}, at: {at()}, leader: {not number}}}"]
    lines += ["terrain:", *(f"  - {{type: {stream.choice(PIECES)}, at: {at()}}}" for _ in range(squad * 2))]
    lines += ["vortices:", *(f"  - {{at: {at()}}}" for _ in range(squad * 3 // 5))]
    (folder / f"{side}.yaml").write_text("\n".join([*lines, "victory: [{score: crystals}]"]))
    return folder / f"{side}.yaml"


def command(*words):
    process = subprocess.Popen([ETHERTABLE, *map(str, words)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    assert not status, words
    return f"{(usage.ru_utime + usage.ru_stime) * 1000:,.0f} ms"


def milliseconds(action):
    began = process_time()
    action()
    return (process_time() - began) * 1000


def timed(action):
    return f"{milliseconds(action):,.1f} ms"


def show(app, scene):
    app.scenes.clear()
    app.push(scene)
    app.step()
    return scene


def typical(app, inputs):
    """The median frame after each of these inputs."""
    return f"{median(milliseconds(lambda it=it: (it(), app.step())) for it in inputs):,.1f} ms"


def measure(app, folder, scenario, file=None):
    seats, save, stream = len(scenario.seats()), folder / "game.json", Stream(1)
    figures = {}
    if file:
        figures["`validate`"] = command("validate", file)
        figures["`render`"] = command("render", file, "-o", folder / "board.png")
        figures["Open in the editor"] = timed(lambda: show(app, Editor(app, Document.open(file))))
        if (map_ := file.with_suffix(".tmx")).exists():
            figures["`import`"] = command("import", map_, "-o", folder / "imported.yaml", "--force")
    figures["Open the table"] = timed(
        lambda: show(app, table_for(app, Match(scenario, 1, ("human",) * seats)))
    )
    points = [(300 + stream.below(900), 100 + stream.below(700)) for _ in range(40)]
    moves = [Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)) for at in points]
    figures["Hover"] = typical(app, [lambda it=it: post(it) for it in moves])
    wheels = [Event(pygame.MOUSEWHEEL, x=0, y=notch) for notch in (1, 1, -1, -1, -1, 1)]
    figures["Zoom step"] = typical(app, [lambda it=it: post(it) for it in wheels])
    match = Match(scenario, 1, ("random",) * seats)
    took = milliseconds(lambda: play_out(match))
    answers = sum(not isinstance(entry, int) for entry in match.log)
    figures |= {"Answers in a random game": f"{answers:,}", "Each answer": f"{took / answers * 1000:,.0f} µs"}
    figures["Save"] = timed(lambda: saves.save(match, save))
    figures["Load onto the table"] = timed(lambda: show(app, opening.resumed(app, saves.load(save))))
    figures["Open the replay"] = timed(lambda: show(app, viewer_for(app, Replay(saves.read(save)))))
    viewer = app.scene
    figures["Scrub"] = typical(app, [lambda: viewer.seek(stream.below(viewer.last))] * 20)
    return figures


def memory_over_games(app):
    """Resident MiB after each of 20 games, of both kinds by turns, played on the table by bots."""
    sizes = []
    for seed in range(20):
        scenario = load_scenario(("first-contact", "uncharted-lands")[seed % 2])
        match = Match(scenario, seed, ("random",) * len(scenario.seats()))
        show(app, table_for(app, match))
        while app.scene.busy:
            app.step(0.1)
        sizes.append(psutil.Process().memory_info().rss / 2**20)
    return sizes


def main(folder):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "ETHERTABLE_HOME": str(folder)}
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    app = App((1920, 1080))
    app.settings.speed = 0
    print("MiB after each game:", *(f"{size:.0f}" for size in memory_over_games(app)))
    columns = {}
    for side, squad in SIZES:
        file = battlefield(folder, side, squad)
        columns[f"{side} by {side}, {2 * squad} miniatures"] = measure(app, folder, load_scenario(file), file)
    columns["8 avatars, 4 regions"] = measure(app, folder, reseated(load_scenario("shadow-war"), avatars=8))
    print("| |", " | ".join(columns), "|\n" + "|---" * (len(columns) + 1) + "|")
    for name in next(iter(columns.values())):
        print(f"| {name} |", " | ".join(figures.get(name, "") for figures in columns.values()), "|")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
