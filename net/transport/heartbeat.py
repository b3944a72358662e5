"""Heartbeats, by which each end notices that the other has silently gone."""

BEAT_SECONDS = 0.5
MOST_SILENT_BEATS = 8
"""Beats are counted, not seconds, so that a machine that wakes up first reads what has come."""
