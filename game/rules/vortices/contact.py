"""Contact with a vortex: Explore, and Move into Vortex."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex, Hexon, members
from game.engine.steps import Automatic, Step
from game.rules.effects.effect import Source
from game.rules.vortices.devotion import ChooseDomain, Stabilize, contact_domain
from game.rules.vortices.dice import ATTACK, Pool, Roll
from game.rules.vortices.domains import HOSTILE_TO, relation
from game.rules.vortices.events import ContactMade, VortexExplored
from game.rules.vortices.library import Contact
from game.rules.vortices.rolls import OfferRerolls, RollDice
from game.rules.vortices.state import NO_CONTACTS, VortexState
from game.rules.vortices.wonders import DrawWonder

EXPLORE = "explore"
"""The purpose of an Explore's roll."""
IGNORES_VORTICES = "ignore-vortices"
"""The trait of a figure that never suffers Move into Vortex."""
SENSES_VORTICES = "vortex-sense"
"""The trait of one that suffers it only from a hostile vortex."""


def is_in_reach(state: VortexState, hex_: Hex, hexon: Hexon, reach: int = 1) -> bool:
    """V11: whether a vortex there has a hex within reach, which includes one that is stood in."""
    return state.board.distance(hex_, hexon) <= reach + 1


def explorable(state: VortexState, hex_: Hex, reach: int = 1) -> list[Entity]:
    near = state.board.around(state.vortices(), hex_, reach + 1)
    return [vortex for vortex, hexon in near.items() if is_in_reach(state, hex_, hexon, reach)]


def explore_steps(explorer: Entity, vortex: Entity, pool: Pool) -> list[Step]:
    """V11 to V13"""
    return [
        ChooseDomain(explorer),
        Stabilize(explorer, vortex),
        RollDice(explorer, EXPLORE, pool),
        OfferExploreRerolls(vortex),
        PayOut(explorer, vortex),
    ]


def payout(state: VortexState, vortex: Entity, successes: int) -> int:
    """V12"""
    return min(successes, state.reserve[vortex])


class OfferExploreRerolls(OfferRerolls, frozen=True, tag="OfferExploreRerolls"):
    vortex: Entity

    def worth(self, state: VortexState, roll: Roll) -> float:
        return payout(state, self.vortex, roll.successes(ATTACK))


class PayOut(Automatic[VortexState], frozen=True, tag="PayOut"):
    explorer: Entity
    vortex: Entity

    def run(self, state: VortexState) -> None:
        explorer, vortex, roll = self.explorer, self.vortex, state.take_roll()
        seat, gained = state.seat_of(explorer), payout(state, vortex, roll.successes(ATTACK))
        state.emit(VortexExplored(vortex, explorer, roll.showing(ATTACK), state.reserve[vortex], gained))
        # The contact is noted first, because an emptied vortex takes its place and Devotion with it.
        _make_contact(state, explorer, vortex, Contact.SUCCESS if gained else Contact.FAILURE)
        if gained:
            state.change_crystals(seat, gained, "explore")
            state.change_reserve(vortex, -gained)
            if vortex not in state.reserve:
                state.vortex_emptied(seat, self.explorer)


def _make_contact(state: VortexState, explorer: Entity, vortex: Entity, kind: Contact) -> None:
    """V16, V17, V20: the relation is fixed now; the cards come when the current step is done."""
    domain, devotion = contact_domain(state, explorer), state.devotion.get(vortex)
    state.emit(ContactMade(vortex, explorer, kind, domain, devotion))
    source = Source(
        "", state.seat_of(explorer), explorer, state.hexon[vortex], vortex=vortex, domain=domain.value
    )
    state.push(DrawWonder(state.vortex_library.wonder_table.halves(relation(domain, devotion), kind), source))


def would_make_contact(state: VortexState, figure: Entity, vortex: Entity) -> bool:
    """V15: whether moving into this vortex would still be a contact in this activation."""
    contacts = state.contacts.get(figure, NO_CONTACTS)
    if vortex in contacts.moved_into or state.bonus(figure, IGNORES_VORTICES) > 0:
        return False
    if state.bonus(figure, SENSES_VORTICES) <= 0:
        return True
    domains = (contacts.domain,) if contacts.domain else state.domains(figure)
    return all(HOSTILE_TO[domain] is state.devotion.get(vortex) for domain in domains)


def note_contact(state: VortexState, figure: Entity, vortex: Entity) -> None:
    """V15: it has had this vortex's Move into Vortex."""
    contacts = state.contacts.get(figure, NO_CONTACTS)
    state.contacts[figure] = replace(contacts, moved_into=(*contacts.moved_into, vortex))


class MoveInto(Automatic[VortexState], frozen=True, tag="MoveInto"):
    """V14, V15"""

    figure: Entity
    vortex: Entity

    def run(self, state: VortexState) -> None:
        figure, vortex = self.figure, self.vortex
        if figure in state.position and vortex in state.reserve and would_make_contact(state, figure, vortex):
            note_contact(state, figure, vortex)
            state.push(ChooseDomain(figure), Stabilize(figure, vortex), ResolveMoveInto(figure, vortex))


class ResolveMoveInto(Automatic[VortexState], frozen=True, tag="SufferVortex"):
    figure: Entity
    vortex: Entity

    def run(self, state: VortexState) -> None:
        _make_contact(state, self.figure, self.vortex, Contact.MOVE)


def standing_steps(state: VortexState, figure: Entity) -> list[MoveInto]:
    """V14: the contacts of a figure that starts or ends its activation where it stands."""
    steps = []
    for vortex in state.vortices_under(figure):
        if would_make_contact(state, figure, vortex):
            steps.append(MoveInto(figure, vortex))
    return steps


def vortices_crossed(
    state: VortexState, figure: Entity, path: Sequence[Hex], turn: int = 0
) -> tuple[tuple[Entity, ...], list[Entity]]:
    """V14: the vortices that a figure will have entered after a path, and those of them that it leaves."""
    entered, left = state.contacts.get(figure, NO_CONTACTS).entered, list[Entity]()
    if figure not in state.shape and set(map(state.board.hexon, path)).isdisjoint(state.hexon.values()):
        return entered, left  # a quick first cut, since most paths meet no piece at all
    onward = state.turned(figure, turn)
    under = [(onward if index else state).vortices_under(figure, at) for index, at in enumerate(path)]
    for here, there in pairwise(under):
        if here != there:
            left += [vortex for vortex in here if vortex not in there and vortex in entered]
            entered += tuple(vortex for vortex in there if vortex not in here)
    return entered, left


def crossing_steps(state: VortexState, figure: Entity, path: Sequence[Hex], turn: int = 0) -> list[MoveInto]:
    """V14: note the vortices that a figure enters, and give the contacts of those that it crosses."""
    entered, left = vortices_crossed(state, figure, path, turn)
    state.contacts[figure] = replace(state.contacts.get(figure, NO_CONTACTS), entered=entered)
    return [MoveInto(figure, vortex) for vortex in left]


def note_moved(state: VortexState, figure: Entity, path: Sequence[Hex]) -> None:
    """V14: the same for a figure that is moved in its own activation. The contacts wait for `crossings`."""
    left = [contact.vortex for contact in crossing_steps(state, figure, path)]
    contacts = state.contacts[figure]
    state.contacts[figure] = replace(contacts, crossed=(*contacts.crossed, *left))


def crossings(state: VortexState, figure: Entity) -> list[MoveInto]:
    """V14: the contacts that `note_moved` has left waiting. Each is given once."""
    contacts = state.contacts.get(figure, NO_CONTACTS)
    if not contacts.crossed:
        return []
    state.contacts[figure] = replace(contacts, crossed=())
    return [MoveInto(figure, vortex) for vortex in contacts.crossed]


def way_over(state: VortexState, start: Hex, end: Hex, steps: int) -> tuple[Hex, ...]:
    """For `note_moved`: the ends of a move over any terrain, and the hexes of vortices that it must cross."""
    board, between = state.board, 0
    for vortex, hexon in state.vortices().items():
        if vortex not in (state.vortex_at(start), state.vortex_at(end)):
            between |= board.flower(hexon)
    if board.flood(start, board.hexes & ~between, steps)[-1] >> end & 1:
        return start, end
    way = [start]
    for area in reversed(board.flood(end, board.hexes, steps)[:-1]):
        if way[-1] != end:
            onward = members(board.flower(way[-1]) & area)
            way.append(min(onward, key=lambda hex_: (board.distance(hex_, end), between >> hex_ & 1)))
    return tuple(way)


def end_contacts(state: VortexState, figure: Entity) -> None:
    """The figure's activation is over."""
    state.contacts.pop(figure, None)
