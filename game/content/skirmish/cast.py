"""The miniatures that a scenario singles out: their ids, wounds and orders."""

from collections.abc import Iterator

from game.content.problems import KeyPath
from game.content.skirmish.file import SkirmishFile
from game.content.yaml.documents import YamlDocument
from game.i18n import Message
from game.rules.effects.script import EventEffect
from game.rules.skirmish.library import Library
from game.rules.skirmish.miniatures import ORDERS
from game.rules.skirmish.scenario import Placement


def event_effects(file: SkirmishFile) -> Iterator[tuple[KeyPath, EventEffect]]:
    for number, event in enumerate(file.events):
        for part, effects in enumerate(event.effect_lists()):
            path: KeyPath = ("events", number, *(("answers", part - 1) if part else ()), "effects")
            yield from (((*path, index), it) for index, it in enumerate(effects))


def _placements(file: SkirmishFile) -> Iterator[tuple[KeyPath, Placement]]:
    for number, side in enumerate(file.sides):
        yield from ((("sides", number, "miniatures", index), it) for index, it in enumerate(side.miniatures))


def _cast(file: SkirmishFile) -> list[tuple[KeyPath, Placement | EventEffect]]:
    return [*_placements(file), *event_effects(file)]


def ids_in(file: SkirmishFile) -> list[str]:
    return [it.id for _, it in _cast(file) if it.id]


def check_cast(document: YamlDocument, file: SkirmishFile, library: Library) -> None:
    first: dict[str, KeyPath] = {}
    targets = {"miniature": ids_in(file), "zone": [it.name for it in file.zones]}
    for path, it in _cast(file):
        if it.id and (earlier := first.setdefault(it.id, path)) != path:
            message = Message(
                "the id '{id}' is already used on line {line}", id=it.id, line=document.node(earlier).line
            )
            document.problem((*path, "id"), message, it.at)
        _check_orders(document, path, it, targets)
    for path, placement in _placements(file):
        if profile := library.miniatures.get(placement.type):
            equipment = (library.equipment[it].life for it in placement.equipment if it in library.equipment)
            if placement.wounds >= (life := (placement.life or profile.life) + sum(equipment)):
                message = Message("it has {life} life, so these wounds would slay it", life=life)
                document.problem((*path, "wounds"), message, placement.at)


def _check_orders(
    document: YamlDocument, path: KeyPath, given: Placement | EventEffect, targets: dict[str, list[str]]
) -> None:
    if given.orders:
        document.check_name((*path, "orders"), Message("unknown order"), given.orders, ORDERS, given.at)
    kinds = ORDERS.get(given.orders, ())
    if kinds and not given.target:
        document.problem(
            (*path, "orders"), Message("'{order}' needs a 'target'", order=given.orders), given.at
        )
    elif kinds:
        known = [it for kind in kinds for it in targets[kind]]
        document.check_name((*path, "target"), Message("unknown target"), given.target, known, given.at)
    elif given.target and given.orders in ("", *ORDERS):
        document.problem((*path, "target"), Message("these orders take no 'target'; remove it"), given.at)
