"""Bringing a miniature into the game, at set-up or later, and changing it into another."""

from functools import partial

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, lowest
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.events import Spawned, Transformed
from game.rules.skirmish.markers import nearest_of
from game.rules.skirmish.miniatures import Miniature
from game.rules.skirmish.profiles import MARKER_ROLES
from game.rules.skirmish.stats import drowning_positions


def add_miniature(battle: Battle, side: int, miniature: Miniature) -> Entity:
    """It is not yet on the board."""
    entity = battle.spawn(side=side)
    _become(battle, entity, miniature)
    return entity


def _become(battle: Battle, entity: Entity, miniature: Miniature) -> None:
    battle.miniature[entity] = miniature
    profile = battle.profile_of(entity)
    battle.life[entity] = profile.life
    battle.shape.pop(entity, None)
    battle.aura.pop(entity, None)
    if shape := profile.shape(turned=battle.side[entity] == 1):
        battle.shape[entity] = shape
    if profile.bonuses.auras:
        battle.aura[entity] = tuple(profile.bonuses.auras)
    if battle.side[entity] == NOBODY and profile.role in (*MARKER_ROLES, "gate"):
        battle.inert[entity] = True


def set_down(battle: Battle, miniature: Entity, hex_: Hex) -> None:
    """A big or huge one takes the Hexon of that hex."""
    at = battle.board.hexon(hex_) if battle.profile_of(miniature).in_hexons else hex_
    battle.position[miniature] = battle.home[miniature] = at
    battle.held_back.pop(miniature, None)


def dry_room(battle: Battle, miniature: Entity) -> HexSet:
    """The positions at which it could be set down. Nobody starts in deep water."""
    return battle.room_for(miniature) & ~drowning_positions(battle, miniature)


def arrive(battle: Battle, side: int, miniature: Miniature, near: Hex) -> Entity | None:
    """In mid-game, as near to a hex as there is room. With no room anywhere, it does not come."""
    entity = add_miniature(battle, side, miniature)
    if not (places := nearest_of(battle, dry_room(battle, entity), near)):
        battle.remove(entity)
        return None
    set_down(battle, entity, lowest(places))
    battle.emit(Spawned(entity, miniature.profile, None if side == NOBODY else side, battle.position[entity]))
    return entity


def summon(battle: Battle, side: int, profile: str, near: Hex) -> None:
    """It counts as activated in the turn that it comes."""
    if (entity := arrive(battle, side, Miniature(profile, summoned=True), near)) is not None:
        battle.activated[entity] = True


def transform(battle: Battle, miniature: Entity, profile: str) -> None:
    """It has the new profile's full life. With no room anywhere for its new size, it stays as it is."""
    old, life, here = battle.miniature[miniature], battle.life[miniature], battle.position[miniature]
    room = battle.room_for if drowning_positions(battle, miniature) >> here & 1 else partial(dry_room, battle)
    _become(battle, miniature, replace(old, profile=profile, changes=None, former=old.former or old.profile))
    if places := nearest_of(battle, room(miniature), here):
        battle.position[miniature] = lowest(places)
        battle.emit(Transformed(miniature, old.profile, profile))
    else:
        _become(battle, miniature, old)
        battle.life[miniature] = life
