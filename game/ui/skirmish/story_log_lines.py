"""The log's lines about a scenario's events."""

from game.i18n import tr, tr_content
from game.rules.effects.event_text import event_text
from game.rules.effects.event_verbs import Said
from game.rules.effects.scripted import EventFired, EventStopped
from game.rules.skirmish.event_verbs import names_in
from game.rules.skirmish.events import PointsAwarded, VortexOpened, Withdrawn
from game.ui.kit import theme
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.handlers import Handlers
from game.ui.table.panels.log import LogLine

LOG_LINES = Handlers[SkirmishTable, LogLine | None]()


@LOG_LINES.add
def _said(event: Said, table: SkirmishTable) -> LogLine:
    words = tr_content(event.text)
    if event.speaker is None:
        return LogLine(words, "scroll", theme.GOLD)
    words = tr("{name}: “{text}”", name=table.name_of(event.speaker), text=words)
    return LogLine(words, "scroll", table.colour_of(event.speaker))


def _sentence(table: SkirmishTable, number: int) -> str:
    battle = table.state
    return str(event_text(battle.vocabulary, battle.scenario.events[number], names_in(battle.scenario)))


@LOG_LINES.add
def _fired(event: EventFired, table: SkirmishTable) -> LogLine | None:
    """Only for the designer, since it would give secrets away."""
    if not table.in_test_play:
        return None
    words = tr("Event {number} fires. {text}", number=event.number + 1, text=_sentence(table, event.number))
    return LogLine(words, "time", theme.MUTED)


@LOG_LINES.add
def _stopped(event: EventStopped, table: SkirmishTable) -> LogLine:
    words = tr("Event {number} would have gone on for ever, and is switched off.", number=event.number + 1)
    return LogLine(words, "warning", theme.BAD, rule=_sentence(table, event.number))


@LOG_LINES.add
def _withdrawn(event: Withdrawn, table: SkirmishTable) -> LogLine:
    return LogLine(tr("{name} leaves the field.", name=table.name_of(event.miniature)), "withdraw")


@LOG_LINES.add
def _opened(event: VortexOpened, table: SkirmishTable) -> LogLine:
    return LogLine(tr("A vortex opens."), "vortex", theme.ETHER)


@LOG_LINES.add
def _awarded(event: PointsAwarded, table: SkirmishTable) -> LogLine:
    words = tr("{points} VP for {side}.", points=f"{event.points:+}", side=table.seats.name(event.side))
    return LogLine(words, "victory", theme.SIDES[event.side])
