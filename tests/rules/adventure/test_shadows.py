from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.engine.hexes import ring
from game.rules.adventure import events as saw
from game.rules.adventure.clues import well_distribution
from game.rules.adventure.components import RealmShadow, Well
from game.rules.adventure.library import Difficulty, Pace
from game.rules.adventure.options import WITHDRAW, Attack
from game.rules.adventure.realm import CORNERS, REALM, SpawnShadow, Wander
from game.rules.adventure.scenario import HouseRules
from game.rules.adventure.shadows import shadow_route
from game.rules.adventure.wells import RevealWell
from tests.rules.adventure.scripted import (
    FAR_HOLD,
    GATE,
    NORTH_HOLD,
    PLAIN,
    SHIPPED,
    SOUTH_HOLD,
    START,
    ScriptedAdventure,
    plain_with,
)

EAST_GATE, BESIDE_IT = (2, 0), (1, 0)  # gate 0


def wandering(table, at, life):
    table.state.realm_shadow = RealmShadow(table.state.spawn(), at, life)
    return table.state.realm_shadow.shadow


def xulthul_at(table, cell):
    """A Shadow reveals a light Well."""
    shadow = table.shadow(cell)
    table.push(RevealWell(table.site(cell), "shadow", shadow), dice=[Well.LIGHT])
    table.state.hand[shadow] = ()
    return shadow


def test_the_realm_goes_first_then_aethos():
    """S25"""
    table = ScriptedAdventure()
    table.shadow(START)
    wandering(table, (0, 0), 0)
    table.end_turn()
    order = [saw.GateUnsealed, saw.ShadowWandered, saw.ShadowMoved]
    assert [type(event) for event in table.all(tuple(order))] == order


def test_one_random_gate_is_unsealed_while_any_is_left():
    """S26"""
    table = ScriptedAdventure()
    table.end_turn(4)
    assert table.state.sealed == (0, 1, 2, 3, 5)
    table.quiet_turns(6)
    assert [event.sealed for event in table.all(saw.ShadowsTurnStarted)] == [6, 5, 4, 3, 2, 1, 0]
    assert len(table.all(saw.GateUnsealed)) == 6


def test_a_shadow_spawns_lifeless_at_the_centre_then_grows_and_moves():
    """S27, S28, A15"""
    table = ScriptedAdventure()
    table.end_turn()
    shadow = table.last(saw.ShadowSpawned).shadow
    assert table.state.realm_shadow == RealmShadow(shadow, (0, 0), 0)
    table.end_turn(3, (0, 1))
    assert table.state.realm_shadow == RealmShadow(shadow, (0, 1), 1)
    assert len(table.all(saw.ShadowSpawned)) == 1


def test_the_realm_is_nineteen_hexes_and_a_shadow_stays_on_it():
    """A15"""
    table = ScriptedAdventure()
    wandering(table, EAST_GATE, 1)
    assert len(REALM) == 19 and set(CORNERS) < set(REALM) and len(CORNERS) == 6
    assert dict(Wander().outcomes(table.state).odds()) == dict.fromkeys(
        [(1, 1), (1, 0), (2, -1)], Fraction(1, 3)
    )


def test_a_shadow_that_dies_at_a_sealed_gate_is_replaced_only_next_turn():
    """S28, S29, A15"""
    table = ScriptedAdventure()
    wandering(table, BESIDE_IT, 1)
    table.end_turn(3, EAST_GATE, 2)
    assert table.state.realm_shadow is None and table.last(saw.ShadowWandered).life == 0
    table.end_turn()
    assert table.state.realm_shadow.at == (0, 0)


def test_a_survivor_stays_on_a_sealed_gate_and_then_grows_and_moves_as_usual():
    """S29"""
    table = ScriptedAdventure()
    shadow = wandering(table, BESIDE_IT, 2)
    table.end_turn(3, EAST_GATE, 2)
    assert table.state.realm_shadow == RealmShadow(shadow, EAST_GATE, 1)
    table.end_turn(4, BESIDE_IT)
    assert table.state.realm_shadow == RealmShadow(shadow, BESIDE_IT, 2)


@pytest.mark.parametrize("swift", [False, True])
def test_moving_onto_an_open_gate_enters_aethos_and_goes_no_further(swift):
    """S28, S30, S32"""
    table = ScriptedAdventure(house_rules=HouseRules(swift_shadows=swift))
    shadow = wandering(table, BESIDE_IT, 2)
    table.end_turn(0, EAST_GATE)
    assert (table.cell(shadow), table.state.life[shadow]) == (GATE, 3)
    assert table.state.realm_shadow is None


@pytest.mark.parametrize("swift", [False, True])
def test_a_gate_that_opens_under_a_shadow_lets_it_in_without_that_turns_life(swift):
    """S31, S32; the FAQ's last answer"""
    table = ScriptedAdventure(house_rules=HouseRules(swift_shadows=swift))
    shadow = wandering(table, EAST_GATE, 2)
    table.end_turn(0)
    assert table.last(saw.GateUnsealed).under_shadow and table.state.life[shadow] == 2
    assert table.cell(shadow) == ((7, 0) if swift else GATE)
    assert table.state.realm_shadow is None


def test_each_gate_of_the_realm_leads_to_its_own_in_aethos():
    """A15"""
    table = ScriptedAdventure(sites={(0, 8): "gate"})
    shadow = wandering(table, CORNERS[3], 2)
    table.end_turn(3)
    assert table.cell(shadow) == (0, 8)


def test_a_shadow_walks_over_any_terrain_to_the_closest_unrevealed_well():
    """S33, A16"""
    table = ScriptedAdventure(terrain={(9, 8): "water", (8, 8): "mountains"})
    shadow = table.shadow((7, 8))
    table.quiet_turns(3)
    assert table.cell(shadow) == SOUTH_HOLD and table.state.assault == {shadow: 3}
    assert not table.all(saw.CombatStarted) and len(table.all(saw.CreatureGenerated)) == 1  # A10


def test_a_tie_goes_to_the_lower_numbered_stronghold():
    """A16"""
    table = ScriptedAdventure()
    shadow = table.shadow((7, 4))
    assert shadow_route(table.state, shadow).goal.at == table.hex(NORTH_HOLD)
    table.state.wells[table.site(NORTH_HOLD)] = Well.DARK
    assert shadow_route(table.state, shadow).goal.at == table.hex(SOUTH_HOLD)


@pytest.mark.parametrize(("regions", "turns"), [(1, 3), (2, 5), (4, 9)])
def test_an_assault_takes_its_time_for_each_shadow_alone_and_after_a_dark_well_it_moves_on(regions, turns):
    """A16"""
    table = ScriptedAdventure(regions=regions)
    first, second = table.shadow((9, 0)), table.shadow((8, 0))
    assert shadow_route(table.state, first).turns == 1 + turns
    table.quiet_turns(turns)
    assert table.state.assault == {first: 1, second: 2} and not table.state.wells
    table.state.realm_shadow, table.state.sealed = None, ()
    table.end_turn(Well.DARK)
    assert table.state.wells == {table.site(NORTH_HOLD): Well.DARK} and not table.state.assault
    table.quiet_turns(1)
    assert table.cell(first) != NORTH_HOLD


def test_shadows_fight_only_when_attacked():
    """S34"""
    table = ScriptedAdventure()
    shadow = table.shadow((8, 0))
    table.put((9, 0), 0)
    table.end_turn()
    assert table.cell(shadow) == table.cell(0) and not table.all(saw.CombatStarted)
    table.do(Attack(shadow))
    table.phase(theirs=1, ours=6)
    table.phase(WITHDRAW, theirs=1, ours=6)
    assert table.lost(shadow) == 1  # S14


@pytest.mark.parametrize(
    ("limit", "shadows", "spawns"), [(False, 6, True), (True, 6, False), (True, 5, True)]
)
def test_a_house_rule_limits_the_shadows_to_six(limit, shadows, spawns):
    """S35"""
    table = ScriptedAdventure(house_rules=HouseRules(shadow_limit=limit))
    for _ in range(shadows):
        table.shadow(START)
    table.end_turn()
    assert (table.state.realm_shadow is not None) is spawns


def test_a_well_is_settled_only_when_it_is_revealed():
    """A2"""
    table = ScriptedAdventure(regions=2)
    assert not table.state.wells
    assert dict(well_distribution(table.state, table.site(FAR_HOLD)).odds())[Well.LIGHT] == Fraction(2, 6)
    table.push(RevealWell(table.site(NORTH_HOLD), "avatars"), dice=[Well.LIGHT])
    assert dict(well_distribution(table.state, table.site(FAR_HOLD)).odds())[Well.LIGHT] == Fraction(1, 5)


def test_the_avatars_win_by_revealing_every_light_well():
    """A3"""
    table = ScriptedAdventure(regions=2)
    table.push(RevealWell(table.site(SOUTH_HOLD), "avatars"), dice=[Well.LIGHT])
    table.put((9, 0), 0)
    table.move(NORTH_HOLD)
    table.win("dawnblade", Well.LIGHT)
    assert table.state.outcome.winner == 0 and table.prompt is None


def test_a_shadow_that_reveals_a_light_well_becomes_xulthul_and_all_else_stops():
    """A3"""
    table = ScriptedAdventure()
    other = table.shadow(START)
    table.put((9, 8), 0)
    table.move(SOUTH_HOLD)
    guardian = table.state.combat.foe
    table.state.hand[guardian] = ()
    table.phase(WITHDRAW, theirs=1, ours=6)
    xulthul = xulthul_at(table, NORTH_HOLD)
    assert table.state.creature[xulthul].kind == "xulthul" and table.state.life[xulthul] == 6  # on a 1
    assert len(table.state.wells) == 3 and guardian not in table.state.position
    table.end_turn()
    assert table.cell(other) == START and table.state.outcome is None


def test_xulthul_puts_out_each_light_well_after_four_turns_and_then_the_avatars_lose():
    """A3"""
    table = ScriptedAdventure(regions=2)
    table.state.wells[table.site(FAR_HOLD)] = Well.LIGHT
    xulthul = xulthul_at(table, NORTH_HOLD)
    table.quiet_turns(3)
    assert len(table.state.strongholds(Well.LIGHT)) == 2 and table.state.scores() == (1, 0)
    table.quiet_turns(1)
    assert table.state.scores() == (1, 1) and shadow_route(table.state, xulthul).turns == 5 + 4
    table.quiet_turns(8)
    assert table.state.outcome is None
    table.quiet_turns(1)
    assert table.state.outcome.winner == 1


def test_xulthul_recovers_and_only_his_defeat_wins():
    """A3, S15"""
    table = ScriptedAdventure()
    xulthul = xulthul_at(table, NORTH_HOLD)
    table.state.life[xulthul] = 3
    table.end_turn()
    assert table.state.life[xulthul] == 4
    table.put(NORTH_HOLD, 0)
    table.do(Attack(xulthul))
    table.win()
    assert table.state.outcome.winner == 0


@pytest.mark.parametrize(
    ("regions", "revealed", "wells"), [(1, 0, 3), (1, 2, 1), (2, 0, 3), (2, 1, 3), (2, 2, 2)]
)
def test_a_pack_may_give_xulthul_might_from_the_wells_that_are_hidden_when_he_comes(regions, revealed, wells):
    library = plain_with("shadows", might={"combat": 2, "wounds": 1, "armour": 1})
    table = ScriptedAdventure(regions=regions, turns=1, library=library)
    table.state.wells |= {table.site(hold): Well.DARK for hold in (NORTH_HOLD, SOUTH_HOLD)[:revealed]}
    table.quiet_turns(2)
    state, xulthul = table.state, table.state.xulthul
    state.hand[xulthul] = ()
    assert [state.bonus(xulthul, stat) for stat in ("combat", "wounds", "armour")] == [
        2 * wells,
        wells,
        wells,
    ]


def test_xulthul_comes_at_a_gate_after_the_last_turn():
    """A3"""
    table = ScriptedAdventure(turns=2)
    table.quiet_turns(1)
    assert table.state.xulthul is None
    table.quiet_turns(1)
    assert table.cell(table.state.xulthul) == GATE and len(table.state.wells) == 3
    assert table.state.outcome is None and table.last(saw.XulthulCame).cause == "turn-limit"


def test_there_is_no_turn_limit_unless_a_scenario_asks_for_one():
    """A3"""
    table = ScriptedAdventure(difficulty="hard")
    table.quiet_turns(60)
    assert table.state.xulthul is None and table.state.scenario.last_turn is None


def test_xulthul_has_the_bonuses_of_his_power_and_no_others():
    """S15"""
    table = ScriptedAdventure(library=replace(PLAIN, shadows=SHIPPED.shadows))
    xulthul = xulthul_at(table, NORTH_HOLD)
    assert xulthul not in table.state.modifiers and table.last(saw.XulthulCame).cause == "shadow"


def test_the_pace_gives_a_shadow_its_speed_its_first_life_and_its_assault():
    """A15, A16"""
    normal = Difficulty(4, pace={1: Pace(), 3: Pace(speed=2, life=3, assault=-1)})
    table = ScriptedAdventure(library=plain_with("difficulties", normal=normal))
    shadow = table.shadow((5, 0))
    assert shadow_route(table.state, shadow).turns == 3 + 2
    table.end_turn()
    assert table.cell(shadow) == (7, 0) and table.state.realm_shadow.life == 3
    table.quiet_turns(2)
    assert table.cell(shadow) == NORTH_HOLD and table.state.assault == {shadow: 2}


def test_a_shadow_may_spawn_on_the_rim_between_two_gates():
    """A15"""
    state = ScriptedAdventure(library=plain_with("shadows", spawn_on_rim=True)).state
    places = SpawnShadow().outcomes(state).outcomes
    assert len(places) == 6 and all(len(set(ring(it)) & set(CORNERS)) == 2 for it in places)


@pytest.mark.parametrize(
    ("difficulty", "turns", "assault"), [("easy", 12, 5), ("normal", 10, 3), ("hard", 5, 2)]
)
def test_difficulty_sets_the_clocks(difficulty, turns, assault):
    table = ScriptedAdventure(turns=10, difficulty=difficulty)
    shadow = table.shadow((9, 0))
    table.end_turn()
    assert (table.state.scenario.last_turn, table.state.assault[shadow]) == (turns, assault)


def test_the_avatars_are_not_credited_with_a_light_well_that_xulthul_reveals():
    """A3"""
    table = ScriptedAdventure(regions=2)
    xulthul_at(table, NORTH_HOLD)
    assert len(table.state.strongholds(Well.LIGHT)) == 2 and table.state.scores() == (0, 0)
