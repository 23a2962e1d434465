"""The board's bit tricks, against plain sets and the pixel positions that Tiled gives its cells."""

from itertools import product
from math import atan2, degrees, dist, sqrt
from random import Random

import pytest

from game.engine.board import Board, Ground
from game.engine.hexes import Layout
from game.engine.hexsets import hexset, inside, lowest, members, nth

LAYOUTS = [Layout(flat, odd) for flat in (False, True) for odd in (False, True)]


def centre(layout, cell):
    """In units of the distance between neighbours, with y running down."""
    along, line = cell[::-1] if layout.flat else cell
    point = along + (line % 2 == layout.odd) / 2, line * sqrt(3) / 2
    return point[::-1] if layout.flat else point


def ring(layout, cell):
    around = product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2))
    return {other for other in around if 0.9 < dist(centre(layout, cell), centre(layout, other)) < 1.1}


def spread(start, neighbours, steps):
    """How many steps away each place is."""
    far = {start: 0}
    for step in range(1, steps + 1):
        far = dict.fromkeys((there for here in far for there in neighbours(here)), step) | far
    return far


def cells_of(board, hexes):
    return {board.cell(hex_) for hex_ in members(hexes)}


@pytest.fixture(params=list(product(LAYOUTS, range(6))), ids=str)
def board(request):
    """A ragged board with holes, anywhere on the plane and as thin as one hex."""
    layout, seed = request.param
    random = Random(seed)
    width, height = [(1, 7), (7, 1), (3, 3), (9, 6), (6, 10), (11, 11)][seed]
    left, top = random.randint(-9, 9), random.randint(-9, 9)
    cells = product(range(left, left + width), range(top, top + height))
    terrain = {cell: random.choice(["grass", "water"]) for cell in cells if random.random() < 0.93}
    return Board(Ground.of(terrain, layout, (random.randint(-9, 9), random.randint(-9, 9))))


def test_each_cell_has_one_hex_and_nothing_else_has_any(board):
    terrain = dict(board.ground.cells())
    assert {board.cell(hex_): kind for hex_, kind in board.terrain.items()} == terrain
    assert cells_of(board, board.hexes) == set(terrain)
    assert cells_of(board, board.covered_by("water")) == {it for it in terrain if terrain[it] == "water"}
    for cell in product(range(-30, 30), repeat=2):
        assert (board.hex_at(cell) is not None) == (cell in terrain)
    with pytest.raises(KeyError):
        board[99, 99]


def test_neighbours_are_the_cells_that_touch_on_screen(board):
    terrain = dict(board.ground.cells())
    for cell in terrain:
        touching = ring(board.ground.layout, cell) & terrain.keys()
        assert {board.cell(hex_) for hex_ in board.neighbours(board[cell])} == touching
        assert cells_of(board, board.flower(board[cell]) & board.hexes) == touching | {cell}
        assert cells_of(board, board.expanded(1 << board[cell])) == touching | {cell}


def test_distance_is_the_fewest_steps_over_open_ground(board):
    start = Random(0).choice(list(board.terrain))
    far = spread(board.cell(start), lambda cell: ring(board.ground.layout, cell), 6)
    for hex_ in board.terrain:
        assert min(board.distance(start, hex_), 7) == far.get(board.cell(hex_), 7)
        assert board.distance(start, hex_) == board.distance(hex_, start)


def test_a_flood_goes_round_what_it_may_not_enter(board):
    random = Random(1)
    open_ = {cell for cell, _ in board.ground.cells() if random.random() < 0.75}
    start = random.choice(list(board.terrain))
    far = spread(board.cell(start), lambda cell: ring(board.ground.layout, cell) & open_, 7)
    areas = board.flood(start, hexset(board[cell] for cell in open_), 7)
    assert [cells_of(board, area) for area in areas] == [
        {cell for cell in far if far[cell] <= steps} for steps in range(8)
    ]


@pytest.mark.parametrize("reach", [0, 1, 2, 5, 40])
def test_looking_nearby_finds_what_looking_at_every_piece_would(board, reach):
    random = Random(reach)
    places = dict(enumerate(random.choices(list(board.terrain), k=30)))
    for hex_ in random.choices(list(board.terrain), k=10):
        distances = {piece: board.distance(hex_, there) for piece, there in places.items()}
        near = [piece for piece in places if distances[piece] <= reach]
        assert [piece for piece in board.around(places, hex_, reach) if piece in near] == near
        assert inside(places, hexset(places[piece] for piece in near)) == near
        assert board.within_hexons(places, hex_, reach) == [
            piece for piece, there in places.items() if board.hexon_distance(hex_, there) <= reach
        ]
        assert board.distance(hex_, board.nearest(sorted(places.values()), hex_)) == min(distances.values())


def test_hexons_tile_the_board_on_one_lattice(board):
    """B1"""
    layout, whole = board.ground.layout, set()
    q0, r0 = layout.axial(board.ground.hexon_origin)
    terrain = dict(board.ground.cells())
    for cell in terrain:
        near = map(layout.axial, ring(layout, cell) | {cell})
        (middle,) = [layout.cell((q, r)) for q, r in near if (q - q0 + 3 * (r - r0)) % 7 == 0]
        assert board.cell(board.hexon(board[cell])) == middle
        if ring(layout, middle) | {middle} <= terrain.keys():
            whole.add(middle)
    assert {board.cell(hexon) for hexon in board.whole_hexons()} == whole


def test_hexon_distance_is_the_fewest_steps_from_hexon_to_hexon(board):
    """B1"""
    directions = (3, -1), (1, 2), (-2, 3), (-3, 1), (-1, -2), (2, -3)
    start = min(board.terrain)
    middle = board.axial(board.hexon(start))
    far = spread(middle, lambda at: [(at[0] + q, at[1] + r) for q, r in directions], 9)
    for hex_ in board.terrain:
        assert board.hexon_distance(start, hex_) == far[board.axial(board.hexon(hex_))]


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_directions_go_clockwise_on_screen(layout):
    """B1: q runs east and r south-east; on flat-top maps, south-east and south."""
    board = Board(Ground.of(dict.fromkeys(product(range(11), repeat=2), "grass"), layout, (5, 5)))
    middle, (x0, y0) = board[5, 5], centre(layout, (5, 5))

    def bearings(steps):
        points = [centre(layout, board.cell(middle + step)) for step in steps]
        return [round(degrees(atan2(y - y0, x - x0))) % 360 for x, y in points]

    east = 30 if layout.flat else 0
    assert bearings(board.directions) == [east + 60 * turn for turn in range(6)]
    assert bearings(board.hexon_directions) == [(east - 19 + 60 * turn) % 360 for turn in range(6)]


@pytest.mark.parametrize("seed", range(10))
def test_a_hexset_behaves_as_a_sorted_set(seed):
    random = Random(seed)
    hexes = sorted(random.sample(range(400), random.randint(1, 40)))
    bits = hexset(hexes)
    assert list(members(bits)) == [nth(bits, index) for index in range(len(hexes))] == hexes
    assert lowest(bits) == hexes[0]


def test_an_empty_hexset_has_no_members():
    assert list(members(hexset([]))) == []


@pytest.mark.parametrize("hexons", [0, 1, 3, 20])
def test_the_hexes_near_a_hexon_never_wrap_round_the_board(hexons):
    board = Board(Ground(tuple(("plains",) * 9 for _ in range(14))))
    for hexon in set(map(board.hexon, board.terrain)):
        near = [it for it in sorted(board.terrain) if board.hexon_distance(hexon, it) <= hexons]
        assert [*members(board.near_hexon(hexon, hexons))] == near
