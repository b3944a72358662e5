"""Composes a table's ground from the baked pieces in assets/pictures/ground."""
