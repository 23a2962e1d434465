"""Terrain pieces that come and go: lasting areas such as smoke, and what a huge miniature destroys (R17)."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from game.engine.entities import Entity
from game.engine.hexsets import Hex, Hexon, inside
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.events import TerrainLaid, TerrainRemoved
from game.rules.skirmish.profiles import Size
from game.rules.skirmish.stats import FLYING, has_trait


def add_terrain(battle: Battle, type_: str, hexon: Hexon) -> Entity:
    kind = battle.library.terrain[type_]
    components = {"blocks": kind.blocks, "cover": kind.cover, "hazard": kind.hazard}
    return battle.spawn(
        terrain=type_,
        hexon=hexon,
        **{table: component for table, component in components.items() if component},
    )


def may_lay(battle: Battle, hexon: Hexon) -> bool:
    """A Hexon holds one piece. A lasting area gives way to a new one."""
    piece = battle.landscape.terrain.get(hexon)
    return battle.board.is_whole(hexon) and (piece is None or piece in battle.last_turn)


def lay(battle: Battle, type_: str, hexon: Hexon, turns: int) -> None:
    """It lasts to the end of this turn, or of a later one."""
    if (old := battle.landscape.terrain.get(hexon)) is not None:
        _remove(battle, old)
    piece = add_terrain(battle, type_, hexon)
    battle.last_turn[piece] = battle.turn + turns - 1
    battle.update_landscape()
    battle.emit(TerrainLaid(piece, type_, hexon))


def clear_lapsed(battle: Battle) -> None:
    for piece in [it for it, turn in battle.last_turn.items() if turn <= battle.turn]:
        _remove(battle, piece)


def destroyed_on(battle: Battle, miniature: Entity, path: Sequence[Hex], turn: int = 0) -> list[Entity]:
    """R17: the Volume Landscape that it enters, if it is huge. Flight passes over all but the last."""
    if miniature not in battle.shape or battle.profile_of(miniature).size is not Size.HUGE:
        return []
    trail = battle.trail(miniature, path, turn)
    entered = trail[-1] if has_trait(battle, miniature, FLYING) else reduce(or_, trail)
    return [it for it in inside(battle.hexon, entered) if it in battle.blocks]


def destroy_volume_landscape(battle: Battle, miniature: Entity, pieces: Sequence[Entity]) -> None:
    for piece in pieces:
        _remove(battle, piece, miniature)


def _remove(battle: Battle, piece: Entity, by: Entity | None = None) -> None:
    removed = TerrainRemoved(piece, battle.terrain[piece], battle.hexon[piece], by)
    battle.remove(piece)
    battle.update_landscape()
    battle.emit(removed)
