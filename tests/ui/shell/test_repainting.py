import gc
import weakref

import pygame
import pytest
from pygame.event import Event, post

from game.ai.players import players
from game.content.scenarios import load_scenario
from game.engine.chance import RandomStream
from game.match.match import Match
from game.rules.vortices.domains import Domain
from game.ui.board.token_cache import TokenCache
from game.ui.games import table_for
from game.ui.kit import cache, compositor
from game.ui.kit.cache import PictureCache
from game.ui.kit.compositor import DrawList
from game.ui.table.panels.log import LogLine
from game.ui.vortices.tile import VortexTile
from tests.ui.skirmish.small_skirmishes import blue_first


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def afresh(app):
    """The frame as it is drawn from nothing."""
    picture = app.shell.display.screen.copy()
    picture.fill("magenta")
    compositor.draw(picture, app.stack.top.draw_lists())
    return picture


@pytest.fixture
def shown(monkeypatch):
    """The rectangles that have been sent to the display."""
    rects = []
    monkeypatch.setattr(pygame.display, "update", rects.extend)
    return rects


@pytest.mark.parametrize("name", ["first-contact", "convergence"])
def test_every_frame_of_a_game_is_as_if_drawn_whole(person, name):
    scenario, app, stream = load_scenario(name), person.app, RandomStream(1)
    person.sit_down(scenario, seats=("human",) * len(scenario.seats()))
    app.shell.settings.speed = 1
    compared = 0
    for _ in range(24):
        person.input.answer(
            players(scenario.rules)["easy"](person.match.state.clone(), person.match.prompt, stream)
        )
        while person.scene.busy:
            post(
                Event(pygame.MOUSEMOTION, pos=(stream.below(1280), stream.below(720)), rel=(0, 0), buttons=())
            )
            app.step(0.3)
            shown = app.shell.display.screen.get_buffer().raw
            if not person.board.view.stale:
                assert shown == afresh(app).get_buffer().raw
                compared += 1
        kept = pixels(app.shell.display.screen)
        person.board.view._token_cache = TokenCache()
        person.board.view.invalidate()
        app.step(0)
        assert pixels(app.shell.display.screen) == kept
    assert compared > 24


def test_pictures_that_only_change_places_in_the_pile_are_drawn_again():
    red, blue, area = pygame.Surface((9, 9)), pygame.Surface((9, 9)), pygame.Rect(0, 0, 500, 500)
    still, pile = (red, (400, 400)), [(red, (0, 0)), (blue, (5, 5))]
    assert compositor.dirty_rects(
        [DrawList(area, [still, *pile])], [DrawList(area, [still, *pile[::-1]])]
    ) == [(0, 0, 14, 14)]
    assert compositor.dirty_rects([DrawList(area, pile)], [DrawList(area, pile * 2)]) == [(0, 0, 14, 14)]
    assert compositor.dirty_rects([DrawList(area, pile)], [DrawList(area, pile.copy())]) == []


def test_while_waiting_only_the_vortices_are_drawn_again(person, shown):
    blue_first(person)
    app = person.app
    before = pixels(app.shell.display.screen)
    shown.clear()
    app.step(0.5)
    assert len(shown) == 1 and shown[0].width < 3 * person.board.view.camera.span
    assert before != pixels(app.shell.display.screen) == pixels(afresh(app))


def test_a_pan_leaves_the_bars_alone_and_an_uncovered_window_is_shown_whole(person, shown):
    blue_first(person)
    shown.clear()
    person.board.view.pan((30, 10))
    person.wait()
    assert person.board.view.camera.viewport.contains(shown[0].unionall(shown))
    post(Event(pygame.WINDOWEXPOSED))
    person.app.step(0)
    assert shown[-1] == person.shell.display.screen.get_rect()


def test_ground_that_is_drawn_ahead_is_the_same_ground(person):
    pictures = []
    for steps in (0, 3, 10_000):
        view = person.sit_down(
            "shadow-war", seats=("human",) * len(load_scenario("shadow-war").seats())
        ).board.view
        all(view.work_ahead() for _ in range(steps))
        view.camera.pan((120, -120))
        view.invalidate()
        view.draw(picture := pygame.Surface(person.shell.display.screen.size))
        pictures.append(pixels(picture.subsurface(view.camera.viewport).subsurface(0, 0, 130, 500)))
    assert len(set(pictures)) == 1


def test_a_dialog_leaves_nothing_behind(person):
    blue_first(person)
    app = person.app
    app.shell.settings.reduced_motion = True
    person.point((5, 400))
    before = pixels(app.shell.display.screen)
    person.play.show_menu()
    person.wait()
    dimmed = pixels(app.shell.display.screen)
    app.shell.display.screen.fill("magenta")
    post(Event(pygame.WINDOWEXPOSED))
    app.step(0)
    assert before != dimmed == pixels(app.shell.display.screen)
    person.key(pygame.K_ESCAPE)
    assert pixels(app.shell.display.screen) == before


def test_a_line_of_the_log_that_takes_the_place_of_another_is_shown(person):
    table, sides = blue_first(person), []
    for words in ("One thing", "Another", "One thing"):
        table.log.lines[-1] = LogLine(words)
        person.scene.refresh(person.scene.side)
        person.app.step(0)
        sides.append(pixels(person.shell.display.screen.subsurface(person.scene.side.rect)))
    assert sides[0] == sides[2] != sides[1]


def test_pictures_keep_to_what_is_left_of_their_budget():
    each, pictures = 10 * 10 * 4, PictureCache(4 * 10 * 10 * 4)
    for key in (0, 1, 2, 3, 3, 3):
        pictures.put(key, pygame.Surface((10, 10), pygame.SRCALPHA))
    assert all(key in pictures for key in range(4))
    pictures.reserved = 2 * each
    pictures.put(4, pygame.Surface((10, 10), pygame.SRCALPHA))
    assert [key for key in range(5) if key in pictures] == [3, 4]


def test_vortices_of_every_look_do_not_crowd_other_pictures_out(person):
    camera = person.sit_down().board.view.camera
    camera.zoom = 67 / camera.geometry.span
    tiles = [VortexTile(camera.focus, it, 1, 0, (), looks=len(Domain) + 1) for it in (None, *Domain)]
    other = cache.cached(lambda: pygame.Surface((9, 9)))
    before = other()
    for tick in range(60):
        assert all(tile.animation_frame(camera, tick)[0].width == camera.size(2.5) for tile in tiles)
    assert other() is before


def test_the_four_vortices_of_convergence_are_turned_only_once_on_a_full_hd_screen(person, monkeypatch):
    camera = person.sit_down().board.view.camera
    camera.zoom = 80 / camera.geometry.span
    tiles = [VortexTile(camera.focus, it, 1, 0, (), looks=len(Domain)) for it in Domain]

    def loop():
        return [tile.animation_frame(camera, tick)[0].width for tick in range(60) for tile in tiles]

    first = loop()
    monkeypatch.setattr("game.ui.vortices.tile._layers", lambda *_: pytest.fail("it was turned again"))
    assert loop() == first


def test_the_window_is_up_to_date_however_input_falls_between_frames(person):
    app = person.app
    app.shell.settings.speed = 10
    for quiet_frames in range(3):
        person.scene = table_for(app.shell, Match(load_scenario("first-contact"), 1, ("human", "human")))
        app.stack.switch(person.scene)
        while person.mode is None:
            app.step(0.1)
        for _ in range(quiet_frames):
            app.step(0)
        post(Event(pygame.WINDOWFOCUSGAINED))
        person.wait()
        for panel in (person.scene.top, person.scene.side, person.scene.bottom):
            shown = app.shell.display.screen.subsurface(panel.rect.clip(app.shell.display.screen.get_rect()))
            assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(panel.picture, "RGB")


def test_the_mouse_repaints_only_the_panels_that_it_changes(person):
    table = blue_first(person)
    person.point(table.state.board[6, 5])
    painted = [panel.painted for panel in person.scene.panels if panel is not person.scene.minimap.panel]
    person.point(table.state.board[7, 5])
    assert painted == [
        panel.painted for panel in person.scene.panels if panel is not person.scene.minimap.panel
    ]
    top, side = person.scene.top.draw_list, person.scene.side.draw_list
    person.click("Engeln Swordsman")
    assert person.scene.top.draw_list == top and person.scene.side.draw_list != side


def test_a_closed_table_gives_back_its_pictures_at_once(person):
    gc.disable()
    try:
        person.sit_down()
        scene = person.app.stack.top
        ground = [weakref.ref(picture) for picture, _ in scene.view.mat.blits(scene.view.camera)]
        person.sit_down()
        assert ground and not any(picture() for picture in ground)
        assert not any(panel.draw_list.blits for panel in scene.panels)
    finally:
        gc.enable()


def test_a_closed_table_is_freed_at_once(person):
    gc.disable()
    try:
        first = weakref.ref(person.sit_down())
        person.sit_down()
        assert first() is None
    finally:
        gc.enable()


def test_nothing_keeps_a_closed_table(person):
    table = weakref.ref(person.sit_down())
    scene = weakref.ref(person.scene)
    person.sit_down()
    gc.collect()
    assert table() is None and scene() is None


def test_new_loops_of_vortices_do_not_crowd_other_pictures_out(person):
    camera = person.sit_down().board.view.camera
    tile, other = VortexTile(camera.focus, None, 1, 0, ()), cache.cached(lambda: pygame.Surface((9, 9)))
    before = other()
    for span in (80, 81, 82):
        camera.zoom = span / camera.geometry.span
        for tick in range(60):
            tile.animation_frame(camera, tick)
    assert other() is before


def test_after_a_hitch_vortices_show_the_frame_that_was_made_ahead(person, monkeypatch):
    view = person.sit_down().board.view
    while view.work_ahead():
        pass
    before = view.draw_lists()
    monkeypatch.setattr("game.ui.vortices.tile._layers", lambda *_: pytest.fail("it was made too late"))
    assert view.advance(person.shell.clock + 1.3)
    assert view.draw_lists() != before
