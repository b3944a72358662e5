"""Draws, paints and bakes the game's pictures. `docs/pictures.md` is the guide."""

import os

# The greeting that pygame prints on import would clutter the bake command's output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
