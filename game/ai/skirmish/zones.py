"""Who is likely to hold each zone as a turn ends."""

from collections.abc import Iterable
from math import tanh
from typing import NamedTuple

STAYS, STEPS_IN, RUNS_IN = 0.95, 0.8, 0.6  # the chance that a miniature with an activation to spare is there
LATER = 0.75  # the same in a turn to come, for one that is in time
SURE, UNSURE = 0.45, 0.7  # by how many miniatures a count may be out, this turn and later
TIPPING = 0.3  # a miniature is needed most where its side is behind by so much


class Claimant(NamedTuple):
    sign: int  # 1 for our side, -1 for the enemy
    alive: float
    step: int
    run: int
    activations: int  # until the turn in question ends
    distances: list[int]  # to each zone


def _presence(claimant: Claimant, distance: int, later: bool) -> float:
    if later:
        lateness = distance / (claimant.run * claimant.activations + 1)
        return LATER / (1 + lateness * (0.4 + 2 * lateness * lateness))
    if not claimant.activations:
        return distance == 0
    if distance == 0:
        return STAYS
    return STEPS_IN if distance <= claimant.step else RUNS_IN * (distance <= claimant.run)


def zones_worth(claimants: Iterable[Claimant], zones: int, stakes: tuple[float, float], later: bool) -> float:
    """Given our stake and the enemy's. Each miniature in turn goes where it is likeliest to tip the count."""
    leads = [0.0] * zones
    for claimant in claimants:
        most, best, there = 0.0, 0, 0.0
        for zone, distance in enumerate(claimant.distances):
            presence = _presence(claimant, distance, later)
            surplus = leads[zone] * claimant.sign + TIPPING
            if (need := presence * presence / (1 + surplus * surplus)) > most:
                most, best, there = need, zone, presence
        leads[best] += claimant.sign * claimant.alive * there
    doubt = UNSURE if later else SURE
    return sum(stakes[0] * _held(lead, doubt) - stakes[1] * _held(-lead, doubt) for lead in leads)


def _held(lead: float, doubt: float) -> float:
    return (1 + tanh((lead - 0.5) / doubt)) / 2
