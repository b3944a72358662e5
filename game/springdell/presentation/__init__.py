"""What a Springdell player is shown and told, on any device."""
