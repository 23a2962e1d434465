"""The speed of `normal` beside the released version's, and of odds, bots and replays at their largest."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path
from time import process_time

from msgspec.structs import replace

from game.ai.players import choose
from game.content.scenarios import load_scenario
from game.match import saves
from game.match.match import Match
from game.match.replay import FRAMES_AT_ONCE, Replay
from game.rules.skirmish.blows import Blow
from game.rules.skirmish.odds import blow_odds
from game.rules.vortices.dice import MAX_DICE, Pool
from game.ui.launch import open_window
from game.ui.screens.replay_viewer import viewer_for
from tests.benchmarks.battlefields import battlefield
from tests.benchmarks.features import show
from tests.benchmarks.rows import row

CHECKOUT = Path(__file__).parents[2]
RELEASED = "b05ffe4"
GAMES = {"first-contact": 20, "highkeep": 6}
WHOLE_GAME, LARGE_CHOICES = 100_000, 600
LONG_GAME = 50_000  # answers
FRAME = 1000 / 60  # ms


def thinking(checkout, scenario, games, choices):
    script = Path(__file__).with_name("thinking.py")
    words = [sys.executable, script, scenario, str(games), str(choices)]
    return json.loads(subprocess.check_output(words, env=os.environ | {"PYTHONPATH": str(checkout)}))


def largest_odds():
    battle = Match(load_scenario("first-contact"), 1, ("random", "random")).state
    attack, defence = (
        Pool(**{it: MAX_DICE}, mastery=MAX_DICE, agility=MAX_DICE) for it in ("attack", "defence")
    )
    started = process_time()
    blow_odds(battle, Blow("", "melee", 0, 1, attack, 1, defence, breach=True, riposte=1))
    return (process_time() - started) * 1000


def long_replay(folder):
    """Seconds from the click on Replay to its first picture, for a save of two armies that play at random."""
    scenario = replace(load_scenario(battlefield(folder, 256, 200)), turns=99)
    match, answers = Match(scenario, 1, ("random", "random")), 0
    while answers < LONG_GAME:
        match.answer(choose(match))
        answers += 1
    saves.save(match, save := folder / "long.json")
    app = open_window((1920, 1080))
    started = process_time()
    show(app, viewer_for(app.shell, Replay(saves.read(save), FRAMES_AT_ONCE)))
    return process_time() - started


def rows(_):
    yield row("Odds for the largest pools", largest_odds(), FRAME, "ms", most=1)
    with tempfile.TemporaryDirectory() as scratch:
        archive = subprocess.check_output(["git", "archive", RELEASED], cwd=CHECKOUT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(scratch)
        ours = {name: thinking(CHECKOUT, name, games, WHOLE_GAME)["each"] for name, games in GAMES.items()}
        for name, games in GAMES.items():
            released = thinking(scratch, name, games, WHOLE_GAME)["each"]
            yield row(f"`normal`, {name}, to 0.1.0", 1 / ours[name], 1 / released, "choices/s", least=2)
        large = thinking(CHECKOUT, battlefield(Path(scratch), 200, 100), 1, LARGE_CHOICES)
        yield row(f"Opening the replay of {LONG_GAME:,} answers", long_replay(Path(scratch)), 1, "s", most=1)
    measure = "A choice with 100 a side on 200 by 200, to first-contact"
    yield row(measure, 1000 * large["each"], 1000 * ours["first-contact"], "ms", most=10)
    yield row("Memory in that battle", large["memory"], 200, "MiB", most=1)
