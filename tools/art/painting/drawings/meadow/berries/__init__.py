"""The berries, close up on their own twigs."""
