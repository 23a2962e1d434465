"""Walking a path, and being moved by an effect."""

from typing import ClassVar

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexes import rotated
from game.engine.hexsets import Hex, HexSet, hexset, members
from game.engine.steps import Automatic, Step
from game.i18n import Message
from game.rules.effects.causes import Cause
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.events import Displaced, Moved, StoodFirm
from game.rules.skirmish.free_attacks import provoke, record_strike
from game.rules.skirmish.hazards import HazardStrikes
from game.rules.skirmish.markers import PlaceAt
from game.rules.skirmish.move_maps import HexPath, move_map, reachable_hexes
from game.rules.skirmish.paths import Peril, perils_along, safest_path
from game.rules.skirmish.relocation import Relocation, landing_steps, push_steps
from game.rules.skirmish.terrain import destroy_volume_landscape, destroyed_on
from game.rules.vortices.contact import MoveInto, crossing_steps, note_moved


class Walk(Automatic[Battle], frozen=True, tag="Walk"):
    """The active miniature goes as far as the next free attack or hazard, suffers it, and goes on."""

    miniature: Entity
    path: HexPath
    provokes: bool = True
    left: tuple[Entity, ...] = ()  # vortices crossed, which strike as the action ends (V14)
    resumed: bool = False
    action: bool = True  # Panic is none
    turn: int = 0  # R16, with the first step

    def run(self, battle: Battle) -> None:
        miniature, path = self.miniature, self.path
        if self.resumed and not self._may_go_on(battle):
            landed = battle.position.get(miniature) == path[0]
            battle.push(
                *(landing_steps(battle, miniature) if landed else ()),
                *[MoveInto(miniature, vortex) for vortex in self.left],
            )
            return
        met = perils_along(battle, miniature, path, self.provokes, self.turn)
        met = [it for it in met if it[1].kind != "vortex"]
        last = len(path) - 1
        halt = stand = met[0][0] if met else last
        # Miniatures never share a hex, so one that is struck while passing an ally waits just short of it.
        while 0 < stand < last and battle.turned(miniature, self.turn).would_overlap(miniature, path[stand]):
            stand -= 1
        left = self.left + self._go(battle, path[: stand + 1])
        steps = push_steps(battle, miniature) if stand == last else []
        steps += [_strike(battle, miniature, peril) for index, peril in met if index <= halt]
        if steps or left or battle.item or battle.landscape.deep or battle.listeners:
            turn = 0 if stand else self.turn
            battle.push(*steps, replace(self, path=path[stand:], left=left, resumed=True, turn=turn))

    def _may_go_on(self, battle: Battle) -> bool:
        """Whatever interrupted the walk may have killed the miniature, moved it or barred its way."""
        miniature, path = self.miniature, self.path
        return (
            len(path) > 1
            and (not self.turn or self.turn in battle.turns(miniature))
            and battle.position.get(miniature) == path[0]
            and move_map(battle, miniature, len(path), self.action, turn=self.turn).allows(path)
        )

    def _go(self, battle: Battle, part: HexPath) -> tuple[Entity, ...]:
        if len(part) == 1:
            return ()
        miniature, turn = self.miniature, self.turn
        destroyed = destroyed_on(battle, miniature, part, turn)
        contacts = crossing_steps(battle, miniature, part, turn)
        battle.position[miniature] = part[-1]
        if turn:
            battle.shape[miniature] = rotated(battle.shape[miniature], turn)
        battle.emit(Moved(miniature, part, turn))
        destroy_volume_landscape(battle, miniature, destroyed)
        return tuple([contact.vortex for contact in contacts])


def _strike(battle: Battle, miniature: Entity, peril: Peril) -> Step:
    if peril.kind == "free-attack":
        return provoke(battle, peril.piece, miniature)
    record_strike(battle, miniature, peril.piece)
    return HazardStrikes(miniature, peril.piece)


class Displace(Relocation, frozen=True, tag="Displace"):
    """An effect moves a miniature. In its own activation, the landscape strikes it."""

    cause: Cause
    steps: int | None  # None: to any free hex beside a vortex
    provokes: bool = False  # R11: its own side moves it
    anchor: Hex | None = None  # it goes as far from this hex as it can, or as near to it
    away: bool = True

    def question(self, battle: Battle) -> Message:
        cause, name = battle.cause_name(self.cause), battle.mention(self.miniature)
        return Message("Choose where {cause} takes {name}.", cause=cause, name=name)

    def places(self, battle: Battle) -> HexSet:
        miniature, here = self.miniature, battle.position[self.miniature]
        if self.steps is None:
            return _beside_vortices(battle, miniature) & battle.room_for(miniature)
        hexes = reachable_hexes(battle, miniature, self.steps, action=False) | 1 << here
        if self.anchor is None:
            return hexes
        sign = 1 if self.away else -1
        gains = {it: sign * battle.distance_to(miniature, self.anchor, it) for it in members(hexes)}
        best = max(gains.values())
        return 1 << here if gains[here] == best else hexset(it for it in gains if gains[it] == best)

    def after_test(self, battle: Battle, passed: bool) -> None:
        """R19"""
        if passed and battle.profile_of(self.miniature).in_hexons:
            battle.amend(self)
            battle.emit(StoodFirm(self.miniature, self.cause))
        else:
            super().after_test(battle, passed)

    def resolve(self, battle: Battle, option: PlaceAt) -> None:
        miniature = self.miniature
        if option.to != battle.position[miniature]:
            path = self.path_to(battle, option.to)
            enemies = [it.piece for _, it in self.perils_along(battle, path) if it.kind == "free-attack"]
            battle.push(
                *[provoke(battle, it, miniature) for it in enemies], Shift(miniature, path, self.cause)
            )

    def path_to(self, battle: Battle, end: Hex) -> HexPath:
        """One that is moved takes the safest way. One that is placed passes nothing."""
        way = self.steps and safest_path(
            battle, self.miniature, (end,), self.steps, self.provokes, action=False
        )
        return way or (battle.position[self.miniature], end)

    def perils_along(self, battle: Battle, path: HexPath) -> list[tuple[int, Peril]]:
        met = perils_along(battle, self.miniature, path, self.provokes) if path[0] != path[-1] else []
        return [it for it in met if it[1].kind == "free-attack" or battle.is_active(self.miniature)]


class PushOrPull(Displace, frozen=True, tag="PushOrPull"):
    """One with an `anchor`, which leaves only a tie to break."""

    interrupts: ClassVar[str] = "push"


class Shift(Automatic[Battle], frozen=True, tag="Shift"):
    """The move that a `Displace` has chosen, once its free attacks are over."""

    miniature: Entity
    path: HexPath
    cause: Cause

    def run(self, battle: Battle) -> None:
        miniature, path = self.miniature, self.path
        if battle.position.get(miniature) != path[0] or battle.would_overlap(miniature, path[-1]):
            return
        if not battle.positions_within(miniature, battle.landscape.walkable) >> path[-1] & 1:
            return  # a free attack has brought on a larger form
        steps: list[Step] = []
        if battle.is_active(miniature):
            met = perils_along(battle, miniature, path, provokes=False)
            steps = [_strike(battle, miniature, peril) for _, peril in met if peril.kind == "hazard"]  # B25
            note_moved(battle, miniature, path)  # V14
        battle.position[miniature] = path[-1]
        battle.emit(Displaced(miniature, path[0], path[-1], self.cause))
        battle.push(*landing_steps(battle, miniature), *steps)


def _beside_vortices(battle: Battle, miniature: Entity) -> HexSet:
    beside = 0
    for vortex in battle.reserve:
        hexon = battle.board.flower(battle.hexon[vortex])
        inside = battle.positions_touching(miniature, hexon)
        beside |= battle.positions_touching(miniature, battle.board.expanded(hexon)) & ~inside
    return beside
