"""The stickers that players send in table talk."""
