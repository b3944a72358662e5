"""Keeps saves and tokens from the computer's other accounts: they hold hands and seats."""

import contextlib
import stat
from pathlib import Path

from game.core.folder_listing import files_in
from game.storage.folders import cache_folder, removed_folder, saves_folder, tokens_folder

FILE_MODE = 0o600
FOLDER_MODE = 0o700
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def make_private(path: Path) -> None:
    """As far as can be: a memory stick has no permissions, and the file may be someone else's."""
    with contextlib.suppress(OSError):
        if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
            path.chmod(mode & ~_OTHERS)


def make_user_files_private() -> None:
    """For those that were copied in, restored, or written with the system's usual permissions."""
    for folder in saves_folder(), removed_folder(saves_folder()), tokens_folder(), cache_folder():
        for path in folder, *files_in(folder, "*.json*"):
            make_private(path)
