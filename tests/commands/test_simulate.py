import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main

ROOT = Path(__file__).parents[2]


def simulated(capsys, *arguments):
    assert main(["simulate", "first-contact", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


def test_json_counts_every_game(capsys):
    tally = simulated(capsys, "--games", "7", "--seed", "3")
    assert set(tally) >= {"games", "wins", "draws", "choices", "seconds", "digest"}
    assert sum(tally["wins"]) + tally["draws"] == tally["games"] == 7


def test_the_seed_alone_decides_the_digest(capsys):
    arguments = ["--games", "3", "--seed", "5", "--seats", "easy,random"]
    command = [sys.executable, "main.py", "simulate", "first-contact", "--json", "--jobs", "2", *arguments]
    elsewhere = subprocess.run(
        command, cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": "7"}, capture_output=True, check=True
    )
    here = simulated(capsys, "--jobs", "1", *arguments)["digest"]
    assert json.loads(elsewhere.stdout)["digest"] == here
    assert simulated(capsys, *arguments, "--seed", "6")["digest"] != here


def test_the_log_has_the_events_that_scripts_rely_on(capsys, tmp_path):
    simulated(capsys, "--games", "2", "--seats", "easy", "--log", str(tmp_path / "log.jsonl"))
    events = [json.loads(line) for line in (tmp_path / "log.jsonl").read_text().splitlines()]
    fields = {event["event"]: set(event) for event in events}
    assert {event["game"] for event in events} == {0, 1}
    assert fields["activation_started"] >= {"miniature", "side"}
    assert fields["stabilization_rolled"] >= {"vortex", "domain", "face", "devotion"}
    assert fields["vortex_explored"] >= {"vortex", "faces", "reserve", "gained"}
    assert fields["contact_made"] >= {"vortex", "kind", "domain", "devotion"}
    assert fields["wonder_drawn"] >= {"card", "effect"}
    assert fields["vortex_drifted"] >= {"vortex", "faces", "facing", "direction", "moved"}


def test_the_log_names_places_by_column_and_row(capsys, tmp_path):
    simulated(capsys, "--log", str(tmp_path / "log.jsonl"))
    events = [json.loads(line) for line in (tmp_path / "log.jsonl").read_text().splitlines()]
    drifts = [event for event in events if event["event"] == "vortex_drifted"]
    assert drifts[0]["start"] in ([10, 9], [11, 3], [9, 15])
    assert all(len(cell) == 2 for event in events if event["event"] == "moved" for cell in event["path"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seats", "eazy"], "easy"),
        (["--seats", "human"], "human"),
        (["--seats", "easy,easy,easy"], "2 seats"),
        (["--games", "0"], "1 or more"),
    ],
)
def test_bad_usage_names_the_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", "first-contact", *arguments])
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err
