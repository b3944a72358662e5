"""The encrypted link, with no socket: bytes in, bytes out."""
