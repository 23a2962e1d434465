"""Checks that everything in a skirmish has a place where it may be."""

from collections.abc import Iterable
from itertools import product

from game.content.places import PlaceChecker
from game.content.problems import KeyPath, ProblemKind, quoted
from game.content.skirmish.file import SkirmishFile
from game.engine.hexes import Cell, distinct_turns, rotated
from game.engine.hexsets import Hex, Hexon
from game.i18n import Message, PluralMessage, listed
from game.rules.skirmish.ground import stands_deep
from game.rules.skirmish.library import Library
from game.rules.skirmish.profiles import Profile, Size
from game.rules.skirmish.scenario import Relic, Side, Zone
from game.rules.skirmish.stats import FLYING

_PIECES_HEXON = Message("the Hexon of the piece")


def check_battlefield(
    places: PlaceChecker, file: SkirmishFile, sides: list[Side], library: Library | None
) -> None:
    field = _BattlefieldChecker(places, library, file.house_rules.printed_ground)
    field.lay_pieces(file)
    for number, side in enumerate(sides):
        field.stand_miniatures(number, side)
    for number, side in enumerate(sides):
        field.mark_deployment(number, side)
    for number, zone in enumerate(file.zones):
        field.mark_zone(("zones", number), zone)
    for number, relic in enumerate(file.relics):
        field.lay_relic(("relics", number, "at"), relic)


class _BattlefieldChecker:
    def __init__(self, places: PlaceChecker, library: Library | None, printed_ground: bool) -> None:
        self._places = places
        self._board = places.board
        self._kinds = library.terrain if library else {}
        self._profiles = library.miniatures if library else {}
        self._closed = library.closed_ground(printed_ground) if library else []
        self._deep = library.deep_ground(printed_ground) if library else []
        self._relics: dict[Hex, KeyPath] = {}
        self._blocked: dict[Hexon, KeyPath] = {}
        self._miniatures: dict[Hex, KeyPath] = {}
        self._deployment: dict[Hexon, KeyPath] = {}

    def lay_pieces(self, file: SkirmishFile) -> None:
        terrain: dict[Hexon, KeyPath] = {}
        for index, piece in enumerate(file.terrain):
            path, kind = ("terrain", index, "at"), self._kinds.get(piece.type)
            hexon = self._places.hexon(path, piece.at)
            if hexon is not None and self._places.claim(terrain, hexon, path, piece.at, _PIECES_HEXON):
                self._blocked |= {hexon: path} if kind and kind.blocks else {}
        closed = dict(self._blocked)  # V25: a vortex may lie on a hazard
        for index, vortex in enumerate(file.vortices):
            path = ("vortices", index, "at")
            if (hexon := self._places.hexon(path, vortex.at)) is not None:
                self._places.claim(closed, hexon, path, vortex.at, _PIECES_HEXON)

    def stand_miniatures(self, number: int, side: Side) -> None:
        for index, placement in enumerate(side.miniatures):
            path = "sides", number, "miniatures", index, "at"
            if placement.at is not None and (hex_ := self._places.hex(path, placement.at)) is not None:
                profile = self._profiles.get(placement.type)
                self._stand(
                    path, placement.at, self._footprint(profile, number, hex_, placement.turn), profile
                )

    def _stand(self, path: KeyPath, cell: Cell, hexes: list[Hex], profile: Profile | None) -> None:
        advice = Message("move the miniature")
        fault = next(filter(None, (self._obstacle(it, advice) for it in hexes)), None)
        if fault is None and self._drowns(profile, hexes):
            fault = self._too_deep(next(it for it in hexes if self._is_deep(it)), advice), None
        if fault and profile and len(hexes) > 1:
            message = Message(
                "{name} fills {hexes} hexes, and {fault}",
                name=quoted(profile.name),
                hexes=len(hexes),
                fault=fault[0],
            )
            fault = message, None
        if fault:
            self._places.document.problem(path, fault[0], cell, fault[1])
            return
        for it in hexes:
            if not self._places.claim(
                self._miniatures, it, path, self._board.cell(it), Message("the miniature")
            ):
                break

    def lay_relic(self, path: KeyPath, relic: Relic) -> None:
        if (hex_ := self._places.hex(path, relic.at)) is None:
            return
        advice = Message("move the relic")
        if fault := self._obstacle(hex_, advice):
            self._places.document.problem(path, fault[0], relic.at, fault[1])
        elif self._is_deep(hex_):
            self._places.document.problem(path, self._too_deep(hex_, advice), relic.at)
        elif self._places.claim(self._relics, hex_, path, relic.at, Message("the relic")) and relic.escorted:
            self._places.claim(self._miniatures, hex_, path, relic.at, Message("the miniature"))

    def _footprint(self, profile: Profile | None, side: int, hex_: Hex, turn: int) -> list[Hex]:
        if not profile or not (shape := profile.shape(turned=side == 1)):
            return [hex_]
        at = self._board.hexon(hex_) if profile.in_hexons else hex_
        return [at + self._board.offset(it) for it in rotated(shape, turn)]

    def _obstacle(self, hex_: Hex, advice: Message) -> tuple[Message, ProblemKind | None] | None:
        """What keeps anything off a hex, with the kind of that problem."""
        if hex_ not in self._board.terrain:
            return Message("some of them are off the board; {advice}", advice=advice), None
        cell = list(self._board.cell(hex_))
        if (terrain := self._board.terrain[hex_]) in self._closed:
            message = Message(
                "{cell} is {terrain}, which cannot be entered; {advice}",
                cell=cell,
                terrain=terrain,
                advice=advice,
            )
            return message, None
        if piece := self._blocked.get(self._board.hexon(hex_)):
            message = Message(
                "{cell} is in the Hexon of the piece on line {line}, which cannot be entered; {advice}",
                cell=cell,
                line=self._places.line(piece),
                advice=advice,
            )
            return message, "blocked-by-piece"
        return None

    def _is_deep(self, hex_: Hex) -> bool:
        return self._board.terrain[hex_] in self._deep

    def _drowns(self, profile: Profile | None, hexes: list[Hex]) -> bool:
        if profile and profile.bonuses.fixed.get(FLYING):
            return False
        return stands_deep(
            profile.size if profile else Size.INFANTRY, sum(map(self._is_deep, hexes)), len(hexes)
        )

    def _too_deep(self, hex_: Hex, advice: Message) -> Message:
        return Message(
            "{cell} is {terrain}, which is too deep to start in; {advice}",
            cell=list(self._board.cell(hex_)),
            terrain=self._board.terrain[hex_],
            advice=advice,
        )

    def mark_zone(self, path: KeyPath, zone: Zone) -> None:
        singles = [self._places.hex((*path, "hexes", index), it) for index, it in enumerate(zone.hexes)]
        hexes = (*self._hexes_of(self.hexons((*path, "at"), zone.at)), *singles)
        terrains = {self._board.terrain[it] for it in hexes if it in self._board.terrain}
        path, cells = (*path, "hexes" if zone.hexes and not zone.at else "at"), (*zone.at, *zone.hexes)
        if not cells:
            self._places.document.problem(path, Message("this zone has no places; give it 'at' or 'hexes'"))
        if terrains and terrains <= {*self._closed, *self._deep}:
            message = Message(
                "this zone is all {terrain}, so nobody can hold it; move it, or add a Hexon",
                terrain=listed(sorted(terrains)),
            )
            self._places.document.problem(path, message, cells[0])

    def _hexes_of(self, hexons: Iterable[Hexon]) -> list[Hex]:
        return [hexon + step for hexon in hexons for step in (0, *self._board.directions)]

    def hexons(self, path: KeyPath, cells: tuple[Cell, ...]) -> dict[Hexon, int]:
        """The Hexons of a zone, each with its index in the list. They need not be whole."""
        hexes = {self._places.hex((*path, index), cell): index for index, cell in enumerate(cells)}
        return {self._board.hexon(hex_): index for hex_, index in hexes.items() if hex_ is not None}

    def mark_deployment(self, number: int, side: Side) -> None:
        path = "sides", number
        document, zone_path = self._places.document, (*path, "zone")
        hexons = self.hexons(zone_path, side.zone)
        for hexon, index in hexons.items():
            self._places.claim(
                self._deployment, hexon, (*zone_path, index), side.zone[index], Message("the other zone")
            )
        profiles = [
            self._profiles.get(placement.type)
            for index, placement in enumerate(side.miniatures)
            if placement.at is None and document.is_valid((*path, "miniatures", index, "at"))
        ]
        hexes, waiting = self._hexes_of(hexons), len(profiles)
        room = sum(self._is_free(it) and not self._is_deep(it) for it in hexes)
        if waiting and not side.zone:
            message = Message("this side has miniatures with no 'at'; give it a 'zone' to deploy in")
            document.problem(zone_path, message, kind="no-zone")
        elif room < waiting and document.is_valid(zone_path):
            message = PluralMessage(
                "this zone has room for {room}, and {count} miniature must deploy in it; add a Hexon",
                "this zone has room for {room}, and {count} miniatures must deploy in it; add a Hexon",
                waiting,
                room=room,
            )
            document.problem(zone_path, message, side.zone[0])
        elif document.is_valid(zone_path):
            larger = {it.name: it for it in profiles if it and it.size is not Size.INFANTRY}
            for name in (name for name, it in larger.items() if not self._fits(it, number, hexes)):
                message = Message(
                    "{name} fits nowhere in this zone; add a Hexon of open ground", name=quoted(name)
                )
                document.problem(zone_path, message, side.zone[0])

    def _fits(self, profile: Profile, side: int, zone: list[Hex]) -> bool:
        """A huge miniature may stand partly outside."""
        huge, board = profile.size is Size.HUGE, self._board
        near = [it + step for it in zone for step in board.hexon_directions] if huge else []
        for hex_, turn in product((*zone, *near), (0, *distinct_turns(profile.shape()))):
            if hex_ not in board.terrain:
                continue
            hexes = self._footprint(profile, side, hex_, turn)
            inside = (any if huge else all)(it in zone for it in hexes)
            if inside and all(map(self._is_free, hexes)) and not self._drowns(profile, hexes):
                return True
        return False

    def _is_free(self, hex_: Hex) -> bool:
        return (
            hex_ in self._board.terrain
            and hex_ not in self._miniatures
            and self._board.terrain[hex_] not in self._closed
            and self._board.hexon(hex_) not in self._blocked
        )
