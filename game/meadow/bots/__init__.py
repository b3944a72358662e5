"""Meadow's bots."""
