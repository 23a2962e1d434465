"""What a band should do next: go for a Well, a Shadow or Xulthûl if it is ready, or else get ready."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from game.ai.adventure import odds
from game.ai.adventure.clock import turns_left
from game.ai.adventure.mind import Mind
from game.ai.adventure.reflexes import reflex
from game.ai.adventure.roads import Roads
from game.ai.adventure.worth import LIFE, best_bargain, draw_worth, missing_life
from game.engine.chance import Stream
from game.engine.hexsets import Hex
from game.engine.world import Entity
from game.rules.adventure.atlas import Site
from game.rules.adventure.creatures import XULTHUL, power_bonus
from game.rules.adventure.library import look_up
from game.rules.adventure.shadows import course
from game.rules.adventure.sites import HAVENS, haven_at

# Strains (see `odds.strain`) up to which a band takes on a fight.
READY = 0.7  # a great one, if it pays the clock no heed
CAUTIOUS, BOLD = 0.4, 0.9  # with time to spare, and with none
LAIR_RISK = 0.5  # a creature that is known to be in a lair
SPARE_TURNS = 5  # from which there is no hurry
SURE, DESPERATE = 0.85, 0.35  # the share of sampled fights to be won, with time to spare and with none
TURNS_A_WELL = 1.0  # besides the way there
LAIR_SHARDS, LAIR_TOLL = 2.0, 2.0
DETOUR = 0.5
UNKNOWN_HAVEN = 0.8  # for each avatar with soulshards to spend
REJOINING = 5.0
_USUAL_ROLL = 4
_SHOPPING_MONEY = 2
_LAST_TRY = 2  # turns before all is lost, from which a band that is whole attacks Xulthûl whatever the odds
_NEARBY = 3  # sites of a kind that are looked at


class Errand(NamedTuple):
    """Go to `goal`, and `deed` there."""

    deed: Literal["enter", "attack", "visit", "rest"]
    goal: Hex
    why: str
    foe: Entity | None = None
    gain: float = 0  # in soulshards


class Planner:
    def __init__(self, mind: Mind, band: list[Entity]) -> None:
        self.mind, self.state, self.band = mind, mind.state, band
        self.roads = Roads(mind.state, band)

    def errand(self) -> Errand:
        aim = self._xulthul() if self.state.xulthul is not None else self._shadow() or self._well()
        preparation = None
        if not self._is_ready(aim):
            preparation = self._preparation(aim)
        elif self.mind.wits.wastes_nothing and self.roads.turns(aim.goal):
            preparation = self._on_the_way(aim)
        return preparation or aim

    # Aims

    def _xulthul(self) -> Errand:
        foe = self.state.xulthul
        assert foe is not None
        return Errand("attack", self._meeting(foe), f"only {XULTHUL}'s defeat can win now", foe)

    def _meeting(self, foe: Entity) -> Hex:
        """The first hex of its way that the band can get to in time."""
        state, bound = self.state, course(self.state, foe)
        way = (state.position[foe], *(bound.path if bound else ()))
        for turns, hex_ in enumerate(way):
            if not self.roads.stops >> hex_ & 1 and self.roads.turns(hex_) <= turns:
                return hex_
        return way[-1]

    def _shadow(self) -> Errand | None:
        """One that the band can cut off on its way to a Well, if that Well is not to be ours first."""
        state, roads = self.state, self.roads
        for shadow in state.shadows():
            bound = course(state, shadow)
            if not bound or shadow in state.assault or bound.turns > turns_left(state):
                continue
            goal = self._meeting(shadow)
            if not roads.stops >> goal & 1 and roads.turns(goal) <= 1:
                errand = Errand("attack", goal, "a Shadow can be cut off before it reaches a Well", shadow)
                if self._strain(errand) < CAUTIOUS:
                    return errand
        return None

    @cached_property
    def _deadlines(self) -> dict[Site, int]:
        """The turns after this one that the Shadows leave for each Well that they are after."""
        deadlines: dict[Site, int] = {}
        for shadow in self.state.shadows():
            if bound := course(self.state, shadow):
                deadlines[bound.goal] = min(bound.turns - 1, deadlines.get(bound.goal, bound.turns))
        return deadlines

    def _tour(self, first: Site) -> list[tuple[Site, float]]:
        """The unrevealed strongholds, each the nearest to the last, with the turns until it is taken."""
        roads, rest = self.roads, [it for it in self.state.strongholds(None) if it != first]
        tour = [(first, float(roads.turns(first.at)))]
        while rest:
            last, turns = tour[-1]
            cost, index = min((roads.cost(it.at, last.at), index) for index, it in enumerate(rest))
            tour.append((rest.pop(index), turns + cost / roads.speed + TURNS_A_WELL))
        return tour

    def _slack_of(self, tour: list[tuple[Site, float]]) -> float:
        left = turns_left(self.state)
        return min(min(left, self._deadlines.get(site, left)) - turns for site, turns in tour)

    def _well(self) -> Errand:
        roads, deadlines = self.roads, self._deadlines
        holds = sorted(self.state.strongholds(None), key=lambda site: roads.cost(site.at))
        savable = [it for it in holds if 0 <= deadlines.get(it, -1) - roads.turns(it.at) <= _NEARBY]
        if savable:
            hold, why = savable[0], "a Shadow will soon reveal the Well of stronghold {}"
        else:
            hold, why = holds[0], "stronghold {} may hide a light Well"
            if self.mind.wits.watches_clock:
                tours = {it: self._tour(it) for it in holds[:_NEARBY]}
                hold = min(tours, key=lambda it: sum(turns for _, turns in tours[it]))
        return Errand("enter", hold.at, why.format(hold.number))

    # Readiness

    def _strain(self, aim: Errand) -> float:
        state, rested, rules = self.state, self.roads.turns(aim.goal), self.state.library.generator
        foe = state.dweller(state.atlas.site_at[aim.goal].entity) if aim.foe is None else aim.foe
        if foe is not None:
            return odds.strain_against(state, self.band, foe, rested)
        return odds.strain_against_unknown(
            state, self.band, rules.guardian_power, rules.guardian_abilities, rested
        )

    def _slack(self, aim: Errand) -> float:
        """Turns that can be spent on other things."""
        if aim.foe is not None:
            return turns_left(self.state) - self.roads.turns(aim.goal)
        return self._slack_of(self._tour(self.state.atlas.site_at[aim.goal]))

    def _is_ready(self, aim: Errand) -> bool:
        state, wits = self.state, self.mind.wits
        if aim.foe is not None and aim.foe != state.xulthul:
            return True
        if aim.foe is not None:
            unhurt = not any(missing_life(state, it) for it in self.band)
            if self._slack(aim) <= _LAST_TRY * unhurt:
                return True
        if not wits.watches_clock:
            return self._strain(aim) < READY
        ease = max(0.0, min(1.0, self._slack(aim) / SPARE_TURNS))
        strain, limit = self._strain(aim), BOLD + ease * (CAUTIOUS - BOLD)
        if wits.samples and not self.roads.turns(aim.goal) and limit / 2 < strain < 2 * limit:
            return self._chance(aim) >= DESPERATE + ease * (SURE - DESPERATE)
        return strain < limit

    def _chance(self, aim: Errand) -> float:
        """The same samples all turn, so that the band does not change its mind on the doorstep."""
        state, stream = self.state, Stream(f"{self.mind.stream.seed}/rehearsal/{self.state.turn}")
        foe = state.atlas.site_at[aim.goal] if aim.foe is None else aim.foe
        return odds.rehearse(state, self.band, foe, stream, self.mind.wits.samples, reflex).victory

    # Getting ready

    def _preparation(self, aim: Errand) -> Errand | None:
        """Whatever gains most for the time that it takes."""
        roads, direct = self.roads, self.roads.cost(aim.goal)

        def rate(errand: Errand) -> float:
            turns = 1.0 + (roads.turns(errand.goal) if errand.deed != "rest" else 0)
            if errand.deed != "rest" and errand.goal != aim.goal:
                turns += DETOUR * max(0, roads.cost(aim.goal, errand.goal) - direct) / roads.speed
            return errand.gain / turns

        errands = [*self._rest(), *self._rejoin(), *self._lairs(), *self._havens()]
        return max((it for it in errands if it.gain > 0), key=rate, default=None)

    def _on_the_way(self, aim: Errand) -> Errand | None:
        """Something to do in this turn that will not make the band any later."""
        roads = self.roads
        allowed = roads.turns(aim.goal) * roads.speed
        errands = [
            it
            for it in self._havens()
            if it.gain > 0 and not roads.turns(it.goal) and roads.cost(aim.goal, it.goal) <= allowed
        ]
        return max(errands, key=lambda it: it.gain, default=None)

    def _nearby(self, *kinds: str) -> list[Site]:
        sites = [site for site in self.state.atlas.sites.values() if site.type in kinds]
        return sorted(sites, key=lambda site: self.roads.cost(site.at))[:_NEARBY]

    def _rest(self) -> Iterator[Errand]:
        state, rules = self.state, self.state.library.party
        if self.roads.going.fresh:
            mended = sum(min(rules.dedicated_recovery, missing_life(state, it)) for it in self.band)
            hurt = sum(missing_life(state, it) for it in self.band) / sum(map(state.full_life, self.band))
            yield Errand(
                "rest",
                self.roads.here,
                "the band is too hurt for what lies ahead",
                gain=mended * (LIFE + hurt),
            )

    def _rejoin(self) -> Iterator[Errand]:
        state = self.state
        apart = [it for it in state.avatars if it not in self.band and not self.mind.is_companion(it)]
        cradle = state.board[state.scenario.start]
        for avatar in apart:
            goal = state.position.get(avatar, cradle)
            if goal != self.roads.here:
                share = len(apart) / len(state.avatars)
                yield Errand(
                    "visit", goal, f"the band needs {state.name(avatar)}", gain=3 * REJOINING * share
                )

    def _lairs(self) -> Iterator[Errand]:
        state, band, rules = self.state, self.band, self.state.library.generator
        usual = look_up(rules.power_roll, _USUAL_ROLL + power_bonus(state, "lair"))
        unknown = odds.strain_against_unknown(state, band, usual, 1, spending=False)
        prize = LAIR_SHARDS + max(draw_worth(state, it, "treasure") for it in band[-2:])
        for site in self._nearby("lair"):
            dweller = state.dweller(site.entity)
            strain = unknown if dweller is None else odds.strain_against(state, band, dweller)
            if dweller is None or strain < LAIR_RISK:
                gain = prize / (1 + LAIR_TOLL * strain)
                yield Errand("enter", site.at, "a lair holds a treasure and soulshards", gain=gain)

    def _havens(self) -> Iterator[Errand]:
        state = self.state
        for site in self._nearby(*HAVENS):
            if haven := haven_at(state, site.at):
                gain = sum(best_bargain(state, it, haven)[0] for it in self.band)
                yield Errand("visit", site.at, f"the {haven.name} has something worth its price", gain=gain)
            else:
                buyers = sum(state.shards[it] >= _SHOPPING_MONEY for it in self.band)
                yield Errand(
                    "visit", site.at, f"an unknown {site.type} may have wares", gain=UNKNOWN_HAVEN * buyers
                )
