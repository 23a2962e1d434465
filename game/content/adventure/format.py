"""From an adventure's file to its scenario, by way of every check."""

from game.content.adventure.file import AdventureFile
from game.content.adventure.generated import in_random_world
from game.content.adventure.library import library_of
from game.content.adventure.world import check_world
from game.content.documents import Document
from game.content.head import Draft, Format, check_size
from game.content.places import Places
from game.engine.board import board_of
from game.rules.adventure.library import Library
from game.rules.adventure.scenario import Adventure, Region
from game.rules.adventure.sites import HAVENS

_THE_ONLY_REGION = "Aethos"


def build(draft: Draft, file: AdventureFile) -> Adventure:
    document, library = draft.document, library_of(draft)
    check_size(document, file.avatars, file.sites, file.vortices)
    generated = file.generated
    if generated:
        draft, file = in_random_world(draft, file, generated, library)
    if file.start is None:
        document.problem((), "'start' is missing; say where the avatars begin, such as 'start: [4, 6]'")
    start = file.start or (0, 0)
    regions = file.regions or (Region(_THE_ONLY_REGION, start),)
    if draft.ground is None and not file.map:
        document.problem(("map",), "'map' is missing; name a .tmx file, or a shipped map such as three-wells")
    if library:
        _check_names(document, file, library)
    if draft.ground is not None and file.start:
        check_world(Places(document, board_of(draft.ground)), file, start, regions, library)
    document.finish()
    assert draft.ground is not None and library is not None
    return Adventure(
        **draft.common(draft.ground),
        library=library,
        turns=file.turns,
        avatars=file.avatars,
        start=start,
        regions=regions,
        sites=file.sites,
        vortices=file.vortices,
        difficulty=file.difficulty,
        house_rules=file.house_rules,
        generated=generated if generated and generated.seed is None else None,
    )


def _check_names(document: Document, file: AdventureFile, library: Library) -> None:
    for index, avatar in enumerate(file.avatars):
        document.check_name(("avatars", index, "mastery"), "mastery", avatar.mastery, library.masteries)
    for index, site in enumerate(file.sites):
        kinds = library.havens(site.type)
        path = "sites", index, "kind"
        if not site.kind or not document.sound(("sites", index, "type")):
            continue
        if site.type not in HAVENS:
            document.problem(path, f"a {site.type} has no 'kind'; only cities and mystics do", site.at)
        else:
            document.check_name(path, site.type, site.kind, kinds, site.at)


FORMAT = Format(AdventureFile, Library, build)
