"""Who sits at the table."""

from dataclasses import dataclass

from game.i18n import Message, tr_content
from game.match.match import HUMAN, Match

PLAYER_NAMES = {
    HUMAN: Message("Human"),
    "random": Message("Random"),
    "easy": Message("Easy"),
    "normal": Message("Normal"),
    "hard": Message("Hard"),
    "expert": Message("Expert"),
}


@dataclass
class Seats:
    names: tuple[str, ...]  # as the scenario spells them
    players: tuple[str, ...]  # a person or a bot's level, for each
    people: list[int]
    viewer: int  # the person who was asked last
    asked: int = 0  # the seat that the status line is about

    @classmethod
    def of(cls, match: Match) -> "Seats":
        people = [seat for seat, player in enumerate(match.seats) if player == HUMAN]
        return cls(tuple(match.scenario.seats()), match.seats, people, people[0] if people else 0)

    def name(self, seat: int) -> str:
        return tr_content(self.names[seat])
