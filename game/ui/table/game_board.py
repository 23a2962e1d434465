"""A state as it is shown: where its hexes and figures are, and how to bring them into view."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from pygame import Vector2

from game.engine.entities import Entity
from game.engine.hexsets import Hex, members
from game.engine.state import State
from game.ui.board.effects import VisualEffect, play_effects
from game.ui.board.figures import Figure
from game.ui.board.tokens import BoardLabel, HexArea, Token
from game.ui.board.view import BoardView
from game.ui.kit import theme
from game.ui.kit.animation import STILL_FRAME, Animation, Timeline
from game.ui.kit.canvas import Point
from game.ui.kit.theme import Colour

S = TypeVar("S", bound=State)
_IN_VIEW = 2.5  # hex widths between what is shown and the edge of the view
_HEAD = 0.6  # how far a figure rises above its hex, in hex widths


class GameBoard(Generic[S]):
    def __init__(self, state: S) -> None:
        # It lags the match's while events play. It is replaced, and never changed in place.
        self.state = state
        self.view = BoardView(state.scenario.ground, state.scenario.map_file, state.scenario.ground_looks())
        self.timeline = Timeline()
        self.pointed: Hex | None = None

    # From the rules to the board

    def centre(self, hex_: Hex) -> Vector2:
        return self.view.geometry.centre(self.state.board.axial(hex_))

    def centre_of(self, figure: Entity, at: Hex | None = None) -> Vector2:
        """The middle of the hexes that it fills, or would at another position."""
        return self.middle(self.state.hexes_of(figure, at))

    def way_of(self, figure: Entity, path: Sequence[Hex], turn: int = 0) -> list[Vector2]:
        """Its middle at each position of a path."""
        return [self.middle(members(it)) for it in self.state.trail(figure, path, turn)]

    def middle(self, hexes: Iterable[Hex]) -> Vector2:
        return self.view.geometry.middle([*map(self.state.board.axial, hexes)])

    def area(self, hexes: Iterable[Hex], colour: Colour, fill: int = 50, line: float = 2.5) -> HexArea:
        return HexArea([self.state.board.axial(hex_) for hex_ in hexes], colour, fill, line)

    def figure(self, entity: Entity) -> Figure:
        figure = self.view.tokens[entity]
        assert isinstance(figure, Figure)
        return figure

    # From the mouse to the rules

    def hex_under(self, point: Point) -> Hex | None:
        board = self.state.board
        return board.hex_at(board.ground.layout.cell(self.view.place_at(point)))

    def hex_pointed_at(self, point: Point, of_use: Callable[[Hex], bool] | None) -> Hex | None:
        """A label stands for its subject. So does a figure's head, unless the hex behind it is of use."""
        if (handle := self.view.click_target_at(point)) is not None:
            return self.hex_under(self.view.camera.to_screen(handle))
        hex_, figures_at = self.hex_under(point), self.state.pieces_at
        if figures_at(hex_) or (hex_ is not None and of_use and of_use(hex_)):
            return hex_
        below = self.hex_under((point[0], point[1] + self.view.camera.size(_HEAD)))
        return below if figures_at(below) else hex_

    def mark(self, marks: Iterable[Token] = (), clickable: bool = False) -> None:
        """Show these marks and no others, with the cursor on the hex that is pointed at."""
        raised = () if self.timeline else self.state.pieces_at(self.pointed)
        for entity in self.state.position:
            if isinstance(figure := self.view.tokens.get(entity), Figure):
                figure.raised = entity in raised
        colour, fill = (theme.WHITE, 40) if clickable else (theme.MUTED, 0)
        cursor = [] if self.pointed is None else [self.area((self.pointed,), colour, fill, 1.5)]
        self.view.mark([*marks, *cursor])

    # Directing attention

    def look_at(self, hex_: Hex) -> None:
        if not self.view.sees(self.centre(hex_)):
            self.view.look_at(self.centre(hex_))

    def bring_into_view(self, point: Vector2) -> Animation:
        self.view.follow([point], _IN_VIEW)
        if self.view.gliding:
            yield from self.timeline.pause(0.3)

    def float_label(
        self, at: Vector2, words: str, icon: str, colour: Colour, seconds: float = 0.6, *effects: VisualEffect
    ) -> Animation:
        """A label that rises from a place and fades."""
        label = BoardLabel(at, words, icon, colour, size=1.3)
        self.view.effects.append(label)
        for share in play_effects(self.timeline, self.view, seconds, *effects, still_at=STILL_FRAME):
            label.lift, label.opacity = 0.9 + 0.5 * share, min(1, 4 * (1 - share))
            yield
        self.view.effects.remove(label)
