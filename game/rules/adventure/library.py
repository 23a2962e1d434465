"""Frozen definitions: every card, number and table of the adventure, as content files give them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.rules.adventure.cards import Ability, Consumable, Count, Fate, Haven, Mastery, Name, Treasure
from game.rules.effects.effect import Id
from game.rules.vortices.dice import MOST_DICE
from game.rules.vortices.lore import Lore

MOST_AVATARS = 8

Positive = Annotated[int, Meta(ge=1, le=99)]
Shift = Annotated[int, Meta(ge=-20, le=20)]
Level = Literal["easy", "normal", "hard"]
Might = Literal["combat", "wounds", "armour"]
CreatureKind = Literal["wild", "lair", "guardian", "shadow", "xulthul"]

Bands = dict[int, Count]
"""A table whose rows each hold from their number up: `{1: 0, 4: 1}` gives 0 for 1 to 3, and then 1."""


def look_up(bands: Bands, number: int) -> int:
    return bands[max((row for row in bands if row <= number), default=min(bands))]


class Terrain(Struct, frozen=True):
    """A6, A12"""

    cost: Annotated[int, Meta(ge=1, le=9)]
    bodies: Annotated[tuple[Id, ...], Meta(min_length=1)]  # by power; the last serves for all higher ones
    water: bool = False
    blocks_vortices: bool = False  # C3


class Party(Struct, frozen=True):
    """A5, A7. The tables go by the number of avatars."""

    life: Bands
    combat: dict[int, Shift]
    shards: Count
    treasures: Count
    recovery: Count
    dedicated_recovery: Count
    explore_dice: Annotated[int, Meta(ge=1, le=MOST_DICE)]  # C1
    names: Annotated[tuple[Name, ...], Meta(min_length=MOST_AVATARS)]  # for avatars that have none


class Strength(Struct, frozen=True):
    """A8, A11: one column of the creature generator."""

    combat: Count
    wound_dice: Annotated[int, Meta(ge=0, le=12)]
    life: Positive
    shards: Count
    rank: str = ""  # goes into the name of a wild or lair creature


class Generator(Struct, frozen=True):
    """S10 to S16, A11, A12"""

    powers: dict[int, Strength]
    power_roll: Bands
    lair_bonus: Count
    avatars_per_shadow_bonus: Positive
    ability_roll: Bands
    dark_well_bonus: Count
    guardian_power: Positive
    guardian_abilities: Count
    shadow_abilities: Bands  # by the number of avatars
    xulthul_extra_abilities: Count
    great_xulthul_power: Positive
    great_xulthul_from: Positive  # avatars
    treasures: dict[CreatureKind, Count]
    lair_hoard: Count = 99  # all the treasures that one lair will ever yield


class Fighting(Struct, frozen=True):
    """S8, S21, A13"""

    provoke: Annotated[int, Meta(ge=1, le=6)]
    wounds: Positive
    defending: Shift
    phases: Positive


class Shadows(Struct, frozen=True):
    """A3, A16, S35"""

    assault: Positive
    assault_per_region: Count
    quenching: Positive
    xulthul_recovery: Count
    limit: Positive
    might: dict[Might, Count] = {}  # what Xulthûl gains for each hidden Well


class Difficulty(Struct, frozen=True):
    xulthul_power: Positive  # A11
    shards: Shift = 0  # more for each avatar at the start
    treasures: Shift = 0  # likewise
    life: dict[int, Shift] = {}  # more for each avatar, by their number
    turns: Shift = 0  # more before Xulthûl comes
    assault: Shift = 0  # more turns for an assault


class Difficulties(Struct, frozen=True):
    easy: Difficulty
    normal: Difficulty
    hard: Difficulty


class Library(Lore, frozen=True, kw_only=True):
    """No two cards share an id."""

    terrain: dict[Id, Terrain]  # ground that is not listed counts as the first
    party: Party
    generator: Generator
    combat: Fighting
    shadows: Shadows
    difficulties: Difficulties
    masteries: dict[Id, Mastery]
    fates: dict[Id, Fate]
    treasures: dict[Id, Treasure]
    consumables: dict[Id, Consumable]
    abilities: dict[Id, Ability]
    cities: dict[Id, Haven]
    mystics: dict[Id, Haven]

    def havens(self, site_type: str) -> dict[str, Haven]:
        """The kinds that a city or a mystic may be of. Other sites have none."""
        return self.cities if site_type == "city" else self.mystics if site_type == "mystic" else {}
