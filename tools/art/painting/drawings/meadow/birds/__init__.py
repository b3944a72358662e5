"""Meadow's birds and birds of prey."""
