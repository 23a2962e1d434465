import pytest
from msgspec.structs import replace

from game.engine.options import PASS, Pick, Refusal
from game.rules.adventure import events as saw
from game.rules.adventure.cards import Service, Shop
from game.rules.adventure.components import Well
from game.rules.adventure.life import hurt
from game.rules.adventure.names import figure_name
from game.rules.adventure.options import (
    LEAVE,
    PROVOKE,
    REST,
    WITHDRAW,
    Attack,
    Buy,
    FormBody,
    Give,
    GiveShard,
    Join,
    Move,
    RaiseDie,
    Sell,
    ShiftDie,
    Swap,
    Take,
    Use,
)
from game.rules.adventure.players_turn import can_act, can_move
from game.rules.adventure.stances import ChooseStance
from game.rules.adventure.travel import band_movement, route
from game.rules.effects.effect import Effect
from tests.rules.adventure.scripted import EAST, NORTH_HOLD, PLAIN, SHIPPED, START, ScriptedAdventure

SMITH = Service("Smith", (Effect("pick", amount=2, what="weapon"),), cost=4)
PEDLAR = Service("Pedlar", (Effect("draw", what="consumable"),), cost=1)
STALL = {"stall": Shop("Stall", "city-0", (SMITH, PEDLAR), buys=("weapon", "armour"))}
STALLS = replace(PLAIN, cities=STALL, mystics=STALL)


def test_players_then_recovery_then_shadows_and_round_again():
    """S1"""
    table = ScriptedAdventure()
    table.end_turn()
    marks = (saw.PlayersTurnStarted, saw.RecoveryStarted, saw.ShadowsTurnStarted)
    assert [type(event) for event in table.all(marks)] == [*marks, saw.PlayersTurnStarted]


def test_avatars_go_in_any_order_with_one_action_each():
    """S2"""
    table = ScriptedAdventure()
    table.give(2, "fleetfoot-brew")
    table.move(EAST, by=2)
    table.do(PROVOKE, 1)
    assert "has acted" in table.why_not(PROVOKE)
    table.move(EAST, by=1)
    assert [event.avatars for event in table.all(saw.BandMoved)] == [(2,), (1,)]


def test_an_avatar_moves_waits_and_acts_afterwards():
    """S3"""
    table = ScriptedAdventure()
    table.move(EAST)
    table.move(EAST, by=1)
    table.do(Join(0))
    table.do(PROVOKE, 4, by=0)
    assert table.state.combat.avatars == (0, 1)


def test_waiting_does_not_go_round_and_one_that_has_finished_moves_no_more():
    table = ScriptedAdventure()
    table.do(Pick(1))
    assert "already waiting" in table.why_not(Pick(0))
    table.do(Pick(2))
    assert not [option for option in table.prompt.options() if isinstance(option, Pick)]
    table.do(PASS)
    assert table.prompt.seat == 0
    table.give(2, "windfall")
    assert "has finished" in table.why_not(Move(table.hex(EAST)), by=2)


def test_all_recover_together_once_all_have_finished():
    """S4, A7"""
    table = ScriptedAdventure()
    table.state.life |= {0: 2, 1: 2}
    table.do(PASS)
    table.do(REST, by=1)
    table.do(PASS)
    assert table.state.life == {0: 2, 1: 2, 2: 6}
    table.do(PASS, by=2)
    assert table.state.life == {0: 3, 1: 5, 2: 6}


def test_dedicated_recovery_gives_up_movement():
    """S5"""
    table = ScriptedAdventure()
    table.state.life |= {0: 2, 1: 2}
    table.move(EAST)
    assert "whole turn's movement" in table.why_not(REST)
    table.do(REST, by=1)
    assert not can_move(table.state, 1) and not can_act(table.state, 1)
    assert can_move(table.state, 0) and can_act(table.state, 0)


@pytest.mark.parametrize("site", ["city stall", "mystic stall"])
def test_a_service_is_an_action_and_ends_movement(site):
    """S5, A9"""
    table = ScriptedAdventure(sites={EAST: site}, library=STALLS)
    table.give(0, shards=5)
    table.move(EAST)
    table.do(Buy(1), "grenade")
    assert "grenade" in table.state.hand[0]
    assert "has acted" in table.why_not(Move(table.hex(START)))


def test_non_actions_come_before_during_and_after_movement():
    """S6, S7"""
    table = ScriptedAdventure()
    table.give(0, "wayfaring", "windfall", "healing-draught", "grenade")
    table.state.life[0] = 1
    table.do(Use("windfall"))
    table.do(Join(0), by=1)
    table.move(EAST)
    table.do(Use("wayfaring"))
    table.move((4, 4))
    assert can_act(table.state, 0)
    table.do(PROVOKE, 1)
    table.do(PASS)
    table.do(Use("healing-draught"))
    table.do(Give("grenade", 1))
    assert table.state.life[0] == 5
    assert "grenade" in table.state.hand[1]


def test_passing_through_reveals_cities_and_mystics():
    """S6, A1"""
    table = ScriptedAdventure(sites={EAST: "city", (4, 4): "mystic", (6, 4): "city"})
    table.move((5, 4), "temple", "seer")
    assert list(table.state.shops.values()) == ["temple", "seer"]
    assert can_act(table.state, 0)
    with pytest.raises(AssertionError, match="'temple' is none of"):
        table.move((6, 4), "temple")


def test_an_avatar_joins_and_leaves_as_often_as_it_likes():
    """S6"""
    table = ScriptedAdventure()
    for leader in (1, 2, 1):
        table.do(Join(leader))
        assert f"follows {figure_name(table.state, leader)}" in table.why_not(Move(table.hex(EAST)))
        table.do(LEAVE)
    table.move(EAST)
    assert len(table.all(saw.BandJoined)) == len(table.all(saw.BandLeft)) == 3


def test_leaving_a_band_gives_back_no_movement():
    """S6"""
    table = ScriptedAdventure((2, 1), (2, 1))
    table.do(Join(1))
    table.move((4, 4), by=1)
    for option in (LEAVE, Join(1), LEAVE):
        table.do(option, by=0)
    assert not table.reach(0)


def test_a_band_moves_on_its_best_roll_and_each_keeps_its_spent_movement():
    """S6, A6"""
    table = ScriptedAdventure((2, 1), (5, 1), (1, 2))
    table.put(EAST, 1)
    table.move(EAST)
    table.do(Join(0), by=1)
    assert (7, 4) in table.reach() and (8, 4) not in table.reach()
    table.move((7, 4))
    assert table.cell(1) == (7, 4)
    table.do(LEAVE, by=1)
    assert (8, 4) in table.reach(1) and not table.reach(0)


def test_only_an_avatar_that_begins_the_turn_alone_in_its_hex_moves_further():
    """A6"""
    table = ScriptedAdventure(library=replace(PLAIN, party=replace(PLAIN.party, lone_movement=3)))

    def more():
        state = table.state
        return [band_movement(state, [it]).points - state.progress[it].movement_die for it in state.avatars]

    table.put(EAST, 1)
    assert more() == [0, 0, 0]
    table.end_turn()
    assert more() == [0, 3, 0]


def test_a_member_that_has_acted_stays_behind_and_one_that_has_finished_comes_along():
    """S5"""
    table = ScriptedAdventure()
    table.band(0, 1, 2)
    table.state.life[0] = 1
    table.do(REST)
    table.do(PASS, by=2)
    table.move(EAST, by=1)
    assert [table.cell(avatar) for avatar in range(3)] == [START, EAST, EAST]
    assert table.state.leader == {0: 0, 1: 1, 2: 1}
    assert can_act(table.state, 2)


def test_an_item_changes_hands_freely_but_only_within_a_band():
    """S6, A8"""
    table = ScriptedAdventure()
    table.band(0, 1)
    table.give(0, "grenade")
    assert "within a band" in table.why_not(Give("grenade", 2))
    for giver in (0, 1, 0):
        table.do(Give("grenade", 1 - giver), by=giver)
    assert (table.state.hand[0], table.state.hand[1]) == (("none",), ("none", "grenade"))


def test_two_weapons_are_swapped():
    """S6, A8"""
    table = ScriptedAdventure()
    table.band(0, 1)
    table.give(0, "dawnblade", "war-horn")
    table.give(1, "bell-mace")
    assert "already carries" in table.why_not(Give("dawnblade", 1))
    assert "no treasure of that type" in table.why_not(Swap("war-horn", 1))
    table.do(Swap("dawnblade", 1))
    assert table.state.hand[0] == ("none", "war-horn", "bell-mace")
    assert table.state.hand[1] == ("none", "dawnblade")


def test_soulshards_are_traded_within_a_band_and_outside_combat():
    """S6, A8"""
    table = ScriptedAdventure()
    table.band(0, 1)
    table.give(0, shards=2)
    assert "within a band" in table.why_not(GiveShard(2))
    table.do(GiveShard(1))
    table.do(GiveShard(1))
    assert table.state.shards == {0: 0, 1: 2, 2: 0} and "no soulshard" in table.why_not(GiveShard(1))
    table.fight(0, 1)
    assert table.why_not(GiveShard(0), by=1) == "There is no trading in combat."


def test_a_mastery_is_used_as_often_as_it_is_paid_for():
    """S6"""
    table = ScriptedAdventure(avatars=1)
    table.give(0, "mending", shards=2)
    table.state.life[0] = 1
    table.do(Use("mending"))
    table.do(Use("mending"))
    assert table.state.life[0] == 7


def test_a_mastery_that_was_used_in_the_last_phase_works_again_after_the_fight():
    """S6"""
    table = ScriptedAdventure(avatars=1)
    table.give(0, "mending", shards=1)
    table.state.life[0] = 1
    table.fight()
    table.do(Use("mending"))
    table.win()
    table.do(Use("mending"))
    assert [it.change for it in table.all(saw.LifeChanged) if it.cause == "power/mend"] == [3, 3]


def test_a_fate_card_that_is_drawn_again_is_invoked_again():
    """S6"""
    table = ScriptedAdventure()
    table.give(0, "fortune", "windfall")
    table.do(Use("windfall"))
    table.do(Use("fortune"), "windfall")
    table.do(Use("windfall"))
    assert table.state.shards[0] == 3


def test_one_that_has_finished_still_uses_a_potion_and_is_not_asked_again():
    """S7"""
    table = ScriptedAdventure()
    table.give(0, "healing-draught")
    table.state.life[0] = 1
    table.do(PASS)
    table.do(Use("healing-draught"), by=0)
    assert table.state.life[0] == 5 and table.prompt.seat == 1 and table.state.progress[0].done


def test_the_last_action_does_not_end_the_turn_while_a_finished_avatar_could_use_an_item():
    """S7"""
    table = ScriptedAdventure(avatars=2)
    table.give(0, "healing-draught")
    table.state.life |= {0: 1, 1: 1}
    table.put(EAST, 1)
    table.do(PASS)
    table.do(REST)
    table.do(Use("healing-draught"), by=0)
    assert table.state.life[0] == 1 + 4 + 1 and table.state.turn == 2


def test_provoking_needs_another_hex_and_luck_against_four():
    """S8, A4; the FAQ's band that circles back"""
    table = ScriptedAdventure()
    assert "another hex" in table.why_not(PROVOKE)
    table.move(EAST)
    table.move(START)
    assert "another hex" in table.why_not(PROVOKE)
    table.move(EAST)
    table.do(PROVOKE, 3)
    assert table.state.combat is None and not can_act(table.state, 0)
    table.move(EAST, by=1)
    table.do(PROVOKE, 4)
    assert table.last(saw.CreatureGenerated).kind == "wild"


def test_a_lair_ends_movement_and_keeps_a_survivor_but_replaces_the_slain():
    """S9, A13"""
    table = ScriptedAdventure(sites={EAST: "lair"})
    assert (6, 4) not in table.reach()
    assert "would end the move" in table.why_not(Move(table.hex((6, 4))))
    table.move(EAST, 3, 1)
    first = table.state.combat.foe
    table.phase(theirs=1, ours=6)
    table.phase(WITHDRAW, theirs=1, ours=6)
    assert table.cell(0) == START and table.lost(first) == 0
    table.move(EAST, by=1)
    assert table.state.combat.foe == first
    table.win()
    table.move(EAST, by=2)
    assert table.state.combat.foe != first


@pytest.mark.parametrize(
    ("terrain", "cost"),
    [
        *[(name, 1) for name in ("plains", "dirt", "stone")],
        *[(name, 2) for name in ("forest", "hills", "desert", "ash", "snow")],
        *[(name, 3) for name in ("swamp", "mountains")],
    ],
)
def test_terrain_costs(terrain, cost):
    """A6"""
    table = ScriptedAdventure(terrain={EAST: terrain})
    table.move(EAST)
    assert table.state.progress[0].spent == cost


def test_a_move_takes_a_cheapest_way():
    table = ScriptedAdventure(terrain={EAST: "mountains"})
    way = route(table.state, [0], table.hex((4, 4)))
    assert way.cost == 3 and table.hex(EAST) not in way.path


def test_one_hex_is_always_possible():
    """A6"""
    table = ScriptedAdventure((1, 2), terrain={EAST: "mountains"})
    table.move(EAST)
    assert table.cell(0) == EAST and not table.reach()


def test_water_is_entered_only_through_a_launch():
    """A6, S6"""
    river = {(4, row): "water" for row in range(9)}
    assert "through a launch" in ScriptedAdventure(terrain=river).why_not(
        Move(ScriptedAdventure().hex((4, 4)))
    )
    table = ScriptedAdventure(terrain=river, sites={EAST: "launch"})
    table.move((6, 4))
    assert table.last(saw.BandMoved).cost == 4


def test_doubles_draw_a_fate_card_that_is_held_until_replaced():
    """A6"""
    table = ScriptedAdventure((3, 3), "leaden-feet")
    table.end_turn()
    assert table.state.hand[0] == ("none", "leaden-feet")
    table.state.realm_shadow = None
    table.end_turn(1, (2, 2), "windfall")
    assert table.state.hand[0] == ("none", "windfall")


def test_a_soulshard_shifts_any_avatars_travel_dice():
    """A8"""
    table = ScriptedAdventure((4, 1), (4, 3))
    table.give(0, shards=2)
    table.do(ShiftDie(1, "fate"), "fair-wind")
    table.do(ShiftDie(0, "movement"))
    assert "fair-wind" in table.state.hand[1] and (7, 4) in table.reach()
    assert "takes a soulshard" in table.why_not(ShiftDie(0, "movement"))


def test_a_soulshard_breaks_doubles_and_matters_when_a_good_card_is_at_stake():
    """A8"""
    table = ScriptedAdventure()
    table.give(0, "fair-wind", shards=1)
    table.end_turn(0, (2, 2))
    assert table.prompt.step.interrupts == "shard" and table.prompt.step.matters(table.state)
    table.do(ShiftDie(0, "movement"))
    assert "fair-wind" in table.state.hand[0] and table.state.progress[0].movement_die == 3


def test_a_soulshard_saves_a_luck_roll():
    """A8"""
    table = ScriptedAdventure()
    table.give(0, shards=1)
    table.move(EAST)
    table.do(PROVOKE, 3)
    table.do(RaiseDie(1))
    assert isinstance(table.prompt.step, ChooseStance) and table.state.shards[0] == 0


def test_a_stronghold_wakes_its_guardian_before_any_shadow_and_its_well_is_revealed_free():
    """A10, S6, A8"""
    table = ScriptedAdventure()
    shadow = table.shadow(NORTH_HOLD)
    table.put((9, 0), 0)
    assert Attack(shadow) not in table.options(0)
    table.move(NORTH_HOLD)
    assert table.state.combat.creature.kind == "guardian"
    table.win("dawnblade", Well.DARK)
    assert table.state.wells == {table.site(NORTH_HOLD): Well.DARK}
    assert "dawnblade" in table.state.hand[0]
    table.put((9, 0), 1)
    table.move(NORTH_HOLD, by=1)
    assert table.state.combat is None and Attack(shadow) in table.options(1)


def test_a_service_may_offer_a_pick_of_cards_and_a_city_buys_items():
    """A9"""
    table = ScriptedAdventure(sites={START: "city stall"}, library=STALLS)
    table.give(0, "bell-mace", shards=4)
    table.give(1, "sunforged-mail", "grenade")
    table.do(Buy(0), "dawnblade", "yew-longbow")
    assert list(table.prompt.options()) == [Take("dawnblade"), Take("yew-longbow"), PASS]
    table.do(Take("yew-longbow"))
    assert table.state.hand[0] == ("none", "yew-longbow") and table.state.shards[0] == 0
    assert "not enough soulshards" in table.why_not(Buy(0), by=1)
    assert "will not buy" in table.why_not(Sell("grenade"))
    table.do(Sell("sunforged-mail"))
    assert table.state.shards[1] == SHIPPED.treasures["sunforged-mail"].worth
    assert not can_act(table.state, 1)


def test_only_its_band_takes_what_a_fallen_avatar_leaves_and_only_in_that_turn():
    """S24, A14"""
    table = ScriptedAdventure()
    table.band(0, 1)
    table.give(0, "dawnblade", "grenade", "evil-eye", shards=2)
    hurt(table.state, 0, 6, "wound", "test")
    assert table.state.hand[0] == ("none",) and table.state.shards[0] == 2
    assert Take("dawnblade") not in table.options(2)
    table.do(Take("dawnblade"), by=1)
    assert Take("grenade") in table.options(1)
    table.end_turn()
    assert table.state.hand[1] == ("none", "dawnblade") and not table.state.spoils


def test_a_new_body_is_formed_on_a_later_turn_at_the_start_or_a_light_well():
    """A14, S5"""
    table = ScriptedAdventure(regions=2)
    table.state.wells[table.site(NORTH_HOLD)] = Well.LIGHT
    hurt(table.state, 0, 6, "wound", "test")
    assert not table.options(0)
    table.end_turn()
    assert table.reach() == {START, NORTH_HOLD}
    with pytest.raises(Refusal, match="must form a new body"):
        table.do(FormBody(table.hex(EAST)))
    table.do(FormBody(table.hex(NORTH_HOLD)))
    assert table.state.life[0] == 6 and not can_move(table.state, 0)
