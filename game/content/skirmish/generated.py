"""A skirmish that asks for a random battlefield."""

from msgspec.structs import replace

from game.content.head import PendingScenario
from game.content.problems import KeyPath, reason_of
from game.content.skirmish.cast import event_effects
from game.content.skirmish.file import SkirmishFile
from game.content.skirmish.library import shipped_library
from game.engine.keys import by_key
from game.i18n import Message
from game.rules.skirmish.library import Library
from game.rules.skirmish.random_field import random_field
from game.rules.skirmish.scenario import TerrainPiece

_PLACED = ("map", "terrain", "vortices", "zones", "relics")


def on_random_field(
    pending: PendingScenario, file: SkirmishFile, library: Library | None
) -> tuple[PendingScenario, SkirmishFile]:
    """The file as if its author had drawn one such field. All have as much room, so one stands for all."""
    for path in _places(file):
        message = Message(
            "a generated battlefield has no fixed places; remove '{key}', or 'generated'", key=path[-1]
        )
        pending.document.problem(path, message)
    try:
        field = random_field(0, library or shipped_library())
    except ValueError as error:
        pending.document.problem(("generated",), reason_of(error))
        field = random_field(0, shipped_library())
    sides = tuple(
        replace(side, zone=camp, miniatures=tuple(replace(it, at=None) for it in side.miniatures))
        for side, camp in zip(file.sides, field.camps, strict=False)  # a wrong count is reported already
    )
    terrain = tuple(TerrainPiece(*piece) for piece in field.terrain)
    file = replace(file, sides=sides, terrain=terrain, vortices=field.vortices, zones=(), relics=())
    return replace(pending, ground=field.ground, map_file=None), file


def _places(file: SkirmishFile) -> list[KeyPath]:
    paths: list[KeyPath] = [(key,) for key in _PLACED if by_key(file)[key]]
    for number, side in enumerate(file.sides):
        paths += [("sides", number, "zone")] if side.zone else []
        paths += [("sides", number, "miniatures", i, "at") for i, it in enumerate(side.miniatures) if it.at]
    return paths + [(*path, "at") for path, it in event_effects(file) if it.at]
