"""One miniature, and how it may differ from its profile."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.rules.effects.effect import Id
from game.rules.skirmish.abilities import Ability, SmallNumber
from game.rules.skirmish.library import Library
from game.rules.skirmish.profiles import Equipment, Life, Profile, Weapon
from game.rules.vortices.dice import Pool


class ProfileChanges(Struct, frozen=True, omit_defaults=True):
    """What one miniature has in place of its profile's, and the abilities that it has besides."""

    life: Life | None = None
    melee: Weapon | None = None
    ranged: Weapon | None = None
    defence: Pool | None = None
    step: SmallNumber | None = None
    run: SmallNumber | None = None
    abilities: tuple[Ability, ...] = ()


class Orders(Struct, frozen=True, omit_defaults=True):
    """For a bot that plays the miniature. The rules hold nobody to them."""

    kind: Id  # one of `ORDERS`
    target: str = ""  # a miniature's id, or a zone's name


ORDERS: dict[str, tuple[str, ...]] = {
    "hold": (),
    "guard": ("miniature", "zone"),
    "patrol": ("zone",),
    "go-to": ("zone",),
    "hunt": ("miniature",),
}
"""Each kind, with what its target may be."""


class Miniature(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One miniature, apart from where it stands and what has happened to it."""

    profile: Id
    name: str = ""  # by default its profile's
    changes: ProfileChanges | None = None
    equipment: tuple[Id, ...] = ()
    orders: Orders | None = None
    former: Id = ""  # the profile that it came with, once it has transformed
    summoned: bool = False  # or raised
    id: Id = ""  # by which the scenario's events know it


def own_profile(library: Library, miniature: Miniature) -> Profile:
    """With the miniature's name, its changes and its equipment."""
    cards = map(library.equipment.__getitem__, miniature.equipment)
    return _own_profile(library.miniatures[miniature.profile], miniature, *cards)


@lru_cache(maxsize=1024)
def _own_profile(printed: Profile, miniature: Miniature, *equipment: Equipment) -> Profile:
    profile = replace(printed, name=miniature.name or printed.name)
    if changes := miniature.changes:
        given = {key: value for key, value in asdict(changes).items() if value is not None}
        profile = replace(profile, **given | {"abilities": profile.abilities + changes.abilities})
    for card in equipment:
        profile = replace(
            profile,
            cost=profile.cost + card.cost,
            life=profile.life + card.life,
            attacks=profile.attacks + card.attacks,
            abilities=profile.abilities + card.abilities,
        )
    return profile
