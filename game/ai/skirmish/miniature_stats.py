"""The numbers of each miniature that a forecast needs."""

from functools import cached_property, lru_cache
from itertools import chain

from msgspec import Struct

from game.ai.skirmish.field_cache import FieldCache, Table
from game.ai.skirmish.matchups import Bonus, Matchup, ModifiedProfile, modified_profile
from game.ai.skirmish.walking import Walker
from game.engine.entities import Entity
from game.engine.hexes import Shape
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.ground import ground_under, terrain_under
from game.rules.skirmish.profiles import Profile
from game.rules.skirmish.stats import ELUSIVE, FLYING, MOVE, RANGE, SURE_FOOTED, has_trait, step_and_run
from game.rules.skirmish.targets import ranged_reach

HEXES_PER_HEXON = 2.3  # how far ranged attacks reach, roughly

_READ = frozenset((MOVE, RANGE, ELUSIVE, FLYING, SURE_FOOTED))
"""The stats that `MiniatureStats` are made from."""


class MiniatureStats(Struct, frozen=True, eq=False):
    """Of one that is on the board. All distances but `hexons` are in hexes.

    Equal ones are mostly one object, which makes a quick key for what is remembered.
    """

    profile: ModifiedProfile
    side: int
    walker: Walker
    shape: Shape | None
    stride: int
    step: int
    run: int
    reach: int
    explore_reach: int
    hexons: int | None  # its longest shot, from plain ground
    elusive: bool
    healthy: bool  # not `is_unhindered`: in the turns foreseen, it will have moved and the vortices drifted

    @property
    def weapon_range(self) -> int:
        """Roughly how far off it can attack without moving."""
        return self.reach if self.hexons is None else int(self.hexons * HEXES_PER_HEXON)

    @property
    def striking_distance(self) -> int:
        """The same in one activation. One that can shoot is taken to stand still."""
        return self.weapon_range + (self.step if self.hexons is None else 0)


_STATS = Table[MiniatureStats]()
_shared_stats = lru_cache(maxsize=256)(MiniatureStats)  # few, since each keeps a walker and its board


def _stats_of(battle: Battle, miniature: Entity) -> MiniatureStats:
    profile, walker = battle.profile_of(miniature), Walker.of(battle, miniature)
    lasting = [(it.stat, it.amount) for it in battle.modifiers.get(miniature, ()) if it.until == "game"]
    (step, run), stride = step_and_run(battle, miniature), walker.stride
    shots = [ranged_reach(battle, miniature, it) for it in profile.ranged_weapons if it.damage]
    return _shared_stats(
        modified_profile(battle.library.dice, profile, tuple(lasting)),
        battle.side[miniature],
        walker,
        battle.shape.get(miniature),
        stride,
        step * stride,
        run * stride,
        stride * max([it.reach for it in profile.melee_weapons if it.damage], default=1),
        stride * profile.explore_reach,
        max(shots) - ground_under(battle, miniature).range if shots else None,
        has_trait(battle, miniature, ELUSIVE),
        miniature not in battle.conditions,
    )


@lru_cache(maxsize=1024)
def _is_situational(profile: Profile) -> bool:
    return any(
        not _READ.isdisjoint(it.situational)
        for it in (profile.bonuses, *(it.bonuses for it in profile.weapons))
    )


class AllStats(dict[Entity, MiniatureStats]):
    """Each is worked out when it is first asked for."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle

    @cached_property
    def field_cache(self) -> FieldCache:
        return FieldCache.of(self._battle)

    @cached_property
    def _by_auras(self) -> list[str]:
        return sorted(_READ.intersection(chain(*self._battle.aura.values())))

    def __missing__(self, miniature: Entity) -> MiniatureStats:
        battle, profile = self._battle, self._battle.profile_of(miniature)
        known = {} if _is_situational(profile) else self.field_cache.table(_STATS)
        key = (
            profile,
            battle.side[miniature],
            battle.shape.get(miniature),
            terrain_under(battle, miniature),
            battle.modifiers.get(miniature),
            miniature in battle.conditions,
            miniature in battle.carrier.values(),
            *[(it, battle.bonus(miniature, it)) for it in self._by_auras],
        )
        if (stats := known.get(key)) is None:
            stats = known[key] = _stats_of(battle, miniature)
        self[miniature] = stats
        return stats

    def matchup(self, attacker: Entity, target: Entity) -> Matchup:
        return self[attacker].profile.against(self._battle, self[target].profile)

    def with_bonuses(self, miniature: Entity, bonuses: list[Bonus]) -> ModifiedProfile:
        usual = self[miniature].profile
        return modified_profile(self._battle.library.dice, usual.printed, (*usual.bonuses, *sorted(bonuses)))
