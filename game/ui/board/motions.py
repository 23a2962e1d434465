"""The ways that a figure moves."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.ui.board.effects import CHEST, Burst, Cut, Missile, Particles, play_effects
from game.ui.board.figures import Figure
from game.ui.board.view import BoardView
from game.ui.kit import theme
from game.ui.kit.animation import Animation, Timeline, ease, there_and_back
from game.ui.kit.theme import Colour

_SPARKS = (255, 170, 70)
_LUNGE = (0.1, 0, -0.14), (0.07, -0.14, 0.5), (0.16, 0.5, 0)  # seconds, and shares of the way to the target


def _face(figure: Figure, point: Vector2) -> None:
    if point.x != figure.at.x:
        figure.faces_left = point.x < figure.at.x


def walk(timeline: Timeline, figure: Figure, points: Sequence[Vector2]) -> Animation:
    for start, end in pairwise(points):
        _face(figure, end)
        for share in timeline.over(0.12):
            figure.at, figure.hop = start.lerp(end, share), 0.12 * there_and_back(share)
            yield


def fly(timeline: Timeline, figure: Figure, points: Sequence[Vector2]) -> Animation:
    """In one arc over the whole way."""
    for number, (start, end) in enumerate(pairwise(points)):
        _face(figure, end)
        for share in timeline.over(0.12):
            figure.at = start.lerp(end, share)
            figure.hop = 0.7 * there_and_back((number + share) / (len(points) - 1))
            yield


def leap(timeline: Timeline, figure: Figure, end: Vector2) -> Animation:
    start = figure.at
    for share in timeline.over(0.45):
        figure.at, figure.hop = start.lerp(end, ease(share)), 0.9 * there_and_back(share)
        yield


def slide(timeline: Timeline, figure: Figure, end: Vector2) -> Animation:
    start = figure.at
    for share in timeline.over(0.3):
        figure.at = start.lerp(end, ease(share))
        yield


def sway(timeline: Timeline, figure: Figure, distance: float) -> Animation:
    """It leans back, and rights itself."""
    start, back = figure.at, Vector2(distance if figure.faces_left else -distance, 0)
    for share in timeline.over(0.25):
        figure.at = start + back * there_and_back(share)
        yield
    figure.at = start


def arrive(timeline: Timeline, figure: Figure) -> Animation:
    for share in timeline.over(0.25):
        figure.opacity, figure.hop = share, 0.8 * (1 - share) ** 2
        yield


def vanish(timeline: Timeline, view: BoardView, figure: Figure) -> Animation:
    """It sinks, and what is left of it rises."""
    for share in play_effects(timeline, view, 0.6, Particles(figure.at, theme.TEXT, lift=CHEST)):
        figure.opacity, figure.hop, figure.flash = 1 - share**2, -0.2 * share, share < 0.2
        yield


def lunge(timeline: Timeline, figure: Figure, target: Vector2) -> Animation:
    """It draws back, springs, and returns."""
    _face(figure, target)
    start = figure.at
    for seconds, before, after in _LUNGE:
        for share in timeline.over(seconds):
            figure.at = start + (target - start) * (before + (after - before) * ease(share))
            yield


def shoot(
    timeline: Timeline, view: BoardView, figure: Figure, target: Vector2, colour: Colour, arrow: bool
) -> Animation:
    _face(figure, target)
    missile = Missile(figure.at, colour, lift=CHEST, target=target, arrow=arrow)
    for seconds, effect in ((0.4, missile), (0.16, Burst(target, colour, 0.4 if arrow else 0.7, CHEST))):
        for _ in play_effects(timeline, view, seconds, effect):
            yield


def flinch(timeline: Timeline, view: BoardView, figure: Figure) -> Animation:
    cut, sparks = Cut(figure.at, theme.BAD, 1.3, CHEST), Burst(figure.at, _SPARKS, 0.95, CHEST)
    for share in play_effects(timeline, view, 0.36, cut, sparks):
        figure.flash, figure.hop = share < 0.5, 0.08 * abs(math.sin(3 * math.pi * share)) * (1 - share)
        yield
