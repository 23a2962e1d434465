"""How an ability reads that works `always`, and how its `if`, `against`, `per-kin` and `once` read."""

from collections.abc import Callable, Iterator

from game.i18n import Clause, ContentText, Message, PluralMessage, listed
from game.rules.effects.effect import NOT, Effect
from game.rules.effects.text import reference
from game.rules.effects.wording import SELECTORS
from game.rules.skirmish import stats
from game.rules.skirmish.abilities import ATTACK_WORDS, KIN_WITHIN, Ability, is_aura
from game.rules.skirmish.wording import BONUSES, DAMAGE_NAMES
from game.rules.vortices.contact import IGNORES_VORTICES, SENSES_VORTICES

_TRAITS = {
    stats.BREACH: Message("It strikes with Breach."),
    stats.AREA: Message("It strikes everyone in its target's Hexon, friend or enemy."),
    stats.CHAIN: Message("After dealing damage it jumps to the nearest miniature, twice at most."),
    stats.QUICK: Message("It does not count as the one attack of an activation."),
    stats.INDIRECT: Message("It can shoot into cover, where the target has +1 Defence die."),
    stats.KEEN_SIGHT: Message("Its shots ignore Poor Visibility."),
    stats.IMMUNE: Message("It takes no damage."),
    stats.FEARLESS: Message("It ignores Panic."),
    stats.ELUSIVE: Message("It avoids free attacks."),
    stats.IGNORES_HAZARDS: Message("It ignores hazards."),
    IGNORES_VORTICES: Message("It ignores Move into Vortex."),
    SENSES_VORTICES: Message("It ignores Move into Vortex unless the vortex is hostile."),
    stats.FLYING: Message("It flies over miniatures, terrain and ground."),
    stats.SURE_FOOTED: Message("No ground slows it."),
    stats.SHOVING: Message("It also pushes miniatures of its own size."),
    stats.AMBUSH: Message("It may wait in reserve, and from turn 2 come on in cover or Poor Visibility."),
    stats.FLANK: Message("It may wait in reserve, and from turn 2 come on at any edge of the board."),
}
_RAISED: dict[str, Callable[[int], Message]] = {
    stats.PIERCING: lambda amount: PluralMessage(
        "Its target has {count} Defence die fewer, but keeps one.",
        "Its target has {count} Defence dice fewer, but keeps one.",
        amount,
    ),
    stats.STEALTH: lambda amount: PluralMessage(
        "Shots at it reach {count} Hexon less far.", "Shots at it reach {count} Hexons less far.", amount
    ),
    stats.VANGUARD: lambda amount: PluralMessage(
        "It may deploy within {count} Hexon of its zone.",
        "It may deploy within {count} Hexons of its zone.",
        amount,
    ),
}
"""The stats whose names do not say what more of them does."""

_CIRCUMSTANCES = {
    "wounded": (Message("wounded"), Message("unhurt")),
    "afflicted": (Message("under a condition"), Message("free of conditions")),
    "leader": (Message("a Leader"), Message("no Leader")),
    "activated": (Message("activated"), Message("unactivated")),
    "moved": (Message("fresh from a move"), Message("standing still")),
    "engaged": (Message("beside an enemy"), Message("beside no enemy")),
    "alone": (Message("beside no ally"), Message("beside an ally")),
    "in-cover": (Message("beside cover"), Message("beside no cover")),
    "obscured": (Message("in Poor Visibility"), Message("in plain view")),
    "near-vortex": (Message("within 1 Hexon of a vortex"), Message("more than 1 Hexon from any vortex")),
    "infantry": (Message("infantry"), Message("larger than infantry")),
    "large": (Message("large"), Message("not large")),
    "big": (Message("big"), Message("not big")),
    "huge": (Message("huge"), Message("not huge")),
    "on-forest": (Message("in forest"), Message("outside forest")),
    "on-hills": (Message("on hills"), Message("off the hills")),
    "on-swamp": (Message("in swamp"), Message("outside swamp")),
    "on-water": (Message("in deep water"), Message("outside deep water")),
    "on-road": (Message("on a road"), Message("off the road")),
}
"""What a miniature is, when each holds and when it does not."""
_KINDS_OF_ATTACK = {
    **{type_.value: name for type_, name in DAMAGE_NAMES.items()},
    "melee": Message("melee"),
    "ranged": Message("ranged"),
    "ethereal": Message("ethereal"),
}


def word_name(word: str) -> Message:
    """Of a kind of attack or a circumstance."""
    plain = word.removeprefix(NOT)
    if plain in _CIRCUMSTANCES:
        return _CIRCUMSTANCES[plain][plain != word]
    name = _KINDS_OF_ATTACK.get(plain) or ContentText(plain)
    return name if plain == word else Message("not {kind}", kind=name)


def _lasting(effect: Effect) -> Message:
    stat, amount = effect.what, effect.amount
    if is_aura(effect):
        who, _ = reference((effect.to, effect.within), SELECTORS[effect.to], [], chosen=False)
        return Message("{who} has {bonus}.", who=who, bonus=BONUSES[stat](amount))
    if stat in _RAISED and amount > 0:
        return _RAISED[stat](amount)
    return _TRAITS.get(stat) or Message("It gets {bonus}.", bonus=BONUSES[stat](amount))


def lasting_sentences(ability: Ability) -> Iterator[Message]:
    """Each names the kinds of attack that it is for, if any."""
    kinds = _kinds(ability)
    for effect in ability.effects:
        if not kinds:
            yield _lasting(effect)
        elif effect.what == stats.IMMUNE and not is_aura(effect):
            yield Message("It is immune to whatever is {kinds}.", kinds=listed(kinds))
        elif effect.what in stats.DEFENSIVE:
            yield Message(
                "Against {kinds} attacks, {effect}",
                kinds=listed(kinds),
                effect=Clause("{only}", only=_lasting(effect)),
            )
        else:
            yield Message(
                "In {kinds} attacks, {effect}",
                kinds=listed(kinds),
                effect=Clause("{only}", only=_lasting(effect)),
            )


def _kinds(ability: Ability) -> list[Message]:
    return [word_name(it) for it in ability.against if it.removeprefix(NOT) in ATTACK_WORDS]


def limit_sentences(ability: Ability) -> Iterator[Message]:
    if ability.per_kin:
        yield PluralMessage(
            "This needs an ally within {hexes} hexes that has it too.",
            "This counts for each ally within {hexes} hexes that has it too, up to {count}.",
            ability.per_kin,
            hexes=KIN_WITHIN,
        )
    if ability.when != "always" and (kinds := _kinds(ability)):
        yield Message("The attack must be {kinds}.", kinds=listed(kinds))
    if foe := [word_name(it) for it in ability.against if it.removeprefix(NOT) not in ATTACK_WORDS]:
        yield Message("Its foe must be {what}.", what=listed(foe))
    if ability.conditions:
        what = listed([word_name(it) for it in ability.conditions])
        if any(map(is_aura, ability.effects)):  # "it" could be the ally
            yield Message("This works only while this miniature is {what}.", what=what)
        else:
            yield Message("This works only while it is {what}.", what=what)
    if ability.once:
        yield Message("Once a turn.") if ability.once == "turn" else Message("Once a game.")
