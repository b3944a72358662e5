"""The window, the compositor, scenes, input, focus, animation and paint. It knows no game."""
