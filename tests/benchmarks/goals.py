"""Every speed goal, measured beside its peer in one run: `python -m tests.benchmarks.goals [PART ...]`.

It needs Xvfb, xdotool, Debian's Wesnoth 1.16, and `pip install catanatron psutil`. Run it on a quiet machine.
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from tests.benchmarks.display import Display

PARTS = ("programs", "engines", "bots", "frames")


def main(parts):
    with tempfile.TemporaryDirectory() as scratch, Display(Path(scratch)) as display:
        os.environ |= {
            "DISPLAY": display.name,
            "ETHERTABLE_HOME": str(Path(scratch) / "home"),
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_VIDEODRIVER": "x11",
        }
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
        print("| Measure | Ours | Peer | Ratio | Goal | Met |\n|---|---|---|---|---|---|")
        for part in parts:
            for row in import_module(f"tests.benchmarks.{part}").rows(display):
                print(row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
