"""Opens Fireside."""

from pathlib import Path

from game.hosting.interrupts import deferring_interrupts
from game.hosting.process import STANDBY
from game.ui.app import App
from game.ui.link import Destination
from game.ui.window import Window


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
