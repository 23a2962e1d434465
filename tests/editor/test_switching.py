"""No switch or choice in a form destroys work: switching back restores it, and a save names what it drops."""

import pytest
from msgspec import inspect as types

from game.editor import pieces, saving, tree, unused_values
from game.editor.document import Document
from game.editor.forms import Form, schema_of, unwrapped
from game.editor.grid import ResizeMargins
from game.i18n import Message
from tests.editor.editing import ToolDriver

LESSONS = "lessons: [{title: One, say: Look., point: [Hint], do: [end], then: [end], dice: [success]}]\n"
FULL = {
    "skirmish": """\
name: Full
rules: skirmish
map: standard-mat
sides:
  - name: West
    faction: torgvar
    deck: [bulwark, hammerfall]
    zone: [[3, 9]]
    miniatures:
      - {type: engeln-swordsman, at: [4, 9], id: envoy, orders: guard, target: Hill}
      - {type: engeln-marshal, at: [3, 9], leader: true, equipment: [brass-wings]}
      - {type: engeln-swordsman}
      - {type: brass-sentinel, at: [4, 12]}
  - {name: East, squad: cinder-raiders, zone: [[17, 9]]}
terrain: [{type: ruins, at: [8, 7]}]
vortices: [{at: [10, 9], reserve: 4, facing: 1}]
zones: [{name: Hill, at: [[12, 11]]}]
relics: [{at: [9, 12], name: Crown}, {at: [9, 14], escorted: prisoner}]
victory: [{score: zones, per: 2, points: 3, max: 9, each_turn: true, side: West}, {score: relic, side: East}]
events:
  - when: enters
    zone: Hill
    who: envoy
    if: [wounded]
    counter: alarm
    side: West
    effects: &effects
      - {do: spawn, type: cinder-imp, at: [9, 9], side: East, orders: hunt, target: envoy}
      - {do: say, text: Halt, speaker: envoy}
      - {do: count, counter: alarm}
      - {do: modify, what: attack, who: envoy}
    ask: Well?
    answers: [{text: Aye, effects: *effects}, {text: Nay}]
""",
    "adventure": """\
name: Full
rules: adventure
map: three-wells
avatars: [{mastery: blade, name: Ada, domain: good, at: [3, 3]}, {mastery: flame}]
start: [4, 6]
regions: [{name: Vale, at: [5, 5]}]
sites: [{type: city, at: [6, 6], kind: market-town}, {type: gate, at: [7, 2]}]
vortices: [{at: [5, 8], reserve: 2}]
landmarks: [[2, 2], [7, 7]]
turns: 12
difficulty: hard
house_rules: {swift_shadows: true}
""",
    "random adventure": """\
name: Full
rules: adventure
generated: {regions: 3, vortices: 2, seed: 7}
avatars: [{mastery: blade}]
""",
}


def opened(tmp_path, name):
    (tmp_path / "full.yaml").write_text(FULL[name] + LESSONS)
    return ToolDriver(Document.open(tmp_path / "full.yaml"))


def choose(driver, path, value):
    driver.document.edit("change", Form(driver.document).with_value(path, value))


def fields_of(driver):
    """Every row of every page and of every piece, with all headings open."""
    toggled = set()
    while True:
        form = Form(driver.document, toggled)
        rows = [*form.rows((), [key for page in driver.spec.pages for key in page.keys])]
        owners = [it.owner for it in pieces.pieces_of(driver.spec, driver.data) if it.owner]
        rows += [row for owner in owners for row in form.rows(owner)]
        if not (shut := {row.path for row in rows if row.widget == "heading" and not row.value}):
            return {row.path: row for row in rows if row.widget != "heading" and not row.adds}.values()
        toggled |= shut


def other_values(row):
    values = {
        "flag": [row.states[not row.value]],
        "choice": list(row.choices),
        "number": [row.least, row.most],
        "text": ["East"],
    }[row.widget]
    return [it for it in [*values, *[None] * bool(row.unset)] if it != row.value]


def leaves(value, path=()):
    if isinstance(value, dict):
        return {it for key, item in value.items() for it in leaves(item, (*path, key))}
    if isinstance(value, tuple) and not any(isinstance(it, int) for it in value):
        return {it for index, item in enumerate(value) for it in leaves(item, (*path, index))}
    return {(path, value)}


def scalars_in(kind, path=()):
    kind = unwrapped(kind)
    if isinstance(kind, types.CollectionType):
        return scalars_in(kind.item_type, (*path, tree.EACH))
    if isinstance(kind, types.StructType):
        return {it for field in kind.fields for it in scalars_in(field.type, (*path, field.encode_name))}
    return set() if isinstance(kind, types.TupleType) else {path}


@pytest.mark.parametrize("name", FULL)
def test_every_field_can_be_switched_and_switched_back(tmp_path, name):
    driver = opened(tmp_path, name)
    first, had = driver.revision, leaves(driver.data)
    for row in fields_of(driver):
        for value in other_values(row):
            choose(driver, row.path, value)
            now = {path for path, _ in leaves(unused_values.in_use(driver.data))}
            gone = {path for path, _ in had if path not in now and path != row.path and path[-1] != "leader"}
            assert bool(saving.left_out(driver.document)) == bool(gone), (row.path, value)
            choose(driver, row.path, row.states[row.value] if row.widget == "flag" else row.value)
            back = leaves(unused_values.in_use(driver.data))
            # A faction's deck is copied, and a miniature that was picked keeps its id.
            spelt_out = {path for path, _ in back - had if "deck" not in path and path[-1] != "id"}
            assert had <= back and spelt_out <= {row.path}, (row.path, value)
            assert not saving.left_out(driver.document)
            driver.document.record("", first)


@pytest.mark.parametrize("rules", ["skirmish", "adventure"])
def test_the_sweep_reaches_every_field_of_the_schema(tmp_path, rules):
    hands = [opened(tmp_path, name) for name in FULL if rules in name]
    swept = {tree.pattern_of(row.path) for driver in hands for row in fields_of(driver)}
    missed = {path[0] for path in scalars_in(schema_of(rules)) - swept}
    assert missed == {"format", "rules", "map", "tiles", "content"}


@pytest.mark.parametrize("back", [(0, 1), (1, 0)])
def test_switches_come_back_in_any_order_and_after_a_save(tmp_path, back):
    driver = opened(tmp_path, "skirmish")
    before, switches = driver.data, [(("sides", 0, "squad"), "engeln-patrol"), (("generated",), True)]
    for switch in switches:
        choose(driver, *switch)
    saving.save_document(driver.document)
    assert unused_values.MARK not in (tmp_path / "full.yaml").read_text() and not saving.left_out(
        driver.document
    )
    for index in back:
        choose(driver, switches[index][0], None)
    assert driver.data == before


def test_miniatures_that_are_set_aside_move_with_a_resize(tmp_path):
    driver = opened(tmp_path, "skirmish")
    choose(driver, ("sides", 0, "squad"), "engeln-patrol")
    driver.document.edit("", pieces.resized(driver.spec, driver.revision, ResizeMargins(left=2), driver.base))
    choose(driver, ("sides", 0, "squad"), None)
    assert driver.data["sides"][0]["miniatures"][0]["at"] == (6, 9)


def test_a_save_names_paint_that_a_random_field_would_drop():
    driver = ToolDriver.on("Open field")
    driver.colour("snow", (5, 5))
    choose(driver, ("generated",), True)
    assert saving.left_out(driver.document) == [Message("The ground that you have painted")]
