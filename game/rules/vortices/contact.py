"""Contact with a vortex: Explore, and Move into Vortex."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from game.engine.hexsets import Hex
from game.engine.steps import Automatic, Step
from game.engine.world import Entity
from game.rules.effects.effect import Source
from game.rules.vortices.devotion import ChooseDomain, Stabilize, contact_domain
from game.rules.vortices.dice import ATTACK, Pool, Roll
from game.rules.vortices.domains import relation
from game.rules.vortices.events import ContactMade, VortexExplored
from game.rules.vortices.host import NO_CONTACTS, Host
from game.rules.vortices.lore import Contact
from game.rules.vortices.rolls import OfferRerolls, Throw
from game.rules.vortices.wonders import DrawWonder

IGNORES_VORTICES = "ignore-vortices"
"""The trait of a figure that never suffers Move into Vortex."""


def explorable(host: Host, hex_: Hex, reach: int = 1) -> list[Entity]:
    """V11: the vortices that have a hex within reach, which includes one that is stood in."""
    near = host.board.around(host.vortices(), hex_, reach + 1)
    return [vortex for vortex, hexon in near.items() if host.board.distance(hex_, hexon) <= reach + 1]


def exploring(explorer: Entity, vortex: Entity, pool: Pool) -> list[Step]:
    """V11 to V13"""
    return [
        ChooseDomain(explorer),
        Stabilize(explorer, vortex),
        Throw(explorer, "explore", pool),
        OfferExploreRerolls(vortex),
        PayOut(explorer, vortex),
    ]


def payout(host: Host, vortex: Entity, roll: Roll) -> int:
    """V12"""
    return min(roll.successes(ATTACK), host.reserve[vortex])


class OfferExploreRerolls(OfferRerolls, frozen=True):
    vortex: Entity

    def worth(self, host: Host, roll: Roll) -> float:
        return payout(host, self.vortex, roll)


class PayOut(Automatic, frozen=True):
    explorer: Entity
    vortex: Entity

    def run(self, host: Host) -> None:
        explorer, vortex, roll = self.explorer, self.vortex, host.take_roll()
        seat, gained = host.seat_of(explorer), payout(host, vortex, roll)
        host.emit(VortexExplored(vortex, explorer, roll.showing(ATTACK), host.reserve[vortex], gained))
        # The contact is noted first, because an emptied vortex takes its place and Devotion with it.
        _make_contact(host, explorer, vortex, Contact.SUCCESS if gained else Contact.FAILURE)
        if gained:
            host.change_crystals(seat, gained, "explore")
            host.change_reserve(vortex, -gained)
            if vortex not in host.reserve:
                host.vortex_emptied(seat)


def _make_contact(host: Host, explorer: Entity, vortex: Entity, kind: Contact) -> None:
    """V16, V17, V20: the relation is fixed now; the cards come when the current step is done."""
    domain, devotion = contact_domain(host, explorer), host.devotion.get(vortex)
    host.emit(ContactMade(vortex, explorer, kind, domain, devotion))
    source = Source(
        "", host.seat_of(explorer), explorer, host.hexon[vortex], vortex=vortex, domain=domain.value
    )
    host.push(DrawWonder(host.lore.wonder_table.halves(relation(domain, devotion), kind), source))


def strikes(host: Host, figure: Entity, vortex: Entity) -> bool:
    """V15: whether moving into this vortex would still be a contact in this activation."""
    contacts = host.contacts.get(figure, NO_CONTACTS)
    return vortex not in contacts.moved_into and host.bonus(figure, IGNORES_VORTICES) <= 0


class MoveInto(Automatic, frozen=True):
    """V14, V15"""

    figure: Entity
    vortex: Entity

    def run(self, host: Host) -> None:
        figure, vortex = self.figure, self.vortex
        if figure in host.position and vortex in host.reserve and strikes(host, figure, vortex):
            contacts = host.contacts.get(figure, NO_CONTACTS)
            host.contacts[figure] = replace(contacts, moved_into=(*contacts.moved_into, vortex))
            host.push(ChooseDomain(figure), Stabilize(figure, vortex), SufferVortex(figure, vortex))


class SufferVortex(Automatic, frozen=True):
    figure: Entity
    vortex: Entity

    def run(self, host: Host) -> None:
        _make_contact(host, self.figure, self.vortex, Contact.MOVE)


def standing_in(host: Host, figure: Entity) -> list[Step]:
    """V14: the contact, if any, of a figure that starts or ends its activation where it stands."""
    vortex = host.vortex_at(host.position[figure])
    return [] if vortex is None else [MoveInto(figure, vortex)]


def passage(host: Host, figure: Entity, path: Sequence[Hex]) -> tuple[tuple[Entity, ...], list[Entity]]:
    """V14: the vortices that a figure will have entered on its own feet, and those of them that it leaves."""
    entered, left = host.contacts.get(figure, NO_CONTACTS).entered, []
    for here, there in pairwise(map(host.vortex_at, path)):
        if here != there:
            if here is not None and here in entered:
                left.append(here)
            if there is not None:
                entered += (there,)
    return entered, left


def crossing(host: Host, figure: Entity, path: Sequence[Hex]) -> list[MoveInto]:
    """V14: note the vortices that a figure enters, and give the contacts of those that it crosses."""
    entered, left = passage(host, figure, path)
    host.contacts[figure] = replace(host.contacts.get(figure, NO_CONTACTS), entered=entered)
    return [MoveInto(figure, vortex) for vortex in left]


def end_contacts(host: Host, figure: Entity) -> None:
    """The figure's activation is over."""
    host.contacts.pop(figure, None)
