"""The reference's articles on profiles, keywords, cards, terrain and ground."""

from collections.abc import Callable
from functools import partial

from game.content.skirmish.keywords import ability_for, takes_a_word
from game.content.skirmish.library import shipped_library
from game.i18n import ContentText, Message, listed
from game.rules.effects.vocabulary import Vocabulary
from game.rules.skirmish.abilities import Ability, KeywordUse
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.goal_text import contract_text
from game.rules.skirmish.ground_text import ground_lines
from game.rules.skirmish.library import GodCard, GroundKind, Library, TerrainKind
from game.rules.skirmish.profiles import MARKER_ROLES, Equipment, Profile, Weapon
from game.rules.skirmish.scenario import Skirmish
from game.rules.skirmish.text import (
    MOMENT_WORDING,
    ROLE_NAMES,
    SIZE_NAMES,
    ability_title,
    describe_ability,
    describe_card,
    describe_equipment,
    weapon_sentences,
)
from game.rules.skirmish.verbs import vocabulary_of
from game.rules.terrain_names import TERRAIN_NAMES
from game.rules.vortices.dice import dice_of
from game.rules.vortices.domains import DOMAIN_NAMES, DOMAINS
from game.rules.vortices.text import describe_half
from game.ui.kit import cards, sprites, theme
from game.ui.skirmish.noun_phrases import faith_amount, in_hexes, in_hexons, in_points
from game.ui.skirmish.panels.piece_info import terrain_facts
from game.ui.skirmish.pieces import profile_sprite
from game.ui.table.reference.book import Article, Block, Chapters, IconLine
from game.ui.vortices import reference as vortices


def content_chapters(scenario: Skirmish | None) -> Chapters:
    library = scenario.library if scenario else shipped_library()
    ground = scenario.ground_kinds() if scenario else library.ground
    words = vocabulary_of(library)
    decks = sorted(library.cards.items(), key=lambda it: DOMAINS.index(it[1].domain))
    troops = sorted(library.miniatures.items(), key=lambda it: _place_in_list(it[1]))
    chapters: Chapters = {
        Message("Miniatures"): [_miniature(words, it, profile_sprite(library, id_)) for id_, it in troops],
        Message("Each keyword"): _keywords(words, library),
        Message("Equipment"): [_equipment(words, id_, card) for id_, card in library.equipment.items()],
        Message("God cards"): [_card(words, id_, card) for id_, card in decks],
        Message("Wonders"): vortices.wonders(library, partial(describe_half, words)),
        Message("Contracts"): [
            Article(ContentText(it.name), [IconLine("victory", contract_text(it))], topics=(it.name,))
            for it in library.contracts.values()
        ],
        Message("Terrain"): [
            *(_terrain(id_, kind) for id_, kind in library.terrain.items()),
            *(_ground(id_, kind) for id_, kind in ground.items() if id_ not in library.impassable),
            *(_ground(id_, GroundKind("", blocks=True)) for id_ in library.impassable),
        ],
    }
    return {title: articles for title, articles in chapters.items() if articles}


def _place_in_list(profile: Profile) -> tuple[bool, bool, int, bool]:
    """By faction with the Leaders first, then hirelings, and then those of nobody."""
    hired = len(profile.domains) > 1 and not profile.faction
    return (
        profile.role in (*MARKER_ROLES, "gate"),
        hired,
        DOMAINS.index(profile.domains[0]),
        profile.role != "leader",
    )


def _miniature(words: Vocabulary[Battle], profile: Profile, picture: str) -> Article:
    distance = in_hexons if profile.in_hexons else in_hexes
    blocks: list[Block] = [IconLine("heart", Message("Life {life}", life=profile.life))]
    if profile.run:
        blocks.append(
            IconLine(
                "step",
                Message("Step {step}, Run {run}", step=distance(profile.step), run=distance(profile.run)),
            )
        )
    for weapon in profile.weapons:
        blocks += _weapon(words, weapon, in_hexons if weapon.ranged else distance)
    blocks.append(IconLine("defence", Message("Defence"), dice_of(profile.defence)))
    blocks.append(IconLine("explore", Message("Exploring"), dice_of(profile.explore)))
    blocks += [_ability(words, it) for it in profile.abilities]
    note = Message(
        "{domains}, {role}, {size}, {cost}",
        domains=listed([DOMAIN_NAMES[domain] for domain in profile.domains]),
        role=ROLE_NAMES[profile.role],
        size=SIZE_NAMES[profile.size],
        cost=in_points(profile.cost),
    )
    own = [profile.name, *(it.name for it in profile.weapons)]
    own += [it.name for it in profile.every_ability if not it.keyword]
    keywords = tuple(dict.fromkeys(it.name for it in profile.every_ability if it.keyword))
    return Article(ContentText(profile.name), blocks, picture, note, topics=tuple(own), links=keywords)


def _ability(words: Vocabulary[Battle], ability: Ability) -> IconLine:
    name, text = ability_title(words, ability), describe_ability(words, ability)
    return IconLine("ability", Message("{name}. {text}", name=name, text=text))


def _weapon(words: Vocabulary[Battle], weapon: Weapon, distance: Callable[[int], Message]) -> list[IconLine]:
    name, reach, damage, time = ContentText(weapon.name), distance(weapon.reach), weapon.damage, weapon.time
    if time == 1:
        head = Message("{name}: {reach}, Damage {damage}", name=name, reach=reach, damage=damage)
    else:
        head = Message(
            "{name}: {reach}, Damage {damage}, {time} Time", name=name, reach=reach, damage=damage, time=time
        )
    notes = (IconLine("", it, colour=theme.MUTED) for it in weapon_sentences(words, weapon))
    return [IconLine("ranged" if weapon.ranged else "melee", head, dice_of(weapon.dice)), *notes]


def _keywords(words: Vocabulary[Battle], library: Library) -> list[Article]:
    """Each in every form that is in use, with those who have it."""
    forms: dict[str, dict[Ability, list[str]]] = {}
    everyone: list[Profile | Equipment] = [*library.miniatures.values(), *library.equipment.values()]
    for holder in everyone:
        weapons = holder.weapons if isinstance(holder, Profile) else holder.attacks
        for ability in (*holder.abilities, *(it for weapon in weapons for it in weapon.abilities)):
            if ability.keyword:
                forms.setdefault(ability.keyword.id, {}).setdefault(ability, []).append(holder.name)
    for id_, keyword in library.keywords.items():
        if not takes_a_word(keyword):  # a card may grant one that no profile has
            forms.setdefault(id_, {ability_for(keyword, KeywordUse(id_)): []})
    articles = []
    for id_, uses in sorted(forms.items()):
        keyword, holders = library.keywords[id_], (name for names in uses.values() for name in names)
        blocks: list[Block] = [
            _ability(words, it) for it in sorted(uses, key=lambda it: str(ability_title(words, it)))
        ]
        picture = cards.emblem(keyword.emblem or id_)
        articles.append(
            Article(
                ContentText(keyword.name),
                blocks,
                picture,
                topics=(keyword.name,),
                links=tuple(dict.fromkeys(holders)),
            )
        )
    return articles


def _equipment(words: Vocabulary[Battle], id_: str, card: Equipment) -> Article:
    blocks: list[Block] = [IconLine("", describe_equipment(words, card))]
    for weapon in card.attacks:
        blocks += _weapon(words, weapon, in_hexons if weapon.ranged else in_hexes)
    topics = (
        card.name,
        *(it.name for it in card.attacks),
        *(it.name for it in card.abilities if not it.keyword),
    )
    return Article(
        ContentText(card.name), blocks, cards.emblem(card.emblem or id_), in_points(card.cost), topics=topics
    )


def _card(words: Vocabulary[Battle], id_: str, card: GodCard) -> Article:
    blocks: list[Block] = [
        IconLine("time", MOMENT_WORDING[card.when].when, colour=theme.MUTED),
        IconLine("", describe_card(words, card)),
        IconLine(card.domain, faith_amount(card.faith, card.domain), colour=theme.MUTED),
    ]
    return Article(ContentText(card.name), blocks, cards.emblem(card.emblem or id_), topics=(card.name,))


def _terrain(id_: str, kind: TerrainKind) -> Article:
    picture = sprites.first_existing(
        f"pieces/{kind.picture or id_}-0", f"pieces/{kind.picture}", "pieces/ruins-0"
    )
    return Article(
        ContentText(kind.name),
        [IconLine(icon, words) for icon, words in terrain_facts(kind)],
        picture,
        Message("Fills a Hexon"),
        topics=(kind.name,),
    )


def _ground(id_: str, kind: GroundKind) -> Article:
    picture = sprites.first_existing(f"ground/{id_}-top-0", f"ground/{id_}-0", "ground/plains-0")
    blocks: list[Block] = [IconLine("", it) for it in ground_lines(kind)]
    title = ContentText(kind.name) if kind.name else TERRAIN_NAMES[id_]
    return Article(title, blocks, picture, Message("Ground"), topics=(kind.name,) if kind.name else ())
