"""Why a hex is a good one."""

from collections.abc import Iterator
from operator import itemgetter

from game.ai.skirmish.damage_estimates import would_drown
from game.ai.skirmish.hints.words import name_of, the
from game.ai.skirmish.neighbourhood import loose_markers
from game.ai.skirmish.walking import MAX_DISTANCE
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, hexset, members
from game.i18n import ContentText, Message, PluralMessage
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.ground import PLAIN, ground_under


def _ground(battle: Battle, miniature: Entity, here: Hex | None, hex_: Hex) -> Message | None:
    """What it gains by the ground (R24), if there are shooters for that to matter."""
    before, after = (
        PLAIN if here is None else ground_under(battle, miniature, here),
        ground_under(battle, miniature, hex_),
    )
    if after.range > max(0, before.range) and battle.profile_of(miniature).ranged_weapons:
        return Message("its shots reach further from there")
    enemies = (it for it in battle.position if battle.is_enemy(miniature, it))
    if after.poor_visibility > before.poor_visibility and any(
        battle.profile_of(it).ranged_weapons for it in enemies
    ):
        return Message("Poor Visibility shelters it from shots there")
    return None


def place_reason(battle: Battle, miniature: Entity, hex_: Hex) -> Message:
    """The plainest thing that is true of a hex, and was not of the one that the miniature leaves."""
    here = battle.position.get(miniature)
    for zone, area in zip(battle.scenario.zones, battle.landscape.zones, strict=True):
        if area & battle.footprint(miniature, hex_):
            return Message("there it counts toward holding {zone}", zone=ContentText(zone.name))
    if here is not None and battle.vortices_under(miniature) and not battle.vortices_under(miniature, hex_):
        return Message("it gets out of the vortex")
    if here is not None and would_drown(battle, miniature, here) and not would_drown(battle, miniature, hex_):
        return Message("it gets out of the deep water")
    if ground := _ground(battle, miniature, here, hex_):
        return ground

    def distance(start: Hex | None, area: HexSet) -> int:
        return (
            MAX_DISTANCE
            if start is None
            else min(battle.distance_to(miniature, it, start) for it in members(area))
        )

    enemies = [it for it in battle.position if battle.is_enemy(miniature, it)]
    aims = [*_sites(battle), *((name_of(battle, it), battle.footprint(it)) for it in enemies)]
    nearer = (
        (distance(hex_, area), name) for name, area in aims if distance(hex_, area) < distance(here, area)
    )
    steps, aim = min(nearer, key=itemgetter(0), default=(MAX_DISTANCE, None))
    threats = hexset(it for enemy in enemies for it in battle.hexes_of(enemy))
    if threats and distance(here, threats) < distance(hex_, threats) < steps:
        return Message("it gets further from the nearest enemy")
    if aim is None:
        return Message("it stands best there for the turns to come")
    if steps == 0:
        return Message("that puts it at {aim}", aim=aim)
    if steps == 1:
        return Message("that puts it beside {aim}", aim=aim)
    return PluralMessage(
        "that puts it {count} hex from {aim}", "that puts it {count} hexes from {aim}", steps, aim=aim
    )


def _sites(battle: Battle) -> Iterator[tuple[Message, HexSet]]:
    yield from ((the(battle.item[item]), 1 << hex_) for item, hex_ in loose_markers(battle).items())
    yield from zip(
        (ContentText(it.name) for it in battle.scenario.zones), battle.landscape.zones, strict=True
    )
    yield from ((Message("a vortex"), battle.board.flower(battle.hexon[it])) for it in battle.reserve)
