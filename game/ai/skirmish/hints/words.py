"""Names and odds, as a Hint says them."""

from game.ai.skirmish.odds import blow_chances, float_odds
from game.engine.entities import Entity
from game.i18n import ContentText, Message
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import Blow
from game.rules.skirmish.losses import cost_and_life

MIN_KILL_CHANCE = 0.1  # the least chance of a kill that is given as the reason for an attack


def name_of(battle: Battle, piece: Entity) -> Message:
    if piece in battle.miniature:
        return battle.mention(piece)
    return Message("the marked vortex")


def the(name: str) -> Message:
    return Message("the {name}", name=ContentText(name))


def percent(chance: float) -> Message:
    """Nothing is called sure, or hopeless, that is not."""
    rounded = round(100 * chance)
    return Message("{number}%", number=min(99, max(1, rounded)) if 1e-9 < chance < 1 - 1e-9 else rounded)


def damage_chance(battle: Battle, blow: Blow, damage: int) -> float:
    return sum(share for (dealt, _), share in float_odds(battle, blow).items() if dealt >= damage)


def may_kill(battle: Battle, blow: Blow) -> bool:
    """Whether that is likely enough to speak of."""
    life = battle.life[blow.target]
    if cost_and_life(battle, blow.target)[1] > life:  # it has a second form
        return False
    return life == 1 or damage_chance(battle, blow, life) >= MIN_KILL_CHANCE


def attack_odds(battle: Battle, blow: Blow) -> Message:
    if blow.harmless:
        return Message("{chance} to take effect", chance=percent(blow_chances(battle, blow).hits))
    if blow.target in battle.gate:
        if not may_kill(battle, blow):
            return Message("{chance} to damage it", chance=percent(damage_chance(battle, blow, 1)))
        return Message(
            "{chance} to break it", chance=percent(damage_chance(battle, blow, battle.life[blow.target]))
        )
    if may_kill(battle, blow):
        return Message(
            "{chance} to kill it", chance=percent(damage_chance(battle, blow, battle.life[blow.target]))
        )
    return Message("{chance} to wound it", chance=percent(damage_chance(battle, blow, 1)))
