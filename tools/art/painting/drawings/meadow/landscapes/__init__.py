"""Meadow's landscapes, and the skies, plants and small figures that make up a view."""
