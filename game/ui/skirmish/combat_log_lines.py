"""The log's lines about attacks, wounds and conditions."""

from msgspec.structs import replace

from game.i18n import listed, tr, tr_plural
from game.rules.skirmish import events
from game.rules.skirmish.profiles import Condition
from game.rules.skirmish.text import CONDITION_TEXTS
from game.ui.kit import theme
from game.ui.skirmish.attack_factors import factors_of
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.handlers import Handlers
from game.ui.table.panels.log import LogLine

LOG_LINES = Handlers[SkirmishTable, LogLine | None]()


@LOG_LINES.add
def _declared(event: events.AttackDeclared, table: SkirmishTable) -> LogLine:
    name, target = table.name_of(event.attacker), table.mention(event.target)
    if event.ranged:
        words, icon = tr("{name} shoots at {target}.", name=name, target=target), "ranged"
    else:
        words, icon = tr("{name} attacks {target}.", name=name, target=target), "melee"
    rule = tr("B14: the attack is rolled, then the defence, and the two are compared.")
    return LogLine(words, icon, rule=rule, rules=("B14",))


@LOG_LINES.add
def _reacted(event: events.Reacted, table: SkirmishTable) -> LogLine:
    name, rule = table.name_of(event.miniature), tr("B19: a miniature that reacts counts as activated.")
    if event.reaction == "defend":
        return LogLine(tr("{name} defends.", name=name), "defence", rule=rule, rules=("B19",))
    return LogLine(tr("{name} counter-attacks.", name=name), "counter", rule=rule, rules=("B19",))


@LOG_LINES.add
def _attack(event: events.AttackMade, table: SkirmishTable) -> LogLine | None:
    line = _attack_line(event, table)
    factors = factors_of(table.state, event.attacker, event.cause, event.target)
    if not (words := " ".join(factors.sentences())):
        return line
    if line:
        return replace(line, words=f"{line.words} {words}")
    return LogLine(words, "ability", theme.GOLD)


def _attack_line(event: events.AttackMade, table: SkirmishTable) -> LogLine | None:
    if event.others:
        names = listed([table.name_of(it) for it in event.others])
        words = tr("{cause} also catches {names}.", cause=table.state.cause_name(event.cause), names=names)
        rule = tr(
            "R15: one roll is made against everyone in the target's Hexon, and each defends for itself."
        )
        return LogLine(words, "target", rule=rule, rules=("R15",))
    if event.kind in ("melee", "ranged", "stray", "chain"):  # told by the event before it
        return None
    target = table.mention(event.target)
    if event.attacker is None or event.kind == "effect":
        cause = table.state.cause_name(event.cause)
        return LogLine(tr("{cause} strikes {target}.", cause=cause, target=target), "damage")
    name = table.name_of(event.attacker)
    if event.kind == "free":
        words = tr("{name} gets a free attack on {target}.", name=name, target=target)
        rule = tr("B20: moving on or acting beside an enemy gives it one.")
        return LogLine(words, "melee", rule=rule, rules=("B20",))
    words = tr("{name} strikes back at {target}.", name=name, target=target)
    return LogLine(words, "counter", rule=tr("B19: both attacks land together."), rules=("B19",))


@LOG_LINES.add
def _dodged(event: events.Dodged, table: SkirmishTable) -> LogLine:
    name = table.name_of(event.miniature)
    if event.forced:
        words = tr("{name} is forced to Dodge.", name=name)
        rule = tr("R7: the attack's Damage is at least its full life, so it rolls only its Agility dice.")
    else:
        words = tr("{name} tries to Dodge.", name=name)
        rule = tr("R7: it rolls only its Agility dice. Each Success cancels a Success, but no Critical.")
    return LogLine(words, "flee", rule=rule, rules=("R7",))


@LOG_LINES.add
def _strayed(event: events.StrayShot, table: SkirmishTable) -> LogLine:
    words = tr_plural(
        "{count} die strays to {target}.",
        "{count} dice stray to {target}.",
        event.dice,
        target=table.mention(event.target),
    )
    rule = tr(
        "R8: failed Attack dice are rolled at the miniature beside the target that is nearest the shooter."
    )
    return LogLine(words, "ranged", rule=rule, rules=("R8",))


@LOG_LINES.add
def _chained(event: events.AttackChained, table: SkirmishTable) -> LogLine:
    words = tr("The attack jumps to {target}.", target=table.mention(event.target))
    rule = tr("R15: after dealing damage it jumps to the nearest miniature, with one die fewer.")
    return LogLine(words, "power", rule=rule, rules=("R15",))


@LOG_LINES.add
def _harmless(event: events.HarmlessAttackRolled, table: SkirmishTable) -> LogLine:
    name = table.mention(event.target)
    words = tr("It works on {name}.", name=name) if event.succeeded else tr("It misses {name}.", name=name)
    rule = tr("R14: an attack without Damage allows no defence. With dice, it needs one success.")
    icon = "success" if event.succeeded else "nothing"
    return LogLine(words, icon, dice=table.dice_tray.sprites(), rule=rule, rules=("R14",))


@LOG_LINES.add
def _immune(event: events.Unharmed, table: SkirmishTable) -> LogLine:
    name, cause = table.name_of(event.miniature), table.state.cause_name(event.cause)
    rule = tr("R12: immunity ignores the damage and the conditions of its type.")
    return LogLine(
        tr("{name} is immune to {cause}.", name=name, cause=cause), "ward", rule=rule, rules=("R12",)
    )


@LOG_LINES.add
def _compared(event: events.AttackCompared, table: SkirmishTable) -> LogLine | None:
    if event.damage:
        return None
    words = tr("{name} is unharmed.", name=table.name_of(event.target))
    rule = tr(
        "B16: a Defence Success cancels a Success, a Defence Critical anything. What is left deals damage."
    )
    return LogLine(words, "defence", dice=table.dice_tray.sprites(), rule=rule, rules=("B16",))


@LOG_LINES.add
def _damaged(event: events.Damaged, table: SkirmishTable) -> LogLine:
    words = tr_plural(
        "{name} takes {count} damage ({cause}).",
        "{name} takes {count} damage ({cause}).",
        event.amount,
        name=table.name_of(event.miniature),
        cause=table.state.cause_name(event.cause),
    )
    rule = tr_plural("B16: it has {count} life left.", "B16: it has {count} life left.", event.life)
    return LogLine(words, "damage", theme.BAD, table.dice_tray.sprites(), rule, rules=("B16",))


@LOG_LINES.add
def _healed(event: events.Healed, table: SkirmishTable) -> LogLine:
    name = table.name_of(event.miniature)
    words = tr_plural("{name} regains {count} life.", "{name} regains {count} life.", event.amount, name=name)
    return LogLine(words, "heart", theme.GOOD)


@LOG_LINES.add
def _fell(event: events.Fell, table: SkirmishTable) -> LogLine:
    if event.miniature in table.state.gate:
        return LogLine(tr("A gate is broken."), "gate", theme.BAD, rules=("R24",))
    words = tr("{name} falls.", name=table.name_of(event.miniature))
    if not event.leader:
        return LogLine(words, "death", theme.BAD)
    rule = tr("B22: its squad must each roll a Defence die, or Panic.")
    return LogLine(words, "death", theme.BAD, rule=rule, rules=("B22",))


@LOG_LINES.add
def _condition(event: events.ConditionGained, table: SkirmishTable) -> LogLine:
    name = table.name_of(event.miniature)
    words = {
        Condition.BURNING: tr("{name} starts Burning.", name=name),
        Condition.POISONED: tr("{name} is Poisoned.", name=name),
        Condition.BLEEDING: tr("{name} starts Bleeding.", name=name),
        Condition.SLOWED: tr("{name} is Slowed.", name=name),
        Condition.STUNNED: tr("{name} is Stunned.", name=name),
        Condition.PANIC: tr("{name} Panics.", name=name),
    }[event.condition]
    rule = tr("B21: {meaning}", meaning=CONDITION_TEXTS[event.condition])
    return LogLine(words, event.condition, theme.BAD, rule=rule, rules=("B21",))


@LOG_LINES.add
def _cured(event: events.ConditionEnded, table: SkirmishTable) -> LogLine:
    name = table.name_of(event.miniature)
    words = {
        Condition.BURNING: tr("{name} is no longer Burning.", name=name),
        Condition.POISONED: tr("{name} is no longer Poisoned.", name=name),
        Condition.BLEEDING: tr("{name} is no longer Bleeding.", name=name),
        Condition.SLOWED: tr("{name} is no longer Slowed.", name=name),
        Condition.STUNNED: tr("{name} is no longer Stunned.", name=name),
        Condition.PANIC: tr("{name} gets over its Panic.", name=name),
    }[event.condition]
    return LogLine(words, event.condition)
