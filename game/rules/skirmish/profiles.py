"""What is printed on a miniature's card (R6, R16), and on its equipment (R25)."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.hexes import SEVEN_HEXES, THREE_HEXES, Shape
from game.engine.hexons import hexons_shape
from game.i18n import Message
from game.rules.effects.causes import Cause, cause_id
from game.rules.effects.effect import Id
from game.rules.skirmish.abilities import Ability, Bonuses, DamageType, SmallNumber, Time
from game.rules.vortices.dice import Pool
from game.rules.vortices.domains import Domain

Life = Annotated[int, Meta(ge=1, le=30)]
Cost = Annotated[int, Meta(ge=0, le=400)]
Missile = Literal["arrow", "spell"]
Role = Literal["leader", "melee", "ranged", "support", "hireling", "summoned", "prisoner", "load", "gate"]
MARKER_ROLES = ("prisoner", "load")
"""Of escorted markers (R4, R5). Nothing harms a load."""
UNFIELDED_ROLES = ("summoned", *MARKER_ROLES, "gate")
"""No squad buys these."""


class Condition(StrEnum):
    """B21, in the order in which they resolve."""

    BURNING = "burning"
    POISONED = "poisoned"
    BLEEDING = "bleeding"
    SLOWED = "slowed"
    STUNNED = "stunned"
    PANIC = "panic"


CONDITION_NAMES = {
    Condition.BURNING: Message("Burning"),
    Condition.POISONED: Message("Poisoned"),
    Condition.BLEEDING: Message("Bleeding"),
    Condition.SLOWED: Message("Slowed"),
    Condition.STUNNED: Message("Stunned"),
    Condition.PANIC: Message("Panic"),
}


CONDITION_TYPES = {
    Condition.BURNING: DamageType.FIRE,
    Condition.POISONED: DamageType.POISON,
    Condition.PANIC: DamageType.MENTAL,
}
"""R12: immunity to the type keeps the condition off, whatever would bring it."""


class Size(StrEnum):
    """R16, from the smallest."""

    INFANTRY = "infantry"
    LARGE = "large"
    BIG = "big"
    HUGE = "huge"


_RANKS = {size: rank for rank, size in enumerate(Size)}


class Weapon(Struct, frozen=True, dict=True, cache_hash=True, omit_defaults=True):
    """An attack (R6)."""

    name: str
    dice: Pool = Pool()
    damage: SmallNumber = 1  # 0 makes an attack without Damage (R14)
    reach: Annotated[int, Meta(ge=1, le=20)] = 1  # Hexons at range or for the big and huge, else hexes
    time: Time = 1
    missile: Missile = "arrow"  # how a shot of it looks
    ranged: bool = False  # which a profile's `melee` and `ranged` need not say
    type: DamageType = DamageType.PHYSICAL
    ethereal: bool = False
    condition: Condition | None = None  # R13
    keywords: tuple[Id, ...] = ()
    abilities: tuple[Ability, ...] = ()  # they count only for this attack

    @property
    def cause(self) -> Cause:
        return cause_id("weapon", self.name)

    @cached_property
    def bonuses(self) -> Bonuses:
        return Bonuses.of(self.abilities)

    @cached_property
    def words(self) -> tuple[str, ...]:
        """What an ability's `against` can say of it."""
        return self.type.value, "ranged" if self.ranged else "melee", *("ethereal",) * self.ethereal


class Limit(Struct, frozen=True):
    """R25: how many copies of a profile a Leader may take."""

    type: Id
    most: SmallNumber


class Profile(Struct, frozen=True, dict=True, cache_hash=True, omit_defaults=True):
    name: str
    domains: Annotated[tuple[Domain, ...], Meta(min_length=1, max_length=4)]
    cost: Cost
    life: Life
    defence: Pool
    melee: Weapon | None = None
    ranged: Weapon | None = None
    attacks: Annotated[tuple[Weapon, ...], Meta(max_length=8)] = ()  # any others
    size: Size = Size.INFANTRY
    hexons: Literal[2, 3] = 2  # that it fills, if it is huge
    step: SmallNumber = 3  # in Hexons for the big and huge, like its Run
    run: SmallNumber = 6
    explore: Pool = Pool(attack=1)
    explore_reach: SmallNumber = 1
    keywords: tuple[Id, ...] = ()  # their abilities are added when the library is read
    abilities: tuple[Ability, ...] = ()
    role: Role = "melee"
    figure: Id = ""  # by default the profile's id
    faction: Id = ""  # by default it serves each faction that has one of its Domains
    limit: SmallNumber | None = None  # of copies in a squad
    limits: tuple[Limit, ...] = ()  # a Leader's own, in place of those
    character: bool = False  # it may have equipment, as any Leader may

    @cached_property
    def melee_weapons(self) -> tuple[Weapon, ...]:
        first = (replace(self.melee, ranged=False),) if self.melee else ()
        return first + tuple(it for it in self.attacks if not it.ranged)

    @cached_property
    def ranged_weapons(self) -> tuple[Weapon, ...]:
        first = (replace(self.ranged, ranged=True),) if self.ranged else ()
        return first + tuple(it for it in self.attacks if it.ranged)

    @cached_property
    def weapons(self) -> tuple[Weapon, ...]:
        return self.melee_weapons + self.ranged_weapons

    @cached_property
    def bonuses(self) -> Bonuses:
        return Bonuses.of(self.abilities)

    @cached_property
    def every_ability(self) -> tuple[Ability, ...]:
        """Its weapons' too."""
        return self.abilities + tuple(it for weapon in self.weapons for it in weapon.abilities)

    def named_causes(self) -> list[tuple[Cause, str]]:
        return [(it.cause, it.name) for it in self.weapons] + [
            (it.cause, it.name) for it in self.every_ability
        ]

    @cached_property
    def abilities_at(self) -> dict[str, list[int]]:
        indexes: dict[str, list[int]] = {}
        for index, ability in enumerate(self.abilities):
            indexes.setdefault(ability.when, []).append(index)
        return indexes

    @cached_property
    def rank(self) -> int:
        """For comparing sizes."""
        return _RANKS[self.size]

    @cached_property
    def in_hexons(self) -> bool:
        """R16: whether it moves and reaches in Hexons."""
        return self.size in (Size.BIG, Size.HUGE)

    def shape(self, turned: bool = False) -> Shape:
        """Empty for one hex. One side's are turned half round, so that a mirrored field is fair."""
        shapes = {Size.LARGE: THREE_HEXES, Size.BIG: SEVEN_HEXES, Size.HUGE: hexons_shape(self.hexons)}
        shape = shapes.get(self.size, ())
        return tuple((-q, -r) for q, r in shape) if turned else shape


class Equipment(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """R25: a card that adds to a character's profile."""

    name: str
    cost: Cost = 0
    domains: tuple[Domain, ...] = ()  # of the factions that may take it; by default any may
    life: SmallNumber = 0
    attacks: tuple[Weapon, ...] = ()
    keywords: tuple[Id, ...] = ()
    abilities: tuple[Ability, ...] = ()
    emblem: Id = ""
