"""The save file: one JSON object that holds a whole game. docs/developers/save-format.md describes it."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from msgspec import DecodeError, Meta, Raw, Struct, ValidationError, field, json
from msgspec.structs import asdict

from game.content.file_lookup import MAP_SUFFIXES, SUFFIXES
from game.content.problems import (
    MEGABYTE,
    ContentError,
    file_error,
    is_file,
    printable,
    read_bytes,
    unknown_word,
)
from game.engine.state import Scenario, State
from game.files import write_atomically
from game.i18n import Message, PluralMessage
from game.match import checks, format_1
from game.match.history import Checkpoint
from game.match.match import MAX_CHECKPOINTS, Match, Snapshot
from game.match.records import log_type, state_type, stored_fields
from game.rules.games import GAMES, rule_set

SAVE_FORMAT = 2
SUFFIX = ".json"
MAX_SIZE = 64 * MEGABYTE
MAX_NAME = 60
_MAX_PART = 8 * MEGABYTE  # which bounds the memory that reading takes; a long game's log has 0.2
_LONGEST_CAUSE = 200
_MAX_SEATS = 99

T = TypeVar("T")
StoredCount = Annotated[int, Meta(ge=0, lt=1 << 62)]
ShortText = Annotated[str, Meta(max_length=1000)]


class _FormatMark(Struct):
    """What every format has, and will have."""

    ethertable: Literal["save"]
    format: Annotated[int, Meta(ge=1)]


class SaveHeader(_FormatMark):
    """What a list of saves shows. It is read without the game."""

    name: ShortText  # "" unless a player gave it one
    saved: Annotated[datetime, Meta(tz=True)]
    title: ShortText  # of the scenario
    rules: ShortText
    turn: StoredCount
    over: bool
    seed: int
    seats: Annotated[
        tuple[Literal["human", "random", "easy", "normal", "hard", "expert"], ...],
        Meta(max_length=_MAX_SEATS),
    ]
    id: ShortText = ""  # of the game; one that was begun in format 1 has none


class _StoredCheckpoint(Struct):
    log_length: StoredCount = field(name="logged")
    state: Raw


class SaveFile(SaveHeader, kw_only=True):
    """A save whose large parts are still text."""

    dice: StoredCount
    streams: Annotated[tuple[StoredCount, ...], Meta(max_length=_MAX_SEATS)]
    scenario: Raw
    state: Raw
    log: Raw
    turn_start: _StoredCheckpoint | None = None
    checkpoints: Annotated[tuple[_StoredCheckpoint, ...], Meta(max_length=MAX_CHECKPOINTS)] = ()
    checksum: int = 0

    def parts(self) -> list[Raw]:
        stored_points = filter(None, (self.turn_start, *self.checkpoints))
        return [self.scenario, self.state, self.log, *(checkpoint.state for checkpoint in stored_points)]

    def compute_checksum(self) -> int:
        return zlib.crc32(b"".join(self.parts()))


# Writing


def encode(game: Snapshot, name: str = "") -> bytes:
    file = SaveFile(
        "save",
        SAVE_FORMAT,
        name=name[:MAX_NAME],
        saved=datetime.now(UTC),
        title=game.scenario.name,
        rules=game.scenario.rules,
        turn=game.state.turn,
        over=game.state.outcome is not None,
        seats=game.seats,  # type: ignore[arg-type]
        seed=game.seed,
        id=game.id,
        dice=game.dice,
        streams=game.streams,
        scenario=_raw(game.scenario),
        state=_raw(stored_fields(game.state)),
        log=_raw(game.log),
        turn_start=_stored_checkpoint(game.turn_start) if game.turn_start else None,
        checkpoints=tuple(map(_stored_checkpoint, game.checkpoints)),
    )
    file.checksum = file.compute_checksum()
    return json.encode(file) + b"\n"


def _stored_checkpoint(checkpoint: Checkpoint) -> _StoredCheckpoint:
    return _StoredCheckpoint(checkpoint.log_length, _raw(stored_fields(checkpoint.state)))


def _raw(value: Any) -> Raw:
    return Raw(json.encode(value))


def save(match: Match, path: Path, name: str = "") -> None:
    """Raises `OSError`, and then the file is as it was."""
    write_atomically(path, encode(match.snapshot(), name))


# Reading


def is_save(name: str | Path) -> bool:
    """Whether what was given on the command line is meant as a save, and not as a scenario or a map."""
    path = Path(name)
    if path.suffix.lower() in (SUFFIX, ".save"):
        return True
    if path.suffix.lower() in (*SUFFIXES, *MAP_SUFFIXES) or not is_file(path):
        return False
    try:
        with path.open("rb") as file:
            return file.read(1) in (b"{", b"")
    except OSError:
        return True  # `read` says why


def read(path: Path) -> Snapshot:
    """The game in a save, or `ContentError` with the cause."""
    return decode(read_bytes(path, MAX_SIZE), path)


def load(path: Path) -> Match:
    return read(path).resume()


def file_at(path: Path) -> SaveFile:
    """Quicker than `read`, for it neither decodes nor checks the game."""
    return _decode_file(read_bytes(path, MAX_SIZE), path)


def decode(data: bytes, path: Path | str) -> Snapshot:
    file = _decode_file(data, path)
    if file.rules not in GAMES:
        raise file_error(path, unknown_word(Message("unknown rules"), file.rules, GAMES))
    if max(map(len, file.parts())) > _MAX_PART:
        limit = _MAX_PART // MEGABYTE
        raise file_error(
            path, Message("a part of the save is larger than the limit of {limit} MB", limit=limit)
        )
    with _consistency(path):
        game = _SaveReader(file, path).game()
    if file.format == 1:
        from game.match.format_1_log import migrated

        return migrated(game)
    return game


def _decode_file(data: bytes, path: Path | str) -> SaveFile:
    if not data or data.isspace():
        raise file_error(path, Message("the save is empty"))
    try:
        mark = json.decode(data, type=_FormatMark)
    except ValidationError as error:
        message = Message("this is not an Ethertable save: {cause}", cause=_cause(error))
        raise file_error(path, message) from None
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise file_error(path, _unreadable(error)) from None
    if mark.format > SAVE_FORMAT:
        message = Message(
            "the save is from a newer version (format {format}; this one reads up to {newest}); "
            "update Ethertable to open it",
            format=mark.format,
            newest=SAVE_FORMAT,
        )
        raise file_error(path, message)
    return _decode_as(data, SaveFile, path)


def _unreadable(error: Exception) -> Message:
    if isinstance(error, RecursionError):
        return Message("the save is nested too deeply")
    if "truncated" in str(error):
        return Message("the save is truncated: it ends too soon")
    return Message("the save is damaged, or is not a save: {cause}", cause=_cause(error))


def _decode_as(data: bytes | Raw, kind: type[T], path: Path | str, part: str = "") -> T:
    try:
        return json.decode(data, type=kind)
    except ValidationError as error:
        raise file_error(path, _wrong_value(part, _cause(error))) from None
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise file_error(path, _unreadable(error)) from None


def _wrong_value(part: str, cause: str) -> Message:
    if not part:
        return Message("the save has a wrong or missing value: {cause}", cause=cause)
    # Translators: the part is a key of the save's JSON, such as `log`.
    return Message("the save has a wrong or missing value in its {part}: {cause}", part=part, cause=cause)


def _cause(cause: object) -> str:
    """It may quote the file, so it is kept short and on one line."""
    return printable(str(cause)[:_LONGEST_CAUSE])


class _Inconsistent(Exception):
    def __init__(self, cause: Message | str) -> None:
        """A broken invariant is plain text, and is quoted as it is."""
        self.cause = cause if isinstance(cause, Message) else _cause(cause)


def _require_none(faults: Iterator[Message | str]) -> None:
    for fault in faults:
        raise _Inconsistent(fault)


@contextmanager
def _consistency(path: Path | str) -> Iterator[None]:
    """The rules trust their data, so on a file's they may fail in any way at all."""
    try:
        yield
    except ContentError:
        raise
    except _Inconsistent as error:
        cause = error.cause
    except checks.EndlessPlay as error:
        cause = error.args[0]
    except KeyError as error:
        cause = Message("it refers to {name}, which it does not hold", name=_cause(error))
    except Exception as error:
        cause = Message(
            "the game in it cannot be played on ({cause})", cause=_cause(f"{type(error).__name__}: {error}")
        )
    else:
        return
    raise file_error(path, Message("the save is inconsistent: {cause}", cause=cause))


class _SaveReader:
    """A file that was changed since it was written is not refused for that, but is examined closely."""

    def __init__(self, file: SaveFile, path: Path | str) -> None:
        self.file, self.path = file, path
        self.changed = file.checksum != file.compute_checksum()
        self.rules = rule_set(file.rules)

    def game(self) -> Snapshot:
        file = self.file
        scenario = self._scenario()
        if not len(scenario.seats()) == len(file.seats) == len(file.streams):
            raise _Inconsistent(
                PluralMessage(
                    "its scenario needs {count} seat, with a stream",
                    "its scenario needs {count} seats, each with a stream",
                    len(scenario.seats()),
                )
            )
        blank = self.rules.initial_state(scenario)
        log = _decode_as(file.log, log_type(file.rules), self.path, "log")
        state = self._playable(file.state, blank)
        begun = file.turn_start
        start = Checkpoint(self._playable(begun.state, blank), begun.log_length) if begun else None
        stored_points = [Checkpoint(self._state(it.state, blank), it.log_length) for it in file.checkpoints]
        checkpoints = tuple(
            sorted((it for it in stored_points if it.log_length <= len(log)), key=lambda it: it.log_length)
        )
        return Snapshot(
            scenario, file.seed, file.seats, state, log, file.dice, file.streams, start, checkpoints, file.id
        )

    def _scenario(self) -> Scenario:
        raw = self.file.scenario
        if self.file.format == 1:
            raw = _raw(format_1.converted_scenario(_decode_as(raw, dict[str, Any], self.path, "scenario")))
        scenario: Scenario = _decode_as(raw, self.rules.scenario, self.path, "scenario")
        if self.changed:
            _require_none(checks.ground_faults(scenario.ground, scenario.ground_looks()))
        return scenario

    def _state(self, raw: Raw, blank: State) -> State:
        if self.file.format == 1:
            stored = _decode_as(raw, dict[str, Any], self.path, "state")
            raw = _raw(format_1.converted_state(stored, blank))
        record = _decode_as(raw, state_type(self.file.rules, type(blank)), self.path, "state")
        state = blank.restored(asdict(record))
        if self.changed:
            _require_none(checks.reference_faults(record, state))
        _require_none(state.broken_invariants())
        return state

    def _playable(self, raw: Raw, blank: State) -> State:
        state = self._state(raw, blank)
        _require_none(checks.playout_faults(state, thorough=self.changed))
        return state
