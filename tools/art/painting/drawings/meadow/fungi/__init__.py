"""Mushrooms and other fungi."""
