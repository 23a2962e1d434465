"""Fitting the weights to the notes of many games, by temporal differences."""

from collections.abc import Sequence

import numpy as np
import torch

from assets.school.practice import FATES, Notes
from game.ai.skirmish.experience import Array, Figures, Weights, correction, impressions

FIRST, OUTLOOK, SECOND = 48, 24, 32  # the widths of the network's layers
HINDSIGHT = 0.6  # how far a position is judged by those after the next; more lets in more of the dice's luck
FATE_WEIGHT = 0.6  # of the error in one miniature's fate, beside that in a position's lead
OUTLIER = 3.0  # standard points; a larger error counts only in proportion
RATE, DECAY, BATCH = 0.004, 0.35, 512


def untaught(notes: Notes) -> Weights:
    """Weights that correct nothing yet."""
    miniature, side, chance = notes.miniatures.shape[-1], notes.sides.shape[-1], np.random.default_rng(0)
    layers = {"miniature": (miniature, FIRST), "first": (FIRST, SECOND), "outlook": (OUTLOOK, SECOND)}
    layers |= dict.fromkeys(("own_side", "other_side"), (side, FIRST)) | dict.fromkeys(
        ("own_means", "other_means"), (side, OUTLOOK)
    )
    layers |= dict.fromkeys(("own_squad", "other_squad"), (FIRST, OUTLOOK)) | {"fates": (SECOND, FATES)}
    blank = {
        "first_bias": (FIRST,),
        "outlook_bias": (OUTLOOK,),
        "second_bias": (SECOND,),
        "fates_bias": (FATES,),
    }
    heads = {"each": (SECOND, 1), "bounty": (SECOND, 1), "side": (OUTLOOK, 1)}
    weights = {name: chance.normal(0, 0.5 / shape[0] ** 0.5, shape) for name, shape in layers.items()}
    return weights | {name: np.zeros(shape) for name, shape in (blank | heads).items()}


class _Positions:
    """Those of all the games, in one run."""

    def __init__(self, games: Sequence[Notes]) -> None:
        *columns, leads = zip(*games, strict=True)
        self.counts, self.miniatures, self.allegiances, self.fates, self.sides, self.foreseen = map(
            np.concatenate, columns
        )
        self.leads, self.lengths = np.array(leads), np.array([len(it.counts) for it in games])
        self.starts = self.counts.cumsum() - self.counts

    def batch(self, chosen: Array) -> tuple[Figures, Array]:
        """With their fates. Smaller positions are padded with miniatures of neither side."""
        places = np.arange(self.counts[chosen].max())
        real = places < self.counts[chosen, None]
        rows = (self.starts[chosen, None] + places) * real
        squads = np.stack([real & (self.allegiances[rows] == side) for side in (0, 1)], 1)
        arrays = self.miniatures[rows], self.sides[chosen], squads, self.fates[rows]
        *figures, fates = (torch.from_numpy(it).float() for it in arrays)
        return Figures(*figures), fates

    def targets(self, weights: Weights) -> Array:
        """The correction that each position needed, going by what was thought of those that followed."""
        judged = self.foreseen.copy()
        for chosen in np.array_split(self.counts.argsort(), len(judged) // BATCH + 1):
            figures, _ = self.batch(chosen)
            judged[chosen] += correction(weights, figures, *impressions(weights, figures)).numpy()
        targets, ends, leads = np.zeros_like(judged), self.lengths.cumsum(), self.leads.copy()
        for back in range(1, self.lengths.max() + 1):
            going = self.lengths >= back
            here = ends[going] - back
            targets[here] = leads[going]
            leads[going] = HINDSIGHT * leads[going] + (1 - HINDSIGHT) * judged[here]
        return torch.from_numpy(targets - self.foreseen)


def _error(weights: Weights, figures: Figures, fates: Array, targets: Array) -> Array:
    outlook, second = impressions(weights, figures)
    corrections = correction(weights, figures, outlook, second)
    in_leads = 2 * torch.nn.functional.huber_loss(corrections, targets, reduction="sum", delta=OUTLIER)
    in_fates = ((second @ weights["fates"] + weights["fates_bias"] - fates) ** 2).sum(
        -1
    ) * figures.squads.sum(1)
    return (in_leads + FATE_WEIGHT * in_fates.sum()) / BATCH


def study(games: Sequence[Notes], weights: Weights, sweeps: int) -> Weights:
    """The result is a running mean of the weights on the way, which is steadier than the last."""
    torch.set_num_threads(1)  # more only get in each other's way on so small a network
    positions, chance = _Positions(games), np.random.default_rng(len(games))
    steady = {name: torch.tensor(it, dtype=torch.float32) for name, it in weights.items()}
    moving = {name: it.clone().requires_grad_() for name, it in steady.items()}
    optimizer = torch.optim.AdamW(moving.values(), weight_decay=DECAY, fused=True)
    for sweep in range(sweeps):
        optimizer.param_groups[0]["lr"] = RATE * (1 - 0.8 * sweep / sweeps)
        targets, count = positions.targets(steady), len(positions.counts)
        batches = np.array_split(chance.permutation(count), count // BATCH + 1)
        for chosen in batches:
            optimizer.zero_grad()
            for alike in np.array_split(chosen[positions.counts[chosen].argsort()], 2):  # less padding
                _error(moving, *positions.batch(alike), targets[alike]).backward()
            optimizer.step()
            for name, it in steady.items():
                it.lerp_(moving[name].detach(), min(1, 3 / len(batches)))
    return {name: it.numpy() for name, it in steady.items()}
