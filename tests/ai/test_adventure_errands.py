"""Bot avatars on the map: which errands they choose, and how companions take orders."""

from msgspec.structs import replace

from game.ai.adventure.bot import Bot
from game.ai.adventure.errands import Errand, Task
from game.ai.adventure.situation import FINISH, Situation
from game.ai.adventure.spec import NORMAL
from game.ai.adventure.speed_ups import speed_up
from game.ai.adventure.tally import count_deeds, turns_with_xulthul, uneventful_turns
from game.ai.adventure.worth import card_worth
from game.engine.chance import RandomStream
from game.engine.options import PASS
from game.rules.adventure import events as saw
from game.rules.adventure.components import CompanionOrder, PostedQuest, Well
from game.rules.adventure.library import Pace
from game.rules.adventure.life import hurt
from game.rules.adventure.new_body import ChooseMastery
from game.rules.adventure.options import (
    CHALLENGE,
    PROVOKE,
    Attack,
    Brew,
    BuyCard,
    Give,
    Move,
    TakeMastery,
    Use,
    Ward,
)
from game.rules.adventure.travel import OfferToBreakDoubles
from game.rules.adventure.wells import BeginAssault, RevealWell
from game.rules.effects.state import Modifier
from tests.ai.test_adventure_play import ARMS, LEVELS, at_the_forge, choice, play_turn, price_of
from tests.rules.adventure.scripted import (
    EAST,
    FAR_HOLD,
    GATE,
    NORTH_HOLD,
    PLAIN,
    SOUTH_HOLD,
    START,
    ScriptedAdventure,
)

BARE = replace(PLAIN, land=replace(PLAIN.land, landmarks=0))


def with_speed(speed):
    normal = replace(BARE.difficulties.normal, pace={1: Pace(speed=speed)})
    return replace(BARE, difficulties=replace(BARE.difficulties, normal=normal))


def play_as(table, **skills):
    """One turn of a `normal` bot with other skills, or up to its first fight."""
    bot, turn, given = Bot(skills=replace(NORMAL, **skills)), table.state.turn, []
    table.play_on()
    while table.state.turn == turn and not table.state.combat:
        given.append(bot(table.state.clone(), table.prompt, RandomStream(0)))
        table.do(given[-1])
    return given


def champions(table, *avatars):
    """Armed beyond all doubt."""
    for avatar in avatars:
        table.state.modify(avatar, bonus("combat", 5))
        table.state.modify(avatar, bonus("wounds", 2))


def bonus(stat, amount):
    return Modifier(stat, amount, "", "test")


def assaulted(table, hold, turns):
    shadow = table.shadow(hold, life=9)
    table.push(BeginAssault(shadow))
    table.state.assault[shadow] = turns


def test_a_party_splits_for_landmarks_that_lie_apart():
    for splits, visited in ((True, 2), (False, 1)):
        table = ScriptedAdventure(avatars=2, library=BARE)
        table.state.landmarks = table.hex((2, 2)), table.hex((2, 6))
        play_as(table, splits=splits)
        assert len({table.cell(it) for it in (0, 1)}) == visited == len(table.all(saw.EncounterMet))


def test_avatars_that_are_apart_meet_and_wake_a_guardian_together():
    table = ScriptedAdventure(avatars=2)
    table.put((8, 0), 0)
    table.put((11, 2), 1)
    for avatar in (0, 1):
        table.state.modify(avatar, bonus("combat", 3))
        table.state.modify(avatar, bonus("wounds", 1))
    table.state.clues[table.site(NORTH_HOLD)] = Well.LIGHT
    assaulted(table, NORTH_HOLD, 1)
    table.state.wards[table.site(NORTH_HOLD)] = (table.state.turn,)
    play_as(table)
    assert sorted(table.state.combat.avatars) == [0, 1] and table.state.combat.at == table.hex(NORTH_HOLD)


@LEVELS
def test_a_well_that_is_known_to_be_dark_is_left_alone(level):
    table = ScriptedAdventure(avatars=1)
    table.put((10, 2), 0)
    champions(table, 0)
    table.state.clues |= {table.site(NORTH_HOLD): Well.DARK, table.site(FAR_HOLD): Well.DARK}
    play_turn(table, level)
    assert not table.all(saw.CombatStarted) or table.state.combat.creature.kind == "wild"
    assert table.state.board.distance(table.state.position[0], table.hex(SOUTH_HOLD)) == 2


def test_the_stronghold_under_assault_comes_before_a_nearer_one():
    table = ScriptedAdventure(avatars=1)
    table.put((11, 3), 0)
    champions(table, 0)
    assert choice(table) == Move(table.hex(FAR_HOLD))
    assaulted(table, NORTH_HOLD, 1)
    assert choice(table) == Move(table.hex(NORTH_HOLD))


def test_one_avatar_wards_at_the_last_moment_while_the_others_are_far():
    for turns, expected in ((1, True), (4, False)):
        table = ScriptedAdventure()
        table.put((8, 0), 0)
        assaulted(table, NORTH_HOLD, turns)
        assert (Ward(table.site(NORTH_HOLD)) in play_as(table)) is expected


def test_no_soulshard_is_spent_to_be_early_for_a_ward():
    table = ScriptedAdventure(avatars=1)
    table.give(0, shards=2)
    table.play_on()
    situation = Situation(table.state, table.prompt, RandomStream(0), NORMAL)
    for action, hurries in (("enter", True), ("ward", False)):
        errand = Errand(Task(action, table.hex((7, 4)), FINISH.why, deadline=1), (0,), 1)
        assert bool(speed_up(situation, 0, [0], errand)) == hurries


def test_a_well_that_is_known_to_be_dark_is_not_warded():
    table = ScriptedAdventure()
    table.put((9, 0), 0)
    table.state.clues[table.site(NORTH_HOLD)] = Well.DARK
    assaulted(table, NORTH_HOLD, 1)
    assert not any(isinstance(it, Ward) for it in play_as(table))


def test_a_swift_shadow_is_met_where_it_will_be():
    table = ScriptedAdventure(avatars=1, library=with_speed(3))
    table.put((7, 5), 0)
    table.give(0, *ARMS[:2])
    table.state.life[0] = 7
    shadow = table.shadow((2, 0), life=2)
    play_as(table)
    assert table.state.position[shadow] != table.hex((2, 0))
    assert play_as(table)[-1] == Attack(shadow)


def test_a_shadow_that_would_win_is_not_hunted():
    table = ScriptedAdventure(avatars=1)
    shadow = table.shadow((4, 4), life=30)
    table.state.modify(shadow, bonus("combat", 5))
    assert Attack(shadow) not in play_as(table)


def test_a_bot_that_never_shops_leaves_the_weapon():
    table = at_the_forge(shards=(price_of("dawnblade"), 0))
    assert BuyCard("dawnblade") not in play_as(table, shops=False)


def test_one_that_has_come_to_a_shop_buys_before_it_goes_on_to_a_landmark():
    table = ScriptedAdventure(avatars=1, sites={START: "city forge-citadel"}, library=BARE)
    table.state.stock[table.site(START)] = ("crested-helm",)
    table.state.landmarks = (table.hex((5, 4)),)
    table.give(0, shards=6)
    assert play_as(table)[0] == BuyCard("crested-helm")


def test_doubles_are_broken_only_to_keep_a_card_that_is_worth_a_soulshard():
    table = ScriptedAdventure(avatars=1)
    fates = [card for card, it in table.state.library.fates.items() if it.good]
    fates.sort(key=lambda card: card_worth(table.state, card))
    for card, kept in ((fates[0], False), (fates[-1], True)):
        table = ScriptedAdventure(avatars=1)
        table.give(0, card, shards=1)
        table.push(OfferToBreakDoubles(0))
        assert (choice(table) != PASS) == kept


def test_a_potion_is_brewed_only_with_a_soulshard_of_its_colour():
    table = ScriptedAdventure(avatars=1, sites={START: "mystic healer"})
    table.state.update_progress(0, spent=4)
    table.state.change_shards(0, 6, "victory", "red")
    (brew,) = (it for it in play_as(table) if isinstance(it, Brew))
    assert table.state.library.consumables[brew.card].colour == "red"


def test_bait_is_used_before_an_encounter_is_provoked():
    table = ScriptedAdventure(avatars=1, library=BARE)
    table.give(0, "raw-meat", "dawnblade")
    table.state.modify(0, bonus("armour", 2))
    given = play_as(table)
    assert given[given.index(Use("raw-meat")) + 1] == PROVOKE


def test_a_quest_draws_an_avatar_to_the_place_that_it_names():
    table = ScriptedAdventure(avatars=1, library=BARE)
    table.put((4, 2), 0)
    quest = next(id_ for id_, it in BARE.quests.items() if it.conditions == ("at-gate",))
    table.state.spawn(quests=PostedQuest(quest, table.site(GATE)))
    assert choice(table) == Move(table.hex(GATE))


def test_a_gate_is_challenged_by_a_band_that_is_sure_to_win_and_passes_it():
    for strong in (True, False):
        table = ScriptedAdventure(avatars=1)
        table.put(GATE, 0)
        champions(table, *[0] * strong)
        assert (CHALLENGE in play_as(table, races=False)) is strong


def test_a_second_potion_goes_to_one_who_has_none():
    table = ScriptedAdventure(avatars=2)
    table.band(0, 1)
    table.give(0, "grenade", "heros-mead")
    assert choice(table) == Give("heros-mead", 1)


def test_a_new_body_takes_a_mastery_that_helps():
    table = ScriptedAdventure()
    hurt(table.state, 0, 99, "wound", "test")
    table.end_turn()
    while not isinstance(table.prompt.step, ChooseMastery):
        table.do(choice(table))
    assert isinstance(choice(table), TakeMastery) and choice(table, "easy") == PASS


@LEVELS
def test_xulthul_is_attacked_in_the_last_turn_whatever_the_odds(level):
    table = ScriptedAdventure(avatars=1)
    table.put((8, 0), 0)
    table.state.clues[table.site(NORTH_HOLD)] = Well.LIGHT
    table.push(RevealWell(table.site(NORTH_HOLD), "shadow", table.shadow(NORTH_HOLD)))
    table.state.assault[table.state.xulthul] = 1
    assert play_turn(table, level)[-1] == Attack(table.state.xulthul)


def test_no_card_is_spent_on_another_shadow_once_xulthul_has_come():
    for has_come in (False, True):
        table = ScriptedAdventure(avatars=1)
        table.shadow(EAST, life=2)
        table.give(0, "scroll-of-lightning")
        if has_come:
            table.state.clues[table.site(NORTH_HOLD)] = Well.LIGHT
            table.push(RevealWell(table.site(NORTH_HOLD), "shadow", table.shadow(NORTH_HOLD)))
        assert (Use("scroll-of-lightning") in play_as(table)) != has_come


# Companions


def ordered(kind, to=None, **setting):
    """A person, who has finished, in a band with two companions that have this order."""
    table = ScriptedAdventure(**setting)
    table.band(0, 1, 2)
    table.state.orders |= dict.fromkeys((1, 2), CompanionOrder(kind, to and table.hex(to)))
    table.do(PASS)
    return table


@LEVELS
def test_companions_that_hold_leave_the_band_and_stay(level):
    table = ordered("hold")
    play_turn(table, level, people=(0,))
    assert table.state.band(0) == [0] and table.cell(1) == table.cell(2) == START


@LEVELS
def test_companions_go_where_they_are_sent_and_leave_the_person(level):
    table = ordered("go", (5, 4))
    play_turn(table, level, people=(0,))
    assert [table.cell(it) for it in range(3)] == [START, (5, 4), (5, 4)]


@LEVELS
def test_companions_that_are_sent_into_a_lair_fight_there_together(level):
    table = ordered("go", (5, 4), sites={(5, 4): "lair"})
    play_turn(table, level, people=(0,))
    assert sorted(table.state.combat.avatars) == [1, 2]


@LEVELS
def test_companions_that_hunt_attack_a_shadow_and_otherwise_follow(level):
    table = ordered("hunt")
    play_turn(table, level, people=(0,))
    assert table.state.band(0) == [0, 1, 2]
    shadow = table.shadow((4, 4), life=2)
    table.do(PASS)
    assert play_turn(table, level, people=(0,))[-1] == Attack(shadow)
    assert sorted(table.state.combat.avatars) == [1, 2]


@LEVELS
def test_a_companion_buys_with_its_own_soulshards_only(level):
    for own, expected in ((price_of("dawnblade") - 1, False), (price_of("dawnblade"), True)):
        table = at_the_forge(shards=(9, own))
        table.do(PASS)
        assert (BuyCard("dawnblade") in play_turn(table, level, people=(0,))) is expected
        assert table.state.shards[0] == 9


# Counting


def test_only_what_the_avatars_meet_makes_a_turn_eventful():
    turn, walk = saw.PlayersTurnStarted(0), saw.BandMoved((0,), (1, 2), 1)
    ward, shadow = saw.StrongholdWarded(0, 9), saw.ShadowEntered(20, 3, 0, 1)
    events = [
        walk,
        shadow,
        turn,
        walk,
        ward,
        ward,
        turn,
        saw.RestBegun(0),
        saw.XulthulCame(20, 1, "shadow"),
        turn,
    ]
    assert uneventful_turns(events) == 3
    assert turns_with_xulthul(events) == 1 and turns_with_xulthul(events[:5]) is None
    assert count_deeds(ScriptedAdventure().state, events) == {"wards": 2, "rests": 1}
