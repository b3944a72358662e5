"""What a Meadow player is shown and told, on any device."""
