"""Meadow's small animals: the cards of the grub, beetle and frog symbols."""
