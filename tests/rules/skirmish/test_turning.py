"""R16: large and huge miniatures turn as they move."""

import pytest

from game.engine.hexsets import lowest
from game.engine.options import Destinations
from game.engine.prompts import advance, answer
from game.rules.skirmish.actions import Move, path_of
from game.rules.skirmish.deployment import Deploy, DeployNext, deployment_places
from game.rules.skirmish.events import AttackMade, HazardStruck, Moved, Pushed, TerrainRemoved
from game.rules.skirmish.paths import perils_along
from game.rules.skirmish.profiles import Size
from tests.rules.skirmish.scripted import cell, hexon, painted, within

LARGE = {"size": Size.LARGE, "step": 1}
HUGE = {"size": Size.HUGE, "step": 1, "run": 2}


def steps(table):
    return [it for it in table.options(Move) if not it.run]


def filled(table, miniature, move=None):
    battle = table.battle.turned(miniature, move.turn if move else 0)
    return frozenset(map(table.place, battle.hexes_of(miniature, move and move.to)))


def turn_to(table, miniature, wanted):
    """The first move that turns it on to a place."""
    return next(it for it in table.options(Move) if it.turn and wanted in filled(table, miniature, it))


@pytest.mark.parametrize(("profile", "part"), [(LARGE, 1), (HUGE | {"hexons": 3}, 7)])
def test_one_step_takes_one_or_two_new_hexes_or_hexons(table, profile, part):
    giant = table.miniature(**profile)
    table.activate(giant)
    places = [filled(table, giant, it) for it in steps(table)]
    assert sorted(len(it - filled(table, giant)) // part for it in set(places)) == [1] * 3 + [2] * 9
    assert len(places) == 12


@pytest.mark.parametrize(
    ("profile", "turns"), [({}, ()), ({"size": Size.BIG}, ()), (LARGE, (1,)), (HUGE, (1, 2))]
)
def test_only_turns_that_change_its_outline_are_offered(table, profile, turns):
    table.activate(table.miniature(**profile))
    assert {it.turn for it in table.options(Move)} == {0, *turns}
    assert table.refusal(Move(table.hex(hexon(1, 0)), turn=3)) == "It cannot turn that way."


@pytest.mark.parametrize("profile", [LARGE | {"step": 2, "run": 3}, HUGE, HUGE | {"hexons": 3}])
def test_every_offered_move_ends_as_it_was_shown(profile):
    table = painted(mountains=[(-2, 0), (0, -2), (5, 3)], forest=[(2, 0), (1, 1)], road=[(0, 0), (-1, 1)])
    giant = table.miniature(**profile)
    table.miniature(at=(-1, 3) if profile["size"] is Size.LARGE else (-3, 1))
    table.activate(giant)
    for move in table.options(Move):
        after = table.battle.clone()
        answer(after, table.prompt, move)
        while (prompt := advance(after, None)).step.interrupts:
            answer(after, prompt, prompt.step.usual_answer(after))
        assert frozenset(map(table.place, after.hexes_of(giant))) == filled(table, giant, move)
        assert not [*after.broken_invariants()]


def test_turning_fits_it_into_a_nook():
    room = {(0, 0), (1, 0), (0, 1), (1, 1)}
    table = painted(mountains=within(3) - room)
    ogre = table.miniature(**LARGE)
    table.activate(ogre)
    assert [it.option.turn for it in table.prompt.choices if isinstance(it, Destinations)] == [1, 1]
    table.do(*steps(table))
    assert filled(table, ogre) == room - {(0, 0)} and table.events(Moved)[0].turn == 1


def test_it_pushes_by_turning(table):
    ogre, pawn = table.miniature(**LARGE), table.miniature(at=(1, 1))
    table.activate(ogre)
    table.answer(turn_to(table, ogre, (1, 1)))
    table.answer(table.prompt.step.usual_answer(table.battle))
    assert [it.miniature for it in table.events(Pushed)] == [pawn]


def test_a_hazard_that_it_turns_on_to_is_warned_of_and_strikes(table):
    fire, ogre = table.terrain("fiery-earth", at=hexon(1, 0)), table.miniature(**LARGE)
    table.activate(ogre)
    move = turn_to(table, ogre, (2, 0))
    met = perils_along(table.battle, ogre, path_of(table.battle, move), turn=move.turn)
    assert [it.piece for _, it in met] == [fire]
    table.do(move, "N" * table.battle.hazard[fire].dice, "N")
    assert len(table.events(HazardStruck)) == 1


def test_turning_to_face_an_enemy_gives_it_no_free_attack(table):
    ogre, _ = table.miniature(**LARGE), table.enemy(at=(2, 1))
    table.activate(ogre)
    table.do(next(it for it in steps(table) if filled(table, ogre, it) == {(1, 0), (0, 1), (1, 1)}))
    assert not table.events(AttackMade)


def test_a_huge_miniature_destroys_what_it_turns_on_to(table):
    ruins, giant = table.terrain("ruins", at=hexon(0, -1)), table.miniature(**HUGE)
    table.activate(giant)
    table.do(turn_to(table, giant, hexon(0, -1)))
    assert [it.piece for it in table.events(TerrainRemoved)] == [ruins]


@pytest.mark.parametrize("other", [hexon(1, 0), hexon(0, 1), hexon(-1, 1)])
def test_a_huge_miniature_is_deployed_the_way_that_fits_its_zone(table, other):
    table.side(0, zone=(cell((0, 0)), cell(other)))
    table.battle.update_landscape()
    giant = table.miniature(at=None, **HUGE)
    [(turn, places)] = deployment_places(table.battle, giant).items()
    DeployNext().resolve(table.battle, Deploy(lowest(places), giant, turn))
    assert table.battle.footprint(giant) == table.battle.landscape.deployment[0]
