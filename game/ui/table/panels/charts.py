"""How a game went: the score turn by turn, and each team's luck."""

from collections.abc import Mapping, Sequence
from math import ceil

import pygame
from pygame import Rect, Surface, Vector2

from game.i18n import Message, Text, tr, tr_content, tr_plural
from game.match.luck import Luck
from game.match.replay import Replay
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour
from game.words import percent

_CHART, _LOW_CHART = 170, 136
_SAMPLE = 28  # the length of a line in the key
_AXIS = 28  # room for its numbers
_MOST_LINES = 4
_MOST_TURNS_NAMED = 12
_DOT = 5
_VERDICT = 200  # room for its words, beside the gauge
_SURE = 0.999  # no run of dice is the very best or worst
_LUCK = Message("Luck"), Message("Successes rolled, against what the same dice give on average.")


Scores = Sequence[tuple[int, int]]
"""Of both teams: at the start, and then after each turn."""


def paint_charts(ui: Canvas, replay: Replay, heading: Text, scores: Scores) -> None:
    teams = [tr_content(name) for name in replay.game.scenario.teams()]
    ui.write(heading, theme.HEADING, theme.GOLD)
    _paint_key(ui, ui.row(20, gap=2), teams)
    _paint_chart(ui, ui.row(_LOW_CHART if ui.compact else _CHART, gap=4), scores, teams)
    rolled = [it for it in zip(teams, theme.SIDES, replay.luck, strict=True) if it[-1].rolls]
    if rolled:
        ui.control("Luck", ui.write(tr("Luck"), theme.HEADING, theme.GOLD, gap=theme.PAD), tip=_LUCK)
    for name, colour, luck in rolled:
        _paint_luck(ui, name, colour, luck)


def _paint_key(ui: Canvas, row: Rect, teams: Sequence[str]) -> None:
    """A piece of each team's line, and its name."""
    for team, (name, cell) in enumerate(zip(teams, widgets.columns(row, len(teams)), strict=True)):
        sample = cell.move_to(width=_SAMPLE)
        line = [Vector2(x, cell.height / 2) for x in (-_SAMPLE, _SAMPLE / 2, 2 * _SAMPLE)]
        ui.image(_lines(ui.pixels(sample).size, {team: line}, ui.scale), topleft=sample.topleft)
        left = sample.right + theme.GAP
        ui.one_line(name, theme.LABEL, theme.SIDES[team], cell.right - left, midleft=(left, cell.centery))


def _paint_chart(ui: Canvas, rect: Rect, scores: Scores, teams: Sequence[str]) -> None:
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
        ui.box(Rect(plot.left, y, plot.width, 1), theme.LINE if score == 0 else theme.RAISED, radius=0)
        ui.text(str(score), theme.NUMBER, theme.MUTED, midright=(plot.left - theme.PAD, y))
    for turn, pair in enumerate(scores):
        x, width = point(turn, 0)[0], plot.width // turns
        if turn and not turn % ceil(turns / _MOST_TURNS_NAMED):
            ui.text(str(turn), theme.NUMBER, theme.MUTED, midtop=(x, plot.bottom + _DOT))
        standing = tr(
            "{one} {its_score}, {other} {other_score}",
            one=teams[0],
            its_score=pair[0],
            other=teams[1],
            other_score=pair[1],
        )
        title = tr("After turn {turn}", turn=turn) if turn else tr("At the start")
        strip = Rect(x - width // 2, plot.top, width, plot.height)
        ui.control(f"Turn {turn}", strip, tip=(title, standing))
    area = rect.inflate(0, 2 * _DOT)
    lines = {
        team: [Vector2(point(turn, pair[team])) - area.topleft for turn, pair in enumerate(scores)]
        for team in (0, 1)
    }
    ui.image(_lines(ui.pixels(area).size, lines, ui.scale), topleft=area.topleft)


def _lines(size: tuple[int, int], lines: Mapping[int, Sequence[Vector2]], scale: float) -> Surface:
    """The second team's line is thinner, with diamonds, so that both show where they run together."""

    def draw(large: Surface) -> None:
        fine = scale * shapes.OVERSAMPLE
        for team, line in lines.items():
            colour = theme.SIDES[team]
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
    count = tr_plural(
        "{count:,} success, {expected:.1f} expected",
        "{count:,} successes, {expected:.1f} expected",
        luck.successes,
        expected=luck.expected,
    )
    right = ui.text(count, theme.SMALL, midright=row.midright)
    ui.one_line(name, theme.STRONG, colour, right.left - row.left - theme.GAP, midleft=row.midleft)
    row = ui.row(20, gap=1)
    rank = pygame.math.clamp(luck.rank, 1 - _SURE, _SURE)
    if rank > 1 / 2:
        verdict = tr("Luckier than {share} of games", share=percent(rank))
    else:
        verdict = tr("Unluckier than {share} of games", share=percent(1 - rank))
    words = ui.text(verdict, theme.SMALL, theme.MUTED, midright=row.midright)
    gauge = Rect(row.left, row.centery - 5, row.width - max(_VERDICT, words.width + theme.GAP), 10)
    ui.box(gauge, theme.SUNKEN, theme.RAISED, radius=3)
    left, right_end = sorted((gauge.centerx, gauge.left + round(gauge.width * rank)))
    ui.box(Rect(left, gauge.top, right_end - left + 1, gauge.height), colour, radius=2)
    ui.box(Rect(gauge.centerx - 1, gauge.top - 3, 2, gauge.height + 6), theme.TEXT, radius=0)
