"""Large, big and huge miniatures: moving, pushing and cover."""

import pytest

from game.engine.hexons import HEXON_DIRECTIONS
from game.engine.prompts import advance
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.cover import Cover, cover_between
from game.rules.skirmish.events import Pushed, StoodFirm
from game.rules.skirmish.harm import fall
from game.rules.skirmish.profiles import Size, Weapon
from game.rules.skirmish.relocation import PushAside
from game.rules.vortices.dice import Pool
from tests.rules.skirmish.scripted import BOW, SLOWED, STUNNED, ability, hexon, keywords, painted, within

LARGE = {"size": Size.LARGE}
BIG = {"size": Size.BIG, "step": 1, "run": 2}
HUGE = BIG | {"size": Size.HUGE}
AGILE = Pool(defence=1, agility=1)


@pytest.mark.parametrize(
    ("profile", "hexes"), [({}, 1), (LARGE, 3), (BIG, 7), (HUGE, 14), (HUGE | {"hexons": 3}, 21)]
)
@pytest.mark.parametrize("side", [0, 1])
def test_what_each_size_fills(table, profile, hexes, side):
    """R16"""
    filled = table.battle.hexes_of(table.miniature(side=side, **profile))
    assert len(set(filled)) == hexes
    assert hexes < 7 or len(set(map(table.battle.board.hexon, filled))) == hexes // 7


def test_a_big_miniature_moves_and_reaches_in_hexons(table):
    """R16"""
    giant, near, far = table.miniature(**BIG), table.enemy(at=(4, -1)), table.enemy(at=(-5, 0))
    table.activate(giant)
    assert table.places(run=False) == set(HEXON_DIRECTIONS)
    assert table.options(Melee) == [Melee(near)]
    assert table.refusal(Melee(far)) == "Out of reach."


def test_slowed_costs_a_big_miniature_one_hexon(table):
    """R16"""
    giant = table.miniature(**BIG | {"step": 2}, conditions=(SLOWED,))
    table.activate(giant)
    assert table.places(run=False) == set(HEXON_DIRECTIONS)


@pytest.mark.parametrize(
    ("mover", "other", "side", "passes"),
    [(BIG, LARGE, 0, True), (BIG, BIG, 0, False), (BIG, {"melee": None}, 1, False), (HUGE, BIG, 0, False)],
)
def test_the_big_and_huge_pass_only_infantry_and_large_allies(table, mover, other, side, passes):
    """R17"""
    giant = table.miniature(**mover)
    table.miniature(at=hexon(-1, 0), side=side, **other)
    table.activate(giant)
    assert (hexon(-2, 0) in table.places(run=True)) == passes


@pytest.mark.parametrize(("ally", "passes"), [({}, True), (LARGE, False)])
def test_a_large_miniature_passes_only_infantry(ally, passes):
    """R17"""
    table = painted(wall=[(q, r) for q in range(-8, 9) for r in (-1, 2)])
    ogre = table.miniature(**LARGE)
    table.miniature(at=(2, 0), **ally)
    table.activate(ogre)
    assert ((5, 0) in table.places(run=True)) == passes


def test_a_huge_miniature_destroys_the_volume_landscape_that_it_enters(table):
    """R17"""
    ruins, titan, pawn = (
        table.terrain("ruins", hexon(-1, 0)),
        table.miniature(**HUGE),
        table.miniature(at=(-5, 3)),
    )
    table.step(titan, hexon(-1, 0))
    table.next_turn()
    table.step(titan, (0, 0))
    table.step(pawn, hexon(-1, 0))
    assert table.at(ruins) is None and table.at(pawn) == hexon(-1, 0)


@pytest.mark.parametrize(
    ("attacker", "at", "stunned"), [(BIG, hexon(-1, 0), False), (HUGE, hexon(-1, 0), True)]
)
def test_a_huge_miniature_gets_conditions_only_from_huge_ones(table, attacker, at, stunned):
    """R17"""
    titan = table.miniature(**HUGE)
    enemy = table.enemy(at=at, melee=Weapon("Slam", Pool(1), condition=STUNNED), **attacker)
    table.attack(enemy, titan, "C", "N")
    assert table.conditions(titan) == (STUNNED,) * stunned


@pytest.mark.parametrize(("dodge", "chooser"), [("S", 1), ("N", 0)])
def test_a_move_pushes_allies_first_and_an_enemy_may_choose_and_strikes(table, dodge, chooser):
    """R18"""
    (q, r), giant = hexon(1, 0), table.miniature(**BIG)
    enemy, ally = table.enemy(at=(q + 1, r), defence=AGILE), table.miniature(at=(q, r))
    table.step(giant, (q, r))
    assert table.prompt.step == PushAside(ally, 0, giant)
    assert table.places() == within(2, (q, r)) - within(1, (q, r))
    table.place_at((q - 2, r), dodge)
    assert table.prompt.seat == chooser
    assert table.places() == {(q + 2, r), (q + 2, r - 1), (q + 1, r + 1)}
    table.place_at((q + 2, r), "SS", "N")
    assert (table.at(enemy), table.wounds(giant)) == ((q + 2, r), 2)
    assert [(it.miniature, it.by) for it in table.events(Pushed)] == [(ally, giant), (enemy, giant)]


@pytest.mark.parametrize(("abilities", "pushes"), [((), False), (keywords("shoving"), True)])
def test_nobody_pushes_its_own_size_without_the_keyword(table, abilities, pushes):
    """R18"""
    pawn, _ = table.miniature(abilities=abilities), table.enemy(at=(2, 0))
    table.activate(pawn)
    assert ((2, 0) in table.places(run=False)) == pushes
    assert (3, 0) not in table.places(run=False), "it may end there, but not pass"


def test_only_a_move_action_pushes(table):
    """R18"""
    giant, _ = table.miniature(**BIG), table.miniature(at=hexon(1, 0))
    table.play(giant, table.card(0, "activation", {"do": "move", "amount": 2}))
    assert table.places() == {(0, 0), *HEXON_DIRECTIONS} - {hexon(1, 0)}


GUST = ability("activation", {"do": "push", "amount": 2, "to": "an-enemy"})


@pytest.mark.parametrize(("dodge", "chooser"), [("S", 1), ("N", 0)])
def test_agility_answers_being_moved_by_an_enemys_ability(table, dodge, chooser):
    """R19"""
    mage, enemy = table.miniature(abilities=(GUST,)), table.enemy(at=(3, 0), defence=AGILE)
    table.use(mage, 0, enemy, dodge)
    assert table.prompt.seat == chooser
    assert table.places() == (within(5) - within(4)) & within(2, (3, 0))


def test_a_big_miniature_that_passes_that_roll_stays_put(table):
    """R19"""
    mage, giant = table.miniature(abilities=(GUST,)), table.enemy(at=hexon(2, 0), defence=AGILE, **BIG)
    table.use(mage, 0, giant, "S")
    assert table.at(giant) == hexon(2, 0) and table.events(StoodFirm)


@pytest.mark.parametrize(
    ("profile", "shooter", "cover"),
    [
        (BIG, hexon(3, 0), Cover.FULL),
        (BIG, hexon(2, 1), Cover.PARTIAL),
        (BIG, hexon(0, 3), Cover.NONE),
        (HUGE, hexon(3, 0), Cover.NONE),
    ],
)
def test_cover_hides_a_big_miniature_only_in_line_and_a_huge_one_never(table, profile, shooter, cover):
    """R20"""
    table.terrain("ruins", hexon(1, 0))
    archer, giant = table.miniature(at=shooter, ranged=BOW), table.enemy(at=(0, 0), **profile)
    assert cover_between(table.battle, table.battle.hexes_of(archer), table.battle.hexes_of(giant)) is cover
    table.activate(archer)
    assert table.prompt.offers(Shoot(giant)) == (cover is not Cover.FULL)


def test_in_the_rest_of_the_wedge_both_have_another_defence_die(table):
    """R20"""
    table.terrain("ruins", hexon(1, 0))
    archer, giant = table.miniature(at=hexon(2, 1), ranged=BOW), table.enemy(at=(0, 0), ranged=BOW, **BIG)
    table.shoot(archer, giant, "SS", "SN")
    table.shoot(giant, archer, "SS", "SN")
    assert (table.wounds(archer), table.wounds(giant)) == (1, 1)


@pytest.mark.parametrize("far", [(-2, 0), (2, 0), (0, 2), (-1, 3), (-2, 3), (3, -1), (-3, 1), (2, -3)])
def test_what_a_large_miniature_does_as_it_falls_is_measured_from_all_of_it(far):
    """R16"""
    table, burst = (
        painted(),
        ability("fallen", {"do": "damage", "amount": 1, "to": "each-enemy", "within": 0}),
    )
    ogre = table.miniature(at=(1, 0), life=1, defence=Pool(), abilities=(burst,), **LARGE)
    slayer, other = table.enemy(at=(9, 0)), table.enemy(at=(far[0] + 1, far[1]))
    near = table.battle.hexon_distance(ogre, other) == 0
    table.activate(slayer)
    fall(table.battle, ogre)
    table.prompt = advance(table.battle, None)
    assert table.wounds(other) == near
