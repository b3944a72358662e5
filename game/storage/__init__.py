"""All that touches the player's disk: saves, settings, tokens, card files and the error log."""
