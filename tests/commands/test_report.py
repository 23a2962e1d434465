import json
import re
from html.parser import HTMLParser

import pytest

from game.cli import main
from game.folders import SCENARIOS

NAME = "<script>$x^$ & Жук</script>"


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.links, self.words = [], [], []
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("src", "href"))]

    def handle_data(self, data):
        self.words.append((self.tags[-1] if self.tags else "", data))

    def within(self, tag):
        return [words for its, words in self.words if its == tag and words.strip()]


@pytest.fixture(autouse=True)
def _no_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def reported(tmp_path, *arguments):
    assert main(["simulate", *map(str, arguments), "--report", str(tmp_path / "report.html")]) == 0
    return Page(tmp_path / "report.html")


def test_a_skirmish_report_needs_no_other_file_and_names_stay_text(tmp_path, capsys):
    text = (SCENARIOS / "first-contact.yaml").read_text(encoding="utf-8")
    file = tmp_path / "odd.yaml"
    file.write_text(re.sub("name: (First Contact|Torgvar)", lambda _: f"name: '{NAME}'", text), "utf-8")
    page = reported(tmp_path, file, "--games", 2, "--seats", "easy", "--json")
    assert {"Who wins", "Game length", "First-player advantage", "Score spread"} <= {*page.within("h2")}
    assert {"Worth against cost", "Deaths", "Vortex paths"} <= {*page.within("h2")}
    assert page.tags.count("img") == 2 and all(link.startswith(("data:", "#")) for link in page.links)
    assert "script" not in page.tags
    assert page.within("h1") == [NAME] and f"Won by {NAME}" in page.within("text")

    digest = json.loads(capsys.readouterr().out)["digest"]
    main(["simulate", str(file), "--games", "2", "--seats", "easy", "--json"])
    assert json.loads(capsys.readouterr().out)["digest"] == digest


def test_an_adventure_is_reported_on_from_the_middle_of_a_game(tmp_path):
    main(["simulate", "three-wells", "--stop-after", "60", "--save", str(tmp_path / "save.json")])
    page = reported(tmp_path, tmp_path / "save.json", "--games", 2)
    assert {"Causes of victory and defeat", "Masteries", "Foes", "Shadows' roads"} <= {*page.within("h2")}
    assert "2 games from a save" in " ".join(page.within("p"))


def test_a_report_that_cannot_be_written_is_refused_before_any_game(tmp_path, capsys):
    (tmp_path / "nowhere").write_text("not a folder")
    assert main(["simulate", "first-contact", "--report", str(tmp_path / "nowhere" / "report.html")]) == 1
    printed = capsys.readouterr()
    assert "nowhere" in printed.err and not printed.out


@pytest.mark.parametrize(
    "arguments", [["--report", "mine.yaml"], ["--report", "a.html", "--stop-after", "3", "--save", "a.json"]]
)
def test_bad_usage_of_a_report(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", "first-contact", *arguments])
    assert "error: --report" in capsys.readouterr().err
