"""All that a game gives the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from game.i18n import Message
from game.match.replay import Replay
from game.ui.board.tokens import Token
from game.ui.kit.animation import Animation
from game.ui.shell.settings import Settings
from game.ui.table.game_board import GameBoard
from game.ui.table.game_input import GameInput
from game.ui.table.handlers import Handlers
from game.ui.table.hud import Hud
from game.ui.table.mode import Mode, ModeHost, Modes
from game.ui.table.panels.charts import Scores
from game.ui.table.panels.interruption_rows import InterruptionKind
from game.ui.table.panels.log import LogLine
from game.ui.table.seats import Seats
from game.ui.table.table import Table, TableHost

T = TypeVar("T", bound=Table[Any])


class Hotkey(NamedTuple):
    """The key of a button that comes and goes on the bottom bar."""

    button: str  # its id
    key: int
    label: Message  # in the list of shortcuts


@dataclass(frozen=True, kw_only=True)
class TableSpec(Generic[T]):
    table: Callable[[TableHost, GameBoard[Any], Seats, Settings], T]
    score_title: Message  # the heading of the result's chart
    charted: Callable[[Replay], Scores] = attrgetter("scores")
    hud: Callable[[T, Callable[[], Mode[Any] | None]], Hud[T]] = Hud
    input: Callable[[T, ModeHost], GameInput[T]] = GameInput
    modes: Modes[T] = field(default_factory=dict)  # a decision that has none gets the plain `Mode`
    animations: Handlers[T, Animation] = field(default_factory=Handlers)
    log_lines: Handlers[T, LogLine | None] = field(default_factory=Handlers)
    """Both players read them, so they hold nothing hidden."""
    sounds: Handlers[T, str | None] = field(default_factory=Handlers)
    """Each begins with its event's animation, and tells nothing hidden."""
    hint_marks: Handlers[T, list[Token]] = field(default_factory=Handlers)
    """For the options that need more than their places marked."""
    hotkeys: Sequence[Hotkey] = ()
    interruptions: Mapping[str, InterruptionKind] = field(default_factory=dict)  # by `Decision.interrupts`
