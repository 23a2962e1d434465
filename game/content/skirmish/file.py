"""A skirmish as its file is written."""

from typing import Annotated

from msgspec import Meta, Struct

from game.content.head import Name, ScenarioHead
from game.engine.hexes import Cell
from game.rules.effects.effect import Id
from game.rules.effects.script import MAX_EVENTS, ScenarioEvent
from game.rules.skirmish.library import Deck
from game.rules.skirmish.scenario import Goal, HouseRules, Placement, Points, Relic, TerrainPiece, Turns, Zone
from game.rules.vortices.library import VortexPlace

MAX_GOALS = 32


class SideEntry(Struct, frozen=True):
    """A side lists its miniatures, or names a ready-made squad."""

    name: Name
    miniatures: tuple[Placement, ...] = ()
    squad: Id = ""
    zone: tuple[Cell, ...] = ()
    faction: Id = ""
    deck: Deck | None = None


class SkirmishFile(ScenarioHead, frozen=True, kw_only=True):
    sides: Annotated[tuple[SideEntry, ...], Meta(min_length=2, max_length=2)]
    turns: Turns = 6
    generated: bool = False
    terrain: tuple[TerrainPiece, ...] = ()
    vortices: tuple[VortexPlace, ...] = ()
    zones: tuple[Zone, ...] = ()
    relics: tuple[Relic, ...] = ()
    victory: Annotated[tuple[Goal, ...], Meta(max_length=MAX_GOALS)] = ()
    events: Annotated[tuple[ScenarioEvent, ...], Meta(max_length=MAX_EVENTS)] = ()
    max_score: Points | None = None
    house_rules: HouseRules = HouseRules()
    fixed_zones: bool = False
