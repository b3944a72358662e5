"""Meadow on a phone."""
