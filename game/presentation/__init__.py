"""What every device shows of a game, apart from how it looks."""
