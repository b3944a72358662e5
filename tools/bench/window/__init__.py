"""The real window under Xvfb: frame times, rest, start-up and memory."""
