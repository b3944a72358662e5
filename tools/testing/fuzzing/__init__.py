"""Nonsense for a host, for a guest and for the handshake between them.

uv run python -m tools.testing.fuzzing host|guest|handshake [--frames 100000]
"""
