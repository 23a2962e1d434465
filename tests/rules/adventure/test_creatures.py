import pytest
from msgspec.structs import replace

from game.engine.prompts import advance
from game.rules.adventure import events as saw
from game.rules.adventure.components import Well
from game.rules.adventure.creatures import GenerateCreature, NewCreature
from game.rules.adventure.life import heal
from game.rules.adventure.names import creature_name
from tests.rules.adventure.scripted import EAST, NORTH_HOLD, PLAIN, SHIPPED, SOUTH_HOLD, ScriptedAdventure


def generated(table, kind, *dice, at=EAST, life=None):
    """On a clone, because a wild creature may not be left on the table."""
    state, dice = table.state.clone(), list(dice)
    state.stack[:] = [GenerateCreature(NewCreature(state.spawn(), kind, table.hex(at), life=life))]
    advance(state, lambda distribution: dice.pop(0) if dice else distribution.outcomes[0])
    assert not dice
    table.events += state.events
    return table.last(saw.CreatureGenerated)


def numbers(creature):
    return creature.power, creature.combat_bonus, creature.wound_dice, creature.life


def test_a_three_in_a_lair_gives_power_two():
    """S10; the FAQ's example"""
    assert numbers(generated(ScriptedAdventure(), "lair", 3)) == (2, 1, 1, 4)
    assert numbers(generated(ScriptedAdventure(), "wild", 3)) == (1, 0, 0, 2)


def test_a_guardian_is_always_power_four_with_two_abilities():
    """S11"""
    table = ScriptedAdventure()
    guardian = generated(table, "guardian", "venom", "swift")
    assert numbers(guardian) == (4, 3, 3, 8) and guardian.abilities == ("venom", "swift")
    assert not table.all((saw.PowerRolled, saw.AbilitiesRolled))


def test_a_two_with_two_dark_wells_gives_one_ability():
    """S12; the FAQ's example"""
    table = ScriptedAdventure(regions=2)
    table.state.wells |= {table.site(NORTH_HOLD): Well.DARK, table.site(SOUTH_HOLD): Well.DARK}
    creature = generated(table, "wild", 3, 2)
    assert (creature.power, len(creature.abilities)) == (1, 1)
    assert not generated(table, "wild", 3, 2, at=(20, 4)).abilities


def test_the_lair_bonus_does_not_touch_abilities():
    """S12"""
    assert not generated(ScriptedAdventure(), "lair", 1, 3).abilities


@pytest.mark.parametrize(("avatars", "count"), [(1, 1), (2, 2), (3, 2), (5, 2), (6, 3), (8, 3)])
def test_shadows_get_their_abilities_from_the_number_of_avatars(avatars, count):
    """S13, A12"""
    table = ScriptedAdventure(avatars=avatars)
    assert len(generated(table, "shadow", life=2).abilities) == count
    assert len(generated(table, "xulthul").abilities) == count + 2


def test_a_shadow_has_the_bonuses_of_its_power_but_only_the_life_that_it_gathered():
    """S14"""
    assert numbers(generated(ScriptedAdventure(avatars=8), "shadow", 6, life=3)) == (4, 3, 3, 3)


def test_a_shadow_never_recovers():
    """S14"""
    table = ScriptedAdventure()
    shadow = table.shadow(EAST, life=5)
    table.state.life[shadow] = 2
    heal(table.state, shadow, 3, "test")
    table.end_turn()
    assert table.state.life[shadow] == 2


@pytest.mark.parametrize(
    ("avatars", "difficulty", "dice", "expected"),
    [
        (4, "normal", [3], (4, 3, 3, 8)),
        (4, "normal", [2], (3, 2, 2, 6)),
        (1, "hard", [6], (4, 3, 3, 8)),
        (4, "easy", [2], (2, 1, 1, 4)),
        (4, "easy", [3], (3, 2, 2, 6)),
        (4, "easy", [5], (4, 3, 3, 8)),
        (5, "easy", [], (5, 3, 4, 10)),
        (8, "normal", [], (5, 3, 4, 10)),
    ],
)
def test_xulthul_has_the_life_of_his_power_which_is_rolled_or_five_against_more_than_four(
    avatars, difficulty, dice, expected
):
    """S15, S16, A11"""
    assert (
        numbers(generated(ScriptedAdventure(avatars=avatars, difficulty=difficulty), "xulthul", *dice))
        == expected
    )


def test_on_hard_even_the_lowest_roll_gives_xulthul_power_4():
    """A11"""
    table = ScriptedAdventure(difficulty="hard", library=replace(PLAIN, difficulties=SHIPPED.difficulties))
    assert generated(table, "xulthul", 1).power == 4


@pytest.mark.parametrize(
    ("kind", "avatars", "powers"),
    [
        ("wild", 3, [1, 1, 1, 2, 2, 3]),
        ("lair", 3, [1, 1, 2, 2, 3, 3]),
        ("shadow", 1, [1, 1, 2, 2, 3, 3]),
        ("shadow", 3, [2, 2, 3, 3, 4, 4]),
        ("shadow", 8, [4, 4, 4, 4, 4, 4]),
    ],
)
def test_the_power_roll(kind, avatars, powers):
    """A11"""
    table = ScriptedAdventure(avatars=avatars)
    assert [generated(table, kind, face).power for face in range(1, 7)] == powers


def test_the_ability_roll():
    """A12"""
    table = ScriptedAdventure()
    assert [len(generated(table, "wild", 1, face).abilities) for face in range(1, 7)] == [0, 0, 0, 1, 1, 2]
    table.state.wells |= {table.site(NORTH_HOLD): Well.DARK, table.site(SOUTH_HOLD): Well.DARK}
    assert len(set(generated(table, "wild", 1, 6).abilities)) == 3


def test_each_roll_is_shown_and_ends_in_a_named_creature():
    """A12"""
    table = ScriptedAdventure(terrain={EAST: "forest"})
    table.events.clear()
    stag = generated(table, "wild", 6, 6, "venom", "swift")
    assert (str(creature_name(SHIPPED, stag)), stag.body, stag.features) == (
        "Venomous Swift Elder Stag",
        "stag",
        ("venom", "wings"),
    )
    rolls = [saw.GeneratorStarted, saw.PowerRolled, saw.AbilitiesRolled, saw.AbilityDrawn, saw.AbilityDrawn]
    assert [type(event) for event in table.events[:-1]] == rolls
    assert str(creature_name(SHIPPED, generated(table, "wild", 1, 1))) == "Spider"
