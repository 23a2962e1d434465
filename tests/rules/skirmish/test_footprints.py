"""Miniatures that fill three or seven hexes."""

import pytest
from msgspec.structs import replace

from game.engine.hexes import SEVEN_HEXES, THREE_HEXES
from game.engine.hexsets import hexset, members
from game.rules.skirmish.actions import Move, TakeItem
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.cover import blind_zone, in_sight, touched_cover
from game.rules.skirmish.events import AttackMade, HazardStruck
from game.rules.skirmish.paths import perils_along
from game.rules.skirmish.scoring import zone_holder
from game.rules.skirmish.targets import why_not_target
from game.rules.vortices.contact import vortices_crossed
from tests.rules.skirmish.scripted import BOW, hexon, within

pytestmark = pytest.mark.parametrize("shape", [THREE_HEXES, SEVEN_HEXES], ids=["three", "seven"])
EAST = (1, 0)  # which both shapes fill


def large(table, shape, at=(0, 0), **details):
    miniature = table.miniature(at=at, **details)
    table.battle.shape[miniature] = shape
    return miniature


def filled(shape, at=(0, 0)):
    return {(at[0] + q, at[1] + r) for q, r in shape}


def test_distance_and_adjacency_go_by_the_nearest_hexes(table, shape):
    giant, pawn, battle = large(table, shape), table.enemy(), table.battle
    for place in within(5) - filled(shape):
        battle.position[pawn] = table.hex(place)
        steps = next(it for it in range(9) if within(it, place) & filled(shape))
        assert battle.distance(giant, pawn) == battle.distance(pawn, giant) == steps
        assert (
            battle.adjacent(giant, pawn)
            == (steps == 1)
            == bool(battle.surroundings(giant) >> table.hex(place) & 1)
        )
    assert battle.distance(giant, large(table, SEVEN_HEXES, (5, 0))) == 3


def test_it_is_in_any_area_that_holds_one_of_its_hexes(table, shape):
    giant, battle = large(table, shape), table.battle
    assert {it for it in within(3) if battle.pieces_in(1 << table.hex(it)) == [giant]} == filled(shape)
    assert set(map(table.place, members(battle.footprint(giant)))) == filled(shape)
    assert zone_holder(battle, hexset([table.hex(EAST)])) == 0


def test_an_area_effect_reaches_it_by_one_hex_and_strikes_it_once(table, shape):
    giant, beyond = large(table, shape, (1, 0), side=1), table.enemy(at=(0, -1))
    card = table.card(0, "activation", {"do": "damage", "to": "each-enemy", "within": 0})
    table.play(table.miniature(at=(4, -1)), card)
    assert (table.wounds(giant), table.wounds(beyond)) == (1, 0)


def test_it_strikes_and_is_struck_from_any_of_its_hexes(table, shape):
    giant, enemy, relic = large(table, shape), table.enemy(at=(2, 0), ranged=BOW), table.relic((2, -1))
    table.activate(giant)
    assert table.options(Melee | TakeItem) == [Melee(enemy), TakeItem(relic)]
    table.activate(enemy)
    assert table.options(Melee | Shoot) == [Melee(giant)]


def test_a_shot_reaches_its_nearest_hex(table, shape):
    giant = large(table, shape, (1, 0), side=1)
    table.activate(table.miniature(at=hexon(5, 0), ranged=BOW))
    assert table.options(Shoot) == [Shoot(giant)]


@pytest.mark.parametrize("side", [0, 1])
def test_all_its_hexes_block_and_only_allies_pass_them(table, shape, side):
    large(table, shape, side=side)
    table.activate(table.miniature(at=(2, 0), step=4))
    assert not table.places(run=True) & filled(shape)
    assert ((-2, 0) in table.places(run=False)) == (side == 0)
    assert table.refusal(Move(table.hex(EAST))) == "A miniature already stands there."


def test_it_stops_only_where_all_of_it_has_room(table, shape):
    giant, _ = large(table, shape, step=2), table.miniature(at=(3, 0))
    table.activate(giant)
    assert table.places(run=False, turn=0) == {it for it in within(2) if (3, 0) not in filled(shape, it)} - {
        (0, 0)
    }


def test_it_cannot_squeeze_through_a_gap_of_one_hex(shape, table):
    table = type(table)(ground=tuple(((3, r), "mountains") for r in range(-9, 10) if r))
    giant, pawn = large(table, shape), table.miniature(at=(2, 3))
    table.activate(giant)
    assert max(q for q, _ in table.places()) < 3
    table.activate(pawn)
    assert (4, 0) in table.places()


@pytest.mark.parametrize("mover", [0, 1])
def test_passing_beside_any_of_its_hexes_provokes_a_free_attack_either_way(table, shape, mover):
    giant, pawn = large(table, shape), table.enemy(at=(3, 0))
    if mover:
        table.step(pawn, (3, -1), "NN", "N", via=[(2, 0)])
    else:
        table.step(giant, (1, -1), "NN", "N", via=[EAST])
    assert [(it.attacker, it.kind) for it in table.events(AttackMade)] == [((pawn, giant)[mover], "free")]


def test_overlapping_footprints_break_an_invariant(table, shape):
    large(table, shape)
    table.enemy(at=EAST)
    assert list(table.battle.broken_invariants()) == ["two miniatures share a hex"]


@pytest.mark.parametrize("kind", ["hazard", "vortex"])
def test_a_peril_is_met_by_any_of_its_hexes(table, shape, kind):
    giant, battle = large(table, shape), table.battle
    piece = table.terrain("fiery-earth", hexon(1, 0)) if kind == "hazard" else table.vortex(hexon(1, 0))
    assert battle.is_unhindered(giant)
    path = (table.hex((0, 0)), table.hex(EAST))
    assert [(index, it.kind, it.piece) for index, it in perils_along(battle, giant, path)] == [
        (1, kind, piece)
    ]
    battle.position[giant] = path[-1]
    assert not battle.is_unhindered(giant)


def test_it_crosses_a_vortex_that_only_its_edge_enters(table, shape):
    giant, vortex = large(table, shape), table.vortex(hexon(1, 0))
    there_and_back = [*map(table.hex, ((0, 0), EAST, (0, 0)))]
    assert vortices_crossed(table.battle, giant, there_and_back) == ((vortex,), [vortex])


def test_each_hazard_under_it_strikes_once(table, shape):
    giant = large(table, shape, EAST)
    pieces = [table.terrain("ruinous-swamp", at) for at in ((0, 0), hexon(1, 0))]
    table.activate(giant, "N", "N", "N", "N", "N")
    table.end()
    assert [it.piece for it in table.events(HazardStruck)] == pieces


def test_it_has_cover_from_a_piece_that_any_of_its_hexes_touches(table, shape):
    giant, archer = large(table, shape), table.enemy(at=hexon(3, 0), ranged=BOW)
    assert why_not_target(table.battle, archer, replace(BOW, ranged=True), giant) is None
    table.terrain("ruins", hexon(1, 0))
    assert (
        str(why_not_target(table.battle, archer, replace(BOW, ranged=True), giant))
        == "Cover lies between them."
    )


def test_a_vortex_that_it_is_partly_in_gives_it_no_cover(table, shape):
    giant, archer = large(table, shape, EAST), table.enemy(at=hexon(3, 0), ranged=BOW)
    table.vortex(hexon(1, 0))
    assert why_not_target(table.battle, archer, replace(BOW, ranged=True), giant) is None


def test_it_can_be_shot_unless_all_of_it_is_in_the_blind_zone(table, shape):
    table.terrain("ruins", hexon(1, 0))
    archer, giant, battle = table.miniature(at=EAST, ranged=BOW), large(table, shape, side=1), table.battle
    blind, partly = blind_zone(battle, battle.hexes_of(archer), 6), 0
    for place in within(8, hexon(1, 0)) - within(4, hexon(1, 0)):
        battle.position[giant] = table.hex(place)
        if not touched_cover(battle, battle.hexes_of(giant)):
            showing = battle.footprint(giant) & ~blind
            partly += bool(showing and battle.footprint(giant) & blind)
            assert in_sight(battle, battle.hexes_of(archer), battle.hexes_of(giant)) == bool(showing)
    assert partly
