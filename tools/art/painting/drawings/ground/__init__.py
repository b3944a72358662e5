"""The pieces from which the game composes the ground beneath its tables."""
