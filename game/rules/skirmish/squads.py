"""Ready-made squads, and putting a squad in a scenario's side."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.board import board_of
from game.engine.hexes import Cell
from game.engine.options import Refusal
from game.i18n import ContentText, Message
from game.rules.effects.script import with_sides_renamed
from game.rules.skirmish.deployment import deployment_places, undeployed
from game.rules.skirmish.landscape import hexons_at
from game.rules.skirmish.library import Library, Squad
from game.rules.skirmish.roster import leader_of, squad_cost
from game.rules.skirmish.ruleset import initial_state
from game.rules.skirmish.scenario import Placement, Side, Skirmish
from game.rules.skirmish.squad_faults import squad_faults


def ready_made(library: Library, faction: str) -> list[Squad]:
    """Cheapest first."""
    squads = [squad for squad in library.squads.values() if squad.faction == faction]
    return sorted(squads, key=lambda squad: squad_cost(library, squad))


def placements(squad: Squad, leader: str | None) -> tuple[Placement, ...]:
    """Of several copies of a profile, the first has its equipment."""
    firsts = {squad.miniatures.index(id_) for id_ in squad.miniatures}
    return tuple(
        Placement(
            id_,
            leader=id_ == leader,
            equipment=tuple(card for card, bearer in squad.equipment.items() if bearer == id_),
        )
        if index in firsts
        else Placement(id_)
        for index, id_ in enumerate(squad.miniatures)
    )


def squad_of(scenario: Skirmish, number: int, name: str) -> Squad:
    """What a side fields. It has no faction if the side has none."""
    side, faction = scenario.sides[number], scenario.faction(number)
    members = [it for it in side.miniatures if it.leader or not it.id]  # the others belong to the scenario
    return Squad(
        name,
        next((id_ for id_, it in scenario.library.factions.items() if it == faction), ""),
        tuple(it.type for it in members),
        {card: it.type for it in members for card in it.equipment},
        side.deck,
    )


def rival_name(faction: str) -> str:
    """For the second side of one faction. Like a name in a file, it is an id in the catalogue of content."""
    return f"Rival {faction}"


def with_squads(scenario: Skirmish, squads: Sequence[Squad | None]) -> Skirmish:
    """The scenario with these squads in place of its sides' miniatures, or `Refusal`. None keeps a side."""
    sides = [
        _side(scenario, number, squad) if squad else scenario.sides[number]
        for number, squad in enumerate(squads)
    ]
    if sides[0].name == sides[1].name:
        newcomer = int(sides[1].name != scenario.sides[1].name)
        sides[newcomer] = replace(sides[newcomer], name=rival_name(sides[newcomer].name))
    names = {old.name: new.name for old, new in zip(scenario.sides, sides, strict=True)}
    victory = tuple(replace(goal, side=names.get(goal.side, "")) for goal in scenario.victory)
    events = tuple(with_sides_renamed(it, names) for it in scenario.events)
    first_names = scenario.briefing_names or tuple(names)
    if first_names == tuple(names.values()):
        first_names = ()
    scenario = replace(
        scenario, sides=(sides[0], sides[1]), victory=victory, events=events, briefing_names=first_names
    )
    _check_room(scenario)
    return scenario


def _with_cast(squad: tuple[Placement, ...], old: Side) -> tuple[Placement, ...]:
    """The scenario's events need the miniatures that have ids. A Leader's passes to the new Leader."""
    leader = next((it.id for it in old.miniatures if it.leader), "")
    cast = (it for it in old.miniatures if it.id and not it.leader)
    return *(replace(it, id=leader) if it.leader else it for it in squad), *cast


def _side(scenario: Skirmish, number: int, squad: Squad) -> Side:
    """The squad deploys. A side that has no zone gets the Hexons that its miniatures stood in."""
    library, old = scenario.library, scenario.sides[number]
    if fault := next(squad_faults(library, squad), None):
        raise Refusal(fault.words)
    was, now = scenario.faction(number), library.factions[squad.faction]
    return Side(
        name=now.name if was and old.name == was.name else old.name,
        miniatures=_with_cast(placements(squad, leader_of(library, squad)), old),
        zone=old.zone or _occupied_zone(scenario, old, scenario.sides[1 - number]),
        faction=squad.faction,
        deck=squad.deck,
    )


def _check_room(scenario: Skirmish) -> None:
    """A miniature that finds no room at deployment waits in reserve, but one that never could is refused."""
    battle = initial_state(scenario)
    for number, side in enumerate(scenario.sides):
        room = (battle.landscape.deployment[number] & battle.free_hexes()).bit_count()
        if room < (waiting := len(undeployed(battle, number))):
            raise Refusal(
                Message(
                    "The zone of {side} has room for {room}, and this squad has {size}.",
                    side=ContentText(side.name),
                    room=room,
                    size=waiting,
                )
            )
        for miniature in undeployed(battle, number):
            if not deployment_places(battle, miniature):
                name = ContentText(battle.profile_of(miniature).name)
                raise Refusal(
                    Message(
                        "The zone of {side} has no room for the {name}.",
                        side=ContentText(side.name),
                        name=name,
                    )
                )


def _occupied_zone(scenario: Skirmish, side: Side, enemy: Side) -> tuple[Cell, ...]:
    board = board_of(scenario.ground)
    hostile = hexons_at(board, (*enemy.zone, *_places(enemy)))
    return tuple(cell for cell in _places(side) if not hostile >> board[cell] & 1)


def _places(side: Side) -> list[Cell]:
    return [placement.at for placement in side.miniatures if placement.at is not None]
