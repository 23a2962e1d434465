"""A closer look at an attack: each reaction, and each way that the dice may fall, gets its own course."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.skirmish.course import Course, Intent
from game.ai.skirmish.forecast import Forecast
from game.ai.skirmish.worth import Odds, float_odds
from game.rules.skirmish.attack import Attack
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import weapon_blow
from game.rules.vortices.dice import DEFENCE


def scrutinized(forecast: Forecast, intent: Intent) -> float:
    """Against the reaction that suits the enemy best."""
    return min(over_outcomes(forecast, it) for it in _reactions(forecast.battle, intent))


def over_outcomes(forecast: Forecast, intent: Intent) -> float:
    """What follows a kill is not what follows a miss, so a mean wound stands badly for both."""
    battle, blow = forecast.battle, intent.blow
    if blow is None:
        return Course(forecast, intent).worth
    by_damage: dict[int, Odds] = {}
    for (damage, back), share in float_odds(battle, blow).items():
        damage = min(damage, battle.life[blow.target])
        odds = by_damage.setdefault(damage, {})
        odds[damage, back] = odds.get((damage, back), 0) + share
    worth = 0.0
    for odds in by_damage.values():
        chance = sum(odds.values())
        given = {result: share / chance for result, share in odds.items()}
        worth += chance * Course(forecast, intent._replace(odds=given)).worth
    return worth


def declared(battle: Battle) -> Intent | None:
    """The attack that has been declared and not yet rolled, if any."""
    attack = battle.pending(Attack)
    if attack is None or attack.target not in battle.position or not attack.stands(battle):
        return None
    counter = attack.counter(battle) if attack.countered else None
    return Intent(
        attack.attacker, battle.position[attack.attacker], blow=attack.blow(battle), counter=counter
    )


def _reactions(battle: Battle, intent: Intent) -> Iterator[Intent]:
    """B19"""
    yield intent
    blow = intent.blow
    if blow and battle.may_react(blow.target):
        reacted = intent._replace(spends=(intent.miniature, blow.target))
        yield reacted._replace(
            blow=replace(blow, defence=blow.defence.plus(DEFENCE, battle.library.defend_dice))
        )
        if blow.riposte:
            yield reacted._replace(counter=weapon_blow(battle, blow.target, intent.miniature, "counter"))
