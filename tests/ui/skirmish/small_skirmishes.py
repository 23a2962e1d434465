"""Small skirmishes on the standard mat, set up for one test."""

from pathlib import Path

from game.content.scenarios import scenario_from_text
from game.engine.prompts import advance

SCENARIO = """
format: 1
name: Arena
rules: skirmish
map: standard-mat
content: [drill.yaml]
turns: 2
sides:
  - name: Blue
    zone: [[3, 9]]
    deck: [tempered-steel, tempered-steel, tempered-steel]
    miniatures: [{blue}]
  - name: Red
    zone: [[6, 8]]
    deck: [seal-of-torgvar, seal-of-torgvar, seal-of-torgvar]
    miniatures: [{red}]
terrain: [{{type: fiery-earth, at: [7, 13]}}]
vortices: [{{at: [10, 9], reserve: 3}}]
victory: [{{score: crystals}}]
"""


def _squad(leader, other, cells):
    first, second = (f", at: {list(cell)}" if cell else "" for cell in cells)
    return f"{{type: {leader}, leader: true{first}}}, {{type: {other}{second}}}"


def small_skirmish(blue=((5, 9), (3, 9)), red=((15, 9), (17, 9))):
    """Blue has a Swordsman and an Archer, and Red a Marshal and a Medic. Without a cell, one is deployed."""
    text = SCENARIO.format(
        blue=_squad("engeln-swordsman", "dryadint-archer", blue),
        red=_squad("engeln-marshal", "frontline-medic", red),
    )
    return scenario_from_text(text, Path(__file__).with_name("arena.yaml"))


def drill(blue, red, more=""):
    """Of profiles and their cells, or None for the reserve. The first of each side leads it."""

    def squad(members):
        places = (f"at: {list(cell)}" if cell else "reserve: true" for _, cell in members)
        return ", ".join(
            f"{{type: {type_}, {place}, leader: {not number}}}"
            for number, ((type_, _), place) in enumerate(zip(members, places, strict=True))
        )

    text = SCENARIO.format(blue=squad(blue), red=squad(red)).split("terrain:")[0]
    return scenario_from_text(
        f"{text}victory: [{{score: cost-slain}}]\n{more}", Path(__file__).with_name("drill")
    )


def melee():
    """All four in a knot, at the edge of the vortex."""
    return small_skirmish(blue=((8, 9), (7, 9)), red=((8, 8), (7, 8)))


def blue_first(person, scenario=None, seats=("human", "human")):
    table = person.sit_down(scenario or small_skirmish(), seats=seats)
    if person.can_click("We go first"):
        person.click("We go first" if person.match.prompt.seat == 0 else "They go first")
    return table


def grant(person, **tables):
    """Change what the sides hold, as in `crystals={0: 2}`."""
    match = person.match
    for name, holdings in tables.items():
        getattr(match.state, name).update(holdings)
    match.prompt = advance(match.state, match.dice.draw)
    person.play.resync()
    person.wait()
