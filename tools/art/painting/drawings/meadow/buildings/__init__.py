"""Meadow's houses and fences."""
