"""Generators of the pages in docs that repeat what the code or the assets say."""
