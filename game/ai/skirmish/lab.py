"""What the balance lab watches in a skirmish."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from game.ai.lab.findings import (
    DataTable,
    Findings,
    Headline,
    HeatMap,
    Histogram,
    Rate,
    Rates,
    Scatter,
    ScatterPoint,
    Section,
    TableRow,
)
from game.ai.lab.notes import GameNotes
from game.engine.entities import Entity
from game.engine.events import Event
from game.engine.hexes import Axial
from game.i18n import tr, tr_content
from game.rules.skirmish.battle import NOBODY, SIDES, Battle
from game.rules.skirmish.events import (
    AbilityUsed,
    ActionTaken,
    ActivationStarted,
    AttackCompared,
    CardResolved,
    Damaged,
    Fell,
    Healed,
    Spawned,
    Transformed,
)
from game.rules.skirmish.losses import cost_and_life
from game.rules.skirmish.miniatures import own_profile
from game.rules.skirmish.scenario import Skirmish
from game.rules.vortices.events import VortexExplored, WonderDrawn
from game.words import percent


class MiniatureRecord(Struct):
    """One miniature's game. Harm and healing are in points: a share of the life, times the cost."""

    side: int
    profile: str
    cost: int  # with its equipment
    harm: float = 0
    healing: float = 0
    crystals: int = 0
    survived: bool = True


class Observed(Struct, frozen=True):
    first_mover: int | None  # the side that activated first; unknown in a game taken up halfway
    records: list[MiniatureRecord]
    deaths: list[Axial]


Game = GameNotes[Observed]


def observe(start: Battle, events: Sequence[Event], end: Battle) -> Observed:
    # Some may have arrived since the start.
    miniatures = end.miniature | end.fallen
    sides = start.side | end.side | {it.miniature: it.side for it in events if isinstance(it, Fell)}
    sides |= {it.miniature: it.side for it in events if isinstance(it, Spawned) and it.side is not None}
    first = start.clone()  # with each as it came, before any transformation
    for it in sides:
        record = miniatures[it]
        first.miniature.setdefault(it, replace(record, profile=record.former or record.profile, former=""))
        first.life.setdefault(it, first.profile_of(it).life)
    prices = {it: cost_and_life(first, it) for it in sides}
    records = {
        it: MiniatureRecord(side, first.miniature[it].profile, prices[it][0], survived=it in end.side)
        for it, side in sides.items()
    }
    for doer, subject, change in _life_changes(first, events):
        (cost, _, full), friend = prices[subject], sides[doer] == sides[subject]
        points = abs(change) * cost / full
        if change > 0 and friend:
            records[doer].healing += points
        elif change < 0 and not friend:
            records[doer].harm += points
    for event in events:
        if isinstance(event, VortexExplored):
            records[event.explorer].crystals += event.gained
    first_mover = next((event.side for event in events if isinstance(event, ActivationStarted)), None)
    return Observed(
        first_mover if start.turn <= 1 and not (start.activated or start.activation) else None,
        [record for record in records.values() if record.side != NOBODY],
        [end.board.axial(event.at) for event in events if isinstance(event, Fell)],
    )


def _life_changes(start: Battle, events: Sequence[Event]) -> Iterator[tuple[Entity, Entity, int]]:
    """Who changed whose life, and by how much. Hazards, conditions, Wonders and cards are nobody's doing."""
    life = start.life.copy()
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
            case Transformed(miniature=subject, type=form):
                record = replace(start.miniature[subject], profile=form, changes=None)
                life[subject] = own_profile(start.library, record).life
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
                    doer = ability.miniature if ability and ability.cause == event.cause else None
                if doer is not None:
                    yield doer, subject, event.life - life[subject]
                life[subject] = event.life


def examine(games: Sequence[Game], scenario: Skirmish) -> Findings:
    names, decided = [*map(tr_content, scenario.teams())], [game for game in games if game.winner is not None]
    first_side = Rate(names[0], sum(game.winner == 0 for game in decided), len(decided))
    opened = [game for game in decided if game.own.first_mover is not None]
    opening = _first_mover_rate(tr("First mover wins"), opened)
    by_side = [
        _first_mover_rate(
            tr("When it is {side}", side=names[side]),
            [it for it in opened if it.own.first_mover == side],
            side,
        )
        for side in SIDES
    ]
    leads = [game.scores[0] - game.scores[1] for game in games]
    first, second = (fmean(game.scores[side] for game in games) for side in SIDES)
    mean_score = Headline(
        tr("Mean score"),
        tr("{first:.1f} to {second:.1f}", first=first, second=second),
        tr("{gap:.1f} apart on average", gap=fmean(map(abs, leads))),
    )
    deaths = [game.own.deaths for game in games]
    return Findings(
        _conclusion(first_side, names),
        [opening.headline(), mean_score],
        [
            Section(
                tr("First-player advantage"),
                tr(
                    "How often the side that activates first in turn 1 wins, of the games that are not drawn."
                ),
                Rates([opening, *by_side], even=True),
            ),
            Section(
                tr("Score spread"),
                tr(
                    "Victory Points at the end. To the right {first} leads, and to the left {second}.",
                    first=names[0],
                    second=names[1],
                ),
                Histogram(tr("Lead"), leads, signed=True),
            ),
            _worth(games, scenario),
        ],
        [HeatMap.of_places(tr("Deaths"), tr("Where miniatures fell."), deaths, key="deaths")],
    )


def _first_mover_rate(label: str, games: Sequence[Game], team: int | None = None) -> Rate:
    return Rate(label, sum(game.winner == game.own.first_mover for game in games), len(games), team)


def _conclusion(first_side: Rate, names: Sequence[str]) -> str:
    if not first_side.out_of:
        return tr("Every game was drawn.")
    if not (leaning := first_side.leaning()):
        return tr("Neither side is ahead by more than chance would explain.")
    share = percent(max(first_side.share, 1 - first_side.share))
    return tr(
        "{side} has the better of it, with {share} of the decided games.",
        side=names[leaning < 0],
        share=share,
    )


def _worth(games: Sequence[Game], scenario: Skirmish) -> Section:
    kinds: dict[tuple[int, str, int], list[MiniatureRecord]] = defaultdict(list)
    for game in games:
        for record in game.own.records:
            kinds[record.side, record.profile, record.cost].append(record)
    profiles = scenario.library.miniatures
    costs = sum(it.cost for records in kinds.values() for it in records)
    par = sum(it.harm + it.healing for records in kinds.values() for it in records) / (costs or 1)
    dots, rows = [], []
    for (side, kind, cost), records in sorted(kinds.items(), key=lambda it: (it[0][0], -it[0][2])):
        name = tr_content(profiles[kind].name)
        harm, healing = fmean(it.harm for it in records), fmean(it.healing for it in records)
        dots.append(ScatterPoint(name, cost, harm + healing, side))
        cells = (
            f"{(harm + healing) / (par * cost):.2f}×" if par * cost else "–",
            f"{fmean(it.crystals for it in records):.1f}",
            percent(fmean(it.survived for it in records)),
        )
        team = tr_content(scenario.teams()[side])
        rows.append(TableRow((name, team, str(cost), f"{harm:.1f}", f"{healing:.1f}", *cells), side))
    heads = tr("Miniature"), tr("Side"), tr("Cost"), tr("Harm"), tr("Healing")
    return Section(
        tr("Worth against cost"),
        tr(
            "Worth is the life that a miniature takes from enemies and gives back to friends in a game,"
            " priced at their cost. On the dashed line it is as good a buy as the average here. Crystals,"
            " ground held and blows drawn from others are not priced."
        ),
        Scatter(tr("Cost"), tr("Worth"), dots, par),
        DataTable((*heads, tr("For its cost"), tr("Crystals"), tr("Survives")), rows),
    )
