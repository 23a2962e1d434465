"""Every screen, at every size: no clipped text, no overlap, and no control out of reach."""

import pkgutil
from importlib import import_module
from itertools import chain, cycle

import pytest
from pygame import Rect, Vector2

import game.ui
from game.rules.adventure.components import Cast
from game.rules.skirmish.miniatures import Miniature
from game.rules.skirmish.profiles import Condition
from game.ui.board import label_layout
from game.ui.board.tokens import BoardLabel
from game.ui.kit import theme, widgets
from game.ui.shell.scene import Scene
from tests.ui.adventure.test_adventure_table import arrange, begin_to_show, sit_down
from tests.ui.adventure.test_clarity import time_runs_out
from tests.ui.inspector import COMPACT, SMALLEST, Inspector, show_at
from tests.ui.skirmish.small_skirmishes import blue_first, grant, melee
from tests.ui.table.tutorial_clicks import begin, target, tutors
from tests.ui.tours import OWN, TOURS

# A window and an interface scale; 0 is automatic. Each stop gets the smallest and one from each other window.
OTHERS = (
    [((1280, 720), 0.75), ((1920, 1080), 0), ((3840, 2160), 2)],
    [((1920, 1080), 1.5), ((3840, 2160), 0)],
    [((1920, 1080), 0.75), ((3840, 2160), 3)],
)


@pytest.mark.parametrize("walk", TOURS, ids=lambda walk: walk.__name__)
def test_nothing_is_clipped_overlaps_or_is_out_of_reach(person, monkeypatch, walk):
    app, inspector = person.app, Inspector(person.app, monkeypatch, OWN)
    faults, seen = {}, set()
    for number, stop in enumerate(walk(person)):
        scene = type(app.stack.top).__name__
        seen |= {scene, type(getattr(app.stack.top, "driver", None)).__name__}  # a replay is a table too
        for size in (*OTHERS[number % len(OTHERS)], COMPACT, SMALLEST):
            show_at(app, *size)
            assert size[1] in (0, app.shell.display.scale)
            for fault in inspector.faults() + (inspector.tip_faults() if size in (SMALLEST, COMPACT) else []):
                faults.setdefault(fault, f"{scene}, {stop}, {size}")
            inspector.forget()
    assert not faults, "\n".join(f"{where}: {fault}" for fault, where in faults.items())
    assert seen >= TOURS[walk]


def test_the_tours_leave_out_no_screen():
    def kinds(base):
        return {it for kind in base.__subclasses__() for it in (kind, *kinds(kind))}

    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    ours = {it for it in kinds(Scene) if it.__module__.startswith("game.")}
    screens = {it.__name__ for it in ours if not kinds(it) & ours}
    assert not screens - set().union(*TOURS.values())


@pytest.mark.parametrize("size", [SMALLEST, COMPACT], ids=["smallest", "compact"])
def test_every_miniature_has_room_for_its_sheet_its_actions_and_a_full_hand(person, monkeypatch, size):
    inspector, faults = Inspector(person.app, monkeypatch), set()
    table = blue_first(person, melee(), ("human", "easy"))
    show_at(person.app, *size)
    library, swordsman = table.state.library, table.state.squad(0)[0]
    decks = cycle(faction.deck for faction in library.factions.values())
    for number, profile in enumerate(library.miniatures):
        hand = tuple(next(decks))[: number % 11]
        grant(
            person,
            miniature={swordsman: Miniature(profile)},
            hand={0: hand},
            conditions={swordsman: (Condition.SLOWED,)},
        )
        person.mode.select(swordsman)
        faults.update(inspector.faults())
        inspector.forget()
    assert not faults


@pytest.mark.parametrize("name", ["tutorial-skirmish", "tutorial-skirmish-2", "tutorial-adventure"])
def test_every_lesson_fits_at_200_percent_and_its_arrow_can_be_followed(person, monkeypatch, name):
    inspector, faults = Inspector(person.app, monkeypatch), []
    show_at(person.app, *COMPACT)
    begin(person, name)

    def progress():
        return tutor.number, len(person.match.log), person.mode.question(), target(person)

    for tutor in tutors(person):
        faults += [f"{tutor.lesson.title}: {it}" for it in inspector.faults()]
        inspector.forget()
        before = progress()
        person.click(target(person))
        assert not tutor.strayed and (not person.tutor or before != progress())
    assert not faults


@pytest.mark.parametrize("size", [SMALLEST, COMPACT], ids=["smallest", "compact"])
def test_eight_avatars_have_room_to_meet_xulthul_and_fight_him(person, monkeypatch, size):
    inspector, faults = Inspector(person.app, monkeypatch), set()
    show_at(person.app, *size)
    table = sit_down(person, seats=("human",) * 8)
    person.click("Band together")

    def watch():
        person.shell.settings.speed = 2
        while person.mode is None and not table.state.outcome:
            person.app.step(0.25)
            # A click on a fighter only hurries the animation along.
            faults.update(it for it in inspector.faults() if not it.startswith("the control 'Fighter"))
            inspector.forget()
        person.shell.settings.speed = 0

    begin_to_show(person, time_runs_out)
    watch()
    arrange(person, lambda journey: journey.position.update({journey.xulthul: journey.position[0]}))
    person.click("Attack")
    table.dice_panel.show(table.state, Cast(table.state.xulthul, "combat", (3,), 3))
    table.dice_panel.show(table.state, Cast(0, "combat", (6,) * 8, -1))
    person.board.timeline.add(
        chain(table.dice_panel.throw_stars(6, 4), table.dice_panel.show_result("Dessa is hit", theme.BAD, 0))
    )
    person.wait()
    assert len(table.dice_panel.faces()) == 15
    faults.update(inspector.faults())
    person.press("One phase")
    person.shell.settings.speed = 2
    person.app.step(0)
    watch()
    assert not faults


def test_labels_that_overlap_or_leave_the_board_are_found(person, monkeypatch):
    inspector, _table = Inspector(person.app, monkeypatch), blue_first(person)
    corner = person.board.view.camera.to_map(person.board.view.camera.viewport.topleft)
    person.board.view.tokens.update(
        {words: BoardLabel(corner + Vector2(9), words) for words in ("One", "Other")}
    )
    assert not inspector.faults()
    monkeypatch.setattr(label_layout, "placed", lambda labels, *_: labels)
    assert {"the label 'One' is clipped", "the label 'One' overlaps the label 'Other'"} < {
        *inspector.faults()
    }


def nothing():
    pass


FLAWS = {
    "is clipped": lambda ui: ui.text("Wider than the panel " * 3, topleft=(0, 0)),
    "overlaps": lambda ui: [ui.text(words, topleft=(20, 20)) for words in ("One", "Other")],
    "runs over the edge": lambda ui: (
        ui.box(Rect(60, 20, 40, 30), theme.SUNKEN, theme.LINE),
        ui.text("Wider than this", center=(80, 35)),
    ),
    "is cut short": lambda ui: widgets.button(ui, Rect(0, 0, 50, 30), "Settings", nothing),
    "the font lacks": lambda ui: ui.write("龍"),
    "is cut off": lambda ui: ui.control("Low", Rect(0, 90, 50, 30), nothing),
    "larger than the window": lambda ui: ui.start(2000),
    "is covered": lambda ui: [ui.control(name, Rect(0, 0, 50, 30), nothing) for name in ("Under", "Over")],
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_each_kind_of_fault_is_found(person, monkeypatch, flaw):
    def paint(ui):
        ui.start(200)
        FLAWS[flaw](ui)
        ui.float(height=100, center=ui.window.center)

    inspector, scene = Inspector(person.app, monkeypatch), Scene(person.shell)
    scene.add(paint)
    person.app.stack.push(scene)
    [fault] = inspector.faults()
    assert flaw in fault
