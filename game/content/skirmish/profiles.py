"""Checks a pack's profiles, their attacks, equipment and keywords."""

from game.content.packs.merging import MergedPacks
from game.content.problems import KeyPath, unknown_word
from game.content.skirmish.abilities import check_playable, faults, keyword_faults
from game.content.skirmish.keywords import takes_a_word, without_brackets
from game.engine.keys import by_key
from game.i18n import Message
from game.rules.effects.context import EffectHolder
from game.rules.skirmish.library import Library
from game.rules.skirmish.moments import ABILITY, ABILITY_WITHOUT_RANGE
from game.rules.skirmish.profiles import MARKER_ROLES, Equipment, Profile, Size, Weapon
from game.rules.skirmish.stats import QUICK
from game.rules.vortices.dice import ATTACK, DEFENCE, Die, Pool


def check_profiles(packs: MergedPacks[Library], library: Library) -> None:
    checker = _ProfileChecker(packs, library)
    for id_ in library.keywords:
        checker.keyword(id_)
    for id_, profile in library.miniatures.items():
        checker.profile(("miniatures", id_), profile)
    for id_, card in library.equipment.items():
        checker.equipment(("equipment", id_), card)


class _ProfileChecker:
    def __init__(self, packs: MergedPacks[Library], library: Library) -> None:
        self._packs, self._library = packs, library
        self._faulty: set[str] = set()  # keywords, whose uses would only repeat what is wrong with them

    def keyword(self, id_: str) -> None:
        keyword, path = self._library.keywords[id_], ("keywords", id_)
        before = len(self._packs.problems)
        for where, message in keyword_faults(keyword):
            self._packs.problem((*path, *where), message)
        if not takes_a_word(keyword):
            for_weapons = any(it.what == QUICK for it in keyword.effects) or None
            check_playable(self._packs, self._library, path, keyword, ABILITY, for_weapons)
        if len(self._packs.problems) > before or not self._packs.is_valid(path):
            self._faulty.add(id_)

    def profile(self, path: KeyPath, profile: Profile) -> None:
        packs, library = self._packs, self._library
        for key, weapon in (("melee", profile.melee), ("ranged", profile.ranged)):
            if weapon:
                self._weapon((*path, key), weapon, ranged=key == "ranged")
        if profile.melee and profile.melee.ranged:
            packs.problem(
                (*path, "melee", "ranged"), Message("move a ranged attack to 'ranged' or 'attacks'")
            )
        self._attacks(path, profile)
        self._pool((*path, "defence"), profile.defence, ATTACK)
        self._pool((*path, "explore"), profile.explore, DEFENCE)
        armed = profile.ranged_weapons or not packs.is_valid(path)
        self._abilities(path, profile, ABILITY if armed else ABILITY_WITHOUT_RANGE)
        if packs.is_valid(path):
            self._size(path, profile)
        if (
            profile.faction
            and profile.faction not in library.factions
            and not packs.removals.get(("factions", profile.faction))
        ):
            packs.problem(
                (*path, "faction"),
                unknown_word(Message("unknown faction"), profile.faction, library.factions),
            )
        if profile.limits and profile.role != "leader" and packs.is_valid(path):
            packs.problem(
                (*path, "limits"), Message("only a Leader has 'limits'; for its own copies use 'limit'")
            )
        for index, limit in enumerate(profile.limits):
            if limit.type not in library.miniatures and not packs.removals.get(("miniatures", limit.type)):
                message = unknown_word(Message("unknown miniature"), limit.type, library.miniatures)
                packs.problem((*path, "limits", index, "type"), message)
            elif limit.type in (it.type for it in profile.limits[:index]):
                message = Message("'{id}' already has a limit in this list; keep one", id=limit.type)
                packs.problem((*path, "limits", index, "type"), message)

    def _size(self, path: KeyPath, profile: Profile) -> None:
        packs = self._packs
        if profile.hexons != 2 and profile.size is not Size.HUGE:
            packs.problem((*path, "hexons"), Message("only a huge miniature has 'hexons'; add 'size: huge'"))
        if profile.size is not Size.INFANTRY and profile.role in (*MARKER_ROLES, "gate"):
            packs.problem((*path, "size"), Message("a marker or a gate fills one hex; remove 'size'"))
        elif profile.in_hexons and not (packs.has_key((*path, "step")) and packs.has_key((*path, "run"))):
            # The defaults, read as Hexons, would take it across the whole mat.
            message = Message("a big or huge miniature moves in Hexons; give it, say, 'step: 1' and 'run: 2'")
            packs.problem((*path, "size"), message)

    def equipment(self, path: KeyPath, card: Equipment) -> None:
        self._attacks(path, card)
        self._abilities(path, card, ABILITY)
        if not (card.life or card.attacks or card.abilities or card.keywords) and self._packs.is_valid(path):
            message = Message("this would do nothing; give it 'life', 'attacks', 'keywords' or 'abilities'")
            self._packs.problem(path, message)

    def _attacks(self, path: KeyPath, holder: Profile | Equipment) -> None:
        for index, weapon in enumerate(holder.attacks):
            self._weapon((*path, "attacks", index), weapon, weapon.ranged)
            earlier = holder.weapons if isinstance(holder, Profile) else holder.attacks
            if sum(it.cause == weapon.cause and it.ranged == weapon.ranged for it in earlier) > 1:
                message = Message("two attacks are named {name!r}; rename one", name=weapon.name)
                self._packs.problem((*path, "attacks", index, "name"), message)

    def _weapon(self, path: KeyPath, weapon: Weapon, ranged: bool) -> None:
        self._pool((*path, "dice"), weapon.dice, DEFENCE)
        if not weapon.dice.attack and self._packs.is_valid(path):
            if weapon.damage:
                self._packs.problem((*path, "dice"), Message("a weapon needs at least one attack die"))
            elif not (weapon.condition or weapon.keywords or weapon.abilities):
                message = Message(
                    "this attack would do nothing; give it a 'condition', or an ability for a 'hit'"
                )
                self._packs.problem(path, message)
        self._abilities(path, weapon, ABILITY, ranged)

    def _pool(self, path: KeyPath, pool: Pool, misplaced: Die) -> None:
        if by_key(pool)[misplaced]:
            message = Message("{die} dice do nothing in this roll; remove them", die=misplaced)
            self._packs.problem((*path, misplaced), message)

    def _abilities(
        self,
        path: KeyPath,
        holder: Profile | Weapon | Equipment,
        carrier: EffectHolder,
        ranged: bool | None = None,
    ) -> None:
        """What is wrong with a keyword's ability is reported where the keyword is listed."""
        for index, ability in enumerate(holder.abilities):
            if (use := ability.keyword) is None:
                check_playable(
                    self._packs, self._library, (*path, "abilities", index), ability, carrier, ranged
                )
            elif use.id not in self._faulty and (
                fault := next(faults(self._library, ability, carrier, ranged), None)
            ):
                listed = next(
                    number
                    for number, it in enumerate(holder.keywords)
                    if without_brackets(it).startswith(f"{use.id}-{use.named}".rstrip("-"))
                )
                message = Message("the keyword '{id}': {fault}", id=use.id, fault=fault[1])
                self._packs.problem((*path, "keywords", listed), message)
