"""The marks that show an attack before it is made: its target, its area, and where it may go on to."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial

from game.engine.entities import Entity
from game.engine.hexsets import HexSet, members
from game.i18n import tr
from game.rules.skirmish import consequences
from game.rules.skirmish.actions import weapon_for
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import Blow, declared_blows, weapon_of
from game.rules.skirmish.consequences import success_chance
from game.rules.skirmish.dodge import as_usually_met
from game.rules.skirmish.odds import stakes
from game.rules.skirmish.stats import AREA, weapon_bonus
from game.rules.skirmish.targets import area_hexon
from game.ui.board.tokens import Callout, PathArrow, Token
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.skirmish.panels import attack_forecasts
from game.ui.skirmish.panels.weapons import attack_icon
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.mode import ClickPreview
from game.ui.vortices.table import hexon_hexes
from game.words import percent

Attack = Melee | Shoot
ONWARD: theme.Colour = (255, 170, 70)


def blows_of(battle: Battle, attack: Attack) -> tuple[Blow, ...]:
    """Of the active miniature."""
    return declared_blows(
        battle, battle.current_activation.miniature, weapon_for(battle, attack), attack.target
    )


def hardest(battle: Battle, attacks: Sequence[Attack]) -> Attack:
    """The one that a click on their target means. Damage to allies counts against it."""
    own = battle.side[battle.current_activation.miniature]

    def damage(attack: Attack) -> float:
        return sum(
            stakes(battle, as_usually_met(battle, it)).damage * (-1 if battle.side[it.target] == own else 1)
            for it in blows_of(battle, attack)
        )

    return attacks[0] if len(attacks) == 1 else max(attacks, key=damage)


def chance_label(table: SkirmishTable, battle: Battle, blow: Blow) -> Token:
    """A click on it is a click on the target."""
    board, chance = table.board, percent(success_chance(battle, blow))
    colour = theme.BAD if blow.attacker is None or not blow.harmless else theme.GOLD
    position = board.centre(battle.position[blow.target])
    return Callout(board.centre_of(blow.target), chance, colour=colour, click_target=position)


def moved_marks(table: SkirmishTable, battle: Battle, moved: Mapping[Entity, HexSet]) -> list[Token]:
    """Where each of some miniatures may be pushed or pulled to."""
    board, marks = table.board, list[Token]()
    for miniature, places in moved.items():
        marks.append(board.area(members(battle.swept(miniature, places)), ONWARD, 70, 2))
        start = board.centre_of(miniature)
        marks += [PathArrow([start, board.centre_of(miniature, it)], ONWARD) for it in members(places)]
    return marks


def _onward_marks(
    table: SkirmishTable, start: Entity, chances: Mapping[Entity, Fraction], word: str
) -> list[Token]:
    board, marks = table.board, list[Token]()
    for victim, chance in chances.items():
        label = tr("{what} {chance}", what=word, chance=percent(chance))
        marks += [
            board.area(table.hexes_of(victim), ONWARD, 90),
            PathArrow([board.centre_of(start), board.centre_of(victim)], ONWARD),
            Callout(board.centre_of(victim), label, colour=ONWARD),
        ]
    return marks


def spread_marks(table: SkirmishTable, battle: Battle, blows: Sequence[Blow]) -> list[Token]:
    """Whom else an attack may reach, and where it may move its target."""
    (blow, *others), board, marks = blows, table.board, list[Token]()
    if blow.attacker is None or (weapon := weapon_of(battle, blow)) is None:
        return marks
    if (
        blow.kind in ("melee", "ranged")
        and weapon_bonus(battle, blow.attacker, weapon, AREA, blow.target) > 0
    ):
        hexon = area_hexon(battle, blow.attacker, blow.target)
        marks.append(board.area(hexon_hexes(battle, hexon), ONWARD, 90, 3))
    for other in others:
        label = tr("{what} {chance}", what=tr("Area"), chance=percent(success_chance(battle, other)))
        marks.append(Callout(board.centre_of(other.target), label, colour=ONWARD))
    marks += _onward_marks(table, blow.target, consequences.stray_chances(battle, blow), tr("Stray"))
    firsts, seconds = consequences.chain_jumps(battle, blow)
    jumps = attack_forecasts.jump_chances(firsts)
    marks += _onward_marks(table, blow.target, jumps, tr("Jump"))
    marks += [PathArrow([board.centre_of(it.start), board.centre_of(it.victim)], ONWARD) for it in seconds]
    for victim, chance in attack_forecasts.jump_chances(seconds).items():
        if victim != blow.target and victim not in jumps:  # which have labels already
            label = tr("{what} {chance}", what=tr("Second jump"), chance=percent(chance))
            marks.append(Callout(board.centre_of(victim), label, colour=ONWARD))
    return marks + moved_marks(table, battle, consequences.moved_by_hit(battle, blow))


def attack_preview(
    table: SkirmishTable, battle: Battle, attack: Attack, others: Sequence[Attack] = ()
) -> ClickPreview:
    """`others` are the attacks on the same target that the click does not make."""
    blows, board = blows_of(battle, attack), table.board
    marks = [chance_label(table, battle, blows[0]), *spread_marks(table, battle, blows)]
    if isinstance(attack, Shoot):
        ends = battle.current_activation.miniature, attack.target
        marks.append(PathArrow([*map(board.centre_of, ends)], theme.BAD))

    def forecast(ui: Canvas) -> None:
        attack_forecasts.paint_attack(battle, blows, ui)
        attack_forecasts.paint_alternatives(ui, battle, [blows_of(battle, it)[0] for it in others])

    return ClickPreview(marks, forecast, subject=board.centre_of(attack.target))


def attack_marks(table: SkirmishTable, blow: Blow) -> list[Token]:
    """Who attacks whom."""
    marks: list[Token] = [table.board.area(table.hexes_of(blow.target), theme.BAD, 30)]
    if blow.attacker is not None and blow.attacker in table.state.position and blow.kind != "effect":
        start = table.board.centre_of(blow.attacker)
        marks += [
            PathArrow([start, table.board.centre_of(blow.target)], theme.BAD),
            Callout(start, tr("Attacks"), attack_icon(blow.ranged), theme.BAD),
        ]
    return marks


def blow_preview(table: SkirmishTable, blow: Blow) -> ClickPreview:
    """Of one that is no action, such as a free attack."""
    battle = table.state
    return ClickPreview(
        spread_marks(table, battle, [blow]), partial(attack_forecasts.paint_attack, battle, [blow])
    )
