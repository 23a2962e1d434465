"""The window: scenes, the board, and what each rule set shows on it."""

import os

# Both must be set before pygame is first imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# We draw in software, and sending that through OpenGL costs more than the drawing does.
os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
