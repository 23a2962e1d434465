"""A first skirmish on any map, for its author to build on."""

import math
from collections.abc import Collection

import yaml

from game.content.problems import refused
from game.content.skirmish.library import shipped_library
from game.content.tiled.maps import Map
from game.engine.board import Board
from game.engine.hexsets import Hex, Hexon

SMALLEST_FIELD = 16
_LARGEST_FIELD = 240  # hexes; on a larger one the sides would spend the game walking
_HEXES_PER_MINIATURE = 8  # of one side
_HEXES_PER_VORTEX = 50
_MOST_VORTICES = 3
_MOST_TILES_LISTED = 40
_SQUADS = {
    "Torgvar": ("engeln-marshal", "engeln-swordsman", "engeln-arbalester", "frontline-medic"),
    "Otraax": ("ash-tyrant", "possessed-rider", "flame-hurler", "cinder-berserker"),
}

Distances = dict[Hex, int]
"""From one hex to those that can be reached from it, nearest first."""


def starter(map_: Map, name: str, map_path: str) -> str:
    """The text of the scenario. `map_path` leads to the map from where that will be saved."""
    board = Board(map_.ground())
    field = _field(board)
    if len(field) < SMALLEST_FIELD:
        need = f"the minimum is {SMALLEST_FIELD} connected hexes of open ground, and it has {len(field)}"
        raise refused(map_.file, f"the map is too small for a battle; {need}")
    far = _farthest(board, next(iter(field)), field)
    camps = [_walk(board, end, field) for end in sorted((far, _farthest(board, far, field)), key=board.cell)]

    lines = ["format: 1", f"name: {_text(name)}", "rules: skirmish", f"map: {_text(map_path)}"]
    lines += [*_tile_hint(map_), "turns: 6", "sides:"]
    taken: list[Hex] = []
    for (side, squad), camp in zip(_SQUADS.items(), camps, strict=True):
        lines += [f"  - name: {side}", "    miniatures:"]
        for id_ in squad[: len(field) // _HEXES_PER_MINIATURE]:
            taken.append(next(hex_ for hex_ in camp if hex_ not in taken))
            leader = ", leader: true" if id_ == squad[0] else ""
            lines.append(f"      - {{type: {id_}, at: {list(board.cell(taken[-1]))}{leader}}}")
    if vortices := _vortices(board, camps, taken):
        lines += ["vortices:", *(f"  - {{at: {list(board.cell(it))}, reserve: 3}}" for it in vortices)]
    goals = ("crystals", "losses", "leaders") if vortices else ("losses", "leaders")
    lines += ["victory:", *(f"  - {{score: {goal}}}" for goal in goals)]
    return "\n".join(lines) + "\n"


def _text(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()


def _walk(board: Board, start: Hex, ground: Collection[Hex]) -> Distances:
    distances, queue = {start: 0}, [start]
    for hex_ in queue:
        for neighbour in board.neighbours(hex_):
            if neighbour in ground and neighbour not in distances:
                distances[neighbour] = distances[hex_] + 1
                queue.append(neighbour)
    return distances


def _farthest(board: Board, start: Hex, ground: Collection[Hex]) -> Hex:
    return next(reversed(_walk(board, start, ground)))


def _field(board: Board) -> dict[Hex, None]:
    """The middle of the largest stretch of open ground."""
    impassable = shipped_library().impassable
    unseen = {hex_ for hex_, terrain in board.terrain.items() if terrain not in impassable}
    largest: Distances = {}
    for hex_ in board.terrain:
        if hex_ in unseen:
            stretch = _walk(board, hex_, unseen)
            unseen.difference_update(stretch)
            largest = max(largest, stretch, key=len)
    if not largest:
        return {}
    points = {hex_: complex(*board.cell(hex_)) for hex_ in largest}
    mean = sum(points.values()) / len(points)
    middle = min(points, key=lambda hex_: abs(points[hex_] - mean))
    return dict.fromkeys(list(_walk(board, middle, largest))[:_LARGEST_FIELD])


def _vortices(board: Board, camps: list[Distances], taken: list[Hex]) -> list[Hexon]:
    """Open Hexons, apart from each other, that are about as far from one side as from the other."""
    ours, theirs = camps
    free = ours.keys() - taken
    hexons = [it for it in ours if board.hexon(it) == it and all(it + s in free for s in (0, *board.steps))]
    chosen: list[Hexon] = []
    for hexon in sorted(hexons, key=lambda it: (abs(ours[it] - theirs[it]), ours[it])):
        if all(board.hexon_distance(hexon, other) > 1 for other in chosen):
            chosen.append(hexon)
    return chosen[: min(_MOST_VORTICES, 1 + len(ours) // _HEXES_PER_VORTEX)]


def _tile_hint(map_: Map) -> list[str]:
    tiles = map_.unmapped()[:_MOST_TILES_LISTED]
    if not tiles:
        return []
    lines = ["# These tiles name no terrain, so they are open ground. Water and mountains block.", "# tiles:"]
    for tileset in dict.fromkeys(name for name, _ in tiles):
        ids = [id_ for name, id_ in tiles if name == tileset]
        lines.append(f"#   - {{terrain: plains, ids: {ids}, tileset: {_text(tileset)}}}")
    return lines
