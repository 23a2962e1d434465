"""What a party has to go on as it plans: its ways, the Shadows' deadlines, and what fights would bring."""

from functools import cached_property
from typing import NamedTuple

from game.ai.adventure.estimates import Estimate, against, against_unknown
from game.ai.adventure.prices import LIFE, ONE_USE
from game.ai.adventure.quests import quest_gain
from game.ai.adventure.routes import Team, TeamRoutes
from game.ai.adventure.situation import Skills
from game.ai.adventure.worth import draw_worth
from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.rules.adventure.cards import CreatureKind, Moment
from game.rules.adventure.clues import light_odds
from game.rules.adventure.components import Creature
from game.rules.adventure.creatures import fixed_power, rolled_power
from game.rules.adventure.geography import Site
from game.rules.adventure.journey import Journey
from game.rules.adventure.life import base_recovery, missing_life
from game.rules.adventure.rewards import reward_for
from game.rules.adventure.shadows import ShadowRoute, shadow_route

# In soulshards.
_FALL = 3.0  # the turns that a new body takes to come back
_LOST_ITEM = 3.0  # each that one who falls alone leaves behind

_MENDED = 1.0  # turns of recovery that the unhurt have no other use for
_USUAL_ROLL = 4  # for a creature's power


class Threat(NamedTuple):
    shadow: Entity
    route: ShadowRoute
    odds: float  # that it finds a light Well

    @property
    def deadline(self) -> int:
        """The players' turns after this one before it does."""
        return self.route.turns - 1


class Outlook:
    def __init__(self, state: Journey, skills: Skills, party: Team) -> None:
        self.state, self.skills, self.party = state, skills, party
        self.priorities, self.routes = skills.priorities, TeamRoutes(state)
        self._estimates: dict[tuple[Team, CreatureKind | Entity, int], Estimate] = {}
        self._rewards: dict[tuple[CreatureKind, Hex, bool], float] = {}

    @cached_property
    def light_odds(self) -> dict[Site, float]:
        """Of each hidden Well."""
        return {site: float(light_odds(self.state, site.entity)) for site in self.state.strongholds(None)}

    @cached_property
    def threats(self) -> list[Threat]:
        """The most pressing first."""
        routes = {it: shadow_route(self.state, it) for it in self.state.shadows()}
        threats = [Threat(it, route, self.light_odds[route.goal]) for it, route in routes.items() if route]
        return sorted(threats, key=lambda it: it.deadline)

    def nearest_first(self, avatars: Team, goal: Hex) -> Team:
        """The order in which to call on them. The hurt are called later."""
        state = self.state

        def lateness(avatar: Entity) -> float:
            alone = self.routes.bands((avatar,))[0]
            way = alone.cost(goal) + alone.speed * alone.acted
            return way - alone.points / 4 + missing_life(state, avatar) / 2 - len(state.hand[avatar]) / 8

        return tuple(sorted(avatars, key=lateness)) if len(avatars) > 1 else avatars

    def foe_at(self, site: Site) -> Entity | None:
        return self.state.occupant(site.entity)

    def estimate(
        self, team: Team, kind: CreatureKind, at: Hex, foe: Entity | None, rested: int = 0
    ) -> Estimate:
        """Against a foe or, with none, one that has yet to be generated."""
        key, spending = (team, kind if foe is None else foe, rested), kind not in ("wild", "lair")
        if key not in self._estimates:
            self._estimates[key] = (
                against_unknown(self.state, team, kind, at, rested, spending)
                if foe is None
                else against(self.state, team, foe, rested, spending)
            )
        return self._estimates[key]

    def fight_gain(
        self, team: Team, kind: CreatureKind, at: Hex, foe: Entity | None = None, prize: float = 0
    ) -> float:
        """What a fight yields on average, with a `prize` besides its reward, less what it costs."""
        odds = self.estimate(team, kind, at, foe)
        items = sum(len(self.state.hand[it]) - 1 for it in team) / len(team) ** 2
        mended = _MENDED * len(team) * base_recovery(self.state)
        wounds = odds.life_lost + min(0, sum(missing_life(self.state, it) for it in team) - mended)
        cost = LIFE * max(0, wounds) + odds.falls * (_FALL + _LOST_ITEM * items)
        return odds.victory * (prize + self._reward(team, kind, at, foe)) - cost

    def _reward(self, team: Team, kind: CreatureKind, at: Hex, foe: Entity | None) -> float:
        state, key = self.state, (kind, at, len(team) == 1)
        if key not in self._rewards:
            if foe is None:
                site = state.geography.site_at.get(at)
                power = fixed_power(state, kind) or rolled_power(state, kind, _USUAL_ROLL)
                creature = Creature(kind, "", (), power, 0, site.entity if site else None)
            else:
                creature = state.creature[foe]
            reward = reward_for(state, team, creature, at)
            self._rewards[key] = (
                reward.shards
                + (reward.treasures and reward.treasures * self._treasure)
                + reward.consumables * ONE_USE
                + quest_gain(state, Moment.VICTORY, team, at, creature)
            )
        return self._rewards[key]

    @cached_property
    def _treasure(self) -> float:
        """It can be handed to whoever has least."""
        return draw_worth(self.state, min(self.party, key=lambda it: len(self.state.hand[it])), "treasure")
