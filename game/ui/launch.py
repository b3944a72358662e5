"""Opens Fireside."""

from pathlib import Path

from game.hosting.session_process import STANDBY
from game.runtime.interrupts import deferring_interrupts
from game.ui.app import App
from game.ui.engine.window import Window
from game.ui.session.link import Destination


def open_window(
    destination: Destination | None = None, lessons: str | None = None, replay: Path | None = None
) -> None:
    with deferring_interrupts() as interrupted, STANDBY.kept():
        window = Window()
        app = App()
        app.audio.open()
        app.gamepads.start()
        if destination:
            app.go_to(destination)
        elif lessons:
            app.learn(lessons)
        elif replay:
            app.replay(replay)
        else:
            app.offer_tutorial()
        window.run(app, interrupted)
