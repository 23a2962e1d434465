"""Whether `hard` beats a copy of itself that ignores one part of the game.

    python -m tests.benchmarks.blind_spots [--games 100] [--seed 0] [--jobs N] [THING ...]

Both sides have the same 200-point list, on a random field, and each battle is played from both seats. The
list is the one of several random ones that has most to do with the thing, such as the most shooters for
cover. The lead is corrected for the luck of the dice, by a regression on each game's surplus of successes.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from msgspec.structs import replace

from game.ai.lab.findings import Rate
from game.ai.players import random_player, visible_state
from game.ai.skirmish import greedy
from game.ai.skirmish.hard import HARD
from game.engine.chance import RandomStream
from game.engine.options import PASS, Destinations
from game.match.match import Match
from game.rules.skirmish.actions import Move, legal_actions
from game.rules.skirmish.attack import React
from game.rules.skirmish.dodge import ChooseDodge
from game.rules.skirmish.relocation import PushAside
from game.rules.skirmish.scenario import Goal
from game.rules.skirmish.squads import with_squads
from game.rules.vortices.drift import TurnVortex
from game.rules.vortices.events import DiceRolled
from game.rules.vortices.rolls import OfferRerolls
from tests.benchmarks.armies import ROLLS, field, leaders, surplus
from tools.training.squads import random_squad

POINTS, LISTS = 200, 30
CRYSTALS = (Goal("crystals"),)
KILLS = (Goal("cost-slain", per=15),)


def passing(kind, view, prompt, stream):
    return PASS if isinstance(prompt.step, kind) else HARD(view, prompt, stream)


def at_random(kind, view, prompt, stream):
    return (random_player if isinstance(prompt.step, kind) else HARD)(view, prompt, stream)


def without_pushes(battle):
    miniature = battle.current_activation.miniature
    others, choices = battle.occupied(besides=miniature), []
    for choice in legal_actions(battle):
        if isinstance(choice, Destinations) and isinstance(choice.option, Move):
            taken = battle.turned(miniature, choice.option.turn).positions_touching(miniature, others)
            choice = replace(choice, hexes=choice.hexes & ~taken)
        choices += [choice] if getattr(choice, "hexes", True) else []
    return choices


def never_pushing(view, prompt, stream):
    with patch.object(greedy, "legal_actions", without_pushes):
        return at_random(PushAside, view, prompt, stream)


def without_cover(landscape):
    return replace(landscape, walls=0)


def as_plain(landscape):
    """Forest hides nobody, and hills add no range. It still sees how far it can move, and deep water."""
    plain = {id_: replace(it, poor_visibility=False, range=0) for id_, it in landscape.ground.items()}
    return replace(landscape, ground=plain)


class Same:
    """A landscape as a key. Bots remember things by its identity, so a changed one must be made only once."""

    def __init__(self, landscape):
        self.landscape = landscape

    def __hash__(self):
        return id(self.landscape)

    def __eq__(self, other):
        return self.landscape is other.landscape


@lru_cache(maxsize=8)
def changed(change, same):
    return change(same.landscape)


def misled(change, view, prompt, stream):
    """An answer that the real field does not allow is replaced by that of `hard`."""
    shown = view.clone()
    shown.landscape = changed(change, Same(view.landscape))
    if change is without_cover:
        shown.cover.clear()
    option = HARD(shown, prompt, stream)
    return option if prompt.offers(option) else HARD(view, prompt, stream)


class Thing(NamedTuple):
    blind: Callable
    has_to_do_with: Callable = lambda profile: 0
    goals: tuple = ()  # by default, those of the field


def shoots(profile):
    return profile.cost * bool(profile.ranged_weapons)


THINGS = {
    "aiming": Thing(partial(at_random, TurnVortex), goals=CRYSTALS),
    "rerolls": Thing(partial(passing, OfferRerolls), goals=KILLS),
    "reactions": Thing(partial(passing, React), goals=KILLS),
    "dodge": Thing(partial(passing, ChooseDodge), lambda it: it.defence.agility > it.defence.defence, KILLS),
    "pushing": Thing(never_pushing, lambda it: bool(it.rank)),
    "cover": Thing(partial(misled, without_cover), shoots, KILLS),
    "ground": Thing(partial(misled, as_plain), shoots, KILLS),
}


def battle(thing, number):
    stream, library = RandomStream(f"blind/{number}"), field().library
    lists = [random_squad(library, *stream.choice(leaders()), POINTS, stream) for _ in range(LISTS)]
    squad = max(
        lists, key=lambda it: sum(thing.has_to_do_with(library.miniatures[id_]) for id_ in it.miniatures)
    )
    return replace(with_squads(field(), [squad, squad]), victory=thing.goals or field().victory)


def play(name, game):
    """The lead of `hard`, and its luck in each kind of roll."""
    (number, seat), thing = divmod(game, 2), THINGS[name]
    match, luck, sides = Match(battle(thing, number), number, ("random",) * 2), dict.fromkeys(ROLLS, 0.0), {}
    while prompt := match.prompt:
        sides |= match.state.side
        player, stream = HARD if prompt.seat == seat else thing.blind, match.streams[prompt.seat]
        for event in match.answer(player(visible_state(match, stream), prompt, stream)):
            if isinstance(event, DiceRolled) and event.roll.purpose in luck and event.roll.owner in sides:
                luck[event.roll.purpose] += surplus(event.roll) * (
                    1 if sides[event.roll.owner] == seat else -1
                )
    scores = match.state.scores()
    return scores[seat] - scores[1 - seat], *luck.values()


def report(name, results):
    leads, luck = np.array(results)[:, 0], np.array(results)[:, 1:]
    weights = np.linalg.lstsq(luck - luck.mean(0), leads - leads.mean(), rcond=None)[0]
    pairs = (leads - luck @ weights).reshape(-1, 2).mean(1)
    wins, draws = (leads > 0).sum(), (leads == 0).sum()
    rate = Rate("", wins + draws / 2, len(leads))
    print(
        f"{name}: {wins} won, {draws} drawn, {len(leads) - wins - draws} lost; {rate.share:.0%}",
        "({:.0%} to {:.0%});".format(*rate.interval),
        f"lead {pairs.mean():+.2f} ± {1.96 * pairs.std(ddof=1) / len(pairs) ** 0.5:.2f} VP",
        flush=True,
    )


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("things", nargs="*", default=list(THINGS), help=f"of {', '.join(THINGS)}")
    parser.add_argument("--games", type=int, default=100, help="for each; an even number")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first battle")
    arguments = parser.parse_args()
    if set(arguments.things) - set(THINGS) or arguments.games < 4 or arguments.games % 2:
        parser.error(f"play an even number of games, at least 4, for any of these: {', '.join(THINGS)}")
    games = range(2 * arguments.seed, 2 * arguments.seed + arguments.games)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for name in arguments.things:
            report(name, list(pool.map(partial(play, name), games)))


if __name__ == "__main__":
    main()
