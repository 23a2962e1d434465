import gc
import weakref

import pygame
from pygame.event import Event, post

from game.content.scenarios import load_scenario
from game.match.match import Match
from game.ui.table.opening import table_for
from tests.ui.arena import blue_first


def test_the_window_is_up_to_date_however_input_falls_between_frames(person):
    app = person.app
    app.settings.speed = 10
    for quiet_frames in range(3):
        table = table_for(app, Match(load_scenario("first-contact"), 1, ("human", "human")))
        app.switch(table)
        while table.mode is None:
            app.step(0.1)
        for _ in range(quiet_frames):
            app.step(0)
        post(Event(pygame.WINDOWFOCUSGAINED))
        person.wait()
        for panel in (table.top, table.side, table.bottom):
            shown = app.screen.subsurface(panel.rect.clip(app.screen.get_rect()))
            assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(panel.picture, "RGB")


def test_the_mouse_repaints_only_the_panels_that_it_changes(person):
    table = blue_first(person)
    person.point(table.state.board[6, 5])
    painted = [panel.painted for panel in table.panels if panel is not table.minimap.panel]
    person.point(table.state.board[7, 5])
    assert painted == [panel.painted for panel in table.panels if panel is not table.minimap.panel]
    top, side = table.top.picture, table.side.picture
    person.click("Engeln Swordsman")
    assert table.top.picture is top and table.side.picture is not side


def test_a_closed_table_gives_back_its_pictures_at_once(person):
    gc.disable()
    try:
        first = weakref.ref(person.sit_down())
        person.sit_down()
        assert first() is None
    finally:
        gc.enable()
