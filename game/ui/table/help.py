"""A page on how to play."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog

Topic = tuple[str, str, str]
"""An icon, a title and a few sentences."""

_MOUSE: Topic = (
    "eye",
    "Looking around",
    "Point at anything to learn what it is. The wheel zooms and a drag pans. "
    "A right click takes back a half-made choice, and a click skips an animation.",
)
_ICON = 40


class Help(Dialog):
    width = 900

    def __init__(self, app: App, topics: Sequence[Topic]) -> None:
        super().__init__(app, "How to play")
        self.topics = [*topics, _MOUSE]

    def paint(self, ui: Canvas) -> None:
        half = ui.inner // 2
        for first in range(0, len(self.topics), 2):
            top = ui.y + theme.PAD
            for column, (icon, title, words) in enumerate(self.topics[first : first + 2]):
                left = ui.pad + column * half
                part = ui.part(half - _ICON - 2 * theme.PAD)
                part.write(title, theme.HEADING, theme.GOLD)
                part.write(words, gap=2)
                ui.icon(icon, _ICON, topleft=(left, top))
                ui.include(part, left + _ICON + theme.GAP, top)
                ui.y = max(ui.y, top + part.y)
        self.buttons(ui, {"Close": None})
