"""What bots remember from one answer to the next: all that holds while only miniatures move or change."""

from functools import lru_cache
from typing import Any, Generic, TypeVar

from game.ai.skirmish.lines_of_fire import LinesOfFire
from game.engine.entities import Entity
from game.engine.hexsets import Hex, Hexon
from game.rules.skirmish.battle import Battle, Phase
from game.rules.skirmish.ground import in_poor_visibility
from game.rules.skirmish.landscape import Landscape
from game.rules.vortices.drift import drift_odds

MAX_REMEMBERED = 20_000  # of each kind, for one battlefield

Key = tuple[object, ...]
"""Everything that a remembered result depends on, besides the battlefield."""
V = TypeVar("V")


class Table(Generic[V]):
    """The name of one kind of result, which gives it its type."""


class FieldCache:
    """Of any state with the same landscape, pieces and gates. It never changes an answer."""

    def __init__(self, *key: object) -> None:
        self._landscape: Landscape | None = None
        self._tables: dict[Table[Any], dict[Key, Any]] = {}
        self._obscured: dict[Key, bool] = {}
        self._drifts: dict[tuple[Entity, int], dict[Hexon, float]] = {}
        self._lines_of_fire: LinesOfFire | None = None

    @staticmethod
    def of(battle: Battle) -> "FieldCache":
        gates = [(it, battle.keeper.get(it)) for it in battle.gate if it in battle.position]
        found = _field_cache(id(battle.landscape), *battle.hexon.items(), None, *gates)
        found._landscape = battle.landscape  # so that no other gets its id
        return found

    def table(self, name: Table[V]) -> dict[Key, V]:
        if name not in self._tables or len(self._tables[name]) > MAX_REMEMBERED:
            self._tables[name] = {}
        return self._tables[name]

    def lines_of_fire(self, battle: Battle) -> LinesOfFire:
        self._lines_of_fire = self._lines_of_fire or LinesOfFire(battle)
        return self._lines_of_fire

    def is_obscured(self, battle: Battle, miniature: Entity, at: Hex) -> bool:
        if (key := (at, battle.shape.get(miniature))) not in self._obscured:
            self._obscured[key] = in_poor_visibility(battle, miniature, at)
        return self._obscured[key]

    def drifts(self, battle: Battle, vortex: Entity) -> dict[Hexon, float]:
        """Where it may be when the next turn starts."""
        if battle.phase in (Phase.VORTICES, Phase.END):
            return {battle.hexon[vortex]: 1.0}
        return self.drift_chances(battle, vortex, battle.facing[vortex])

    def drift_chances(self, battle: Battle, vortex: Entity, facing: int) -> dict[Hexon, float]:
        if (key := (vortex, facing)) not in self._drifts:
            self._drifts[key] = {it: float(share) for it, share in drift_odds(battle, vortex, facing).items()}
        return self._drifts[key]


_field_cache = lru_cache(maxsize=12)(FieldCache)
