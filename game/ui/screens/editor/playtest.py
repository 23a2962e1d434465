"""Test games, played over the editor."""

import zlib
from enum import Enum, auto
from functools import partial
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.ai.players import choose
from game.editor.session import EditorSession
from game.editor.spec import FieldChoice
from game.engine.state import Scenario
from game.i18n import Message
from game.match.match import DEFAULT_BOT, HUMAN, Match
from game.rules.games import rule_set
from game.ui.games import SEEDS
from game.ui.screens.editor.dialogs.choice import ChoiceDialog
from game.ui.shell.scene import Shell


class Seating(Enum):
    """The seats that the designer takes."""

    FIRST_SIDE = auto()
    EVERY_SIDE = auto()
    NO_SIDE = auto()


_SEATINGS = {
    Seating.FIRST_SIDE: FieldChoice(Message("You play the first side")),
    Seating.EVERY_SIDE: FieldChoice(Message("You play every side")),
    Seating.NO_SIDE: FieldChoice(Message("Bots play")),
}
_TURNS = 6  # that are offered, if the scenario does not say how many it has


class Playtest:
    def __init__(self, shell: Shell, session: EditorSession) -> None:
        self._shell, self._session = shell, session
        self._seating, self._turn = Seating.FIRST_SIDE, 1
        self._folder: TemporaryDirectory[str] | None = None

    @property
    def who_plays(self) -> Message:
        return _SEATINGS[self._seating].label

    def choose_seating(self) -> None:
        def take(seating: Seating | None) -> None:
            if seating:
                self._seating = seating
            else:
                self._choose_turn()

        choices = _SEATINGS | {None: FieldChoice(Message("Start at turn {turn}", turn=self._turn))}
        self._shell.nav.push(ChoiceDialog(self._shell, Message("Who plays"), choices, self._seating, take))

    def _choose_turn(self) -> None:
        last = self._session.document.revision.data.get("turns") or _TURNS
        turns = {it: FieldChoice(Message("Turn {turn}", turn=it)) for it in range(1, last + 1)}
        take = partial(setattr, self, "_turn")
        self._shell.nav.push(ChoiceDialog(self._shell, Message("Start at"), turns, self._turn, take))

    def start(self) -> None:
        if scenario := self._session.checker.now().scenario:
            scenario = self._with_its_art(scenario)
            self._shell.routes.test_play(self._match(scenario))

    def _match(self, scenario: Scenario) -> Match:
        """Bots play the turns before the first of the test, unless the game ends sooner."""
        seats = self._seats(scenario)
        if self._turn == 1:
            return Match(scenario, randrange(SEEDS), seats)
        match = Match(scenario, randrange(SEEDS), (DEFAULT_BOT,) * len(seats))
        while match.prompt and match.state.turn < self._turn:
            match.answer(choose(match))
        return replace(match.snapshot(), seats=seats).resume()

    def clean_up(self) -> None:
        if self._folder:
            self._folder.cleanup()
            self._folder = None

    def _seats(self, scenario: Scenario) -> tuple[str, ...]:
        state = rule_set(scenario.rules).start(scenario)
        seats = range(len(scenario.seats()))
        first = [seat for seat in seats if state.team(seat) == state.team(0)]
        people = {Seating.FIRST_SIDE: first, Seating.EVERY_SIDE: list(seats), Seating.NO_SIDE: []}[
            self._seating
        ]
        return tuple(HUMAN if seat in people else DEFAULT_BOT for seat in seats)

    def _with_its_art(self, scenario: Scenario) -> Scenario:
        """A table draws another tileset's art from a file."""
        document = self._session.document
        if not document.map.legend.foreign or document.revision.is_generated:
            return scenario
        self._folder = TemporaryDirectory(prefix="ethertable-")
        file = Path(self._folder.name).resolve() / "test.tmx"
        file.write_bytes(data := document.map.written(document.revision.grid, file.parent))
        return replace(scenario, map_file=str(file), map_checksum=zlib.crc32(data))
