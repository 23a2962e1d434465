"""Buttons, choices, counters and lists, painted on a canvas. They keep no state but a list's `Scroll`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import accumulate
from typing import TypeVar

from pygame import Rect

from game.i18n import Message, Text, english
from game.ui.kit import shapes, theme
from game.ui.kit.canvas import Callback, Canvas, Tip
from game.ui.kit.theme import Colour
from game.words import percent

T = TypeVar("T")
_ICON = 22
_ICON_ROOM = _ICON + 6
_LABEL = 224
_TIGHT_ROW = 28
SCROLL_BAR = 10


def columns(rect: Rect, count: int, gap: int = theme.GAP) -> list[Rect]:
    step = (rect.width + gap) / count
    return [Rect(rect.left + round(i * step), rect.top, round(step) - gap, rect.height) for i in range(count)]


def columns_for(rect: Rect, needs: Sequence[int], gap: int = theme.GAP) -> list[Rect]:
    """Equal columns, unless some need more width than that. The others then give up what they can spare."""
    equal = columns(rect, len(needs), gap)
    if all(need <= cell.width for need, cell in zip(needs, equal, strict=True)):
        return equal
    room = rect.width - gap * (len(needs) - 1)
    spare = room - sum(needs)
    widths = [need + spare // len(needs) if spare > 0 else need * room // sum(needs) for need in needs]
    lefts = accumulate((width + gap for width in widths), initial=rect.left)
    return [Rect(left, rect.top, width, rect.height) for left, width in zip(lefts, widths, strict=False)]


def button_width(ui: Canvas, label: Text, icon: str = "", least: int = 0) -> int:
    """What a button needs to show its label on one line."""
    return max(least, ui.measure(label, theme.STRONG) + _ICON_ROOM * bool(icon) + 2 * theme.GAP)


def button_cells(ui: Canvas, rect: Rect, labels: Iterable[Text], gap: int = theme.GAP) -> list[Rect]:
    """Places for a row of buttons without icons."""
    return columns_for(rect, [ui.measure(label, theme.STRONG) + theme.GAP for label in labels], gap)


def button_face(
    ui: Canvas, rect: Rect, primary: bool = False, chosen: bool = False, dim: bool = False
) -> Colour:
    """The body of a button. Gives the colour to letter it in."""
    if dim:
        ui.box(rect, theme.SUNKEN, theme.RAISED)
        return theme.MUTED
    fill, edge, ink = theme.RAISED, theme.DULL_BRASS, theme.TEXT
    if primary:
        fill, edge, ink = theme.mix(theme.BRASS, theme.GOLD, 0.6), theme.GOLD, theme.INK
    elif chosen:
        fill, edge, ink = theme.mix(theme.RAISED, theme.DULL_BRASS, 0.45), theme.GOLD, theme.GOLD
    area = ui.pixels(rect)
    ui.blits.append(
        (shapes.shaded_rect(area.size, fill, edge, ui.px(theme.RADIUS), ui.px(1 + chosen)), area.topleft)
    )
    return ink


def button(
    ui: Canvas,
    rect: Rect,
    label: Text,
    click: Callback,
    *,
    name: Text = "",
    icon: str = "",
    tip: Tip | None = None,
    disabled: Text | None = None,
    primary: bool = False,
    chosen: bool = False,
    key: int | None = None,
    topic: str = "",
    id: str = "",
) -> None:
    """It is named after its label in English unless told otherwise. `disabled` says why it cannot be clicked.

    A `name` that is a message stands for it in the list of shortcuts, as one with only an icon needs.
    A label that is too wide shrinks, then takes a second line, and then takes the place of the icon.
    """
    ink = button_face(ui, rect, primary, chosen, bool(disabled))
    words = str(label)
    whole = _paint_label(ui, rect, words, icon, ink, bool(disabled))
    ui.control(
        name or label,
        rect,
        click,
        tip=tip or (None if whole else words),
        disabled=disabled,
        key=key,
        label=name if isinstance(name, Message) else words,
        topic=topic,
        id=id,
        chosen=chosen,
    )


def _paint_label(ui: Canvas, rect: Rect, words: str, icon: str, ink: Colour, dim: bool) -> bool:
    """Says whether the words are shown whole."""
    if not words:
        if icon:
            ui.icon(icon, _ICON, dim, center=rect.center)
        return True
    for indent in (_ICON_ROOM, 0) if icon else (0,):
        style, lines = ui.fitted(
            words, theme.STRONG, (max(0, rect.width - indent - theme.GAP), rect.height - 2)
        )
        if whole := "".join(lines).replace(" ", "") == words.replace(" ", ""):
            break
    width = max(ui.measure(line, style) for line in lines)
    left = rect.centerx - (indent + width) // 2
    if indent:
        ui.icon(icon, _ICON, dim, midleft=(left, rect.centery))
    if len(lines) == 1:
        ui.text(lines[0], style, ink, midleft=(left + indent, rect.centery))
    else:
        ui.lines(lines, style, ink, center=(left + indent + width // 2, rect.centery))
    return whole


def form_row(ui: Canvas, label: Text) -> Rect:
    """The next row of a form. Gives the room to the right of its label."""
    row = ui.row(_TIGHT_ROW, gap=2) if ui.compact else ui.row(gap=4)
    ui.fit(label, theme.STRONG, theme.TEXT, (_LABEL - theme.GAP, row.height + 2), midleft=row.midleft)
    return Rect(row.left + _LABEL, row.top, row.width - _LABEL, row.height)


def choice(
    ui: Canvas,
    rect: Rect,
    name: str,
    labels: Mapping[T, Text],
    value: T,
    choose: Callable[[T], object],
    why_not: Callable[[T], Text | None] = lambda option: None,
) -> None:
    """A row of buttons of which one is down. Each is named "name: label", with the label in English."""
    for cell, (option, label) in zip(button_cells(ui, rect, labels.values(), 4), labels.items(), strict=True):
        click, barred = partial(choose, option), why_not(option)
        button(
            ui,
            cell,
            label,
            click,
            name=f"{name}: {english(label)}",
            chosen=option == value,
            disabled=barred,
        )


def toggle(
    ui: Canvas,
    rect: Rect,
    label: Text,
    on: bool,
    switch: Callable[[bool], object],
    name: Text = "",
    tip: Tip | None = None,
) -> None:
    box = Rect(0, 0, _ICON, _ICON).move_to(midleft=rect.midleft)
    button_face(ui, box, chosen=on)
    if on:
        ui.icon("acted", _ICON - 4, center=box.center)
    ui.text(label, width=rect.right - box.right - theme.GAP, midleft=(box.right + theme.GAP, rect.centery))
    ui.control(name or label, rect, partial(switch, not on), tip=tip)


def counter(
    ui: Canvas, x: int, y: int, icon: str, value: object, tip: Tip, dim: bool = False, topic: str = ""
) -> Rect:
    """An icon and its number, starting at `x` and centred on `y`."""
    rect = ui.icon(icon, _ICON, dim, midleft=(x, y))
    colour = theme.MUTED if dim else theme.TEXT
    rect = rect.union(ui.text(str(value), theme.HEADING, colour, midleft=(rect.right + 3, y)))
    ui.control(icon, rect, tip=tip, topic=topic)
    return rect


def odds_bar(ui: Canvas, label: Text, chance: Fraction, colour: Colour = theme.BRASS) -> None:
    """The next row of a table of chances. It is higher if its label needs two lines."""
    room = ui.inner - 54, 34
    row = ui.row(room[1] if len(ui.fitted(label, theme.SMALL, room)[1]) > 1 else 19, gap=1)
    ui.box(row, theme.SUNKEN, radius=3)
    if length := round(row.width * chance):
        ui.box(Rect(row.topleft, (length, row.height)), theme.mix(theme.SUNKEN, colour, 0.36), radius=3)
    ui.fit(label, theme.SMALL, theme.TEXT, room, midleft=(row.left + 6, row.centery))
    ui.text(percent(chance), theme.NUMBER, midright=(row.right - 6, row.centery))


@dataclass
class Scroll:
    """How many rows of a list have been scrolled past: from its top, or back from its end."""

    offset: int = 0
    from_end: bool = False
    further: int = 0  # that the wheel asked for, beyond what looked like the last page


def scroll_list(
    ui: Canvas, rect: Rect, name: str, scroll: Scroll, rows: int, paint_row: Callable[[Canvas, int], None]
) -> None:
    """A list of rows of any height. Only those in view are painted, and only whole ones are shown."""

    def page() -> list[Canvas]:
        painted, room = list[Canvas](), rect.height
        for number in range(scroll.offset, rows):
            row = ui.part(rect.width - SCROLL_BAR)
            paint_row(row, rows - 1 - number if scroll.from_end else number)
            if row.y > room and painted:
                break
            painted.append(row)
            room -= row.y
        return painted

    scroll.offset = max(0, min(scroll.offset, rows - 1))
    shown = page()
    while scroll.further and scroll.offset + len(shown) < rows:  # the last rows are taller
        scroll.offset, scroll.further = scroll.offset + 1, scroll.further - 1
        shown = page()
    hidden, scroll.further = rows - len(shown), 0

    def turn(notches: int) -> None:
        wanted = max(0, scroll.offset + (notches if scroll.from_end else -notches))
        scroll.offset, scroll.further = min(wanted, hidden), max(0, wanted - hidden)

    ui.control(name, rect, wheel=turn)
    y = rect.top
    for row in reversed(shown) if scroll.from_end else shown:
        ui.include(row, rect.left, y)
        y += row.y
    if hidden:
        scroll_bar(ui, Rect(rect.right - 6, rect.top, 6, rect.height), name, scroll, hidden, rows)


def scroll_bar(ui: Canvas, track: Rect, name: str, scroll: Scroll, hidden: int, rows: int) -> None:
    def drag(share: float) -> None:
        scroll.offset = round(hidden * (1 - share if scroll.from_end else share))

    share = min(scroll.offset / hidden, 1)
    length = max(24, track.height * (rows - hidden) // rows)
    top = track.top + round((track.height - length) * (1 - share if scroll.from_end else share))
    ui.box(track, theme.SUNKEN, radius=3)
    ui.box(Rect(track.left, top, track.width, length), theme.DULL_BRASS, radius=3)
    ui.control(f"{name} scroll bar", track.inflate(8, 0).move(-2, 0), drag=drag)
