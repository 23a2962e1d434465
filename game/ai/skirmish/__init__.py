"""Skirmish bots."""

from game.ai.skirmish.advice import advise
from game.ai.skirmish.easy import easy
from game.ai.skirmish.searcher import NORMAL
from game.ai.skirmish.veteran import HARD

PLAYERS = {"easy": easy, "normal": NORMAL, "hard": HARD}
ADVISER = advise
