"""Skirmishes of any size."""

from game.content.tiled.writer import tmx_text
from game.engine.board import Ground, board_of
from game.engine.chance import RandomStream
from game.engine.hexes import Layout

TERRAINS = ("plains", "plains", "forest", "dirt", "hills")
PIECES = ("ruins", "fiery-earth", "ruinous-swamp")
PROFILES = ("engeln-swordsman", "dryadint-archer", "possessed-rider", "veil-wraith")


def battlefield(folder, side, squad):
    """The file of a skirmish whose map, miniatures, terrain and vortices all grow together."""
    stream = RandomStream(side)
    rows = tuple(tuple(stream.choice(TERRAINS) for _ in range(side)) for _ in range(side))
    board = board_of(Ground(rows, Layout()))
    (folder / f"{side}.tmx").write_text(tmx_text(board.ground))
    hexons = board.whole_hexons()

    def at():
        return list(board.cell(hexons.pop(stream.below(len(hexons)))))

    lines = ["format: 1", "name: Large", "rules: skirmish", f"map: {side}.tmx", "sides:"]
    for name in "AB":
        lines += [f"  - name: {name}", "    miniatures:"]
        for number in range(squad):
            lines += [f"      - {{type: {stream.choice(PROFILES)}, at: {at()}, leader: {not number}}}"]
    lines += ["terrain:", *(f"  - {{type: {stream.choice(PIECES)}, at: {at()}}}" for _ in range(squad * 2))]
    lines += ["vortices:", *(f"  - {{at: {at()}}}" for _ in range(squad * 3 // 5))]
    (folder / f"{side}.yaml").write_text("\n".join([*lines, "victory: [{score: crystals}]"]))
    return folder / f"{side}.yaml"
