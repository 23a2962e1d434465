"""What profiles and equipment are worth in points, by a regression on games, and the best lists."""

from collections import Counter

import numpy as np

from game.rules.skirmish import roster
from game.rules.skirmish.library import Squad
from tools.training.squads import followers

# Before any game, a thing is taken to be worth its cost, give or take so many points and such a share of it.
DOUBT, DOUBT_BY_COST = 4, 0.2
FURTHER_COPY_DOUBT = 4  # the same for what a second or later copy adds, against the first
USUAL_SIZE = 300
LUCK = 70  # the points that the field and the uncounted luck are worth in one game of that size, roughly


def bought(squad):
    """Each later copy of a profile also counts under a key of its own, since it may add less."""
    copies = Counter([*squad.miniatures, *squad.equipment])
    return copies + Counter({(it, "further"): count - 1 for it, count in copies.items()})


class Worths:
    """A ridge regression of the first side's lead on what each side bought."""

    def __init__(self, library, games):
        self.costs = {id_: it.cost for id_, it in (*library.miniatures.items(), *library.equipment.items())}
        keys = sorted({key for game in games for squad in game.squads for key in bought(squad)}, key=str)
        counts = [[*map(bought, game.squads)] for game in games]
        more = np.array([[first[key] - second[key] for key in keys] for first, second in counts], float)
        costs = np.array([self.costs.get(key, 0) for key in keys])
        doubts = [
            DOUBT + DOUBT_BY_COST * self.costs[it] if it in self.costs else FURTHER_COPY_DOUBT for it in keys
        ]
        # The first column finds the lead that one point buys, and the next ones what the dice did.
        # The others find what that leaves unexplained. A larger game has more luck, and so counts less.
        luck, shares = np.array([it.luck for it in games]), np.sqrt([USUAL_SIZE / it.size for it in games])
        inputs = np.column_stack([more @ costs, luck, more]) * shares[:, None]
        leads, first = shares * [it.lead for it in games], 1 + luck.shape[1]
        precision = inputs.T @ inputs + np.diag([*[1e-9] * first, *((LUCK / it) ** 2 for it in doubts)])
        weights = np.linalg.solve(precision, inputs.T @ leads)
        self.lead_per_point, self.noise = weights[0], np.std(leads - inputs @ weights)
        errors = self.noise * np.sqrt(np.diag(np.linalg.inv(precision)))
        self.worth = self.costs | dict(zip(keys, costs + weights[first:] / weights[0], strict=True))
        self.error = dict(zip(keys, errors[first:] / weights[0], strict=True))

    def of(self, squad):
        return sum(self.worth.get(key, 0) * count for key, count in bought(squad).items())

    def best_list(self, library, faction, leader, size):
        """The legal one that is worth most, found exactly as a knapsack. The Leader has the equipment."""
        most = followers(library, faction, leader, size) | dict.fromkeys(
            roster.equipment_for(library, faction), 1
        )
        best = {self.costs[leader]: (0.0, ())}  # by the points spent
        for id_, limit in most.items():
            cost, each, further = self.costs[id_], self.worth[id_], self.worth.get((id_, "further"), 0)
            for spent, (worth, ids) in list(best.items()):
                for copies in range(1, min(limit, (size - spent) // cost) + 1):
                    found = worth + copies * each + (copies - 1) * further, ids + (id_,) * copies
                    best[spent + copies * cost] = max(found, best.get(spent + copies * cost, found))
        ids = max(best.values())[1]
        equipment = {it: leader for it in ids if it in library.equipment}
        return Squad(leader, faction, (leader, *(it for it in ids if it not in equipment)), equipment)
