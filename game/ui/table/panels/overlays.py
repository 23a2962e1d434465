"""What is shown over the board for a while: a card, a banner, or somebody's words."""

from game.ui.kit import cards, shapes, sprites, text, theme
from game.ui.kit.animation import STILL_FRAME, Animation, Timeline
from game.ui.kit.canvas import Canvas, Painter
from game.ui.kit.panel import PanelHost
from game.ui.kit.theme import Colour

_READING = 1.3  # seconds
_BANNER = (560, 130)
_SPEECH, _PORTRAIT = 560, 84
_LETTERS_A_SECOND = 20


class CardDisplay:
    def __init__(self, host: PanelHost, timeline: Timeline) -> None:
        self._host, self._timeline = host, timeline
        self._face: Painter | None = None
        self._back = ""
        self._share = 1.0
        self._painted: Canvas | None = None  # the face, painted once for all the frames of a flip
        self.panel = host.add(self._paint, blocks_mouse=False)

    def show(self, face: Painter | None) -> None:
        self._face, self._share, self._painted = face, 1, None
        self._host.refresh(self.panel)

    def flip(self, face: Painter, back: str, settled: Painter | None = None) -> Animation:
        """Flip a card, which then looks `settled`, and leave time to read it."""
        self._face, self._back, self._painted = face, back, None
        for share in self._timeline.over(0.45):
            self._share = share
            self._host.refresh(self.panel)
            yield
        self.show(settled or face)
        yield from self._timeline.pause(_READING)

    def _paint(self, ui: Canvas) -> None:
        if self._face:
            if self._painted is None or self._painted.scale != ui.scale:
                self._painted = ui.part(cards.WIDTH)
                self._face(self._painted)
            ui.start(cards.WIDTH, pad=0)
            ui.include(self._painted, *ui.row(self._painted.y).topleft)
            cards.flip(ui, self._back, self._share)
            ui.float(None, topleft=self._host.board_area(ui.window).move(theme.GAP, theme.GAP).topleft)


class Banner:
    def __init__(self, host: PanelHost, timeline: Timeline) -> None:
        self._host, self._timeline = host, timeline
        self._words = ""
        self._opacity = 0.0
        self.panel = host.add(self._paint, blocks_mouse=False)

    def show(self, words: str) -> Animation:
        self._words = words
        for share in self._timeline.over(0.9, STILL_FRAME):
            self._opacity = min(1, 5 * share, 5 * (1 - share))
            self._host.refresh(self.panel)
            yield

    def clear(self) -> None:
        self._opacity = 0

    def _paint(self, ui: Canvas) -> None:
        if self._opacity:
            width, height = _BANNER
            ui.start(width, pad=0)
            shade = shapes.glow(ui.px(width), ui.px(height), theme.INK, 255)
            for picture in (shade, text.outlined(self._words, theme.BANNER, theme.GOLD, ui.scale)):
                ui.image(sprites.faded(picture, self._opacity), center=(width // 2, height // 2))
            board = self._host.board_area(ui.window)
            ui.float(None, height, center=(board.centerx, board.top + board.height // 3))


class Speech:
    def __init__(self, host: PanelHost, timeline: Timeline) -> None:
        self._host, self._timeline = host, timeline
        self._said: tuple[str, str, str, Colour] | None = None
        self.panel = host.add(self._paint, blocks_mouse=False)

    def show(
        self, words: str, speaker: str = "", portrait: str = "", colour: Colour = theme.GOLD
    ) -> Animation:
        self._said = words, speaker, portrait, colour
        self._host.refresh(self.panel)
        yield from self._timeline.pause(_READING + len(words) / _LETTERS_A_SECOND)
        self.clear()

    def clear(self) -> None:
        if self._said:
            self._said = None
            self._host.refresh(self.panel)

    def _paint(self, ui: Canvas) -> None:
        if not self._said:
            return
        words, speaker, portrait, colour = self._said
        board = self._host.board_area(ui.window)
        ui.start(min(_SPEECH, board.width - 2 * theme.GAP))
        left, top = ui.pad + (_PORTRAIT + theme.GAP) * bool(portrait), ui.y
        page = ui.part(ui.width - left - ui.pad)
        if portrait:
            ui.sprite(portrait, _PORTRAIT, topleft=(ui.pad, top))
            page.write(speaker, theme.STRONG, colour)
        page.write(words, theme.LARGE, gap=4)
        ui.include(page, left, top)
        ui.y = top + max(page.y, _PORTRAIT * bool(portrait))
        ui.float(colour, midbottom=board.move(0, -theme.PAD).midbottom)
