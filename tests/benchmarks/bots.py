"""The speed of `normal` beside the released version's, in a large battle, and that of the largest odds."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path
from time import process_time

from game.content.scenarios import load_scenario
from game.match.match import Match
from game.rules.skirmish.blows import Blow
from game.rules.skirmish.odds import blow_odds
from game.rules.vortices.dice import MAX_DICE, Pool
from tests.benchmarks.battlefields import battlefield
from tests.benchmarks.rows import row

CHECKOUT = Path(__file__).parents[2]
RELEASED = "b05ffe4"
GAMES = {"first-contact": 20, "highkeep": 6}
WHOLE_GAME, LARGE_CHOICES = 100_000, 600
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
    measure = "A choice with 100 a side on 200 by 200, to first-contact"
    yield row(measure, 1000 * large["each"], 1000 * ours["first-contact"], "ms", most=10)
    yield row("Memory in that battle", large["memory"], 200, "MiB", most=1)
