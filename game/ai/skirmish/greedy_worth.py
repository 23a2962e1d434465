"""What wounds, blows and a whole battle are worth as things stand, with nothing foreseen."""

from game.ai.skirmish.damage_estimates import (
    CONDITION_COSTS,
    CONDITION_SHARE,
    condition_damage,
    ground_damage,
)
from game.ai.skirmish.odds import blow_chances, fall_chance, float_odds
from game.ai.skirmish.valuation import Valuation
from game.engine.entities import Entity
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.blows import Blow

WOUNDS = 0.7  # the share of a miniature's worth that goes with its life; the rest goes when it falls
LAST_WOUNDS = 0.2  # the same in the last turn, when little but a kill counts
MODIFIER = 0.04  # per point, for one that soon ends
LASTING_MODIFIER = 0.3  # the same for the rest of the game, as a share of the miniature's usefulness


def miniature_worth(values: Valuation, miniature: Entity) -> float:
    """What its side loses, and the other gains, if it goes from unhurt to dead."""
    stake = values.stake(miniature)
    return stake.usefulness + stake.bounty + stake.halfway


def _wound_share(values: Valuation) -> float:
    return WOUNDS if values.turns_left else LAST_WOUNDS


def damage_cost(values: Valuation, miniature: Entity, damage: float) -> float:
    """To its side."""
    stake, wounds = values.stake(miniature), _wound_share(values)
    share = wounds * min(damage, stake.life) / stake.full + (1 - wounds) * (damage >= stake.life)
    return (stake.usefulness + stake.bounty) * share + (damage >= stake.margin) * stake.halfway


def mean_damage_cost(values: Valuation, miniature: Entity, damage: float) -> float:
    """The same for damage that is still to be rolled."""
    if damage <= 0:
        return 0.0
    stake, wounds = values.stake(miniature), _wound_share(values)
    share = wounds * min(damage, stake.life) / stake.full + (1 - wounds) * fall_chance(stake.life, damage)
    halfway = stake.halfway and stake.halfway * fall_chance(stake.margin, damage)
    return (stake.usefulness + stake.bounty) * share + halfway


def harm_worth(values: Valuation, side: int, miniature: Entity, damage: float) -> float:
    """To a side, of damage to anybody. A prisoner counts for the side that has it, or else for both."""
    battle = values.battle
    if miniature in battle.item:
        escort, share = battle.carrier.get(miniature), min(1, damage / battle.life[miniature])
        holder = side if escort is None else battle.side[escort]
        return (
            share * values.rates[holder]["relic"] * (-0.5 if escort is None else -1 if holder == side else 1)
        )
    return damage_cost(values, miniature, damage) * (-1 if battle.side[miniature] == side else 1)


def blow_worth(values: Valuation, side: int, blow: Blow) -> float:
    """To a side, of the damage both ways."""
    worth = 0.0
    for (damage, back), share in float_odds(values.battle, blow).items():
        if damage:
            worth += share * harm_worth(values, side, blow.target, damage)
        if back and blow.attacker is not None:
            worth += share * harm_worth(values, side, blow.attacker, back)
    return worth


def condition_worth(values: Valuation, side: int, blow: Blow) -> float:
    """To a side, of the condition that a blow may give."""
    battle, target = values.battle, blow.target
    if not blow.condition or (not values.turns_left and target in battle.activated):
        return 0.0
    damage = min(CONDITION_SHARE * CONDITION_COSTS[blow.condition].overall, battle.life[target] - 0.5)
    return blow_chances(battle, blow).afflicts * harm_worth(values, side, target, damage)


def change_in_worth(values: Valuation, future: Battle, side: int) -> float:
    """What a side gains against the other. Of where the miniatures are, only the ground underfoot counts."""
    battle, changed = values.battle, set[Entity]()
    for table in ("miniature", "life", "conditions", "modifiers", "position", "carrier", "activated"):
        if (before := getattr(battle, table)) != (after := getattr(future, table)):
            changed |= {it for it in before.keys() | after.keys() if before.get(it) != after.get(it)}
    if battle.hexon != future.hexon:
        for _, hexon in battle.hexon.items() ^ future.hexon.items():
            changed.update(battle.pieces_in(battle.board.flower(hexon)))
    return _worth_of(Valuation(future), sorted(changed), side) - _worth_of(values, sorted(changed), side)


def _worth_of(values: Valuation, miniatures: list[Entity], side: int) -> float:
    worth = values.holdings(side) - values.holdings(1 - side)
    for miniature in miniatures:
        if (its := values.battle.side.get(miniature, NOBODY)) != NOBODY:
            worth += _remaining_worth(values, miniature) * (1 if its == side else -1)
    return worth


def _is_threatened(values: Valuation, miniature: Entity) -> bool:
    """Whether an enemy that is still to act this turn is near."""
    battle = values.battle
    return miniature in battle.position and any(
        enemy in battle.position
        and battle.distance(miniature, enemy) <= values.stats[enemy].striking_distance
        for enemy in battle.unactivated(battle.opponent(battle.side[miniature]))
    )


def _remaining_worth(values: Valuation, miniature: Entity) -> float:
    """What a miniature is still worth. The points for slaying it come with the score, not from here."""
    battle, stake, looming = values.battle, values.stake(miniature), 0.0
    if values.turns_left or miniature not in battle.activated:
        looming = condition_damage(battle, miniature) if miniature in battle.conditions else 0
        if miniature in battle.position and not battle.is_active(miniature):  # whose plan reckons with it
            looming += ground_damage(battle, miniature, battle.position[miniature])
    missing = min(stake.full, stake.full - stake.life + looming)
    worth = stake.usefulness - (stake.usefulness + stake.bounty) * _wound_share(values) * missing / stake.full
    for modifier in battle.modifiers.get(miniature, ()):
        if modifier.until != "turn" or _is_threatened(values, miniature):
            worth += modifier.amount * (
                LASTING_MODIFIER * stake.usefulness if modifier.until == "game" else MODIFIER
            )
    return worth
