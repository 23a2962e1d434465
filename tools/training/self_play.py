"""A game that `hard` plays against itself, with notes of what it expected and of what came of it."""

from functools import partial
from math import log
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import astuple

from game.ai.lookahead import try_answer
from game.ai.players import visible_state
from game.ai.skirmish.analysis import Analysis, Corrector
from game.ai.skirmish.features import FeatureExtractor
from game.ai.skirmish.greedy_player import as_known, greedy
from game.ai.skirmish.hard import HARD, HardPlayer
from game.ai.skirmish.network import Array, Features, Weights, extract_features, network_corrector
from game.ai.skirmish.normal import SearchPlayer, first_action
from game.ai.skirmish.plan_search import ActionPlan, PlanSearch, SearchBreadth
from game.ai.skirmish.points import points_per_unit
from game.ai.skirmish.projection import Intent, Projection, declared_intent
from game.ai.skirmish.special_actions import best_special_action
from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.options import Option
from game.engine.prompts import Prompt
from game.match.match import Match
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import React
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.turn import ChooseMiniature
from tools.training.battles import training_battle

BREADTH = SearchBreadth(templates=2, hexes=2, climbs=0)  # less than in earnest, for more games in the time
# How often a choice is an experiment, and by how much a plan is then misjudged.
EXPLORATION_RATE, PLAN_NOISE = 0.1, 0.4
SAMPLED_SHARE = 0.25  # the share that is noted of the choices that are much like their neighbours
QUICK_SHARE = 0.8  # of the other choices, which are made as `normal` makes them
SOON = 3  # activations
AUXILIARY_TARGETS = 7  # figures in each row of `TrainingGame.auxiliary`


class TrainingGame(NamedTuple):
    """Of a game, position by position. The rows of each position's miniatures follow one another."""

    counts: Array  # of miniatures
    miniatures: Array
    miniature_sides: Array
    auxiliary: Array  # what then became of each miniature
    sides: Array
    foreseen: Array  # the first side's lead, by the projection alone
    lead: float  # as the game ended


class _Position(NamedTuple):
    features: Features
    foreseen: float
    miniatures: list[Entity]
    activations: int  # begun so far


class _NoisySearch(PlanSearch):
    def __init__(self, plan_search: PlanSearch, rng: Random) -> None:
        super().__init__(plan_search.analysis, plan_search.greedy_weight)
        self._rng = rng

    def bias(self, plan: ActionPlan, intent: Intent) -> float:
        return super().bias(plan, intent) - PLAN_NOISE * log(self._rng.expovariate(1))


def _no_correction(analysis: Analysis) -> Corrector:
    return lambda projection: 0.0


class _ExploringPlayer:
    """Plays both sides. It learns what a poor choice costs only by making one now and then."""

    def __init__(self, weights: Weights | None, rng: Random) -> None:
        self.player = HardPlayer(
            BREADTH,
            HARD.attention,
            HARD.greedy_weight,
            partial(network_corrector, weights) if weights else _no_correction,
        )
        self.rng = rng
        self.positions: list[_Position] = []
        self.starts: list[Battle] = []  # of each activation

    def __call__(self, view: Battle, prompt: Prompt, stream: RandomStream) -> Option:
        view = as_known(view, prompt.seat)
        if isinstance(prompt.step, Declare):
            return self._declare(view, prompt, stream)
        if isinstance(prompt.step, ChooseMiniature | React) and self.rng.random() < EXPLORATION_RATE:
            option = self.rng.choice(list(prompt.options()))
        elif self.rng.random() < QUICK_SHARE:  # quicker, and nearly as good
            option = SearchPlayer(*astuple(self.player))(view, prompt, stream)
        else:
            option = self.player(view, prompt, stream)
        if isinstance(prompt.step, React) and self.rng.random() < 2 * SAMPLED_SHARE:
            future = try_answer(view, prompt, option, 1, stream, greedy)
            self._record(future, prompt.seat, declared_intent(future))
        elif isinstance(prompt.step, ChooseMiniature) and self.rng.random() < 2 * SAMPLED_SHARE:
            self._record(view, prompt.seat, None)
        return option

    def _declare(self, view: Battle, prompt: Prompt, stream: RandomStream) -> Option:
        last = self.starts[-1] if self.starts else None
        fresh = not last or (last.turn, last.current_activation.miniature) != (
            view.turn,
            view.current_activation.miniature,
        )
        if fresh:
            self.starts.append(view)
        recorded, plan_search = fresh or self.rng.random() < SAMPLED_SHARE, self.player.plan_search(view)
        if (
            recorded
            and self.rng.random() > EXPLORATION_RATE
            and (
                special := best_special_action(
                    plan_search, plan_search.best(BREADTH).plan, prompt, stream, BREADTH
                )
            )
        ):
            return special
        if recorded and self.rng.random() < EXPLORATION_RATE:
            plan_search = _NoisySearch(plan_search, self.rng)
        plan = plan_search.best(BREADTH).plan
        if recorded:
            self._record(view, prompt.seat, plan_search.intent(plan))
        return first_action(plan)

    def _record(self, view: Battle, side: int, intent: Intent | None) -> None:
        analysis = Analysis(view, side, self.player.make_corrector)
        analysis.corrector = None
        projection = Projection(analysis, intent)
        foreseen = -projection.worth if side else projection.worth
        if (extractor := FeatureExtractor(analysis)).miniatures:
            features = extract_features(extractor, projection)
            self.positions.append(_Position(features, foreseen, extractor.miniatures, len(self.starts)))


def play_training_game(weights: Weights | None, number: int) -> TrainingGame:
    match, player = (
        Match(training_battle(number), number, ("hard", "hard")),
        _ExploringPlayer(weights, Random(number)),
    )
    while prompt := match.prompt:
        stream = match.streams[prompt.seat]
        view = visible_state(match, stream)
        assert isinstance(view, Battle)
        match.answer(player(view, prompt, stream))
    end, positions = match.state, player.positions
    assert isinstance(end, Battle)
    first, second = end.scores()
    return TrainingGame(
        np.array([len(it.miniatures) for it in positions]),
        np.concatenate([it.features.miniatures for it in positions], dtype=np.float16),
        np.concatenate([it.features.squads[1] for it in positions]).astype(np.int8),
        _auxiliary_targets([*player.starts, end], positions).astype(np.float16),
        np.stack([it.features.sides for it in positions], dtype=np.float16),
        np.array([it.foreseen for it in positions], np.float32),
        (first - second) / points_per_unit(end),
    )


def _auxiliary_targets(states: list[Battle], positions: list[_Position]) -> Array:
    """Wounds, falls, crystals and blows, near and far, each scaled to a spread of about 1.

    A game has one result but many of these, so learning to predict them too takes far fewer games.
    """
    sides, end = {it: side for state in states for it, side in state.side.items()}, len(states) - 1
    column = {miniature: index for index, miniature in enumerate(sides)}
    life = np.array([[it.life.get(miniature, 0) for miniature in sides] for it in states], float)
    found, dealt = np.zeros_like(life), np.zeros_like(life)
    for index, state in enumerate(states[:-1]):
        actor = state.current_activation.miniature
        side, enemies = sides[actor], [its != sides[actor] for its in sides.values()]
        found[index + 1 :, column[actor]] += max(0, states[index + 1].crystals[side] - state.crystals[side])
        dealt[index + 1 :, column[actor]] += (life[index] - life[index + 1])[enemies].clip(min=0).sum()
    rows = []
    for position in positions:
        known = [column.get(it, 0) for it in position.miniatures]  # one may come and fall between two states
        now, turn = position.activations, len(position.miniatures)
        soon, next_turn, later = (min(end, now + it) for it in (SOON, turn, turn * 3 // 2))
        wounds = (life[now] - life[soon]) / 1.5, (life[now] - life[next_turn]) / 2
        falls = 2 * (life[next_turn] == 0), 1.5 * (life[end] == 0)
        gains = found[later] - found[now], (found[end] - found[now]) / 1.5, (dealt[later] - dealt[now]) / 2
        rows.append(np.stack([*wounds, *falls, *gains], 1)[known])
    return np.concatenate(rows)
