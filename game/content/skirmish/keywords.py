"""Turns the keywords that profiles, weapons and equipment list into their abilities."""

import re
from typing import TypeVar

from msgspec.structs import asdict, replace

from game.content.packs.merging import MergedPacks
from game.content.problems import KeyPath, unknown_word
from game.i18n import Message
from game.rules.skirmish.abilities import NAMED, Ability, Keyword, KeywordUse
from game.rules.skirmish.library import Library
from game.rules.skirmish.profiles import Equipment, Profile, Weapon

MAX_LEVEL = 8

Holder = TypeVar("Holder", Profile, Weapon, Equipment)


def with_keywords(packs: MergedPacks[Library], library: Library) -> Library:
    """The keywords' abilities come after those that are written out, so that those keep their indexes."""

    def expanded(path: KeyPath, holder: Holder) -> Holder:
        abilities = [it for it in holder.abilities if it.keyword is None]
        for index, text in enumerate(holder.keywords):
            use = read_keyword(text, library.keywords)
            if not isinstance(use, Message):
                abilities.append(ability_for(library.keywords[use.id], use))
            elif not (packs.is_shipped(path) and _is_removed(packs, text)):
                packs.problem((*path, "keywords", index), use)
        return replace(holder, abilities=tuple(abilities))

    def attacks(path: KeyPath, holder: Profile | Equipment) -> tuple[Weapon, ...]:
        return tuple(expanded((*path, "attacks", index), it) for index, it in enumerate(holder.attacks))

    def profile(path: KeyPath, it: Profile) -> Profile:
        melee = it.melee and expanded((*path, "melee"), it.melee)
        ranged = it.ranged and expanded((*path, "ranged"), it.ranged)
        return replace(expanded(path, it), melee=melee, ranged=ranged, attacks=attacks(path, it))

    return replace(
        library,
        miniatures={id_: profile(("miniatures", id_), it) for id_, it in library.miniatures.items()},
        equipment={
            id_: replace(expanded(("equipment", id_), it), attacks=attacks(("equipment", id_), it))
            for id_, it in library.equipment.items()
        },
    )


def _is_removed(packs: MergedPacks[Library], text: str) -> bool:
    """The game's own profiles lose a keyword that a pack removes."""
    return any(section == "keywords" and f"{text}-".startswith(f"{id_}-") for section, id_ in packs.removals)


def without_brackets(text: str) -> str:
    """The game shows "Protection (fire)", and people copy that."""
    return "-".join(filter(None, re.split(r"[-()]", text))) if "(" in text else text


def takes_a_word(keyword: Keyword) -> bool:
    return NAMED in keyword.against or any(effect.what == NAMED for effect in keyword.effects)


def read_keyword(text: str, keywords: dict[str, Keyword]) -> KeywordUse | Message:
    """From its spelling as an id, such as "protection-fire-2"; or what is wrong with that."""
    text = without_brackets(text)
    id_ = max((it for it in keywords if f"{text}-".startswith(f"{it}-")), key=len, default=None)
    if id_ is None:
        return unknown_word(Message("unknown keyword"), re.sub(r"-\d+$", "", text), keywords)
    keyword, words = keywords[id_], text[len(id_) :].split("-")[1:]
    level = (
        words.pop()
        if words and words[-1].isdecimal() and (keyword.level or not takes_a_word(keyword))
        else ""
    )
    if level and not keyword.level:
        return Message("the keyword '{id}' has no level; remove the number", id=id_)
    if level and not (len(level) < 3 and 1 <= int(level) <= MAX_LEVEL):
        return Message("a keyword's level is from 1 to {most}", most=MAX_LEVEL)
    if takes_a_word(keyword) and not words:
        return Message("the keyword '{id}' needs a word after it, to stand for its 'x'", id=id_)
    if words and not takes_a_word(keyword):
        return unknown_word(Message("unknown keyword"), "-".join((id_, *words)), keywords)
    return KeywordUse(id_, "-".join(words), int(level or 0))


def ability_for(keyword: Keyword, use: KeywordUse) -> Ability:
    level = use.level or 1
    effects = tuple(
        replace(
            effect,
            what=use.named if effect.what == NAMED else effect.what,
            amount=effect.amount * (level if keyword.level == "amount" else 1),
            within=effect.within and effect.within * (level if keyword.level == "within" else 1),
        )
        for effect in keyword.effects
    )
    shared = {name: value for name, value in asdict(keyword).items() if name in Ability.__struct_fields__}
    return replace(
        Ability(**shared),
        effects=effects,
        against=tuple(use.named if word == NAMED else word for word in keyword.against),
        per_kin=keyword.per_kin * (level if keyword.level == "per-kin" else 1),
        keyword=use,
    )
