"""Tiled maps, in and out."""

import os

# pytmx imports pygame, whose greeting on standard output would spoil a command's JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
