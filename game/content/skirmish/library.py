"""Loads the skirmish's miniatures, cards and tables, and checks that they make sense together."""

from collections.abc import Collection

from game.content.documents import KeyPath
from game.content.lore import TIMED_VERBS, cannot_be_innate, check_effects, check_lore
from game.content.packs import VORTEX_TABLES, Shelf, Stock
from game.content.problems import unknown
from game.content.tiled.tileset import TERRAINS
from game.folders import ASSETS
from game.rules.skirmish.library import Ability, Library, Profile
from game.rules.skirmish.verbs import VOCABULARY
from game.rules.vortices.dice import ATTACK, DEFENCE, Die, Pool

SHIPPED = ASSETS / "content" / "skirmish"

_TIMED_VERBS = TIMED_VERBS | {"cancel": "answer"}


def _checked(shelf: Shelf[Library]) -> Library:
    library = shelf.library()
    check_lore(shelf, library, VOCABULARY, _TIMED_VERBS)
    for id_, profile in library.miniatures.items():
        _check_profile(shelf, ("miniatures", id_), profile)
    for id_, card in library.cards.items():
        check_effects(shelf, ("cards", id_, "effects"), card.effects, VOCABULARY, card.when, _TIMED_VERBS)
    for id_, faction in library.factions.items():
        _check_names(shelf, ("factions", id_, "deck"), faction.deck, "card", library.cards)
    for id_, squad in library.squads.items():
        _check_names(shelf, ("squads", id_, "faction"), (squad.faction,), "faction", library.factions)
        _check_names(shelf, ("squads", id_, "miniatures"), squad.miniatures, "miniature", library.miniatures)
    _check_names(shelf, ("impassable",), library.impassable, "ground", TERRAINS)
    return library


def _check_names(
    shelf: Shelf[Library], path: KeyPath, names: tuple[str, ...], what: str, known: Collection[str]
) -> None:
    for index, name in enumerate(names):
        if name in known:
            continue
        if removal := shelf.removals.get((f"{what}s", name)):
            document, where = removal
            document.problem(where, f"'{name}' is still used in {path[0]} by '{path[1]}'; change that too")
        else:
            shelf.problem((*path, index), unknown(what, name, known))


def _check_profile(shelf: Shelf[Library], path: KeyPath, profile: Profile) -> None:
    for key, weapon in (("melee", profile.melee), ("ranged", profile.ranged)):
        if weapon:
            _check_pool(shelf, (*path, key, "dice"), weapon.dice, DEFENCE)
            if not weapon.dice.attack and shelf.sound((*path, key, "dice")):
                shelf.problem((*path, key, "dice"), "a weapon needs at least one attack die")
    _check_pool(shelf, (*path, "defence"), profile.defence, ATTACK)
    _check_pool(shelf, (*path, "explore"), profile.explore, DEFENCE)
    for index, ability in enumerate(profile.abilities):
        if shelf.sound((*path, "abilities", index, "when")):
            _check_ability(shelf, (*path, "abilities", index, "effects"), ability)


def _check_pool(shelf: Shelf[Library], path: KeyPath, pool: Pool, misplaced: Die) -> None:
    if getattr(pool, misplaced):
        shelf.problem((*path, misplaced), f"{misplaced} dice do nothing in this roll; remove them")


def _check_ability(shelf: Shelf[Library], path: KeyPath, ability: Ability) -> None:
    check_effects(shelf, path, ability.effects, VOCABULARY, ability.when, _TIMED_VERBS)
    for index, effect in enumerate(ability.effects):
        if ability.when == "always" and cannot_be_innate(effect, VOCABULARY):
            message = "an ability that works 'always' can only modify or grant, on itself, with no 'until'"
            shelf.problem((*path, index), message)


_STOCK = Stock(Library, _checked, VORTEX_TABLES, SHIPPED)
shipped_library, library_of = _STOCK.shipped, _STOCK.with_packs
