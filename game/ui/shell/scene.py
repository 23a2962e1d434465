"""A screenful: panels over a backdrop, and the mouse and keys that work them."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Protocol

import pygame
from pygame import Rect
from pygame.event import Event

from game.engine.state import Scenario
from game.i18n import Text, tr
from game.match.match import Match
from game.match.replay import Replay
from game.play.bots import BotRunner
from game.play.review import TurningPoint
from game.ui.kit import shapes, theme
from game.ui.kit.cache import Blit
from game.ui.kit.canvas import Callback, Canvas, Control, Painter, Point
from game.ui.kit.compositor import BLANK, DrawList
from game.ui.kit.panel import Panel
from game.ui.kit.sound import Speaker
from game.ui.kit.tooltip import paint_tooltip
from game.ui.shell.clipboard import Clipboard
from game.ui.shell.display import Display
from game.ui.shell.input_guard import InputGuard
from game.ui.shell.keyboard import key_name
from game.ui.shell.settings import Settings

KeyBindings = dict[int, tuple[Text, Callback]]
"""What each key does, as a description and a callback."""
_DRAG = 6  # a press that wanders further than this is a drag and not a click
NOWHERE = (-1, -1)
_HOVER = (255, 240, 200, 26)


class Navigator(Protocol):
    """Opens and closes scenes."""

    def __contains__(self, scene: "Scene") -> bool: ...

    @property
    def top(self) -> "Scene | None": ...

    @property
    def top_screen(self) -> "Scene | None":
        """The topmost scene that is no dialog."""

    @property
    def in_test_play(self) -> bool: ...

    def push(self, scene: "Scene") -> None: ...

    def remove(self, scene: "Scene") -> None:
        """Close a scene and everything above it."""

    def close_above(self, scene: "Scene") -> None: ...

    def switch(self, scene: "Scene") -> None:
        """Close every scene, or in a test play those above its host, and open this one."""

    def push_test_play(self, make_scene: Callable[[], "Scene"]) -> None:
        """The top scene becomes the host. The new one is made afterwards, so it can ask `in_test_play`."""

    def end_test_play(self) -> None: ...

    def quit(self) -> None: ...


class Routes(Protocol):
    """The screens by name, so that none has to import another."""

    def title(self) -> None:
        """In a test play, back to the editor."""

    def play(self, match: Match) -> None:
        """Switch to the table of a new game."""

    def test_play(self, match: Match) -> None: ...

    def load(self) -> None: ...

    def replay(self, replay: Replay, at: TurningPoint | None = None) -> None: ...

    def reference(self, rules: str, scenario: Scenario | None = None, topic: str = "") -> None: ...


@dataclass(eq=False)
class Shell:
    """All that a scene may know of the program."""

    nav: Navigator
    routes: Routes = field(init=False)  # they are made from the shell, and so after it
    display: Display
    settings: Settings
    speaker: Speaker
    clipboard: Clipboard
    guard: InputGuard
    bots: BotRunner
    mouse: Point = NOWHERE
    clock: float = 0  # seconds


class Scene:
    """Subclasses `add` panels, and override the hooks under "The backdrop".

    Panels are repainted after any control is used, and otherwise on `refresh`.
    """

    holds_a_game = False  # so it is worth a collection when it closes, as its parts refer to one another
    see_through = False  # whether the scene below shows, dimmed

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.panels: list[Panel] = []
        self.dirty = True  # whether anything may have changed since the last frame
        self.backdrop_changed = False  # whether the backdrop has, all by itself
        self.animating = False  # whether an animation leaves time to repaint only one costly panel a frame
        self.frame_is_full = False  # whether this frame has had so much to do that it has time for none
        self.hovered: Control | None = None
        self._tip = Panel(self._paint_tip)
        self._press: Point | None = None
        self._dragging = False
        self._no_tooltip_in = Rect(0, 0, 0, 0)  # where the last click was, until the mouse has left

    def add(self, paint: Painter, blocks_mouse: bool = True) -> Panel:
        self.panels.append(Panel(paint, blocks_mouse))
        return self.panels[-1]

    def refresh(self, *panels: Panel) -> None:
        """Repaint these panels, or all, before the next frame."""
        for panel in panels or self.panels:
            panel.stale = True
        self.dirty = True

    def board_area(self, window: Rect) -> Rect:
        """What the bars leave of the window, in points."""
        return window

    def hide_tooltip(self) -> None:
        """No tooltip until the mouse moves: it was left there by a click on another screen."""
        self._no_tooltip_in = Rect(self.shell.mouse, (1, 1))

    def forget_press(self) -> None:
        """A button that went down before a new question appeared does not answer it."""
        if not self._dragging:
            self._press = None

    def close(self) -> None:
        self.shell.nav.remove(self)

    def before_closing(self, close: Callback) -> None:
        """All scenes are about to go. One with something to lose keeps it or asks, and then calls `close`."""
        close()

    def drop_pictures(self) -> None:
        """It has been closed, and the next scene needs the room before this one has been collected."""
        for panel in (*self.panels, self._tip):
            panel.drop_pictures()

    def match_to_rescue(self) -> Match | None:
        """The game that would be lost if an error closed the scene."""
        return None

    def after_error(self) -> None:
        """The player has chosen to go on."""

    # The backdrop: whatever is under the panels

    @property
    def busy(self) -> bool:
        """Whether frames are wanted at the full rate."""
        return False

    def update(self, seconds: float) -> None:
        """Time has passed."""

    def work_ahead(self) -> bool:
        """A frame has time to spare: make a little of what later ones will need. False if nothing is left."""
        return False

    def backdrop(self) -> list[DrawList]:
        return (
            []
            if self.see_through
            else [DrawList(self.shell.display.screen.get_rect(), fill_colour=(theme.SUNKEN, 0))]
        )

    def on_resize(self) -> None:
        """The window or the interface scale has changed, or the scene has just been opened."""

    def on_hover(self, point: Point | None) -> None:
        """The mouse is here, or not over the backdrop."""

    def on_click(self, point: Point) -> None: ...

    def on_drag(self, by: Point) -> None: ...

    def on_wheel(self, point: Point, notches: int) -> None: ...

    def keys(self) -> KeyBindings:
        """Those that belong to no control."""
        return {}

    def on_key(self, key: int) -> None:
        if bound := self.keys().get(key):
            bound[1]()
            self.update_hover()

    def on_back(self) -> None:
        """A right click."""

    def on_escape(self) -> None:
        self.on_back()

    def more_about(self, control: Control) -> Callback | None:
        """What a right click opens while this control's tooltip shows."""
        return None

    # Controls

    def controls(self) -> list[Control]:
        """From the lowest to the topmost."""
        self._repaint()
        return [control for panel in self.panels for control in panel.controls]

    def shortcuts(self) -> list[tuple[str, str]]:
        """Each key by its name, and what it does."""
        bound = [(it.key, it.label) for it in self.controls() if it.key]
        bound += [(key, str(does)) for key, (does, _) in self.keys().items()]
        return [(key_name(key), does) for key, does in (*bound, (pygame.K_ESCAPE, tr("Back out")))]

    def panel_at(self, point: Point) -> Panel | None:
        return next((p for p in reversed(self.panels) if p.blocks_mouse and p.rect.collidepoint(point)), None)

    def _controls_at(self, point: Point) -> list[Control]:
        panel = self.panel_at(point)
        return [c for c in reversed(panel.controls) if c.rect.collidepoint(point)] if panel else []

    def _use(self, control: Control) -> None:
        if control.click and not control.disabled:
            self._no_tooltip_in = control.rect
            self.shell.speaker.play("click")
            control.click()
            self.refresh()

    # Input

    def handle(self, event: Event) -> None:
        self._repaint()
        if event.type == pygame.MOUSEMOTION:
            self._move(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._press, self._dragging = event.pos, False
            self._drag_control(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            self._release(event.pos, event.button)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(self.shell.mouse, event.y)
        elif event.type == pygame.KEYDOWN:
            self._key(event.key)

    def _move(self, event: Event) -> None:
        if self._press is None or not any(event.buttons):
            self._press = None
            self.update_hover()
        elif self.panel_at(self._press):
            self._drag_control(event.pos)
        elif self._dragging:
            self.on_drag(event.rel)
        elif (pulled := pygame.Vector2(event.pos) - self._press).length() > _DRAG * self.shell.display.scale:
            self._dragging = True
            self.on_drag((round(pulled.x), round(pulled.y)))

    def _drag_control(self, point: Point) -> None:
        start = self._press or point
        for control in self._controls_at(start):
            if control.drag and (panel := self.panel_at(start)):
                self._no_tooltip_in = control.rect
                control.drag(pygame.math.clamp((point[1] - control.rect.top) / control.rect.height, 0, 1))
                self.refresh(panel, self._tip)

    def _release(self, point: Point, button: int) -> None:
        press, self._press = self._press, None
        if press is None or self._dragging:
            return
        if button == pygame.BUTTON_RIGHT:
            (self._more() or self.on_back)()
        elif button == pygame.BUTTON_LEFT and not self.panel_at(press):
            self.on_click(point)
        elif button == pygame.BUTTON_LEFT:
            clicked = [c for c in self._controls_at(point) if c.click and c.rect.collidepoint(press)]
            if clicked:
                self._use(clicked[0])

    def _more(self) -> Callback | None:
        control = self.hovered
        return self.more_about(control) if control and control.tip and not self._no_tooltip_in else None

    def _wheel(self, point: Point, notches: int) -> None:
        panel = self.panel_at(point)
        if panel is None:
            self.on_wheel(point, notches)
        elif wheel := next((c.wheel for c in self._controls_at(point) if c.wheel), None):
            wheel(notches)
            self.refresh(panel)

    def _key(self, key: int) -> None:
        if key == pygame.K_ESCAPE:
            self.on_escape()
        elif control := next((c for c in reversed(self.controls()) if c.key == key), None):
            self._use(control)
        else:
            self.on_key(key)

    def update_hover(self) -> None:
        """Look again at what is under the mouse."""
        mouse, hidden = self.shell.mouse, bool(self._no_tooltip_in)
        if not self._no_tooltip_in.collidepoint(mouse):
            self._no_tooltip_in = Rect(0, 0, 0, 0)
        control = next((c for c in self._controls_at(mouse) if c.click or c.tip), None)
        if control is not self.hovered or hidden != bool(self._no_tooltip_in):
            self.hovered = control
            self.refresh(self._tip)
        self.on_hover(None if self.panel_at(mouse) or min(mouse) < 0 else mouse)

    # Drawing

    def _repaint(self) -> None:
        if any(panel.stale for panel in self.panels):
            self._repaint_stale()
            self.update_hover()
            self._repaint_stale()

    def _repaint_stale(self, but: Container[Panel] = ()) -> None:
        for panel in self.panels:
            if panel.stale and panel not in but:
                panel.repaint(self.shell.display.canvas())
                self.dirty = True  # input may get here first, with no frame due

    def _queue(self) -> list[Panel]:
        """The costly panels that are out of date, the longest waiting first."""
        return sorted((it for it in self.panels if it.stale and it.costly), key=lambda it: it.painted)

    def prepare(self) -> None:
        """Bring the panels up to date, ahead of `draw_lists`."""
        later, self.frame_is_full = self._queue()[0 if self.frame_is_full else 1 :], False
        if self.animating and later and self is self.shell.nav.top:
            self._repaint_stale(but=later)
            return
        self._repaint()
        if self._tip.stale:
            self._tip.repaint(self.shell.display.canvas())

    def draw_lists(self) -> list[DrawList]:
        over, control = self.over_panels(), self.hovered if self is self.shell.nav.top else None
        if control and control.click and not control.disabled:
            radius = round(theme.RADIUS * self.shell.display.scale)
            over.append(
                (shapes.rounded_rect(control.rect.size, _HOVER, theme.GOLD, radius), control.rect.topleft)
            )
        return [
            *self.backdrop(),
            *(panel.draw_list for panel in self.panels),
            DrawList(self.shell.display.screen.get_rect(), over),
            self._tip.draw_list if control else BLANK,
        ]

    def over_panels(self) -> list[Blit]:
        return []

    def _paint_tip(self, ui: Canvas) -> None:
        control = self.hovered
        if control is None or self._no_tooltip_in or not (control.tip or control.disabled):
            return
        panel = self.panel_at(control.rect.center)
        paint_tooltip(ui, control, panel.rect if panel else None, bool(self._more()))
