"""TCP: listening, connecting and staying connected."""
