"""Translatable messages."""
