"""Heartbeats, by which each end notices that the other has silently gone."""

from net.protocol.framing import encode
from net.protocol.messages import Ping

BEAT_SECONDS = 0.5
MOST_SILENT_BEATS = 8
"""Beats are counted, not seconds, so that a machine that wakes up first reads what has come."""
PING = encode(Ping())
