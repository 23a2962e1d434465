"""Bake the art sources into the sprites and sounds that the game loads.

    python -m assets.art.bake [PREFIX ...]

`svg/figures/mourner.svg` becomes `sprites/figures/mourner.png`. A folder's `_defs.svg` lends its
definitions to every drawing in that folder. `generators/ground.py` draws the sprites under `ground/`.
A generator runs whole, so a prefix picks it by its name: `ground`, not `ground/snow`.
The prefix `sounds` picks all of those. `sizes.py` says which sprites also get a half and a double copy.
"""

import re
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

import resvg_py

from assets.art import sizes
from assets.art.sounds.mastering import sounds

ART = Path(__file__).parent
SPRITES = ART.parent / "sprites"
SOUNDS = ART.parent / "sounds"


def rasterize(svg: str, zoom: int) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, skip_system_fonts=True))


def with_shared_definitions(source: Path) -> str:
    svg = source.read_text(encoding="utf-8")
    shared = source.with_name("_defs.svg")
    if not shared.exists():
        return svg
    definitions = "".join(re.findall(r"<defs>.*</defs>", shared.read_text(encoding="utf-8"), re.DOTALL))
    return svg.replace("</svg>", f"{definitions}</svg>")


def sprites(prefixes: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    """Each wanted sprite's files. A generator's `sprites()` yields names and pictures."""
    for source in sorted((ART / "svg").rglob("[!_]*.svg")):
        name = source.relative_to(ART / "svg").with_suffix("").as_posix()
        if name.startswith(prefixes):
            yield from sizes.of_drawing(name, partial(rasterize, with_shared_definitions(source)))
    for generator in sorted((ART / "generators").glob("[!_]*.py")):
        if generator.stem.startswith(prefixes):
            for name, picture in import_module(f"assets.art.generators.{generator.stem}").sprites():
                yield from sizes.of_painting(name, picture)


def baked(prefixes: tuple[str, ...]) -> Iterator[tuple[Path, bytes]]:
    for file, data in sprites(prefixes):
        yield SPRITES / file, data
    if "sounds".startswith(prefixes):
        for name, wav in sounds():
            yield SOUNDS / f"{name}.wav", wav


def main() -> None:
    for target, data in baked(tuple(sys.argv[1:]) or ("",)):
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(data)


if __name__ == "__main__":
    main()
