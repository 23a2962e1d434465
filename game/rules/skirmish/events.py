"""What happens in a skirmish. Those of vortices and dice are in `game.rules.vortices.events`."""

from typing import ClassVar

from game.engine.events import Event
from game.engine.hexsets import Hex
from game.engine.world import Entity
from game.rules.skirmish.library import Condition
from game.rules.vortices.dice import Faces
from game.rules.vortices.domains import Domain


class TurnStarted(Event, frozen=True):
    turn: int


class PhaseStarted(Event, frozen=True):
    phase: str


class InitiativeRolled(Event, frozen=True):
    faces: tuple[Faces, Faces]
    winner: int | None  # a tie is rolled again


class FirstNamed(Event, frozen=True):
    side: int


class Deployed(Event, frozen=True):
    miniature: Entity
    at: Hex


class ActivationStarted(Event, frozen=True):
    miniature: Entity
    side: int


class ActivationEnded(Event, frozen=True):
    miniature: Entity


class ActionTaken(Event, frozen=True):
    miniature: Entity
    action: str
    time: int  # left afterwards


class TimeChanged(Event, frozen=True):
    miniature: Entity
    change: int
    cause: str


class Moved(Event, frozen=True):
    """On foot. A move that is interrupted comes in several parts."""

    miniature: Entity
    path: tuple[Hex, ...]  # from where it stood


class Displaced(Event, frozen=True):
    """By a card or an ability."""

    miniature: Entity
    start: Hex
    end: Hex
    cause: str


class AttackDeclared(Event, frozen=True):
    attacker: Entity
    target: Entity
    ranged: bool


class Reacted(Event, frozen=True):
    miniature: Entity
    reaction: str  # "defend" or "counter"


class AttackMade(Event, frozen=True):
    attacker: Entity | None
    target: Entity
    name: str
    kind: str  # "melee", "ranged", "free", "counter" or "effect"


class AttackCompared(Event, frozen=True):
    attacker: Entity | None
    target: Entity
    damage: int
    riposte: int  # B17


class Damaged(Event, frozen=True):
    miniature: Entity
    amount: int
    life: int  # afterwards
    cause: str


class Healed(Event, frozen=True):
    miniature: Entity
    amount: int
    life: int  # afterwards


class Fell(Event, frozen=True):
    miniature: Entity
    side: int
    profile: str
    at: Hex
    leader: bool


class ConditionGained(Event, frozen=True):
    miniature: Entity
    condition: Condition


class ConditionEnded(Event, frozen=True):
    miniature: Entity
    condition: Condition


class HazardStruck(Event, frozen=True):
    miniature: Entity
    piece: Entity


class FaithChanged(Event, frozen=True):
    side: int
    domain: Domain
    change: int
    cause: str


class CardDrawn(Event, frozen=True):
    """Only its own side may be shown which card it was."""

    reveals: ClassVar[str] = "A God card has been drawn."

    side: int
    card: str


class CardPlayed(Event, frozen=True):
    reveals: ClassVar[str] = "A God card has been shown."

    side: int
    card: str
    target: Entity | None


class CardResolved(Event, frozen=True):
    side: int
    card: str
    result: str  # "played", "cancelled" or "no-target"


class CardDiscarded(Event, frozen=True):
    reveals: ClassVar[str] = "A God card has been shown."

    side: int
    card: str


class AbilityUsed(Event, frozen=True):
    miniature: Entity
    name: str


class ItemTaken(Event, frozen=True):
    miniature: Entity
    item: Entity


class ItemDropped(Event, frozen=True):
    item: Entity
    at: Hex


class TurnEnded(Event, frozen=True):
    turn: int
    scores: tuple[int, int]
