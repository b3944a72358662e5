"""Mammals: the cards that give a paw or a wolf."""
