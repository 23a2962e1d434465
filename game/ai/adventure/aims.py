"""The tasks that decide the game: Guardians, Xulthûl, and the three answers to a Shadow."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.ai.adventure.errands import Errand, Task
from game.ai.adventure.outlook import Outlook, Threat
from game.ai.adventure.prices import LIFE
from game.ai.adventure.routes import Team
from game.engine.entities import Entity
from game.engine.hexsets import Hex, members
from game.i18n import Message
from game.rules.adventure.geography import Site
from game.rules.adventure.journey import Journey
from game.rules.adventure.shadows import ShadowRoute, is_marching, shadow_route, stops_on, turns_left
from game.rules.adventure.wards import ward_cost
from game.rules.adventure.wells import assault_turns

# Chances to win, from which a team takes on a great fight.
_ENOUGH = 0.9  # a Guardian, with no need of more avatars
CONFIDENT = 0.75  # a Guardian, in preference to a hunt
_BOLD = 0.45  # a Guardian, with no time to spare
_BOLDER = 0.1  # less, if a Shadow is about to find a Well that is sure to be light
_HEEDLESS = 0.55  # a Guardian, for a bot that does not watch the clock

# In turns.
_SPARE_TURNS = 6  # from which there is no hurry
_NEXT_SHADOW = 4  # until one comes out of the Realm and reaches a stronghold
_FIGHT_TURNS = 1.5  # that a Guardian takes, with the recovery after it

# In soulshards for each avatar.
_SLAIN_SHADOW = 2.0

_NEARBY = 3  # strongholds that are looked at, besides those that Shadows are after


class Raid(NamedTuple):
    """An attack on a stronghold, as it would be if it were ordered now."""

    errand: Errand
    win: float
    ready: bool
    pressing: bool  # whether to do it at once or to save a Well
    appeal: float


def raids(outlook: Outlook, free: Team) -> list[Raid]:
    """The most appealing first."""
    band, threatened = outlook.routes.bands(free)[0], {it.route.goal for it in outlook.threats}
    holds = [site for site, odds in outlook.light_odds.items() if odds]
    holds.sort(key=lambda site: band.cost(site.at))
    found = (_raid(outlook, free, it) for rank, it in enumerate(holds) if rank < _NEARBY or it in threatened)
    return sorted(found, key=lambda it: -it.appeal)


def _raid(outlook: Outlook, free: Team, hold: Site) -> Raid:
    foe, odds, skills = outlook.foe_at(hold), outlook.light_odds[hold], outlook.skills

    def chance(team: Team) -> float:
        return outlook.estimate(team, "guardian", hold.at, foe, outlook.routes.turns(team, hold.at)).victory

    team = free
    if skills.splits and chance(free) > _ENOUGH:
        called = outlook.nearest_first(free, hold.at)
        while len(team) > 1 and chance(fewer := tuple(sorted(called[: len(team) - 1]))) > _ENOUGH:
            team = fewer
    deadline = _deadline(outlook, hold, free) if skills.watches_clock else None
    if deadline is not None and skills.splits and outlook.routes.turns(team, hold.at) > deadline:
        team = _in_time(outlook, free, hold.at, deadline) or team
    turns, win = outlook.routes.turns(team, hold.at), chance(team)
    late = deadline is not None and turns > deadline
    saving = deadline is not None and not late
    if saving:
        why = Message("A Shadow will soon reveal the Well of stronghold {number}.", number=hold.number)
    elif odds == 1:
        why = Message("Stronghold {number} hides a light Well.", number=hold.number)
    else:
        why = Message("Stronghold {number} may hide a light Well.", number=hold.number)
    errand = Errand(Task("enter", hold.at, why, deadline=deadline), team, turns)
    appeal = (
        odds
        * (win + 0.1)
        * (outlook.priorities.threatened if saving else 1)
        / (turns + _FIGHT_TURNS)
        / (1 + 9 * late)
    )
    ready = skills.races and not late and win >= _needed(outlook, errand, odds)
    return Raid(errand, win, ready, saving or not turns, appeal)


def _in_time(outlook: Outlook, free: Team, goal: Hex, deadline: int) -> Team:
    """As many as can be there together by then."""
    called = outlook.nearest_first(free, goal)
    teams = (tuple(sorted(called[:size])) for size in range(len(free), 0, -1))
    return next((it for it in teams if outlook.routes.turns(it, goal) <= deadline), ())


def _deadline(outlook: Outlook, hold: Site, free: Team) -> int | None:
    """The turns after this one that the Shadows leave, and one more if one of these can ward in time."""
    threat = next((it for it in outlook.threats if it.route.goal == hold), None)
    if threat is None:
        return None
    state, routes = outlook.state, outlook.routes
    warders = (it for it in free if len(free) > 1 and state.life[it] > 2 * ward_cost(state, hold.entity))
    return threat.deadline + (
        state.turn not in state.wards.get(hold.entity, ())
        and any(routes.turns((it,), routes.doorstep((it,), hold.at)) <= threat.deadline for it in warders)
    )


def _time_left(outlook: Outlook) -> int:
    """Turns after this one until a Shadow may find a light Well, or Xulthûl comes of himself."""
    state = outlook.state
    assault = assault_turns(state, state.entities)  # that of any Shadow
    left = [it.deadline + (0 if it.odds else assault + 2) for it in outlook.threats]
    limit = turns_left(state)
    return min((_NEXT_SHADOW + assault, *left, *(() if limit is None else (limit,))))


def _needed(outlook: Outlook, errand: Errand, odds: float) -> float:
    """The less time there is to grow stronger, the more risk is taken."""
    if not outlook.skills.watches_clock:
        return _HEEDLESS
    deadline = errand.task.deadline
    spare = (_time_left(outlook) if deadline is None else deadline) - errand.turns
    least = _BOLD if deadline is None else _BOLD - _BOLDER * odds
    return least + (outlook.priorities.guardian - least) * max(0.0, min(1.0, spare / _SPARE_TURNS))


# Shadows


def _way_ahead(state: Journey, shadow: Entity, route: ShadowRoute | None) -> list[Hex]:
    """Where it will stand in this players' turn, and in each one until it arrives."""
    return [state.position[shadow], *stops_on(state, shadow, route.path if route else ())]


def hunts(outlook: Outlook) -> Iterator[Task]:
    """A Shadow that has reached a stronghold is behind its Guardian."""
    state, why = outlook.state, Message("A Shadow can be cut off before it reaches a Well.")
    for threat in outlook.threats:
        if is_marching(state, threat.shadow) and _is_worth_delaying(outlook):
            for turns, at in enumerate(_way_ahead(state, threat.shadow, threat.route)):
                if not outlook.routes.stops >> at & 1:
                    gain = partial(_hunting_gain, outlook, threat, at)
                    yield Task("attack", at, why, gain, threat.shadow, deadline=turns)


def _is_worth_delaying(outlook: Outlook) -> bool:
    """One that waits for Xulthûl holds the Shadows off only until it is ready for him."""
    at = outlook.state.position[outlook.party[0]]
    return (
        outlook.skills.races
        or outlook.estimate(outlook.party, "xulthul", at, None).victory < outlook.priorities.xulthul
    )


def _hunting_gain(outlook: Outlook, threat: Threat, at: Hex, team: Team) -> float:
    if outlook.estimate(team, "shadow", at, threat.shadow).victory < outlook.priorities.hunt:
        return 0
    first = next(it for it in outlook.threats if it.route.goal == threat.route.goal)
    stake = threat.odds if first == threat else 0  # or another will have found the Well by then
    prize = len(outlook.state.avatars) * (_SLAIN_SHADOW + outlook.priorities.saved_well * stake)
    return outlook.fight_gain(team, "shadow", at, threat.shadow, prize)


def warding_gain(outlook: Outlook, threat: Threat, team: Team) -> float:
    """The turn is gained for the others. Earlier wards only make the later ones dearer."""
    state = outlook.state
    cost, life = ward_cost(state, threat.route.goal.entity), max(state.life[it] for it in team)
    if cost >= life or not _is_worth_delaying(outlook):
        return 0
    return outlook.priorities.warded_turn * threat.odds * (len(state.avatars) - 1) - cost * (
        LIFE + cost / life
    )


def wards(outlook: Outlook) -> Iterator[Task]:
    state, first = outlook.state, {it.route.goal: it for it in reversed(outlook.threats)}
    for hold, threat in first.items():
        deadline = threat.deadline
        if threat.odds and deadline <= 1 and (deadline or state.turn not in state.wards.get(hold.entity, ())):
            why = Message(
                "A ward keeps the Shadow out of stronghold {number} for a turn more.", number=hold.number
            )
            gain = partial(warding_gain, outlook, threat)
            for at in members(outlook.routes.beside(hold.at)):
                yield Task("ward", at, why, gain, hold.entity, deadline, most=1)


# Xulthûl


def last_battle(outlook: Outlook, free: Team) -> tuple[Errand, bool]:
    """Where to meet him, and whether it is time to."""
    state, routes, foe = outlook.state, outlook.routes, outlook.state.xulthul
    assert foe is not None
    left = turns_left(state) or 0
    way = _way_ahead(state, foe, shadow_route(state, foe))
    open_ground = ((turns, at) for turns, at in enumerate(way) if not routes.stops >> at & 1)
    at = next((at for turns, at in open_ground if routes.turns(free, at) <= turns), way[-1])
    team = free if routes.turns(free, at) <= left else _in_time(outlook, free, at, left) or free
    turns = routes.turns(team, at)
    task = Task("attack", at, Message("Only Xulthûl's defeat can win now."), target=foe, deadline=left)
    needed = outlook.priorities.xulthul * min(1.0, (left - turns - 1) / outlook.priorities.spare_for_xulthul)
    return Errand(task, team, turns), outlook.estimate(team, "xulthul", at, foe, turns).victory >= needed
