"""The left of the bottom bar: who must do what, and the buttons to do it with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.i18n import Text, english, tr
from game.ui.kit import text, theme, widgets
from game.ui.kit.canvas import Callback, Canvas, Tip
from game.ui.kit.theme import Colour
from game.ui.table.panels.bars import STATUS_LINE, STATUS_LINE_END

_NARROWEST, _HEIGHT, _GAP = 76, 62, 6  # of a button
_EDGES = 6  # the least width that a button leaves around its label
_FLAT, _FLAT_ICON, _COST = 30, 22, 24  # of a button in two rows: its height, and the widths of its parts


@dataclass(frozen=True)
class ActionButton:
    label: Text
    icon: str
    click: Callback
    costs: Sequence[tuple[str, int]] = ()  # an icon and how many
    tip: Tip | None = None
    disabled: Text | None = None
    chosen: bool = False
    primary: bool = False
    key: int | None = None
    ends_turn: bool = False  # it ends a turn or an activation, and has the end of the bar to itself
    name: str = ""  # as in `Control`. By default, the label in English
    topic: str = ""  # in the reference
    id: str = ""  # for hotkeys and lessons

    def __post_init__(self) -> None:
        if not self.name:
            object.__setattr__(self, "name", english(self.label))


class StatusLine(NamedTuple):
    """A name or a short sentence in bold, and then a sentence."""

    who: str
    what: str
    colour: Colour

    @classmethod
    def asking(cls, name: str, question: str, colour: Colour) -> "StatusLine":
        return cls(tr("{name}:", name=name), question, colour)


def paint_status_line(ui: Canvas, room: int, line: StatusLine, asking: bool) -> None:
    room, y = room - STATUS_LINE_END, STATUS_LINE // 2
    most = room // (4 if asking else 2)
    left = ui.one_line(line.who, theme.HEADING, line.colour, most, midleft=(theme.PAD, y)).right + 6
    style = theme.LARGE if ui.measure(line.what, theme.LARGE) <= room - left else theme.SMALL
    ui.text(line.what, style, theme.TEXT if asking else theme.MUTED, room - left, midleft=(left, y))


def paint_buttons(ui: Canvas, room: int, buttons: Sequence[ActionButton]) -> None:
    """The end of the bar is kept for the button that ends a turn, so that no other leaves the mouse there."""
    end = _width_for(ui, tr("End turn"))
    room -= end + _GAP
    for button in buttons:
        if button.ends_turn:
            _paint_button(ui, Rect(theme.PAD + room, STATUS_LINE, end, _HEIGHT), button)
    if others := [button for button in buttons if not button.ends_turn]:
        _paint_row(ui, theme.PAD, room, others)


def _width_for(ui: Canvas, label: str) -> int:
    return max(_NARROWEST, ui.measure(label, theme.LABEL) + 2 * theme.GAP)


def _paint_row(ui: Canvas, left: int, room: int, buttons: Sequence[ActionButton]) -> None:
    """Side by side, the widest giving way. If that would cut a label short, in two rows."""
    wanted = [_width_for(ui, str(button.label)) for button in buttons]
    widths = wanted.copy()
    while sum(widths) + _GAP * len(buttons) > room:
        widths[widths.index(max(widths))] -= 1
    # A miniature is known by its picture, which a flat button has little room for.
    cut_short = any(
        ui.measure(button.label, theme.LABEL) > width - _EDGES and not _shows_figure(button)
        for button, width in zip(buttons, widths, strict=True)
    )
    if cut_short or (ui.compact and widths != wanted):
        _paint_two_rows(ui, left, room, buttons)
        return
    for button, width in zip(buttons, widths, strict=True):
        _paint_button(ui, Rect(left, STATUS_LINE, width, _HEIGHT), button)
        left += width + _GAP


def _paint_two_rows(ui: Canvas, left: int, room: int, buttons: Sequence[ActionButton]) -> None:
    """Flat buttons, whose icons are the first to give way."""
    widths = [ui.measure(str(it.label), theme.LABEL) + theme.PAD + _COST * len(_costs(it)) for it in buttons]
    cut = min(range(len(buttons)), key=lambda cut: max(sum(widths[:cut]), sum(widths[cut:])))
    rows = slice(cut), slice(cut, None)
    icons = all(sum(widths[row]) + (_FLAT_ICON + 4) * len(widths[row]) <= room for row in rows)
    for number, row in enumerate(rows):
        x, stretch = left, min(room / max(1, sum(widths[row]) + 4 * len(widths[row])), 1.6)
        for button, width in zip(buttons[row], widths[row], strict=True):
            rect = Rect(x, STATUS_LINE + number * (_FLAT + 4), (width + 4) * stretch - 4, _FLAT)
            _paint_flat_button(ui, rect, button, icons and rect.width >= width + _FLAT_ICON)
            x = rect.right + 4


def _paint_flat_button(ui: Canvas, rect: Rect, button: ActionButton, with_icon: bool) -> None:
    dim, y = bool(button.disabled), rect.centery
    ink = widgets.button_face(ui, rect, button.primary, button.chosen, dim)
    left, right = rect.left + 5, rect.right - 4
    if with_icon:
        left = ui.icon(button.icon, _FLAT_ICON - 2, dim, midleft=(left, y)).right + 2
    for icon, amount in reversed(_costs(button)):
        number = ui.text(str(amount), theme.NUMBER, ink, midright=(right, y))
        right = ui.icon(icon, 14, dim, midright=number.midleft).left
    style, lines = ui.fitted(button.label, theme.LABEL, (right - left, rect.height))
    ui.lines(lines, style, ink, midleft=(left, y))
    _add_control(ui, rect, button, " ".join(lines))


def _paint_button(ui: Canvas, rect: Rect, button: ActionButton) -> None:
    dim = bool(button.disabled)
    ink = widgets.button_face(ui, rect, button.primary, button.chosen, dim)
    costs = _costs(button)
    size = 42 if _shows_figure(button) else 30  # a figure's sprite is mostly margin
    x = ui.icon(button.icon, size, dim, center=(rect.centerx - 14 * bool(costs), rect.top + 21)).right + 2
    for number, (icon, amount) in enumerate(costs):
        y = rect.top + 21 + 17 * number - 8 * (len(costs) - 1)
        ui.text(str(amount), theme.NUMBER, ink, midleft=(ui.icon(icon, 16, dim, midleft=(x, y)).right, y))
    room, label = rect.width - _EDGES, str(button.label)
    if _shows_figure(button) and ui.measure(label, theme.LABEL) > room:
        label = label.rpartition(" ")[2]  # a squad's names differ most in their last words
    label = text.shortened(label, theme.LABEL, ui.scale, ui.px(room))
    ui.text(label, theme.LABEL, ink, center=(rect.centerx, rect.bottom - 14))
    _add_control(ui, rect, button, label)


def _shows_figure(button: ActionButton) -> bool:
    return button.icon.startswith("figures/")


def _costs(button: ActionButton) -> list[tuple[str, int]]:
    return [(icon, amount) for icon, amount in button.costs if amount]


def _add_control(ui: Canvas, rect: Rect, button: ActionButton, shown: str) -> None:
    label = str(button.label)
    tip = button.tip or (None if shown == label else label)
    ui.control(
        button.name,
        rect,
        button.click,
        tip=tip,
        disabled=button.disabled,
        chosen=button.chosen,
        key=button.key,
        label=label,
        topic=button.topic,
        id=button.id,
    )
