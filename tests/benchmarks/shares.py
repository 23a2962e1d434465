"""Where the time goes in random play and in the thinking of `normal`: `python -m tests.benchmarks.shares`.

A timer interrupts the games a thousand times a second, and notes which of some functions is running. So the
shares say how much could be gained if one of them took no time at all. It needs Linux or macOS.
"""

import random
import signal
from collections import Counter

from game.ai.players import choose
from game.content.scenarios import load_scenario
from game.match.match import Match

# The innermost one counts.
ENGINE = {
    "_ask": "Listing the legal answers",
    "refusal": "Checking the answer",
    "safest_path": "Finding the safest path",
    "advance": "Carrying out the rules",
    "pick_evenly": "Spelling out every option, and picking one",
}
NORMAL = {
    "Analysis.__init__": "Setting up forecasts",
    "Projection.__init__": "Running forecasts",
    "Attacks._forecast": "The odds and effects of attacks",
    "GreedyPlanner.__init__": "Listing actions and rating hexes",
    "PlanSearch.best": "Making up plans, and finding their paths",
    "try_answer": "Trying cards and reactions on copies",
}


def pick_evenly(match):
    return random.choice([*match.prompt.options(), *match.state.free_actions(match.prompt.seat)])


def shares(parts, name, player, games):
    scenario, counts = load_scenario(name), Counter()

    def note(_, frame):
        while frame and frame.f_code.co_qualname not in parts:
            frame = frame.f_back
        counts[parts[frame.f_code.co_qualname] if frame else "The rest"] += 1

    random.seed(0)
    signal.signal(signal.SIGPROF, note)
    signal.setitimer(signal.ITIMER_PROF, 0.001, 0.001)
    for seed in range(games):
        match = Match(scenario, seed, ("normal",) * len(scenario.seats()))
        while match.prompt:
            match.answer(player(match))
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(name)
    for part, count in counts.most_common():
        print(f"  {count / counts.total():4.0%}  {part}")


def main():
    for name in ("first-contact", "highkeep", "three-wells"):
        shares(ENGINE, name, pick_evenly, 300)
    for name in ("first-contact", "highkeep"):
        shares(NORMAL, name, choose, 8)


if __name__ == "__main__":
    main()
