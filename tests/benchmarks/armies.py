"""How evenly the factions, Leaders and profiles are matched, when one player plays both sides.

    python tests/benchmarks/armies.py [--games 792] [--seed 1] [--jobs N] [--record FILE] [PART ...]

Each game has a random field of its own. In 396 games, all Leaders meet from both seats at each size.

    ready-made  The Leaders' ready-made squads meet.
    random      Each game has two new legal lists, with equipment and decks, drawn at random.
    costs       The same, but a list may leave up to 80 points unspent, which shows what a point buys.
                It prints what each profile is worth. A worth far from the cost is the cost to correct.
    search      It finds the best lists by those worths, counts the profiles in them, and plays them
                against random lists.
    mirror      Both sides have the same random list, so only the seat differs.

Games are added to the `--record` file, and those that it has are not played again. After any change to the
content or the bots, use a new file.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from contextlib import closing
from functools import cache, partial
from itertools import permutations, product
from pathlib import Path
from random import Random

from msgspec import Struct, json
from msgspec.structs import replace

from game.ai.players import choose, players
from game.ai.simulation import cores, game_seed
from game.ai.workers import Workers
from game.content.scenarios import load_scenario
from game.engine.chance import RandomStream
from game.match.match import Match
from game.rules.skirmish import roster
from game.rules.skirmish.library import SQUAD_SIZES, Squad
from game.rules.skirmish.squads import ready_made, with_squads
from game.rules.vortices.dice import NOTHING
from game.rules.vortices.events import DiceRolled
from tests.benchmarks.balance import HEADING, report
from tests.benchmarks.worths import Worths
from tools.training.squads import followers, random_deck, random_squad

PARTS = ("ready-made", "random", "costs", "search", "mirror")
FAIR = 0.42, 0.58
ROLLS = "attack", "defence", "explore"
UNSPENT = (0, 0, 20, 40, 60, 80)
SEARCHES = 20  # each on its own resample of the games
NEARLY_ALL = 0.9
SHORT_PARTS = 4  # `search` and `mirror` play so many times fewer games


class Game(Struct):
    part: str
    seed: int
    number: int
    player: str
    size: int
    squads: list[Squad]
    lead: int = 0  # of the first side, in Victory Points
    luck: tuple[
        float, ...
    ] = ()  # its successes beyond the expected, less the other side's, in each of `ROLLS`


@cache
def field():
    return load_scenario("random-field")


@cache
def leaders():
    """Each with its faction."""
    library = field().library
    return [(it, leader) for it in sorted(library.factions) for leader in roster.leaders(library, it)]


@cache
def meetings():
    """Shuffled, so that a run of any length is a fair sample."""
    found = list(product(SQUAD_SIZES, permutations(leaders(), 2)))
    Random(0).shuffle(found)
    return found


def ready_made_squad(faction, leader, size, stream):
    library = field().library
    led = (it for it in ready_made(library, faction) if roster.leader_of(library, it) == leader)
    return stream.choice([it for it in led if roster.size_for(roster.squad_cost(library, it)) == size])


def set_up(part, arguments, number):
    size, pair = meetings()[number % len(meetings())]
    stream, library = RandomStream(f"{part}/{arguments.seed}/{number}"), field().library
    if part == "ready-made":
        squads = [ready_made_squad(*it, size, stream) for it in pair]
    else:
        unspent = UNSPENT if part == "costs" else (0,)
        squads = [random_squad(library, *it, size - stream.choice(unspent), stream) for it in pair]
    return Game(
        part, arguments.seed, number, arguments.player, size, squads[:1] * 2 if part == "mirror" else squads
    )


def surplus(roll):
    sides = [getattr(field().library.dice, it) for it in roll.dice]
    failures = sum(it.nothing / (it.critical + it.success + it.nothing) for it in sides)
    return failures - roll.faces.count(NOTHING)


def play(games, index):
    game = games[index]
    seed = game_seed(game.seed, game.number * len(PARTS) + PARTS.index(game.part))
    match = Match(with_squads(field(), game.squads), seed, (game.player,) * 2)
    luck, sides = dict.fromkeys(ROLLS, 0.0), {}
    while match.prompt:
        sides |= match.state.side
        for event in match.answer(choose(match)):
            if isinstance(event, DiceRolled) and event.roll.purpose in luck and event.roll.owner in sides:
                luck[event.roll.purpose] += surplus(event.roll) * (-1) ** sides[event.roll.owner]
    first, second = match.state.scores()
    return replace(game, lead=first - second, luck=tuple(round(it, 2) for it in luck.values()))


def played(games, arguments):
    record = arguments.record
    known = json.Decoder(Game).decode_lines(record.read_bytes()) if record and record.exists() else []
    known = {json.encode(replace(it, lead=0, luck=())): it for it in known}
    new = [it for it in games if json.encode(it) not in known]
    each, indexes, jobs = partial(play, new), range(len(new)), min(arguments.jobs or cores(), len(new))
    with closing(Workers(each, indexes, jobs, 1) if jobs > 1 else (each(it) for it in indexes)) as results:
        for game in results:
            known[json.encode(replace(game, lead=0, luck=()))] = game
            if record:
                with record.open("ab") as file:
                    file.write(json.encode(game) + b"\n")
    return [known[json.encode(it)] for it in games]


def games_of(part, arguments, count):
    return played([set_up(part, arguments, it) for it in range(count)], arguments)


def outcome(game, side):
    return None if not game.lead else (game.lead > 0) == (side == 0)


def report_field(games):
    """A faction's games against itself are left out of its rows."""
    outcomes = defaultdict(list)
    for game, side in product(games, (0, 1)):
        squad, rival = game.squads[side], game.squads[1 - side]
        for name in (squad.miniatures[0], *[squad.faction] * (squad.faction != rival.faction)):
            outcomes[name, game.size].append(outcome(game, side))
    for name in (*dict(leaders()), *(leader for _, leader in leaders())):
        report(name, [it for size in SQUAD_SIZES for it in outcomes[name, size]], FAIR)
        for size in SQUAD_SIZES:
            report(f"  at {size} points", outcomes[name, size], FAIR)
    report("the first seat", [outcome(it, 0) for it in games], FAIR)


def report_costs(worths):
    print(f"100 points buy a lead of {100 * worths.lead_per_point:.1f} Victory Points")
    print(f"{'':24}{'Cost':>6}{'Worth':>7}{'Standard error':>16}")
    for id_, cost in worths.costs.items():
        if id_ in worths.error:
            print(f"{id_:24}{cost:6}{worths.worth[id_]:7.0f}{worths.error[id_]:16.1f}")


def best_lists(games):
    library = field().library
    worths = Worths(library, games)
    return {(it, size): worths.best_list(library, *it, size) for it in leaders() for size in SQUAD_SIZES}


def shares_of_lists(searches):
    """For each profile, the share of the lists that have it, of those whose Leader may take it."""
    library, having, allowed = field().library, Counter(), Counter()
    for lists in searches:
        for (leader, size), squad in lists.items():
            allowed.update(followers(library, *leader, size).keys())
            having.update(set(squad.miniatures))
    return {it: having[it] / count for it, count in allowed.items()}


def report_search(games, arguments):
    best, rng = best_lists(games), Random(arguments.seed)
    once = shares_of_lists([best])
    resampled = shares_of_lists(best_lists(rng.choices(games, k=len(games))) for _ in range(SEARCHES))
    print(f"{'In the best lists':24}{'One search':>12}{f'{SEARCHES} searches':>14}")
    for id_, share in resampled.items():
        verdict = "" if 0 < share < NEARLY_ALL else "  uneven"
        print(f"{id_:24}{once[id_]:12.0%}{share:14.0%}{verdict}")
    trials = [set_up("search", arguments, it) for it in range(arguments.games // SHORT_PARTS)]
    for game in trials:
        old = game.squads[side := game.number % 2]
        deck = random_deck(field().library, old.miniatures[0], RandomStream(game.number))
        game.squads[side] = replace(best[(old.faction, old.miniatures[0]), game.size], deck=deck)
    report(
        "the best lists against random ones",
        [outcome(it, it.number % 2) for it in played(trials, arguments)],
        (0, 1),
    )


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"of {', '.join(PARTS)}")
    parser.add_argument("--games", type=int, default=2 * len(meetings()), help="for each part")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--player", choices=list(players("skirmish")), default="normal")
    parser.add_argument("--record", type=Path, help="a file that keeps the games")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if set(arguments.parts) - set(PARTS) or arguments.games < SHORT_PARTS:
        parser.error(f"play at least {SHORT_PARTS} games, of any of these parts: {', '.join(PARTS)}")
    fitted = cache(partial(games_of, "costs", arguments, arguments.games))
    for part in arguments.parts:
        print(f"\n{part}")
        if part == "costs":
            report_costs(Worths(field().library, fitted()))
        elif part == "search":
            report_search(fitted(), arguments)
        elif part == "mirror":
            games = games_of(part, arguments, arguments.games // SHORT_PARTS)
            report("the first seat", [outcome(it, 0) for it in games], FAIR)
        else:
            print(HEADING)
            report_field(games_of(part, arguments, arguments.games))


if __name__ == "__main__":
    main()
