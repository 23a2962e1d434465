"""A game that `hard` plays against itself, with notes of what it expected and of what came of it."""

from functools import partial
from math import log
from random import Random
from typing import NamedTuple

import numpy as np

from assets.school.battles import battle
from game.ai.lookahead import tried
from game.ai.players import unseen
from game.ai.skirmish.course import Course, Intent, declared
from game.ai.skirmish.easy import easy
from game.ai.skirmish.experience import Array, Figures, Weights, judge, surveyed
from game.ai.skirmish.forecast import Forecast, Judge
from game.ai.skirmish.searcher import Searcher, first_of
from game.ai.skirmish.survey import Survey
from game.ai.skirmish.tactics import Breadth, Plan, Tactics
from game.ai.skirmish.veteran import HARD, Veteran
from game.ai.skirmish.worth import unit
from game.engine.chance import Stream
from game.engine.options import Option
from game.engine.prompts import Prompt
from game.engine.world import Entity
from game.match.match import Match
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import React
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.turn import ChooseMiniature

BREADTH = Breadth(hexes=2, climbs=1)  # less than in earnest, for more games in the time
RASH, WHIM = 0.1, 0.4  # how often a choice is an experiment, and by how much a plan is then misjudged
GLIMPSED = 0.25  # the share that is noted of the choices that are much like their neighbours
SOON = 3  # activations
FATES = 7  # figures in each row of `Notes.fates`


class Notes(NamedTuple):
    """Of a game, position by position. The rows of each position's miniatures follow one another."""

    counts: Array  # of miniatures
    miniatures: Array
    allegiances: Array
    fates: Array  # what then became of each miniature
    sides: Array
    foreseen: Array  # the first side's lead, by the course alone
    lead: float  # as the game ended


class _Position(NamedTuple):
    figures: Figures
    foreseen: float
    miniatures: list[Entity]
    activations: int  # begun so far


class _Whimsical(Tactics):
    def __init__(self, tactics: Tactics, chance: Random) -> None:
        super().__init__(tactics.forecast, tactics.instinct)
        self._chance = chance

    def liking(self, plan: Plan, intent: Intent) -> float:
        return super().liking(plan, intent) - WHIM * log(self._chance.expovariate(1))


def _untaught(forecast: Forecast) -> Judge:
    return lambda course: 0.0


class _Pupil:
    """Plays both sides. It learns what a poor choice costs only by making one now and then."""

    def __init__(self, weights: Weights | None, chance: Random) -> None:
        self.player = Veteran(BREADTH, 2, HARD.instinct, partial(judge, weights) if weights else _untaught)
        self.chance = chance
        self.positions: list[_Position] = []
        self.starts: list[Battle] = []  # of each activation

    def __call__(self, view: Battle, prompt: Prompt, stream: Stream) -> Option:
        if isinstance(prompt.step, Declare):
            return self._declare(view, prompt, stream)
        if isinstance(prompt.step, ChooseMiniature | React) and self.chance.random() < RASH:
            option = self.chance.choice(list(prompt.options()))
        elif self.chance.random() < 0.5:  # quicker, and nearly as good
            option = Searcher.__call__(self.player, view, prompt, stream)
        else:
            option = self.player(view, prompt, stream)
        if isinstance(prompt.step, React):
            future = tried(view, prompt, option, 1, stream, easy)
            self._note(future, prompt.seat, declared(future))
        elif isinstance(prompt.step, ChooseMiniature) and self.chance.random() < GLIMPSED:
            self._note(view, prompt.seat, None)
        return option

    def _declare(self, view: Battle, prompt: Prompt, stream: Stream) -> Option:
        last = self.starts[-1] if self.starts else None
        fresh = not last or (last.turn, last.acting.miniature) != (view.turn, view.acting.miniature)
        if fresh:
            self.starts.append(view)
        heeded, tactics = fresh or self.chance.random() < GLIMPSED, self.player.tactics(view)
        if heeded and self.chance.random() > RASH and (power := self.player.power(tactics, prompt, stream)):
            return power
        if heeded and self.chance.random() < RASH:
            tactics = _Whimsical(tactics, self.chance)
        plan = tactics.search(BREADTH).plan
        if heeded:
            self._note(view, prompt.seat, tactics.intent(plan))
        return first_of(plan)

    def _note(self, view: Battle, side: int, intent: Intent | None) -> None:
        forecast = Forecast(view, side, self.player.experience)
        forecast.judge = None
        course = Course(forecast, intent)
        foreseen = -course.worth if side else course.worth
        figures = surveyed(Survey(forecast), course)
        self.positions.append(_Position(figures, foreseen, list(view.position), len(self.starts)))


def practise(weights: Weights | None, number: int) -> Notes:
    match, pupil = Match(battle(number), number, ("hard", "hard")), _Pupil(weights, Random(number))
    while prompt := match.prompt:
        stream = match.streams[prompt.seat]
        view = unseen(match, stream)
        assert isinstance(view, Battle)
        match.answer(pupil(view, prompt, stream))
    end, positions = match.state, pupil.positions
    assert isinstance(end, Battle)
    first, second = end.scores()
    return Notes(
        np.array([len(it.miniatures) for it in positions]),
        np.concatenate([it.figures.miniatures for it in positions], dtype=np.float16),
        np.concatenate([it.figures.squads[1] for it in positions]).astype(np.int8),
        _fates([*pupil.starts, end], positions).astype(np.float16),
        np.stack([it.figures.sides for it in positions], dtype=np.float16),
        np.array([it.foreseen for it in positions], np.float32),
        (first - second) / unit(end),
    )


def _fates(moments: list[Battle], positions: list[_Position]) -> Array:
    """Wounds, falls, crystals and blows, near and far, each scaled to a spread of about 1.

    A game has one result but many fates, so learning to foretell these too takes far fewer games.
    """
    sides, end = moments[0].side, len(moments) - 1
    column = {miniature: index for index, miniature in enumerate(sides)}
    life = np.array([[it.life.get(miniature, 0) for miniature in sides] for it in moments], float)
    found, dealt = np.zeros_like(life), np.zeros_like(life)
    for index, moment in enumerate(moments[:-1]):
        actor = moment.acting.miniature
        side, enemies = sides[actor], [its != sides[actor] for its in sides.values()]
        found[index + 1 :, column[actor]] += max(0, moments[index + 1].crystals[side] - moment.crystals[side])
        dealt[index + 1 :, column[actor]] += (life[index] - life[index + 1])[enemies].clip(min=0).sum()
    rows = []
    for position in positions:
        now, turn = position.activations, len(position.miniatures)
        soon, next_turn, later = (min(end, now + it) for it in (SOON, turn, turn * 3 // 2))
        wounds = (life[now] - life[soon]) / 1.5, (life[now] - life[next_turn]) / 2
        falls = 2 * (life[next_turn] == 0), 1.5 * (life[end] == 0)
        gains = found[later] - found[now], (found[end] - found[now]) / 1.5, (dealt[later] - dealt[now]) / 2
        rows.append(np.stack([*wounds, *falls, *gains], 1)[[column[it] for it in position.miniatures]])
    return np.concatenate(rows)
