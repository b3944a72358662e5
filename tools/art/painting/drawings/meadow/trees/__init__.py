"""The trees, each shown whole with a sprig that identifies it."""
