"""What free attacks, hazards and vortices are likely to cost a miniature that moves or acts."""

from game.ai.skirmish.damage_estimates import piece_damage
from game.ai.skirmish.greedy_worth import change_in_worth, mean_damage_cost
from game.ai.skirmish.trials import mean_after
from game.ai.skirmish.valuation import Valuation
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, members
from game.engine.options import Option
from game.rules.skirmish.actions import Action, Move, path_of
from game.rules.skirmish.activation import provoked_enemies
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.free_attacks import FreeAttack, record_strike
from game.rules.skirmish.paths import Peril, free_attackers, perils_along
from game.rules.skirmish.relocation import push_steps

PUSHED_WITHIN = 3  # hexes: about as far as a miniature is ever pushed aside


def peril_damage(values: Valuation, miniature: Entity, peril: Peril) -> float:
    if peril.kind == "free-attack":
        return values.stats.matchup(peril.piece, miniature).free
    return piece_damage(values.battle, miniature, peril.piece)


def move_damage(values: Valuation, move: Move) -> float:
    """To the active miniature, on its way and from the enemies that it pushes (R18)."""
    battle, miniature = values.battle, values.battle.current_activation.miniature
    met = [peril for _, peril in perils_along(battle, miniature, path_of(battle, move) or ())]
    pushed = {*free_attackers(battle, miniature, battle.footprint(miniature, move.to))} - {
        it.piece for it in met
    }
    met += [Peril("free-attack", it, 0) for it in sorted(pushed)]
    return sum(peril_damage(values, miniature, it) for it in met)


def provoked_damage(values: Valuation, there: Battle, action: Action) -> float:
    """From the free attacks for declaring an action, in a state in which the active miniature has moved."""
    miniature = there.current_activation.miniature
    return sum(values.stats.matchup(it, miniature).free for it in provoked_enemies(there, miniature, action))


def free_attack_cost(values: Valuation, action: Action) -> float:
    """What the active miniature is likely to lose to free attacks by declaring an action."""
    damage = provoked_damage(values, values.battle, action)
    return mean_damage_cost(values, values.battle.current_activation.miniature, damage)


def without_free_attacks(battle: Battle, option: Option) -> Battle:
    """A clone in which an option gives no free attack, so that one lucky miss cannot recommend it."""
    trial = battle.clone()
    if isinstance(option, Action):
        for enemy in provoked_enemies(battle, battle.current_activation.miniature, option):
            record_strike(trial, trial.current_activation.miniature, enemy)
    return trial


def push_worths(values: Valuation, positions: HexSet) -> dict[Hex, float]:
    """What comes of ending a move on an enemy, for the positions at which bad ground is near (R18)."""
    battle, board, miniature = values.battle, values.battle.board, values.battle.current_activation.miniature
    enemies = 0
    for other in battle.pieces_in(battle.swept(miniature, positions)):
        enemies |= battle.footprint(other) if battle.is_enemy(miniature, other) else 0
    if not enemies:
        return {}
    near = battle.landscape.deep
    for piece in (*battle.hazard, *battle.reserve):
        near |= board.flower(battle.hexon[piece])
    for _ in range(PUSHED_WITHIN if battle.profile_of(miniature).in_hexons else 1):
        near = board.expanded(near)
    worths, side = {}, battle.side[miniature]
    for hex_ in members(positions & battle.positions_touching(miniature, enemies & near)):

        def push(future: Battle, at: Hex = hex_) -> None:
            future.position[miniature] = at
            future.push(*(it for it in push_steps(future, miniature) if not isinstance(it, FreeAttack)))

        worths[hex_] = mean_after(battle, push, lambda future: change_in_worth(values, future, side))
    return worths
