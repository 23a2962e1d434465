"""What lies on the table. It takes no input, and knows no match, mode or scene."""

from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar

from game.engine.entities import Entity
from game.engine.events import Event
from game.engine.hexsets import Hex
from game.engine.prompts import Prompt
from game.engine.state import State
from game.i18n import tr
from game.ui.kit import theme
from game.ui.kit.panel import Panel, PanelHost
from game.ui.kit.theme import Colour
from game.ui.shell.settings import Settings
from game.ui.table.game_board import GameBoard
from game.ui.table.panels.log import GameLog
from game.ui.table.panels.overlays import Banner, CardDisplay, Speech
from game.ui.table.seats import Seats

S = TypeVar("S", bound=State)


class TableHost(PanelHost, Protocol):
    """The panels that every table has, and room for a game's own."""

    top: Panel
    side: Panel
    bottom: Panel
    forecast: Panel

    def bring_to_front(self, *panels: Panel) -> None: ...

    def refresh_tooltip(self) -> None: ...


class Table(Generic[S]):
    """Each game has one subclass, which adds its own parts as attributes."""

    def __init__(self, host: TableHost, board: GameBoard[S], seats: Seats, settings: Settings) -> None:
        self.host = host
        self.board = board
        self.seats = seats
        self.settings = settings
        self.log = GameLog()
        self.card_display, self.banner = CardDisplay(host, board.timeline), Banner(host, board.timeline)
        self.speech = Speech(host, board.timeline)
        host.bring_to_front(host.forecast, host.top, host.side, host.bottom)
        self.in_lesson = False  # whether a tutorial's lesson is showing
        self.in_test_play = False
        self.state_after_event = board.state

    @property
    def state(self) -> S:
        return self.board.state

    def reveal(self, *panels: Panel) -> None:
        """An animation calls this when its event's change should show: on these panels, or on all."""
        self.board.state = self.state_after_event
        self.lay_out()
        self.host.refresh(*panels)

    def seat_colour(self, seat: int) -> Colour:
        return theme.SIDES[self.state.team(seat)]

    # What each game fills in

    def lay_out(self) -> None:
        """Make the view's tokens match `state`, whatever they showed before. It may follow any event."""
        raise NotImplementedError

    def sync(self) -> None:
        """All has been shown. Lay out the pieces, and whatever the prompt is about."""
        self.lay_out()

    def before_event(self, event: Event) -> None:
        """Its log line, sound and animation come next."""

    def choose_zoom(self, prompt: Prompt | None) -> None:
        """Choose how closely to look at `state`, in which this is asked."""

    def clear_overlays(self) -> None:
        """Put away whatever shows something that is over."""
        self.card_display.show(None)
        self.speech.clear()

    def reset(self) -> None:
        """The match has gone back or been replaced, so nothing that was being shown still holds."""
        self.banner.clear()
        self.clear_overlays()

    def hexes_of(self, entity: Entity) -> Iterable[Hex]:
        return self.state.hexes_of(entity)

    def result_title(self, winner: int | None) -> str:
        """The title of the result."""
        return tr("A draw") if winner is None else tr("{name} wins", name=self.seats.name(winner))

    def concession_text(self, team: int) -> str:
        """What it would mean if this team conceded."""
        loser, winner = self.seats.name(team), self.seats.name(1 - team)
        return tr("{loser} gives up, and {winner} wins.", loser=loser, winner=winner)

    @property
    def speed(self) -> float:
        """How much faster than usual events are shown."""
        return 1

    @property
    def board_is_still(self) -> bool:
        """Whether what is being animated lies over the board, which then need not be drawn afresh."""
        return False

    @property
    def board_is_covered(self) -> bool:
        """Whether a panel has taken the board's place, so that nothing should float over it."""
        return False
