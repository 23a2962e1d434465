"""The state of a game, and the frozen scenario that it starts from."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import ModuleType
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.board import Ground, GroundLooks
from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.events import Event
from game.engine.lessons import Lesson
from game.engine.space import Space
from game.engine.steps import FreeAction, Step
from game.i18n import Message, tr_content

S = TypeVar("S", bound=Step)

_CONCEDED = "conceded"
_ENDINGS = {_CONCEDED: Message("The game was conceded.")}  # of every game


class Scenario(Struct, frozen=True, kw_only=True):
    """Everything that a game needs, with no reference left to any file."""

    rules: ClassVar[str]
    id: str
    name: str
    briefing: str = ""
    ground: Ground
    map_file: str = ""  # only for drawing a map that has art of its own; the game plays without it
    map_checksum: int = 0  # of that file, to tell whether it has changed since
    lessons: tuple[Lesson, ...] = ()  # of a tutorial
    library: Struct | None = (
        None  # the cards and tables that packs add to. A game that has any narrows the type
    )

    def seats(self) -> tuple[str, ...]:
        """A name for each seat."""
        raise NotImplementedError

    def teams(self) -> tuple[str, ...]:
        """A name for each of the two teams."""
        return self.seats()

    def ground_looks(self) -> GroundLooks:
        """Those of the kinds of ground that its packs add."""
        return {}

    def shown_briefing(self) -> str:
        return tr_content(self.briefing)

    def for_seed(self, seed: int) -> Self:
        """As a new game with this seed plays it. Only a scenario that is generated depends on that."""
        return self


class Outcome(Struct, frozen=True):
    winner: int | None  # one of the two teams, or None for a draw
    reason: str  # one of the state's `endings`


class GameEnded(Event, frozen=True, tag="game_ended"):
    winner: int | None
    reason: str


class State(Space):
    """Component tables and a stack of steps. The game is over when the stack is empty."""

    UNSAVED: ClassVar[tuple[str, ...]] = ("rules", "scenario", "board", "events")
    """The fields that `RuleSet.initial_state` fills in. All others are stored in a save."""

    # Both are always given, like the board.
    rules: "RuleSet[Any, Any]" = None  # type: ignore[assignment]
    scenario: Scenario = None  # type: ignore[assignment]
    events: list[Event] = []  # since they were last taken
    stack: list[Step] = []
    turn: int = 0
    outcome: Outcome | None = None

    def restored(self, stored: Mapping[str, Any]) -> Self:
        """From a scenario's initial state, the one that has these stored fields."""
        return replace(self, **stored, events=[])

    def push(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.stack += steps[::-1]

    def pending(self, kind: type[S]) -> S | None:
        """The step of this kind that will come soonest, for an interrupt that wants to see or change it."""
        return next((step for step in reversed(self.stack) if isinstance(step, kind)), None)

    def amend(self, step: Step, *instead: Step) -> None:
        """Replace a pending step, or with nothing to put in its place, cancel it."""
        index = max(index for index, waiting in enumerate(self.stack) if waiting is step)
        self.stack[index : index + 1] = instead[::-1]

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def end(self, winner: int | None, reason: str) -> None:
        self.outcome = Outcome(winner, reason)
        self.stack.clear()
        self.emit(GameEnded(winner, reason))

    def endings(self) -> Mapping[str, Message]:
        """Each reason for which the game can end, and how that is told."""
        return {**_ENDINGS, **self.rules.endings}

    def team(self, seat: int) -> int:
        """Which of the two teams a seat plays for."""
        return seat

    def kind_of(self, entity: Entity) -> str:
        """The id by which a lesson may name a piece that is off the board, if it has one."""
        return ""

    def scores(self) -> tuple[int, int]:
        """How the two teams stand."""
        return self.rules.scores(self)

    def free_actions(self, seat: int) -> Sequence[FreeAction[Self]]:
        """What a seat may do whenever it is asked anything."""
        return ()

    def redeal(self, seat: int, stream: RandomStream) -> None:
        """Deal afresh whatever this seat cannot see. A bot does this to its own clone."""

    def broken_invariants(self) -> Iterator[str]:
        """The invariants that do not hold. At a prompt there are none."""
        yield from self.shared_invariants()
        yield from self.rules.invariants(self)

    def shared_invariants(self) -> Iterator[str]:
        """Those of them that are not particular to one game."""
        if any((0, 0) not in shape for shape in self.shape.values()):
            yield "a piece does not fill the hex of its position"
        for entity in self.position:
            if not all(hex_ in self.board.terrain for hex_ in self.hexes_of(entity)):
                yield f"piece {entity} is off the board"
        if bool(self.stack) == (self.outcome is not None):
            yield "a game has either steps left or an outcome"
        if self.outcome and self.outcome.reason not in self.endings():
            yield f"no game ends by '{self.outcome.reason}'"


class Concede(FreeAction[State], frozen=True, tag="Concede"):
    """The team of the seat that is asked gives up."""

    def refusal(self, state: State, seat: int) -> Message | None:
        return None

    def take(self, state: State, seat: int) -> None:
        state.end(1 - state.team(seat), _CONCEDED)


ScenarioT = TypeVar("ScenarioT", bound=Scenario)
StateT = TypeVar("StateT", bound=State)


class RuleSet(Struct, Generic[ScenarioT, StateT], frozen=True, eq=False):
    """What the rest of the program needs to know of a game."""

    scenario: type[ScenarioT]
    initial_state: Callable[[ScenarioT], StateT]  # a scenario's state before any step
    first_step: Step
    modules: tuple[ModuleType, ...]  # that define its steps, options and events
    scores: Callable[[StateT], tuple[int, int]]
    endings: Mapping[str, Message]  # its own
    invariants: Callable[[StateT], Iterator[str]] = lambda state: iter(())  # gives those that do not hold

    def start(self, scenario: ScenarioT) -> StateT:
        state = self.initial_state(scenario)
        state.push(self.first_step)
        return state

    def records(self, base: type) -> list[type]:
        """Its own kinds of step, of option or of event."""
        return [
            kind
            for module in self.modules
            for kind in vars(module).values()
            if isinstance(kind, type) and issubclass(kind, base) and kind.__module__ == module.__name__
        ]
