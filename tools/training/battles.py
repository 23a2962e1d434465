"""The battles that `hard` learns from: random fields, squads and goals, and none of the shipped scenarios."""

from functools import cache
from random import Random

from msgspec.structs import replace

from game.content.scenarios import load_scenario
from game.engine.board import board_of
from game.engine.chance import RandomStream
from game.engine.hexes import Cell
from game.rules.skirmish.library import Library
from game.rules.skirmish.roster import leaders
from game.rules.skirmish.scenario import Goal, Measure, Relic, Side, Skirmish, Zone
from game.rules.skirmish.squads import placements
from tools.training.squads import random_squad

FIRST_FIELD = 10**6  # far from the seeds that anything is measured on
BATTLES_A_FIELD = 4  # what is worked out about a field is remembered, so this saves time
POINTS = (200, 200, 200, 200, 300, 300, 400)
TURNS = (3, 5, 6, 6, 6, 6, 7)
VORTICES = (0, 2, 2, 3, 3, 4, 4, 4)
MORE_LIFE = (-1, 0, 0, 1, 2, 4)
ODD_PROFILES = 0.3  # the share of battles that stand in for other people's content packs
COST_A_POINT = (10, 15, 15, 20, 30)
OFF_CENTRE = 9  # hexes by which a zone or a relic may favour a side
MAIN_GOALS: tuple[Measure, ...] = (
    *("crystals", "crystals", "crystals", "zones", "zones"),
    *("relic", "vortices-devoted", "vortices-emptied", "leaders"),
)


@cache
def base_scenario() -> Skirmish:
    field = load_scenario("random-field")
    assert isinstance(field, Skirmish)
    return field


def random_side(library: Library, name: str, points: int, stream: RandomStream) -> Side:
    """A legal squad of any faction."""
    leader = stream.choice(leaders(library, faction := stream.choice(sorted(library.factions))))
    squad = random_squad(library, faction, leader, points, stream)
    return Side(name, placements(squad, leader), faction=faction, deck=squad.deck)


def training_battle(number: int) -> Skirmish:
    rng, stream, field = Random(f"school/{number}"), RandomStream(f"school/{number}"), base_scenario()
    library, points = field.library, rng.choice(POINTS)
    if rng.random() < ODD_PROFILES:
        profiles = {
            key: replace(it, life=it.life + rng.choice(MORE_LIFE)) for key, it in library.miniatures.items()
        }
        library = replace(library, miniatures=profiles)
    west, east = (random_side(library, name, points, stream) for name in ("West", "East"))
    field = replace(field, library=library, sides=(west, east), turns=rng.choice(TURNS))
    field = field.for_seed(FIRST_FIELD + number // BATTLES_A_FIELD)
    field = replace(field, vortices=tuple(rng.sample(field.vortices, rng.choice(VORTICES))))
    main_goal, spots = rng.choice(MAIN_GOALS), _spots(field, rng)
    return replace(
        field,
        victory=_goals(main_goal, rng),
        zones=tuple(Zone(f"Zone {it}", (it,)) for it in spots if main_goal == "zones"),
        relics=tuple(Relic(it) for it in spots if main_goal == "relic"),
    )


def _spots(field: Skirmish, rng: Random) -> list[Cell]:
    """A few free Hexons, about as far from either camp."""
    board = board_of(field.ground)
    taken = {
        board.hexon(board[it]) for it in (*(p.at for p in field.terrain), *(v.at for v in field.vortices))
    }
    closed = board.covered_by(*field.library.impassable)
    west, east = (board[side.zone[0]] for side in field.sides)
    free = [it for it in board.whole_hexons() if it not in taken and not board.flower(it) & closed]
    free.sort(
        key=lambda it: abs(board.distance(it, west) - board.distance(it, east)) + OFF_CENTRE * rng.random()
    )
    return [board.cell(it) for it in free[: rng.choice((1, 2, 3, 3))]]


def _goals(main_goal: Measure, rng: Random) -> tuple[Goal, ...]:
    kills = Goal("losses", points=rng.randint(1, 4)), *(Goal("cost-slain", per=it) for it in COST_A_POINT)
    goals = {"kills": rng.choice(kills)}
    for measure in ("fewer-losses", "leader-alive"):
        if rng.random() < 0.2:
            goals[measure] = Goal(measure, points=rng.randint(2, 3))
    if rng.random() < 0.7:
        goals["crystals"] = Goal("crystals", per=rng.choice((1, 1, 1, 2)))
    if rng.random() < 0.3:
        goals["leaders"] = Goal("leaders", points=2)
    if main_goal in ("crystals", "vortices-emptied"):
        goals[main_goal] = Goal(
            main_goal, points=rng.randint(*((1, 3) if main_goal == "crystals" else (3, 6)))
        )
    elif main_goal == "leaders" or rng.random() < 0.3:
        goals[main_goal] = Goal(main_goal, points=rng.randint(5, 12))
    else:
        goals[main_goal] = Goal(main_goal, points=rng.randint(2, 3), each_turn=True)
    return tuple(goals.values())
