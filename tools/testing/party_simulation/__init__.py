"""Seeded parties of real Tables and Keepers, whose hosts die, are cut off and come back."""
