"""The pictures on Meadow's cards."""
