"""Skirmish bots."""

from game.ai.skirmish.easy import easy

PLAYERS = {"easy": easy}
