"""How strong the skirmish players are, and how long they think.

    python tests/benchmarks/strength.py [--games 200] [--seed 0] [--jobs N] [PLAYER:PLAYER ...]

No player was tuned on these battles. Half are the shipped scenarios but First Contact. The rest are random
fields, with the goals of those scenarios that need no fixed places, and squads of 200, 300 and 400 points
mustered at random. Each battle is played twice, with the seats swapped.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean, quantiles
from time import process_time

from msgspec.structs import replace

from game.ai.lab.findings import Rate
from game.ai.players import players, visible_state
from game.ai.skirmish.normal import NORMAL
from game.content.catalogue import catalogue
from game.content.scenarios import load_scenario
from game.engine.chance import RandomStream
from game.match.match import Match
from game.rules.skirmish.events import ActivationEnded, ActivationStarted
from game.rules.skirmish.library import SQUAD_SIZES
from tools.training.battles import random_side

PAIRINGS = ("easy:random", "normal:easy", "hard:normal", "expert:hard", "normal:incurious")
OUT_OF_REACH = -99


def never_explores(view, prompt, stream):
    """`normal`, shown a game in which its own miniatures can reach no vortex, so it does not even try."""
    profiles = dict(view.library.miniatures)
    for miniature in view.squad(prompt.seat):
        name = f"incurious-{view.miniature[miniature].profile}"
        profiles[name] = replace(view.profile_of(miniature), explore_reach=OUT_OF_REACH)
        view.miniature[miniature] = replace(view.miniature[miniature], profile=name)
    view.scenario = replace(view.scenario, library=replace(view.library, miniatures=profiles))
    return NORMAL(view, prompt, stream)


PLAYERS = players("skirmish") | {"incurious": never_explores}


@cache
def shipped():
    names = sorted(
        it.id for it in catalogue() if it.shipped and it.rules == "skirmish" and not it.is_tutorial
    )
    return [load_scenario(name) for name in names if name != "first-contact"]


def battle(number):
    fixed = [it for it in shipped() if not it.generated]
    if number % 2:
        return fixed[number // 2 % len(fixed)]
    field, stream = next(it for it in shipped() if it.generated), RandomStream(f"strength/{number}")
    points = SQUAD_SIZES[number // 2 % len(SQUAD_SIZES)]
    sides = tuple(random_side(field.library, name, points, stream) for name in ("West", "East"))
    goals = stream.choice([it.victory for it in shipped() if not it.zones and not it.relics])
    return replace(field, sides=sides, victory=goals).for_seed(number)


def play(duel, game):
    """The first player's lead in points, each player's seconds for each activation, and the squads' size."""
    number, seat = divmod(game, 2)
    scenario, order = battle(number), (seat, 1 - seat)
    match = Match(scenario, number, ("random", "random"))
    thinking, seconds, side = [0.0, 0.0], ([], []), match.state.first
    while prompt := match.prompt:
        player, stream, started = order[prompt.seat], match.streams[prompt.seat], process_time()
        option = PLAYERS[duel[player]](visible_state(match, stream), prompt, stream)
        thinking[player] += process_time() - started
        for event in match.answer(option):
            if isinstance(event, ActivationStarted):
                side = event.side
            if not isinstance(event, ActivationEnded):
                continue
            # It is charged with all its player's thinking since the last: deployment and responses too.
            active = order[side]
            seconds[active].append(thinking[active])
            thinking[active] = 0.0
    scores, profiles = match.state.scores(), scenario.library.miniatures
    points = max(sum(profiles[it.type].cost for it in side.miniatures) for side in scenario.sides)
    return scores[seat] - scores[1 - seat], seconds, points


def report(duel, results):
    leads = [lead for lead, _, _ in results]
    wins, draws = sum(lead > 0 for lead in leads), leads.count(0)
    rate = Rate("", wins + draws / 2, len(leads))
    score, (low, high) = rate.share, rate.interval
    print(
        f"{duel[0]} against {duel[1]}: {wins} won, {draws} drawn, {len(leads) - wins - draws} lost; "
        f"{score:.1%} with draws as halves (95%: {low:.1%} to {high:.1%}); mean lead {fmean(leads):+.1f} VP"
    )
    for player, name in enumerate(duel):
        if name != "random":
            every = [it for _, seconds, _ in results for it in seconds[player]]
            big = [it for _, seconds, points in results if points > SQUAD_SIZES[-2] for it in seconds[player]]
            print(f"  {name}: {sum(every) / len(results):.2f} s a game; an activation: {spread(every)}")
            print(f"  {'':{len(name)}}  in {SQUAD_SIZES[-1]}-point battles: {spread(big)}", flush=True)


def spread(seconds):
    if len(seconds) < 2:
        return "too few"
    cuts = quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49]:.3f} s, 95th percentile {cuts[94]:.3f} s, most {max(seconds):.3f} s"


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("duels", nargs="*", default=PAIRINGS, help=f"of {', '.join(PLAYERS)}")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first battle")
    arguments = parser.parse_args()
    duels = [tuple(duel.split(":")) for duel in arguments.duels]
    if any(len(duel) != 2 or set(duel) - set(PLAYERS) for duel in duels) or arguments.games < 1:
        parser.error(
            f"a duel is at least one game between two of {', '.join(PLAYERS)}, such as {PAIRINGS[0]}"
        )
    games = range(2 * arguments.seed, 2 * arguments.seed + arguments.games)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for duel in duels:
            report(duel, list(pool.map(partial(play, duel), games)))


if __name__ == "__main__":
    main()
