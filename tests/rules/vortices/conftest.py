"""These rules need a game to happen in, and borrow the skirmish's table."""

from tests.rules.skirmish.conftest import table

__all__ = ["table"]
