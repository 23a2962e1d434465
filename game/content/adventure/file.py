"""An adventure as its file is written."""

from typing import Annotated

from msgspec import Meta

from game.content.head import Head
from game.engine.hexes import Cell
from game.rules.adventure.library import MOST_AVATARS, Level
from game.rules.adventure.scenario import MOST_REGIONS, Avatar, Generated, HouseRules, Region, SitePlace
from game.rules.vortices.lore import VortexPlace


class AdventureFile(Head, frozen=True, kw_only=True):
    avatars: Annotated[tuple[Avatar, ...], Meta(min_length=1, max_length=MOST_AVATARS)]
    generated: Generated | None = None  # in place of a map, the start, sites, regions and vortices
    start: Cell | None = None
    sites: tuple[SitePlace, ...] = ()
    regions: Annotated[tuple[Region, ...], Meta(max_length=MOST_REGIONS)] = ()  # by default, one
    turns: Annotated[int, Meta(ge=1, le=999)] = 24
    difficulty: Level = "normal"
    house_rules: HouseRules = HouseRules()
    vortices: tuple[VortexPlace, ...] = ()
