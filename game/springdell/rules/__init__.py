"""Springdell's rules."""
