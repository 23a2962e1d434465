"""What a band should do next: go for a Well, a Shadow or Xulthûl if it is ready, or else get ready."""

from functools import cached_property
from statistics import fmean

from game.ai.adventure import odds
from game.ai.adventure.clock import turns_left
from game.ai.adventure.errands import Errand, Quartermaster
from game.ai.adventure.mind import Mind
from game.ai.adventure.reflexes import reflex
from game.ai.adventure.roads import Roads
from game.ai.adventure.worth import missing_life
from game.engine.chance import Stream
from game.engine.hexsets import Hex
from game.engine.world import Entity
from game.rules.adventure.atlas import Site
from game.rules.adventure.creatures import XULTHUL
from game.rules.adventure.rehearsal import rehearsal, sample_fight
from game.rules.adventure.shadows import course

# Strains (see `odds.strain`) up to which a band takes on a fight.
_READY = 0.7  # a great one, if it pays the clock no heed
_CAUTIOUS, _BOLD = 0.25, 0.8  # with time to spare, and with none
_INTERCEPT = 0.3  # a Shadow
_SURE, _DESPERATE = 0.85, 0.35  # the share of sampled fights to be won, with time to spare and with none

# In turns.
_SPARE_TURNS = 6  # from which there is no hurry
_PRESSING = 3  # to spare, below which a Well that a Shadow is after comes first
_TOUGH = 4.0  # that it is worth to avoid a Guardian, for each unit of strain
_LAST_TRY = 2  # before all is lost, from which a band that is whole attacks Xulthûl whatever the odds

_NEARBY = 3  # strongholds that are looked at


class Planner:
    def __init__(self, mind: Mind, band: list[Entity]) -> None:
        self.mind, self.state, self.band = mind, mind.state, band
        self.roads = Roads(mind.state, band)

    def errand(self) -> Errand:
        aim = self._xulthul() if self.state.xulthul is not None else self._shadow() or self._well()
        preparation = None
        if not self._is_ready(aim):
            preparation = Quartermaster(self.mind, self.roads).preparation(aim)
        elif self.mind.wits.wastes_nothing and self.roads.turns(aim.goal):
            preparation = Quartermaster(self.mind, self.roads).on_the_way(aim)
        if preparation is None and aim.foe is None and not self.mind.wits.races:
            return aim._replace(deed="rest")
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
                if self._strain(errand) < _INTERCEPT:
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
            tour.append((rest.pop(index), turns + cost / roads.speed))
        return tour

    def _slack_of(self, tour: list[tuple[Site, float]]) -> float:
        left = turns_left(self.state)
        return min(min(left, self._deadlines.get(site, left)) - turns for site, turns in tour)

    def _well(self) -> Errand:
        roads, deadlines = self.roads, self._deadlines
        holds = sorted(self.state.strongholds(None), key=lambda site: roads.cost(site.at))
        savable = [it for it in holds if 0 <= deadlines.get(it, -1) - roads.turns(it.at) <= _PRESSING]
        if savable:
            hold, why = savable[0], "a Shadow will soon reveal the Well of stronghold {}"
        else:
            hold, why = holds[0], "stronghold {} may hide a light Well"
            if self.mind.wits.watches_clock:
                tours = {it: self._tour(it) for it in holds[:_NEARBY]}
                hold = min(tours, key=lambda it: fmean(turns for _, turns in tours[it]) + self._dread(it))
        return Errand("enter", hold.at, why.format(hold.number))

    def _dread(self, hold: Site) -> float:
        """In turns: a Guardian that has proved tough is better left for last."""
        return _TOUGH * self._strain(Errand("enter", hold.at, "")) if self.mind.wits.wastes_nothing else 0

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
        elif not wits.races:
            return False
        if not wits.watches_clock:
            return self._strain(aim) < _READY
        ease = max(0.0, min(1.0, self._slack(aim) / _SPARE_TURNS))
        strain, limit = self._strain(aim), _BOLD + ease * (_CAUTIOUS - _BOLD)
        if wits.samples and not self.roads.turns(aim.goal) and limit / 2 < strain < 2 * limit:
            return self._chance(aim) >= _DESPERATE + ease * (_SURE - _DESPERATE)
        return strain < limit

    def _chance(self, aim: Errand) -> float:
        """The same samples all turn, so that the band does not change its mind on the doorstep."""
        state, stream = self.state, Stream(f"{self.mind.stream.seed}/rehearsal/{self.state.turn}")
        at = aim.goal if aim.foe is None else state.position[aim.foe]
        staged = rehearsal(state, tuple(self.band), at, aim.foe)
        return sample_fight(staged, stream, self.mind.wits.samples, reflex).victory
