"""A long search shares the interpreter with the window. It stands aside while a frame is made.

Otherwise the two would take turns with the interpreter's lock, and a frame gives that up at every blit.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event
from time import perf_counter

_LONGEST_WAIT = 0.02  # seconds
_DUE = 0.005  # that a search then runs, so that it gets on even if frames follow without a break


class Courtesy:
    def __init__(self) -> None:
        self._clear = Event()
        self._clear.set()
        self._due_until = 0.0

    @contextmanager
    def asked(self) -> Iterator[None]:
        """Around a frame."""
        self._clear.clear()
        try:
            yield
        finally:
            self._clear.set()

    def give_way(self) -> None:
        """For a search to call every millisecond or so. It changes when an answer comes, never what it is."""
        if not self._clear.is_set() and perf_counter() > self._due_until:
            self._clear.wait(_LONGEST_WAIT)
            self._due_until = perf_counter() + _DUE


COURTESY = Courtesy()
