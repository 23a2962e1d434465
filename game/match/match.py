"""A game in progress."""

from typing import Any

from game.engine.chance import Lottery, Stream
from game.engine.events import Event
from game.engine.options import Option, Refusal
from game.engine.prompts import Prompt, advance, answer, refusal
from game.engine.state import Scenario, State
from game.rules import rule_set

HUMAN = "human"


class Match:
    """One game, with what the rules must not know: the dice to come, the log and who sits where."""

    def __init__(self, scenario: Scenario, seed: int, seats: tuple[str, ...]) -> None:
        self.scenario = scenario
        self.seed = seed
        self.seats = seats
        self.dice = Stream(seed)
        self.streams = [Stream(f"{seed}/{seat}") for seat in range(len(seats))]  # one for each bot's whims
        self.log: list[Option | int] = []  # answers, and which outcome each roll had
        self.state: State = rule_set(scenario.rules).start(scenario)
        self.prompt: Prompt | None = advance(self.state, self._draw)

    def _draw(self, lottery: Lottery[Any]) -> Any:
        index = self.dice.index(lottery)
        self.log.append(index)
        return lottery.outcomes[index]

    def take_events(self) -> list[Event]:
        """What has happened since the last call; after a new match is made, its set-up."""
        events, self.state.events = self.state.events, []
        return events

    def refusal(self, option: Option) -> str | None:
        return refusal(self.state, self.prompt, option) if self.prompt else "The game is over."

    def answer(self, option: Option) -> list[Event]:
        """Answer the prompt and play on to the next, or raise `Refusal` and change nothing."""
        if self.prompt is None:
            raise Refusal("The game is over.")
        answer(self.state, self.prompt, option)
        self.log.append(option)
        self.prompt = advance(self.state, self._draw)
        return self.take_events()
