"""Whole frames and single interactions in a real window, the X server's share included."""

import math
from statistics import quantiles
from time import perf_counter

import pygame
from msgspec.structs import replace
from pygame.event import Event, post

from game.ai.players import players
from game.content.scenarios import load_scenario
from game.editor.common import field
from game.engine.chance import Stream
from game.engine.hexsets import members
from game.engine.options import Spread
from game.ui import sprites
from game.ui.app import App
from tests.benchmarks.display import SIZE
from tests.benchmarks.editor import editor_times
from tests.benchmarks.rows import row
from tests.ui.commander import play_on
from tests.ui.person import Person

FRAMES = 1500
ONE_FRAME = 1000 / 60
LARGEST = 256


def timed(action, *arguments):
    began = perf_counter()
    action(*arguments)
    return (perf_counter() - began) * 1000


def p99(times):
    return quantiles(times, n=100, method="inclusive")[98]


def bare_hexes(app, span):
    """The peer: every hex that fits the window blitted, and nothing else."""
    tile = pygame.image.load(sprites.FOLDER / "ground" / "plains-0.png").convert_alpha()
    tile = pygame.transform.smoothscale_by(tile, span / tile.width)
    across, down = math.ceil(SIZE[0] / span) + 1, math.ceil(SIZE[1] / (tile.height * 0.75)) + 1
    places = [
        ((x - y % 2 / 2) * span, (y - 1) * tile.height * 0.75) for y in range(down) for x in range(across)
    ]

    def frame():
        for place in places:
            app.screen.blit(tile, place)
        pygame.display.flip()

    return [timed(frame) for _ in range(FRAMES // 3)]


def panning(person):
    """A drag round and round, wide enough to keep bringing new ground into view on a large map."""
    app, at = person.app, person.table.view.camera.viewport.center
    post(Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT))
    times = []
    for frame in range(FRAMES):
        by = round(12 * math.cos(frame / 80)), round(12 * math.sin(frame / 80))
        post(Event(pygame.MOUSEMOTION, pos=(at[0] + 50, at[1]), rel=by, buttons=(1, 0, 0)))
        times.append(timed(app.step))
    post(Event(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT))
    return times


def animating(person, scenario):
    table = person.sit_down(scenario, seats=("human",) * len(scenario.seats()))
    person.app.settings.speed, times, stream = 1, [], Stream(1)
    while table.match.prompt and len(times) < 2 * FRAMES:
        table.answer(easy(table, stream))
        while table.busy:
            times.append(timed(person.app.step))
    person.app.settings.speed = 0
    return times


def easy(table, stream):
    return players(table.match.scenario.rules)["easy"](table.match.state.clone(), table.match.prompt, stream)


def interactions(person):
    """The frame in which each input is taken, through a game of First Contact."""
    app, table = person.app, person.sit_down()
    times = {"Hover": [], "Click": [], "Zoom step": [], "Undo": []}
    undone = set()

    def look_around(table):
        spreads = [it.hexes for it in table.match.prompt.choices if isinstance(it, Spread)]
        for hex_ in (
            *table.state.position.values(),
            *table.state.hexon.values(),
            *list(members(sum(spreads[:1])))[::6],
        ):
            at = table.view.point_of(table.state.board.axial(hex_))
            post(Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)))
            times["Hover"].append(timed(app.step))
        # Once for each answer, because undoing also drops a selection, which would be made again for ever.
        if table.match.why_no_undo() is None and len(table.match.log) not in undone:
            undone.add(len(table.match.log))
            for name in ("Undo", "Redo"):
                person.press(name)
                times["Undo"].append(timed(app.step))
                person.wait()
        return table.state.turn > 3

    def click(at, button=pygame.BUTTON_LEFT):
        person.press(at, button)
        times["Click"].append(timed(app.step))
        person.wait()

    person.click = click
    play_on(person, players("skirmish")["easy"], Stream(1), until=look_around)
    person.point(table.view.camera.viewport.center)
    for notches in ([1] * 5 + [-1] * 8 + [1] * 3) * 3:
        post(Event(pygame.MOUSEWHEEL, x=0, y=notches))
        times["Zoom step"] += [timed(app.step) for _ in range(8)]
    return times


def rows(_):
    app = App(SIZE)
    app.settings.speed = 0
    person, mat = Person(app), load_scenario("first-contact")
    largest = replace(mat, ground=replace(field(LARGEST, LARGEST), hexon_origin=mat.ground.hexon_origin))
    for name, scenario in (
        ("the mat", mat),
        ("256 by 256", largest),
        ("shadow-war", load_scenario("shadow-war")),
    ):
        table = person.sit_down(scenario, seats=("human",) * len(scenario.seats()))
        peer = p99(bare_hexes(app, table.view.camera.span))
        yield row(f"Frame while panning, {name}", p99(panning(person)), peer, "ms", most=1.5)
        yield row(f"Frame while animating, {name}", p99(animating(person, scenario)), peer, "ms", most=1.5)
    times = interactions(person)
    for side in (21, LARGEST):
        times |= {f"Editor {name}, {side} by {side}": it for name, it in editor_times(app, side).items()}
    for name, taken in times.items():
        yield row(name, p99(taken), ONE_FRAME, "ms", most=1)
    pygame.display.quit()  # before its server goes
