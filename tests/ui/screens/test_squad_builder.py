import pytest

from game.content.scenarios import load_scenario
from game.content.skirmish.library import shipped_library
from game.content.skirmish.saved_squads import save_squad, saved_squads, squads_folder
from game.folders import home
from game.rules.skirmish import roster
from game.rules.skirmish.library import Squad
from game.rules.skirmish.squads import ready_made
from tests.ui.inspector import COMPACT, SMALLEST, Inspector, show_at
from tests.ui.screens.test_setup import clicks, fielded, open_set_up, start, type_in
from tests.ui.tours import scroll_to

LIBRARY = shipped_library()


def open_builder(person, *more):
    open_set_up(person)
    clicks(person, "Squad 1", "Build a squad")
    builder = person.app.stack.top
    clicks(person, *more)
    return builder


def fault(person):
    """The first that is on the screen."""
    control = person.controls().get("Fault 1")
    assert person.can_click("Use squad") == (control is None)
    return control and control.tip


def test_a_squad_with_a_huge_miniature_equipment_and_a_deck_is_saved_found_again_and_played(person):
    open_builder(person, "Faction: Noctis", "Leader: Winter Widow", "Size: 300", "Page: Miniatures")
    clicks(person, "Add Rime Wyrm", "Add Crypt Rats", "Add Banshee", "Remove Crypt Rats")
    clicks(person, "Page: Equipment", "Corpse Candle: Banshee", "Page: God deck", "Domain: Destruction")
    gone = LIBRARY.cards[LIBRARY.factions["noctis"].deck[0]].name
    new = next(it for it in person.controls() if it.startswith("Add "))
    clicks(person, f"Take out {gone}", new, "Name")
    type_in(person, "../Old <b>Guard")
    person.click("Save")
    open_set_up(person)
    clicks(person, "Faction 1: Noctis", "Squad 1", "../Old <b>Guard")
    scenario = start(person).scenario
    assert [(it.type, it.equipment) for it in scenario.sides[0].miniatures] == [
        ("winter-widow", ()),
        ("banshee", ("corpse-candle",)),
        ("rime-wyrm", ()),
    ]
    assert new.removeprefix("Add ") in [LIBRARY.cards[it].name for it in scenario.deck(0)]


def test_it_says_why_a_list_is_illegal_until_it_is_mended(person):
    open_builder(person, "Page: Miniatures", "Add Walking Citadel", "Add Gryphon Knight")
    assert "the limit is 200" in fault(person)
    assert "at most" in person.controls()["Add Walking Citadel"].disabled
    clicks(person, "Size: 400", "Page: Leader", "Leader: Forge Mistress")
    assert fault(person) == "Gryphon Knight does not follow the Forge Mistress."
    clicks(person, "Take out Gryphon Knight", "Page: God deck", "Empty the deck")
    assert fault(person) == "The deck has 0 God cards, and needs exactly 10."
    clicks(person, "Faction's deck", "Use squad")
    assert fielded(start(person), 0) == ["forge-mistress", "walking-citadel"]
    assert not saved_squads()[0]


def test_equipment_passes_to_a_new_leader_and_leaves_with_its_bearer(person):
    builder = open_builder(person, "Page: Miniatures", "Add Stormcaller", "Page: Equipment")
    clicks(person, "Tuning Fork: Engeln Marshal", "Brass Wings: Engeln Marshal", "Brass Wings: Stormcaller")
    clicks(person, "Page: Leader", "Leader: Storm Prelate")
    assert builder.squad.equipment == {"tuning-fork": "storm-prelate", "brass-wings": "stormcaller"}
    person.click("Take out Stormcaller")
    assert builder.squad.equipment == {"tuning-fork": "storm-prelate"}


@pytest.mark.parametrize("faction", LIBRARY.factions)
def test_a_whole_roster_fits_the_smallest_window_and_every_card_can_be_reached(person, faction):
    open_builder(person, f"Faction: {LIBRARY.factions[faction].name}", "Page: Miniatures")
    leaders = roster.leaders(LIBRARY, faction)
    others = {LIBRARY.miniatures[it].name for it in roster.roster(LIBRARY, faction) if it not in leaders}
    assert {it.removeprefix("Add ") for it in person.controls() if it.startswith("Add ")} == others
    person.click("Page: God deck")
    seen = set(person.controls())
    person.wheel("God cards", -99)
    assert {f"Add {LIBRARY.cards[it].name}" for it in roster.cards_for(LIBRARY, leaders[0])} <= seen | set(
        person.controls()
    )


@pytest.mark.parametrize("size", [SMALLEST, COMPACT], ids=["smallest", "compact"])
def test_no_page_of_any_faction_is_clipped(person, monkeypatch, size):
    inspector, faults = Inspector(person.app, monkeypatch), set()
    builder = open_builder(person)
    show_at(person.app, *size)
    for faction in LIBRARY.factions:
        builder.draft.become(ready_made(LIBRARY, faction)[-1], 200)
        for page in ("Leader", "Miniatures", "Equipment", "God deck"):
            person.click(f"Page: {page}")
            faults.update(inspector.faults())
            inspector.forget()
    assert not faults


def test_the_sheet_is_that_of_the_profile_under_the_mouse_or_else_the_last_clicked(person):
    open_builder(person, "Page: Miniatures", "Profile Stormcaller")
    person.point("Profile Walking Citadel")
    assert "Walking Citadel" in person.controls() and "Stormcaller" not in person.controls()
    person.point("Name")
    assert "Stormcaller" in person.controls()


def test_a_list_is_copied_and_pasted_and_undo_brings_back_what_it_replaced(person):
    builder = open_builder(person, "Page: Miniatures", "Add Stormcaller", "Size: 300", "Copy list")
    copied = builder.squad
    clicks(person, "Page: Leader", "Faction: Rouna", "Size: 200")
    other = builder.squad
    clicks(person, "Paste list", "Use this list")
    assert (builder.squad, builder.draft.size) == (copied, 300)
    person.click("Undo")
    assert (builder.squad, builder.draft.size) == (other, 200)


def test_a_long_list_is_scrolled_with_the_wheel(person):
    open_builder(person, "Copy list", "Paste list")
    box = person.app.stack.top.box
    person.wheel("Text", -3)
    assert box.words[: box.caret].count("\n") == 3


def test_a_text_that_is_no_list_replaces_nothing(person):
    builder = open_builder(person)
    before = builder.squad
    person.shell.clipboard.copy("Dear all,\r\nsee you at eight.")
    person.click("Paste list")
    assert person.controls()["Use this list"].disabled == "The text names no miniature."
    person.click("Cancel")
    assert builder.squad == before


def test_nothing_is_discarded_replaced_or_deleted_unasked(person):
    guard = save_squad(Squad("Guard", "torgvar", ("engeln-marshal",)), 200)
    open_builder(person, "Page: Miniatures", "Add Frontline Medic", "Back", "Keep building", "Name")
    type_in(person, "Guard")
    clicks(person, "Save", "Cancel")
    assert saved_squads()[0] == [guard]
    clicks(person, "Save", "Replace", "Back", "Edit Guard", "Delete", "Keep it")
    assert [it.squad.miniatures for it in saved_squads()[0]] == [("engeln-marshal", "frontline-medic")]
    clicks(person, "Delete", "Delete")
    assert not saved_squads()[0]
    assert "Guard" not in person.controls()


def test_a_damaged_file_is_shown_with_its_fault_and_an_illegal_one_opens_whole(person):
    odd = Squad("Dragons", "torgvar", ("dragon", "engeln-marshal"), {"cape": "nobody"}, ("joker",))
    save_squad(odd, 250)
    (squads_folder() / "torn.yaml").write_text("name: [", encoding="utf-8")
    open_set_up(person)
    person.click("Squad 1")
    scroll_to(person, "Squads", "torn.yaml cannot be used")
    assert person.controls()["Dragons"].disabled
    assert person.controls()["Dragons"].tip == "squad-dragons.yaml, line 4"
    assert "not valid YAML" in person.controls()["torn.yaml cannot be used"].tip
    person.click("Edit Dragons")
    assert person.app.stack.top.squad == odd
    clicks(person, "Page: Leader", "Page: Equipment", "Page: God deck", "Faction's deck")
    clicks(person, "Take out dragon", "Take out cape", "Size: 200", "Save", "Back")
    assert person.can_click("Dragons")


def test_a_squad_that_cannot_be_written_stays_in_the_builder(person):
    home().mkdir(parents=True, exist_ok=True)
    squads_folder().write_text("in the way", encoding="utf-8")
    open_builder(person, "Page: Miniatures", "Add Frontline Medic", "Save")
    assert person.app.stack.top.title == "The squad was not saved"
    clicks(person, "OK", "Use squad")
    assert fielded(start(person), 0) == ["engeln-marshal", "frontline-medic"]


def test_adapt_starts_from_the_whole_squad_with_its_equipment_and_deck(person):
    open_set_up(person)
    clicks(
        person,
        "Squad 1",
        "Adapt The scenario's squad",
        "Use squad",
        "Squad 2",
        "Adapt Dust Outriders",
        "Use squad",
    )
    match, outriders = start(person), LIBRARY.squads["dust-outriders"]
    assert match.scenario.deck(1) == outriders.deck
    assert {
        card: it.type for it in match.scenario.sides[1].miniatures for card in it.equipment
    } == outriders.equipment
    assert fielded(match, 0) == [it.type for it in load_scenario("first-contact").sides[0].miniatures]
