"""From a skirmish's file to its scenario, by way of every check."""

from msgspec.structs import replace

from game.content.game_format import GameFormat, PackFormat
from game.content.head import PendingScenario, check_size
from game.content.places import PlaceChecker
from game.content.problems import unknown_word
from game.content.skirmish.battlefield import check_battlefield
from game.content.skirmish.cast import check_cast
from game.content.skirmish.events import check_events
from game.content.skirmish.file import SkirmishFile
from game.content.skirmish.generated import on_random_field
from game.content.skirmish.library import WORDS, library_of
from game.content.skirmish.sides import build_side, check_sides
from game.content.skirmish.starter import StarterScenario
from game.content.yaml.documents import YamlDocument
from game.content.yaml.scalars import slug
from game.engine.board import board_of
from game.engine.keys import by_key
from game.i18n import Message
from game.rules.skirmish.library import Library
from game.rules.skirmish.profiles import MARKER_ROLES
from game.rules.skirmish.scenario import YES_OR_NO, Goal, Skirmish

_MEASURED = {
    "zones": "zones",
    "relic": "relics",
    "vortices-emptied": "vortices",
    "vortices-devoted": "vortices",
}
"""The list in a scenario that a goal has nothing to count without."""


def build(pending: PendingScenario, file: SkirmishFile) -> Skirmish:
    document, library = pending.document, library_of(pending)
    if file.generated:
        pending, file = on_random_field(pending, file, library)
    sides = [build_side(entry, library) for entry in file.sides]
    check_size(
        document, file.terrain, file.vortices, file.zones, file.relics, *(it.miniatures for it in sides)
    )
    if pending.ground is None and not file.map:
        message = Message("'map' is missing; name a .tmx file, or a shipped map such as standard-mat")
        document.problem(("map",), message, kind="missing-key")
    check_sides(document, file.sides, library)
    if library:
        for index, piece in enumerate(file.terrain):
            path = "terrain", index, "type"
            document.check_name(path, Message("unknown terrain"), piece.type, library.terrain, piece.at)
        markers = [id_ for id_, it in library.miniatures.items() if it.role in MARKER_ROLES]
        for index, relic in enumerate(file.relics):
            if relic.escorted:
                label = Message("unknown prisoner or load")
                document.check_name(("relics", index, "escorted"), label, relic.escorted, markers, relic.at)
    if pending.ground is not None:
        check_battlefield(PlaceChecker(document, board_of(pending.ground)), file, sides, library)
    victory = tuple(_goal(document, file, index) for index in range(len(file.victory)))
    if library:
        board = None if pending.ground is None else board_of(pending.ground)
        check_cast(document, file, library)
        check_events(document, file, library, board)
    document.raise_problems()
    assert pending.ground is not None and library is not None
    return Skirmish(
        **pending.common_fields(pending.ground),
        library=library,
        sides=(sides[0], sides[1]),
        turns=file.turns,
        terrain=file.terrain,
        vortices=file.vortices,
        zones=file.zones,
        relics=file.relics,
        victory=victory,
        events=file.events,
        max_score=file.max_score,
        house_rules=file.house_rules,
        fixed_zones=file.fixed_zones,
        generated=file.generated,
    )


def _goal(document: YamlDocument, file: SkirmishFile, index: int) -> Goal:
    """The goal, with its side spelt as that side spells its name."""
    goal, names = file.victory[index], [side.name for side in file.sides]
    if (needed := _MEASURED.get(goal.score)) and not by_key(file)[needed]:
        if file.generated:
            advice = Message("remove it, or name a map in place of 'generated'")
        else:
            advice = Message("add some")
        message = Message(
            "this goal can never score, because the scenario has no '{key}'; {advice}",
            key=needed,
            advice=advice,
        )
        document.problem(("victory", index, "score"), message)
    if goal.score in YES_OR_NO and goal.per > 1:
        message = Message(
            "this goal is either met or not, so it cannot count to {per}; remove 'per'", per=goal.per
        )
        document.problem(("victory", index, "per"), message)
    if not goal.side or goal.side in names:
        return goal
    meant = next((name for name in names if slug(name) == slug(goal.side)), None)
    if meant is None:
        document.problem(("victory", index, "side"), unknown_word(Message("unknown side"), goal.side, names))
    return replace(goal, side=meant or "")


SKIRMISH = GameFormat(
    file=SkirmishFile,
    build=build,
    packs=PackFormat(Library, library_of, WORDS, Library.ground_looks),
    starter=StarterScenario,
)
