"""The cities and mystics of Aethos, each with its own skyline and colour."""

import numpy as np

from ._camera import render
from ._magic import clearing, halo, plume, sparkles
from ._masonry import (
    GOLD,
    LAMPLIT,
    MARBLE,
    PLASTER,
    STONE,
    TIMBER,
    column,
    flag,
    gable,
    house,
    keep,
    opening,
    orb,
    turret,
)
from ._model import Material, Model
from ._nature import LEAVES, ROCK, foliage, oak
from ._paint import SPILL, Array, stack

RED_TILE = Material("#5c2016 #ad4a2c #d97c4a", (5, 4))
BLUE_TILE = Material("#1b2a58 #3a62ac #79a6dc", (5, 4))
PLUM_TILE = Material("#2e1745 #6d3b96 #ad78c8", (5, 4))
THATCH = Material("#5c4420 #b08c42 #e0c474", (2.5, 7))
SOOTY = Material("#332e32 #706564 #a09086", (9, 5))
PALE = Material("#85838a #cfc8b8 #f0e8d2", (9, 5))
COPPER = Material("#5a2a14 #c06c34 #f4b070", shine=0.8)
FURNACE = Material("#e8400c #ffc850", mottle=0.25, glow=1.6)
SMOKE = "#55525a #b4b0b0"
PAVING = "#4f4c46 #8a8272"


def stall(model: Model, stripe: Material) -> None:
    model.box((0, 0, 0), (18, 10, 7), TIMBER)
    for index, x in enumerate(range(-10, 10, 4)):
        awning = [(x, 8, 12), (x + 4, 8, 12), (x + 4, -7, 18), (x, -7, 18)]
        model.face(awning, MARBLE if index % 2 else stripe._replace(course=None))


def market_town() -> Array:
    model = Model("market", SPILL)
    model.place(2, -10, 38)
    model.box((0, 0, 0), (19, 19, 62), PALE)
    model.box((0, 0, 62), (26, 26, 26), RED_TILE, 0)
    opening(model, (0, 9.5, 45), 7, 12, LAMPLIT)
    flag(model, (0, 0, 84), 16, GOLD)
    for x, y, turn, roof in (
        (-34, 4, 35, RED_TILE),
        (36, 6, -40, RED_TILE),
        (-30, 42, 50, THATCH),
        (2, 24, 35, RED_TILE),
    ):
        model.place(x, y, turn)
        house(model, (25, 32, 21), roof)
    for x, y, stripe in ((38, 42, BLUE_TILE), (12, 58, RED_TILE)):
        model.place(x, y, -15, 1.1)
        stall(model, stripe)
    return stack(clearing(), render(model))


def forge_citadel() -> Array:
    model = Model("forge", SPILL)
    model.place(0, 22, 24)
    keep(model, (0, 4, 0), (78, 62, 27), SOOTY)
    model.box((0, -2, 27), (46, 36, 20), SOOTY, 0.9)
    model.box((0, -2, 47), (50, 40, 16), COPPER._replace(course=(7, 16)), 0.4)
    for x, height in ((-30, 68), (27, 82)):
        stack_profile = [(11, 0), (7, height - 6), (9, height - 5), (9, height), (6, height)]
        model.lathe((x, -16, 8), stack_profile, SOOTY)
        model.lathe((x, -16, height + 8), [(6, 0), (0, 0)], FURNACE)
    model.box((0, 38, 0), (34, 12, 33), SOOTY, 0.9)
    opening(model, (0, 44, 0), 19, 25, FURNACE)
    model.face([(-7, 44, 0.5), (7, 44, 0.5), (4, 62, 0.5), (-4, 62, 0.5)], FURNACE)
    for x in (-28, 28):
        opening(model, (x, 35, 9), 6, 11, FURNACE)
        opening(model, (x * 0.4, 16, 32), 6, 10, FURNACE)
    smoke = (plume(-21, -58, 44, 8, SMOKE, 16), plume(31, -55, 48, 8, SMOKE, 18))
    return stack(clearing("#2b2626 #574a40"), render(model), *smoke)


def library_spires() -> Array:
    model = Model("library", SPILL)
    model.place(0, 24, 20)
    turret(model, (0, -18, 0), 13, 88, PALE, BLUE_TILE)
    turret(model, (-38, 0, 0), 10, 58, PALE, BLUE_TILE)
    turret(model, (38, -8, 0), 10, 66, PALE, BLUE_TILE)
    model.box((0, 0, 0), (72, 20, 30), PALE)
    model.box((0, 0, 30), (76, 25, 10), BLUE_TILE, 0.6)
    model.box((0, 22, 0), (34, 34, 30), PALE)
    gable(model, (0, 22, 30), (34, 34, 22), PALE, BLUE_TILE)
    opening(model, (0, 39, 0), 11, 17, TIMBER)
    opening(model, (0, 39, 23), 11, 18, Material("#58b4ff #d8f4ff", (4, 5), glow=1))
    for x in (-26, 26):
        turret(model, (x, 34, 0), 6, 28, PALE, BLUE_TILE)
    return stack(clearing(PAVING), render(model))


def temple() -> Array:
    model = Model("temple", SPILL)
    model.place(0, 22, 22)
    for tier in range(3):
        model.box((0, 0, 3.5 * tier), (92 - 8 * tier, 84 - 9 * tier, 3.5), MARBLE)
    model.box((0, -10, 10), (56, 40, 38), PALE)
    opening(model, (0, 10, 10), 14, 24, LAMPLIT)
    for x in (-28, -11, 11, 28):
        column(model, (x, 28, 10), 3.8, 32, MARBLE)
    model.box((0, -1, 42), (68, 64, 5), MARBLE)
    gable(model, (0, 20, 47), (58, 24, 14), MARBLE, GOLD._replace(course=(5, 5)))
    model.lathe((0, -12, 47), [(22, 0), (22, 16), (24, 17)], PALE)
    orb(model, (0, -12, 66), 22, GOLD)
    model.lathe((0, -12, 86), [(4, 0), (2, 6), (4, 9), (0, 22)], GOLD)
    return stack(clearing(PAVING), render(model))


def healers_hut() -> Array:
    model = Model("healer", SPILL)
    model.place(36, 2, scale=1.25)
    oak(model, "#6a3450 #cf7f9c #ffd8dc")
    model.place(-8, 22, 15)
    model.lathe((0, 0, 0), [(28, 0), (27, 30)], PLASTER)
    model.lathe((0, 0, 28), [(35, 0), (26, 15), (10, 32), (3, 40), (5, 46), (0, 46)], THATCH)
    model.box((-18, -4, 30), (9, 9, 36), STONE)
    opening(model, (0, 28, 0), 13, 18, LAMPLIT)
    opening(model, (21, 18, 7), 6, 8, LAMPLIT, 50)
    for index, (x, y) in enumerate(((-46, 38), (-34, 49), (16, 55), (29, 48), (41, 39))):
        model.place(x, y)
        foliage(model, (0, 0, 4), 6, LEAVES[1])
        foliage(model, (0, 1, 9), 2.5, ("#b8a0e8 #ffffff", "#e8a030 #fff0a0")[index % 2])
    return stack(clearing(), render(model), plume(-24, -36, 46, 5, "#9aa4a8 #e4e8e4", -10))


def standing_stones() -> Array:
    model = Model("seer", SPILL)
    sarsen, rune = Material("#55565e #96958f #c8c2b0", moss=0.4), Material("#38c8f0 #d0ffff", glow=1.3)
    for angle, height in ((-58, 40), (58, 43), (-104, 34), (104, 32), (-150, 22), (150, 20)):
        turn = np.radians(angle)
        model.place(48 * np.sin(turn), 22 - 36 * np.cos(turn), angle / 5)
        model.box((0, 0, 0), (17, 11, height), sarsen, 0.75)
        model.rock((0, 0, height), (7, 5, 5), sarsen)
        opening(model, (0, 5, height * 0.45), 2.6, height * 0.3, rune)
    model.place(0, -12, 8)
    for x in (-15, 15):
        model.box((x, 0, 0), (14, 12, 54), sarsen, 0.85)
    model.box((0, 0, 54), (52, 15, 12), sarsen, 0.94)
    model.place(0, 28)
    model.rock((0, 0, 3), (17, 15, 9), ROCK)
    orb(model, (0, 0, 27), 9, rune)
    stars = sparkles("#e0ffff", (-14, -8, 5), (16, 2, 4))
    return stack(clearing("#2d4440 #52705c"), render(model), halo(0, 6, 12, "#38c8f0 #ffffff"), stars)


def alchemists_tower() -> Array:
    model = Model("alchemist", SPILL)
    brew = Material("#38c040 #d0ff80", mottle=0.2, glow=1.1)
    model.place(-6, 30)
    model.lathe((0, 0, 0), [(23, 0), (17, 48), (23, 56)], STONE)
    model.lathe((0, 0, 56), [(23, 0), (23, 24)], PLASTER)
    model.lathe((0, 0, 80), [(29, 0), (14, 18), (6, 38), (0, 58)], PLUM_TILE)
    opening(model, (0, 23, 0), 12, 20, TIMBER)
    opening(model, (0, 20, 30), 5, 10, brew)
    for facing in (-45, 0, 45):
        opening(
            model, (23 * np.sin(np.radians(facing)), 23 * np.cos(np.radians(facing)), 59), 7, 12, brew, facing
        )
    orb(model, (42, 10, 14), 14, COPPER)
    model.beam((42, 10, 24), (42, 10, 46), 4, COPPER, 0.6)
    model.beam((42, 10, 44), (16, 4, 38), 2.2, COPPER)
    model.lathe((-34, 22, 0), [(7, 0), (12, 7), (10, 14), (11, 15)], SOOTY._replace(course=None))
    model.lathe((-34, 22, 14), [(10, 0), (0, 0)], brew)
    return stack(clearing(), render(model), plume(36, 0, 56, 7, "#4a9a48 #c0f088", 12))


CITIES = (market_town, forge_citadel, library_spires, temple)
MYSTICS = (healers_hut, standing_stones, alchemists_tower)
