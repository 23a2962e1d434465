"""The rules text of cards, abilities, conditions and goals, made from the data that is played."""

from collections.abc import Callable
from typing import NamedTuple

from game.i18n import Clause, ContentText, Message, PluralMessage, listed
from game.rules.effects.state import Modifier
from game.rules.effects.text import IT, ITS_FOE, describe, paragraph
from game.rules.effects.vocabulary import Vocabulary
from game.rules.effects.wording import signed
from game.rules.skirmish.abilities import Ability, DamageType
from game.rules.skirmish.ability_wording import lasting_sentences, limit_sentences, word_name
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.library import GodCard
from game.rules.skirmish.profiles import CONDITION_NAMES, Condition, Equipment, Size, Weapon
from game.rules.skirmish.wording import BONUSES, DAMAGE_NAMES, faith


class MomentWording(NamedTuple):
    """How a moment reads, and what `self` and `foe` mean at it."""

    when: Message  # for a card, and as a rule
    own: Message  # for the ability of the miniature concerned
    subject: Message = IT
    foe: Message = ITS_FOE


MOMENT_WORDING = {
    "activation": MomentWording(
        Message("In your activation"), Message("As an action"), Message("the active miniature")
    ),
    "attacked": MomentWording(
        Message("When an ally is attacked"),
        Message("When attacked"),
        Message("that ally"),
        Message("the attacker"),
    ),
    "enemy-explores": MomentWording(
        Message("When an enemy Explores"), Message("When an enemy Explores"), foe=Message("the Explorer")
    ),
    "fallen": MomentWording(
        Message("When an ally falls"), Message("When it falls"), foe=Message("its killer")
    ),
    "wonder": MomentWording(
        Message("When you draw a Wonder"), Message("When it draws a Wonder"), Message("the Explorer")
    ),
    "drift": MomentWording(Message("After a drift roll"), Message("After a drift roll")),
    "answer": MomentWording(Message("In answer to a God card"), Message("In answer to a God card")),
    "always": MomentWording(Message("Always"), Message("Always")),
    "turn-start": MomentWording(Message("As a turn starts"), Message("As a turn starts")),
    "turn-end": MomentWording(Message("As a turn ends"), Message("As a turn ends")),
    "activation-start": MomentWording(
        Message("As its activation starts"), Message("As its activation starts")
    ),
    "activation-end": MomentWording(Message("As its activation ends"), Message("As its activation ends")),
    "hit": MomentWording(
        Message("When its attack deals damage"), Message("When it wounds an enemy"), foe=Message("that enemy")
    ),
    "wounded": MomentWording(
        Message("When an attack damages it"),
        Message("When wounded by an attack"),
        foe=Message("the attacker"),
    ),
    "kill": MomentWording(Message("When its attack kills"), Message("When it slays an enemy")),
    "dying": MomentWording(
        Message("When it loses its last life"),
        Message("When it loses its last life"),
        foe=Message("its killer"),
    ),
    "explored": MomentWording(Message("After it Explores"), Message("After it Explores")),
}

ROLE_NAMES = {
    "leader": Message("Leader"),
    "melee": Message("Melee"),
    "ranged": Message("Ranged"),
    "support": Message("Support"),
    "hireling": Message("Hireling"),
    "summoned": Message("Summoned"),
    "prisoner": Message("Prisoner"),
    "load": Message("Load"),
    "gate": Message("Gate"),
}

SIZE_NAMES = {
    Size.INFANTRY: Message("Infantry"),
    Size.LARGE: Message("Large"),
    Size.BIG: Message("Big"),
    Size.HUGE: Message("Huge"),
}

CONDITION_TEXTS = {
    Condition.BURNING: Message(
        "When activated, takes 1 damage per success on 2 dice. A Critical keeps it going."
    ),
    Condition.POISONED: Message(
        "When activated, takes 1 damage if 1 Attack die succeeds. Stays until cleansed."
    ),
    Condition.BLEEDING: Message("When activated, takes 1 damage. Stays until Bandaged."),
    Condition.SLOWED: Message("Its next Step and Run are 2 hexes shorter, or 1 Hexon if it moves in those."),
    Condition.STUNNED: Message("Loses 1 Time when next activated."),
    Condition.PANIC: Message("When next activated, loses 1 Time and Steps toward its own zone."),
}

_MODIFIERS: dict[str, Callable[[Message], Message]] = {
    "turn": lambda bonus: Message("{bonus} this turn", bonus=bonus),
    "activation": lambda bonus: Message("{bonus} for this activation", bonus=bonus),
    "own-activation": lambda bonus: Message("{bonus} until its activation ends", bonus=bonus),
    "attack": lambda bonus: Message("{bonus} on its next attack", bonus=bonus),
    "action": lambda bonus: Message("{bonus} on its next action", bonus=bonus),
    "game": lambda bonus: Message("{bonus} for the rest of the game", bonus=bonus),
}


def card_timing(card: GodCard) -> str:
    return str(MOMENT_WORDING[card.when].when)


def describe_card(vocabulary: Vocabulary[Battle], card: GodCard) -> Message:
    wording = MOMENT_WORDING[card.when]
    return describe(vocabulary, card.effects, wording.subject, wording.foe)


def card_text(vocabulary: Vocabulary[Battle], card: GodCard) -> str:
    return str(describe_card(vocabulary, card))


def describe_ability(vocabulary: Vocabulary[Battle], ability: Ability) -> Message:
    """With its timing, its costs and its limits."""
    if ability.when == "always":
        return paragraph([*lasting_sentences(ability), *limit_sentences(ability)])
    return paragraph([_timed(vocabulary, ability), *limit_sentences(ability)])


def _timed(vocabulary: Vocabulary[Battle], ability: Ability) -> Message:
    wording, acts = MOMENT_WORDING[ability.when], ability.when == "activation"
    # "It" is plain for as long as nobody else is spoken of.
    alone = all(effect.to in ("", "self") for effect in ability.effects)
    moves = any(effect.do in ("move", "place") for effect in ability.effects)
    owner = IT if alone and not (moves and ability.when in ("hit", "kill")) else Message("this miniature")
    effects = Clause("{only}", only=describe(vocabulary, ability.effects, owner, wording.foe))
    costs: list[Message] = (
        [PluralMessage("{count} Time", "{count} Time", ability.time)] if acts and ability.time else []
    )
    costs += [faith(ability.faith)] if ability.faith else []
    if acts and not costs:
        return Message("For no Time, {effects}", effects=effects)
    if not costs and ability.optional:
        return Message("{timing}, you may choose this: {effects}", timing=wording.own, effects=effects)
    if not costs:
        return Message("{timing}, {effects}", timing=wording.own, effects=effects)
    if acts:
        return Message("For {cost}, {effects}", cost=listed(costs), effects=effects)
    return Message(
        "{timing}, you may pay {cost}: {effects}", timing=wording.own, cost=listed(costs), effects=effects
    )


def ability_title(vocabulary: Vocabulary[Battle], ability: Ability) -> Message:
    """Its name, and for a keyword its word and its level: "Protection (fire) 2"."""
    title: Message = ContentText(ability.name)
    if (use := ability.keyword) and use.named:
        title = Message("{name} ({word})", name=title, word=_keyword_word(vocabulary, use.named))
    return Message("{name} {level}", name=title, level=use.level) if use and use.level else title


def _keyword_word(vocabulary: Vocabulary[Battle], word: str) -> Message:
    for names in vocabulary.wording.names.values():
        if word in names:
            return ContentText(names[word])
    conditions = {it.value: name for it, name in CONDITION_NAMES.items()}
    return conditions.get(word) or word_name(word)


def weapon_sentences(vocabulary: Vocabulary[Battle], weapon: Weapon) -> list[Message]:
    """What its numbers and dice do not say."""
    sentences = []
    if not weapon.damage:
        needs = Message("It deals no damage, and works with one success.")
        sentences.append(needs if weapon.dice.attack else Message("It deals no damage, and always works."))
    elif weapon.type is not DamageType.PHYSICAL:
        sentences.append(Message("It deals {type} damage.", type=DAMAGE_NAMES[weapon.type]))
    if weapon.ethereal:
        sentences.append(Message("It is ethereal."))
    if weapon.condition:
        name = CONDITION_NAMES[weapon.condition]
        critical = Message("A Critical that deals damage inflicts {condition}.", condition=name)
        sentences.append(critical if weapon.damage else Message("It inflicts {condition}.", condition=name))
    for ability in weapon.abilities:
        if ability.when == "hit" and not weapon.damage:
            effects = describe(vocabulary, ability.effects, Message("the attacker"), Message("the target"))
            text = paragraph([effects, *limit_sentences(ability)])
        else:
            text = describe_ability(vocabulary, ability)
        sentences.append(Message("{name}: {text}", name=ability_title(vocabulary, ability), text=text))
    return sentences


def describe_equipment(vocabulary: Vocabulary[Battle], card: Equipment) -> Message:
    sentences = [Message("Its bearer has {change} life.", change=signed(card.life))] if card.life else []
    for weapon in card.attacks:
        sentences.append(Message("Its bearer gains the attack {name}.", name=ContentText(weapon.name)))
    for ability in card.abilities:
        text = describe_ability(vocabulary, ability)
        own = ability.name == card.name
        sentences.append(
            text if own else Message("{name}: {text}", name=ability_title(vocabulary, ability), text=text)
        )
    return paragraph(sentences)


def ability_text(vocabulary: Vocabulary[Battle], ability: Ability) -> str:
    return str(describe_ability(vocabulary, ability))


def modifier_text(modifier: Modifier) -> str:
    return str(_MODIFIERS[modifier.until](BONUSES[modifier.stat](modifier.amount)))


def response_question(when: str, card: str) -> Message:
    """For a side that can respond to a moment with the card of this name, and with no other."""
    name = ContentText(card)
    match when:
        case "attacked":
            return Message("React to the attack with {card}, or let it come.", card=name)
        case "enemy-explores":
            return Message("Respond to the enemy's Explore with {card}, or pass.", card=name)
        case "fallen":
            return Message("Respond to the loss of a miniature with {card}, or pass.", card=name)
        case "wonder":
            return Message("Respond to the Wonder with {card}, or pass.", card=name)
        case "drift":
            return Message("Respond to the drift roll with {card}, or pass.", card=name)
    return Message("Respond to the enemy's God card with {card}, or pass.", card=name)
