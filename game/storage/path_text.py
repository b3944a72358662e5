"""Paths in JSON and on the wire, which carry only UTF-8. A file's name can be any bytes."""

import os
from pathlib import Path
from urllib.parse import quote_from_bytes, unquote_to_bytes

from net.protocol.names import printable

# No Path is spelt like this, because it would lose one of the slashes.
_ESCAPED = "file://"


def path_to_text(path: Path) -> str:
    """An ordinary path as it is, and any other percent-encoded."""
    text = str(path)
    return text if printable(text) == text else _ESCAPED + quote_from_bytes(os.fsencode(path))


def path_from_text(text: str) -> Path:
    if text.startswith(_ESCAPED):
        return Path(os.fsdecode(unquote_to_bytes(text.removeprefix(_ESCAPED))))
    return Path(text)


def shown_name(path: Path) -> str:
    return printable(path.name) or "?"
