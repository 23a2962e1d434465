"""Modes: how the mouse answers one prompt."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

import pygame
from pygame import Vector2

from game.engine.entities import Entity
from game.engine.hexsets import Hex, members
from game.engine.keys import tag_of
from game.engine.options import PASS, Destinations, HexOption, Option, Pass, Pick
from game.engine.prompts import Prompt
from game.i18n import Message, Text
from game.match.match import Match
from game.ui.board.tokens import BoardLabel, Token
from game.ui.kit import theme
from game.ui.kit.canvas import Callback, Painter
from game.ui.shell.scene import Shell
from game.ui.table.game_board import GameBoard
from game.ui.table.panels.action_bar import ActionButton


class ModeTable(Protocol):
    """The least that a mode needs of a table."""

    @property
    def board(self) -> GameBoard[Any]: ...

    def hexes_of(self, entity: Entity) -> Iterable[Hex]: ...


T = TypeVar("T", bound=ModeTable)
_FADED = 0.3  # the opacity of a label that a preview is not about


@dataclass
class ClickPreview:
    """What a click on a hex would do, shown before the click."""

    marks: list[Token] = field(default_factory=list)
    forecast: Painter | None = None
    click: Callback | None = None
    refusal: Text | None = None  # why a click does nothing
    subject: Vector2 | None = None  # if given, the mode's labels of all other points fade

    def over(self, marks: Iterable[Token]) -> list[Token]:
        """With a mode's marks. Faded labels keep their places, so that none moves from under the mouse."""
        if self.subject is None:
            return [*marks, *self.marks]
        under = [
            replace(it, opacity=_FADED) if isinstance(it, BoardLabel) and it.at != self.subject else it
            for it in marks
        ]
        shown = [vars(it) for it in under if isinstance(it, BoardLabel)]
        return under + [it for it in self.marks if vars(it) not in shown]


class ModeHost(Protocol):
    """All that a mode, or a game's own way of answering, may do."""

    @property
    def match(self) -> Match:
        """To read. It is ahead of the table while events are being shown."""

    @property
    def mode(self) -> "Mode[Any] | None": ...

    @property
    def shell(self) -> Shell:
        """For opening a dialog."""

    def answer(self, option: Option) -> None:
        """Answer the prompt and show what follows, or say why that cannot be done."""

    def answer_all(self, options: Iterable[Option], asked: bool = True) -> bool:
        """As one step to undo. A generator can read `match` between them. Says whether there were any."""

    def mode_changed(self) -> None:
        """Show the mode's marks, preview and buttons afresh."""

    def refresh_marks(self) -> None:
        """Only the mode's marks have changed. Its `preview` may call this."""

    def refresh_preview(self) -> None:
        """A click on the same hex would now do something else."""

    def show_subjects(self) -> None:
        """Bring into view what the question is about."""

    def back(self) -> bool:
        """Take back a half-made choice, if there is one."""

    def dismiss_hint(self) -> None: ...


class Mode(Generic[T]):
    """This one serves any prompt: pieces and hexes are clicked on the board, and the rest are buttons."""

    pass_label: Text = Message("Pass")
    pass_id = "pass"
    selected: Entity | None = None  # the piece that the side panel shows

    def __init__(self, table: T, host: ModeHost, prompt: Prompt) -> None:
        self.table = table
        self.host = host
        self.prompt = prompt
        self.targets: dict[Hex, Option] = {}
        self.others: list[Option] = []
        for choice in prompt.choices:
            if isinstance(choice, Destinations):
                self.targets.update({hex_: choice.at(hex_) for hex_ in members(choice.hexes)})
            elif isinstance(choice, HexOption):
                self.targets[choice.to] = choice
            elif isinstance(choice, Pick):
                self.targets.update(dict.fromkeys(table.hexes_of(choice.entity), choice))
            else:
                self.others.append(choice)

    def question(self) -> str:
        return str(self.prompt.step.question(self.table.board.state))

    def marks(self) -> list[Token]:
        """What is pointed out wherever the mouse is."""
        return [self.table.board.area(self.targets, theme.GOLD, 85, 3)]

    def subjects(self) -> list[Hex]:
        """What the camera should show, the most needed first."""
        return []

    def forecast(self) -> Painter | None:
        """What is at stake, shown while no hex has anything to say."""
        return None

    def uses(self, hex_: Hex) -> bool:
        """Whether a click on a hex where no figure stands may mean something."""
        return hex_ in self.targets

    def preview(self, hex_: Hex) -> ClickPreview:
        return (
            ClickPreview(click=self.answering(self.targets[hex_])) if hex_ in self.targets else ClickPreview()
        )

    def buttons(self) -> list[ActionButton]:
        buttons = [self.button(option) for option in self.others if not isinstance(option, Pass)]
        if PASS in self.others:
            buttons.append(
                ActionButton(
                    self.pass_label,
                    "end",
                    self.answering(PASS),
                    primary=True,
                    key=pygame.K_SPACE,
                    id=self.pass_id,
                )
            )
        return buttons

    def button(self, option: Option) -> ActionButton:
        return ActionButton(tag_of(option), "ability", self.answering(option))

    def back(self) -> bool:
        """Take back a half-made choice, if there is one."""
        return False

    def answering(self, option: Option) -> Callback:
        return partial(self.host.answer, option)


Modes = Mapping[type[Any], Callable[[T, ModeHost, Prompt], Mode[Any]]]
"""The mode for each kind of decision, and so for its subclasses."""
