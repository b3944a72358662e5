"""The window's connection to a table."""
