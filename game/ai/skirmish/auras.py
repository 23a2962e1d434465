"""Whose attacks auras and kin may change, so that the rules are asked about no others."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.profiles import Profile
from game.rules.skirmish.stats import DEFENSIVE, OFFENSIVE

_STATS = (*OFFENSIVE, *DEFENSIVE)


class _Aura(Struct, frozen=True, eq=False):
    stat: str
    to: str
    within: int | None
    conditional: bool  # on how its holder stands


class Surroundings(NamedTuple):
    """What may change a miniature's attacks and defence where it stands."""

    auras: tuple[_Aura, ...] = ()
    by_kin: tuple[str, ...] = ()

    @property
    def stats(self) -> list[str]:
        return [*dict.fromkeys((*self.by_kin, *(it.stat for it in self.auras)))]

    @property
    def is_settled(self) -> bool:
        """Whether the same surroundings always change the same."""
        return not (self.by_kin or any(it.conditional for it in self.auras))


ALONE = Surroundings()


@lru_cache(maxsize=1024)
def _auras(profile: Profile) -> list[_Aura]:
    return [
        _Aura(stat, effect.to, effect.within, bool(ability.conditions or ability.once))
        for stat in _STATS
        for ability, effect in profile.bonuses.auras.get(stat, ())
    ]


@lru_cache(maxsize=1024)
def _by_kin(profile: Profile) -> tuple[str, ...]:
    return tuple(
        it for it in _STATS if any(ability.per_kin for ability, _ in profile.bonuses.situational.get(it, ()))
    )


class Auras:
    """Among the miniatures at some places."""

    def __init__(self, battle: Battle, places: dict[Entity, Hex]) -> None:
        self._battle, self._places = battle, places
        self._auras = [
            (holder, aura, self._area(holder, places[holder], aura))
            for holder in battle.aura
            if holder in places
            for aura in _auras(battle.profile_of(holder))
        ]

    def _area(self, holder: Entity, at: Hex, aura: _Aura) -> HexSet:
        board, area = self._battle.board, 0
        if aura.within is None:
            return board.hexes
        for hexon in set(map(board.hexon, self._battle.hexes_of(holder, at))):
            area |= board.near_hexon(hexon, aura.within)
        return area

    def _is_for(self, holder: Entity, aura: _Aura, miniature: Entity) -> bool:
        side = self._battle.side
        return aura.to != ("each-enemy" if side[holder] == side[miniature] else "each-ally")

    def around(self, miniature: Entity, at: Hex) -> Surroundings:
        battle, auras = self._battle, list[_Aura]()
        for holder, aura, area in self._auras:
            if self._is_for(holder, aura, miniature) and area & battle.footprint(miniature, at):
                auras.append(aura)
        by_kin = _by_kin(battle.profile_of(miniature))
        return Surroundings(tuple(auras), by_kin) if auras or by_kin else ALONE

    def changed_by(self, mover: Entity, to: Hex) -> list[Entity]:
        """Those for whom it may matter that one moves."""
        battle, places = self._battle, self._places
        before, after = self.around(mover, places[mover]), self.around(mover, to)
        changed = [mover] if before != after or before.by_kin else []
        for holder, aura, area in self._auras:
            if holder == mover:
                moved = self._area(holder, to, aura)
                differs = area | moved if aura.conditional else area ^ moved
                near = (it for it, at in places.items() if differs & battle.footprint(it, at))
                changed += [it for it in near if it not in changed and self._is_for(holder, aura, it)]
        return changed
