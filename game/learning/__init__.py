"""Lessons, the coach's advice and the words of the rules book. Nothing here draws."""
