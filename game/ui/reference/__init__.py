"""What a player can look up at a table: the rules book and the card gallery."""
