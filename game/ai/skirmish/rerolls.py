"""Whether to spend a crystal on a die."""

from collections.abc import Callable
from functools import cache

from game.ai.skirmish.ending import EarlyEnd, early_end
from game.engine.entities import Entity
from game.engine.options import PASS, Option
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import Blow
from game.rules.skirmish.comparing import BlowResult, compare
from game.rules.skirmish.odds import odds_after_attack
from game.rules.skirmish.strike import OfferAttackRerolls, OfferDefenceRerolls
from game.rules.vortices.contact import OfferExploreRerolls, payout
from game.rules.vortices.dice import ATTACK, Roll, die_distribution
from game.rules.vortices.rolls import OfferRerolls, Reroll

SUCCESS_WORTH = 0.3  # in any other roll, such as that against Panic

DamageCost = Callable[[Entity, int], float]
"""What so much damage to a miniature costs its side."""
CrystalGain = Callable[[Entity, int], float]
"""What taking so many crystals from a vortex is worth."""


def best_reroll(
    battle: Battle, step: OfferRerolls, harm: DamageCost, gain: CrystalGain, price: float
) -> Option:
    """Only a die that is expected to bring more than the crystal's price."""
    if not step.matters(battle):
        return PASS

    side, poorer = step.seat(battle), battle.clone()
    poorer.crystals[side] -= 1
    kept, spent = early_end(battle, side), early_end(poorer, side)  # this crystal may be the lead

    def dealt(blow: Blow, result: BlowResult, end: EarlyEnd) -> float:
        damage, riposte, *_ = result
        struck_back = riposte and blow.attacker is not None and harm(blow.attacker, riposte)
        closer = end.of_damage(battle, blow.target, damage) - end.of_damage(battle, blow.attacker, riposte)
        return harm(blow.target, damage) - struck_back + closer

    @cache
    def worth(roll: Roll, end: EarlyEnd) -> float:
        match step:
            case OfferDefenceRerolls(blow):
                return -dealt(blow, compare(blow, battle.rolls[-2], roll), end)
            case OfferAttackRerolls(blow):
                results = odds_after_attack(battle.library.dice, blow, roll).items()
                return sum(float(share) * dealt(blow, result, end) for result, share in results)
            case OfferExploreRerolls(vortex):
                return gain(vortex, payout(battle, vortex, roll.successes(ATTACK)))
        return step.worth(battle, roll) * SUCCESS_WORTH

    roll = battle.rolls[-1]
    best: Option = PASS
    most = worth(roll, kept) + price
    for index, die in enumerate(roll.dice):
        faces = die_distribution(battle.library.dice, die).odds()
        estimate = sum(float(share) * worth(roll.with_face(index, face), spent) for face, share in faces)
        if estimate > most:
            best, most = Reroll(index), estimate
    return best
