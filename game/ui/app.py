"""Wires the window's parts together, and opens it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.hosting.session_process import STANDBY
from game.runtime.interrupts import deferring_interrupts
from game.storage.error_log import log_error
from game.ui.engine.gamepads import Gamepads
from game.ui.engine.scene_stack import SceneStack
from game.ui.engine.window import Window
from game.ui.input_routing import InputRouting
from game.ui.menus.error_recovery import RecoveryScene, error_dialog
from game.ui.menus.welcome import offer_tutorial
from game.ui.navigation import Navigation
from game.ui.preferences import Preferences
from game.ui.session.link import Destination
from game.ui.widgets import flame


class App:
    def __init__(self) -> None:
        self.stack = SceneStack()
        self.navigation = Navigation(self.stack, Preferences(self.stack), Gamepads())
        self.services = self.navigation.services
        self.input = InputRouting(self.navigation)
        self._burning = 0.0
        self.navigation.leave()
        self.services.preferences.load()

    @property
    def running(self) -> bool:
        return self.navigation.running

    @property
    def footer(self) -> float:
        return self.navigation.footer

    @property
    def full_screen(self) -> bool:
        return self.services.settings.full_screen

    def take(self, event: pygame.Event, units_per_point: float = 1) -> None:
        self.input.take(event, units_per_point)

    def update(self, seconds: float) -> None:
        stack = self.stack
        with stack.changing_by_itself(seconds):
            with self.guarded():
                self.navigation.update(seconds)
            with self.guarded():
                stack.update(seconds)
                if couch := self.navigation.couch:
                    couch.update()
                if stack.focus.typing:
                    stack.focus.settle(stack.top.controls())
        if stack.top.burns and not self.services.settings.reduced_motion:
            self._burning += seconds
            stack.flicker = int(self._burning * flame.FRAMES_PER_SECOND) % flame.FRAMES

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """An error costs the scenes, which are made again. The session goes on."""
        try:
            yield
        except Exception as error:
            stack, navigation = self.stack, self.navigation
            # An error that comes every frame must not fill the log, or reset its own dialog.
            if not any(isinstance(scene, RecoveryScene) for scene in stack.scenes):
                log_error("The window caught an error", error)
                if navigation.screens:
                    navigation.screens.couch = None
                at_a_table = navigation.screens or navigation.replay
                stack.show(RecoveryScene(stack, navigation.show_again))
                stack.push(error_dialog(stack, navigation.ask_to_leave if at_a_table else None))
                stack.input_filter.screen_changed()

    def quit(self) -> None:
        self.navigation.quit()


def open_window(
    destination: Destination | None = None, lessons: str | None = None, replay: Path | None = None
) -> None:
    with deferring_interrupts() as interrupted, STANDBY.kept():
        window, app = Window(), App()
        app.stack.audio.open()
        app.services.gamepads.start()
        if destination:
            app.navigation.go_to(destination)
        elif lessons:
            app.navigation.show_lessons(lessons)
        elif replay:
            app.navigation.show_replay(replay)
        else:
            offer_tutorial(app.services)
        window.run(app, interrupted)
