"""Runs a table's writes on the disk's thread."""

from collections.abc import Callable
from queue import Empty, SimpleQueue

from game.hosting.supervisor import OnError
from game.storage.disk_thread import DiskThread
from net.table.save_retries import Write

QUICK_SECONDS = 0.005
"""The event loop waits this long for a write, which costs less than being woken for it."""


class TableDisk:
    def __init__(self, thread: DiskThread, on_error: OnError) -> None:
        self._thread = thread
        self._on_error = on_error
        self._outcomes: SimpleQueue[bool | Exception] = SimpleQueue()

    def __call__(self, write: Write, when_over: Callable[[bool], None]) -> bool | None:
        self._thread.put(lambda: self._outcomes.put(_outcome_of(write)))
        try:
            return self._succeeded(self._outcomes.get(timeout=QUICK_SECONDS))
        except Empty:
            late = self._thread.start(self._outcomes.get)
            late.add_done_callback(lambda _: when_over(self._succeeded(late.result())))
            return None

    def _succeeded(self, outcome: bool | Exception) -> bool:
        if isinstance(outcome, Exception):
            self._on_error(outcome)
        return outcome is True


def _outcome_of(write: Write) -> bool | Exception:
    try:
        return write()
    except Exception as error:
        return error
