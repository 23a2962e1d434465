"""Other processes that work through a list of numbers, and never outlive the one that asked."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")
_MOST_ON_WINDOWS = 60  # a pool waits on all its processes at once, and Windows limits that
_BREATH = 0.2  # seconds; on Windows, Ctrl-C does not break an endless wait


class Workers(Generic[T]):
    """They begin at once. Results come in the order of the numbers, and `close` ends the processes."""

    def __init__(self, work: Callable[[int], T], numbers: range, jobs: int, batch: int = 1) -> None:
        batches = [numbers[first : first + batch] for first in range(0, len(numbers), batch)]
        self.left = len(numbers)
        jobs = min(jobs, len(batches), _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
        # Spawned, as on every platform: a forked copy of a window would share its display.
        self._pool = multiprocessing.get_context("spawn").Pool(jobs, _report_for_duty)
        self._results = self._pool.imap(partial(_work_through, work), batches)

    def finished(self, patience: float = 0) -> list[T]:
        """What has come in since the last call. Raises whatever the work raised."""
        results: list[T] = []
        with suppress(multiprocessing.TimeoutError, StopIteration):
            while True:
                results += self._results.next(0 if results else patience)
        self.left -= len(results)
        return results

    def __iter__(self) -> Iterator[T]:
        while self.left:
            yield from self.finished(_BREATH)

    def close(self) -> None:
        self._pool.terminate()
        self._pool.join()


def _work_through(work: Callable[[int], T], numbers: range) -> list[T]:
    return [work(number) for number in numbers]


def _report_for_duty() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed has no chance to close its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
