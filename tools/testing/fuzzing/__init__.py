"""Nonsense for a host, a guest, the handshake between them, and a change of hosts.

uv run python -m tools.testing.fuzzing host|guest|handshake|takeover [--frames 100000]
"""
