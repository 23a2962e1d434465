"""Being pushed aside (R18) and swimming for one's life (R23), and the Agility roll that answers both."""

from typing import ClassVar

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet
from game.engine.options import Destinations
from game.engine.steps import Automatic, Decision, Step
from game.i18n import Message
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.entering import entering_steps
from game.rules.skirmish.events import Displaced, Drowned, Pushed
from game.rules.skirmish.free_attacks import provoke
from game.rules.skirmish.harm import fall
from game.rules.skirmish.markers import PlaceAt, ShiftMarker, marker_steps, nearest_of
from game.rules.skirmish.move_maps import reachable_hexes
from game.rules.skirmish.paths import free_attackers
from game.rules.skirmish.push_places import best_places, places_differ
from game.rules.skirmish.stats import defence_pool, drowning_positions
from game.rules.vortices.dice import AGILITY, Pool, Roll
from game.rules.vortices.rolls import OfferRerolls, RollDice
from game.rules.vortices.state import VortexState


class Relocation(Decision[Battle], frozen=True, tag="Relocation"):
    """A seat picks where a miniature goes. A `DodgeTest` just before it may change that."""

    miniature: Entity
    mover: int

    def seat(self, battle: Battle) -> int:
        return self.mover

    def places(self, battle: Battle) -> HexSet:
        raise NotImplementedError

    def choices(self, battle: Battle) -> list[Destinations]:
        hexes = self.miniature in battle.position and self.places(battle)
        return [Destinations(PlaceAt(0), hexes)] if hexes else []

    def usual_answer(self, battle: Battle) -> PlaceAt:
        return PlaceAt(best_places(battle, self.miniature, self.places(battle), self.mover)[0])

    def matters(self, battle: Battle) -> bool:
        best = best_places(battle, self.miniature, self.places(battle), self.mover)
        return places_differ(battle, self.miniature, best)

    def after_test(self, battle: Battle, passed: bool) -> None:
        """Its owner picks, if it has passed."""
        if passed:
            battle.amend(self, replace(self, mover=battle.side[self.miniature]))


def dodge_test_dice(battle: Battle, miniature: Entity) -> int:
    return defence_pool(battle, miniature).agility


class DodgeTest(Automatic[Battle], frozen=True, tag="DodgeTest"):
    """One success on the Agility dice of its defence passes. With none to roll, it fails."""

    miniature: Entity

    def run(self, battle: Battle) -> None:
        if self.miniature not in battle.position:
            return
        if dice := dodge_test_dice(battle, self.miniature):
            battle.push(
                RollDice(self.miniature, "dodge", Pool(agility=dice)), OfferDodgeRerolls(), ReadDodgeTest()
            )
        else:
            _tested(battle, False)


class OfferDodgeRerolls(OfferRerolls, frozen=True, tag="OfferDodgeRerolls"):
    def worth(self, battle: VortexState, roll: Roll) -> float:
        return min(1, roll.successes(AGILITY))


class ReadDodgeTest(Automatic[Battle], frozen=True, tag="ReadDodgeTest"):
    def run(self, battle: Battle) -> None:
        _tested(battle, battle.take_roll().successes(AGILITY) > 0)


def _tested(battle: Battle, passed: bool) -> None:
    relocation = battle.pending(Relocation)
    assert relocation is not None
    relocation.after_test(battle, passed)


def landing_steps(battle: Battle, miniature: Entity) -> list[Step]:
    """What follows from coming to a new position, however that came about (R4, R23)."""
    markers = marker_steps(battle, miniature) if battle.item else []
    return markers + drowning_steps(battle, miniature) + entering_steps(battle, miniature)


# Pushing


def pushed_by(battle: Battle, miniature: Entity, at: Hex | None = None) -> list[Entity]:
    """Those that it would push by ending a move at a position, its allies first."""
    under = [it for it in battle.pieces_in(battle.footprint(miniature, at)) if it != miniature]
    return sorted(under, key=lambda it: battle.side[it] != battle.side[miniature])


def push_steps(battle: Battle, miniature: Entity) -> list[Step]:
    """R18, for one that has ended a move on others. The enemies among them then get free attacks."""
    side, pushed, steps = battle.side[miniature], pushed_by(battle, miniature), list[Step]()
    for other in pushed:
        if other in battle.carrier:
            # It is pushed like any other only if its escort falls first.
            steps += [ShiftMarker(other, battle.carrier[other]), PushAside(other, side, miniature)]
        else:
            tested = battle.side[other] not in (side, NOBODY)
            steps += [*([DodgeTest(other)] if tested else []), PushAside(other, side, miniature)]
    enemies = free_attackers(battle, miniature, battle.footprint(miniature)) if pushed else []
    return steps + [provoke(battle, enemy, miniature) for enemy in enemies]


class PushAside(Relocation, frozen=True, tag="PushAside"):
    interrupts: ClassVar[str] = "push"

    by: Entity

    def question(self, battle: Battle) -> Message:
        name = battle.mention(self.miniature)
        return Message("Choose where {name} is pushed to.", name=name)

    def places(self, battle: Battle) -> HexSet:
        if not battle.footprint(self.miniature) & battle.occupied(besides=self.miniature):
            return 0
        return nearest_of(battle, battle.room_for(self.miniature), battle.position[self.miniature])

    def resolve(self, battle: Battle, option: PlaceAt) -> None:
        start, battle.position[self.miniature] = battle.position[self.miniature], option.to
        battle.emit(Pushed(self.miniature, self.by, start, option.to))
        battle.push(*landing_steps(battle, self.miniature))


# Deep water


def drowning_steps(battle: Battle, miniature: Entity) -> list[Step]:
    if not drowning_positions(battle, miniature) >> battle.position[miniature] & 1:
        return []
    return [DodgeTest(miniature), Swim(miniature, battle.side[miniature])]


class Swim(Relocation, frozen=True, tag="Swim"):
    """R23. It is not tested again for where this takes it, until it next moves or is activated."""

    def question(self, battle: Battle) -> Message:
        return Message("Choose where {name} swims to.", name=battle.mention(self.miniature))

    def places(self, battle: Battle) -> HexSet:
        return reachable_hexes(battle, self.miniature, 1, action=False)

    def after_test(self, battle: Battle, passed: bool) -> None:
        if not passed:
            battle.emit(Drowned(self.miniature))
            fall(battle, self.miniature)

    def resolve(self, battle: Battle, option: PlaceAt) -> None:
        start, battle.position[self.miniature] = battle.position[self.miniature], option.to
        battle.emit(Displaced(self.miniature, start, option.to, "deep-water"))
        battle.push(*marker_steps(battle, self.miniature), *entering_steps(battle, self.miniature))
