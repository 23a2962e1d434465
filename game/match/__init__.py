"""A game in progress: its dice, log and seats; undo, saves and replays."""
