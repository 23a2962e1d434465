"""Each feature on a usual input and on large ones: `python -m tests.benchmarks.features [PART ...]`.

Times are CPU time, so other programs disturb them little. The window has no display here. Each part has
a process of its own, so that it starts with no picture cached and its memory is its own.
"""

import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

import psutil
import pygame
from pygame.event import Event, post

from game.ai.simulation import play_out
from game.content.scenarios import load_scenario
from game.editor.document import Document
from game.engine.chance import RandomStream
from game.engine.hexsets import members
from game.engine.options import Destinations
from game.match import saves
from game.match.match import Match
from game.match.replay import FRAMES_AT_ONCE, Replay
from game.rules.adventure import scenario as adventure
from game.rules.adventure.options import Move
from game.rules.adventure.stances import ChooseStance
from game.rules.skirmish.attack import Melee, Shoot
from game.ui.games import table_for
from game.ui.launch import open_window
from game.ui.screens import resume
from game.ui.screens.editor.scene import EditorScene
from game.ui.screens.replay_viewer import viewer_for
from tests.benchmarks.battlefields import battlefield
from tests.benchmarks.frames import four_hundred_points
from tests.ui.person import Person, played_by_bot
from tests.ui.skirmish.skirmish_clicks import BUTTONS

ETHERTABLE = Path(sys.executable).with_name("ethertable")
ATTACKS = 12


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
    if app.stack.scenes:
        app.stack.remove(app.stack.scenes[0])
    app.stack.push(scene)
    app.step()
    return scene


def typical(times):
    return f"{median(times):,.1f} ms"


def frames_after(app, events):
    return typical(milliseconds(lambda it=it: (post(it), app.step())) for it in events)


def resident():
    """With the worker's, since bots think there."""
    window = psutil.Process()
    return sum(it.memory_info().rss for it in (window, *window.children(recursive=True))) / 2**20


def seated(scenario, player):
    return Match(scenario, 1, (player,) * len(scenario.seats()))


def at_the_table(app, scenario):
    yield "Open the table", timed(lambda: show(app, table_for(app.shell, seated(scenario, "human"))))
    stream = RandomStream(1)
    points = [(300 + stream.below(900), 100 + stream.below(700)) for _ in range(40)]
    moves = [Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)) for at in points]
    yield "Hover", frames_after(app, moves)
    yield "Memory at the table", f"{resident():.0f} MiB"
    yield (
        "Zoom step",
        frames_after(app, [Event(pygame.MOUSEWHEEL, x=0, y=it) for it in (1, 1, -1, -1, -1, 1)]),
    )


def attack_in(match):
    return next((it for it in match.prompt.choices if isinstance(it, Melee | Shoot)), None)


def attacking(app, scenario):
    """Pointing at a target and clicking it, for the first attacks that random play comes to."""
    person, match, hovers, clicks = Person(app), seated(scenario, "human"), [], []
    while len(clicks) < ATTACKS and played_by_bot(match, until=attack_in, level="random").prompt:
        attack = attack_in(match)
        match.take_events()
        person.scene = show(app, table_for(app.shell, match))
        person.click(BUTTONS[type(attack)])
        target, logged = person.table.state.position[attack.target], len(match.log)
        person.board.view.look_at(person.board.centre(target))
        person.wait()
        hovers.append(milliseconds(partial(person.point, target)))
        assert person.input.preview.forecast
        person.press(target)
        clicks.append(milliseconds(app.step))
        assert match.log[logged] == attack
    yield "Hover with odds", typical(hovers)
    yield "Click to attack", typical(clicks)


def in_a_phase(match):
    return isinstance(match.prompt.step, ChooseStance) and not match.state.current_combat.declared


def able_to_move(match):
    return any(isinstance(it, Destinations) and isinstance(it.option, Move) for it in match.prompt.choices)


def adventuring(app, scenario):
    """The first moves and the first phases of combat that the easy bot comes to."""
    person, times = Person(app), defaultdict(list)

    def stops(until):
        match = seated(scenario, "human")
        for _ in range(ATTACKS):
            if played_by_bot(played_by_bot(match, answers=9), until=until).prompt:
                person.scene = show(app, resume.resumed_table(app.shell, match.snapshot().resume()))
                person.wait()
                yield match

    def click(name, at):
        person.press(at)
        times[name].append(milliseconds(app.step))

    for _ in stops(able_to_move):
        there = max(members(person.mode.turn.reach & ~person.table.state.stops()))
        person.board.view.look_at(person.board.centre(there))
        person.wait()
        times["Hover with a path"].append(milliseconds(partial(person.point, there)))
        click("Click to move", there)
    for _ in stops(in_a_phase):
        stance = next(it for it in person.controls() if it.endswith(": Defend"))
        person.point(stance)
        times["Hover with odds"].append(milliseconds(partial(app.step, 1)))  # the tooltip comes after a while
        click("Click a stance", stance)
        click("Click to attack", "One phase")
    for name, taken in times.items():
        yield name, typical(taken)


def whole_game(app, scenario, save):
    match = seated(scenario, "random")
    took = milliseconds(lambda: play_out(match))
    answers = sum(not isinstance(entry, int) for entry in match.log)
    yield "Answers in a random game", f"{answers:,}"
    yield "Each answer", f"{took / answers * 1000:,.0f} µs"
    yield "Save", timed(lambda: saves.save(match, save))
    yield "Load onto the table", timed(lambda: show(app, resume.resumed_table(app.shell, saves.load(save))))
    yield (
        "Open the replay",
        timed(lambda: show(app, viewer_for(app.shell, Replay(saves.read(save), FRAMES_AT_ONCE)))),
    )
    while not app.stack.top.driver.replay.is_whole:
        app.step()
    viewer, stream, scrubs, rests = app.stack.top.driver, RandomStream(1), [], []
    for _ in range(20):
        for _ in range(3):
            viewer.seek(stream.below(viewer.last))
            scrubs.append(milliseconds(app.step))
        rests.append(milliseconds(lambda: app.step(1)))
    yield "Scrub", typical(scrubs)
    yield "Log and camera, once scrubbing stops", typical(rests)
    yield "Memory after all that", f"{resident():.0f} MiB"


def as_a_file(app, file):
    yield "`validate`", command("validate", file)
    yield "`render`", command("render", file, "-o", file.with_suffix(".png"))
    yield "`import`", command("import", file.with_suffix(".tmx"), "-o", file.with_name("imported.yaml"))
    yield "Open in the editor", timed(lambda: show(app, EditorScene(app.shell, Document.open(file))))


def skirmish(app, folder, scenario):
    yield from at_the_table(app, scenario)
    yield from attacking(app, scenario)
    yield from whole_game(app, scenario, folder / "game.json")


def generated(side, squad, app, folder):
    file = battlefield(folder, side, squad)
    yield from skirmish(app, folder, load_scenario(file))
    yield from as_a_file(app, file)


def largest_squads(app, folder):
    return skirmish(app, folder, four_hundred_points())


def party(name, avatars, app, folder):
    scenario = adventure.with_avatars(load_scenario(name), avatars=avatars)
    yield from at_the_table(app, scenario)
    yield from adventuring(app, scenario)
    yield from whole_game(app, scenario, folder / "game.json")


def twenty_games(app, _):
    """Of both kinds by turns, played on the table by bots."""
    for seed in range(20):
        scenario = load_scenario(("first-contact", "uncharted-lands")[seed % 2])
        show(app, table_for(app.shell, Match(scenario, seed, ("random",) * len(scenario.seats()))))
        while app.stack.top.busy:
            app.step(0.1)
        yield seed, f"{at_rest(app):.0f}"


def zooming(app, _):
    """All the way in and out, on one table after another."""
    person = Person(app)
    for name in ("first-contact", "convergence", "shadow-war"):
        scenario, held = load_scenario(name), []
        person.sit_down(scenario, seats=("human",) * len(scenario.seats()))
        for notches in [1] * 7 + [-1] * 12 + [1] * 5:
            person.wheel(app.stack.top.view.camera.viewport.center, notches)
            held.append(at_rest(app))
        yield name, f"{max(held):.0f}"


def at_rest(app):
    for _ in range(75):
        app.step()
    return resident()


COLUMNS = {
    "usual": ("21 by 21, 10 miniatures", partial(generated, 21, 5)),
    "points": ("400 points a side", largest_squads),
    "large": ("66 by 66, 100 miniatures", partial(generated, 66, 50)),
    "largest": ("256 by 256, 400 miniatures", partial(generated, 256, 200)),
    "party": ("3 avatars, 1 region", partial(party, "three-wells", 3)),
    "adventure": ("8 avatars, 4 regions", partial(party, "shadow-war", 8)),
}
MEMORY = {
    "games": ("MiB after each game", twenty_games),
    "zooming": ("Most MiB at any zoom, on each of three tables", zooming),
}
PARTS = (*COLUMNS, *MEMORY)


def figures_of(part):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ETHERTABLE_HOME"] = folder
        app = open_window((1920, 1080))
        app.shell.settings.speed = 0
        return dict(part(app, Path(folder)))


def main(parts):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        chosen = dict(COLUMNS[part] for part in parts if part in COLUMNS)
        columns = {title: pool.submit(figures_of, part).result() for title, part in chosen.items()}
        if columns:
            print("| |", " | ".join(columns), "|\n" + "|---" * (len(columns) + 1) + "|")
        for name in dict.fromkeys(name for figures in columns.values() for name in figures):
            print(f"| {name} |", " | ".join(figures.get(name, "") for figures in columns.values()), "|")
        for title, part in (MEMORY[part] for part in parts if part in MEMORY):
            print(f"\n{title}:", *pool.submit(figures_of, part).result().values())


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
