"""Saves, undo and replays on screen, for any game."""
