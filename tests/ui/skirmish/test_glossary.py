"""The terms under a card or an ability are found from its effects, and cover its English text."""

import pytest

from game.content.skirmish.library import shipped_library
from game.i18n import language
from game.rules.skirmish.profiles import CONDITION_NAMES
from game.rules.skirmish.text import ability_text, card_text
from game.rules.skirmish.verbs import VOCABULARY
from game.ui.skirmish.panels.glossary import ability_terms, explained, terms_of
from tests.pseudo_language import PseudoLanguage, pseudo

LIBRARY = shipped_library()
ABILITIES = {it.name: it for profile in LIBRARY.miniatures.values() for it in profile.abilities}
TERMS = ("Breach", "Hexon", "Move into Vortex", "Wonder", "free attack", *map(str, CONDITION_NAMES.values()))
TERMS += ("Panic test", "Poor Visibility")


def named_in(words):
    return {term.lower() for term in TERMS if term in words}


def names(terms):
    return {str(term.name).lower() for term in terms}


@pytest.mark.parametrize("card", LIBRARY.cards.values(), ids=LIBRARY.cards)
def test_a_card_explains_the_terms_that_its_text_uses(card):
    assert names(terms_of(card.effects)) >= named_in(card_text(VOCABULARY, card))


@pytest.mark.parametrize("ability", ABILITIES.values(), ids=ABILITIES)
def test_an_ability_explains_the_terms_that_its_text_uses(ability):
    assert names(ability_terms(ability)) >= named_in(ability_text(VOCABULARY, ability))


def test_breach_is_explained_in_any_language():
    breach = ABILITIES["Breach"]
    with language(PseudoLanguage()):
        assert pseudo("Defence die is rerolled") in explained(breach, ability_text(VOCABULARY, breach))
