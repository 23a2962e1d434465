"""A 1920x1080 X server whose screen can be watched from outside the program that draws on it."""

import mmap
import subprocess
import time

WIDTH, HEIGHT = SIZE = 1920, 1080
GRASS = 0.12  # the share of the middle of the screen that is green once a battlefield is up
PATIENCE = 60


class Display:
    def __init__(self, folder):
        self.folder = folder

    def __enter__(self):
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", self.folder]
        self._server = subprocess.Popen(
            ["Xvfb", "-noreset", "-displayfd", "1", *screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.name = f":{int(self._server.stdout.readline())}"
        with (self.folder / "Xvfb_screen0").open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        first = len(self._pixels) - 4 * WIDTH * HEIGHT  # the pixels follow a header
        self._samples = [
            first + 4 * (y * WIDTH + x) for x in range(400, 1300, 53) for y in range(200, 850, 47)
        ]
        return self

    def __exit__(self, *_):
        self._server.terminate()
        self._server.wait()

    def shows_a_battlefield(self):
        samples = (self._pixels[at : at + 3] for at in self._samples)
        return sum(green > max(red, blue) + 8 for blue, green, red in samples) > GRASS * len(self._samples)

    def wait_until(self, battlefield):
        deadline = time.monotonic() + PATIENCE
        while self.shows_a_battlefield() != battlefield:
            if time.monotonic() > deadline:
                raise TimeoutError("the screen never changed")
            time.sleep(0.003)

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
