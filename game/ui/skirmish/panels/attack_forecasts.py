"""What an attack may come to, worked out before it is made."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from game.engine.entities import Entity
from game.i18n import Sentence, tr, tr_content, tr_plural
from game.rules.skirmish import consequences
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.blows import Blow, dodged, weapon_of
from game.rules.skirmish.comparing import compare
from game.rules.skirmish.consequences import success_chance
from game.rules.skirmish.dodge import as_usually_met
from game.rules.skirmish.odds import ResultOdds, blow_odds, odds_after_attack
from game.rules.skirmish.profiles import CONDITION_NAMES
from game.rules.skirmish.stats import defence_pool
from game.rules.skirmish.turn import winner_after_wipe_out
from game.rules.skirmish.wording import DAMAGE_NAMES
from game.rules.vortices.odds import map_odds
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.skirmish.attack_factors import factors_of
from game.ui.skirmish.noun_phrases import miniature_name
from game.ui.skirmish.panels.weapons import attack_icon
from game.words import percent

_MOST_ROWS = 6  # of damage totals; the rest are taken together


def paint_blow(ui: Canvas, battle: Battle, blow: Blow) -> None:
    """If its target Dodges as it usually would."""
    _paint_odds(ui, battle, blow, blow_odds(battle, as_usually_met(battle, blow)))


def current_odds(battle: Battle, blow: Blow, defended: bool) -> ResultOdds:
    if defended:
        return {compare(blow, *battle.rolls[-2:]): Fraction(1)}
    return odds_after_attack(battle.library.dice, blow, battle.rolls[-1])


def paint_current_odds(battle: Battle, blow: Blow, defended: bool, ui: Canvas) -> None:
    ui.write(tr("If you accept"), theme.STRONG, theme.GOLD, "dice")
    _paint_life(ui, battle, blow.target)
    _paint_odds(ui, battle, blow, current_odds(battle, blow, defended))


def _paint_life(ui: Canvas, battle: Battle, miniature: Entity) -> None:
    name, life = Sentence("{only}", only=battle.mention(miniature)), battle.life[miniature]
    ui.write(
        tr_plural("{name} has {count} life.", "{name} has {count} life.", life, name=name),
        theme.SMALL,
    )


def paint_dodge(battle: Battle, blow: Blow, ui: Canvas) -> None:
    """R7: both answers, one over the other."""
    ui.write(battle.cause_name(blow.cause), theme.STRONG, theme.GOLD, attack_icon(blow.ranged))
    _paint_life(ui, battle, blow.target)
    for title, icon, met in (
        (tr("If it Dodges"), "flee", dodged(blow)),
        (tr("With its whole defence"), "defence", blow),
    ):
        ui.write(title, theme.LABEL, theme.GOLD, icon, gap=6)
        _paint_odds(ui, battle, met, blow_odds(battle, met), most_rows=2 if ui.compact else _MOST_ROWS)


def _paint_odds(
    ui: Canvas, battle: Battle, blow: Blow, odds: ResultOdds, most_rows: int = _MOST_ROWS
) -> None:
    """The chance of each damage total. Totals that would kill are one row."""

    def chance(of: Mapping[bool, Fraction]) -> Fraction:
        return of.get(True, Fraction(0))

    ui.y += 4
    if blow.harmless:
        widgets.odds_bar(ui, tr("It works"), chance(map_odds(odds, lambda it: it.succeeded)))
        return
    life = battle.life[blow.target]
    totals = map_odds(odds, lambda result: min(result.damage, life))
    wounds = sorted(totals.keys() - {life})
    for damage in wounds[: most_rows - 1] if len(wounds) > most_rows else wounds:
        label = tr_plural("{count} damage", "{count} damage", damage) if damage else tr("No damage")
        widgets.odds_bar(ui, label, totals[damage], theme.BRASS if damage else theme.MUTED)
    if len(wounds) > most_rows:
        rest = wounds[most_rows - 1 :]
        label = tr("{least} to {most} damage", least=rest[0], most=rest[-1])
        widgets.odds_bar(ui, label, sum((totals[it] for it in rest), Fraction(0)))
    if life in totals:
        label = tr_plural("{count} damage: it falls", "{count} damage: it falls", life)
        widgets.odds_bar(ui, label, totals[life], theme.BAD)
    if blow.condition and (afflicts := chance(map_odds(odds, lambda it: it.afflicts))):
        ui.y += 5
        widgets.odds_bar(ui, CONDITION_NAMES[blow.condition], afflicts, theme.ETHER)
    if riposte := chance(map_odds(odds, lambda it: it.riposte > 0)):
        ui.y += 5
        widgets.odds_bar(ui, tr("A parry hurts the attacker"), riposte, theme.BAD)


def paint_attack(battle: Battle, blows: Sequence[Blow], ui: Canvas) -> None:
    """The blow on its target, and then those on the others in its area."""
    blow, *others = blows
    ui.write(battle.cause_name(blow.cause), theme.STRONG, theme.GOLD, attack_icon(blow.ranged))
    name, life = battle.mention(blow.target), battle.life[blow.target]
    ui.write(tr_plural("on {name}, {count} life", "on {name}, {count} life", life, name=name), theme.SMALL)
    paint_blow(ui, battle, blow)
    for icon, words in _circumstances(battle, blow):
        ui.write(words, theme.SMALL, icon=icon, gap=4)
    in_area = {it.target: success_chance(battle, it) for it in others}
    _paint_others(ui, battle, blow, tr("Others that its area may wound"), in_area)
    _paint_others(
        ui, battle, blow, tr("A stray shot may wound one"), consequences.stray_chances(battle, blow)
    )
    firsts, seconds = map(jump_chances, consequences.chain_jumps(battle, blow))
    _paint_others(ui, battle, blow, tr("Its first jump may wound one"), firsts)
    _paint_others(ui, battle, blow, tr("Its second jump may wound one"), seconds)
    for moved in consequences.moved_by_hit(battle, blow):
        words = tr("A hit may move {name} to a marked hex.", name=battle.mention(moved))
        ui.write(words, theme.SMALL, icon="step", gap=4)
    _paint_ending(ui, battle, blow.target)
    reacts = blow.kind in ("melee", "ranged") and not blow.harmless and battle.may_react(blow.target)
    before = tr("Before any reaction or reroll.") if reacts else tr("Before any reroll.")
    ui.write(before, theme.SMALL, theme.MUTED, gap=4)


def jump_chances(jumps: Sequence[consequences.Jump]) -> dict[Entity, Fraction]:
    """For each victim, by the best way to it."""
    return {it.victim: it.chance for it in sorted(jumps, key=lambda it: it.chance)}


def _circumstances(battle: Battle, blow: Blow) -> Iterator[tuple[str, str]]:
    """Why the odds are not those of the two sheets."""
    if blow.immune:
        yield "ward", tr("It is immune to this {type} attack.", type=DAMAGE_NAMES[blow.type])
        return
    for words in factors_of(battle, blow.attacker, blow.cause, blow.target).sentences():
        yield "ability", words
    if blow.dodging:
        yield "flee", tr("So much Damage forces it to Dodge.")
    elif as_usually_met(battle, blow).dodging:
        yield "flee", tr("If it Dodges, which serves it best.")
    elif blow.is_defended and (more := blow.defence.defence - defence_pool(battle, blow.target).defence):
        words = tr_plural(
            "It has {change} Defence die against this attack.",
            "It has {change} Defence dice against this attack.",
            abs(more),
            change=f"{more:+}",
        )
        yield "defence", words
    if blow.poor_visibility:
        yield "eye", tr("Poor Visibility: hits are rolled again.")


def _paint_others(
    ui: Canvas, battle: Battle, blow: Blow, title: str, chances: Mapping[Entity, Fraction]
) -> None:
    if not chances or blow.attacker is None:
        return
    ui.write(title, theme.LABEL, theme.GOLD, gap=6)
    ui.y += 2
    for victim, chance in chances.items():
        name = miniature_name(battle, victim)
        if battle.side[victim] == battle.side[blow.attacker]:
            widgets.odds_bar(ui, tr("{name} (ally)", name=name), chance, theme.BAD)
        else:
            widgets.odds_bar(ui, name, chance)


def paint_alternatives(ui: Canvas, battle: Battle, blows: Sequence[Blow]) -> None:
    """The other attacks that it could make on the same target."""
    for blow in blows:
        weapon, chance = weapon_of(battle, blow), percent(success_chance(battle, blow))
        assert weapon is not None
        name = tr_content(weapon.name)
        if blow.harmless:
            words = tr("Or choose {attack} below: {chance} to work.", attack=name, chance=chance)
        else:
            words = tr("Or choose {attack} below: {chance} to wound.", attack=name, chance=chance)
        ui.write(words, theme.SMALL, theme.GOLD, attack_icon(blow.ranged), gap=4)


def _paint_ending(ui: Canvas, battle: Battle, target: Entity) -> None:
    """B12"""
    side = battle.side[target]
    if side != NOBODY and len(battle.squad(side)) == 1 and battle.turn < battle.scenario.turns:
        winner = winner_after_wipe_out(battle, battle.opponent(side))
        if winner is None:
            result = tr("As things stand, it is a draw.")
        else:
            result = tr("As things stand, {side} wins.", side=tr_content(battle.scenario.sides[winner].name))
        words = tr("If it falls, the game ends with this turn.") + " " + result
        ui.write(words, theme.SMALL, theme.GOLD, "victory", gap=4)
