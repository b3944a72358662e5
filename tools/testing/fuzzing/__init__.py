"""Nonsense for a host and for a guest.

uv run python -m tools.testing.fuzzing host|guest [--frames 100000]
"""
