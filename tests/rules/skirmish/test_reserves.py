"""The Attacker's choice of zone, and miniatures that start off the board."""

import pytest

from game.engine.options import PASS, Pick
from game.rules.skirmish.deployment import ChooseZone, Deploy, HoldBack, TakeZone
from game.rules.skirmish.initiative import GoFirst
from game.rules.skirmish.profiles import Size
from game.rules.skirmish.turn import ChooseMiniature
from tests.rules.skirmish.scripted import BESIDE, ScriptedSkirmish, cell, hexon, keywords, within

WEST, EAST = hexon(-3, 0), hexon(3, 0)


def camps(table, **scenario):
    table.side(0, zone=(cell(WEST),))
    table.side(1, zone=(cell(EAST),))
    table.scenario(**scenario)
    return table


def deploying(*profiles):
    table = camps(ScriptedSkirmish(), fixed_zones=True)
    return table, *(table.miniature(at=None, **it) for it in profiles)


def test_the_attacker_picks_a_zone_deploys_first_and_activates_first():
    """R1"""
    table = camps(ScriptedSkirmish())
    first, second = table.miniature(at=None), table.enemy(at=None)
    table.set_up("CCC", "NNN")
    table.answer(GoFirst(1))
    assert isinstance(table.prompt.step, ChooseZone) and table.prompt.seat == 1
    table.answer(TakeZone(0))
    assert table.places(miniature=second) == within(1, WEST)
    table.answer(Deploy(table.hex(WEST), second))
    table.answer(Deploy(table.hex(EAST), first))
    assert table.prompt.step == ChooseMiniature(1)


def test_from_turn_two_the_winner_of_the_initiative_goes_first(table):
    """R1"""
    table.finish_activations("NNN", "CCC")
    assert (table.battle.turn, table.prompt.step) == (2, ChooseMiniature(1))


def test_one_that_has_no_room_goes_into_reserve_and_comes_on_with_less_time():
    """R3"""
    table, giant, pawn = deploying({"size": Size.BIG, "step": 1}, {})
    card = table.card(1, "activation", {"do": "damage", "to": "an-enemy"})
    table.set_up("CCC", "NNN")
    table.answer(GoFirst(0))
    assert table.refusal(HoldBack(pawn))
    table.answer(Deploy(table.hex(WEST), giant))
    assert table.at(pawn) is None
    table.step(giant, hexon(-2, 0))
    table.activate(table.bystanders[-1])
    assert pawn not in [it.target for it in table.options() if getattr(it, "card", "") == card]
    table.activate(pawn)
    assert table.places() == within(1, WEST) and not table.prompt.offers(PASS)
    table.answer(Deploy(table.hex(WEST), pawn))
    assert table.time == 1


def test_nobody_has_to_deploy_on_a_hazard():
    """R3"""
    table, pawn = deploying({})
    table.terrain("fiery-earth", WEST)
    table.set_up("CCC", "NNN")
    table.answer(GoFirst(0))
    table.answer(HoldBack(pawn))
    table.answer(Pick(pawn))
    table.answer(PASS)
    assert table.at(pawn) is None and table.prompt.step == ChooseMiniature(1)


def test_a_vanguard_deploys_beyond_its_zone():
    """Vanguard"""
    table, scout = deploying({"abilities": keywords("vanguard 1")})
    table.set_up("CCC", "NNN")
    table.answer(GoFirst(0))
    assert hexon(-2, 0) in table.places(miniature=scout) and hexon(-1, 0) not in table.places(miniature=scout)


@pytest.mark.parametrize(("keyword", "cover", "edge"), [("ambush", True, False), ("flanking", False, True)])
def test_ambush_and_flanking_come_on_elsewhere_from_turn_two(keyword, cover, edge):
    """Ambush, Flanking"""
    table, pawn = deploying({"abilities": keywords(keyword)})
    table.terrain("ruins")
    table.enemy(at=(-3, 0))
    table.set_up("CCC", "NNN")
    table.answer(GoFirst(0))
    table.answer(HoldBack(pawn))
    table.answer(Pick(pawn))
    assert table.places() == within(1, WEST)
    table.answer(PASS)
    table.next_turn()
    table.answer(Pick(pawn))
    assert (BESIDE in table.places(), (16, 0) in table.places()) == (cover, edge)
    assert (-2, 0) not in table.places(), "too near an enemy"
