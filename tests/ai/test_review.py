"""`expert`'s look at replies, and its verdicts on other people's choices."""

from game.ai.players import choose, review
from game.ai.skirmish import review as skirmish
from game.ai.skirmish.hard import HARD
from game.ai.skirmish.replies import likely_repliers, worth_after_reply
from game.content.scenarios import load_scenario
from game.engine.chance import RandomStream
from game.engine.options import PASS
from game.match.match import Match
from game.rules.adventure.options import Move as Travel
from game.rules.skirmish.actions import Move
from game.rules.skirmish.attack import Melee
from game.rules.vortices.dice import Pool
from tests.ai.test_skirmish_full_rules import STILL, spent
from tests.ai.test_skirmish_play import AXE, KILLS, game


def verdict(table, played):
    return skirmish.review(table.battle.clone(), table.prompt, played, RandomStream(0))


def test_a_plan_that_stays_in_reach_is_worth_less_after_the_reply():
    table = game(KILLS, turns=1)
    frail = table.miniature(cost=40, life=1, defence=Pool(), melee=None)
    brute, _ = table.enemy(at=(3, 0), melee=AXE), table.enemy(at=(-14, 0))
    table.activate(frail)
    search = HARD.plan_search(table.battle.clone())
    stay, flee = (), (Move(table.hex((-4, 0)), run=True),)
    repliers = likely_repliers([(search, stay), (search, flee)])
    worths = [worth_after_reply(HARD, search, it, repliers, 0) for it in (stay, flee)]
    assert repliers[0] == brute and worths[0] < worths[1] - 0.5


def test_a_missed_kill_is_found_and_a_sound_choice_is_not():
    table = game(KILLS, turns=1)
    fighter, wounded = table.miniature(melee=AXE, **STILL), table.enemy(wounds=8, melee=None, **STILL)
    spent(table, wounded, hale := table.enemy(at=(-1, 0), melee=None, **STILL))
    table.activate(fighter)
    assert verdict(table, Melee(wounded)) is None
    for mistake in (PASS, Melee(hale)):
        loss, cost, (_, why) = verdict(table, mistake)
        assert loss > 0.5 and "Victory Points" in str(cost) and "to kill it" in str(why)


def test_standing_still_in_an_adventure_is_found_and_going_on_is_not():
    match, found = Match(load_scenario("three-wells"), 1, ("expert",) * 3), []
    while match.state.turn < 4:
        option = choose(match)
        assert review(match, option) is None
        if isinstance(option, Travel) and (idle := review(match, PASS)):
            found.append(idle.advice.option == option)
        match.answer(option)
    assert found and all(found)
