"""How often the adventure is won, what happens in it, and how long it would take a person.

    python tests/benchmarks/difficulty.py [--games N] [--seed 0] [--jobs N] [PART ...]

The games are those of `simulate` with the same seed, from its second on. Tune with other seeds than 0.
"""

from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean, median, quantiles
from time import process_time
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.adventure.bot import Bot
from game.ai.adventure.spec import NORMAL
from game.ai.adventure.tally import count_deeds, turns_with_xulthul, uneventful_turns
from game.ai.lab.findings import Rate
from game.ai.players import players, visible_state
from game.ai.simulation import game_seed
from game.content.scenarios import load_scenario
from game.engine.options import Pass, Pick
from game.match.match import Match
from game.rules.adventure.events import CombatStarted, PhaseStarted
from game.rules.adventure.fight_on import fight_on
from game.rules.adventure.journey import AVATARS
from game.rules.adventure.players_turn import Lead
from game.rules.adventure.scenario import with_avatars
from game.rules.adventure.stances import CombatDecision

HABITS = {
    "never-splits": "splits",
    "never-defends": "defends",
    "never-shops": "shops",
    "only-waits": "races",
}
"""Each of these bots is `normal` without one skill."""
PLAYERS = players("adventure") | {
    name: Bot(skills=replace(NORMAL, **{skill: False})) for name, skill in HABITS.items()
}
LEVELS = ("easy", "normal", "hard")
SECONDS = {"order": 20, "stop": 10, "fight": 20, "phase": 4, "turn": 20}
"""A person's time: to think of an order, to answer in a fight, and to watch a creature, a phase, a turn."""


class Trial(NamedTuple):
    scenario: str = "three-wells"
    avatars: int | None = None
    difficulty: str = "normal"
    player: str = "normal"
    timed: bool = False  # whether to count a person's stops, which takes a quarter longer


class Played(NamedTuple):
    won: bool
    with_xulthul: int | None  # the players' turns after he came
    uneventful: int  # turns
    timed: Counter  # what a person spends time on
    deeds: Counter
    thinking: list[float]  # the seconds of each avatar's turn


PARTS = {
    "parties": [Trial(avatars=party, difficulty=level) for party in range(1, 9) for level in LEVELS],
    "habits": [Trial(player=it) for it in ("normal", *HABITS)],
    "players": [Trial(player=it) for it in ("easy", "normal", "hard", "expert")],
    "scenarios": [
        Trial(it, timed=True) for it in ("three-wells", "lone-light", "uncharted-lands", "shadow-war")
    ],
}
GAMES = {"parties": 200, "habits": 400, "players": 400, "scenarios": 200}


@cache
def scenario_of(trial):
    return with_avatars(load_scenario(trial.scenario), trial.avatars, difficulty=trial.difficulty)


def stop(state, prompt, option):
    """What a person who plays the whole party is asked here, if anything. One answer serves them all."""
    step = prompt.step
    if isinstance(step, Lead):
        return None if isinstance(option, Pass | Pick) else ("order", object())
    if state.combat is None:
        return None if step.interrupts and not step.matters(state) else ("stop", object())
    if fight_on(state, prompt):
        return None
    return "stop", state.turn, state.combat.foe, state.combat.phase, isinstance(step, CombatDecision)


def play(trial, seed, number):
    scenario = scenario_of(trial)
    match = Match(scenario, game_seed(seed, 1 + number), (trial.player,) * len(scenario.avatars))
    match.take_events()
    start, thinking, stops, events = match.state.clone(), Counter(), set(), []
    while prompt := match.prompt:
        stream, started = match.streams[prompt.seat], process_time()
        option = PLAYERS[trial.player](visible_state(match, stream), prompt, stream)
        thinking[match.state.turn, prompt.seat] += process_time() - started
        if trial.timed:
            stops.add(stop(match.state, prompt, option))
        events += match.answer(option)
    timed = Counter({CombatStarted: "fight", PhaseStarted: "phase"}.get(type(it)) for it in events)
    timed.update(it[0] for it in stops if it)
    timed["turn"] = match.state.turn
    return Played(
        match.state.outcome.winner == AVATARS,
        turns_with_xulthul(events),
        uneventful_turns(events),
        timed,
        count_deeds(start, events),
        list(thinking.values()),
    )


def share(count, total):
    rate = Rate("", count, total)
    return "{:.0%} ({:.0%} to {:.0%})".format(rate.share, *rate.interval) if total else "none"


def report(trial, games, in_full=True):
    """No shipped adventure has a turn limit, so it is always a Shadow that brings Xulthûl."""
    means = {kind: fmean(it.timed[kind] for it in games) for kind in SECONDS}
    minutes = sum(means[kind] * seconds for kind, seconds in SECONDS.items()) / 60
    uneventful = fmean(it.uneventful for it in games) / means["turn"]
    late = [it for it in games if it.with_xulthul is not None]
    print(
        f"{trial.scenario} {len(scenario_of(trial).avatars)} x {trial.player} on {trial.difficulty}: "
        f"won {share(sum(it.won for it in games), len(games))}; "
        f"Xulthûl came {share(len(late), len(games))}, won {share(sum(it.won for it in late), len(late))}, "
        f"median {median([it.with_xulthul for it in late] or [0]):g} turns to go; "
        f"{uneventful:.1%} of {means['turn']:.1f} turns uneventful",
        flush=True,
    )
    if trial.timed:
        print(
            f"    {minutes:.0f} minutes: {', '.join(f'{mean:.0f} {kind}s' for kind, mean in means.items())}"
        )
    if in_full:
        slow = quantiles([seconds for it in games for seconds in it.thinking], n=20)[-1]
        deeds = sum((it.deeds for it in games), Counter())
        print(
            f"    thinking {fmean(sum(it.thinking) for it in games):.2f} s a game, "
            f"95% of an avatar's turns within {1000 * slow:.0f} ms\n"
            f"    {', '.join(f'{deed} {count / len(games):.2f}' for deed, count in sorted(deeds.items()))}",
            flush=True,
        )


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=f"of {', '.join(PARTS)}")
    parser.add_argument("--games", type=int, help="for each line; by default 200 or 400")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if set(arguments.parts) - set(PARTS) or (arguments.games or 0) < 0:
        parser.error(f"play at least one game, of any of these parts: {', '.join(PARTS)}")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for part in arguments.parts:
            numbers = range(arguments.games or GAMES[part])
            print(f"{part.title()}, {len(numbers)} games each")
            for trial in PARTS[part]:
                games = list(pool.map(partial(play, trial, arguments.seed), numbers, chunksize=10))
                report(trial, games, in_full=part != "parties")


if __name__ == "__main__":
    main()
