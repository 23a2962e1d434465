"""The terms that rules text leans on, explained where they are used."""

from collections.abc import Iterable
from typing import NamedTuple

from game.i18n import Message, Text
from game.rules.effects.effect import Effect, Effects
from game.rules.skirmish import stats
from game.rules.skirmish.abilities import Ability, DamageType
from game.rules.skirmish.profiles import CONDITION_NAMES, Condition, Size, Weapon
from game.rules.skirmish.text import CONDITION_TEXTS
from game.rules.vortices.contact import IGNORES_VORTICES, SENSES_VORTICES
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas


class Term(NamedTuple):
    name: Text
    meaning: Text
    rule: str


_BREACH = Term(
    Message("Breach"),
    Message("If its attack shows a Critical, one successful Defence die is rerolled."),
    "B18",
)
_HEXON = Term(
    Message("Hexon"),
    Message("Seven hexes within a darker line. Shots and effects are measured in them."),
    "B1",
)
_WONDER = Term(
    Message("Wonder"),
    Message("A card drawn at each contact with a vortex. Its good or its bad half is played."),
    "V17",
)
_MOVE_INTO_VORTEX = Term(
    Message("Move into Vortex"),
    Message("The contact of crossing a vortex, or starting or ending an activation in one."),
    "V14",
)
_FREE_ATTACK = Term(
    Message("Free attack"),
    Message("What an enemy gets on a miniature that walks on from beside it, or acts there."),
    "B20",
)


POOR_VISIBILITY = Term(
    Message("Poor Visibility"),
    Message("A shot into or out of it rerolls its successful Attack dice."),
    "R10",
)
_PANIC_TEST = Term(
    Message("Panic test"), Message("It rolls a Defence die, and Panics unless that succeeds."), "B22"
)
_ETHEREAL = Term(Message("Ethereal"), Message("The attack has more dice beside Etherite Crystals."), "R21")
_DAMAGE_TYPE = Term(
    Message("Damage type"),
    Message("Protection from it adds Defence dice, vulnerability takes them away, and immunity ignores it."),
    "R12",
)

SIZE_TEXTS = {
    Size.INFANTRY: Message("It fills one hex."),
    Size.LARGE: Message(
        "It fills three hexes, and pushes smaller miniatures aside by ending a move on them."
    ),
    Size.BIG: Message("It fills a Hexon, moves and reaches in Hexons, and pushes smaller miniatures aside."),
    Size.HUGE: Message(
        "It moves and reaches in Hexons, pushes smaller miniatures aside and destroys ruins. "
        "It gets no Cover, and conditions only from huge miniatures."
    ),
}


def _condition(condition: Condition) -> Term:
    return Term(CONDITION_NAMES[condition], CONDITION_TEXTS[condition], "B21")


def _terms(effect: Effect) -> Iterable[Term]:
    if effect.within is not None or effect.what == stats.RANGE:
        yield _HEXON
    match effect.do, effect.what:
        case "grant", stats.BREACH:
            yield _BREACH
        case "grant", stats.ELUSIVE:
            yield _FREE_ATTACK
        case "grant", stats.FEARLESS:
            yield _condition(Condition.PANIC)
        case "grant", trait if trait == IGNORES_VORTICES:
            yield _MOVE_INTO_VORTEX
        case "inflict", condition:
            yield _condition(Condition(condition))
        case "grant", stats.KEEN_SIGHT | stats.AMBUSH:
            yield POOR_VISIBILITY
        case "grant", trait if trait == SENSES_VORTICES:
            yield _MOVE_INTO_VORTEX
        case "grant", stats.AREA:
            yield _HEXON
        case "modify", stats.STEALTH | stats.VANGUARD:
            yield _HEXON
        case "raise" | "lay", _:
            yield _HEXON
        case ("test-panic", _) | ("modify", stats.NERVE_DICE):
            yield from (_PANIC_TEST, _condition(Condition.PANIC))
        case "redraw", _:
            yield _WONDER


def terms_of(effects: Effects) -> list[Term]:
    return list(dict.fromkeys(term for effect in effects for term in _terms(effect)))


def ability_terms(ability: Ability) -> list[Term]:
    terms = [_WONDER] * (ability.when == "wonder")
    terms += [POOR_VISIBILITY for it in (*ability.conditions, *ability.against) if it.endswith("obscured")]
    return list(dict.fromkeys([*terms, *terms_of(ability.effects)]))


def weapon_terms(weapon: Weapon) -> list[Term]:
    terms = [_DAMAGE_TYPE] * bool(weapon.damage and weapon.type is not DamageType.PHYSICAL)
    terms += [_ETHEREAL] * weapon.ethereal + ([_condition(weapon.condition)] if weapon.condition else [])
    return list(dict.fromkeys([*terms, *(term for it in weapon.abilities for term in ability_terms(it))]))


def explained(ability: Ability, words: str) -> str:
    """The text of an ability. That of a lasting Breach only names it, and is followed by what it means."""
    return (
        f"{words} {_BREACH.meaning}"
        if ability.when == "always" and _BREACH in ability_terms(ability)
        else words
    )


def paint_terms(terms: Iterable[Term], ui: Canvas) -> None:
    for term in terms:
        ui.write(term.name, theme.LABEL, theme.GOLD, gap=4 * (ui.y > ui.pad))
        ui.write(term.meaning, theme.SMALL)
