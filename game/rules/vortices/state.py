"""What a game must be, and must answer, for vortices to drift over it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.engine.entities import Entity
from game.engine.hexsets import Hex, Hexon
from game.i18n import Message
from game.rules.effects.causes import Cause, cause_id
from game.rules.effects.state import EffectState
from game.rules.vortices.dice import Roll
from game.rules.vortices.domains import Domain
from game.rules.vortices.events import CrystalsChanged, ReserveChanged, VortexEmptied
from game.rules.vortices.library import Facing, VortexLibrary, VortexPlace


class Contacts(Struct, frozen=True):
    """What a figure has had to do with vortices in this activation."""

    domain: Domain | None = None  # V7
    stabilized: bool = False  # V10
    entered: tuple[Entity, ...] = ()  # V14
    moved_into: tuple[Entity, ...] = ()  # V15
    crossed: tuple[Entity, ...] = ()  # V14: left by a card's doing; they strike when that action ends


NO_CONTACTS = Contacts()
_CAUSE_NAMES = {
    "agility": Message("Agility"),
    "crystal": Message("Crystal"),
    "explore": Message("Explore"),
    "reroll": Message("Reroll"),
}


class VortexState(EffectState):
    hexon: dict[Entity, Hexon] = {}  # pieces that fill a Hexon
    cover: dict[Entity, bool] = {}  # those of them that give Cover
    reserve: dict[Entity, int] = {}  # those of them that are vortices
    facing: dict[Entity, Facing] = {}
    devotion: dict[Entity, Domain] = {}
    crystals: dict[Entity, int] = {}  # by purse
    contacts: dict[Entity, Contacts] = {}
    rolls: tuple[Roll, ...] = ()  # dice on the table that nothing has read yet, the latest last

    # What each game must say

    @property
    def vortex_library(self) -> VortexLibrary:
        raise NotImplementedError

    def purse(self, seat: int) -> Entity:
        """The entity that holds a seat's crystals."""
        raise NotImplementedError

    def domains(self, figure: Entity) -> tuple[Domain, ...]:
        raise NotImplementedError

    def own_domain(self, seat: int) -> Domain:
        """The Domain that a seat's effects devote a vortex to, when no contact has settled one."""
        raise NotImplementedError

    def blocks_drift(self, hexon: Hexon) -> bool:
        """Whether the landscape keeps vortices out of a whole Hexon."""
        raise NotImplementedError

    def roll_settled(self, roll: Roll) -> None:
        """A figure's roll has had its last reroll."""

    def vortex_emptied(self, seat: int, explorer: Entity) -> None:
        """A seat has taken a vortex's last crystal."""

    # What follows from that

    def exists(self, entity: Entity) -> bool:
        return entity in self.position or entity in self.hexon

    def seats_in_order(self, first: int) -> Sequence[int]:
        """Those that hear a moment which is about the whole table, such as a drift roll."""
        return (first,)

    def named_causes(self) -> Iterator[tuple[Cause, str]]:
        for id_, wonder in self.vortex_library.wonders.items():
            yield cause_id("wonder", id_), wonder.name

    def cause_name(self, cause: Cause) -> Message:
        return _CAUSE_NAMES.get(cause) or super().cause_name(cause)

    def place_vortex(self, place: VortexPlace) -> Entity:
        """V2, V3, V5"""
        hexon = self.board.hexon(self.board[place.at])
        return self.spawn(hexon=hexon, cover=True, reserve=place.reserve, facing=place.facing)

    def vortices(self) -> dict[Entity, Hexon]:
        return {vortex: self.hexon[vortex] for vortex in self.reserve}

    def vortex_at(self, hex_: Hex) -> Entity | None:
        hexon, places = self.board.hexon(hex_), self.hexon
        for vortex in self.reserve:
            if places[vortex] == hexon:
                return vortex
        return None

    def vortices_under(self, figure: Entity, at: Hex | None = None) -> Sequence[Entity]:
        """Those that any of its hexes is in."""
        if figure in self.shape:
            return sorted({it for it in map(self.vortex_at, self.hexes_of(figure, at)) if it is not None})
        vortex = self.vortex_at(self.position[figure] if at is None else at)
        return () if vortex is None else (vortex,)

    def change_reserve(self, vortex: Entity, change: int) -> None:
        """V4: a vortex leaves the board with its last crystal."""
        self.reserve[vortex] += change
        self.emit(ReserveChanged(vortex, change, self.reserve[vortex]))
        if not self.reserve[vortex]:
            self.emit(VortexEmptied(vortex, self.hexon[vortex]))
            self.remove(vortex)

    def crystals_of(self, seat: int) -> int:
        return self.crystals.get(self.purse(seat), 0)

    def change_crystals(self, seat: int, change: int, cause: Cause) -> None:
        """V26. Nobody loses more than they hold."""
        held = self.crystals_of(seat)
        if change := max(change, -held):
            self.crystals[self.purse(seat)] = held + change
            self.emit(CrystalsChanged(self.purse(seat), change, held + change, cause))

    def take_roll(self) -> Roll:
        roll, self.rolls = self.rolls[-1], self.rolls[:-1]
        return roll

    def shared_invariants(self) -> Iterator[str]:
        yield from super().shared_invariants()
        for piece, hexon in self.hexon.items():
            if not self.board.is_whole(hexon) or self.board.hexon(hexon) != hexon:
                yield f"piece {piece} does not fill a whole Hexon"
        for vortex, reserve in self.reserve.items():
            if reserve < 1 or vortex not in self.hexon or vortex not in self.facing:
                yield f"vortex {vortex} lacks a reserve, a place or a facing"
        if len({self.hexon.get(vortex) for vortex in self.reserve}) < len(self.reserve):
            yield "two vortices share a Hexon"
        if any(len(roll.dice) != len(roll.faces) for roll in self.rolls):
            yield "a roll does not have one face for each die"
        if any(count < 0 for count in self.crystals.values()):
            yield "somebody owes crystals"
