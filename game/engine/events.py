"""Events: what happened, in enough detail to animate and to log."""

from functools import partial
from typing import ClassVar

from msgspec import Struct

from game.words import parted


class Event(Struct, frozen=True, tag=partial(parted, by="_"), tag_field="event"):
    """`VortexDrifted` is logged as `vortex_drifted`. Scripts rely on these names and their fields."""

    reveals: ClassVar[str] = ""
    """If it shows something that was hidden, a sentence that says so. Nothing before it can be undone."""
