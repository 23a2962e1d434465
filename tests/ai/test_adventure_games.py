"""Bot avatars in whole games."""

from pathlib import Path
from textwrap import dedent

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from game.ai.adventure.lab import examine, observe
from game.ai.lab.notes import GameNotes
from game.ai.players import choose, hint, random_player
from game.ai.simulation import Tally, simulate, state_digest
from game.content.catalogue import catalogue
from game.content.file_lookup import find_scenario
from game.content.scenarios import load_scenario, scenario_from_text
from game.engine.chance import RandomStream
from game.engine.prompts import advance
from game.i18n import language
from game.match.match import HUMAN, Match
from game.rules.adventure import events as saw
from game.rules.adventure.items import gain_card
from game.rules.adventure.journey import ConvertCrystal
from game.rules.adventure.options import Attack, Move, Provoke, RerollDie, Use
from game.rules.adventure.scenario import with_avatars
from game.rules.vortices.rolls import Reroll
from tests.pseudo_language import PseudoLanguage, english_in

ADVENTURES = [entry.id for entry in catalogue() if entry.shipped and entry.rules == "adventure"]
THREE_WELLS, CONVERGENCE = load_scenario("three-wells"), with_avatars(load_scenario("convergence"), 4)
LEVELS = ("easy", "normal", "hard")
MAX_CHOICES = 20_000


def answers(match, person=None):
    """Each prompt with its answer and what came of it. `person` answers for the people."""
    for _ in range(MAX_CHOICES):
        if (prompt := match.prompt) is None:
            return
        option = person(match) if match.seats[prompt.seat] == HUMAN else choose(match)
        yield prompt, option, match.answer(option)
    pytest.fail("the game does not end")


def clumsy(match):
    return random_player(None, match.prompt, match.streams[match.prompt.seat])


def wins(level, games):
    scenario = with_avatars(THREE_WELLS, difficulty="easy")
    return Tally.of(list(simulate(scenario, (level,) * 3, 1, range(games), jobs=1))).wins[0]


def test_bots_win_where_random_play_does_not():
    assert wins("random", 12) <= 1
    assert wins("easy", 36) >= 3
    assert wins("normal", 12) >= 6


@pytest.mark.parametrize("name", ADVENTURES)
def test_a_party_of_every_level_and_none_finishes_every_adventure(name):
    scenario = load_scenario(name)
    seats = ("hard", "easy", "normal", "random") * 2
    match = Match(scenario, 1, seats[: len(scenario.avatars)])
    assert list(answers(match)) and match.state.outcome


def test_easy_uses_all_that_the_game_offers():
    kinds = "Join Move Attack Use RaiseDie Buy Take Rest FormBody Explore Steer ConvertCrystal avatars"
    unused = set(kinds.split())
    for seed in range(40):
        for _, option, events in answers(Match(CONVERGENCE, seed, ("easy",) * 4)) if unused else ():
            unused -= {type(option).__name__, *(it.by for it in events if isinstance(it, saw.WellRevealed))}
    assert not unused


@pytest.mark.parametrize("level", LEVELS)
def test_the_dice_to_come_change_no_choice(level):
    """A Well is drawn by those dice too, as it is revealed, so this covers the hidden Wells."""
    match = Match(THREE_WELLS, 4, (level,) * 3)
    while match.prompt:
        twin = match.snapshot().resume()
        twin.dice = RandomStream(f"other/{len(match.log)}")
        before = state_digest(match.state), match.dice.position
        option = choose(match)
        assert choose(twin) == option
        assert (state_digest(match.state), match.dice.position) == before
        match.answer(option)


@pytest.mark.parametrize("person", [clumsy, lambda match: hint(match)[0]], ids=["clumsy", "advised"])
@pytest.mark.parametrize(("level", "seat"), [("easy", 0), ("normal", 3), ("hard", 1)])
def test_companions_start_no_fight_move_no_person_and_spend_no_crystal(level, seat, person):
    seats = tuple(HUMAN if it == seat else level for it in range(4))
    for prompt, option, events in answers(Match(CONVERGENCE, seat, seats), person):
        if prompt.seat != seat:
            assert not isinstance(option, ConvertCrystal | Reroll | RerollDie | Attack | Provoke)
            if isinstance(option, Move):
                moved = next(it for it in events if isinstance(it, saw.BandMoved))
                assert seat not in moved.avatars
                assert not any(isinstance(it, saw.CombatStarted) for it in events)


@pytest.mark.parametrize("scenario", [CONVERGENCE, with_avatars(THREE_WELLS, 1)], ids=["party", "alone"])
def test_a_hint_is_what_hard_would_do_in_one_sentence(scenario):
    match = Match(scenario, 2, (HUMAN,) * len(scenario.avatars))
    while match.prompt:
        option, why = hint(match)
        sentence = str(why)
        assert sentence[0].isupper() and sentence.endswith(".") and ". " not in sentence
        assert choose(replace(match.snapshot(), seats=("hard",) * len(match.seats)).resume()) == option
        match.answer(option)


@pytest.mark.parametrize("scenario", [CONVERGENCE, with_avatars(THREE_WELLS, 1)], ids=["party", "alone"])
def test_hints_are_translated(scenario):
    match = Match(scenario, 3, (HUMAN,) * len(scenario.avatars))
    with language(PseudoLanguage()):
        while match.prompt:
            option, why = hint(match)
            assert str(why) and not english_in(str(why))
            match.answer(option)


@pytest.mark.parametrize("difficulty", LEVELS)
def test_the_findings_of_the_lab_are_translated(difficulty):
    scenario, games = with_avatars(THREE_WELLS, difficulty=difficulty), []
    for seed, level in enumerate(("easy", "easy", "random")):
        match = Match(scenario, seed, (level,) * 3)
        start = match.state.clone()
        events = [event for *_, events in answers(match) for event in events]
        own = observe(start, events, match.state)
        games.append(GameNotes(match.state.outcome.winner, match.state.turn, match.state.scores(), [], own))
    with language(PseudoLanguage()):
        found = examine(games, scenario)
    shown = [found.verdict, found.figures, found.sections, [(it.title, it.words) for it in found.maps]]
    assert not english_in(" ".join(texts_in(to_builtins(shown))))


def texts_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from texts_in(part)


def test_bots_finish_in_a_world_with_nothing_but_strongholds():
    text = """
        {name: Bare, rules: adventure, map: three-wells, turns: 6, start: [4, 6],
         avatars: [{mastery: wayfaring}, {mastery: fortune, at: [7, 6]}, {mastery: hunt, at: [3, 2]}],
         sites: [{type: stronghold, at: [5, 1]}, {type: stronghold, at: [8, 7]},
                 {type: stronghold, at: [1, 3]}, {type: gate, at: [3, 9]}]}"""
    match = Match(scenario_from_text(text, Path("bare.yaml")), 1, ("hard", "normal", "easy"))
    assert list(answers(match)) and match.state.outcome


FREE_CYCLES = {
    "potion": """
        remove: {consumables: all}
        consumables:
          flask: {name: Flask, emblem: potion-red, type: potion, copies: 9,
                  powers: [{when: use, effects: [{do: heal}, {do: draw, what: potion}]}]}""",
    "fate": """
        remove: {fates: all}
        fates:
          omen: {name: Omen, emblem: clover, good: yes,
                 powers: [{when: use, effects: [{do: gain-shards}, {do: draw, what: good-fate}]}]}""",
    "mastery": """
        masteries:
          blade: {name: Mint, emblem: coins, powers: [{when: use, effects: {do: gain-shards, to: the-band}}]}
          flame: {name: Loan, emblem: coins,
                  powers: [{when: use, cost: 1, effects: {do: gain-shards, amount: 2}}]}""",
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("cycle", FREE_CYCLES)
def test_bots_finish_with_cards_that_can_be_used_without_end(cycle, level, tmp_path):
    (tmp_path / "cycle.yaml").write_text(dedent(FREE_CYCLES[cycle]), encoding="utf-8")
    text = find_scenario("three-wells").read_text(encoding="utf-8") + "\ncontent: [cycle.yaml]\n"
    match = Match(scenario_from_text(text, tmp_path / "endless.yaml"), 1, (level,) * 3)
    for card in {"flask", "omen"} & match.state.card_index.cards.keys():
        gain_card(match.state, 0, card, "a test")
    match.prompt = advance(match.state, match.dice.draw)
    used = sum(isinstance(option, Use) for _, option, _ in answers(match))
    assert match.state.outcome and used
