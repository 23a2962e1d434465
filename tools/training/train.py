"""Train the bots' network further: `python -m tools.training.train`. It needs the `training` extra."""

import pickle
from argparse import ArgumentParser
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from game.ai.simulation import cores
from game.ai.skirmish.network import WEIGHTS_FILE, shipped_weights
from game.ai.workers import Workers
from tools.training.inputs import input_means
from tools.training.self_play import TrainingGame, play_training_game

EPOCHS = 8  # through all the games so far, after each round of games


def main() -> None:
    from tools.training.fitting import fit_weights, initial_weights  # the workers need not load PyTorch

    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--games", type=int, default=700, help="in each round")
    parser.add_argument("--from-nothing", action="store_true", help="as is needed once the inputs change")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes")
    parser.add_argument("--record", type=Path, help="a file that keeps the games, to add to in a later run")
    parser.add_argument("-o", "--output", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    weights, record = None if arguments.from_nothing else shipped_weights(), arguments.record
    games: list[TrainingGame] = pickle.loads(record.read_bytes()) if record and record.exists() else []
    for _ in range(arguments.rounds):
        numbers = range(len(games), len(games) + arguments.games)
        with closing(Workers(partial(play_training_game, weights), numbers, arguments.jobs)) as workers:
            games += tqdm(workers, total=len(numbers), unit="game")
        if record:
            record.write_bytes(pickle.dumps(games))
        weights = fit_weights(games, weights or initial_weights(games[0]), EPOCHS)
        np.savez(arguments.output, **weights | input_means())


if __name__ == "__main__":
    main()
