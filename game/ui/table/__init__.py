"""The scene of a game. It knows no rule set: each has a subclass in `game.ui.<rules>.table`."""
