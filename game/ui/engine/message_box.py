"""The system's own message box, for when there is neither a window nor a terminal."""

import contextlib

import pygame


def show_error(words: str) -> None:
    with contextlib.suppress(pygame.error):  # With no screen either, nobody can be told.
        pygame.display.message_box("Fireside", words, "error")
