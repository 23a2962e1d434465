"""The log's lines about moving, markers and the landscape."""

from msgspec.structs import replace

from game.i18n import Message, listed, tr, tr_content
from game.rules.skirmish import events
from game.rules.skirmish.markers import is_escorted
from game.rules.skirmish.stats import FLYING, has_trait
from game.ui.kit import theme
from game.ui.skirmish.movement_factors import arrival_factors, move_factors
from game.ui.skirmish.noun_phrases import in_hexes, in_hexons
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.handlers import Handlers
from game.ui.table.panels.log import LogLine

LOG_LINES = Handlers[SkirmishTable, LogLine | None]()


def _with_factors(line: LogLine, factors: list[Message]) -> LogLine:
    if not factors:
        return line
    return replace(line, words=tr("{line} In play: {factors}.", line=line.words, factors=listed(factors)))


@LOG_LINES.add
def _deployed(event: events.Deployed, table: SkirmishTable) -> LogLine:
    return _with_factors(
        _deployment_line(event, table), arrival_factors(table.state_after_event, event.miniature)
    )


def _deployment_line(event: events.Deployed, table: SkirmishTable) -> LogLine:
    name, colour = table.name_of(event.miniature), table.colour_of(event.miniature)
    if not table.state_after_event.is_active(event.miniature):
        return LogLine(tr("{name} is deployed.", name=name), "step", colour)
    rule = tr("R3: coming on costs it 1 Time.")
    return LogLine(tr("{name} comes on from reserve.", name=name), "step", colour, rule=rule, rules=("R3",))


@LOG_LINES.add
def _held_back(event: events.HeldBack, table: SkirmishTable) -> LogLine:
    words = tr("{name} waits in reserve.", name=table.name_of(event.miniature))
    rule = tr("R3: it comes on when it is activated. If it never does, it counts as slain.")
    return LogLine(words, "time", table.colour_of(event.miniature), rule=rule, rules=("R3",))


@LOG_LINES.add
def _transformed(event: events.Transformed, table: SkirmishTable) -> LogLine:
    former, profile = (table.state.library.miniatures[it].name for it in (event.former, event.type))
    words = tr("{name} becomes the {form}.", name=tr_content(former), form=tr_content(profile))
    return LogLine(words, "power", table.colour_of(event.miniature), topic=profile)


@LOG_LINES.add
def _arrived(event: events.Spawned, table: SkirmishTable) -> LogLine:
    words = tr("{name} arrives.", name=table.name_of(event.miniature))
    return LogLine(words, "step", table.colour_of(event.miniature))


@LOG_LINES.add
def _moved(event: events.Moved, table: SkirmishTable) -> LogLine:
    return _with_factors(
        _move_line(event, table), move_factors(table.state_after_event, event.miniature, event.path)
    )


def _move_line(event: events.Moved, table: SkirmishTable) -> LogLine:
    battle = table.state_after_event
    distance = (in_hexons if battle.profile_of(event.miniature).in_hexons else in_hexes)(len(event.path) - 1)
    taken = battle.activation.taken if battle.activation else ()
    if not taken:  # only Panic walks before the first action
        return LogLine(tr("Flees {distance}.", distance=distance), "panic", rules=("B21",))
    if event.turn:
        return LogLine(tr("Turns, and moves {distance}.", distance=distance), "step", rules=("R16",))
    if has_trait(battle, event.miniature, FLYING):
        return LogLine(tr("Flies {distance}.", distance=distance), "run")
    if taken[-1] == "run":
        return LogLine(tr("Runs {distance}.", distance=distance), "run")
    return LogLine(tr("Steps {distance}.", distance=distance), "step")


@LOG_LINES.add
def _displaced(event: events.Displaced, table: SkirmishTable) -> LogLine:
    if event.cause == "deep-water":
        words = tr("{name} swims.", name=table.name_of(event.miniature))
        rule = tr("R23: with an Agility Success in deep water, it moves 1 hex.")
        return LogLine(words, "step", dice=table.dice_tray.sprites(), rule=rule, rules=("R23",))
    words = tr(
        "{cause} moves {name}.",
        cause=table.state.cause_name(event.cause),
        name=table.mention(event.miniature),
    )
    rule = tr(
        "R11: only its own side's effects provoke free attacks. In its activation, the landscape counts."
    )
    return LogLine(words, "step", rule=rule, rules=("R11", "B11"))


@LOG_LINES.add
def _taken(event: events.ItemTaken, table: SkirmishTable) -> LogLine:
    name, item = table.name_of(event.miniature), tr_content(table.state.item[event.item])
    return LogLine(tr("{name} takes the {item}.", name=name, item=item), "take")


@LOG_LINES.add
def _dropped(event: events.ItemDropped, table: SkirmishTable) -> LogLine:
    item = tr_content(table.state.item[event.item])
    if is_escorted(table.state, event.item):
        return LogLine(tr("The {item} is left without an escort.", item=item), "take", rules=("R4",))
    return LogLine(tr("The {item} is dropped.", item=item), "take", rules=("R4",))


@LOG_LINES.add
def _shifted(event: events.ItemShifted, table: SkirmishTable) -> LogLine:
    item = tr_content(table.state.item[event.item])
    if event.item in table.state.carrier:
        return LogLine(
            tr("The {item} keeps up with its escort.", item=item), "take", theme.MUTED, rules=("R4",)
        )
    return LogLine(tr("The {item} is shoved aside.", item=item), "take", theme.MUTED, rules=("R4",))


@LOG_LINES.add
def _pushed(event: events.Pushed, table: SkirmishTable) -> LogLine:
    words = tr(
        "{name} pushes {other} aside.", name=table.name_of(event.by), other=table.mention(event.miniature)
    )
    rule = tr("R18: it goes to a nearest free hex. An enemy that rolls an Agility Success picks which.")
    return LogLine(words, "step", rule=rule, rules=("R18",))


@LOG_LINES.add
def _stood_firm(event: events.StoodFirm, table: SkirmishTable) -> LogLine:
    name, cause = table.name_of(event.miniature), table.state.cause_name(event.cause)
    words = tr("{name} stands firm against {cause}.", name=name, cause=cause)
    rule = tr("R19: a big or huge miniature that rolls an Agility Success is not moved.")
    return LogLine(words, "guard", dice=table.dice_tray.sprites(), rule=rule, rules=("R19",))


@LOG_LINES.add
def _drowned(event: events.Drowned, table: SkirmishTable) -> LogLine:
    words = tr("{name} drowns.", name=table.name_of(event.miniature))
    rule = tr("R23: in deep water it needs a Success on its Agility dice, if it has any.")
    return LogLine(words, "death", theme.BAD, rule=rule, rules=("R23",))


# The landscape


@LOG_LINES.add
def _gate(event: events.GateSwung, table: SkirmishTable) -> LogLine:
    return LogLine(tr("A gate opens.") if event.open else tr("A gate closes."), "gate", rules=("R24",))


@LOG_LINES.add
def _laid(event: events.TerrainLaid, table: SkirmishTable) -> LogLine:
    name, turn = table.state.library.terrain[event.type].name, table.state_after_event.last_turn[event.piece]
    words = tr("{name} fills a Hexon, to the end of turn {turn}.", name=tr_content(name), turn=turn)
    return LogLine(words, "zone", topic=name)


@LOG_LINES.add
def _removed(event: events.TerrainRemoved, table: SkirmishTable) -> LogLine:
    name = table.state.library.terrain[event.type].name
    if event.by is None:
        return LogLine(tr("{name} clears.", name=tr_content(name)), "zone", theme.MUTED, topic=name)
    words = tr("{name} destroys the {piece}.", name=table.name_of(event.by), piece=tr_content(name))
    rule = tr("R17: a huge miniature destroys the Volume Landscape that it enters.")
    return LogLine(words, "damage", rule=rule, rules=("R17",))
