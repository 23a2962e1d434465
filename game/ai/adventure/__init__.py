"""Computer players for the adventure."""

from game.ai.adventure.bot import Bot, Counsellor
from game.ai.adventure.mind import Wits

EASY = Wits()
NORMAL = Wits(weighs_odds=True, watches_clock=True)
HARD = Wits(weighs_odds=True, watches_clock=True, wastes_nothing=True, samples=16)

PLAYERS = {"easy": Bot(wits=EASY), "normal": Bot(wits=NORMAL), "hard": Bot(wits=HARD)}
ADVISER = Counsellor(wits=HARD)
