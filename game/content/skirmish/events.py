"""Checks that each of a skirmish's events can fire, and that all it names is there."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import fields

from game.content.packs.checks import effect_faults
from game.content.places import PlaceChecker
from game.content.problems import KeyPath
from game.content.skirmish.cast import event_effects, ids_in
from game.content.skirmish.file import SkirmishFile
from game.content.yaml.documents import YamlDocument
from game.engine.board import Board
from game.i18n import Message
from game.rules.effects.effect import NOT
from game.rules.effects.script import CARD_KEYS, EventEffect, ScenarioEvent
from game.rules.skirmish.event_verbs import verbs_for_events
from game.rules.skirmish.library import Library
from game.rules.skirmish.profiles import MARKER_ROLES
from game.rules.skirmish.verbs import VOCABULARY

_OF_A_PIECE = ("who", "if")
_SIGNED = ("count", "score")


def check_events(document: YamlDocument, file: SkirmishFile, library: Library, board: Board | None) -> None:
    checker = _EventChecker(document, file, library, board)
    for number, event in enumerate(file.events):
        checker.check_event(("events", number), event)
    for path, effect in event_effects(file):
        checker.check_effect(path, effect, file.events[int(path[1])])


def _given(record: Struct) -> list[str]:
    """The keys that differ from their defaults."""
    return [
        it.encode_name for it in fields(record) if not it.required and getattr(record, it.name) != it.default
    ]


class _EventChecker:
    def __init__(
        self, document: YamlDocument, file: SkirmishFile, library: Library, board: Board | None
    ) -> None:
        self._document, self._file, self._library = document, file, library
        self._places = board and PlaceChecker(document, board)
        self._counted = {it.counter for _, it in event_effects(file) if it.do == "count" and it.amount > 0}
        self._known: dict[str, tuple[Message, Collection[str]]] = {
            **dict.fromkeys(("who", "speaker"), (Message("unknown id"), ids_in(file))),
            "side": (Message("unknown side"), [it.name for it in file.sides]),
            "zone": (Message("unknown zone"), [it.name for it in file.zones]),
            "type": (
                Message("unknown miniature"),
                [id_ for id_, it in library.miniatures.items() if it.role not in (*MARKER_ROLES, "gate")],
            ),
        }

    def _check_keys(self, path: KeyPath, record: Struct, word: str, needs: Collection[str]) -> None:
        for key in needs:
            if key not in _given(record):
                self._document.problem(path, Message("'{word}' needs '{key}'", word=word, key=key))
        for key in self._known.keys() & _given(record):
            label, known = self._known[key]
            self._document.check_name((*path, key), label, getattr(record, key), known)

    def _refuse(self, path: KeyPath, word: str, key: str) -> None:
        self._document.problem(
            (*path, key), Message("'{word}' takes no '{key}'; remove it", word=word, key=key)
        )

    def check_event(self, path: KeyPath, event: ScenarioEvent) -> None:
        document, moments = self._document, VOCABULARY.event_moments
        document.check_name((*path, "when"), Message("unknown moment"), event.when, moments)
        if (moment := moments.get(event.when)) is None:
            return
        self._check_keys(path, event, event.when, moment.needs)
        for key in _given(event):
            if (key in _OF_A_PIECE and not moment.about_a_piece) or (
                key == "zone" and key not in moment.needs
            ):
                self._refuse(path, event.when, key)
        for index, condition in enumerate(event.conditions):
            name, known = condition.removeprefix(NOT), VOCABULARY.conditions
            document.check_name((*path, "if", index), Message("unknown condition"), name, known)
        if never := self._why_never(event):
            document.problem(
                (*path, never[0]), Message("this event can never fire, because {why}", why=never[1])
            )
        if event.ask or event.answers:
            self._check_keys(path, event, "ask", ("ask", "side"))
            if len(event.answers) < 2:
                document.problem((*path, "ask"), Message("a question needs at least two 'answers'"))
        elif not event.effects and document.is_valid((*path, "effects")):
            document.problem(path, Message("this event does nothing; give it 'effects'"))

    def _why_never(self, event: ScenarioEvent) -> tuple[str, Message] | None:
        """With the key at fault."""
        file = self._file
        if event.turn and event.when == "start":
            return "turn", Message("the game begins before turn 1")
        if (event.turn or 0) > file.turns:
            return "turn", Message("the game ends with turn {turn}", turn=file.turns)
        if event.counter and event.counter not in self._counted:
            return "counter", Message("no effect adds to the counter '{counter}'", counter=event.counter)
        if event.when == "takes" and not file.relics:
            return "when", Message("the scenario has no 'relics'")
        opened = any(it.do == "open-vortex" for _, it in event_effects(file))
        if event.when in ("explored", "emptied", "drifted") and not (file.vortices or opened):
            return "when", Message("the scenario has no 'vortices'")
        others = (it for side in file.sides if side.name != event.side for it in side.miniatures)
        if event.who and event.side and any(it.id == event.who for it in others):
            return "side", Message("'{id}' is on the other side", id=event.who)
        return None

    def check_effect(self, path: KeyPath, effect: EventEffect, event: ScenarioEvent) -> None:
        document, verb = self._document, VOCABULARY.event_verbs.get(effect.do)
        known = verbs_for_events(VOCABULARY)
        if effect.do not in known:
            document.check_name((*path, "do"), Message("unknown verb"), effect.do, known)
            return
        self._check_keys(path, effect, effect.do, verb.needs if verb else ())
        for key in _given(effect):
            if key not in ((*verb.needs, *verb.takes) if verb else CARD_KEYS):
                self._refuse(path, effect.do, key)
        if effect.at and self._places:
            (self._places.hexon if effect.do == "open-vortex" else self._places.hex)((*path, "at"), effect.at)
        if verb is None:
            self._check_card_verb(path, effect)
        elif effect.amount < 1 and effect.do not in _SIGNED:
            document.problem((*path, "amount"), Message("'{do}' needs an amount of 1 or more", do=effect.do))
        moment = VOCABULARY.event_moments.get(event.when)
        if moment and not (moment.about_a_piece or effect.who) and (key := _missing_subject(effect, event)):
            message = Message(
                "no miniature sets this event off, so '{do}' needs '{key}'", do=effect.do, key=key
            )
            document.problem(path, message)

    def _check_card_verb(self, path: KeyPath, effect: EventEffect) -> None:
        for (_, key), message in effect_faults((effect.as_on_a_card(),), VOCABULARY, None, ""):
            self._document.problem((*path, key), message)
        if (section := VOCABULARY.verbs[effect.do].names) and effect.what:
            known = getattr(self._library, section)
            self._document.check_name((*path, "what"), Message("unknown name"), effect.what, known)


def _missing_subject(effect: EventEffect, event: ScenarioEvent) -> str:
    """The key that must say whom an effect is about, when no miniature has set its event off."""
    own, card = VOCABULARY.event_verbs.get(effect.do), VOCABULARY.verbs.get(effect.do)
    if (own and "who" in own.takes) or (card and card.on == "figure" and effect.to in ("", "self", "foe")):
        return "who"
    sided = effect.do == "score" or (card and (card.on == "seat" or effect.to.endswith(("ally", "enemy"))))
    if sided and not (effect.side or event.side):
        return "side"
    placed = card and (effect.within is not None or effect.do == "summon")
    return "at" if placed and not effect.at and event.when != "drifted" else ""
