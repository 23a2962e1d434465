"""How a game went: the score turn by turn, and each team's luck."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

import pygame
from pygame import Rect, Surface, Vector2

from game.match.luck import Luck
from game.match.replay import Replay
from game.ui import shapes, text, theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour
from game.words import percent

_CHART = 170
_AXIS = 28  # room for its numbers
_MOST_LINES = 4
_MOST_TURNS_NAMED = 12
_DOT = 5
_SURE = 0.999  # no run of dice is the very best or worst


def paint_review(ui: Canvas, replay: Replay) -> None:
    teams = replay.game.scenario.teams()
    ui.write("Score by turn", theme.HEADING, theme.GOLD)
    _paint_chart(ui, ui.row(_CHART, gap=theme.GAP), replay.scores, teams)
    heading = ui.write("Luck", theme.HEADING, theme.GOLD, gap=theme.PAD)
    ui.control("Luck", heading, tip=("Luck", "Successes rolled, against what the same dice give on average."))
    for name, colour, luck in zip(teams, theme.SIDES, replay.luck, strict=True):
        if luck.rolls:
            _paint_luck(ui, name, colour, luck)


def _paint_chart(ui: Canvas, rect: Rect, scores: Sequence[tuple[int, int]], teams: Sequence[str]) -> None:
    plot = Rect(rect.left + _AXIS, rect.top + theme.GAP, rect.width - _AXIS - theme.GAP, rect.height - _AXIS)
    lowest, highest = min(0, *map(min, scores)), max(1, *map(max, scores))
    step = ceil((highest - lowest) / _MOST_LINES)
    highest = lowest + step * ceil((highest - lowest) / step)
    turns = max(len(scores) - 1, 1)

    def point(turn: int, score: int) -> tuple[int, int]:
        height = plot.height * (score - lowest) // (highest - lowest)
        return plot.left + plot.width * turn // turns, plot.bottom - height

    for score in range(lowest, highest + 1, step):
        y = point(0, score)[1]
        ui.plate(Rect(plot.left, y, plot.width, 1), theme.LINE if score == 0 else theme.RAISED, radius=0)
        ui.text(str(score), theme.NUMBER, theme.MUTED, midright=(plot.left - theme.PAD, y))
    for turn, pair in enumerate(scores):
        x, width = point(turn, 0)[0], plot.width // turns
        if turn and not turn % ceil(turns / _MOST_TURNS_NAMED):
            ui.text(str(turn), theme.NUMBER, theme.MUTED, midtop=(x, plot.bottom + _DOT))
        standing = ", ".join(f"{name} {score}" for name, score in zip(teams, pair, strict=True))
        strip = Rect(x - width // 2, plot.top, width, plot.height)
        ui.control(f"Turn {turn}", strip, tip=(f"After turn {turn}" if turn else "At the start", standing))
    area = rect.inflate(0, 2 * _DOT)
    lines = [
        [Vector2(point(turn, pair[team])) - area.topleft for turn, pair in enumerate(scores)]
        for team in (0, 1)
    ]
    ui.image(_lines(ui.pixels(area).size, lines, ui.scale), topleft=area.topleft)


def _lines(size: tuple[int, int], lines: Sequence[Sequence[Vector2]], scale: float) -> Surface:
    """The second team's line is thinner, with diamonds, so that both show where they run together."""

    def draw(large: Surface) -> None:
        fine = scale * shapes.FINE
        for team, (line, colour) in enumerate(zip(lines, theme.SIDES, strict=True)):
            points, dot = [point * fine for point in line], _DOT * fine * min(1, 20 / len(line))
            pygame.draw.lines(large, colour, False, [points[0], *points], round(fine * (2 if team else 4)))
            for point in points:
                if team:
                    pygame.draw.polygon(
                        large, colour, [point + Vector2(dot, 0).rotate(90 * it) for it in range(4)]
                    )
                else:
                    pygame.draw.circle(large, colour, point, dot * 1.2)

    return shapes.smooth(size, theme.SLATE, draw)


def _paint_luck(ui: Canvas, name: str, colour: Colour, luck: Luck) -> None:
    row = ui.row(22, gap=6)
    count = f"{text.count(luck.successes, 'success', 'successes')}, {luck.expected:.1f} expected"
    right = ui.text(count, theme.SMALL, midright=row.midright)
    ui.name(name, theme.STRONG, colour, right.left - row.left - theme.GAP, midleft=row.midleft)
    row = ui.row(20, gap=1)
    rank = pygame.math.clamp(luck.rank, 1 - _SURE, _SURE)
    share, word = max((rank, "Luckier"), (1 - rank, "Unluckier"))
    verdict = f"{word} than {percent(Fraction(share))} of games"
    ui.text(verdict, theme.SMALL, theme.MUTED, midright=row.midright)
    gauge = Rect(row.left, row.centery - 5, row.width // 2, 10)
    ui.plate(gauge, theme.WELL, theme.RAISED, radius=3)
    left, right_end = sorted((gauge.centerx, gauge.left + round(gauge.width * rank)))
    ui.plate(Rect(left, gauge.top, right_end - left + 1, gauge.height), colour, radius=2)
    ui.plate(Rect(gauge.centerx - 1, gauge.top - 3, 2, gauge.height + 6), theme.TEXT, radius=0)
