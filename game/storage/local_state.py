"""Small things remembered about this computer, each in a file of its own beside the settings.

None is worth a complaint: one that cannot be read or written is as good as never chosen.
"""

import contextlib
from pathlib import Path
from typing import TypeVar

from game.storage.folders import settings_file
from game.storage.safe_files import read_json, write_json

T = TypeVar("T")


def read_local_state(name: str, kind: type[T]) -> T | None:
    return read_json(_file(name), kind)


def write_local_state(name: str, value: object) -> None:
    with contextlib.suppress(OSError):
        write_json(_file(name), value)


def _file(name: str) -> Path:
    return settings_file().with_name(f"{name}.json")
