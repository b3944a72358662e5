"""What can go wrong, by whose fault it is. Every message is one line, fit to show a player."""

STARTED = "The game has already started. You can still watch it."


class NetError(Exception):
    """A table could not be opened, reached or kept."""


class LostError(NetError):
    """The connection is gone, but the table may come back."""


class ProtocolError(NetError):
    """The other end sent something that the protocol does not allow. The connection is over."""


class RefusalError(NetError):
    """The table will not do what a guest asked. Nothing has changed."""
