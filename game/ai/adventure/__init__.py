"""Computer players for the adventure."""

from game.ai.players import Player

PLAYERS: dict[str, Player] = {}
