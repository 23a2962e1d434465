"""The part of the set-up screen that belongs to one game."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.ai.players import players
from game.engine.state import Scenario
from game.i18n import ContentText, Message, Text
from game.match.match import DEFAULT_BOT, HUMAN
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.shell.scene import Shell
from game.ui.table.seats import PLAYER_NAMES

S = TypeVar("S", bound=Scenario)

_TIPS = {
    HUMAN: Message("A person plays, at this screen."),
    "random": Message("The computer plays any legal move, at random."),
    "easy": Message("The computer plays, at its easy level."),
    "normal": Message("The computer plays, at its normal level."),
    "hard": Message("The computer plays, at its hard level."),
    "expert": Message("The computer plays as well as it can, and takes longer to think."),
}
_ROOM_FOR_ICON = 92
_ROW = 32


class SetupPane(Generic[S]):
    """It changes `scenario` and `seats`, which the screen previews and starts."""

    def __init__(self, shell: Shell, scenario: S) -> None:
        self.shell = shell
        self.scenario = scenario
        self.seats = self.usual_seats()

    def usual_seats(self) -> list[str]:
        return [HUMAN, *[DEFAULT_BOT] * (len(self.scenario.seats()) - 1)]

    @property
    def generated(self) -> bool:
        """Whether the board depends on the seed, which the screen then offers to change."""
        return False

    def goals(self) -> Sequence[Text]:
        return ()

    def paint(self, ui: Canvas, area: Rect) -> None:
        """Each seat's name, and who sits there."""
        page = ui.part(area.width)
        for seat, name in enumerate(self.scenario.seats()):
            page.write(ContentText(name), theme.HEADING, gap=theme.PAD * bool(seat))
            self.paint_seat(page, page.row(_ROW, theme.GAP), seat)
        ui.include(page, *area.topleft)

    def paint_seat(self, ui: Canvas, rect: Rect, seat: int) -> None:
        """Who sits here. The buttons are named like "Seat 1: Human"."""
        everyone = (HUMAN, *players(self.scenario.rules))
        cells = widgets.button_cells(ui, rect, [PLAYER_NAMES[it] for it in everyone], 4)
        roomy = min(it.width for it in cells) >= _ROOM_FOR_ICON
        for player, cell in zip(everyone, cells, strict=True):
            label, tip = PLAYER_NAMES[player], _TIPS[player]
            icon = "human" if player == HUMAN else "bot"
            widgets.button(
                ui,
                cell,
                label,
                partial(self.seats.__setitem__, seat, player),
                name=f"Seat {seat + 1}: {label.text}",
                icon=icon if roomy else "",
                tip=tip,
                chosen=player == self.seats[seat],
            )
