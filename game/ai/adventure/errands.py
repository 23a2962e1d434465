"""Errands by which a band gets ready: rest, its scattered members, lairs, cities and mystics."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.ai.adventure import odds
from game.ai.adventure.mind import Mind
from game.ai.adventure.roads import Roads
from game.ai.adventure.worth import LIFE, best_bargain, draw_worth, missing_life
from game.engine.hexsets import Hex
from game.engine.world import Entity
from game.rules.adventure.atlas import Site
from game.rules.adventure.creatures import power_bonus
from game.rules.adventure.library import look_up
from game.rules.adventure.sites import HAVENS, haven_at, hoard

# Gains, in soulshards.
_LAIR_SHARDS = 2.0
_UNKNOWN_HAVEN = 0.4  # for each avatar that has something to spend
_REJOINING = 9.0  # for a whole party; less for a part
_WORTH_A_STOP = 3.0  # for a lair on the way

_LAIR_RISK = 0.7  # the strain up to which a creature that is known to be there is fought again
_LAIR_TOLL = 0.7  # how much strain takes from a lair's appeal
_FIT = 0.9  # the share of its life below which a band likes lairs less
_DETOUR = 0.5  # how much a turn further from the aim counts
_USUAL_ROLL = 4
_SHOPPING_MONEY = 2
_NEARBY = 5  # sites of a kind that are looked at


class Errand(NamedTuple):
    """Go to `goal`, and `deed` there."""

    deed: Literal["enter", "attack", "visit", "rest"]
    goal: Hex
    why: str
    foe: Entity | None = None
    gain: float = 0  # in soulshards


class Quartermaster:
    def __init__(self, mind: Mind, roads: Roads) -> None:
        self.mind, self.state, self.band, self.roads = mind, mind.state, roads.band, roads

    def preparation(self, aim: Errand) -> Errand | None:
        """Whatever gains most for the time that it takes."""
        roads, direct = self.roads, self.roads.cost(aim.goal)

        def rate(errand: Errand) -> float:
            turns = 1.0 + (roads.turns(errand.goal) if errand.deed != "rest" else 0)
            if errand.deed != "rest" and errand.goal != aim.goal:
                turns += _DETOUR * max(0, roads.cost(aim.goal, errand.goal) - direct) / roads.speed
            return errand.gain / turns

        errands = [*self._rest(), *self._rejoin(), *self._lairs(), *self._havens()]
        return max((it for it in errands if it.gain > 0), key=rate, default=None)

    def on_the_way(self, aim: Errand) -> Errand | None:
        """Something to do in this turn that will not make the band any later."""
        roads = self.roads
        allowed = roads.turns(aim.goal) * roads.speed
        errands = [
            it
            for it in (*self._havens(), *(it for it in self._lairs() if it.gain > _WORTH_A_STOP))
            if it.gain > 0 and not roads.turns(it.goal) and roads.cost(aim.goal, it.goal) <= allowed
        ]
        return max(errands, key=lambda it: it.gain, default=None)

    def _nearby(self, *kinds: str) -> list[Site]:
        sites = [site for site in self.state.atlas.sites.values() if site.type in kinds]
        return sorted(sites, key=lambda site: self.roads.cost(site.at))[:_NEARBY]

    @property
    def _health(self) -> float:
        return sum(self.state.life[it] for it in self.band) / sum(map(self.state.full_life, self.band))

    def _rest(self) -> Iterator[Errand]:
        state, rules = self.state, self.state.library.party
        if self.roads.going.fresh:
            mended = sum(min(rules.dedicated_recovery, missing_life(state, it)) for it in self.band)
            hurt = 1 - self._health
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
                yield Errand("visit", goal, f"the band needs {state.name(avatar)}", gain=_REJOINING * share)

    def _lairs(self) -> Iterator[Errand]:
        state, band, rules = self.state, self.band, self.state.library.generator
        usual = look_up(rules.power_roll, _USUAL_ROLL + power_bonus(state, "lair"))
        unknown = odds.strain_against_unknown(state, band, usual, 1, spending=False)
        treasure = max(draw_worth(state, it, "treasure") for it in band[-2:])
        fitness = min(1.0, self._health / _FIT)
        for site in self._nearby("lair"):
            dweller = state.dweller(site.entity)
            strain = unknown if dweller is None else odds.strain_against(state, band, dweller)
            if dweller is None or strain < _LAIR_RISK:
                rich = hoard(state, site.entity) > 0
                gain = fitness * (_LAIR_SHARDS + treasure * rich) / (1 + _LAIR_TOLL * strain)
                why = f"a lair's creature yields {'a treasure and ' * rich}soulshards"
                yield Errand("enter", site.at, why, gain=gain)

    def _havens(self) -> Iterator[Errand]:
        state = self.state
        for site in self._nearby(*HAVENS):
            if haven := haven_at(state, site.at):
                gain = sum(best_bargain(state, it, haven)[0] for it in self.band)
                yield Errand("visit", site.at, f"the {haven.name} has something worth its price", gain=gain)
            else:
                buyers = sum(state.shards[it] >= _SHOPPING_MONEY for it in self.band)
                yield Errand(
                    "visit", site.at, f"an unknown {site.type} may have wares", gain=_UNKNOWN_HAVEN * buyers
                )
