"""What a skirmish's events can wait for and do, beyond those of any game."""

from msgspec.structs import replace

from game.i18n import ContentText, Message, PluralMessage
from game.rules.effects import event_verbs
from game.rules.effects.effect import Source
from game.rules.effects.event_verbs import place_name
from game.rules.effects.script import EventEffect, EventMoment, EventVerb, Names
from game.rules.effects.vocabulary import Vocabulary
from game.rules.skirmish.arrival import arrive
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.entering import entering_steps
from game.rules.skirmish.events import PointsAwarded, VortexOpened, Withdrawn
from game.rules.skirmish.markers import drop_marker
from game.rules.skirmish.miniatures import Miniature, Orders
from game.rules.skirmish.scenario import Skirmish
from game.rules.vortices.library import VortexPlace

ORDER_NAMES = {
    "hold": Message("Hold its place"),
    "guard": Message("Guard"),
    "patrol": Message("Patrol"),
    "go-to": Message("Go to"),
    "hunt": Message("Hunt"),
}


def _orders(effect: EventEffect) -> Orders | None:
    return Orders(effect.orders, effect.target) if effect.orders else None


def _spawn(battle: Battle, effect: EventEffect, source: Source) -> None:
    record = Miniature(effect.type, effect.name, orders=_orders(effect), id=effect.id)
    for _ in range(effect.amount):
        miniature = arrive(battle, source.seat if effect.side else NOBODY, record, source.place or 0)
        battle.push(*(() if miniature is None else entering_steps(battle, miniature)))


def _remove(battle: Battle, effect: EventEffect, source: Source) -> None:
    if (miniature := source.subject) is not None and miniature in battle.position:
        at, record = battle.position[miniature], battle.miniature[miniature]
        drop_marker(battle, miniature, at)
        battle.remove(miniature)
        battle.fallen[miniature] = record
        battle.emit(Withdrawn(miniature, at))


def _order(battle: Battle, effect: EventEffect, source: Source) -> None:
    if (miniature := source.subject) is not None and miniature in battle.miniature:
        battle.miniature[miniature] = replace(battle.miniature[miniature], orders=_orders(effect))


def _open_vortex(battle: Battle, effect: EventEffect, source: Source) -> None:
    """V24: not where another one lies, or on Volume Landscape."""
    assert effect.at is not None
    hexon = battle.board.hexon(battle.board[effect.at])
    if battle.vortex_at(hexon) is None and not battle.blocks_drift(hexon):
        battle.emit(VortexOpened(battle.place_vortex(VortexPlace(effect.at, effect.amount)), hexon))


def _score(battle: Battle, effect: EventEffect, source: Source) -> None:
    if source.seat != NOBODY:
        battle.awarded[source.seat] = battle.awarded.get(source.seat, 0) + effect.amount
        battle.emit(PointsAwarded(source.seat, effect.amount))


def _spawning(effect: EventEffect, names: Names, who: Message) -> Message:
    name = ContentText(effect.name or names.types.get(effect.type, effect.type))
    what = name if effect.amount == 1 else Message("{count} × {name}", count=effect.amount, name=name)
    if effect.side:
        return Message(
            "{what} joins {side} at {at}", what=what, side=ContentText(effect.side), at=place_name(effect)
        )
    return Message("{what} appears at {at}", what=what, at=place_name(effect))


def _ordering(effect: EventEffect, names: Names, who: Message) -> Message:
    if effect.orders not in ORDER_NAMES:
        return Message("{who} has no more orders", who=who)
    return Message("{who} gets the order “{order}”", who=who, order=ORDER_NAMES[effect.orders])


def _scoring(effect: EventEffect, names: Names, who: Message) -> Message:
    side = ContentText(effect.side) if effect.side else Message("its side")
    return Message("{points} VP for {side}", points=f"{effect.amount:+}", side=side)


def _opening(effect: EventEffect, names: Names, who: Message) -> Message:
    return PluralMessage(
        "a vortex with {count} crystal opens at {at}",
        "a vortex with {count} crystals opens at {at}",
        effect.amount,
        at=place_name(effect),
    )


VERBS: dict[str, EventVerb[Battle]] = {
    **event_verbs.VERBS,
    "spawn": EventVerb(
        Message("Bring on a miniature"),
        _spawn,
        _spawning,
        ("type", "at"),
        ("side", "amount", "id", "name", "orders", "target"),
    ),
    "remove": EventVerb(
        Message("Remove a miniature"),
        _remove,
        lambda _, __, who: Message("{who} leaves", who=who),
        (),
        ("who",),
    ),
    "order": EventVerb(Message("Give orders"), _order, _ordering, (), ("who", "orders", "target")),
    "open-vortex": EventVerb(Message("Open a vortex"), _open_vortex, _opening, ("at",), ("amount",)),
    "score": EventVerb(Message("Score"), _score, _scoring, (), ("side", "amount")),
}
MOMENTS = {
    **event_verbs.MOMENTS,
    "enters": EventMoment(
        Message("A zone is entered"),
        lambda it, who: Message("when {who} enters {zone}", who=who, zone=ContentText(it.zone)),
        about_a_piece=True,
        needs=("zone",),
    ),
    "activation-start": EventMoment(
        Message("An activation starts"), lambda _, who: Message("when {who} is activated", who=who), True
    ),
    "hit": EventMoment(
        Message("A miniature hits"),
        lambda _, who: Message("when {who} wounds an enemy", who=who),
        True,
    ),
    "wounded": EventMoment(
        Message("A miniature is hit"),
        lambda _, who: Message("when {who} is hit, and lives", who=who),
        True,
    ),
    "fallen": EventMoment(
        Message("A miniature falls"), lambda _, who: Message("when {who} falls", who=who), True
    ),
    "takes": EventMoment(
        Message("A marker is taken"), lambda _, who: Message("when {who} takes a marker", who=who), True
    ),
    "explored": EventMoment(
        Message("A vortex is explored"), lambda _, who: Message("when {who} explores a vortex", who=who), True
    ),
    "emptied": EventMoment(
        Message("A vortex is emptied"), lambda _, who: Message("when {who} empties a vortex", who=who), True
    ),
    "drifted": EventMoment(Message("A vortex drifts"), lambda _, __: Message("when a vortex drifts")),
}
DECIDING = ("win", "lose", "score")
"""The verbs that the objectives tell of."""


def verbs_for_events(vocabulary: Vocabulary[Battle]) -> list[str]:
    """Their own, and those of cards but for the ones that answer a card, a drift or a Wonder."""
    return [
        it for it in (*vocabulary.event_verbs, *vocabulary.verbs) if it not in ("cancel", "nudge", "redraw")
    ]


def names_in(scenario: Skirmish) -> Names:
    types = {id_: it.name for id_, it in scenario.library.miniatures.items()}
    spawned = [it for event in scenario.events for effects in event.effect_lists() for it in effects]
    placed = [it for side in scenario.sides for it in side.miniatures]
    pieces = {it.id: it.name or types[it.type] for it in spawned if it.id}
    pieces |= {it.id: it.name or types[it.type] for it in placed if it.id}
    return Names({id_: ContentText(name) for id_, name in pieces.items()}, types)
