"""The shipped keywords, and the kinds of ability that they are made of."""

import pytest
from msgspec.structs import replace

from game.engine.options import PASS
from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.cards_and_abilities import UseAbility
from game.rules.skirmish.events import Fell, Spawned, Unharmed
from game.rules.skirmish.ground import in_poor_visibility
from game.rules.skirmish.harm import RollNerve
from game.rules.skirmish.profiles import Size, Weapon
from game.rules.vortices.contact import would_make_contact
from game.rules.vortices.dice import Pool
from game.rules.vortices.events import WonderRedrawn
from tests.rules.skirmish.scripted import (
    BESIDE,
    BOW,
    CALM,
    CREATION,
    DESTRUCTION,
    LIFE,
    PANIC,
    PAWN,
    ability,
    hexon,
    keywords,
    painted,
    within,
)


def armed(*listed, dice=2):
    return Weapon("Blade", Pool(dice), abilities=keywords(*listed))


def test_flight_passes_over_enemies_walls_and_hazards_and_does_not_drown():
    """Flight"""
    table = painted(wall=[(1, r) for r in range(-7, 8)], water=[(6, 0)])
    table.terrain("fiery-earth", hexon(1, 0))
    bird, _ = table.miniature(abilities=keywords("flight")), table.enemy(at=(3, 0))
    table.activate(bird)
    assert not {(1, 0), (3, 0)} & table.places()
    table.run(bird, (6, 0))
    assert (table.at(bird), table.wounds(bird), table.conditions(bird)) == ((6, 0), 0, ())


@pytest.mark.parametrize(("level", "defence"), [(1, "NN"), (5, "N")])
def test_piercing_takes_defence_dice_but_leaves_one(table, level, defence):
    """Piercing"""
    pawn, enemy = table.miniature(melee=armed(f"piercing {level}")), table.enemy(defence=Pool(defence=3))
    table.attack(pawn, enemy, "SS", defence)
    assert table.wounds(enemy) == 2


def test_a_quick_attack_comes_on_top_of_the_one_attack(table):
    """Quick"""
    pawn, enemy = table.miniature(attacks=(replace(armed("quick"), time=0),)), table.enemy()
    table.attack(pawn, enemy, "SN", "N")
    assert table.options(Melee) == [Melee(enemy, 1)]
    table.do(Melee(enemy, 1), "SN", "N")
    assert table.wounds(enemy) == 2 and table.options(Melee) == []


def test_an_aura_reaches_those_in_range_and_two_of_one_name_do_not_add_up(table):
    aura = ability("always", {"do": "modify", "what": "defence-dice", "to": "each-ally", "within": 1})
    table.miniature(abilities=(aura,))
    table.miniature(at=(1, 0), abilities=(aura,))
    near, far, enemy = (
        table.miniature(at=hexon(1, 0)),
        table.miniature(at=hexon(2, 0)),
        table.enemy(at=(0, 1)),
    )
    assert [table.battle.bonus(it, "defence-dice") for it in (near, far, enemy)] == [1, 0, 0]


def test_a_bonus_for_kin_counts_those_nearby_up_to_its_level(table):
    """Pack Hunter"""
    pack = {"abilities": keywords("pack-hunter 2")}
    wolf, _, _ = table.miniature(**pack), table.miniature(at=(1, 0)), table.miniature(at=(3, 0), **pack)
    bonuses = []
    for at in (0, 1), (0, 2), (-1, 0):
        bonuses.append(table.battle.bonus(wolf, "attack-dice"))
        table.miniature(at=at, **pack)
    assert [*bonuses, table.battle.bonus(wolf, "attack-dice")] == [0, 1, 2, 2]


def test_a_charge_counts_only_after_a_move(table):
    """Charge"""
    rider, enemy = table.miniature(abilities=keywords("charge 2")), table.enemy(at=(3, 0))
    table.step(rider, (2, 0))
    table.do(Melee(enemy), "SNNN", "N")
    table.next_turn()
    table.attack(rider, enemy, "SN", "N")
    assert table.wounds(enemy) == 2


def test_stealth_shortens_the_shots_at_it(table):
    """Stealth"""
    archer, sly = table.miniature(ranged=BOW), {"abilities": keywords("stealth 2")}
    near, _ = table.enemy(at=hexon(2, 0), **sly), table.enemy(at=hexon(-3, 0), **sly)
    table.activate(archer)
    assert table.options(Shoot) == [Shoot(near)]


def test_a_lobbed_shot_needs_no_sight_but_meets_another_die(table):
    """Lobbed"""
    table.terrain("ruins")
    mortar = table.miniature(at=hexon(-2, 0), ranged=replace(BOW, abilities=keywords("lobbed")))
    enemy = table.enemy(at=BESIDE)
    table.shoot(mortar, enemy, "SS", "SN")
    assert table.wounds(enemy) == 1


def test_fear_tests_those_that_attack_it_in_melee(table):
    """Fear"""
    pawn, archer = table.miniature(), table.miniature(at=(-5, 0), ranged=BOW)
    horror = table.enemy(abilities=keywords("fear"))
    table.shoot(archer, horror, "SS", "N")
    table.attack(pawn, horror, "N", "NN", "N")
    assert (table.conditions(pawn), table.conditions(archer)) == ((PANIC,), ())


def test_regeneration_and_life_stealing_heal(table):
    """Regeneration, Life Stealing"""
    troll = table.miniature(wounds=5, abilities=keywords("regeneration 2"), melee=armed("life-stealing"))
    table.attack(troll, table.enemy(), "SS", "N")
    assert table.wounds(troll) == 2


def test_a_summoned_miniature_comes_beside_its_summoner_already_activated(table):
    """Summoner"""
    mage = table.miniature(abilities=keywords("summoner rift-hound"))
    table.give_faith(0, CREATION, 9)
    table.use(mage)
    (spawned,) = table.events(Spawned)
    assert (spawned.type, spawned.side) == ("rift-hound", 0)
    assert table.battle.adjacent(mage, spawned.miniature) and spawned.miniature in table.battle.activated


def test_each_of_the_fallen_is_raised_once_where_it_fell(table):
    """Raise the Fallen"""
    mage, pawn = table.miniature(at=(-2, 0), abilities=keywords("raiser bone-archer 2")), table.miniature()
    enemy = table.enemy(wounds=8)
    table.give_faith(0, CREATION, 9)
    table.attack(pawn, enemy, "SS", "N")
    table.use(mage)
    assert table.at(table.events(Spawned)[0].miniature) == (1, 0)
    table.next_turn()
    table.activate(mage)
    assert table.options(UseAbility) == []


def test_a_second_form_comes_at_no_life_without_a_fall_or_a_panic(table):
    """Second Form"""
    ogre = replace(
        table.battle.library.miniatures["rift-hound"],
        size=Size.LARGE,
        life=7,
        abilities=keywords("transforms ogre"),
    )
    table.rules(miniatures=table.battle.library.miniatures | {"ogre": ogre})
    pawn, leader = (
        table.miniature(),
        table.enemy(leader=True, wounds=8, abilities=keywords("transforms ogre")),
    )
    table.attack(pawn, leader, "SS", "N")
    assert (table.battle.life[leader], len(table.battle.hexes_of(leader)), table.events(Fell)) == (7, 3, [])


def test_one_that_explodes_attacks_everyone_in_its_hexon(table):
    """Explodes"""
    pawn, bomb = table.miniature(), table.enemy(wounds=8, abilities=keywords("explodes 3"))
    table.attack(pawn, bomb, "SS", "N", "SSS", "N")
    assert table.wounds(pawn) == 3


def test_smoke_lasts_for_its_turns(table):
    """Leaves Behind"""
    pot = replace(BOW, damage=0, dice=Pool(), abilities=keywords("leaves smoke 2"))
    thrower, enemy = table.miniature(ranged=pot), table.enemy(at=hexon(2, 0))
    table.shoot(thrower, enemy)
    obscured = []
    for _ in range(3):
        obscured.append(in_poor_visibility(table.battle, enemy))
        table.next_turn()
    assert obscured == [True, True, False]


@pytest.mark.parametrize(("keyword", "end"), [("knockback 2", 6), ("hook 2", 2)])
def test_a_hit_pushes_or_pulls(table, keyword, end):
    """Knockback, Hook"""
    pawn, enemy = table.miniature(ranged=replace(BOW, abilities=keywords(keyword))), table.enemy(at=(4, 0))
    table.shoot(pawn, enemy, "SS", "N")
    if table.at(enemy) == (4, 0):
        table.place_at((end, 0))
    assert table.at(enemy) == (end, 0)


@pytest.mark.parametrize(("devotion", "contact"), [(None, False), (LIFE, False), (DESTRUCTION, True)])
def test_vortex_sense_meets_only_hostile_vortices(table, devotion, contact):
    """Vortex Sense"""
    seer, vortex = (
        table.miniature(at=BESIDE, abilities=keywords("vortex-sense")),
        table.vortex(devotion=devotion),
    )
    assert would_make_contact(table.battle, seer, vortex) == contact


def test_foresight_may_redraw_one_wonder_a_turn(table):
    """Foresight"""
    seer, vortex = (
        table.miniature(at=BESIDE, abilities=keywords("foresight")),
        table.vortex(devotion=CREATION),
    )
    table.activate(seer)
    table.answer(next(it for it in table.options() if getattr(it, "vortex", None) == vortex), "S", "omen")
    assert table.options() == [PASS, UseAbility(seer, 0)]
    table.answer(UseAbility(seer, 0), CALM, "rich-seam")
    assert len(table.events(WonderRedrawn)) == 1 and not table.prompt.step.interrupts


def test_the_devout_devote_a_vortex_that_they_explore(table):
    """Devout"""
    priest, vortex = table.miniature(at=BESIDE, abilities=keywords("devout")), table.vortex(devotion=LIFE)
    table.explore(priest, vortex, "S", CALM)
    assert table.devotion(vortex) is CREATION


@pytest.mark.parametrize(
    ("keyword", "defence", "wounds"),
    [
        ("protection fire 2", ["SSNN"], 1),
        ("protection cold 2", ["SS"], 1),
        ("vulnerability fire", ["S"], 2),
        ("vulnerability ranged", ["SS"], 1),
        ("immunity fire", [], 0),
    ],
)
def test_defences_count_only_against_what_they_name(table, keyword, defence, wounds):
    """Protection, Vulnerability, Immunity"""
    pawn = table.miniature(melee=Weapon("Torch", Pool(3), type=DamageType.FIRE))
    enemy = table.enemy(defence=Pool(defence=2), abilities=keywords(keyword))
    table.attack(pawn, enemy, "SSS", *defence)
    assert table.wounds(enemy) == wounds


@pytest.mark.parametrize(("keyword", "dice"), [("area", ("N",)), ("chain", ("S", "N"))])
def test_an_attack_reaches_a_second_miniature(table, keyword, dice):
    """Area, Chain"""
    pawn, first, second = table.miniature(melee=armed(keyword)), table.enemy(), table.enemy(at=(0, 1))
    table.attack(pawn, first, "SN", "N", *dice)
    assert (table.wounds(first), table.wounds(second)) == (1, 1)


def test_breach_spoils_a_defence_die(table):
    """Breach"""
    pawn, enemy = table.miniature(melee=armed("breach")), table.enemy()
    table.attack(pawn, enemy, "CS", "S", "N")
    assert table.wounds(enemy) == 2


@pytest.mark.parametrize(
    ("keyword", "nerve", "panics"), [("fearless", [], 0), ("rallying", ["SNN"], 0), ("rallying", ["NNN"], 1)]
)
def test_keywords_that_steady_the_nerve(table, keyword, nerve, panics):
    """Fearless, Rallying"""
    pawn, horror = table.miniature(abilities=keywords(keyword)), table.enemy(abilities=keywords("fear"))
    table.attack(pawn, horror, *nerve, "NN", "N")
    assert table.conditions(pawn) == (PANIC,) * panics


def test_the_fearless_are_told_of_when_they_need_no_panic_test(table):
    """Fearless"""
    pawn = table.miniature(abilities=keywords("fearless"))
    RollNerve(pawn).run(table.battle)
    assert table.battle.events[-1] == Unharmed(pawn, "panic")


def test_the_elusive_provoke_no_free_attack(table):
    """Elusive"""
    pawn, _ = table.miniature(abilities=keywords("elusive")), table.enemy()
    table.step(pawn, (-3, 0))
    assert (table.at(pawn), table.wounds(pawn)) == ((-3, 0), 0)


@pytest.mark.parametrize("ground", ["swamp", "ford"])
def test_no_ground_slows_the_sure_footed(ground):
    """Sure-footed"""
    table = painted(**{ground: within(5)})
    table.activate(table.miniature(abilities=keywords("sure-footed")))
    assert table.places(run=False) == within(PAWN.step) - {(0, 0)}


def test_shoving_pushes_one_of_its_own_size(table):
    """Shoving"""
    pawn, ally = table.miniature(abilities=keywords("shoving")), table.miniature(at=(1, 0))
    table.step(pawn, (1, 0))
    table.place_at(BESIDE)
    assert (table.at(pawn), table.at(ally)) == ((1, 0), BESIDE)
