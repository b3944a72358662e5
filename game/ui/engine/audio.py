"""Sound. With no audio device there is silence, and nothing else is different."""

import contextlib
import time
from collections.abc import Iterator
from importlib.resources import files
from threading import Thread
from typing import Literal

import pygame

from game.core.folder_listing import files_in

Sound = Literal[
    "click", "card", "flip", "shuffle", "token", "goal", "turn", "refuse", "count", "win"
]

REPEAT_SECONDS = 0.05
"""A dealt board is sixteen cards, but it should not be sixteen times as loud."""


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}
        self._played: dict[Sound, float] = {}
        self._effects = self._ambience = 0.0

    def open(self) -> Thread:
        """On a thread, because some devices take a second to wake."""
        thread = Thread(target=self._load, daemon=True)
        thread.start()
        return thread

    def set_volumes(self, effects: float, ambience: float) -> None:
        self._effects, self._ambience = effects, ambience
        if loop := self._sounds.get("ambience"):
            loop.set_volume(ambience)
            if not ambience:
                loop.stop()
            elif not loop.get_num_channels():
                loop.play(loops=-1, fade_ms=1500)

    def play(self, name: Sound) -> None:
        sound, now = self._sounds.get(name), time.monotonic()
        if sound and self._effects and now - self._played.get(name, 0) > REPEAT_SECONDS:
            self._played[name] = now
            sound.set_volume(self._effects)
            sound.play()

    def _load(self) -> None:
        with contextlib.suppress(pygame.error):
            pygame.mixer.init(buffer=1024)
            self._sounds = dict(_read_sounds())
            self.set_volumes(self._effects, self._ambience)


def _read_sounds() -> Iterator[tuple[str, pygame.Sound]]:
    """One that cannot be read is silent, and the rest still play."""
    for file in files_in(files("assets") / "sounds", "*.wav"):
        with contextlib.suppress(pygame.error, OSError):
            yield file.name.removesuffix(".wav"), pygame.Sound(str(file))
