"""Taking events from pygame, which fails on a dropped file or text that is not UTF-8."""

import os

import pygame


def take_events() -> list[pygame.Event]:
    """Drops are taken apart, so that a failure loses no other event."""
    pygame.event.pump()
    drops = [*_drops(pygame.DROPFILE), *_drops(pygame.DROPTEXT)]
    return [*pygame.event.get(pump=False), *drops]


def _drops(kind: int) -> list[pygame.Event]:
    try:
        return pygame.event.get(kind, pump=False)
    except (SystemError, UnicodeDecodeError) as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        if not isinstance(cause, UnicodeDecodeError):
            raise
        is_file = kind == pygame.DROPFILE
        return [pygame.Event(kind, file=os.fsdecode(cause.object))] if is_file else []
