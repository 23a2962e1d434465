"""Losses, counted by cost (R27)."""

from msgspec.structs import replace

from game.engine.entities import Entity
from game.rules.skirmish.battle import NOBODY, Battle, Loss
from game.rules.skirmish.events import ReserveLost
from game.rules.skirmish.miniatures import Miniature, own_profile
from game.rules.skirmish.profiles import Profile


def _in_form(battle: Battle, record: Miniature, profile: str) -> Profile:
    return own_profile(battle.library, replace(record, profile=profile, changes=None))


def _last_form(profile: Profile) -> str | None:
    """The profile that it transforms into when it loses its last life."""
    for index in profile.abilities_at.get("dying", ()):
        for effect in profile.abilities[index].effects:
            if effect.do == "transform" and effect.to in ("", "self"):
                return effect.what
    return None


def cost_and_life(battle: Battle, miniature: Entity) -> tuple[int, int, int]:
    """Its cost with its equipment, the life that it has left, and its full life.

    One that transforms at 0 life costs what its first form does, and has the life of both forms together.
    """
    record, profile, life = battle.miniature[miniature], battle.profile_of(miniature), battle.life[miniature]
    if record.former:
        if _last_form(first := _in_form(battle, record, record.former)) == record.profile:
            return first.cost, life, first.life + profile.life
    elif last := _last_form(profile):
        more = _in_form(battle, record, last).life
        return profile.cost, life + more, profile.life + more
    return profile.cost, life, profile.life


def is_under_half(battle: Battle, miniature: Entity) -> bool:
    _, left, full = cost_and_life(battle, miniature)
    return 2 * left < full


def cost_lost(battle: Battle, side: int) -> int:
    """The fallen in full, and half of each survivor that is under half its life."""
    survivors = (cost_and_life(battle, it) for it in battle.squad(side))
    halves = sum(cost // 2 for cost, left, full in survivors if 2 * left < full)
    return sum(loss.cost for loss in battle.losses[side]) + halves


def has_lost_less(battle: Battle, side: int) -> bool:
    """A side that has wiped out its enemy has, whatever it lost."""
    enemy = battle.opponent(side)
    if not (battle.squad(enemy) and battle.squad(side)):
        return not battle.squad(enemy)
    return cost_lost(battle, side) < cost_lost(battle, enemy)


def record_loss(battle: Battle, miniature: Entity) -> None:
    """It leaves the game."""
    side, record = battle.side[miniature], battle.miniature[miniature]
    if side != NOBODY:
        cost = cost_and_life(battle, miniature)[0]
        battle.losses[side] += (Loss(record.profile, miniature in battle.leader, cost),)
    battle.remove(miniature)
    battle.fallen[miniature] = record


def lose_reserves(battle: Battle) -> None:
    """R3, as the game ends."""
    for miniature in list(battle.held_back):
        battle.emit(ReserveLost(miniature))
        record_loss(battle, miniature)
