"""Takes each device's events to the top scene, but for the keys that work everywhere."""

import pygame

from game.text.message import _
from game.ui.engine.gamepads import Pad
from game.ui.engine.input import Hover, Intent, Key, Press, Release, Scroll, Type, translate
from game.ui.engine.key_legend import KEY_NAMES, PAD_NAMES
from game.ui.navigation import Navigation
from game.ui.widgets.on_screen_keyboard import KeyboardScene


class InputRouting:
    def __init__(self, navigation: Navigation) -> None:
        self._navigation = navigation
        self._services = navigation.services
        self._stack = navigation.services.stack

    def take(self, event: pygame.Event, units_per_point: float = 1) -> None:
        stack, gamepads, key_names = self._stack, self._services.gamepads, self._stack.key_names
        if pressed := gamepads.translate(event):
            gamepads.last_used, intent = pressed
            stack.key_names = PAD_NAMES
            if self._may_act(gamepads.last_used):
                self._handle_if_meant(intent)
            if field := stack.focus.typing:
                stack.push(KeyboardScene(stack, field))
                field.entry.enter()
        elif found := translate(event, units_per_point):
            gamepads.last_used = None
            if not isinstance(found, Scroll) and found not in (Key.QUIT, Key.INSPECT):
                stack.key_names = None if isinstance(found, Hover | Press | Release) else KEY_NAMES
            self._handle_if_meant(found)
        stack.dirty |= stack.key_names is not key_names  # Even if the press itself was dropped.

    def handle(self, intent: Intent) -> None:
        typing, settings = self._stack.focus.typing, self._services.settings
        if intent is Key.QUIT:
            self._navigation.ask_to_quit()
        elif intent is Key.FULL_SCREEN:
            settings.full_screen = not settings.full_screen
            self._services.preferences.save()
        elif intent is Key.CHAT and not typing:
            self._navigation.show_chat()
        elif intent is Key.PASTE and typing:
            self._paste()
        else:
            self._stack.handle(intent)

    def _handle_if_meant(self, intent: Intent) -> None:
        if self._stack.input_filter.allows(intent, self._stack.repeated_target(intent)):
            self.handle(intent)

    def _may_act(self, pad: Pad) -> bool:
        """A player with a gamepad of their own is not moved for by another player's."""
        couch = self._navigation.couch
        colour = couch.actors_colour if couch else None
        if colour is None or pad.colour is None:
            return True
        return self._services.gamepads.holder_of(colour) in (None, pad)

    def _paste(self) -> None:
        try:
            self.handle(Type(pygame.scrap.get_text()))
        except (UnicodeDecodeError, pygame.error):
            self._stack.notify(_("What is on the clipboard cannot be pasted as text."))
