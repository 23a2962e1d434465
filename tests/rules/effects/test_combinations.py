"""Every verb, selector, stat and duration, at every moment of every carrier, either acts or is refused."""

from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.chance import RandomStream
from game.engine.options import PASS, Destinations
from game.rules.adventure import moments as adventure
from game.rules.adventure import options as do
from game.rules.adventure.card_index import CardIndex, needs_combat
from game.rules.adventure.cards import (
    Ability,
    Consumable,
    Encounter,
    EncounterChoice,
    Mastery,
    Moment,
    Power,
    Service,
    Shop,
)
from game.rules.adventure.components import Creature
from game.rules.adventure.scenario import Avatar
from game.rules.adventure.turn import CheckVortexContacts
from game.rules.adventure.verbs import VOCABULARY as ADVENTURE
from game.rules.effects.context import StatRequirement
from game.rules.effects.dead_effects import can_work, working_words
from game.rules.effects.effect import Effect
from game.rules.effects.perform import would_act
from game.rules.effects.state import Modifier
from game.rules.skirmish import moments as skirmish
from game.rules.skirmish.actions import Explore, Move
from game.rules.skirmish.attack import CounterAttack, Melee
from game.rules.skirmish.battle import SIDES
from game.rules.skirmish.harm import fall
from game.rules.skirmish.verbs import VOCABULARY as SKIRMISH
from game.rules.vortices.domains import DOMAINS
from game.rules.vortices.library import VortexPlace, Wonder
from tests.rules.adventure import scripted as land
from tests.rules.effects.sweep import PROBE, combinations, occasions, play, those_that_change, with_test_verbs
from tests.rules.skirmish.scripted import BOW, POISONED, ScriptedSkirmish, ability, hexon, trait, within

MIN_TRIALS, MAX_TRIALS = 2, 3000
GROUND = (
    ((0, 0), "forest"),
    ((1, 0), "forest"),
    ((-1, 0), "forest"),
    ((1, 1), "swamp"),
    ((1, -2), "wall"),
    ((-1, 2), "wall"),
    ((2, -1), "wall"),
)
TOO_RARE = ("GOD_CARD", "attacked", (Effect("grant", "foe", what="indirect", until="attack"),))
"""It counts only if the target is then moved out of sight, which takes a second card or an ability."""
BAIT = next(id_ for id_, card in land.PLAIN.consumables.items() if card.type == "bait")


def effects(*each):
    return tuple(Effect(**it) for it in each)


def wonders(*each):
    return {f"wonder-{n}": Wonder(f"Wonder {n}", effects(*each), effects(*each)) for n in range(16)}


def new_skirmish(carrier, when, effect, seed):
    """Six wounded archers in a crowd, by vortices, walls and a hazard. The sides have some of everything."""
    random, table = Random(seed), ScriptedSkirmish(bystanders=0, turns=4, ground=GROUND)
    for at in (hexon(1, 0), hexon(-1, 0)):
        table.vortex(at, random.choice((None, *DOMAINS)), reserve=9)
    table.terrain("fiery-earth", hexon(0, 1))
    table.rules(wonders=wonders(effect if carrier is skirmish.WONDER_CARD else {"do": "drift"}))
    abilities = [ability("activation", {"do": "attack", "amount": 3, "to": "an-enemy"})]
    if carrier is skirmish.ABILITY:
        revival = [{"do": "heal", "amount": 2}] * (when == "dying")  # or it falls before the effect counts
        abilities.append(ability(when, *revival, effect))
    fall(table.battle, table.miniature(at=(0, 0)))  # for `raise`
    table.battle.events.clear()
    for number, at in enumerate(random.sample(sorted(within(1) | {(2, 0), (-2, 0), (0, -2), (-1, -1)}), 6)):
        conditions = (POISONED,) * (not random.randrange(4))
        wounds = random.choice((8, 1) if when in ("fallen", "kill", "dying") else (1,))
        table.miniature(
            at=at,
            side=number % 2,
            wounds=wounds,
            conditions=conditions,
            ranged=replace(BOW, time=0, abilities=(trait("quick"),)) if number % 3 else BOW,
            abilities=tuple(abilities),
        )
    for side in SIDES:
        scare = {"do": "test-panic", "to": "everyone"}, {"do": "cleanse", "to": "everyone"}
        table.card(side, "activation", *scare)  # so that `fearless` and `nerve-dice` are asked about
        for window in ("attacked", "enemy-explores", "fallen"):
            table.card(side, window, {"do": "move", "to": "an-ally"})  # and `elusive`, out of turn
        if when in ("fallen", "dying"):  # so that the active miniature may outlive an ally
            table.card(side, "activation", {"do": "damage", "to": "an-ally"})
        table.card(side, "answer", {"do": "gain-faith", "what": "own"})
        table.deck(side, *["hammerfall"] * 3)
        table.hand(side, "hammerfall", paid=False)
        table.give_faith(side, table.battle.own_domain(side), 1)
        table.give_crystals(side, 1)
        for _ in range(3 * (carrier is skirmish.GOD_CARD)):
            table.card(side, when, effect)
    table.battle.update_landscape()
    return table.battle


def weigh_skirmish(choice):
    steps = isinstance(choice, Destinations) and choice.option == Move(0)
    return 4 if steps or isinstance(choice, Melee | CounterAttack | Explore) else 1


def new_adventure(carrier, when, effect, seed):
    """Four hurt avatars with every sort of item, in a vortex, at a mystic's, with a Shadow and two beasts.

    A second Shadow assaults the stronghold beside them, and the land around has blight and landmarks.
    """
    random, base = Random(seed), land.PLAIN

    def powers(holder, foes):
        harm = effects({"do": "damage", "to": foes}, {"do": "drain", "to": foes})
        usual = [
            Power(Moment.COMBAT, harm, luck=1),
            Power(Moment.RECOVERY, effects({"do": "gain-shards"}), luck=1),
        ]
        usual += [Power(Moment.DEFENDED if when == Moment.PHASE else Moment.PHASE, harm, luck=1)]
        usual += [Power(Moment.HIT, harm, luck=1)]
        return (
            Power(Moment.ALWAYS, effects({"do": "modify", "what": "armour"})),
            *(it for it in usual if it.when != when),
            *[Power(when, effects(effect))] * (carrier is holder),
        )

    potion = Consumable(name="Test", emblem="", type="potion", powers=(Power(Moment.USE, effects(effect)),))
    service = effect if carrier is adventure.SERVICE else {"do": "gain-shards"}
    choice = EncounterChoice("Test", effects(effect if carrier is adventure.ENCOUNTER_CHOICE else service))
    library = replace(
        base,
        encounters={"test": Encounter("Test", "", (choice,))},
        **{
            deck: {name: replace(card, powers=()) for name, card in getattr(base, deck).items()}
            for deck in ("fates", "treasures")
        },
        consumables={name: replace(it, powers=(), copies=9) for name, it in base.consumables.items()}
        | {"test": potion},
        masteries={"none": Mastery(name="", emblem="", powers=powers(adventure.AVATAR_CARD, "each-enemy"))},
        abilities={
            "own": Ability(
                name="", emblem="", epithet="", feature="", powers=powers(adventure.ABILITY, "each-enemy")
            )
        },
        mystics={"test": Shop("Test", "", (Service("Test", effects(service), cost=2),))},
        wonders=wonders(*[effect] * (carrier is adventure.WONDER_CARD), {"do": "damage"}, {"do": "drain"}),
        combat=replace(base.combat, wounds=4),
        party=replace(base.party, life={1: 60}),
    )
    here, hold = (5, 4), (5, 3)
    table = land.ScriptedAdventure(
        library=replace(library, masteries=base.masteries, wonders=base.wonders),
        avatars=(Avatar("none", domain=DOMAINS[0]),) * 4,
        terrain={(6, 4): "forest", (4, 4): "water"},
        sites={here: "mystic test", hold: "stronghold", (1, 1): "city", (1, 7): "mystic"},
        vortices=(VortexPlace(here, 20),),
    )
    state = table.state
    state.library, state.card_index = library, CardIndex(library)
    for kind, at in (("shadow", here), ("wild", here), ("wild", here), ("shadow", hold)):
        creature = state.spawn(position=table.hex(at))
        state.creature[creature] = Creature(kind, "", (), 1, 60)
        state.hand[creature], state.delayed[creature] = ("own",), 9
        state.life[creature] = random.choice((2, 50) if when == Moment.VICTORY else (12, 20, 50))
        if when == Moment.DEFENDED:
            state.modify(creature, Modifier(f"defend-{random.choice(('first', 'alternately'))}", 1, "", ""))
    state.assault[creature] = 9
    del state.delayed[creature]
    open_land = [it for it in state.board.terrain if it not in state.geography.site_at]
    state.spawn(blight=tuple(open_land[::3]))
    if when == Moment.LANDMARK or carrier is adventure.ENCOUNTER_CHOICE:
        state.landmarks = tuple(open_land)
    treasures = ("dawnblade", "briar-coat", "mistcloak", "duellists-ring", "war-horn")
    for avatar in state.avatars:
        table.put(here, avatar)
        table.give(avatar, "grenade", "scroll-of-gales", "book-of-battles", BAIT, shards=4)
        table.give(
            avatar, random.choice(("windfall", "ambush")), *["test"] * 4 * (carrier is adventure.CONSUMABLE)
        )
        state.life[avatar] = 50
    table.give(random.randrange(4), *treasures)
    table.band(0, 1, *[2] * random.randrange(2))
    state.devotion |= dict.fromkeys(state.reserve, random.choice(DOMAINS))
    state.sealed, state.crystals[state.purse(0)] = (0, 1, 2), 1
    if carrier is adventure.WONDER_CARD and random.randrange(2):  # so that some come before any action
        state.push(CheckVortexContacts())
    return state


def weigh_adventure(choice):
    if choice in (do.FIGHT, do.GUARD):
        return 4
    if (
        isinstance(choice, do.Join | do.Attack | do.Buy | do.Explore | do.Use | do.Ward | do.Choose)
        or choice == do.DEFEND
    ):
        return 2
    return int(choice in (PASS, do.WITHDRAW, do.FLEE, do.PROVOKE) or isinstance(choice, Destinations))


MANUALS = Path(__file__).parents[3] / "docs" / "designers"
GAMES = {
    "skirmish": (SKIRMISH, new_skirmish, weigh_skirmish, skirmish, ("GOD_CARD", "ABILITY", "WONDER_CARD")),
    "adventure": (
        ADVENTURE,
        new_adventure,
        weigh_adventure,
        adventure,
        ("AVATAR_CARD", "CONSUMABLE", "ABILITY", "SERVICE", "ENCOUNTER_CHOICE", "WONDER_CARD"),
    ),
}
MOMENTS = [
    (game, carrier, when)
    for game, (*_, module, carriers) in GAMES.items()
    for carrier in carriers
    for when in getattr(module, carrier).moments
]


def is_offered(state, when, effects):
    return when != Moment.USE or state.combat or not needs_combat(Power(when, effects))


def sorted_out(game, carrier, when):
    """The combinations that are accepted, and those that are refused."""
    vocabulary, *_, module, _ = GAMES[game]
    accepted, refused, checking = [], [], with_test_verbs(vocabulary)
    for it in combinations(vocabulary):
        (accepted if can_work(checking, it, getattr(module, carrier), when) else refused).append(it)
    return accepted, refused


@pytest.mark.parametrize(("game", "carrier", "when"), [it for it in MOMENTS if it[2] != "always"])
def test_what_is_accepted_changes_the_game_and_what_is_refused_does_not(game, carrier, when):
    vocabulary, new_game, weigh, module, _ = GAMES[game]
    unproven, refused = sorted_out(game, carrier, when)
    assert unproven and refused
    unproven = [it for it in unproven if (carrier, when, it) != TOO_RARE]
    found = occasions(partial(new_game, getattr(module, carrier), when, PROBE), vocabulary, weigh, turns=2)
    for number, (state, source) in enumerate(islice(found, MAX_TRIALS)):
        tried = partial(those_that_change, state, source, stream=RandomStream(number), weigh=weigh)
        proven = tried(
            [it for it in unproven if is_offered(state, when, it) and would_act(state, it, source)]
        )
        unproven = [it for it in unproven if it not in proven]
        if number < MIN_TRIALS:
            assert tried([it for it in refused if is_offered(state, when, it)]) == set()
        elif not unproven:
            break
    assert unproven == []


@pytest.mark.parametrize(("game", "carrier", "when"), [it for it in MOMENTS if it[2] == "always"])
def test_a_stat_that_may_be_changed_for_good_changes_the_course_of_a_game(game, carrier, when):
    """The sweep above takes it for granted that a stat matters wherever a rule reads it."""
    vocabulary, new_game, weigh, module, _ = GAMES[game]

    def course(what, amount, seed):
        state = new_game(
            getattr(module, carrier), when, {"do": "modify", "what": what, "amount": amount}, seed
        )
        answers = count()
        play(state, RandomStream(seed), weigh, lambda *_: next(answers) > 80)
        return state.events

    lasting = [Effect(name, what=what) for name, verb in vocabulary.verbs.items() for what in verb.stats]
    printed = {stat for stat, it in skirmish.STAT_NEEDS.items() if it == StatRequirement(skirmish.PRINTED)}
    for effect in (it for it in lasting if it.what not in printed):  # nobody deploys here, or adds a weapon
        allowed = can_work(vocabulary, (effect,), getattr(module, carrier), when)
        seeds = range(60 if allowed else 2)
        assert (
            any(course(effect.what, 2, seed) != course(effect.what, 0, seed) for seed in seeds) == allowed
        ), effect


@pytest.mark.parametrize(
    ("game", "page"), [("skirmish", "content-packs.md"), ("adventure", "adventure-files.md")]
)
def test_the_manual_says_what_each_moment_refuses(game, page):
    vocabulary, *_, module, carriers = GAMES[game]
    rows = {}
    for carrier in map(partial(getattr, module), carriers):
        for when in (it for it in carrier.moments if it != "always"):
            verbs, selectors = working_words(vocabulary, carrier, when)
            working = {*verbs, *selectors, "redraw", "nudge", "cancel"}  # the verbs' table has those
            if refused := [
                f"`{it}`" for it in (*vocabulary.selectors, *vocabulary.verbs) if it not in working
            ]:
                rows.setdefault((str(carrier.name), ", ".join(refused)), []).append(when and f"`{when}`")
    table = "".join(
        f"| {name[0].upper() + name[1:]} | {', '.join(whens)} | {refused} |\n"
        for (name, refused), whens in rows.items()
    )
    assert f"|---|\n{table}\n" in (MANUALS / page).read_text(encoding="utf-8"), table
