"""How a player wants a miniature to move, before the hex is chosen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.engine.hexsets import Hex, HexSet
from game.engine.options import Choice, Destinations
from game.rules.skirmish.actions import Move


@dataclass
class MoveSettings:
    runs: bool | None = None  # the gait, if the player has insisted on one
    via: tuple[Hex, ...] = ()
    placing_waypoint: bool = False
    turn: int = 0  # R16

    def __bool__(self) -> bool:
        """Whether anything has been asked for, so that a click on a hex can only mean a move."""
        return self.runs is not None or bool(self.via) or self.placing_waypoint or bool(self.turn)

    def toggle_gait(self, runs: bool) -> None:
        self.runs = None if self.runs is runs else runs

    def toggle_waypoint(self) -> None:
        self.placing_waypoint = not self.placing_waypoint

    def turn_further(self, turns: Sequence[int]) -> None:
        """After the last of the `turns`, it is as it stands again."""
        self.turn, self.via = (self.turn + 1) % (len(turns) + 1), ()

    def add_waypoint(self, hex_: Hex) -> None:
        self.via, self.placing_waypoint = (*self.via, hex_), False

    def back(self) -> None:
        if self.placing_waypoint:
            self.placing_waypoint = False
        elif self.via:
            self.via = self.via[:-1]
        elif self.turn:
            self.turn = 0
        else:
            self.runs = None


def move_destinations(choices: Iterable[Choice], runs: bool, turn: int = 0) -> HexSet:
    """The hexes that are offered for a Run, or for a Step."""
    moves = (choice for choice in choices if isinstance(choice, Destinations))
    return next((it.hexes for it in moves if it.option == Move(0, runs, turn=turn)), 0)
