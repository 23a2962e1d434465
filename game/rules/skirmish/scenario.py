"""A skirmish as its designer set it up."""

import re
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.board import GroundLooks
from game.engine.hexes import Cell
from game.engine.state import Scenario
from game.i18n import tr_content
from game.rules.effects.effect import Id
from game.rules.effects.script import Label, ScenarioEvent
from game.rules.skirmish.library import Deck, Faction, GroundKind, Library
from game.rules.skirmish.profiles import Life
from game.rules.skirmish.random_field import random_field
from game.rules.vortices.domains import Domain
from game.rules.vortices.library import VortexPlace

Turns = Annotated[int, Meta(ge=1, le=99)]
Points = Annotated[int, Meta(ge=1, le=999)]


class Placement(Struct, frozen=True):
    type: Id
    at: Cell | None = None  # without a place it is deployed in its side's zone (B5)
    leader: bool = False
    reserve: bool = False  # R3: it starts off the board
    equipment: tuple[Id, ...] = ()
    turn: Annotated[int, Meta(ge=0, le=5)] = 0  # R16: clockwise, in sixths of a full turn
    id: Id = ""
    name: Label = ""
    life: Life | None = None  # in place of its profile's
    wounds: Annotated[int, Meta(ge=0, le=99)] = 0
    orders: Id = ""
    target: Label = ""  # of those orders


class Side(Struct, frozen=True):
    name: str
    miniatures: tuple[Placement, ...]
    zone: tuple[Cell, ...] = ()  # a hex of each Hexon
    faction: Id = ""  # by default that of its Leader's first Domain
    deck: Deck | None = None  # by default its faction's

    @property
    def leader_profile(self) -> str:
        """The profile of its Leader."""
        return max(self.miniatures, key=lambda placement: placement.leader).type


class TerrainPiece(Struct, frozen=True):
    type: Id
    at: Cell


class Zone(Struct, frozen=True):
    """A named area, for events or to be held. The side with more miniatures in it holds it."""

    name: str
    at: tuple[Cell, ...] = ()  # a hex of each Hexon
    hexes: tuple[Cell, ...] = ()  # single ones


class Relic(Struct, frozen=True):
    """A marker (R4)."""

    at: Cell
    name: str = "Relic"
    escorted: Id = ""  # the profile of a prisoner or a load; by default it is carried


class HouseRules(Struct, frozen=True, omit_defaults=True):
    printed_ground: bool = False  # R24
    contracts: bool = False  # R29


Measure = Literal[
    "crystals",
    "losses",
    "leaders",
    "zones",
    "relic",
    "vortices-emptied",
    "vortices-devoted",
    "cost-slain",
    "fewer-losses",
    "leader-alive",
]
YES_OR_NO: tuple[Measure, ...] = ("fewer-losses", "leader-alive")
"""These count 1 or 0."""


class Goal(Struct, frozen=True):
    """`points` Victory Points for every `per` of what is measured, up to `max` in all."""

    score: Measure
    per: Points = 1
    points: Points = 1
    max: Points | None = None
    each_turn: bool = False  # scored as every turn ends, not only the last
    side: str = ""  # the name of the one side that has this goal; by default both have


class Skirmish(Scenario, frozen=True, kw_only=True):
    rules: ClassVar[str] = "skirmish"

    library: Library
    sides: tuple[Side, Side]
    turns: Turns = 6
    terrain: tuple[TerrainPiece, ...] = ()
    vortices: tuple[VortexPlace, ...] = ()
    zones: tuple[Zone, ...] = ()
    relics: tuple[Relic, ...] = ()
    victory: tuple[Goal, ...] = ()
    events: tuple[ScenarioEvent, ...] = ()
    max_score: Points | None = None  # R28
    house_rules: HouseRules = HouseRules()
    fixed_zones: bool = False  # the Attacker does not choose (R1)
    generated: bool = False  # each new game gets ground, zones, terrain and vortices from its seed
    briefing_names: tuple[str, ...] = ()  # what the briefing calls the sides, once squads have replaced them

    def for_seed(self, seed: int) -> Self:
        if not self.generated:
            return self
        field = random_field(seed, self.library)
        west, east = (replace(side, zone=camp) for side, camp in zip(self.sides, field.camps, strict=True))
        return replace(
            self,
            ground=field.ground,
            sides=(west, east),
            terrain=tuple(TerrainPiece(*piece) for piece in field.terrain),
            vortices=field.vortices,
            generated=False,  # so that a save and its replay keep this field
        )

    def shown_briefing(self) -> str:
        """It is translated as it was written, and only then are the sides given their present names."""
        words = tr_content(self.briefing)
        if not self.briefing_names:
            return words
        pairs = zip(self.briefing_names, self.sides, strict=False)
        names = {tr_content(old): tr_content(side.name) for old, side in pairs}
        # All at once, since the sides may have swapped factions.
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)({either})(?!\w)", lambda found: names[found[0]], words)

    def ground_kinds(self) -> dict[str, GroundKind]:
        return self.library.ground_kinds(self.house_rules.printed_ground)

    def ground_looks(self) -> GroundLooks:
        return self.library.ground_looks()

    def offers_zones(self) -> bool:
        """R1. A side that has a placed miniature or a goal of its own belongs where it is, as with events."""
        placed = any(it.at is not None for side in self.sides for it in side.miniatures)
        own_goals = self.events or any(goal.side for goal in self.victory)
        return not (self.fixed_zones or placed or own_goals) and all(side.zone for side in self.sides)

    def seats(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    def faction(self, side: int) -> Faction | None:
        """None if the side names none and no faction has its Leader's Domain."""
        factions = self.library.factions
        if named := self.sides[side].faction:
            return factions[named]
        domain = self._leader_domain(side)
        return next((faction for faction in factions.values() if faction.domain is domain), None)

    def domain(self, side: int) -> Domain:
        faction = self.faction(side)
        return faction.domain if faction else self._leader_domain(side)

    def deck(self, side: int) -> tuple[str, ...]:
        deck, faction = self.sides[side].deck, self.faction(side)
        if deck is None:
            return faction.deck if faction else ()
        return deck

    def contract_deck(self, side: int) -> tuple[str, ...]:
        """R29: the contracts that this battlefield has enough of everything for."""
        own, enemy, vortices = self.sides[side], self.sides[1 - side], len(self.vortices)
        most = {
            "crystals": sum(vortex.reserve for vortex in self.vortices),
            "discards": len(self.deck(side)),
            "invaders": len(own.miniatures) if enemy.zone else 0,
            **dict.fromkeys(("vortices-emptied", "vortices-devoted", "vortices-watched"), vortices),
            **dict.fromkeys(("losses", "enemies-wounded", "enemies-afflicted"), len(enemy.miniatures)),
        }
        contracts = self.library.contracts.items()
        return tuple(id_ for id_, it in contracts if it.at_least <= most.get(it.score, it.at_least))

    def _leader_domain(self, side: int) -> Domain:
        return self.library.miniatures[self.sides[side].leader_profile].domains[0]
