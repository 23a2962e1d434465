"""The commands of the toolbar, in their groups."""

from functools import partial
from typing import Any

from game.editor.document import Document, UndoStep
from game.editor.session import EditorSession
from game.editor.spec import Overlay
from game.i18n import Message, Text
from game.ui.kit.canvas import Callback
from game.ui.screens.editor.dialogs.resize import ResizeDialog
from game.ui.screens.editor.file_actions import FileActions
from game.ui.screens.editor.panels.toolbar import ToolbarCommand
from game.ui.screens.editor.playtest import Playtest
from game.ui.shell.scene import Shell


def for_files(files: FileActions) -> list[ToolbarCommand]:
    command = partial(ToolbarCommand, labelled=True)
    return [
        command(Message("New"), "new", files.new, Message("Templates and recent files."), "Ctrl+N"),
        command(Message("Open"), "open", files.open, Message("A scenario, or a map."), "Ctrl+O"),
        command(Message("Save"), "save", files.save, Message("Problems or not."), "Ctrl+S"),
        command(Message("Save as"), "", files.save_as, Message("Under another name."), "Ctrl+Shift+S"),
    ]


def for_history(document: Document) -> list[ToolbarCommand]:
    def about(steps: list[UndoStep], shortcut: str, nothing: Message) -> tuple[Text, str, Message | None]:
        return (steps[-1][0], shortcut, None) if steps else ("", shortcut, nothing)

    undo = about(document.done, "Ctrl+Z", Message("Nothing to undo."))
    redo = about(document.undone, "Ctrl+Y", Message("Nothing to redo."))
    return [
        ToolbarCommand(Message("Undo"), "undo", document.undo, *undo),
        ToolbarCommand(Message("Redo"), "redo", document.redo, *redo),
    ]


def for_the_board(shell: Shell, session: EditorSession) -> list[ToolbarCommand]:
    tools = session.tools
    unselected = None if tools.area or tools.piece else Message("Select a piece or some hexes first.")
    return [
        ToolbarCommand(Message("Copy"), "copy", tools.copy, Message("The selection."), "Ctrl+C", unselected),
        ToolbarCommand(
            Message("Paste"),
            "paste",
            partial(tools.choose_tool, "paste"),
            Message("Then click where it goes."),
            "Ctrl+V",
            None if tools.clip else Message("Copy something first."),
            chosen=tools.tool == "paste",
        ),
        ToolbarCommand(
            Message("Resize"),
            "resize",
            lambda: shell.nav.push(ResizeDialog(shell, tools)),
            Message("Add or cut off columns and rows."),
            disabled=session.locked,
        ),
    ]


def for_overlays(session: EditorSession) -> list[ToolbarCommand]:
    def switch(overlay: Overlay[Any]) -> ToolbarCommand:
        shown = overlay is session.checker.overlay
        click = partial(session.checker.show, None if shown else overlay)
        return ToolbarCommand(overlay.name, overlay.icon, click, overlay.tip, labelled=True, chosen=shown)

    return [switch(overlay) for overlay in session.document.spec.overlays]


def for_testing(
    session: EditorSession, playtest: Playtest, toggle_balance: Callback, balance_open: bool
) -> list[ToolbarCommand]:
    return [
        ToolbarCommand(
            Message("Test play"),
            "play",
            playtest.start,
            playtest.who_plays,
            "F5",
            session.why_not_play,
            labelled=True,
            primary=True,
        ),
        ToolbarCommand(Message("Who plays"), "bot", playtest.choose_seating, Message("In a test game.")),
        ToolbarCommand(
            Message("Balance"),
            "emblems/scales",
            toggle_balance,
            Message("Let bots play it."),
            "F6",
            chosen=balance_open,
        ),
    ]


def for_leaving(shell: Shell) -> list[ToolbarCommand]:
    return [ToolbarCommand(Message("Close"), "close", shell.routes.title, Message("Back to the main menu."))]
