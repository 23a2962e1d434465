"""What happens in a skirmish. Those of vortices and dice are in `game.rules.vortices.events`."""

from typing import ClassVar

from msgspec import field

from game.engine.entities import Entity
from game.engine.events import Event
from game.engine.hexsets import Hex, Hexon
from game.i18n import Message
from game.rules.effects.causes import Cause
from game.rules.skirmish.profiles import Condition, Missile
from game.rules.vortices.dice import Faces
from game.rules.vortices.domains import Domain


class TurnStarted(Event, frozen=True, tag="turn_started"):
    turn: int


class PhaseStarted(Event, frozen=True, tag="phase_started"):
    phase: str


class InitiativeRolled(Event, frozen=True, tag="initiative_rolled"):
    faces: tuple[Faces, Faces]
    winner: int | None  # a tie is rolled again


class FirstNamed(Event, frozen=True, tag="first_named"):
    side: int


class Deployed(Event, frozen=True, tag="deployed"):
    miniature: Entity
    at: Hex


class ZoneChosen(Event, frozen=True, tag="zone_chosen"):
    """R1"""

    side: int
    swapped: bool  # it took the zone that the scenario gives to the other side


class HeldBack(Event, frozen=True, tag="held_back"):
    """R3. It comes on with `Deployed`."""

    miniature: Entity


class Spawned(Event, frozen=True, tag="spawned"):
    """A new miniature, in mid-game."""

    miniature: Entity
    type: str
    side: int | None  # None for nobody's
    at: Hex


class Transformed(Event, frozen=True, tag="transformed"):
    miniature: Entity
    former: str
    type: str


class ActivationStarted(Event, frozen=True, tag="activation_started"):
    miniature: Entity
    side: int


class ActivationEnded(Event, frozen=True, tag="activation_ended"):
    miniature: Entity


class ActionTaken(Event, frozen=True, tag="action_taken"):
    miniature: Entity
    action: str
    time: int  # left afterwards


class TimeChanged(Event, frozen=True, tag="time_changed"):
    miniature: Entity
    change: int
    cause: Cause


class Moved(Event, frozen=True, tag="moved"):
    """On foot. A move that is interrupted comes in several parts."""

    miniature: Entity
    path: tuple[Hex, ...]  # from where it stood
    turn: int = 0  # R16: the sixths of a full turn that it made with its first step


class Displaced(Event, frozen=True, tag="displaced"):
    """By a card or an ability."""

    miniature: Entity
    start: Hex
    end: Hex
    cause: Cause


class Pushed(Event, frozen=True, tag="pushed"):
    """R18"""

    miniature: Entity
    by: Entity
    start: Hex
    end: Hex


class StoodFirm(Event, frozen=True, tag="stood_firm"):
    """R19"""

    miniature: Entity
    cause: Cause


class Drowned(Event, frozen=True, tag="drowned"):
    """R23. `Fell` follows."""

    miniature: Entity


class GateSwung(Event, frozen=True, tag="gate_swung"):
    gate: Entity
    open: bool


class TerrainLaid(Event, frozen=True, tag="terrain_laid"):
    piece: Entity
    type: str
    at: Hexon


class TerrainRemoved(Event, frozen=True, tag="terrain_removed"):
    piece: Entity
    type: str
    at: Hexon
    by: Entity | None  # the huge miniature that destroyed it (R17); otherwise its time was up


class AttackDeclared(Event, frozen=True, tag="attack_declared"):
    attacker: Entity
    target: Entity
    ranged: bool


class Reacted(Event, frozen=True, tag="reacted"):
    miniature: Entity
    reaction: str  # "defend" or "counter"


class AttackMade(Event, frozen=True, tag="attack_made"):
    attacker: Entity | None
    target: Entity
    cause: Cause = field(name="name")  # the weapon, card or hazard
    kind: str  # "melee", "ranged", "free", "counter", "stray", "chain" or "effect"
    missile: Missile | None = None
    type: str = "physical"  # of damage
    others: tuple[Entity, ...] = ()  # in its area (R15)


class Dodged(Event, frozen=True, tag="dodged"):
    """R7: declared, before the attack is rolled."""

    miniature: Entity
    forced: bool


class StrayShot(Event, frozen=True, tag="stray_shot"):
    """R8"""

    attacker: Entity
    target: Entity
    dice: int


class AttackChained(Event, frozen=True, tag="attack_chained"):
    """R15"""

    attacker: Entity
    start: Hex
    target: Entity


class HarmlessAttackRolled(Event, frozen=True, tag="harmless_attack_rolled"):
    """R14, in place of `AttackCompared`."""

    attacker: Entity | None
    target: Entity
    succeeded: bool


class Unharmed(Event, frozen=True, tag="unharmed"):
    """R12: by its immunity."""

    miniature: Entity
    cause: Cause


class AttackCompared(Event, frozen=True, tag="attack_compared"):
    attacker: Entity | None
    target: Entity
    damage: int
    riposte: int  # B17


class Damaged(Event, frozen=True, tag="damaged"):
    miniature: Entity
    amount: int
    life: int  # afterwards
    cause: Cause


class Healed(Event, frozen=True, tag="healed"):
    miniature: Entity
    amount: int
    life: int  # afterwards


class Fell(Event, frozen=True, tag="fell"):
    miniature: Entity
    side: int
    profile: str
    at: Hex
    leader: bool


class ConditionGained(Event, frozen=True, tag="condition_gained"):
    miniature: Entity
    condition: Condition


class ConditionEnded(Event, frozen=True, tag="condition_ended"):
    miniature: Entity
    condition: Condition


class HazardStruck(Event, frozen=True, tag="hazard_struck"):
    miniature: Entity
    piece: Entity


class FaithChanged(Event, frozen=True, tag="faith_changed"):
    side: int
    domain: Domain
    change: int
    cause: Cause


class CardDrawn(Event, frozen=True, tag="card_drawn"):
    """Only its own side may be shown which card it was."""

    reveals: ClassVar[Message] = Message("A God card has been drawn.")

    side: int
    card: str


class CardPlayed(Event, frozen=True, tag="card_played"):
    reveals: ClassVar[Message] = Message("A God card has been shown.")

    side: int
    card: str
    target: Entity | None


class CardResolved(Event, frozen=True, tag="card_resolved"):
    side: int
    card: str
    result: str  # "played", "cancelled" or "no-target"


class CardDiscarded(Event, frozen=True, tag="card_discarded"):
    reveals: ClassVar[Message] = Message("A God card has been shown.")

    side: int
    card: str


class AbilityUsed(Event, frozen=True, tag="ability_used"):
    miniature: Entity
    cause: Cause = field(name="name")


class ItemTaken(Event, frozen=True, tag="item_taken"):
    miniature: Entity
    item: Entity


class ItemDropped(Event, frozen=True, tag="item_dropped"):
    item: Entity
    at: Hex


class ItemShifted(Event, frozen=True, tag="item_shifted"):
    """R4: it is shoved aside, or follows its escort."""

    item: Entity
    start: Hex
    end: Hex


class ReserveLost(Event, frozen=True, tag="reserve_lost"):
    """R3: the game ends without it."""

    miniature: Entity


class LossesCounted(Event, frozen=True, tag="losses_counted"):
    """R27, as a game ends in which a goal asks."""

    costs: tuple[int, int]  # that each side has lost


class ScoreCapped(Event, frozen=True, tag="score_capped"):
    """R28, as the game ends."""

    side: int
    earned: int


class ContractDrawn(Event, frozen=True, tag="contract_drawn"):
    """R29. Only its own side may be shown which it was."""

    reveals: ClassVar[Message] = Message("A contract has been drawn.")

    side: int
    contract: str


class ContractKept(Event, frozen=True, tag="contract_kept"):
    """Only its own side may be shown which it was. Taking it back would show the next player."""

    reveals: ClassVar[Message] = Message("A contract has been kept.")

    side: int
    contract: str


class ContractMet(Event, frozen=True, tag="contract_met"):
    reveals: ClassVar[Message] = Message("A contract has been shown.")

    side: int
    contract: str


class TurnEnded(Event, frozen=True, tag="turn_ended"):
    turn: int
    scores: tuple[int, int]


# A scenario's events


class Withdrawn(Event, frozen=True, tag="withdrawn"):
    """It has left the game, and does not count as slain."""

    miniature: Entity
    at: Hex


class VortexOpened(Event, frozen=True, tag="vortex_opened"):
    vortex: Entity
    hexon: Hexon


class PointsAwarded(Event, frozen=True, tag="points_awarded"):
    side: int
    points: int  # which may be negative
