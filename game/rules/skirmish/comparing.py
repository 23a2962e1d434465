"""What the two rolls of a blow come to (B15 to B18, R7, R13, R14). The steps and the odds both use this."""

from typing import NamedTuple

from game.rules.skirmish.blows import Blow
from game.rules.vortices.dice import (
    AGILITY,
    ATTACK,
    CRITICAL,
    DEFENCE,
    MASTERY,
    SUCCESS,
    Die,
    Face,
    Roll,
    Tally,
)


class BlowResult(NamedTuple):
    damage: int = 0
    riposte: int = 0  # back to the attacker
    afflicts: bool = False  # the target gets the blow's condition
    succeeded: bool = False  # R14: its effects happen


Parried = tuple[int, int, bool]
"""The successes that get through, the Criticals that strike back, and whether a Critical gets through."""


def guarding_die(blow: Blow) -> Die:
    return AGILITY if blow.dodging else DEFENCE


def breached_face(blow: Blow, thrust: Tally, guard: Tally) -> Face | None:
    """B18: that of the successful Defence die to reroll, which is the best one."""
    if not (blow.breach and thrust.criticals and any(guard)):
        return None
    return CRITICAL if guard.criticals else SUCCESS


def breach_target(blow: Blow, attack: Roll, defence: Roll) -> int | None:
    face = breached_face(blow, attack.tally(ATTACK), defence.tally(DEFENCE))
    return None if face is None else defence.dice.index(DEFENCE) + defence.showing(DEFENCE).index(face)


def parry(blow: Blow, thrust: Tally, guard: Tally) -> Parried:
    """Defence Criticals go to ordinary Successes first. That cancels as many, and leaves more to strike back.

    They go to Criticals first only if that keeps a condition off.
    """
    criticals, ordinary = thrust
    parries, stopped = (0, sum(guard)) if blow.dodging else guard
    ordinary = ordinary - stopped if ordinary > stopped else 0
    if parries >= criticals + (0 if blow.condition else ordinary):
        on_criticals = criticals
    else:
        on_criticals = parries - ordinary if parries > ordinary else 0
    survivors = ordinary + criticals - parries
    return survivors if survivors > 0 else 0, parries - on_criticals, criticals > on_criticals


def result_of(blow: Blow, parried: Parried, mastery: int) -> BlowResult:
    survivors, ripostes, critical = parried
    if blow.immune:
        return BlowResult()
    if blow.harmless:
        succeeded = blow.diceless or survivors > 0
        return BlowResult(afflicts=succeeded and blow.condition is not None, succeeded=succeeded)
    damage = (survivors + min(survivors, mastery)) * blow.damage
    afflicts = blow.condition is not None and damage > 0 and critical
    return BlowResult(damage, ripostes * blow.riposte, afflicts, damage > 0)


def compare(blow: Blow, attack: Roll, defence: Roll) -> BlowResult:
    parried = parry(blow, attack.tally(ATTACK), defence.tally(guarding_die(blow)))
    return result_of(blow, parried, attack.successes(MASTERY))
