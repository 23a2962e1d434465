"""What lies on a skirmish's table."""

from collections.abc import Iterable

from pygame import Vector2

from game.engine.entities import Entity
from game.engine.hexsets import Hex, members
from game.engine.prompts import Prompt
from game.i18n import Message, tr, tr_content
from game.rules.effects.state import Modifier
from game.rules.skirmish.battle import SIDES, Battle
from game.rules.skirmish.profiles import CONDITION_NAMES, Condition
from game.rules.skirmish.text import modifier_text
from game.rules.vortices.contact import EXPLORE
from game.rules.vortices.dice import Roll
from game.rules.vortices.library import Half
from game.rules.vortices.text import half_text
from game.ui.board.figures import side_colour
from game.ui.kit.animation import Animation
from game.ui.kit.theme import Colour
from game.ui.shell.settings import Settings
from game.ui.skirmish import pieces
from game.ui.skirmish.close_ups import CloseUps
from game.ui.skirmish.hidden_hands import HiddenHands
from game.ui.table.game_board import GameBoard
from game.ui.table.seats import Seats
from game.ui.table.table import Table, TableHost
from game.ui.vortices import table as vortices
from game.ui.vortices.panels.dice_tray import DiceTray


class SkirmishTable(Table[Battle]):
    """It is also a `VortexTable`."""

    crystals_rule = (
        Message("V26 to V28: crystals can be kept for the score, or spent on Faith and rerolls."),
        ("V26", "V28"),
    )

    def __init__(self, host: TableHost, board: GameBoard[Battle], seats: Seats, settings: Settings) -> None:
        super().__init__(host, board, seats, settings)
        self.dice_tray = DiceTray(host, board.timeline, board.view)
        self.explorer: Entity | None = None
        self.hand = HiddenHands(seats)
        self.pinned: Entity | None = None  # a piece that was clicked just to read about it
        self.deployed_for: set[int] = set()  # the people who have left their deployment to the computer
        self._close_ups = CloseUps(board, settings)
        self._sides: dict[Entity, int] = {side: side for side in SIDES}  # kept for the fallen

    def lay_out(self) -> None:
        self._sides.update(self.state.side)
        pieces.lay_out(self.board.view, self.state)

    def sync(self) -> None:
        super().sync()
        self.pinned = None
        vortices.show_pending(self)

    def choose_zoom(self, prompt: Prompt | None) -> None:
        self._close_ups.update()

    def clear_overlays(self) -> None:
        super().clear_overlays()
        vortices.clear_contact(self)

    def hexes_of(self, entity: Entity) -> Iterable[Hex]:
        """None for a miniature that is off the board. A carried marker is where its carrier is."""
        battle = self.state
        if entity in battle.hexon:
            return vortices.hexon_hexes(battle, battle.hexon[entity])
        if entity in battle.position:
            return battle.hexes_of(entity)
        if entity in battle.carrier:
            return battle.hexes_of(battle.carrier[entity])
        hex_ = battle.lying.get(entity, battle.gate.get(entity))
        return () if hex_ is None else (hex_,)

    def side_of(self, entity: Entity) -> int:
        """Of a purse or a miniature. One that fell before the game was loaded passes for the asked side's."""
        return self.state_after_event.side.get(entity, self._sides.get(entity, self.seats.asked))

    def home_of(self, side: int) -> Vector2:
        """Where to show what concerns a whole side: in its zone, or else among its miniatures."""
        battle = self.state
        squad = (hex_ for it in battle.squad(side) for hex_ in self.hexes_of(it))
        hexes = [*members(battle.landscape.deployment[side])] or [*squad]
        view = self.board.view
        return view.geometry.middle([*map(battle.board.axial, hexes)]) if hexes else view.camera.focus

    # For the vortices

    def name_of(self, entity: Entity) -> str:
        if entity in SIDES:
            return self.seats.name(entity)
        battle = self.state_after_event  # which knows a miniature as it arrives
        record = battle.miniature.get(entity) or battle.fallen[entity]
        return tr_content(record.name or battle.library.miniatures[record.profile].name)

    def mention(self, miniature: Entity) -> Message:
        return self.state_after_event.mention(miniature)

    def colour_of(self, entity: Entity) -> Colour:
        return side_colour(self.side_of(entity))

    def roll_title(self, roll: Roll) -> str:
        if roll.owner is None:
            return tr("Attack") if roll.purpose == "attack" else str(CONDITION_NAMES[Condition(roll.purpose)])
        name = self.name_of(roll.owner)
        return {
            "attack": tr("{name}'s attack", name=name),
            "defence": tr("{name}'s defence", name=name),
            "dodge": tr("{name}'s Agility", name=name),
            "nerve": tr("{name}'s nerve", name=name),
            EXPLORE: vortices.exploration_title(name),
        }[roll.purpose]

    def modifier_text(self, modifier: Modifier) -> str:
        return str(modifier_text(modifier))

    def wonder_text(self, card: str, half: Half) -> str:
        return half_text(self.state.vocabulary, self.state.vortex_library.wonders[card], half)

    def set_contact_status(self, explorer: Entity) -> None:
        """The status line is about the active side already."""

    def call_out(self, figure: Entity, words: str, icon: str, colour: Colour, seconds: float) -> Animation:
        yield from self.board.float_label(self.board.figure(figure).at, words, icon, colour, seconds)
