import re

LATIN_WORD = re.compile(r"[A-Za-z]{2,}")
"""A letter alone is a deck or a key."""
