"""A contract is on the screen only for its owner, until it is met."""

import pygame
from msgspec.structs import replace

from game.content.scenarios import load_scenario
from game.rules.skirmish.library import Contract
from game.rules.skirmish.scenario import HouseRules

EASY = {id_: Contract(f"Task {id_}", "leader-unhurt") for id_ in "abc"}


def sit_down(person, seats, contracts=None):
    scenario = replace(load_scenario("first-contact"), house_rules=HouseRules(contracts=True))
    library = replace(scenario.library, contracts=contracts or scenario.library.contracts)
    return person.sit_down(replace(scenario, library=library), seats=seats)


def names(table, side):
    return [table.state.library.contracts[it].name for it in table.state.contracts[side]]


def objectives(person):
    return [it for it in person.controls() if it.startswith("Contract: ") or it == "A secret contract"]


def picture(person):
    """As it is drawn, with nothing made to repaint."""
    person.point((0, 0))
    person.wait()
    return pygame.image.tobytes(person.shell.display.screen, "RGB")


def test_a_person_sees_its_own_contract_and_not_the_bots(person):
    table = sit_down(person, ("human", "easy"))
    kept = names(table, 0)[2]
    person.click(kept)
    own, secret = objectives(person)
    assert person.controls()[own].tip[0] == kept and secret == "A secret contract"
    assert [it for it in person.log if "keeps" in it] == [
        f"Torgvar keeps the contract {kept}.",
        "Otraax keeps a secret contract.",
    ]


def test_two_people_see_the_same_screen_whatever_the_other_has_kept(person):
    pictures = []
    for choice in (0, 1):
        table = sit_down(person, ("human", "human"))
        assert not set(names(table, 0)) & person.controls().keys()
        person.click("Show contracts")
        person.click(names(table, 0)[choice])
        assert objectives(person) == ["A secret contract"] and person.match.why_no_undo()
        pictures.append(picture(person))
    assert pictures[0] == pictures[1]


def test_a_contract_is_shown_and_covered_with_the_hand_even_an_empty_one(person):
    table = sit_down(person, ("human", "human"))
    for side in (0, 1):
        person.click("Show contracts")
        person.click(names(table, side)[0])
    if person.can_click("Hide"):
        person.click("Hide")
    assert table.state.hand == {0: (), 1: ()} and objectives(person) == ["A secret contract"]
    person.click("Show hand")
    assert person.controls()[objectives(person)[0]].tip[0] == names(table, person.match.prompt.seat)[0]
    person.click("Hide")
    assert objectives(person) == ["A secret contract"]


def test_a_contract_that_is_met_is_told_to_both(person):
    table = sit_down(person, ("human", "human"), EASY)
    for name in ("Show contracts", "Task a", "Show contracts", "Task b", "We go first"):
        person.click(name)
    while table.state.turn < 2:
        person.input.answer(next(person.match.prompt.options()))
        person.wait()
    assert "Otraax meets the contract Task b, for 1 VP." in person.log
    assert objectives(person) == ["Contract: Task a", "Contract: Task b"]
