"""The rows of a form, painted and worked."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect

from game.content.file_lookup import SUFFIXES, relative_path
from game.content.problems import KeyPath
from game.editor import tree
from game.editor.document import Document
from game.editor.forms import LONG_TEXT, Form, FormRow
from game.editor.spec import FieldChoice
from game.i18n import ContentText, Message, Text, english, tr, tr_content
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.screens.editor.controls import list_button, stepper
from game.ui.screens.editor.dialogs.choice import ChoiceDialog
from game.ui.screens.editor.dialogs.files import FileDialog
from game.ui.shell.scene import Shell
from game.ui.shell.text_input import TextInputDialog
from game.words import clipped

_HEIGHT = 30
_GAP = 4
_INDENT = 8
_LABEL = 74
_LINE = 15
_SENTENCE = 6  # lines, at most, of a heading
_PARAGRAPH = 7  # lines to type in
_EXCERPT = 110  # letters of a long text that the form shows


def _label(row: FormRow) -> Text:
    """An item of a plain list has none, and goes by its value."""
    return row.label or str(row.value)


def _unlisted(row: FormRow) -> Message:
    """What to show for a value that is not among the choices."""
    return row.unset if row.value is None and row.unset else ContentText(str(row.value or ""))


def _step_name(row: FormRow, value: Any) -> Text:
    if value is None and row.removable:
        return Message("Remove {item}", item=_label(row))
    if not row.label:
        return Message("Change a list")
    return row.label if row.adds else Message("Change {field}", field=row.label)


class FormFields:
    def __init__(self, shell: Shell, document: Document) -> None:
        self.shell, self.document = shell, document
        self.toggled: set[KeyPath] = set()

    @property
    def form(self) -> Form:
        return Form(self.document, self.toggled)

    def _set(self, row: FormRow, value: Any) -> None:
        self.document.edit(_step_name(row, value), self.form.with_value(row.path, value))
        if row.adds and self.form.opens_alone(row.path[:-1]):  # it has more to be filled in
            items = tree.get(self.document.context.data, row.path[:-2])
            self._fold((*row.path[:-2], len(items) - 1))

    def _fold(self, path: KeyPath) -> None:
        """Or unfold."""
        if self.form.opens_alone(path):
            self.toggled -= {it for it in self.toggled if it != path and it[:-1] == path[:-1]}
        self.toggled ^= {path}

    def paint(self, ui: Canvas, row: FormRow) -> None:
        rect = ui.row(self._height(ui, row), _GAP + _GAP * (row.widget == "heading" and not row.depth))
        rect.left, rect.width = rect.left + row.depth * _INDENT, rect.width - row.depth * _INDENT
        if row.removable:
            cross = rect.move_to(width=_HEIGHT - 4).move_to(right=rect.right)
            rect.width -= _HEIGHT - 2
            ui.icon("close", 15, center=cross.center)
            ui.control(f"Remove {english(_label(row))}", cross, partial(self._remove, row), tip=tr("Remove"))
        if row.widget == "heading":
            self._heading(ui, rect, row)
        elif row.adds:
            widgets.button(ui, rect, _label(row), partial(self._ask, row), icon="plus")
        elif row.widget == "flag":
            switch = partial(self._set, row, row.states[not row.value])
            widgets.toggle(ui, rect, _label(row), bool(row.value), lambda _: switch(), tip=row.tip or None)
        elif row.widget == "text" and (row.most > LONG_TEXT or len(row.value or "") > _EXCERPT):
            self._paragraph(ui, rect, row)
        else:
            self._labelled(ui, rect, row)

    def _height(self, ui: Canvas, row: FormRow) -> int:
        """A heading may be a whole sentence."""
        if row.widget != "heading" or not row.depth:
            return _HEIGHT
        width = ui.inner - row.depth * _INDENT - 30 - row.removable * (_HEIGHT - 2)
        _, lines = ui.fitted(row.label, theme.SMALL, (width, _SENTENCE * _LINE))
        return max(_HEIGHT, len(lines) * _LINE + 2 * _GAP)

    def _heading(self, ui: Canvas, rect: Rect, row: FormRow) -> None:
        ui.box(rect, theme.SUNKEN if row.depth else theme.RAISED)
        ui.text("−" if row.value else "+", theme.HEADING, theme.BRASS, center=(rect.left + 13, rect.centery))
        style, colour = (theme.SMALL, theme.TEXT) if row.depth else (theme.STRONG, theme.GOLD)
        if row.path[0] == "sides" and len(row.path) == 2:
            colour = theme.SIDES[int(row.path[1]) % len(theme.SIDES)]
        style, lines = ui.fitted(row.label, style, (rect.width - 30, rect.height))
        ui.lines(lines, style, colour, midleft=(rect.left + 26, rect.centery))
        tip = row.tip or (row.label if lines[-1].endswith("…") else None)
        ui.control(_label(row), rect, partial(self._fold, row.path), tip=tip)

    def _paragraph(self, ui: Canvas, rect: Rect, row: FormRow) -> None:
        ui.text(row.label, theme.SMALL, theme.MUTED, midleft=rect.midleft)
        words = clipped(tr_content(row.value), _EXCERPT)
        inside = ui.part(rect.width, pad=8)
        inside.write(words or tr("Click to write."), theme.SMALL, theme.TEXT if words else theme.MUTED)
        box = ui.row(max(inside.y + 8, 52), gap=-4)
        ui.box(box, theme.SUNKEN, theme.LINE)
        ui.include(inside, *box.topleft)
        ui.control(_label(row), box, partial(self._write, row), tip=row.tip or None)

    def _labelled(self, ui: Canvas, rect: Rect, row: FormRow) -> None:
        if row.label:
            label = str(row.label)
            room = max(_LABEL - _INDENT * row.depth, min(ui.measure(label, theme.SMALL) + 6, rect.width // 2))
            ui.one_line(label, theme.SMALL, theme.MUTED, room - 4, midleft=rect.midleft)
            rect.left, rect.width = rect.left + room, rect.width - room
        name, tip = _label(row), row.tip or None
        if row.widget == "number":
            stepper(self.shell, ui, rect, row, partial(self._set, row))
        elif row.widget == "choice":
            it = row.choices.get(row.value) or FieldChoice(_unlisted(row))
            list_button(
                ui,
                rect,
                it.label,
                it.sprite,
                partial(self._choose, row),
                opens=True,
                name=name,
                tip=tip or it.tip,
            )
        else:
            ui.box(rect, theme.SUNKEN, theme.LINE)
            ui.fit(
                tr_content(row.value) or tr("Optional"),
                theme.BODY,
                theme.TEXT if row.value else theme.MUTED,
                (rect.width - 16, rect.height),
                midleft=(rect.left + 8, rect.centery),
            )
            ui.control(name, rect, partial(self._ask, row), tip=tip)

    def _write(self, row: FormRow) -> None:
        def take(words: str) -> None:
            self._set(row, words or None)

        lines, words = _PARAGRAPH if row.most > LONG_TEXT else 1, row.value or ""
        self.shell.nav.push(
            TextInputDialog(self.shell, row.label, words, take, row.most, lines=lines, optional=row.optional)
        )

    def _choose(self, row: FormRow) -> None:
        choices = ({None: FieldChoice(row.unset)} if row.unset else {}) | dict(row.choices)
        self.shell.nav.push(
            ChoiceDialog(
                self.shell, row.label or Message("Choose"), choices, row.value, partial(self._set, row)
            )
        )

    def _pick(self, row: FormRow) -> None:
        start = self.document.origin.parent

        def take(file: Path) -> None:
            self._set(row, relative_path(file, start))

        self.shell.nav.push(
            FileDialog(self.shell, Message("Choose a content pack"), self.document.folder, SUFFIXES, take)
        )

    def _ask(self, row: FormRow) -> None:
        {"choice": self._choose, "file": self._pick}.get(row.widget, self._write)(row)

    def _remove(self, row: FormRow) -> None:
        self._set(row, None)
        self.toggled -= {path for path in self.toggled if tree.pattern_of(path) == tree.pattern_of(row.path)}
