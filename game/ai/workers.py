"""Other processes that work through a list of numbers, and never outlive the one that asked.

Each has a pipe of its own. The standard pools share one, and wait for ever if a process dies while using it.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.pool import ThreadPool
from queue import SimpleQueue
from typing import Generic, TypeVar

T = TypeVar("T")
_BREATH = 0.2  # seconds; on Windows, Ctrl-C does not break an endless wait


class WorkerLost(ChildProcessError):
    def __init__(self) -> None:
        super().__init__("a worker process was killed, perhaps for lack of memory")


class Workers(Generic[T]):
    """They begin at once. Results come in the order of the numbers, and `close` ends the processes."""

    def __init__(self, work: Callable[[int], T], numbers: range, jobs: int, batch: int = 1) -> None:
        batches = [numbers[first : first + batch] for first in range(0, len(numbers), batch)]
        self.left = len(numbers)
        self._failure: Exception | None = None
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        self._processes = [self._hire() for _ in range(min(jobs, len(batches)))]
        self._couriers = ThreadPool(len(self._processes))
        self._replies = self._couriers.imap(partial(self._hand_out, work), batches)

    def _hire(self) -> multiprocessing.process.BaseProcess:
        ours, theirs = multiprocessing.Pipe()
        # Spawned, as on every platform: a forked copy of a window would share its display.
        process = multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:  # so that the pipe ends with the process
            process.start()
        self._idle.put(ours)
        return process

    def _hand_out(self, work: Callable[[int], T], numbers: range) -> list[T]:
        pipe = self._idle.get()
        try:
            pipe.send((work, numbers))
            reply: list[T] | Exception = pipe.recv()
        except (EOFError, OSError):
            raise WorkerLost from None
        finally:
            self._idle.put(pipe)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def finished(self, patience: float = 0) -> list[T]:
        """What has come in since the last call.

        Raises whatever the work raised, or `WorkerLost`, once all results before that have been given.
        """
        results: list[T] = []
        try:
            with suppress(multiprocessing.TimeoutError, StopIteration):
                while not self._failure:
                    results += self._replies.next(0 if results else patience)
        except Exception as failure:
            self._failure = failure
        if self._failure and not results:
            raise self._failure
        self.left -= len(results)
        return results

    def __iter__(self) -> Iterator[T]:
        while self.left:
            yield from self.finished(_BREATH)

    def close(self) -> None:
        self._couriers.terminate()
        for process in self._processes:
            process.terminate()
        for process in self._processes:
            process.join()
        self._couriers.join()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            pipe.send(_work_through(*pipe.recv()))


def _work_through(work: Callable[[int], T], numbers: range) -> list[T] | Exception:
    try:
        return [work(number) for number in numbers]
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not cross a pipe
        return error


def _end_with_parent() -> None:
    """A parent that is killed has no chance to close its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
