"""What the balance lab watches in a skirmish."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from game.ai.lab.findings import (
    Dot,
    Figure,
    Findings,
    HeatMap,
    Histogram,
    Rate,
    Rates,
    Row,
    Scatter,
    Section,
    Table,
)
from game.ai.lab.notes import Notes
from game.engine.events import Event
from game.engine.hexes import Axial
from game.engine.world import Entity
from game.rules.skirmish.battle import SIDES, Battle
from game.rules.skirmish.events import (
    AbilityUsed,
    ActionTaken,
    ActivationStarted,
    AttackCompared,
    CardResolved,
    Damaged,
    Fell,
    Healed,
)
from game.rules.skirmish.scenario import Skirmish
from game.rules.vortices.events import VortexExplored, WonderDrawn
from game.words import percent


class Career(Struct):
    """One miniature's game. Harm and healing are in points: a share of the life, times the cost."""

    side: int
    profile: str
    harm: float = 0
    healing: float = 0
    crystals: int = 0
    survived: bool = True


class Observed(Struct, frozen=True):
    opener: int | None  # the side that activated first; unknown in a game taken up halfway
    careers: list[Career]
    deaths: list[Axial]


Game = Notes[Observed]


def observe(start: Battle, events: Sequence[Event], end: Battle) -> Observed:
    careers = {
        it: Career(side, start.profile[it], survived=it in end.side) for it, side in start.side.items()
    }
    for doer, subject, change in _deeds(start, events):
        profile, friend = start.profile_of(subject), start.side[doer] == start.side[subject]
        points = abs(change) * profile.cost / profile.life
        if change > 0 and friend:
            careers[doer].healing += points
        elif change < 0 and not friend:
            careers[doer].harm += points
    for event in events:
        if isinstance(event, VortexExplored):
            careers[event.explorer].crystals += event.gained
    opener = next((event.side for event in events if isinstance(event, ActivationStarted)), None)
    return Observed(
        opener if start.turn <= 1 and not (start.activated or start.activation) else None,
        list(careers.values()),
        [end.board.axial(event.at) for event in events if isinstance(event, Fell)],
    )


def _deeds(start: Battle, events: Sequence[Event]) -> Iterator[tuple[Entity, Entity, int]]:
    """Who changed whose life, and by how much. Hazards, conditions, Wonders and cards are nobody's doing."""
    life = dict(start.life)
    blows: dict[Entity, list[Entity | None]] = defaultdict(list)  # compared and yet to land, by victim
    ability: AbilityUsed | None = None
    healer: Entity | None = None
    for event in events:
        match event:
            case ActionTaken():
                healer = event.miniature
            case AbilityUsed():
                ability, healer = event, event.miniature
            case CardResolved() | WonderDrawn():
                healer = None
            case AttackCompared():
                if event.damage:
                    blows[event.target].append(event.attacker)
                if event.riposte and event.attacker is not None:
                    blows[event.attacker].append(event.target)
            case Damaged(miniature=subject) | Healed(miniature=subject):
                if isinstance(event, Healed):
                    doer = healer
                elif blows[subject]:
                    doer = blows[subject].pop(0)
                else:
                    doer = ability.miniature if ability and ability.name == event.cause else None
                if doer is not None:
                    yield doer, subject, event.life - life[subject]
                life[subject] = event.life


def examine(games: Sequence[Game], scenario: Skirmish) -> Findings:
    names, decided = scenario.teams(), [game for game in games if game.winner is not None]
    first_side = Rate(names[0], sum(game.winner == 0 for game in decided), len(decided))
    opened = [game for game in decided if game.own.opener is not None]
    opening = _opening("First mover wins", opened)
    by_side = [
        _opening(f"When it is {names[side]}", [game for game in opened if game.own.opener == side], side)
        for side in SIDES
    ]
    leads = [game.scores[0] - game.scores[1] for game in games]
    means = " to ".join(f"{fmean(game.scores[side] for game in games):.1f}" for side in SIDES)
    return Findings(
        _verdict(first_side, names),
        [opening.figure(), Figure("Mean score", means, f"{fmean(map(abs, leads)):.1f} apart on average")],
        [
            Section(
                "First-player advantage",
                "How often the side that activates first in turn 1 wins, of the games that are not drawn.",
                Rates([opening, *by_side], even=True),
            ),
            Section(
                "Score spread",
                f"Victory Points at the end. To the right {names[0]} leads, and to the left {names[1]}.",
                Histogram("Lead", leads, signed=True),
            ),
            _worth(games, scenario),
        ],
        [HeatMap.of_places("Deaths", "Where miniatures fell.", [game.own.deaths for game in games])],
    )


def _opening(label: str, games: Sequence[Game], team: int | None = None) -> Rate:
    return Rate(label, sum(game.winner == game.own.opener for game in games), len(games), team)


def _verdict(first_side: Rate, names: Sequence[str]) -> str:
    if not first_side.out_of:
        return "Every game was drawn."
    if not (leaning := first_side.leaning()):
        return "Neither side is ahead by more than chance would explain."
    share = percent(max(first_side.share, 1 - first_side.share))
    return f"{names[leaning < 0]} has the better of it, with {share} of the decided games."


def _worth(games: Sequence[Game], scenario: Skirmish) -> Section:
    kinds: dict[tuple[int, str], list[Career]] = defaultdict(list)
    for game in games:
        for career in game.own.careers:
            kinds[career.side, career.profile].append(career)
    profiles = scenario.library.miniatures
    costs = sum(profiles[kind].cost * len(careers) for (_, kind), careers in kinds.items())
    par = sum(it.harm + it.healing for careers in kinds.values() for it in careers) / (costs or 1)
    dots, rows = [], []
    for (side, kind), careers in sorted(kinds.items(), key=lambda it: (it[0][0], -profiles[it[0][1]].cost)):
        name, cost = profiles[kind].name, profiles[kind].cost
        harm, healing = fmean(it.harm for it in careers), fmean(it.healing for it in careers)
        dots.append(Dot(name, cost, harm + healing, side))
        cells = (
            f"{(harm + healing) / (par * cost):.2f}×" if par * cost else "–",
            f"{fmean(it.crystals for it in careers):.1f}",
            percent(fmean(it.survived for it in careers)),
        )
        team = scenario.teams()[side]
        rows.append(Row((name, team, str(cost), f"{harm:.1f}", f"{healing:.1f}", *cells), side))
    return Section(
        "Worth against cost",
        "Worth is the life that a miniature takes from enemies and gives back to friends in a game, priced"
        " at their cost. On the dashed line it is as good a buy as the average here. Crystals, ground held"
        " and blows drawn from others are not priced.",
        Scatter("Cost", "Worth", dots, par),
        Table(("Miniature", "Side", "Cost", "Harm", "Healing", "For its cost", "Crystals", "Survives"), rows),
    )
