"""Callers that hang up rudely, as a phone does when its Wi-Fi drops.

python -m tests.support.resets HOST PORT
"""

import socket
import struct
import sys

COUNT = 40


def reset_connections(host, port):
    """Raises OSError if the port stops answering."""
    for number in range(COUNT):
        with socket.create_connection((host, port), timeout=10) as caller:
            linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
            if number % 2:
                caller.send(b"\0")


if __name__ == "__main__":
    reset_connections(sys.argv[1], int(sys.argv[2]))
