"""Frozen definitions: every card, number and table of the adventure, as content files give them."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, field

from game.rules.adventure.cards import (
    CLEAR,
    Ability,
    Catch,
    Colour,
    Consumable,
    Count,
    CreatureKind,
    DomainCard,
    Encounter,
    Fate,
    Mastery,
    Name,
    Quest,
    Shop,
    Treasure,
)
from game.rules.effects.effect import Id
from game.rules.vortices.dice import MAX_DICE
from game.rules.vortices.domains import Domain
from game.rules.vortices.library import VortexLibrary

MAX_AVATARS = 8

Positive = Annotated[int, Meta(ge=1, le=99)]
Adjustment = Annotated[int, Meta(ge=-20, le=20)]
Sides = Annotated[int, Meta(ge=0, le=3)]
DifficultyName = Literal["easy", "normal", "hard"]
XulthulStat = Literal["combat", "wounds", "armour"]
T = TypeVar("T")

ThresholdTable = dict[int, Count]
"""A table whose rows each hold from their number up: `{1: 0, 4: 1}` gives 0 for 1 to 3, and then 1."""


def look_up(table: Mapping[int, T], number: int) -> T:
    rows = [row for row in table if row <= number]
    return table[max(rows) if rows else min(table)]


class Terrain(Struct, frozen=True):
    """A6, A12"""

    cost: Annotated[int, Meta(ge=1, le=9)]
    bodies: Annotated[tuple[Id, ...], Meta(min_length=1)]  # by power; the last serves for all higher ones
    water: bool = False
    blocks_vortices: bool = False  # C3
    colour: Colour = CLEAR  # A8: of the soulshards that are gained on it


class PartyRules(Struct, frozen=True, kw_only=True):
    """A5 to A7. The tables go by the number of avatars."""

    life: ThresholdTable
    combat: dict[int, Adjustment] = field(default_factory=lambda: {1: 0})
    shards: Count
    treasures: Count
    lone_movement: Count = 0  # A6: more, for an avatar that begins a turn alone in its hex
    recovery: Count
    dedicated_recovery: Count
    explore_dice: Annotated[int, Meta(ge=1, le=MAX_DICE)]  # C1
    names: Annotated[tuple[Name, ...], Meta(min_length=MAX_AVATARS)]  # for avatars that have none


class PowerLevel(Struct, frozen=True):
    """A8, A11: one column of the creature generator."""

    combat: Count
    wound_dice: Annotated[int, Meta(ge=0, le=12)]
    life: Positive
    shards: Count
    rank: str = ""  # goes into the name of a wild or lair creature


class GeneratorRules(Struct, frozen=True):
    """S10 to S16, A11, A12"""

    powers: dict[int, PowerLevel]
    power_roll: ThresholdTable
    lair_bonus: Count
    avatars_per_shadow_bonus: Positive
    ability_roll: ThresholdTable
    dark_well_bonus: Count
    guardian_power: Positive
    guardian_abilities: Count
    shadow_abilities: ThresholdTable  # by the number of avatars
    xulthul_extra_abilities: Count
    great_xulthul_power: Positive
    great_xulthul_from: Positive  # avatars
    treasures: dict[CreatureKind, Count]
    lair_hoard: Count = 99  # all the treasures that one lair will ever yield
    looted_shards: Count = 99  # the most soulshards that it yields after those
    consumables: dict[CreatureKind, Count] = {}


class CombatRules(Struct, frozen=True):
    """S8, S21, A13"""

    provoke: Annotated[int, Meta(ge=1, le=6)]
    wounds: Positive
    defending: Adjustment
    phases: Positive
    flee: Annotated[int, Meta(ge=1, le=6)] = 3


class ShadowRules(Struct, frozen=True):
    """A3, A16, S35"""

    assault: Positive
    assault_per_region: Count
    quenching: Positive
    xulthul_recovery: Count
    limit: Positive
    might: dict[XulthulStat, Count] = {}  # what Xulthûl gains for each hidden Well
    xulthul_speed: Positive = 1
    quenching_per_region: Adjustment = 0  # for each after the first
    spawn_on_rim: bool = False  # of the Realm, and not in its middle


class LandRules(Struct, frozen=True):
    """A17 to A19"""

    landmarks: Count  # for each region
    blight: bool  # whether Shadows leave it behind them
    dark_well_blight: Count  # how many hexes it spreads from a dark Well that a Shadow reveals
    blight_shards: Count  # more for a victory on it
    ward: Count  # the life that a stronghold's first ward costs
    gate_delay: Count  # the moves that a Shadow loses at a gate whose Guardian has been beaten


PLAIN_LAND = LandRules(landmarks=0, blight=False, dark_well_blight=0, blight_shards=0, ward=1, gate_delay=0)
"""That of a save that has no such rules."""


class Pull(Struct, frozen=True):
    """C3: by how many sides a steered drift is shifted towards the arrow. With 3 it never misses."""

    allied: Sides
    neutral: Sides
    hostile: Sides


class ConvergenceRules(Struct, frozen=True):
    """C3, C5, C7, C9, C10"""

    pull: Pull
    catch: Catch  # of a vortex whose Devotion has no card
    blight_per_crystal: Positive  # in hexes
    first_shadows: Count = 0  # for each region
    quenching: Adjustment = 0  # more turns for Xulthûl to put out a Well


class Pace(Struct, frozen=True):
    """A15, A16: how fast the Shadows come."""

    speed: Positive = 1  # in hexes a turn
    life: Count = 0  # with which one spawns
    assault: Adjustment = 0  # more turns


class Difficulty(Struct, frozen=True):
    xulthul_power: Positive  # A11
    shards: Adjustment = 0  # more for each avatar at the start
    treasures: Adjustment = 0  # likewise
    life: dict[int, Adjustment] = {}  # more for each avatar, by their number
    turns: Adjustment = 0  # more before Xulthûl comes
    assault: Adjustment = 0  # more turns for an assault
    pace: dict[int, Pace] = {}  # by the number of avatars
    prices: Count = 0  # more for every card in a shop
    xulthul_roll: Adjustment = 0  # more for his power roll


class Difficulties(Struct, frozen=True):
    easy: Difficulty
    normal: Difficulty
    hard: Difficulty


class Library(VortexLibrary, frozen=True, kw_only=True):
    """No two cards share an id."""

    terrain: dict[Id, Terrain]  # ground that is not listed counts as the first
    party: PartyRules
    generator: GeneratorRules
    combat: CombatRules
    shadows: ShadowRules
    difficulties: Difficulties
    masteries: dict[Id, Mastery]
    fates: dict[Id, Fate]
    treasures: dict[Id, Treasure]
    consumables: dict[Id, Consumable]
    abilities: dict[Id, Ability]
    cities: dict[Id, Shop]
    mystics: dict[Id, Shop]
    light_well: Shop | None = None
    land: LandRules = PLAIN_LAND
    encounters: dict[Id, Encounter] = {}
    quests: dict[Id, Quest] = {}
    domains: dict[Domain, DomainCard] = {}
    convergence: ConvergenceRules | None = None
    """An older save has none. Then every vortex drifts in every round, and avatars make contact singly."""

    def encounters_on(self, terrain: str) -> list[str]:
        return [id_ for id_, it in self.encounters.items() if not it.terrain or terrain in it.terrain]

    def shops(self, site_type: str) -> dict[str, Shop]:
        """The kinds that a city or a mystic may be of. Other sites have none."""
        return self.cities if site_type == "city" else self.mystics if site_type == "mystic" else {}
