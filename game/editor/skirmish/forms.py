"""The labels, tips and choices of a skirmish's forms."""

from typing import get_args

import msgspec

from game.content.problems import KeyPath
from game.editor import common, tree
from game.editor.skirmish.palette import (
    about_marker,
    about_miniature,
    faction_of,
    marker_profiles,
    side_profiles,
)
from game.editor.skirmish.pieces import figure_sprite, miniature_look, name_at
from game.editor.spec import (
    EditContext,
    FieldChoice,
    FieldInfo,
)
from game.editor.tree import EACH
from game.engine.hexes import distinct_turns
from game.i18n import ContentText, Message, PluralMessage, listed
from game.rules.skirmish.goal_text import goal_text
from game.rules.skirmish.library import Library
from game.rules.skirmish.roster import cost, squad_cost
from game.rules.skirmish.scenario import Goal, Measure
from game.rules.skirmish.text import describe_card, describe_equipment
from game.rules.skirmish.verbs import vocabulary_of


class _GoalTitle(Message):
    """Worded when it is shown, as any label is."""

    def __str__(self) -> str:
        return goal_text(msgspec.convert(self.values, Goal))


def _goal(context: EditContext[Library], path: KeyPath) -> Message:
    return _GoalTitle("goal", **({"score": "crystals"} | tree.get(context.data, path)))


_MEASURES: dict[Measure, Message] = {
    "crystals": Message("Crystal held"),
    "losses": Message("Enemy slain"),
    "leaders": Message("Enemy Leader slain"),
    "zones": Message("Zone held"),
    "relic": Message("Relic held"),
    "vortices-emptied": Message("Vortex you empty"),
    "vortices-devoted": Message("Vortex of your Domain"),
    "cost-slain": Message("Point of enemies slain"),
    "fewer-losses": Message("Fewer losses, by cost"),
    "leader-alive": Message("Your Leader lives"),
}


def _scores(*_: object) -> dict[str, FieldChoice]:
    return {measure: FieldChoice(_MEASURES[measure]) for measure in get_args(Measure)}


def _miniatures(context: EditContext[Library], _: KeyPath) -> dict[str, FieldChoice]:
    profiles = side_profiles(context.library).items()
    return {
        id_: FieldChoice(ContentText(it.name), figure_sprite(id_, it), about_miniature(it))
        for id_, it in profiles
    }


def _turns(context: EditContext[Library], path: KeyPath) -> dict[int, FieldChoice]:
    """None for a miniature that lies the same whichever way it is turned."""
    shape = miniature_look(context, path[:-1]).shape
    turns = distinct_turns(shape) if shape else ()
    return {it: FieldChoice(Message("{degrees}°", degrees=60 * it)) for it in turns and (0, *turns)}


def _markers(context: EditContext[Library], _: KeyPath) -> dict[str, FieldChoice]:
    return {
        id_: FieldChoice(ContentText(it.name), figure_sprite(id_, it), about_marker(it))
        for id_, it in marker_profiles(context.library).items()
    }


def _cards(context: EditContext[Library], path: KeyPath) -> dict[str, FieldChoice]:
    """Those of the side's Domain first."""
    own, vocabulary = faction_of(context, path), vocabulary_of(context.library)
    cards = sorted(context.library.cards.items(), key=lambda it: not own or it[1].domain is not own.domain)
    return {
        id_: FieldChoice(ContentText(it.name), f"icons/{it.domain}", describe_card(vocabulary, it))
        for id_, it in cards
    }


def _usual_deck(context: EditContext[Library], path: KeyPath) -> tuple[str, ...]:
    squad = context.library.squads.get(tree.get(context.data, (*path[:2], "squad")))
    if squad and squad.deck is not None:
        return squad.deck
    return faction.deck if (faction := faction_of(context, path)) else ()


def _equipment(context: EditContext[Library], path: KeyPath) -> dict[str, FieldChoice]:
    """What the side's faction may take first."""
    own, vocabulary = faction_of(context, path), vocabulary_of(context.library)
    cards = sorted(
        context.library.equipment.items(), key=lambda it: not own or own.domain not in it[1].domains
    )
    return {
        id_: FieldChoice(
            ContentText(it.name),
            f"emblems/{it.emblem}" if it.emblem else "",
            PluralMessage(
                "{count} point. {text}",
                "{count} points. {text}",
                it.cost,
                text=describe_equipment(vocabulary, it),
            ),
        )
        for id_, it in cards
    }


def _squads(context: EditContext[Library], _: KeyPath) -> dict[str, FieldChoice]:
    profiles, choices = context.library.miniatures, {}
    for id_, squad in context.library.squads.items():
        leader, points = squad.miniatures[0], squad_cost(context.library, squad)
        names = listed([ContentText(profiles[it].name) for it in squad.miniatures])
        tip = PluralMessage("{count} point: {names}.", "{count} points: {names}.", points, names=names)
        choices[id_] = FieldChoice(ContentText(squad.name), figure_sprite(leader, profiles[leader]), tip)
    return choices


def _side_title(context: EditContext[Library], path: KeyPath) -> Message:
    library, side = context.library, tree.get(context.data, path)
    listed_ones = side.get("miniatures", ())
    cards = [card for it in listed_ones for card in it.get("equipment", ())]
    squad = library.squads.get(side.get("squad"))
    points = (
        squad_cost(library, squad) if squad else cost(library, [it.get("type") for it in listed_ones], cards)
    )
    return PluralMessage(
        "{side}, {count} point", "{side}, {count} points", points, side=name_at(context, path)
    )


def _miniature_title(context: EditContext[Library], path: KeyPath) -> Message:
    name, placed = miniature_look(context, path).name, tree.get(context.data, (*path, "at"))
    if tree.get(context.data, (*path, "reserve")):
        return Message("{miniature} (in reserve)", miniature=name)
    return name if placed else Message("{miniature} (deploys)", miniature=name)


LABELS = common.LABELS | {
    "generated": Message("A random field each game"),
    "sides": Message("Sides"),
    "miniatures": Message("Miniatures"),
    "leader": Message("Leader"),
    "equipment": Message("Equipment"),
    "turn": Message("Turned by"),
    "escorted": Message("Escorted"),
    "squad": Message("Squad"),
    "zone": Message("Deployment"),
    "faction": Message("Faction"),
    "deck": Message("God cards"),
    "zones": Message("Zones"),
    "relics": Message("Relics"),
    "victory": Message("Goals"),
    "score": Message("Counts"),
    "per": Message("Per"),
    "points": Message("Points"),
    "max": Message("At most"),
    "each_turn": Message("Scored every turn"),
    "side": Message("For"),
    "max_score": Message("Highest score"),
    "fixed_zones": Message("Fixed zones"),
    "house_rules": Message("House rules"),
    "printed_ground": Message("Printed ground"),
    "contracts": Message("Contracts"),
}
_SIDE, _GOAL = ("sides", EACH), ("victory", EACH)
FIELD_INFO: dict[KeyPath, FieldInfo[Library]] = common.FIELD_INFO | {
    ("turns",): FieldInfo(Message("The game ends after this many.")),
    ("generated",): FieldInfo(Message("Every game gets new ground, terrain and vortices.")),
    ("terrain",): FieldInfo(dropped=Message("The terrain pieces")),
    ("zones",): FieldInfo(dropped=Message("The zones")),
    ("relics",): FieldInfo(dropped=Message("The relics")),
    (*_SIDE, "zone"): FieldInfo(dropped=Message("Where the sides deploy")),
    (*_SIDE, "miniatures"): FieldInfo(dropped=Message("The miniatures that a squad has replaced")),
    (*_SIDE, "miniatures", EACH, "at"): FieldInfo(dropped=Message("The places of the miniatures")),
    ("terrain", EACH, "type"): FieldInfo(
        choices=lambda context, _: common.choices_by_name(context.library.terrain)
    ),
    _SIDE: FieldInfo(title=_side_title),
    (*_SIDE, "squad"): FieldInfo(
        Message("Takes the place of the side's miniatures, and deploys in its zone."), choices=_squads
    ),
    (*_SIDE, "faction"): FieldInfo(
        Message("Gives the side its Domain and its God cards."),
        unset=Message("The Leader's"),
        choices=lambda context, _: common.choices_by_name(context.library.factions),
    ),
    (*_SIDE, "miniatures", EACH): FieldInfo(
        add=Message("Add miniature"), title=_miniature_title, choices=_miniatures
    ),
    (*_SIDE, "miniatures", EACH, "type"): FieldInfo(choices=_miniatures),
    (*_SIDE, "miniatures", EACH, "leader"): FieldInfo(Message("Each side has exactly one.")),
    (*_SIDE, "miniatures", EACH, "turn"): FieldInfo(Message("Which way its base lies."), choices=_turns),
    (*_SIDE, "miniatures", EACH, "reserve"): FieldInfo(
        Message("It starts off the board, and comes on in the side's zone when it is activated.")
    ),
    (*_SIDE, "miniatures", EACH, "equipment", EACH): FieldInfo(
        add=Message("Add equipment"), choices=_equipment
    ),
    ("relics", EACH, "escorted"): FieldInfo(
        Message("An escorted marker stays on the board, beside whoever holds it."),
        unset=Message("No, carried"),
        choices=_markers,
    ),
    (*_SIDE, "deck"): FieldInfo(inherited=_usual_deck),
    (*_SIDE, "deck", EACH): FieldInfo(add=Message("Add card"), choices=_cards),
    ("victory",): FieldInfo(
        Message("The side with more Victory Points wins. Without goals, every game is a draw.")
    ),
    ("max_score",): FieldInfo(
        Message("No side scores more in all. The printed scenarios stop at 10."), unset=Message("Any")
    ),
    ("fixed_zones",): FieldInfo(
        Message("Each side deploys in its own zone. Otherwise the Attacker chooses.")
    ),
    ("house_rules", "printed_ground"): FieldInfo(Message("Only deep water and quicksand have rules.")),
    ("house_rules", "contracts"): FieldInfo(Message("Each side keeps a secret goal, worth 1 point.")),
    _GOAL: FieldInfo(add=Message("Add goal"), title=_goal, choices=_scores),
    (*_GOAL, "score"): FieldInfo(choices=_scores),
    (*_GOAL, "per"): FieldInfo(Message("How many it takes to score.")),
    (*_GOAL, "points"): FieldInfo(Message("The Victory Points for that many.")),
    (*_GOAL, "max"): FieldInfo(Message("The most that this goal gives in all."), unset=Message("Any")),
    (*_GOAL, "each_turn"): FieldInfo(Message("Otherwise only when the game ends.")),
    (*_GOAL, "side"): FieldInfo(
        unset=Message("Both sides"),
        choices=lambda context, _: {
            it: FieldChoice(ContentText(it)) for _, it in tree.matches(context.data, (*_SIDE, "name"))
        },
    ),
}
