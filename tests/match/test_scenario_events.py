"""A skirmish's events, from the file to the end of the game."""

import pytest

from game.ai.players import choose
from game.engine.options import PASS, Pick
from game.match import saves
from game.match.match import Match
from game.rules.effects.event_verbs import Said
from game.rules.effects.script import MAX_IN_A_ROW
from game.rules.effects.scripted import AskEvent, EventFired, EventStopped, GiveAnswer
from game.rules.skirmish.actions import Move
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.battle import NOBODY
from game.rules.skirmish.events import Spawned
from tests.content.escort import ESCORT, FIELD, scenario, with_events

WARDENS, RAIDERS = 0, 1
QUESTION = """{when: turn-start, turn: 2, side: Raiders, ask: 'Pay the toll?', answers: [
      {text: Pay, effects: [{do: score, side: Wardens, amount: 2}]},
      {text: Refuse, effects: [{do: damage, who: envoy}]}]}"""


class Story:
    def __init__(self, text=ESCORT, seats=("human", "human"), seed=1):
        self.match = Match(scenario(text), seed, seats)
        self.history = self.match.take_events()
        self.idle(lambda: self.battle.turn)

    @classmethod
    def of(cls, *events, **details):
        return cls(with_events(*events, **details))

    @property
    def battle(self):
        return self.match.state

    @property
    def envoy(self):
        return self.battle.figure_with_id("envoy")

    def answer(self, option):
        self.history += self.match.answer(option)
        assert not list(self.battle.broken_invariants())

    def idle(self, until=lambda: False):
        while (prompt := self.match.prompt) and not until() and not isinstance(prompt.step, AskEvent):
            picked = next((it for it in (PASS, Pick(self.envoy)) if prompt.offers(it)), None)
            self.answer(picked or next(prompt.options()))
        return self

    def walk(self, *cell):
        self.idle(lambda: isinstance(self.match.prompt.step, Declare) and self.battle.is_active(self.envoy))
        self.answer(Move(self.battle.board[cell], True))

    def play_out(self):
        while self.match.prompt:
            self.answer(choose(self.match))
        return self

    def events(self, kind):
        return [it for it in self.history if isinstance(it, kind)]

    def said(self):
        return [it.text for it in self.events(Said)]


def test_a_named_miniature_has_its_own_life_and_wounds():
    story = Story(ESCORT.replace("life: 3", "life: 3, wounds: 1"))
    assert (story.battle.profile_of(story.envoy).life, story.battle.life[story.envoy]) == (3, 2)


def test_a_name_of_its_own_takes_no_article():
    story = Story()
    marshal, envoy = story.battle.squad(WARDENS)
    assert [str(story.battle.mention(it)) for it in (marshal, envoy)] == ["the Engeln Marshal", "The Envoy"]


def test_riders_come_as_their_turn_starts_and_the_envoy_cries_out():
    story = Story()
    story.idle(lambda: story.battle.turn == 2)
    assert not story.events(Spawned)
    story.idle(lambda: story.events(Spawned))
    [rider], battle = story.events(Spawned), story.battle
    assert (battle.turn, rider.side, rider.at) == (3, RAIDERS, battle.board[18, 6])
    assert story.events(Said) == [Said("Riders!", story.envoy)]
    assert len(story.idle().events(Spawned)) == 1


def test_an_arrival_takes_the_nearest_free_hex_and_without_a_side_belongs_to_nobody():
    story = Story.of("{when: start, effects: [{do: spawn, type: possessed-rider, at: [17, 9], amount: 2}]}")
    battle, arrivals = story.battle, story.events(Spawned)
    assert [battle.side[it.miniature] for it in arrivals] == [NOBODY] * 2
    assert [battle.distance_to(it.miniature, battle.board[17, 9]) for it in arrivals] == [1, 1]
    assert story.idle().battle.outcome


def test_reaching_the_ford_wins_at_once():
    story = Story(ESCORT.replace("at: [4, 9]", "at: [7, 9]"))
    story.walk(9, 9)
    assert (story.match.prompt, story.battle.outcome.winner, story.battle.turn) == (None, WARDENS, 1)


def test_starting_in_a_zone_or_moving_within_it_is_not_entering_it():
    story = Story(ESCORT.replace("at: [4, 9]", "at: [9, 9]"))
    story.walk(10, 9)
    assert story.match.prompt


def test_a_zone_can_be_single_hexes():
    text = ESCORT.replace("at: [[10, 9]]", "hexes: [[6, 9]]")
    beside, upon = Story(text), Story(text)
    beside.walk(5, 9)
    upon.walk(6, 9)
    assert beside.match.prompt and upon.battle.outcome.winner == WARDENS


def test_the_fall_of_the_envoy_loses():
    story = Story(ESCORT + "  - {when: turn-end, effects: [{do: damage, who: envoy, amount: 3}]}\n").idle()
    assert (story.battle.outcome.winner, story.battle.turn) == (RAIDERS, 1)


def test_one_who_is_removed_has_not_fallen_and_scores_for_nobody():
    story = Story.of(
        "{when: turn-end, effects: [{do: remove, who: envoy}]}",
        "{when: fallen, effects: [{do: say, text: Alas}]}",
        "{when: turn-start, turn: 2, effects: [{do: damage, who: envoy}, {do: say, text: Gone}]}",
    ).idle()
    assert (story.said(), list(story.battle.scores())) == (["Gone"], [0, 0])


def test_an_event_fires_once_unless_it_repeats():
    story = Story.of(
        "{when: turn-start, effects: [{do: say, text: once}]}",
        "{when: turn-end, repeat: true, effects: [{do: score, side: Raiders, amount: 2}]}",
    ).idle()
    assert (story.said(), list(story.battle.scores())) == (["once"], [0, 2 * story.battle.scenario.turns])


def test_points_can_be_lost_but_a_score_stays_at_0_or_more():
    scoring = "{when: start, effects: [{do: score, side: %s, amount: %d}]}"
    story = Story.of(scoring % ("Wardens", 5), scoring % ("Wardens", -2), scoring % ("Raiders", -2))
    assert list(story.battle.scores()) == [3, 0]


def test_a_counter_sets_off_an_event_when_it_is_high_enough():
    story = Story.of(
        "{when: turn-end, repeat: true, effects: [{do: count, counter: alarm}]}",
        "{when: counter, counter: alarm, at-least: 3, effects: [{do: lose, side: Wardens}]}",
    ).idle()
    assert (story.battle.outcome.winner, story.battle.turn) == (RAIDERS, 3)


def test_chance_decides_by_the_seed():
    text = with_events("{when: start, chance: 25, effects: [{do: say, text: Rain}]}")
    fired = [bool(Story(text, seed=seed).said()) for seed in range(60)]
    assert 6 < sum(fired) < 26


def test_a_vortex_opens_once_in_a_hexon():
    opening = "{do: open-vortex, at: [10, 9], amount: 4}"
    story = Story.of(f"{{when: start, effects: [{opening}, {opening}]}}")
    assert list(story.battle.hexon.values()) == [story.battle.board[10, 9]]


def test_events_that_set_each_other_off_are_stopped_and_the_game_goes_on():
    story = Story.of(
        "{when: start, effects: [{do: count, counter: a}]}",
        "{when: counter, counter: a, repeat: true, effects: [{do: count, counter: a}]}",
    )
    assert story.events(EventStopped) == [EventStopped(1)]
    assert len(story.events(EventFired)) == MAX_IN_A_ROW
    assert story.idle().battle.turn == story.battle.scenario.turns


def test_a_question_goes_to_its_side_and_survives_saving_and_undo(tmp_path):
    story = Story.of(QUESTION).idle()
    assert story.match.prompt.seat == RAIDERS
    saves.save(story.match, tmp_path / "toll.json")
    story.match = saves.load(tmp_path / "toll.json")
    story.answer(GiveAnswer(0))
    assert (list(story.battle.scores()), story.battle.life[story.envoy]) == ([2, 0], 3)
    story.match = saves.load(tmp_path / "toll.json")
    story.answer(GiveAnswer(1))
    assert (list(story.battle.scores()), story.battle.life[story.envoy]) == ([0, 0], 2)


def test_undo_takes_back_what_an_event_did_and_lets_it_fire_again():
    text = with_events(
        "{when: enters, zone: Ford, effects: [{do: score, amount: 3}]}",
        field=FIELD.replace("at: [4, 9]", "at: [7, 9]"),
    )
    story = Story(text)
    story.walk(9, 9)
    story.match.undo()
    assert list(story.battle.scores()) == [0, 0]
    story.walk(9, 9)
    assert list(story.battle.scores()) == [3, 0]


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_a_bot_takes_the_envoy_to_the_ford_while_the_tyrant_holds(level):
    story = Story(seats=(level, level))
    [tyrant] = story.battle.squad(RAIDERS)
    post = story.battle.position[tyrant]
    story.play_out()
    assert (story.battle.outcome.winner, story.battle.position[tyrant]) == (WARDENS, post)
    assert story.battle.turn <= 2


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_gives_the_answer_that_is_best_for_it(level):
    story = Story(with_events(QUESTION), seats=("random", level)).idle()
    assert choose(story.match) == GiveAnswer(1)


@pytest.mark.parametrize(("orders", "within"), [("go-to, target: Ford", 1), ("hunt, target: envoy", 1)])
def test_a_bot_follows_orders(orders, within):
    field = FIELD.replace("orders: hold", f"orders: {orders}")
    story = Story(with_events("{when: start, effects: [{do: say, text: Go}]}", field=field), ("easy",) * 2)
    [tyrant], battle = story.battle.squad(RAIDERS), story.battle
    goal = battle.board[10, 9] if "Ford" in orders else battle.position[story.envoy]
    while battle.turn < 5 and battle.distance_to(tyrant, goal) > within:
        story.idle(lambda: story.match.prompt.seat == RAIDERS)
        story.answer(choose(story.match))
    assert battle.distance_to(tyrant, goal) <= within


@pytest.mark.parametrize("seed", range(5))
def test_random_play_with_every_moment_breaks_nothing(seed):
    moments = ["activation-start", "hit", "wounded", "fallen", "explored", "emptied"]
    text = with_events(
        "{when: start, effects: [{do: open-vortex, at: [7, 4], amount: 2}]}",
        "{when: drifted, repeat: true, effects: [{do: spawn, type: possessed-rider, at: [6, 9]}]}",
        "{when: enters, zone: Ford, repeat: true, effects: [{do: remove}]}",
        *(f"{{when: {it}, repeat: true, effects: [{{do: damage}}, {{do: score}}]}}" for it in moments),
        QUESTION,
    )
    assert Story(text, ("random", "random"), seed).play_out().battle.outcome
