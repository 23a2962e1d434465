"""What a game gives the bots' layer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from game.ai.lab.findings import Findings
from game.ai.lab.notes import GameNotes
from game.engine.chance import RandomStream
from game.engine.events import Event
from game.engine.options import Option
from game.engine.prompts import Prompt
from game.engine.state import Scenario, State
from game.i18n import Message

S = TypeVar("S", bound=State)
C = TypeVar("C", bound=Scenario)
T = TypeVar("T")

Advice = tuple[Option, str | Message]
"""An answer, and a sentence on why."""
Player = Callable[[S, Prompt, RandomStream], Option]
Adviser = Callable[[S, Prompt, RandomStream], Advice]


class Verdict(NamedTuple):
    """On an answer that `expert` would not have given."""

    loss: float  # it ranks the verdicts of one game
    cost: Message  # the same in words
    advice: Advice


Reviewer = Callable[[S, Prompt, Option, RandomStream], Verdict | None]
"""Given the answer that was played."""

_NO_FINDINGS = Findings("", (), (), ())


class Companion(Struct, frozen=True):
    """A player or adviser that may be on a team with people, and so is told where they sit."""

    people: tuple[int, ...] = ()


@dataclass(frozen=True)
class BotSpec(Generic[S, C, T]):
    players: Mapping[str, Player[S]]  # by level, weakest first
    advise: Adviser[S]
    # What the balance lab keeps of a game from start to end, and what it makes of many, beyond who won.
    observe: Callable[[S, Sequence[Event], S], T | None] = lambda start, events, end: None
    examine: Callable[[Sequence[GameNotes[T]], C], Findings] = lambda games, scenario: _NO_FINDINGS
    advise_covered: Adviser[S] | None = None  # while an opponent watches, if a seat can have secrets
    review: Reviewer[S] = lambda state, prompt, played, stream: None
