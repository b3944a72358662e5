"""Collects garbage in frames that have nothing else to do, where nobody sees the pause."""

import gc

YOUNG_OBJECTS = 400
YOUNG_COLLECTIONS = 4
MIDDLE_COLLECTIONS = 100
OVERDUE = 20_000
"""With so many new objects and no idle frame, Python collects them itself."""


def take_over() -> None:
    gc.freeze()  # Or each full collection would walk every module, and drop a frame.
    gc.set_threshold(OVERDUE)


def collect_if_due() -> None:
    young_objects, young_collections, middle_collections = gc.get_count()
    if middle_collections >= MIDDLE_COLLECTIONS:
        gc.collect(2)
    elif young_objects >= YOUNG_OBJECTS:
        gc.collect(int(young_collections >= YOUNG_COLLECTIONS))
