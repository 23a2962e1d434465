"""The window: scenes, the board, and what each rule set shows on it."""

import os

# These must be set before pygame is first imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# We draw in software, and sending that through OpenGL costs more than the drawing does.
os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "ethertable")
# And this before NumPy is. A bot's matrices are small, and a spinning thread on each core slows the window.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
