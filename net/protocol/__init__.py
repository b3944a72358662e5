"""The messages that guests and hosts exchange, their bytes and their limits."""
