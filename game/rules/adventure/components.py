"""The frozen records that an adventure's state is made of."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from game.engine.entities import Entity
from game.engine.hexes import Axial
from game.engine.hexsets import Hex
from game.rules.adventure.cards import CreatureKind


class Well(StrEnum):
    LIGHT = "light"
    DARK = "dark"
    OUT = "out"  # a light Well that Xulthûl has put out


class TurnProgress(Struct, frozen=True, omit_defaults=True):
    """What an avatar has rolled and done in this turn."""

    began: Hex | None = None  # S8
    movement_die: int = 0
    fate_die: int = 0
    lone_movement: int = 0  # A6: for having begun the turn alone
    spent: int = 0  # movement points
    acted: bool = False  # S5
    resting: bool = False
    done: bool = False  # it has given up its move and action, unless its band brings it something new
    drew_fate: bool = field(default=False, name="fated")  # it has had this turn's fate card
    invoked: tuple[str, ...] = ()  # in this turn or, in combat, this phase
    # No rule limits these (S6, S7). Bots go by them, so as not to repeat themselves for ever.
    joined: bool = False
    left: bool = False
    cards_used: int = 0  # outside combat


class Creature(Struct, frozen=True):
    kind: CreatureKind
    body: str
    features: tuple[str, ...]
    power: int
    life: int  # when unhurt
    home: Entity | None = None  # its lair or stronghold
    abilities: tuple[str, ...] = ()  # they are its hand, and name it even when that is gone


class Combat(Struct, frozen=True):
    foe: Entity
    creature: Creature  # outlasts the foe, for the spoils
    at: Hex
    avatars: tuple[Entity, ...]  # those still in it
    phase: int = 0  # 0 is precombat
    defending: tuple[Entity, ...] = ()
    withdrawing: tuple[Entity, ...] = ()
    foe_hit_in: int | None = None  # the last phase in which it was
    declared: tuple[Entity, ...] = ()  # those who have given a stance for this phase
    used_item: tuple[Entity, ...] = ()  # S17, S18: in this phase, or in precombat
    target: Entity | None = None  # whom the creature has shown that it will attack in this phase
    guard: Entity | None = None  # who takes the target's place
    fleeing: tuple[Entity, ...] = ()
    silenced: tuple[str, ...] = ()  # the abilities that the creature is without until the end


class Cast(Struct, frozen=True):
    """Six-sided dice as they lie. The highest counts."""

    figure: Entity
    purpose: Literal["combat", "luck"]
    faces: tuple[int, ...]  # highest first
    bonus: int
    against: int | None = None  # a luck roll's number, or the creature's total

    @property
    def total(self) -> int:
        return self.faces[0] + self.bonus

    @property
    def margin(self) -> int:
        return self.total - (self.against or 0)


class Spoils(Struct, frozen=True):
    """S24: an item that lies for the taking until the turn ends."""

    card: str
    heirs: tuple[Entity, ...]
    at: Hex | None = None  # older saves do not say


class CompanionOrder(Struct, frozen=True, omit_defaults=True):
    kind: Literal["follow", "hunt", "go", "hold"]
    to: Hex | None = None  # where to go


class PostedQuest(Struct, frozen=True):
    card: str
    site: Entity  # the city or mystic that posted it


class RealmShadow(Struct, frozen=True):
    """A15: the Shadow in the Realm, whose centre is (0, 0)."""

    shadow: Entity
    at: Axial = (0, 0)
    life: int = 0


class InCombat:
    """Marks the steps that are dropped when a combat is decided in mid-phase."""

    __slots__ = ()
