"""What can be placed in a skirmish."""

from msgspec.structs import replace

from game.content.problems import KeyPath
from game.editor import common, tree
from game.editor.skirmish.pieces import DEPLOYMENT, MINIATURE, RELIC, TERRAIN, ZONE, ZONE_HEX, name_at
from game.editor.spec import (
    EditContext,
    PaletteTab,
    Stamp,
)
from game.editor.tree import EACH
from game.i18n import ContentText, Message, PluralMessage, listed, tr
from game.rules.effects.text import paragraph
from game.rules.skirmish.battle import SIDES
from game.rules.skirmish.ground_text import ground_lines
from game.rules.skirmish.library import Faction, Library, TerrainKind
from game.rules.skirmish.profiles import MARKER_ROLES, Profile
from game.rules.skirmish.roster import roster
from game.rules.skirmish.text import ROLE_NAMES, SIZE_NAMES
from game.rules.vortices.domains import DOMAIN_NAMES


def _about_terrain(kind: TerrainKind) -> str:
    facts = {
        tr("Blocks the way."): kind.blocks,
        tr("Gives Cover."): kind.cover,
        tr("Harms those who enter."): kind.hazard,
        tr("Has Poor Visibility."): kind.poor_visibility,
        tr("Placed here, it lasts the whole game."): kind.lasting_area,
    }
    return " ".join(fact for fact, true in facts.items() if true)


def about_miniature(profile: Profile) -> Message:
    return PluralMessage(
        "{role}, {domains}. {size}, {count} point, {life} Life.",
        "{role}, {domains}. {size}, {count} points, {life} Life.",
        profile.cost,
        size=SIZE_NAMES[profile.size],
        role=ROLE_NAMES[profile.role],
        domains=listed([DOMAIN_NAMES[domain] for domain in profile.domains]),
        life=profile.life,
    )


def about_marker(profile: Profile) -> Message:
    if profile.role == "prisoner":
        return Message("A marker that follows its escort. Stray shots and area attacks can kill it.")
    return Message("A marker that follows its escort. Nothing harms it.")


def marker_profiles(library: Library) -> dict[str, Profile]:
    return {id_: it for id_, it in library.miniatures.items() if it.role in MARKER_ROLES}


def palette_tabs(context: EditContext[Library]) -> list[PaletteTab]:
    kinds, zones = context.library.terrain, context.data.get("zones", ())
    terrain = [
        Stamp(TERRAIN, TERRAIN.pattern, {"type": id_}, _about_terrain(it)) for id_, it in kinds.items()
    ]
    areas = [it for it, kind in zip(terrain, kinds.values(), strict=True) if kind.lasting_area]
    names = [zone.get("name") for zone in zones]
    fresh = common.unused_name("Zone", names)
    tip = Message("An area for events, or to hold. The side with more miniatures in it does.")
    objectives = [
        Stamp(RELIC, RELIC.pattern, tip=Message("Something to pick up and carry.")),
        *(
            Stamp(RELIC, RELIC.pattern, {"name": it.name, "escorted": id_}, about_marker(it))
            for id_, it in marker_profiles(context.library).items()
        ),
        *(
            Stamp(kind, ("zones", i, *kind.pattern[2:]), {"name": name}, tip)
            for i, name in enumerate([*names, fresh])
            for kind in (ZONE, ZONE_HEX)
        ),
    ]
    field = PaletteTab(
        Message("Pieces"),
        {
            Message("Terrain"): [common.NEW_VORTEX, *(it for it in terrain if it not in areas)],
            Message("Objectives"): objectives,
            Message("Lasting areas"): areas,
        },
    )
    return [field, *(_side_tab(context, side) for side in SIDES)]


def side_profiles(library: Library) -> dict[str, Profile]:
    """Markers and gates are nobody's."""
    return {id_: it for id_, it in library.miniatures.items() if it.role not in (*MARKER_ROLES, "gate")}


def _is_summoned_by(faction: Faction, profile: Profile) -> bool:
    return profile.role == "summoned" and faction.domain in profile.domains


def _side_tab(context: EditContext[Library], side: int) -> PaletteTab:
    library, own = context.library, faction_of(context, ("sides", side))
    tip = Message("Hexons in which this side deploys its squad, and any miniature that has no place.")
    groups = {Message("Set-up"): [Stamp(DEPLOYMENT, ("sides", side, "zone", EACH), tip=tip)]}
    factions = sorted(library.factions.values(), key=lambda faction: faction is not own)
    groups |= {ContentText(faction.name): [] for faction in factions}
    rosters = {library.factions[id_].name: roster(library, id_) for id_ in library.factions}
    for id_, profile in side_profiles(library).items():
        serves = (it.name for it in factions if id_ in rosters[it.name] or _is_summoned_by(it, profile))
        loyal = list(serves) if profile.role != "hireling" else []
        stamp = Stamp(MINIATURE, ("sides", side, "miniatures", EACH, "at"), {"type": id_})
        group = ContentText(loyal[0]) if loyal else Message("Hirelings")
        groups.setdefault(group, []).append(replace(stamp, tip=about_miniature(profile)))
    return PaletteTab(name_at(context, ("sides", side)), groups, side)


def faction_of(context: EditContext[Library], path: KeyPath) -> Faction | None:
    """The one that a side names, or its squad's, its Leader's, or that of its own name."""
    side, library = tree.get(context.data, path[:2], {}), context.library
    squad = library.squads.get(side.get("squad"))
    if named := library.factions.get(side.get("faction") or (squad.faction if squad else "")):
        return named
    leaders = [
        library.miniatures.get(it.get("type")) for it in side.get("miniatures", ()) if it.get("leader")
    ]
    leader = next(iter(leaders), None)
    for faction in library.factions.values():
        if faction.domain is leader.domains[0] if leader else faction.name == side.get("name"):
            return faction
    return None


def twin(stamp: Stamp) -> Stamp | None:
    """Each side picks its own miniatures."""
    if stamp.kind is DEPLOYMENT:
        return replace(stamp, path=("sides", 1 - int(stamp.path[1]), *stamp.path[2:]))
    return None if stamp.kind is MINIATURE else stamp


def about_ground(context: EditContext[Library], terrain: str) -> Message:
    library, printed = context.library, tree.get(context.data, ("house_rules", "printed_ground"))
    if terrain in library.impassable:
        return Message("Cannot be entered.")
    kind = library.ground_kinds(bool(printed)).get(terrain)
    return paragraph(lines) if kind and (lines := ground_lines(kind)) else Message("Open ground.")
