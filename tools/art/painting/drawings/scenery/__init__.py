"""Backgrounds, surfaces and the window icon."""
