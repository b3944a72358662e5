"""What can go wrong, by whose fault it is."""

from net.protocol.reasons import Reason


class NetError(Exception):
    """A table could not be opened, reached or kept."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class LostError(NetError):
    """The connection is gone, but the table may come back."""


class ProtocolError(NetError):
    """The other end sent something that the protocol does not allow. The connection is over."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason)
        self.detail = detail
        """For whoever is writing the other end. It is not translated, and never sent."""


class RefusalError(NetError):
    """The table will not do what a guest asked. Nothing has changed."""
