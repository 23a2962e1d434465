"""Who answers a prompt: a bot, a person, or a person's standing wish not to be asked."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.engine.options import Option
from game.engine.prompts import Prompt
from game.engine.state import State
from game.match.match import Match
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.settings import Settings

if TYPE_CHECKING:
    from concurrent.futures import Future

_GLANCE = 0.002  # most bots have answered by then, which saves them a frame
_MUTED = "muted"
_LABELS = {"always": "Always", "matters": "When it matters", _MUTED: "Not this turn"}


class Thinking:
    """A bot choosing, on a thread of its own so that the window stays alive."""

    def __init__(self, match: Match) -> None:
        from concurrent.futures import ThreadPoolExecutor

        from game.ai.players import choose

        thinker = ThreadPoolExecutor(1)
        self._choice: Future[Option] = thinker.submit(choose, match)
        thinker.shutdown(wait=False)

    def choice(self, patience: float | None = _GLANCE) -> Option | None:
        try:
            return self._choice.result(patience)
        except TimeoutError:
            return None


class Interruptions:
    """Which interruptions people want to be asked about."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._muted: set[tuple[str, int, int]] = set()  # kind, seat and turn

    def wanted(self, prompt: Prompt, state: State) -> bool:
        kind = prompt.step.interrupts
        if not kind:
            return True
        if (kind, prompt.seat, state.turn) in self._muted:
            return False
        return self.settings.asking.get(kind) == "always" or prompt.step.matters(state)

    def mute(self, kind: str, seat: int, turn: int) -> None:
        self._muted.add((kind, seat, turn))

    def paint(self, kinds: dict[str, str], seat: int, turn: int, ui: Canvas) -> None:
        for kind, title in kinds.items():
            key = kind, seat, turn
            value = _MUTED if key in self._muted else self.settings.asking.get(kind, "matters")
            ui.write(f"Ask about {title}", theme.STRONG, gap=theme.PAD)
            widgets.choice(ui, ui.row(gap=4), title, _LABELS, value, partial(self._choose, key))

    def _choose(self, key: tuple[str, int, int], value: Any) -> None:
        if value == _MUTED:
            self._muted.add(key)
        else:
            self._muted.discard(key)
            self.settings.asking[key[0]] = value
