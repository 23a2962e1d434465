"""Miniatures that arrive and move, and the items that they take and drop."""

from game.engine.entities import Entity
from game.i18n import Message, listed, tr, tr_content
from game.rules.skirmish import events
from game.rules.skirmish.markers import is_escorted
from game.rules.skirmish.stats import FLYING, has_trait
from game.ui.board import motions
from game.ui.board.effects import Burst, Particles, Ripple, Swirl, play_effects
from game.ui.board.figures import LargeFigure
from game.ui.kit import theme
from game.ui.kit.animation import Animation, ease
from game.ui.skirmish.movement_factors import arrival_factors, move_factors
from game.ui.skirmish.pieces import relic_at
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.handlers import Handlers

ANIMATIONS = Handlers[SkirmishTable, Animation]()


def _name_factors(table: SkirmishTable, miniature: Entity, factors: list[Message]) -> Animation:
    if factors:
        at = table.board.figure(miniature).at
        yield from table.board.float_label(at, str(listed(factors)), "ability", theme.GOLD, 0.4)


@ANIMATIONS.add
def _deployed(event: events.Deployed, table: SkirmishTable) -> Animation:
    if table.state_after_event.is_active(event.miniature):
        yield from table.board.bring_into_view(table.board.centre(event.at))
    table.reveal(table.host.side)
    yield from motions.arrive(table.board.timeline, table.board.figure(event.miniature))
    yield from _name_factors(
        table, event.miniature, arrival_factors(table.state_after_event, event.miniature)
    )


@ANIMATIONS.add
def _held_back(event: events.HeldBack, table: SkirmishTable) -> Animation:
    at, colour = table.home_of(table.side_of(event.miniature)), table.colour_of(event.miniature)
    yield from table.board.float_label(at, tr("In reserve"), "time", colour)


@ANIMATIONS.add
def _transformed(event: events.Transformed, table: SkirmishTable) -> Animation:
    board, colour = table.board, table.colour_of(event.miniature)
    at = board.figure(event.miniature).at
    yield from board.bring_into_view(at)
    for _ in play_effects(board.timeline, board.view, 0.5, Swirl(at, colour, 1.6)):
        yield
    table.reveal(table.host.side)
    figure = board.figure(event.miniature)
    yield from motions.arrive(board.timeline, figure)
    yield from board.float_label(
        figure.at, table.name_of(event.miniature), "power", colour, 0.7, Burst(at, colour)
    )


@ANIMATIONS.add
def _arrived(event: events.Spawned, table: SkirmishTable) -> Animation:
    board, colour = table.board, table.colour_of(event.miniature)
    yield from board.bring_into_view(board.centre(event.at))
    table.reveal(table.host.side)
    figure = board.figure(event.miniature)
    yield from motions.arrive(board.timeline, figure)
    yield from board.float_label(figure.at, tr("Arrives"), "step", colour, 0.6, Ripple(figure.at, colour))


@ANIMATIONS.add
def _moved(event: events.Moved, table: SkirmishTable) -> Animation:
    after, figure = table.state_after_event, table.board.figure(event.miniature)
    points = [figure.at, *(table.board.middle(after.hexes_of(event.miniature, it)) for it in event.path[1:])]
    if isinstance(figure, LargeFigure):
        figure.shape = after.shape[event.miniature]
    table.board.view.follow(points[::-1], 2)
    go = motions.fly if has_trait(table.state, event.miniature, FLYING) else motions.walk
    yield from go(table.board.timeline, figure, points)
    factors = move_factors(table.state_after_event, event.miniature, event.path)
    yield from _name_factors(table, event.miniature, factors)


@ANIMATIONS.add
def _displaced(event: events.Displaced, table: SkirmishTable) -> Animation:
    end = table.board.centre_of(event.miniature, event.end)
    table.board.view.follow([end], 2)
    yield from motions.leap(table.board.timeline, table.board.figure(event.miniature), end)


@ANIMATIONS.add
def _pushed(event: events.Pushed, table: SkirmishTable) -> Animation:
    board, figure = table.board, table.board.figure(event.miniature)
    yield from motions.slide(board.timeline, figure, board.centre_of(event.miniature, event.end))
    yield from board.float_label(figure.at, tr("Pushed"), "step", theme.GOLD, 0.4)


@ANIMATIONS.add
def _stood_firm(event: events.StoodFirm, table: SkirmishTable) -> Animation:
    at = table.board.figure(event.miniature).at
    yield from table.board.float_label(
        at, tr("Stands firm"), "guard", theme.GOLD, 0.6, Ripple(at, theme.GOLD, 1.6)
    )


@ANIMATIONS.add
def _drowned(event: events.Drowned, table: SkirmishTable) -> Animation:
    at = table.board.figure(event.miniature).at
    yield from table.board.bring_into_view(at)
    water = Ripple(at, theme.CRYSTAL, 1.2), Particles(at, theme.CRYSTAL)
    yield from table.board.float_label(at, tr("Drowns"), "death", theme.BAD, 0.8, *water)


@ANIMATIONS.add
def _shifted(event: events.ItemShifted, table: SkirmishTable) -> Animation:
    board = table.board
    token, start, end = board.view.tokens[event.item], board.centre(event.start), board.centre(event.end)
    board.view.tokens.pop(("under", event.item), None)
    for share in board.timeline.over(0.3):
        token.at = start.lerp(end, ease(share))
        yield


@ANIMATIONS.add
def _taken(event: events.ItemTaken, table: SkirmishTable) -> Animation:
    table.reveal(table.host.side)
    yield from table.board.float_label(
        table.board.figure(event.miniature).at, tr_content(table.state.item[event.item]), "take", theme.GOLD
    )


@ANIMATIONS.add
def _dropped(event: events.ItemDropped, table: SkirmishTable) -> Animation:
    """The rules have yet to take away whoever dropped it, so `reveal` would raise the fallen."""
    at = table.board.centre(event.at)
    if not is_escorted(table.state, event.item):
        table.board.view.tokens[event.item] = relic_at(at)
    for _ in play_effects(table.board.timeline, table.board.view, 0.3, Ripple(at, theme.GOLD)):
        yield
