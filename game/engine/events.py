"""Events: what happened, in enough detail to animate and to log."""

import re
from typing import ClassVar

from msgspec import Struct


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, frozen=True, tag=_snake_case, tag_field="event"):
    """`VortexDrifted` is logged as `vortex_drifted`. Scripts rely on these names and their fields."""

    reveals: ClassVar[str] = ""
    """If it shows something that was hidden, a sentence that says so. Nothing before it can be undone."""
