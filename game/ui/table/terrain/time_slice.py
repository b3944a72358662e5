"""Keeps long work on another thread from holding up the window's frames."""

import time

_SECONDS = 0.0005


class TimeSlice:
    """Left to itself, Python makes the window wait 5 ms each time that it wants the interpreter."""

    def __init__(self) -> None:
        self._started = time.perf_counter()

    def yield_if_spent(self) -> None:
        if time.perf_counter() - self._started > _SECONDS:
            time.sleep(0)
            self._started = time.perf_counter()
