"""What the system says about a file, as a message."""

import errno

from game.text.message import Text, _

_REASONS: dict[int | None, Text] = {
    errno.ENOENT: _("No such file or directory."),
    errno.EEXIST: _("File exists."),
    errno.EISDIR: _("Is a directory."),
    errno.ENOTDIR: _("Not a directory."),
    errno.EACCES: _("Permission denied."),
    errno.EPERM: _("Operation not permitted."),
    errno.EROFS: _("Read-only file system."),
    errno.ENOSPC: _("No space left on device."),
    errno.ENAMETOOLONG: _("File name too long."),
}


def reason_for(error: OSError) -> Text:
    """A sentence. A rare error's is the system's own, and is not translated."""
    return _REASONS.get(error.errno) or f"{error.strerror or error}."
