"""What each goal is worth to each side: in the side panel, and again with the result."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.i18n import ContentText, Message, Sentence, Text, tr
from game.rules.effects.event_verbs import counter_name
from game.rules.effects.scripted import waiting_events
from game.rules.skirmish import scoring
from game.rules.skirmish.battle import SIDES, Battle
from game.rules.skirmish.contracts import has_lapsed, has_secret_contract, kept_contract, progress
from game.rules.skirmish.goal_text import contract_text, goal_text, max_score_text, objectives
from game.rules.skirmish.losses import cost_lost
from game.ui.board.figures import side_marker
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Tip
from game.ui.kit.theme import TextStyle
from game.ui.skirmish.noun_phrases import miniature_name
from game.ui.skirmish.pieces import leader_sprite
from game.ui.table.seats import Seats

_MARKER = 16
_COLUMN = 26  # the least width of a side's points in the side panel
_HEAD, _LOW_HEAD = 150, 76  # the height of the Leaders over the result
_LARGE_ROWS = 4  # that a compact window has room for
_NOT_ITS_OWN = "–"
_LOSSES_TIP = Message(
    "The slain count their cost with their equipment. Survivors under half their life count half of it."
)


class _Row(NamedTuple):
    words: Text
    figures: tuple[str, ...] = ()  # for each side
    scores: bool = True  # whether they are Victory Points
    tip: Tip | None = None
    rule: str = ""


def _rows(battle: Battle, reader: int | None) -> Iterator[_Row]:
    points = [scoring.points(battle, side) for side in SIDES]
    if battle.listeners and not battle.outcome:
        yield from _event_rows(battle)
    for number, goal in enumerate(battle.scenario.victory):
        worths = (points[it][number] if scoring.has_goal(battle, it, goal) else _NOT_ITS_OWN for it in SIDES)
        tip, rule = (_LOSSES_TIP, "R27") if goal.score in scoring.BY_COST else (None, "")
        yield _Row(goal_text(goal), tuple(map(str, worths)), tip=tip, rule=rule)
    if battle.awarded:
        yield _Row(Message("From events"), tuple(str(battle.awarded.get(it, 0)) for it in SIDES))
    yield from _contract_rows(battle, reader)
    if scoring.counts_cost(battle):
        lost = tuple(str(cost_lost(battle, side)) for side in SIDES)
        yield _Row(Message("Losses, by cost"), lost, False, _LOSSES_TIP, "R27")
    if battle.held_back and not battle.outcome:
        waiting = tuple(str(sum(battle.side[it] == side for it in battle.held_back)) for side in SIDES)
        yield _Row(Message("In reserve"), waiting, False, partial(_paint_reserves, battle), "R3")
    if (most := battle.scenario.max_score) and most in battle.scores():
        yield _Row(max_score_text(most), (), False, tr("Points beyond that do not count."), "R28")


def _event_rows(battle: Battle) -> Iterator[_Row]:
    events = waiting_events(battle)
    yield from map(_Row, objectives(battle.scenario, events))
    for counter in dict.fromkeys(
        it.counter for it in events if it.counter and objectives(battle.scenario, [it])
    ):
        value = battle.counters.get(counter, 0)
        yield _Row(Sentence("{counter}: {value}", counter=counter_name(counter), value=value), scores=False)


def _paint_reserves(battle: Battle, ui: Canvas) -> None:
    for miniature in battle.held_back:
        colour = theme.SIDES[battle.side[miniature]]
        ui.write(miniature_name(battle, miniature), theme.SMALL, colour, side_marker(battle.side[miniature]))


def _contract_rows(battle: Battle, reader: int | None) -> Iterator[_Row]:
    secret = [it for it in SIDES if it != reader and has_secret_contract(battle, it)]
    for side in SIDES:
        if side in secret or not (id_ := kept_contract(battle, side)):
            continue
        contract = battle.library.contracts[id_]
        name, task = ContentText(contract.name), contract_text(contract)
        worths = (str(scoring.contract_points(battle, it)) if it == side else _NOT_ITS_OWN for it in SIDES)
        if not has_secret_contract(battle, side):
            words = Message("Contract: {name}", name=name)
        elif has_lapsed(battle, contract):
            words = Message("Contract: {name}, too late", name=name)
        else:
            done = progress(battle, side, contract)
            words = Message("Contract: {name} {done}/{all}", name=name, done=done, all=contract.at_least)
        yield _Row(words, tuple(worths), tip=(name, task), rule="R29")
    if secret:
        worths = ("?" if it in secret else _NOT_ITS_OWN for it in SIDES)
        tip = tr("It is worth 1 VP, and is shown when it is met. Its owner sees it with the hand of cards.")
        yield _Row(Message("A secret contract"), tuple(worths), tip=tip, rule="R29")


def paint_objectives(ui: Canvas, battle: Battle, reader: int | None) -> None:
    """Each goal, with what it is worth to each side. A `reader` sees its secret."""
    rows = list(_rows(battle, reader))
    widest = max((ui.measure(it, theme.NUMBER) for row in rows for it in row.figures), default=0)
    column = max(_COLUMN, widest + theme.GAP)
    head = ui.write(tr("Objectives"), theme.LABEL, theme.GOLD, "victory", gap=-4)
    for side in SIDES:
        ui.icon(side_marker(side), _MARKER, center=(_column(ui, side, column), head.centery))
    _paint_rows(ui, rows, theme.SMALL, column)


def _paint_rows(ui: Canvas, rows: Iterable[_Row], style: TextStyle, column: int) -> None:
    for row in rows:
        top, ink = ui.y + style.size // 7, theme.TEXT if row.scores else theme.MUTED
        ui.y = ui.text(
            row.words, style, ink, ui.inner - len(row.figures) * column, topleft=(ui.pad, top)
        ).bottom
        if row.tip:
            ui.control(row.words, Rect(ui.pad, top, ui.inner, ui.y - top), tip=row.tip, topic=row.rule)
        for side, figure in enumerate(row.figures):
            ui.text(
                figure,
                theme.NUMBER if style is theme.SMALL else theme.HEADING,
                theme.SIDES[side] if row.scores else theme.MUTED,
                center=(_column(ui, side, column), top + style.size * 3 // 5),
            )


def _column(ui: Canvas, side: int, width: int) -> int:
    return ui.width - ui.pad - (len(SIDES) - side) * width + width // 2


def paint_result(ui: Canvas, battle: Battle, seats: Seats) -> None:
    rows = list(_rows(battle, None))
    widths = [ui.measure(row.words, theme.LARGE) for row in rows]
    long = ui.compact and len(widths) > _LARGE_ROWS
    column = 104 if long else 140
    head = ui.row(_LOW_HEAD if long else _HEAD, gap=theme.GAP)
    for side in SIDES:
        x = _column(ui, side, column)
        won = battle.outcome is not None and battle.outcome.winner in (side, None)
        ui.sprite(leader_sprite(battle, side), head.height - 40, dim=not won, midtop=(x, head.top))
        ui.one_line(
            seats.name(side), theme.HEADING, theme.SIDES[side], column - 8, midbottom=(x, head.bottom)
        )
    ui.icon("victory", head.height * 2 // 3 - 4, center=(ui.pad + (ui.inner - 2 * column) // 2, head.centery))
    ui.divider(6)
    cramped = long or (ui.compact and max(widths, default=0) > ui.inner - 2 * column)
    _paint_rows(ui, (it for it in rows if it.scores), theme.SMALL if cramped else theme.LARGE, column)
    ui.divider(6)
    total = ui.row(36)
    ui.text(tr("Victory Points"), theme.HEADING, theme.GOLD, midleft=total.midleft)
    for side, score in enumerate(battle.scores()):
        ui.text(str(score), theme.TITLE, theme.SIDES[side], center=(_column(ui, side, column), total.centery))
    _paint_rows(ui, (it for it in rows if not it.scores), theme.SMALL, column)  # no part of the sum
