"""Mistakes in a skirmish's events and in the miniatures that they name."""

from pathlib import Path

import pytest

from tests.content.escort import ESCORT, with_events

LINE = with_events().count("\n") + 1
SAY = "effects: [{do: say, text: Hail}]"


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (f"{{when: turn-strat, {SAY}}}", "unknown moment 'turn-strat'"),
        (f"{{when: fallen, who: envoi, {SAY}}}", "unknown id 'envoi'"),
        (f"{{when: enters, zone: Fjord, {SAY}}}", "unknown zone 'Fjord'"),
        (f"{{when: enters, {SAY}}}", "'enters' needs 'zone'"),
        (f"{{when: turn-end, who: envoy, {SAY}}}", "'turn-end' takes no 'who'"),
        (f"{{when: fallen, if: [sleepy], {SAY}}}", "unknown condition 'sleepy'"),
        (f"{{when: turn-start, turn: 40, {SAY}}}", "can never fire, because the game ends with turn"),
        (f"{{when: counter, counter: alarm, {SAY}}}", "no effect adds to the counter 'alarm'"),
        (f"{{when: drifted, {SAY}}}", "the scenario has no 'vortices'"),
        (f"{{when: fallen, who: envoy, side: Raiders, {SAY}}}", "'envoy' is on the other side"),
        ("{when: start}", "this event does nothing"),
        ("{when: start, side: Wardens, ask: Well, answers: [{text: Aye}]}", "at least two 'answers'"),
        ("{when: start, effects: [{do: dance}]}", "unknown verb 'dance'"),
        ("{when: start, effects: [{do: win}]}", "'win' needs 'side'"),
        ("{when: start, effects: [{do: win, side: Rangers}]}", "unknown side 'Rangers'"),
        ("{when: start, effects: [{do: say, text: Hail, amount: 2}]}", "'say' takes no 'amount'"),
        ("{when: start, effects: [{do: spawn, type: nobody, at: [5, 5]}]}", "unknown miniature 'nobody'"),
        ("{when: start, effects: [{do: show, at: [90, 9]}]}", "[90, 9]"),
        ("{when: start, effects: [{do: damage}]}", "'damage' needs 'who'"),
        (
            "{when: start, effects: [{do: spawn, type: cinder-imp, at: [5, 5], id: envoy}]}",
            "already used",
        ),
        ("{when: start, effects: [{do: order, who: envoy, orders: hunt}]}", "'hunt' needs a 'target'"),
    ],
)
def test_a_faulty_event_gets_one_message_at_its_line(problems, event, message):
    [problem] = problems(with_events(event))
    assert problem.startswith(f"duel:{LINE}: ") and message in problem


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("life: 3", "life: 3, wounds: 3", "these wounds would slay it"),
        ("orders: hold", "orders: nap", "unknown order 'nap'"),
        ("orders: hold", "orders: guard, target: Keep", "unknown target 'Keep'"),
        ("orders: hold", "orders: hold, target: Ford", "take no 'target'"),
        ("at: [[10, 9]]", "hexes: [[90, 9]]", "[90, 9]"),
    ],
)
def test_a_faulty_miniature_or_zone_gets_one_message(problems, old, new, message):
    [problem] = problems(ESCORT.replace(old, new))
    assert message in problem


def test_the_example_in_the_docs_loads(load):
    page = (Path(__file__).parents[2] / "docs" / "designers" / "events.md").read_text("utf-8")
    assert len(load(page.split("```yaml")[1].split("```")[0]).events) == 3
