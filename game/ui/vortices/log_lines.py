"""The log's lines about vortices, dice and crystals."""

from game.i18n import Message, listed, tr, tr_content, tr_plural
from game.rules.effects.causes import Cause
from game.rules.effects.state import Modified
from game.rules.vortices import events
from game.rules.vortices.dice import AGILITY, ATTACK, CRITICAL, DEFENCE, MASTERY, SUCCESS, Roll
from game.rules.vortices.domains import DOMAIN_NAMES, Relation, relation
from game.rules.vortices.library import Contact
from game.rules.vortices.text import FACE_NAMES
from game.ui.kit import theme
from game.ui.table.handlers import Handlers
from game.ui.table.panels.log import LogLine
from game.ui.vortices.dice import sprites_of, unowned_roll
from game.ui.vortices.panels.vortex_info import wonders_name
from game.ui.vortices.panels.wonder_card import HALVES
from game.ui.vortices.table import VortexTable
from game.ui.vortices.tile import COLOURS

LOG_LINES = Handlers[VortexTable, LogLine | None]()

_REROLL_RULES = {
    "agility": ("B15", Message("B15: each Agility Success rerolls a die that shows Nothing.")),
    "breach": (
        "B18",
        Message("B18: against Breach, an attack's Critical rerolls one successful Defence die."),
    ),
    "poor-visibility": ("R10", Message("R10: a shot into or out of Poor Visibility rerolls its hits.")),
    "crystal": ("V28", Message("V28: a crystal rerolls any one die of your own miniature's roll.")),
}
_VORTICES = {
    Relation.ALLIED: Message("the allied vortex"),
    Relation.NEUTRAL: Message("the neutral vortex"),
    Relation.HOSTILE: Message("the hostile vortex"),
}
_DRIFTS = (  # clockwise, as the window shows them
    Message("A vortex drifts east."),
    Message("A vortex drifts south-east."),
    Message("A vortex drifts south."),
    Message("A vortex drifts south-west."),
    Message("A vortex drifts west."),
    Message("A vortex drifts north-west."),
    Message("A vortex drifts north."),
    Message("A vortex drifts north-east."),
)


def _tally(roll: Roll) -> str:
    faces = roll.showing(ATTACK) + roll.showing(DEFENCE)
    parts = []
    if count := faces.count(CRITICAL):
        parts.append(tr_plural("{count} Critical", "{count} Criticals", count))
    if count := faces.count(SUCCESS):
        parts.append(tr_plural("{count} Success", "{count} Successes", count))
    if count := roll.successes(MASTERY):
        parts.append(tr_plural("{count} Mastery", "{count} Mastery", count))
    if count := roll.successes(AGILITY):
        parts.append(tr_plural("{count} Agility", "{count} Agility", count))
    return ", ".join(parts)


@LOG_LINES.add
def _rolled(event: events.DiceRolled, table: VortexTable) -> LogLine:
    title, tally = table.roll_title(event.roll), _tally(event.roll)
    words = tr("{roll}: {tally}.", roll=title, tally=tally) if tally else tr("{roll}: nothing.", roll=title)
    if event.roll.successes(AGILITY) and set(event.roll.dice) != {AGILITY}:
        id_, rule = "B15", tr("B15: Agility rerolls come next.")
    else:
        id_, rule = "B4", tr("B4: the dice as they fell.")
    return LogLine(words, "success", theme.MUTED, sprites_of(event.roll), rule, rules=(id_,))


@LOG_LINES.add
def _rerolled(event: events.DieRerolled, table: VortexTable) -> LogLine:
    cause, face = table.state.cause_name(event.cause), FACE_NAMES[event.roll.faces[event.index]]
    words, (id_, rule) = (
        tr("{cause} rerolls a die: {face}.", cause=cause, face=face),
        _REROLL_RULES[event.cause],
    )
    return LogLine(words, "redo", theme.MUTED, sprites_of(event.roll), str(rule), rules=(id_,))


@LOG_LINES.add
def _crystals(event: events.CrystalsChanged, table: VortexTable) -> LogLine:
    name, count = table.name_of(event.purse), abs(event.change)
    if event.change > 0:
        words = tr_plural("{name} gains {count} crystal.", "{name} gains {count} crystals.", count, name=name)
    elif event.cause in events.SPENDINGS:
        words = tr_plural(
            "{name} spends {count} crystal.", "{name} spends {count} crystals.", count, name=name
        )
    else:
        words = tr_plural("{name} loses {count} crystal.", "{name} loses {count} crystals.", count, name=name)
    rule, ids = table.crystals_rule
    return LogLine(words, "crystal", theme.CRYSTAL, rule=str(rule), rules=ids)


@LOG_LINES.add
def _domain(event: events.DomainChosen, table: VortexTable) -> LogLine:
    words = tr(
        "{name} calls on {domain}.", name=table.name_of(event.explorer), domain=DOMAIN_NAMES[event.domain]
    )
    return LogLine(
        words, event.domain, rule=tr("V7: the Domain holds until the activation ends."), rules=("V7",)
    )


@LOG_LINES.add
def _stabilized(event: events.StabilizationRolled, table: VortexTable) -> LogLine:
    if event.devotion:
        words = tr("The vortex turns to {domain}.", domain=DOMAIN_NAMES[event.devotion])
    else:
        words = tr("The vortex stays undevoted.")
    rule = tr("V9: the opponent rolls. A Critical gives the hostile Domain, and Nothing the Explorer's own.")
    dice = sprites_of(unowned_roll((event.face,)))
    return LogLine(words, event.devotion or "vortex", COLOURS[event.devotion], dice, rule, rules=("V9",))


@LOG_LINES.add
def _devoted(event: events.VortexDevoted, table: VortexTable) -> LogLine:
    if event.devotion:
        words = tr("A vortex turns to {domain}.", domain=DOMAIN_NAMES[event.devotion])
    else:
        words = tr("A vortex loses its Devotion.")
    return LogLine(words, event.devotion or "vortex", COLOURS[event.devotion], topic="V5")


@LOG_LINES.add
def _contact(event: events.ContactMade, table: VortexTable) -> LogLine:
    stands = relation(event.domain, event.devotion)
    name, vortex = table.name_of(event.explorer), _VORTICES[stands]
    match event.kind:
        case Contact.SUCCESS:
            words = tr("{name} explores {vortex}.", name=name, vortex=vortex)
        case Contact.FAILURE:
            words = tr("{name} fails to explore {vortex}.", name=name, vortex=vortex)
        case Contact.MOVE:
            words = tr("{name} is caught in {vortex}.", name=name, vortex=vortex)
    wonders = wonders_name(table.state.vortex_library.wonder_table.halves(stands, event.kind))
    rule = tr("V17: by the Table of Wonders, that is {wonders}.", wonders=wonders)
    return LogLine(words, "explore", rule=rule, rules=("V17",))


@LOG_LINES.add
def _reserve(event: events.ReserveChanged, table: VortexTable) -> LogLine | None:
    if event.change <= 0:
        return None
    words = tr_plural(
        "A vortex swells to {count} crystal.", "A vortex swells to {count} crystals.", event.reserve
    )
    return LogLine(words, "vortex", topic="V4")


@LOG_LINES.add
def _emptied(event: events.VortexEmptied, table: VortexTable) -> LogLine:
    rule = tr("V4: it leaves with its last crystal.")
    return LogLine(tr("The vortex collapses."), "vortex", theme.ETHER, rule=rule, rules=("V4",))


@LOG_LINES.add
def _wonder(event: events.WonderDrawn, table: VortexTable) -> LogLine:
    name, (icon, colour) = table.state.vortex_library.wonders[event.card].name, HALVES[event.effect]
    if event.effect == "positive":
        words = tr("A positive Wonder: {name}.", name=tr_content(name))
        rule = tr("V17: this contact plays the card's positive half.")
    else:
        words = tr("A negative Wonder: {name}.", name=tr_content(name))
        rule = tr("V17: this contact plays the card's negative half.")
    effect = table.wonder_text(event.card, event.effect)  # what comes of it is told by the lines that follow
    return LogLine(words, icon, colour, rule=f"{rule} {effect}", rules=("V17",), topic=name)


@LOG_LINES.add
def _redrawn(event: events.WonderRedrawn, table: VortexTable) -> LogLine:
    name = table.state.vortex_library.wonders[event.card].name
    return LogLine(tr("{wonder} is set aside.", wonder=tr_content(name)), "card", topic=name)


def drift_line(event: events.VortexDrifted, table: VortexTable) -> LogLine:
    faces = listed([FACE_NAMES[face] for face in event.faces])
    rule = tr("V22: it heads for the side of its rim that shows {faces}.", faces=faces)
    if event.moved:
        degrees = (table.board.centre(event.end) - table.board.centre(event.start)).as_polar()[1]
        words = str(_DRIFTS[round(degrees / 45) % len(_DRIFTS)])
    else:
        words = tr("A vortex is blocked, and stays.")
        rule += " " + tr("V24: Volume Landscape, another vortex or the edge stops it.")
    icon = table.state.devotion.get(event.vortex) or "vortex"
    return LogLine(words, icon, theme.ETHER, sprites_of(unowned_roll(event.faces)), rule, rules=("V22",))


LOG_LINES.add(drift_line)


def cause_topic(table: VortexTable, cause: Cause) -> str:
    """What the reference has about it."""
    return next((name for id_, name in table.state.named_causes() if id_ == cause), cause)


@LOG_LINES.add
def _modified(event: Modified, table: VortexTable) -> LogLine:
    modifier, cause = event.modifier, table.state.cause_name(event.modifier.cause)
    words = tr(
        "{name}: {modifier}.", name=table.name_of(event.figure), modifier=table.modifier_text(modifier)
    )
    icon = "boon" if modifier.amount > 0 else "bane"
    return LogLine(
        words, icon, rule=tr("From {cause}.", cause=cause), topic=cause_topic(table, modifier.cause)
    )
