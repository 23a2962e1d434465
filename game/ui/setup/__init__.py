"""The screen on which a game is chosen and set up. It knows no game: each brings its own pane."""
