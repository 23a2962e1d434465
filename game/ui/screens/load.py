"""The dialog that lists the saves, to load, replay or delete one."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.problems import ContentError
from game.i18n import Message, Sentence, Text, tr
from game.match import store
from game.match.match import HUMAN
from game.match.replay import FRAMES_AT_ONCE, Replay
from game.match.store import SaveEntry
from game.rules.games import GAMES
from game.ui.games import ui_of, view_of
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.dates import when
from game.ui.screens import resume
from game.ui.screens.progress import progress_text
from game.ui.shell.dialogs import Dialog, MessageDialog, show_message
from game.ui.shell.scene import Shell

_HEIGHT = 444  # of the list, where the window allows
_ROW = 68
_PREVIEW = (480, 330)
_DETAILS = _HEIGHT - _PREVIEW[1]  # the lines under it
_THUMBNAIL = (84, 58)
_KINDS = {
    "autosave": Message("Autosave"),
    "earlier": Message("Earlier autosave"),
    "rescue": Message("Rescued game"),
}
_PLAYERS = {
    HUMAN: Message("person"),
    "random": Message("random bot"),
    "easy": Message("easy bot"),
    "normal": Message("normal bot"),
    "hard": Message("hard bot"),
    "expert": Message("expert bot"),
}


def _name(entry: SaveEntry) -> Text:
    if entry.file and entry.file.name:
        return entry.file.name
    return _KINDS.get(entry.kind, entry.path.stem)


class LoadDialog(Dialog):
    width = 1050

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Message("Load a game"))
        self.all = store.list_saves()
        self.earlier = False  # whether every autosave is listed
        self.chosen = next(iter(self.all), None)
        self._scroll = widgets.Scroll()
        self._pictures: dict[Path, Surface | None] = {}
        self._problems = {entry.path: entry.problem for entry in self.all}
        self._wanted: list[SaveEntry] = []  # those in view whose pictures are yet to be drawn

    @property
    def listed(self) -> list[SaveEntry]:
        return [entry for entry in self.all if self.earlier or entry.kind != "earlier"]

    # Pictures are drawn from the games themselves, one a frame

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def on_resize(self) -> None:
        self._pictures.clear()

    def drop_pictures(self) -> None:
        super().drop_pictures()
        self._pictures.clear()

    def update(self, seconds: float) -> None:
        if self._wanted:
            path = self._wanted.pop(0).path
            self._pictures[path] = self._draw(path)
            self.refresh()

    def _draw(self, path: Path) -> Surface | None:
        try:
            match = resume.read(path).resume()
        except ContentError as error:
            self._problems[path] = error.problems[0].message
            return None
        width, height = (round(points * self.shell.display.scale) for points in _PREVIEW)
        with suppress(Exception):  # one save that cannot be drawn must not bar the way to the others
            return view_of(match).picture((width, height), self.shell.display.scale)
        return None

    def _paint_picture(self, ui: Canvas, entry: SaveEntry, rect: Rect) -> None:
        if entry.path not in self._pictures and entry not in self._wanted:
            self._wanted.append(entry)
        ui.box(rect.inflate(2, 2), theme.INK, theme.DULL_BRASS, radius=0)
        if picture := self._pictures.get(entry.path):
            ui.image(pygame.transform.smoothscale(picture, ui.pixels(rect).size), topleft=rect.topleft)
        elif self._problems[entry.path]:
            ui.icon("warning", min(64, rect.height // 2), center=rect.center)

    # Painting

    def paint(self, ui: Canvas) -> None:
        self._wanted = []
        height = min(_HEIGHT, self.room(ui))
        preview, listed = Rect((0, 0), _PREVIEW).fit(0, 0, _PREVIEW[0], height - _DETAILS), self.listed
        area = Rect(ui.pad, ui.y, ui.inner - preview.width - 2 * theme.PAD, height)
        if self.chosen:
            details = ui.part(preview.width)
            self._paint_details(details, self.chosen)
            ui.include(details, ui.width - ui.pad - details.width, area.top + 6)
            widgets.scroll_list(
                ui, area, "Saves", self._scroll, len(listed), partial(self._paint_row, listed)
            )
        else:
            words = tr("There are no saves yet. Every game is saved by itself as you play.")
            ui.text(words, theme.LARGE, theme.MUTED, ui.inner, center=(ui.width // 2, area.centery))
        ui.y = area.bottom
        self._paint_buttons(ui, ui.row(40, gap=18), preview.width)

    def _paint_row(self, listed: list[SaveEntry], ui: Canvas, index: int) -> None:
        entry, rect = listed[index], ui.row(_ROW, gap=6)
        ink = widgets.button_face(ui, rect, chosen=entry is self.chosen)
        picture = Rect((0, 0), _THUMBNAIL).move_to(midleft=(6, rect.centery))
        self._paint_picture(ui, entry, picture)
        left, right, y = picture.right + theme.PAD, rect.right - theme.PAD, rect.centery
        date_ = ui.text(
            when(entry.saved) if entry.file else "", theme.SMALL, theme.TEXT, midright=(right, y + 13)
        )
        ui.one_line(_name(entry), theme.HEADING, ink, right - left, midleft=(left, y - 12))
        opens = entry.file and not self._problems[entry.path]
        about = progress_text(entry.file) if entry.file and opens else tr("Cannot be opened")
        colour = theme.TEXT if opens else theme.BAD
        ui.one_line(about, theme.SMALL, colour, date_.left - left - theme.GAP, midleft=(left, y + 13))
        ui.control(f"Save {index}", rect, partial(self._choose, entry))

    def _paint_details(self, ui: Canvas, entry: SaveEntry) -> None:
        self._paint_picture(ui, entry, ui.row(ui.width * _PREVIEW[1] // _PREVIEW[0]))
        file, problem = entry.file, self._problems[entry.path]
        if problem:
            ui.write(Sentence("{problem}.", problem=problem), theme.SMALL, theme.BAD, gap=10)
        elif file:
            players = ", ".join(str(_PLAYERS[seat]) for seat in file.seats)
            ui.one_line(
                progress_text(file), theme.HEADING, theme.GOLD, ui.inner, midleft=ui.row(26, 10).midleft
            )
            game = ui_of(file.rules).title if file.rules in GAMES else file.rules
            seats = tr("{game}: {players}", game=game, players=players)
            ui.one_line(seats, theme.BODY, theme.TEXT, ui.inner, midleft=ui.row(22).midleft)
            ui.write(tr("Saved: {when}", when=when(file.saved)))
        ui.one_line(str(entry.path), theme.SMALL, theme.MUTED, ui.inner, midleft=ui.row(22, 2).midleft)

    def _paint_buttons(self, ui: Canvas, row: Rect, right: int) -> None:
        entry = self.chosen
        none = None if entry else tr("There is no save.")
        broken = none or (entry and self._problems[entry.path] and tr("This save cannot be opened.")) or None
        widgets.button(ui, Rect(row.topleft, (120, row.height)), Message("Back"), self.close)
        if any(it.kind == "earlier" for it in self.all):
            box = Rect(row.left + 144, row.top, 220, row.height)
            widgets.toggle(ui, box, Message("Show earlier autosaves"), self.earlier, self._list_earlier)
        delete, replay, load = widgets.columns(
            Rect(0, 0, right, row.height).move_to(topright=row.topright), 3
        )
        widgets.button(ui, delete, Message("Delete"), self._ask_to_delete, icon="close", disabled=none)
        widgets.button(ui, replay, Message("Replay"), self._replay, icon="eye", disabled=broken)
        widgets.button(
            ui,
            load,
            Message("Load"),
            self._load,
            icon="open",
            disabled=broken,
            primary=True,
            key=pygame.K_RETURN,
        )

    # Choosing

    def _choose(self, entry: SaveEntry) -> None:
        self.chosen = entry

    def _list_earlier(self, earlier: bool) -> None:
        self.earlier = earlier
        if self.chosen not in self.listed:
            self.chosen = next(iter(self.listed), None)

    def _load(self) -> None:
        if self.chosen:
            resume.load(self.shell, self.chosen.path)

    def _replay(self) -> None:
        if self.chosen and (game := resume.read_or_report(self.shell, self.chosen.path)):
            self.shell.routes.replay(Replay(game, FRAMES_AT_ONCE))

    def _ask_to_delete(self) -> None:
        if entry := self.chosen:
            answers = {Message("Delete it"): partial(self._delete, entry), Message("Keep it"): None}
            self.shell.nav.push(
                MessageDialog(
                    self.shell,
                    Message("Delete this save?"),
                    Message("“{name}” will be gone for good.", name=_name(entry)),
                    answers,
                )
            )

    def _delete(self, entry: SaveEntry) -> None:
        try:
            store.delete_save(entry)
        except OSError as error:
            show_message(
                self.shell, Message("It could not be deleted"), Sentence("{problem}.", problem=error.strerror)
            )
        self.all = store.list_saves()
        self._problems = {it.path: it.problem for it in self.all} | self._problems
        self.chosen = next(iter(self.listed), None)
