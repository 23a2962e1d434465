"""Attacks, wounds and conditions."""

from game.i18n import listed, tr
from game.rules.skirmish import events
from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.profiles import CONDITION_NAMES, Condition
from game.rules.skirmish.targets import area_hexon
from game.ui.board import effects, motions
from game.ui.board.effects import CHEST, Burst, Missile, Particles, Ripple, play_effects
from game.ui.kit import theme
from game.ui.kit.animation import Animation
from game.ui.skirmish.attack_factors import factors_of
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.handlers import Handlers
from game.ui.vortices.tile import COLOURS

ANIMATIONS = Handlers[SkirmishTable, Animation]()

_TYPE_COLOURS: dict[str, theme.Colour] = {
    DamageType.FIRE: (255, 140, 40),
    DamageType.COLD: theme.CRYSTAL,
    DamageType.ELECTRIC: (255, 245, 150),
    DamageType.POISON: (150, 230, 60),
    DamageType.MENTAL: theme.ETHER,
}
_PARTICLES = {
    Condition.BURNING: ((255, 140, 40), effects.rising),
    Condition.POISONED: ((150, 230, 60), effects.rising),
    Condition.BLEEDING: ((235, 40, 40), effects.dripping),
    Condition.SLOWED: (theme.CRYSTAL, effects.closing_in),
    Condition.STUNNED: (theme.GOLD, effects.circling),
    Condition.PANIC: (theme.ETHER, effects.scattering),
}


@ANIMATIONS.add
def _attack(event: events.AttackMade, table: SkirmishTable) -> Animation:
    table.dice_tray.clear()
    target = table.board.figure(event.target)
    yield from table.board.bring_into_view(target.at)
    if event.attacker is None or event.kind == "effect":
        yield from table.board.float_label(
            target.at, str(table.state.cause_name(event.cause)), "warning", theme.BAD
        )
        return
    if event.kind in ("stray", "chain"):  # shown by the event before it
        return
    board, attacker, colour = table.board, table.board.figure(event.attacker), _colour(table, event)
    if event.kind == "free":
        yield from board.float_label(attacker.at, tr("Free attack"), "melee", theme.BAD)
    factors = factors_of(table.state, event.attacker, event.cause, event.target)
    if factors.attack:
        yield from board.float_label(attacker.at, str(listed(factors.attack)), "ability", theme.GOLD, 0.5)
    if event.kind == "ranged":
        yield from motions.shoot(
            board.timeline, board.view, attacker, target.at, colour, event.missile == "arrow"
        )
    else:
        yield from motions.lunge(board.timeline, attacker, target.at)
    if event.others:
        middle = board.centre(area_hexon(table.state, event.attacker, event.target))
        for _ in play_effects(
            board.timeline, board.view, 0.5, Ripple(middle, colour, 1.6), Burst(middle, colour, 1.6)
        ):
            yield
    if factors.defence:
        yield from board.float_label(target.at, str(listed(factors.defence)), "defence", theme.GOLD, 0.5)


def _colour(table: SkirmishTable, event: events.AttackMade) -> theme.Colour:
    """Of its damage type, or else of its maker's Domain."""
    assert event.attacker is not None
    return _TYPE_COLOURS.get(event.type) or COLOURS[table.state.profile_of(event.attacker).domains[0]]


@ANIMATIONS.add
def _dodged(event: events.Dodged, table: SkirmishTable) -> Animation:
    board, figure = table.board, table.board.figure(event.miniature)
    yield from board.bring_into_view(figure.at)
    yield from motions.sway(board.timeline, figure, board.view.geometry.span / 3)
    yield from board.float_label(
        figure.at, tr("Must Dodge") if event.forced else tr("Dodges"), "flee", theme.GOLD
    )


@ANIMATIONS.add
def _strayed(event: events.StrayShot, table: SkirmishTable) -> Animation:
    board = table.board
    shooter, at = board.figure(event.attacker), board.figure(event.target).at
    yield from board.bring_into_view(at)
    yield from motions.shoot(board.timeline, board.view, shooter, at, theme.MUTED, arrow=True)
    yield from board.float_label(at, tr("Stray shot"), "ranged", theme.BAD)


@ANIMATIONS.add
def _chained(event: events.AttackChained, table: SkirmishTable) -> Animation:
    board, at = table.board, table.board.figure(event.target).at
    spark = Missile(board.centre(event.start), theme.CRYSTAL, lift=CHEST, target=at)
    yield from board.bring_into_view(at)
    for _ in play_effects(board.timeline, board.view, 0.3, spark):
        yield
    yield from board.float_label(
        at, tr("Jumps"), "power", theme.BAD, 0.5, Burst(at, theme.CRYSTAL, 0.7, CHEST)
    )


@ANIMATIONS.add
def _harmless(event: events.HarmlessAttackRolled, table: SkirmishTable) -> Animation:
    at = table.board.figure(event.target).at
    if event.succeeded:
        yield from table.board.float_label(
            at, tr("It works"), "success", theme.GOLD, 0.6, Ripple(at, theme.GOLD)
        )
    else:
        yield from table.board.float_label(at, tr("Missed"), "nothing", theme.MUTED)


@ANIMATIONS.add
def _immune(event: events.Unharmed, table: SkirmishTable) -> Animation:
    at = table.board.figure(event.miniature).at
    yield from table.board.float_label(
        at, tr("Immune"), "ward", theme.TEXT, 0.6, Ripple(at, theme.GOLD, 0.8, CHEST)
    )


@ANIMATIONS.add
def _reacted(event: events.Reacted, table: SkirmishTable) -> Animation:
    words, icon = (
        (tr("Defends"), "defence") if event.reaction == "defend" else (tr("Counter-attacks"), "counter")
    )
    yield from table.board.float_label(table.board.figure(event.miniature).at, words, icon, theme.GOLD)


@ANIMATIONS.add
def _compared(event: events.AttackCompared, table: SkirmishTable) -> Animation:
    if not event.damage:
        at = table.board.figure(event.target).at
        yield from table.board.float_label(
            at, tr("Unharmed"), "defence", theme.TEXT, 0.6, Ripple(at, theme.CRYSTAL, 0.8, CHEST)
        )


@ANIMATIONS.add
def _damaged(event: events.Damaged, table: SkirmishTable) -> Animation:
    yield from table.board.bring_into_view(table.board.figure(event.miniature).at)
    table.reveal(table.host.side)
    figure = table.board.figure(event.miniature)
    yield from motions.flinch(table.board.timeline, table.board.view, figure)
    yield from table.board.float_label(figure.at, f"–{event.amount}", "heart", theme.BAD)


@ANIMATIONS.add
def _healed(event: events.Healed, table: SkirmishTable) -> Animation:
    table.reveal(table.host.side)
    figure = table.board.figure(event.miniature)
    yield from table.board.float_label(
        figure.at, f"+{event.amount}", "heart", theme.GOOD, 0.7, Particles(figure.at, theme.GOOD)
    )


@ANIMATIONS.add
def _fell(event: events.Fell, table: SkirmishTable) -> Animation:
    yield from motions.vanish(table.board.timeline, table.board.view, table.board.figure(event.miniature))


@ANIMATIONS.add
def _condition(event: events.ConditionGained, table: SkirmishTable) -> Animation:
    table.reveal(table.host.side)
    figure, name = table.board.figure(event.miniature), str(CONDITION_NAMES[event.condition])
    colour, path = _PARTICLES[event.condition]
    particles = Particles(figure.at, colour, icon=event.condition, path=path)
    yield from table.board.float_label(figure.at, name, event.condition, theme.BAD, 0.8, particles)


@ANIMATIONS.add
def _cured(event: events.ConditionEnded, table: SkirmishTable) -> Animation:
    table.reveal(table.host.side)
    yield from ()
