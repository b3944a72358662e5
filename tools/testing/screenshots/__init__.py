"""Renders every scene."""
