"""Meadow's rules."""
