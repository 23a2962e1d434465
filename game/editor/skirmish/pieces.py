"""The kinds of piece in a skirmish, and how each looks."""

from msgspec.structs import replace

from game.content.packs import sprites
from game.content.problems import KeyPath
from game.editor import tree
from game.editor.spec import (
    EditContext,
    PieceKind,
    PieceLook,
)
from game.editor.tree import EACH
from game.engine.hexes import rotated
from game.i18n import ContentText, Message
from game.rules.skirmish.battle import NOBODY
from game.rules.skirmish.library import Library
from game.rules.skirmish.profiles import Profile

_VARIED = replace(sprites.TERRAIN_PICTURES, patterns=("pieces/*-0",))


def figure_sprite(id_: str, profile: Profile | None) -> str:
    return f"figures/{(profile and profile.figure) or id_}"


def miniature_look(context: EditContext[Library], path: KeyPath) -> PieceLook:
    record = tree.get(context.data, path)
    profile = context.library.miniatures.get(id_ := record.get("type", ""))
    badge = "leader" if record.get("leader") else ""
    name = ContentText(record.get("name") or (profile.name if profile else id_))
    look = PieceLook("figure", name, figure_sprite(id_, profile), int(path[1]), badge)
    if profile is None:
        return look
    shape = rotated(profile.shape(look.side == 1), record.get("turn", 0))
    return replace(look, shape=shape, on_hexon=profile.in_hexons)


def _terrain(context: EditContext[Library], path: KeyPath) -> PieceLook:
    kind = context.library.terrain.get(id_ := tree.get(context.data, (*path, "type"), ""))
    picture = (kind and kind.picture) or id_
    single = picture not in sprites.sprite_names(_VARIED) and picture in sprites.sprite_names(
        sprites.TERRAIN_PICTURES
    )
    return PieceLook(
        "picture",
        ContentText(kind.name if kind else id_),
        f"pieces/{picture}" if single else f"pieces/{picture}-0",
    )


def name_at(context: EditContext[Library], path: KeyPath) -> Message:
    return ContentText(tree.get(context.data, (*path, "name"), ""))


def _deployment(context: EditContext[Library], path: KeyPath) -> PieceLook:
    return PieceLook(
        "area", Message("Deployment"), "icons/zone", int(path[1]), caption=name_at(context, path)
    )


def _zone(context: EditContext[Library], path: KeyPath) -> PieceLook:
    return PieceLook("area", name_at(context, path), "pieces/banner", caption=name_at(context, path))


def _zone_hex(context: EditContext[Library], path: KeyPath) -> PieceLook:
    return replace(_zone(context, path), name=Message("{zone}, by hex", zone=name_at(context, path)))


def _relic(context: EditContext[Library], path: KeyPath) -> PieceLook:
    record = tree.get(context.data, path)
    name = name_at(context, path) if record.get("name") else Message("Relic")
    if id_ := record.get("escorted"):
        return PieceLook("figure", name, figure_sprite(id_, context.library.miniatures.get(id_)), NOBODY)
    return PieceLook("picture", name, "pieces/relic")


DEPLOYMENT = PieceKind(("sides", EACH, "zone", EACH), _deployment, hexon=True)
ZONE = PieceKind(("zones", EACH, "at", EACH), _zone, hexon=True)
ZONE_HEX = PieceKind(("zones", EACH, "hexes", EACH), _zone_hex, painted=True)
TERRAIN = PieceKind(("terrain", EACH, "at"), _terrain, hexon=True)
RELIC = PieceKind(("relics", EACH, "at"), _relic)
MINIATURE = PieceKind(
    ("sides", EACH, "miniatures", EACH, "at"), miniature_look, shaped=True, unique=("leader", "id")
)
