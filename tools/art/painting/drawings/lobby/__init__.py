"""The lobby: its clearing, its seats and the boxes of the games."""
