"""The system's own message box, for when there is neither a window nor a terminal."""

import contextlib

import pygame

from game.text.message import Text, _


def show_error(words: Text) -> None:
    with contextlib.suppress(pygame.error):  # With no screen either, nobody can be told.
        pygame.display.message_box(str(_("Fireside")), str(words), "error")
