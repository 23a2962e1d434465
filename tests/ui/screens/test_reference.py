import subprocess
import sys

import pygame
import pytest
from pygame.event import Event, post

from game.content.rulebook import Passage, RuleTable, rule_ids, rulebook
from game.content.scenarios import load_scenario
from game.folders import SCENARIOS
from game.rules.adventure.ruleset import initial_state
from game.rules.games import GAMES
from game.ui.kit import sprites
from game.ui.screens.reference.books import book_for
from game.ui.screens.reference.scene import ReferenceScene
from game.ui.screens.title import TitleScene
from tests.ui.table.tutorial_clicks import begin, follow_lessons

SHELVES = {
    "first-contact": ("miniatures", "cards", "wonders", "terrain"),
    "three-wells": (
        "masteries",
        "treasures",
        "consumables",
        "fates",
        "abilities",
        "cities",
        "mystics",
        "encounters",
        "quests",
        "domains",
        "wonders",
    ),
}


def opened(person):
    person.app.stack.switch(TitleScene(person.shell))
    person.click("Reference")
    return person.app.stack.top


def search(person, words):
    post(Event(pygame.TEXTINPUT, text=words))
    person.wait()
    return [row.article for row in person.app.stack.top.rows]


def in_view(reference):
    """The article that was looked up, which must not have been scrolled past."""
    assert isinstance(reference, ReferenceScene)
    assert reference.bookmark.highlighted in [
        row.article for row in reference.rows[reference.scroll.offset :]
    ]
    return reference.bookmark.highlighted


def test_the_rulebooks_are_read_into_titled_rules_with_their_tables_and_lists():
    rules = {it.id: it for name in GAMES for chapter in rulebook(name).values() for it in chapter if it.id}
    assert rules.keys() == rule_ids() and all(rule.title for rule in rules.values())
    (table,) = (block for block in rules["B21"].blocks if isinstance(block, RuleTable))
    assert table.rows[0] == ("Condition", "Effect", "Ends")
    assert [block.bullet for block in rules["A13"].blocks[1:3]] == ["1.", "2."]
    passages = [it.words for rule in rules.values() for it in rule.blocks if isinstance(it, Passage)]
    assert not [words for words in passages if "**" in words or "`" in words or "](" in words]


@pytest.mark.parametrize("name", SHELVES)
def test_everything_in_a_library_has_an_article_with_a_picture_that_exists(name):
    scenario = load_scenario(name)
    book = book_for(scenario.rules)
    pictures = {str(it.title): it.picture for _, it in book.articles() if it.picture}
    assert {it.name for shelf in SHELVES[name] for it in getattr(scenario.library, shelf).values()} <= set(
        pictures
    )
    assert [it for it in pictures.values() if not sprites.exists(it) and "assembled/" not in it] == []
    assert set(book.contents.terms.values()) <= rule_ids()


def test_every_keyword_has_an_article():
    keywords = load_scenario("first-contact").library.keywords
    assert {it.name for it in keywords.values()} <= set(book_for("skirmish").topics)


@pytest.mark.parametrize("shelf", SHELVES["three-wells"])
def test_the_name_of_an_adventures_card_leads_to_that_card(shelf):
    topics = book_for("adventure").topics
    cards = getattr(load_scenario("three-wells").library, shelf).values()
    assert [str(topics[it.name].title) for it in cards] == [it.name for it in cards]


def test_every_power_and_service_leads_to_an_article_that_names_it():
    topics, journey = book_for("adventure").topics, initial_state(load_scenario("three-wells"))
    names = {name for _, name in journey.named_causes()}
    assert [it for it in names if it not in f"{topics[it].title} {topics[it].words}"] == []


@pytest.mark.parametrize("rules", GAMES)
def test_no_link_between_articles_is_broken(rules):
    book = book_for(rules)
    links = {it for _, article in book.articles() for it in book.leads_from(article)}
    assert links - book.topics.keys() - rule_ids() == set()


def test_a_link_brings_its_chapter_into_view(person):
    person.app.stack.push(ReferenceScene(person.shell, book_for("adventure"), "site/landmark"))
    person.wait()
    assert "Chapter: Sites" in person.controls()
    person.click("A19 Landmarks")
    assert in_view(person.app.stack.top).id == "A19" and "Chapter: The land" in person.controls()


@pytest.mark.parametrize(
    ("lesson", "control", "title"),
    [
        ("Its intent", "Power: Sweep", "Wild Fury"),
        ("Pool your shards", "Quest: The Shy Hermit", "The Shy Hermit"),
    ],
)
def test_a_right_click_in_an_adventure_opens_the_card_of_the_scenarios_pack(person, lesson, control, title):
    begin(person, "tutorial-adventure")
    follow_lessons(person, until=lesson)
    person.click(control, pygame.BUTTON_RIGHT)
    assert str(in_view(person.app.stack.top).title) == title


@pytest.mark.parametrize("rules", GAMES)
def test_every_chapter_opens_and_scrolls_to_its_end_inside_the_window(person, rules):
    reference, window = opened(person), person.shell.display.screen.get_rect()
    person.click(f"Game: {rules.title()}")
    for chapter, articles in book_for(rules).chapters.items():
        if f"Chapter: {chapter}" not in person.controls():
            person.wheel("Chapters", -99)
        person.click(f"Chapter: {chapter}")
        assert reference.rows[0].article is articles[0]
        person.wheel("Articles", -99)
        assert all(window.contains(control.rect) for control in person.controls().values())


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("b20", "Free attacks"),
        ("burning", "Conditions"),
        ("RIFT hound", "Rift Hound"),
        ("xulthul", "Winning and losing"),
        ("companion orders", "Companions and orders"),
    ],
)
def test_a_search_puts_the_likeliest_first(person, words, first):
    opened(person)
    assert str(search(person, words)[0].title) == first


def test_a_search_for_nonsense_finds_nothing_and_can_be_cleared(person):
    reference = opened(person)
    assert search(person, "[*(\\ жук") == []
    person.click("Clear")
    assert reference.rows and not reference.box.words


def test_a_link_is_followed_and_retraced(person):
    reference = opened(person)
    search(person, "flame hurler")
    person.click("B21 Conditions")
    assert in_view(reference).id == "B21"
    person.click("Back")
    assert reference.box.words == "flame hurler"
    person.click("Back")
    assert isinstance(person.app.stack.top, TitleScene)


@pytest.mark.parametrize(
    ("control", "title"),
    [
        ("Run", "Time and actions"),
        ("Card: Hammerfall", "Hammerfall"),
        ("heart", "Comparing"),
        ("Engeln Swordsman",) * 2,
    ],
)
def test_a_right_click_on_a_tooltip_opens_its_article(person, control, title):
    begin(person, "tutorial-skirmish")
    follow_lessons(person, until="Move")
    person.click(control, pygame.BUTTON_RIGHT)
    assert str(in_view(person.app.stack.top).title) == title
    person.key(pygame.K_ESCAPE)
    assert person.app.stack.top is person.scene and person.mode.selected is not None


def test_a_right_click_on_a_button_just_used_still_backs_out(person):
    begin(person, "tutorial-skirmish")
    follow_lessons(person, until="Move")
    person.click("Run")
    person.right_click()
    assert person.app.stack.top is person.scene and person.mode.move_settings.runs is None


@pytest.mark.parametrize(("name", "rule"), [("first-contact", "B7"), ("lone-light", "A6")])
def test_a_log_line_leads_to_its_rule(person, name, rule):
    table = person.sit_down(name, seats=("human",) * len(load_scenario(name).seats()))
    lines = [number for number, entry in enumerate(table.log.lines) if entry.rule.startswith(rule)]
    person.click(f"Log line {lines[-1]}")
    person.click(rule)
    assert in_view(person.app.stack.top).id == rule


def test_a_table_brings_its_content_packs_whose_words_are_no_markup(person, tmp_path):
    name = "**B1** [Bog](x) <b>"
    (tmp_path / "pack.yaml").write_text(f"terrain: {{bog: {{name: '{name}', cover: yes}}}}", "utf-8")
    scenario = (SCENARIOS / "first-contact.yaml").read_text("utf-8") + "content: pack.yaml\n"
    (tmp_path / "bog.yaml").write_text(scenario, "utf-8")
    person.sit_down(load_scenario(tmp_path / "bog.yaml"))
    person.click("Help")
    assert [str(article.title) for article in search(person, "bog")] == [name]
    assert not book_for("skirmish").search("bog")


def loaded_with(*modules):
    code = f"import sys, {', '.join(f'game.ui.{it}' for it in modules)}; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return set(run.stdout.split())


def test_neither_the_title_nor_a_table_loads_it():
    loaded = loaded_with("screens.title", "table.scene", "table.play", "skirmish.spec", "adventure.spec")
    assert "game.ui.screens.title" in loaded and not {"markdown_it", "game.ui.table.reference.book"} & loaded


def test_launch_loads_no_board_and_no_bot():
    assert not {"game.ui.board", "game.ui.table", "game.ai"} & loaded_with("launch", "screens.title")


def test_an_article_that_does_not_fit_shows_its_top_and_a_click_reads_on(person):
    reference = ReferenceScene(person.shell, book_for("adventure"))
    person.app.stack.push(reference)
    person.click("Chapter: Encounters")
    assert person.controls()["Read on"].rect.bottom == person.controls()["Articles"].rect.bottom
    person.click("Read on")
    assert reference.scroll.offset > 0
