"""Nothing ships without a test, whose docstring opens with the rules, cards or abilities that it covers."""

import ast
import re
from pathlib import Path

import pytest

from game.content.skirmish.library import shipped_library
from game.rules.vortices.domains import DOMAINS

TESTS = Path(__file__).parents[1]
RULEBOOK = TESTS.parents[1] / "docs" / "players" / "skirmish-rules.md"
RULES = [
    f"{mark}{number}" for mark, last in (("B", 27), ("R", 29), ("V", 29)) for number in range(1, last + 1)
]
LIBRARY = shipped_library()


@pytest.fixture(scope="module")
def covered():
    files = [file for folder in ("skirmish", "vortices") for file in (TESTS / folder).glob("test_*.py")]
    tests = [it for file in files for it in ast.parse(file.read_bytes()).body if type(it) is ast.FunctionDef]
    return {name for it in tests for name in (ast.get_docstring(it) or "").partition(":")[0].split(", ")}


def test_every_rule_has_a_test_and_a_paragraph_in_the_rulebook(covered):
    assert set(RULES) - covered == set()
    paragraphs = re.findall(r"^\*\*([BRV]\d+) ", RULEBOOK.read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(paragraphs) == sorted(RULES)


def test_every_wonder_card_and_ability_has_a_test(covered):
    names = {half + it.name for it in LIBRARY.wonders.values() for half in "+-"}
    names |= {it.name for it in LIBRARY.cards.values()}
    names |= {each.name for it in LIBRARY.miniatures.values() for each in it.every_ability}
    assert names - covered == set()


def test_every_keyword_and_piece_of_equipment_has_a_test(covered):
    names = {it.name for it in LIBRARY.keywords.values()}
    for card in LIBRARY.equipment.values():
        names |= {card.name, *(it.name for holder in (card, *card.attacks) for it in holder.abilities)}
    assert names - covered == set()


@pytest.mark.parametrize("domain", DOMAINS)
def test_each_domain_has_a_whole_faction(domain):
    """B27"""
    (faction,) = [it for it in LIBRARY.factions.values() if it.domain is domain]
    profiles = [it for it in LIBRARY.miniatures.values() if it.domains == (domain,)]
    assert len(profiles) >= 6
    assert {it.role for it in profiles} >= {"leader", "ranged", "support"}
    assert len(faction.deck) == 10 and len(set(faction.deck)) >= 8
    assert {LIBRARY.cards[card].domain for card in faction.deck} == {domain}
