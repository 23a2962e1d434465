"""How vortices, dice and Wonders move."""

from functools import partial
from typing import Any

from pygame import Vector2

from game.engine.hexons import HEXON_DIRECTIONS
from game.rules.effects.stage import Modified
from game.rules.vortices import events
from game.rules.vortices.domains import Domain
from game.rules.vortices.drift import SIDES
from game.ui import theme
from game.ui.animation import Animation, ease, there_and_back
from game.ui.board.effects import Burst, Ripple, Swirl, playing
from game.ui.board.tokens import Spark
from game.ui.table.telling import animate
from game.ui.vortices.table import VortexTable
from game.ui.vortices.tile import COLOURS, VortexTile
from game.ui.vortices.tray import bare_roll
from game.ui.vortices.wonders import paint_wonder

_TRAIL = 5  # sparks behind a drifting vortex
_RECOIL = 0.16  # of the way to the Hexon that it cannot enter


@animate.register
def _rolled(event: events.DiceRolled, table: VortexTable[Any]) -> Animation:
    if event.roll.dice:
        yield from table.tray.throw(*table.roll_title(event.roll), event.roll)


@animate.register
def _rerolled(event: events.DieRerolled, table: VortexTable[Any]) -> Animation:
    yield from table.tray.reroll(event.roll, event.index, f"Rerolled by {event.cause.title()}")


@animate.register
def _stabilized(event: events.StabilizationRolled, table: VortexTable[Any]) -> Animation:
    yield from table.tray.throw("The vortex stirs", theme.ETHER, bare_roll((event.face,)))
    table.tray.rolls[-1].note = f"It turns to {event.devotion.title()}" if event.devotion else "No change"
    table.refresh(table.tray.panel)
    if event.devotion:
        yield from _devote(table, table.tile(event.vortex), event.devotion)


@animate.register
def _devoted(event: events.VortexDevoted, table: VortexTable[Any]) -> Animation:
    yield from _devote(table, table.tile(event.vortex), event.devotion)


def _devote(table: VortexTable[Any], tile: VortexTile, devotion: Domain | None) -> Animation:
    flare = Spark(tile.at, theme.mix(COLOURS[devotion], theme.WHITE, 0.5), 4.5)
    table.view.effects.append(flare)
    waves = Ripple(tile.at, COLOURS[devotion], 2.4), Burst(tile.at, COLOURS[devotion], 2.2)
    for share in playing(table.timeline, table.view, 0.7, *waves):
        flare.opacity = there_and_back(share**0.5)
        if share >= 0.25:
            tile.devotion = devotion
        yield
    table.view.effects.remove(flare)


@animate.register
def _explored(event: events.VortexExplored, table: VortexTable[Any]) -> Animation:
    tile, explorer = table.tile(event.vortex), table.view.tokens[event.explorer].at
    assert explorer is not None
    if not event.gained:
        yield from table.announce(explorer, "No crystal", "", theme.MUTED)
        return
    crystal = Spark(tile.at, theme.CRYSTAL, 1.3, sprite="vortex/crystal")
    table.view.effects.append(crystal)
    tile.reserve -= event.gained
    for share in table.timeline.over(0.4):
        arc = Vector2(0, there_and_back(share) * table.view.geometry.span)
        crystal.at = tile.at.lerp(explorer, ease(share)) - arc
        yield
    table.view.effects.remove(crystal)
    yield from table.announce(explorer, f"+{event.gained}", "crystal", theme.CRYSTAL)


@animate.register
def _reserve(event: events.ReserveChanged, table: VortexTable[Any]) -> Animation:
    tile = table.tile(event.vortex)
    tile.reserve = event.reserve
    if event.change > 0:
        yield from table.announce(tile.at, f"+{event.change}", "crystal", theme.CRYSTAL)


@animate.register
def _emptied(event: events.VortexEmptied, table: VortexTable[Any]) -> Animation:
    tile = table.tile(event.vortex)
    colour = COLOURS[tile.devotion]
    for share in playing(table.timeline, table.view, 0.7, Swirl(tile.at, colour, 2.4)):
        tile.size = 0.99 * (1 - share**2)
        yield
    del table.view.tokens[event.vortex]
    for _ in playing(
        table.timeline, table.view, 0.45, Ripple(tile.at, colour, 2.6), Burst(tile.at, colour, 2)
    ):
        yield


@animate.register
def _wonder(event: events.WonderDrawn, table: VortexTable[Any]) -> Animation:
    face = partial(paint_wonder, table.state, event.card)
    yield from table.stand.turn_up(partial(face, None), "back-wonder", partial(face, event.effect))


@animate.register
def _drift_rolled(event: events.DriftRolled, table: VortexTable[Any]) -> Animation:
    yield from table.bring_into_view(table.tile(event.vortex).at)
    table.tray.clear()
    title = f"{table.seat_name(event.seat)}: drift" if event.seat >= 0 else "Drift"
    yield from table.tray.throw(title, theme.ETHER, bare_roll(event.faces))


@animate.register
def _drifted(event: events.VortexDrifted, table: VortexTable[Any]) -> Animation:
    tile, start = table.tile(event.vortex), table.centre(event.start)
    step = Vector2(table.view.geometry.offset(*HEXON_DIRECTIONS[event.direction]))
    if not event.moved:
        for share in table.timeline.over(0.35):
            tile.at = start + step * _RECOIL * there_and_back(share)
            yield
        yield from table.announce(start, "Blocked", "lock", theme.MUTED)
        return
    trail = [Spark(start, COLOURS[tile.devotion], 1.6 - 0.2 * number) for number in range(_TRAIL)]
    table.view.effects += trail
    for share in table.timeline.over(0.8):
        tile.at = start + step * ease(share)
        for number, spark in enumerate(trail):
            spark.at = tile.at - step * (0.5 + 0.13 * number) * ease(min(1, 2 * share))
            spark.opacity = 0.7 * there_and_back(share)
        yield
    del table.view.effects[-_TRAIL:]


@animate.register
def _turned(event: events.VortexTurned, table: VortexTable[Any]) -> Animation:
    tile = table.tile(event.vortex)
    start = tile.facing
    sides = (event.facing - start + SIDES / 2) % SIDES - SIDES / 2  # the short way round
    for share in table.timeline.over(0.2 * abs(sides)):
        tile.facing = start + sides * ease(share)
        yield


@animate.register
def _modified(event: Modified, table: VortexTable[Any]) -> Animation:
    icon, colour = ("boon", theme.GOOD) if event.modifier.amount > 0 else ("bane", theme.BAD)
    yield from table.call_out(event.figure, event.modifier.cause, icon, colour, 0.4)
