"""Files as people type them, read by a schema."""

from enum import Enum
from pathlib import Path
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from game.content.problems import ContentError
from game.content.yaml.documents import YamlDocument
from game.content.yaml.reader import load_yaml, read_as
from game.i18n import Message
from game.rules.effects.effect import Id


class Mood(Enum):
    VERY_CALM = "very-calm"
    WILD = "wild"


class SampleRecord(Struct, frozen=True):
    type: Id
    at: tuple[int, int]
    leader: bool = False


class Heal(Struct, tag="heal", tag_field="do"):
    life: int | Literal["all"]


class Hurt(Struct, tag="hurt", tag_field="do"):
    then: "tuple[Heal | Hurt, ...]" = ()


class Army(Struct, frozen=True):
    name: str
    turn_limit: Annotated[int, Meta(ge=1, le=999)] = 6
    mood: Mood | None = None
    pieces: tuple[SampleRecord, ...] = ()
    effects: tuple[Heal | Hurt, ...] = ()
    costs: dict[Id, int] = {}


CLEAN = """\
name: Nôrth
turn-limit: 8
mood: very-calm
pieces:
  - {type: engeln-swordsman, at: [3, 9], leader: true}
  - {type: engeln-swordsman, at: [4, 9]}
"""
ARMY = Army(
    "Nôrth",
    8,
    Mood.VERY_CALM,
    (SampleRecord("engeln-swordsman", (3, 9), True), SampleRecord("engeln-swordsman", (4, 9))),
)


@pytest.fixture
def army(tmp_path):
    def army(text):
        file = tmp_path / "army.yaml"
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_yaml(file, Army)

    return army


@pytest.fixture
def problems(army):
    def problems(text):
        with pytest.raises(ContentError) as caught:
            army(text)
        return [f"{problem.line}: {problem.message}" for problem in caught.value.problems]

    return problems


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", " \t\r\n\t\r\n"),
        CLEAN.replace("ô", "o\N{COMBINING CIRCUMFLEX ACCENT}"),
        f"---\n{CLEAN}---\n",
        CLEAN.replace("8", '"8"').replace("3,", "'3',"),
        CLEAN.replace("true", "Yes").replace("[4, 9]", "[4, 9], leader: no"),
        CLEAN.replace("engeln-swordsman", "Engeln Swordsman").replace("very-calm", "Very Calm"),
        CLEAN.replace("turn-limit", "turn_limit"),
        "x-man: &man {type: engeln-swordsman, at: [0, 0]}\n"
        + CLEAN.replace("type: engeln-swordsman", "<<: *man"),
    ],
)
def test_these_mean_the_same_as_the_clean_file(army, text):
    assert army(text) == ARMY


def test_the_schema_decides_what_is_text_and_what_is_a_number(army):
    assert army("name: No\nturn-limit: 0704") == Army("No", 704)
    assert army("name: 0704\nmood:\npieces:") == Army("0704")


def test_a_tag_picks_the_kind_of_record(army):
    text = "name: A\neffects: [{do: Hurt, then: {do: heal, life: All}}, {do: heal, life: 2}]"
    assert army(text).effects == (Hurt((Heal("all"),)), Heal(2))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name: A\nname: B", "2: duplicate key 'name', already given on line 1"),
        ("name: A\nturn-limit: 1\nturn_limit: 2", "3: duplicate key 'turn_limit'"),
        ("name: A\ncosts:\n  Big Axe: 1\n  big-axe: 2", "4: duplicate key 'big-axe'"),
        ("name: A\npieces:\n\t- {}", "3: a tab is used for indentation"),
        ("name:\N{NO-BREAK SPACE}A\nmood: wild", "1: this is a no-break space"),
        ("```yaml\nname: A\n```", "1: this line is Markdown"),
        ("nmae: A", "1: unknown key 'nmae'; did you mean 'name'?"),
        ("name: A\nmood: wlid", "2: unknown mood 'wlid'; did you mean 'wild'?"),
        ("name: A\neffects: [{do: hael}]", "2: unknown do 'hael'; did you mean 'heal'?"),
        ("name: A\nturn-limit: 0", "2: 'turn-limit' must be at least 1, not 0"),
        ("name: A\nturn-limit: six", "2: 'turn-limit' must be a whole number"),
        ("name: A\npieces: [{type: a, at: [1]}]", "2: 'at' needs 2 values, not 1"),
        ("name: [A]", "1: 'name' must be text, not a list"),
        ("mood: wild", "1: 'name' is missing"),
        ("name: A\npieces: [", "2: not valid YAML"),
        ("name: *lost", "1: the anchor 'lost' is not defined"),
        ("name: &loop [*loop]", "1: the anchor 'loop' is not defined"),
        ("name: !!python/name:os.system A", "1: the tag"),
        ("name: A\n---\nname: B", "3: a second YAML document"),
        ("# nothing", "1: the file is empty"),
        ("mood: wild\nname: Nôrth".encode("latin-1"), "2: the text has bytes that are not Unicode"),
    ],
)
def test_a_mistake_earns_one_message_with_its_line(problems, text, expected):
    (problem,) = problems(text)
    assert problem.startswith(expected)


def test_all_problems_come_in_one_run_in_the_order_of_their_lines(problems):
    text = "turn-limit: x\nmood: y\nmood: z\npieces:\n  - {type: a}\n  - {type: b, at: [1, q]}\nname: A"
    assert [problem[0] for problem in problems(text)] == list("12356")


def test_later_checks_see_the_good_parts_and_say_nothing_of_the_bad():
    document = YamlDocument(b"name: A\npieces:\n  - nonsense\n  - {type: b, at: [1, 2]}", Path("a.yaml"))
    assert read_as(document, Army).pieces[1] == SampleRecord("b", (1, 2))
    assert [document.is_valid(("pieces", index, "at")) for index in (0, 1)] == [False, True]
    for index in (0, 1):
        document.problem(("pieces", index, "at"), Message("off the board"), (1, 2))
    _, located = document.problems
    assert (str(located), located.cell) == ("a.yaml:4:19: off the board", (1, 2))


ALIAS_BOMB = "x-0: &a0 [x]\n" + "".join(f"x-{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 20))
ALIAS_TOWER = "x-0: &a0 [x]\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("#" * (2**21 + 1), "2 MB", id="size"),
        pytest.param("[" * 1_000_000, "32", id="brackets"),
        pytest.param("- " * 500_000, "32", id="dashes"),
        pytest.param(ALIAS_TOWER, "32", id="nested aliases"),
        pytest.param(ALIAS_BOMB, "200,000", id="multiplied aliases"),
        pytest.param(f"[{'1,' * 200_000}]", "200,000", id="values"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_the_limit_named(problems, text, limit):
    (problem,) = problems(text)
    assert f"limit of {limit}" in problem


def test_a_flood_of_problems_is_cut_short(problems):
    assert problems(f"name: A\npieces: [{'1,' * 5000}]")[-1] == "1: reading stopped after 500 problems"
