"""Listing a folder without the stray files that systems and editors leave in it."""

from fnmatch import fnmatchcase
from importlib.resources.abc import Traversable
from typing import TypeVar, cast

# Hidden files, such as macOS's `._x.wav`, and the locks of editors. Backups have other endings.
_STRAY_PREFIXES = (".", "~$")

Folder = TypeVar("Folder", bound=Traversable)


def files_in(folder: Folder, pattern: str) -> list[Folder]:
    """The files that match a glob in any letter case, by name. An unreadable folder has none."""
    try:
        named = [file for file in folder.iterdir() if _is_wanted(file, pattern)]
    except OSError:
        return []
    return cast(list[Folder], sorted(named, key=lambda file: file.name))


def _is_wanted(file: Traversable, pattern: str) -> bool:
    if file.name.startswith(_STRAY_PREFIXES) or not fnmatchcase(file.name.lower(), pattern.lower()):
        return False
    try:
        return file.is_file()
    except OSError:  # A link into a folder that is closed to this account.
        return False
