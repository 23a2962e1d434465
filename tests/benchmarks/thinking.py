"""Times a bot in the checkout that `PYTHONPATH` names: `python thinking.py SCENARIO GAMES CHOICES`.

It uses only the documented names, so it also runs on a released version.
"""

import json
import resource
import sys
from itertools import islice
from time import process_time

from game.ai.players import choose
from game.content.scenarios import load_scenario
from game.match.match import Match


def main(name, games, most):
    scenario, choices, seconds = load_scenario(name), 0, 0.0
    for seed in range(games):
        match, limit = Match(scenario, 9000 + seed, ("normal", "normal")), choices + most
        while match.prompt and choices < limit:
            choices += len([*islice(match.prompt.options(), 2)]) > 1
            started = process_time()
            option = choose(match)
            seconds += process_time() - started
            match.answer(option)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps({"each": seconds / choices, "memory": memory}))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
