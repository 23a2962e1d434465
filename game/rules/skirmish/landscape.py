"""The ground and the terrain pieces, as sets of hexes that the rules can ask quickly."""

from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from game.engine.board import Board
from game.engine.entities import Entity
from game.engine.hexes import Cell
from game.engine.hexsets import Hexon, HexSet, hexset
from game.rules.skirmish.abilities import CARD_MOMENTS
from game.rules.skirmish.library import GroundKind
from game.rules.skirmish.scenario import Skirmish
from game.rules.vortices.domains import Domain


class Landscape(Struct, frozen=True):
    """What follows from the scenario and its terrain pieces. It is worked out again when those change."""

    open_ground: HexSet  # that can be entered, but for any Volume Landscape on it
    walkable: HexSet
    ground: dict[str, GroundKind]  # the kinds on this board that do anything
    slow: HexSet
    deep: HexSet
    walls: HexSet  # ground that gives cover
    roads: tuple[tuple[int, HexSet], ...]  # each with how much longer a move along it may be
    deployment: tuple[HexSet, ...]  # by side
    zones: tuple[HexSet, ...]  # as the scenario lists them
    domains: tuple[Domain, ...]  # by side
    terrain: dict[Hexon, Entity]
    cards_at: dict[str, frozenset[str]]  # the library's by moment, as a quick first cut
    card_moments: frozenset[str]  # at which a card of either deck can be played


def hexons_at(board: Board, cells: Iterable[Cell]) -> HexSet:
    """The hexes of every Hexon that holds one of these cells."""
    hexes = 0
    for cell in cells:
        hexes |= board.flower(board.hexon(board[cell]))
    return hexes & board.hexes


def build_landscape(
    scenario: Skirmish,
    board: Board,
    terrain: Mapping[Entity, Hexon],
    blocking: Iterable[Entity],
    zones_swapped: bool,
) -> Landscape:
    library, sides = scenario.library, range(len(scenario.sides))
    ground = {id_: kind for id_, kind in scenario.ground_kinds().items() if id_ in board.terrains}

    def where(test: Callable[[GroundKind], object]) -> HexSet:
        kinds = [id_ for id_, kind in ground.items() if test(kind)]
        return board.covered_by(*kinds) if kinds else 0

    walkable = open_ground = (
        board.hexes & ~board.covered_by(*library.impassable) & ~where(lambda it: it.blocks)
    )
    for piece in blocking:
        walkable &= ~board.flower(terrain[piece])
    deployment = tuple(hexons_at(board, side.zone) for side in scenario.sides)
    speeds = sorted({kind.speed for kind in ground.values() if kind.speed})
    return Landscape(
        open_ground,
        walkable,
        ground,
        slow=where(lambda it: it.slow),
        deep=where(lambda it: it.deep),
        walls=where(lambda it: it.cover),
        roads=tuple(
            (speed, board.covered_by(*(id_ for id_, it in ground.items() if it.speed >= speed)))
            for speed in speeds
        ),
        deployment=deployment[::-1] if zones_swapped else deployment,
        zones=tuple(
            hexons_at(board, zone.at) | hexset(board[it] for it in zone.hexes) for zone in scenario.zones
        ),
        domains=tuple(map(scenario.domain, sides)),
        terrain={hexon: piece for piece, hexon in terrain.items()},
        cards_at={
            when: frozenset(id_ for id_, card in library.cards.items() if card.when == when)
            for when in CARD_MOMENTS
        },
        card_moments=frozenset(library.cards[card].when for side in sides for card in scenario.deck(side)),
    )
