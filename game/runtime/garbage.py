"""Collects garbage when nobody is waiting, and not in the middle of a frame or a move."""

import asyncio
import gc
from collections.abc import Coroutine
from typing import Any, TypeVar

YOUNG_OBJECTS = 400
YOUNG_COLLECTIONS = 4
MIDDLE_COLLECTIONS = 100
OVERDUE = 20_000
"""With so many new objects and no idle frame, Python collects them itself."""
SESSION_OVERDUE = 100_000
"""A session has no frame to drop, and bots with no pause make this many in a second."""
SESSION_SECONDS = 1

T = TypeVar("T")


def take_over(overdue: int = OVERDUE) -> None:
    gc.freeze()  # Or each full collection would walk every module, and drop a frame.
    gc.set_threshold(overdue)


def collect_if_due() -> None:
    young_objects, young_collections, middle_collections = gc.get_count()
    if middle_collections >= MIDDLE_COLLECTIONS:
        gc.collect(2)
    elif young_objects >= YOUNG_OBJECTS:
        gc.collect(int(young_collections >= YOUNG_COLLECTIONS))


async def collected_by_the_clock(session: Coroutine[Any, Any, T]) -> T:
    """Python collects as objects are made, which in a session is only ever during a move."""

    async def collect() -> None:
        while True:
            await asyncio.sleep(SESSION_SECONDS)
            collect_if_due()

    thresholds, collecting = gc.get_threshold(), asyncio.create_task(collect())
    take_over(SESSION_OVERDUE)
    try:
        return await session
    finally:
        collecting.cancel()
        gc.set_threshold(*thresholds)
        gc.unfreeze()
