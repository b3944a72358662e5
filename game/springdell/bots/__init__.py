"""Springdell's bots."""
