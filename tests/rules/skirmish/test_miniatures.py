"""Miniatures of their own, those that arrive in mid-game, and those that belong to nobody."""

import pytest
from msgspec.structs import replace

from game.ai.players import choose
from game.content.scenarios import load_scenario
from game.engine.options import PASS, Pick
from game.match import saves
from game.match.match import Match
from game.match.records import stored_fields
from game.rules.effects.effect import Effect, Listener, Trigger
from game.rules.skirmish.arrival import arrive
from game.rules.skirmish.attack import Melee
from game.rules.skirmish.battle import NOBODY, SIDES
from game.rules.skirmish.cards_and_abilities import UseAbility
from game.rules.skirmish.events import AbilityUsed, AttackMade, Damaged, FaithChanged, Spawned
from game.rules.skirmish.miniatures import Miniature, Orders, ProfileChanges
from game.rules.skirmish.profiles import Equipment, Weapon
from game.rules.vortices.dice import Pool
from tests.rules.skirmish.scripted import CREATION, ScriptedSkirmish, ability

CRYSTAL = {"do": "gain-crystals"}
CHARM = Equipment("Charm", cost=5, life=1, abilities=(replace(ability("activation", CRYSTAL), name="Pray"),))
ENVOY = Miniature(
    "engeln-swordsman",
    name="Envoy",
    changes=ProfileChanges(
        life=20, melee=Weapon("Staff", Pool(1)), abilities=(ability("turn-start", CRYSTAL),)
    ),
    equipment=("charm",),
    orders=Orders("hold"),
)


def test_a_miniature_has_its_own_name_changes_and_equipment(table):
    table.rules(equipment={"charm": CHARM})
    battle = table.battle
    envoy, plain = (arrive(battle, 0, it, table.hex((0, 0))) for it in (ENVOY, Miniature(ENVOY.profile)))
    own, printed = battle.profile_of(envoy), battle.profile_of(plain)
    assert printed is battle.library.miniatures[ENVOY.profile]
    assert (own.name, battle.life[envoy], own.melee.name, own.cost) == (
        "Envoy",
        21,
        "Staff",
        printed.cost + 5,
    )
    assert (own.run, own.defence, own.abilities[:-2]) == (printed.run, printed.defence, printed.abilities)
    assert table.at(envoy) == (0, 0) and battle.adjacent(envoy, plain)


def test_one_that_arrives_has_all_its_abilities_also_once_saved_and_loaded(tmp_path):
    scenario = load_scenario("first-contact")
    scenario = replace(scenario, library=replace(scenario.library, equipment={"charm": CHARM}))
    match = Match(scenario, 1, ("random", "random"))
    while match.state.turn < 2 or not match.state.activation:
        match.answer(choose(match))
    envoy = arrive(match.state, 0, ENVOY, min(match.state.position.values()))
    assert match.take_events() == [Spawned(envoy, ENVOY.profile, 0, match.state.position[envoy])]
    saves.save(match, tmp_path / "save.json")
    loaded = saves.load(tmp_path / "save.json")
    assert stored_fields(loaded.state) == stored_fields(match.state)
    pray, events = UseAbility(envoy, len(loaded.state.profile_of(envoy).abilities) - 1), []
    while loaded.state.turn < 4:
        events += loaded.answer(pray if loaded.prompt.offers(pray) else choose(loaded))
        assert not list(loaded.state.broken_invariants())
    used = [it.cause for it in events if isinstance(it, AbilityUsed) and it.miniature == envoy]
    assert [str(loaded.state.cause_name(it)) for it in used] == ["Pray", "Trick", "Pray", "Trick"]


def test_the_last_ability_of_a_fallen_miniature_keeps_its_name(table):
    changes = ProfileChanges(life=1, abilities=(ability("fallen", CRYSTAL),))
    martyr = arrive(table.battle, 1, Miniature("engeln-swordsman", changes=changes), table.hex((1, 0)))
    table.play(table.miniature(), table.card(0, "activation", {"do": "damage", "to": "an-enemy"}), martyr)
    (used,) = table.events(AbilityUsed)
    assert (table.crystals(1), str(table.battle.cause_name(used.cause))) == (1, "Trick")


@pytest.mark.parametrize("side", SIDES)
def test_either_side_can_attack_a_miniature_of_nobody_which_earns_no_faith_and_is_no_loss(table, side):
    pawn, monster = table.miniature(side=side), table.miniature(at=(1, 0), side=NOBODY, wounds=8)
    table.declare(pawn, Melee(monster), "SS", "C")
    assert table.at(monster) is None and not table.prompt.step.interrupts
    assert (table.events(FaithChanged), table.battle.losses) == ([], {0: (), 1: ()})


def test_no_side_activates_a_miniature_of_nobody(table):
    monster = table.miniature(side=NOBODY)
    table.start()
    while table.battle.activated.keys() != set(table.bystanders):
        assert table.refusal(Pick(monster))
        table.answer(next(table.prompt.options()))
    assert table.battle.finished_first == 0
    table.answer(PASS, "CCC", "NNN")
    assert table.battle.turn == 2


def test_a_miniature_of_nobody_does_not_stop_a_wipe_out():
    table = ScriptedSkirmish(bystanders=0)
    pawn, enemy = table.miniature(), table.enemy(wounds=8)
    table.miniature(at=(5, 5), side=NOBODY)
    table.attack(pawn, enemy, "SS", "N")
    table.end()
    assert (table.battle.outcome.reason, table.battle.turn) == ("wipe-out", 1)


def test_a_miniature_of_nobody_has_free_attacks_and_abilities_but_no_supplies(table):
    tricks = (
        ability("hit", {"do": "draw"}, CRYSTAL),
        ability("turn-end", {"do": "damage", "to": "each-enemy", "within": 1}),
    )
    pawn, monster = table.miniature(), table.miniature(at=(1, 0), side=NOBODY, abilities=tricks)
    table.step(pawn, (-1, 0), "SN", "N")
    assert [(it.attacker, it.kind) for it in table.events(AttackMade)] == [(monster, "free")]
    table.next_turn()
    assert [it.cause for it in table.events(Damaged)] == ["weapon/club", "ability/trick"]
    assert table.battle.crystals == {0: 0, 1: 0}


def listen(table, when, **details):
    trigger = Trigger("event", (Effect("gain-faith", what="own"),), when)
    return table.battle.spawn(listeners=Listener(trigger, seat=0, **details))


@pytest.mark.parametrize(("repeats", "faith"), [(False, 1), (True, 2)])
def test_a_listener_hears_a_moment_once_unless_it_repeats(table, repeats, faith):
    listen(table, "turn-start", repeats=repeats)
    table.next_turn()
    table.next_turn()
    assert table.faith(0, CREATION) == faith


def test_a_listener_hears_only_the_figure_that_it_is_about(table):
    pawn, enemy = table.miniature(), table.enemy(at=(4, 0))
    listen(table, "activation-start", about=enemy, repeats=True)
    table.activate(pawn)
    assert table.faith(0) == 0
    table.activate(enemy)
    assert table.faith(0) == 1
