"""How a table knows this computer again, even without a token."""

import contextlib
import hashlib
import secrets

from game.storage.folders import device_file
from game.storage.safe_files import read_json, write_json


def device_id(table: str) -> str:
    """It differs from table to table, so that hosts cannot compare their guests."""
    if (secret := read_json(device_file(), str)) is None:
        secret = secrets.token_hex(16)
        with contextlib.suppress(OSError):
            write_json(device_file(), secret)
    return hashlib.sha256(f"{secret} {table}".encode()).hexdigest()[:32]
