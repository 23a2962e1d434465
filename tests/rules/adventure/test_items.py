"""The shipped treasures, consumables, fates and masteries: their decks, and every power in play.

What is expected is read from each card, so tuning a number changes no test.
"""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.engine.options import PASS
from game.rules.adventure import events as saw
from game.rules.adventure.card_index import needs_combat
from game.rules.adventure.cards import Moment
from game.rules.adventure.options import DEFEND, FIGHT, GUARD, Use
from game.rules.adventure.players_turn import Lead
from game.rules.adventure.powers import steps_at
from game.rules.adventure.services import price
from game.rules.adventure.stances import ChooseStance, Precombat
from game.rules.adventure.text import card_text
from game.rules.effects.state import Modified, Modifier
from tests.rules.adventure.occasions import ALLY, DECKS, FOES, HERE, HOLDER, arrange, facts_for, meet
from tests.rules.adventure.scripted import PLAIN, SHIPPED, ScriptedAdventure

OF_COMBAT = {"defending", "targeted", "foe-wounded", "foe-defending", "against-elder"}
OF_COMBAT |= {f"against-{kind}" for kind in FOES}
ANNOUNCED = (Moment.LANDMARK, Moment.WARDED, Moment.PURCHASE)
OUTSIDE_COMBAT = (*ANNOUNCED, Moment.ARRIVAL, Moment.RECOVERY, Moment.USE, Moment.ALWAYS)
SIGNS = {
    "draw": saw.CardGained,
    "pick": saw.CardGained,
    "discard": saw.CardLost,
    "move": saw.AvatarPlaced,
    "recall": saw.AvatarPlaced,
    "escape": saw.CombatEnded,
    "delay": saw.ShadowDelayed,
    "stall": saw.AssaultCounted,
    "seal": saw.GateSealed,
    "silence": saw.AbilitySilenced,
    "clue": saw.WellLearnt,
    "scry": saw.WellLearnt,
    "cleanse": saw.BlightLifted,
}


def test_the_decks_are_large_and_even():
    assert min(Counter(it.type for it in SHIPPED.treasures.values()).values()) >= 12
    assert len(SHIPPED.treasures) >= 60 and len(SHIPPED.consumables) >= 30 and len(SHIPPED.fates) >= 30
    assert 2 * sum(it.good for it in SHIPPED.fates.values()) == len(SHIPPED.fates)
    assert {it.type for it in SHIPPED.consumables.values()} == {"potion", "scroll", "book", "bait"}
    colours = ("red", "green", "blue", "gold")
    potions = [it for it in SHIPPED.consumables.values() if it.type == "potion"]
    assert Counter(it.colour for it in potions) == dict.fromkeys(colours, 3)
    assert Counter(it.colour for it in SHIPPED.masteries.values()) == dict.fromkeys(colours, 2)


def test_each_card_has_its_own_picture_name_and_powers():
    for part in ("emblem", "name"):
        assert len({getattr(it, part) for it in DECKS.values()}) == len(DECKS)
    for deck in (SHIPPED.treasures, SHIPPED.consumables, SHIPPED.fates):
        assert len({it.powers for it in deck.values()}) == len(deck)
        assert max(len(it.powers) for it in deck.values()) <= 2


def test_no_item_sells_for_more_than_it_costs_even_with_a_discount():
    table = ScriptedAdventure()
    table.give(0, "merchants-seal")
    assert table.state.bonus(0, "discount")
    for item in (SHIPPED.treasures | SHIPPED.consumables).values():
        assert item.worth <= price(table.state, 0, item), item.name


def test_cards_cost_more_on_hard_and_services_do_not():
    """A9"""
    library = replace(PLAIN, difficulties=SHIPPED.difficulties)
    wares = SHIPPED.treasures["dawnblade"], SHIPPED.cities["temple"].services[0]
    states = (ScriptedAdventure(library=library, difficulty=it).state for it in ("normal", "hard"))
    assert [[price(state, 0, it) for it in wares] for state in states] == [[3, 2], [5, 2]]


def test_a_band_gains_nothing_by_passing_a_treasure_round():
    for treasure in SHIPPED.treasures.values():
        assert not treasure.use or treasure.use.cost or needs_combat(treasure.use), treasure.name


def test_a_card_says_what_ends_a_lasting_fate():
    assert "\nEnds after a victory: " in card_text(DECKS["creeping-doubt"])
    assert "soulshards, spend this card: " in card_text(DECKS["old-debt"])


def begin_combat(table, power, facts):
    meet(table, power, facts)
    table.engage()
    table.state.combat = replace(table.state.combat, phase=power.first_phase or power.every or 1)
    table.aim_at(HOLDER if "targeted" in facts else ALLY)


def settle(table):
    """Nobody spends a soulshard on a die, and any other question gets its last answer."""
    while not isinstance(table.prompt.step, (Lead, Precombat, ChooseStance)):
        options = list(table.prompt.options())
        table.do(PASS if PASS in options and not table.all(saw.SpoilsLeft) else options[-1])


def play_a_phase(table, power, facts):
    state = table.state
    lead = {Moment.HIT: 9, Moment.VICTORY: 9, Moment.STRUCK: -9}.get(power.when, 1)  # every die shows 1
    state.modify(state.combat.foe, Modifier("combat", -lead, "combat", "test"))
    if power.when is Moment.VICTORY:
        state.life[state.combat.foe] = 1
    stance = GUARD if power.when is Moment.GUARDED else DEFEND if "defending" in facts else FIGHT
    for answer in (stance, FIGHT)[: len(state.combat.avatars)]:
        table.do(answer)


def works(name, power, facts):
    """Brings about the power's moment. If the power works, it must have all its effects."""
    table = arrange(name, power, facts)
    state = table.state
    named = {it.removeprefix("not-") for it in power.conditions}
    if power.when not in OUTSIDE_COMBAT or needs_combat(power) or named & OF_COMBAT:
        begin_combat(table, power, facts)
    match power.when:
        case Moment.ALWAYS:
            if "defending" in facts:
                table.do(DEFEND)
            without = state.clone()
            without.hand[HOLDER] = ("none",)
            gains = [state.bonus(HOLDER, it.what) - without.bonus(HOLDER, it.what) for it in power.effects]
            assert not any(gains) or gains == [it.amount for it in power.effects]
            return any(gains)
        case Moment.USE:
            if table.why_not(Use(name)):
                return False
            table.do(Use(name))
        case Moment.ARRIVAL:
            table.move(HERE)
        case Moment.RECOVERY:
            table.quiet_turns(1)
        case moment if moment in ANNOUNCED:
            table.push(*steps_at(state, moment, HOLDER))
        case moment if moment is not Moment.COMBAT:
            play_a_phase(table, power, facts)
    settle(table)
    used = [it for it in table.all(saw.PowerUsed) if it.card == name]
    if used:
        after = table.events[table.events.index(used[0]) :]
        for effect in power.effects:
            assert any(shows(event, effect, used[0].cause) for event in after), effect
        assert (name in state.hand[HOLDER]) != DECKS[name].single_use
    return bool(used)


def shows(event, effect, cause):
    match effect.do, event:
        case "modify" | "grant", Modified(modifier=modifier):
            return (modifier.stat, modifier.amount) == (effect.what, effect.amount)
        case ("heal", saw.LifeChanged()) | ("gain-shards", saw.ShardsChanged()):
            return (event.cause, event.change) == (cause, effect.amount)
        case ("damage" | "drain", saw.LifeChanged()) | ("lose-shards", saw.ShardsChanged()):
            return (event.cause, event.change) == (cause, -effect.amount)
    return type(event) is SIGNS.get(effect.do) and getattr(event, "cause", cause) == cause


@pytest.mark.parametrize("name", DECKS)
def test_each_power_works_at_its_moment_and_only_under_its_conditions(name):
    for power in DECKS[name].powers:
        assert works(name, power, facts_for(power))
        for condition in power.conditions:
            assert not works(name, power, facts_for(power, broken=condition)), condition
