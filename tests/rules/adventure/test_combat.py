from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.engine.options import PASS
from game.rules.adventure import events as saw
from game.rules.adventure.dice import D2, d_stars
from game.rules.adventure.options import DEFEND, FIGHT, WITHDRAW, Give, RaiseDie, Take, Use
from game.rules.adventure.stances import ChooseStance, Precombat
from tests.rules.adventure.scripted import EAST, PLAIN, SHIPPED, START, ScriptedAdventure


def test_a_d_star_and_a_d2():
    """A4"""
    half = Fraction(1, 2)
    assert dict(d_stars(1).odds()) == {0: half, 1: half}
    assert dict(D2.odds()) == {1: half, 2: half}
    assert d_stars(3).weights == (1, 3, 3, 1)


@pytest.mark.parametrize("avatars", range(1, 9))
def test_an_avatar_is_as_strong_in_any_party(avatars):
    """A5"""
    table = ScriptedAdventure(
        avatars=avatars, library=replace(PLAIN, party=replace(SHIPPED.party, shards=0, treasures=0))
    )
    table.fight()
    assert {1: table.state.life[0]} == SHIPPED.party.life
    table.phase(theirs=1, ours=3)
    assert table.last(saw.CombatRolled).avatar_total == 3


@pytest.mark.parametrize(("avatars", "life", "bonus"), [(1, 10, 2), (2, 8, 1), (5, 6, 0)])
def test_a_pack_may_make_life_and_combat_rolls_depend_on_the_party(avatars, life, bonus):
    table = ScriptedAdventure(avatars=avatars)
    table.fight()
    assert table.state.life[0] == life
    table.phase(theirs=1, ours=3)
    assert table.last(saw.CombatRolled).avatar_total == 3 + bonus


def test_the_higher_roll_hits_for_one_wound_plus_bonuses_and_a_tie_hits_nobody():
    """A13"""
    table = ScriptedAdventure()
    foe = table.fight(power=3)
    table.phase(theirs=2, ours=4)
    assert (table.lost(0), table.lost(foe)) == (0, 0)
    table.phase(theirs=2, ours=5)
    assert (table.lost(0), table.lost(foe)) == (0, 1)
    table.phase(theirs=2, ours=3, then=[2])
    assert (table.lost(0), table.lost(foe)) == (3, 1)


def test_a_hit_deals_at_least_one_and_armour_does_not_stop_a_drain():
    """A13"""
    table = ScriptedAdventure()
    table.give(0, "sunforged-mail")
    table.fight(abilities=["blood-drinker"])
    table.phase(theirs=6, ours=1)
    assert [(it.kind, it.change) for it in table.all(saw.LifeChanged)] == [("wound", -1), ("drain", -1)]


def test_there_is_no_trading_in_combat():
    """A13"""
    table = ScriptedAdventure()
    table.give(0, "dawnblade")
    table.fight(0, 1)
    assert table.why_not(Give("dawnblade", 1)) == "There is no trading in combat."


def test_who_withdraws_defends_and_leaves_after_the_roll():
    """A13"""
    table = ScriptedAdventure()
    table.band(0, 1)
    table.move((4, 4))
    foe = table.fight(0, 1)
    table.phase(WITHDRAW, theirs=6, ours=6)
    assert (table.cell(0), table.lost(0), table.state.combat.avatars) == (EAST, 1, (1,))
    table.phase(WITHDRAW, theirs=1, ours=6)
    assert table.state.band(0) == [0, 1] and foe not in table.state.position
    assert table.last(saw.CombatEnded).result == "withdrawal"


def test_a_band_that_ends_a_combat_apart_is_split():
    table = ScriptedAdventure()
    table.band(0, 1, 2)
    table.move(EAST)
    table.fight(0, 1, 2)
    table.phase(WITHDRAW, theirs=3, ours=4)
    table.win()
    assert table.state.leader == {0: 0, 1: 1, 2: 1}


def test_withdrawing_into_a_lair_starts_a_fight_there():
    """S9"""
    table = ScriptedAdventure(sites={START: "lair", EAST: "lair"})
    table.band(0, 1)
    table.move(EAST, 1, 1)
    table.phase(WITHDRAW, WITHDRAW, theirs=1, ours=6, then=[6, 1])
    combat = table.state.combat
    assert (combat.at, combat.avatars, combat.creature.power) == (table.hex(START), (0, 1), 3)
    table.phase(WITHDRAW, WITHDRAW, theirs=1, ours=6)
    assert table.state.combat is None and len(table.all(saw.CombatStarted)) == 2


def test_one_that_has_withdrawn_takes_no_spoils_from_another_hex():
    """S24"""
    table = ScriptedAdventure()
    table.band(0, 1, 2)
    table.give(1, "dawnblade")
    table.move(EAST)
    table.fight(0, 1, 2)
    table.phase(WITHDRAW, theirs=1, ours=6)
    table.state.life[1] = 1
    table.phase(theirs=6, ours=1, target=1)
    table.win()
    assert (table.cell(0), table.cell(2)) == (START, EAST)
    assert Take("dawnblade") in table.options(2) and Take("dawnblade") not in table.options(0)


def test_after_thirty_phases_all_withdraw():
    """A13"""
    table = ScriptedAdventure()
    table.move(EAST)
    table.fight()
    for _ in range(30):
        table.phase(theirs=3, ours=3)
    assert table.state.combat is None and table.cell(0) == START


def test_each_avatar_has_one_free_consumable_in_precombat():
    """S17"""
    table = ScriptedAdventure()
    table.give(0, "grenade", "heros-mead")
    table.give(1, "scroll-of-embers")
    foe = table.meet(0, 1, power=3)
    table.do(Use("grenade"))
    assert "its one potion" in table.why_not(Use("heros-mead"))
    table.do(PASS)
    assert table.prompt.step == Precombat(1)
    table.do(Use("scroll-of-embers"))
    assert table.prompt.step == ChooseStance(0) and table.lost(foe) == 5
    assert not table.state.combat.defending


def test_who_uses_a_consumable_defends_even_if_the_grenade_does_not_kill():
    """S18; the FAQ's grenade"""
    table = ScriptedAdventure()
    table.give(0, "grenade", "scroll-of-embers")
    foe = table.fight(0, 1, power=3)
    table.do(Use("grenade"))
    assert "must defend" in table.why_not(FIGHT) and "its one potion" in table.why_not(
        Use("scroll-of-embers")
    )
    table.do(DEFEND)
    assert table.prompt.step == ChooseStance(1) and table.lost(foe) == 3
    table.do(FIGHT, (1,), (1,))
    rolled = table.last(saw.CombatRolled)
    assert (rolled.fighting, rolled.joint_dice) == (1, 1)


def test_a_mastery_is_no_reason_to_defend_and_works_once_a_phase():
    """S6"""
    table = ScriptedAdventure()
    table.give(0, "flame", shards=2)
    table.fight(power=3)
    table.do(Use("flame"))
    assert "used in this phase" in table.why_not(Use("flame"))
    table.phase(theirs=1, ours=6, then=[0])
    assert not table.last(saw.CombatRolled).target_defends
    assert table.why_not(Use("flame")) is None


def test_a_creature_that_an_item_kills_neither_fights_nor_uses_abilities():
    """S19"""
    table = ScriptedAdventure()
    table.give(0, "grenade")
    table.fight(0, 1, abilities=["withering-aura", "barbed"])
    table.do(Use("grenade"))
    assert table.last(saw.CombatEnded).result == "victory"
    assert not table.all(saw.CombatRolled)
    assert [event.card for event in table.all(saw.PowerUsed)] == ["grenade"]


def test_a_creature_killed_in_precombat_never_breathes():
    """S19"""
    table = ScriptedAdventure()
    table.give(0, "grenade")
    table.meet(abilities=["fiery-breath"])
    table.do(Use("grenade"))
    assert table.lost(0) == 0


@pytest.mark.parametrize(
    ("stances", "dice", "defends"),
    [
        ((FIGHT, FIGHT, FIGHT), 3, False),
        ((FIGHT, DEFEND, FIGHT), 2, False),
        ((DEFEND, FIGHT, FIGHT), 2, True),
        ((DEFEND, FIGHT, DEFEND), 1, True),
        ((DEFEND, DEFEND, DEFEND), 1, True),
    ],
)
def test_the_target_rolls_a_die_for_each_avatar_not_defending(stances, dice, defends):
    """S20, S21"""
    table = ScriptedAdventure()
    table.fight(0, 1, 2)
    table.phase(*stances, theirs=1, ours=4)
    rolled = table.last(saw.CombatRolled)
    assert len(table.last(saw.DiceCast).cast.faces) == rolled.joint_dice == dice
    assert (rolled.target_defends, rolled.avatar_total) == (defends, 4 - defends)
    assert rolled.fighting == stances.count(FIGHT)


def test_a_defender_takes_normal_wounds_and_never_hits():
    """S22"""
    table = ScriptedAdventure()
    table.give(0, "bell-mace")
    foe = table.fight(power=2, abilities=["barbed"])
    table.phase(DEFEND, theirs=1, ours=6)
    assert table.lost(foe) == 0 and not table.all(saw.PowerUsed)
    table.phase(DEFEND, theirs=6, ours=1, then=[1])
    assert table.lost(0) == 2


def test_a_creature_that_defends_rolls_at_minus_one_and_never_hits():
    """S23"""
    table = ScriptedAdventure()
    table.fight(abilities=["lurking", "venom"])
    table.phase(theirs=6, ours=1)
    assert table.last(saw.CombatRolled).creature_total == 5 and table.lost(0) == 0


def test_soulshards_are_shared_among_the_victors_by_power():
    """A8"""
    for held, after in ((0, {0: 1, 1: 1, 2: 0}), (2, {0: 2, 1: 2, 2: 0})):
        table = ScriptedAdventure()
        table.state.shards[1] = held
        table.fight(0, 1, power=3)
        table.win()
        assert table.state.shards == after and not table.all(saw.CardGained)


def test_a_lair_yields_its_treasure_and_soulshards_only_once():
    """A8"""
    table = ScriptedAdventure(avatars=1, sites={EAST: "lair"})
    table.move(EAST, 1, 1)
    table.win("dawnblade")
    table.end_turn()
    table.move(START)
    table.move(EAST, 1, 1)
    table.win()
    assert [it.card for it in table.all(saw.CardGained)] == ["dawnblade"] and table.state.shards[0] == 1


def test_a_lairs_treasure_goes_to_one_with_room_or_may_replace_another():
    """A8"""
    table = ScriptedAdventure(sites={EAST: "lair"})
    table.give(0, "yew-longbow")
    table.move(EAST, 6, 1)
    table.win("dawnblade")
    assert table.last(saw.SpoilsLeft).card == "dawnblade"
    table.do(Take("dawnblade"))
    assert table.state.hand[0] == ("none", "dawnblade")


@pytest.mark.parametrize(
    ("stance", "theirs", "ours", "shards", "matters"),
    [
        (FIGHT, 4, 3, 1, True),  # a wound becomes a tie
        (FIGHT, 4, 4, 1, True),  # a tie becomes a hit
        (FIGHT, 4, 5, 3, False),
        (FIGHT, 5, 3, 1, False),
        (FIGHT, 5, 3, 2, True),
        (DEFEND, 3, 4, 2, False),  # a defender gains nothing by winning
    ],
)
def test_a_soulshard_matters_only_when_it_would_change_the_result(stance, theirs, ours, shards, matters):
    """A8"""
    table = ScriptedAdventure()
    table.give(0, shards=shards)
    table.fight()
    table.phase(stance, theirs=theirs, ours=ours)
    assert table.prompt.step.interrupts == "shard"
    assert table.prompt.step.matters(table.state) is matters


def test_any_avatar_may_pay_for_a_die_and_no_die_passes_six():
    """A8"""
    table = ScriptedAdventure()
    table.give(0, shards=1)
    table.give(2, shards=5)
    foe = table.fight()
    table.phase(theirs=5, ours=3)
    table.do(PASS)
    assert table.prompt.seat == 2 and table.why_not(RaiseDie(4)) == "A die stops at 6."
    table.do(RaiseDie(3))
    assert table.lost(foe) == 1 and table.state.shards == {0: 1, 1: 0, 2: 2}


def test_when_the_last_avatar_falls_the_combat_is_lost():
    """A14"""
    table = ScriptedAdventure()
    table.state.life[0] = 1
    table.fight()
    table.phase(theirs=6, ours=1)
    assert table.last(saw.CombatEnded).result == "defeat" and 0 not in table.state.position
