"""The SDL events that each device sends for a press."""

import pygame
from pygame import Event

Point = tuple[float, float]


def motion(at: Point) -> Event:
    return Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))


def button_down(at: Point, button: int = pygame.BUTTON_LEFT, touch: bool = False) -> Event:
    return Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button, touch=touch)


def button_up(at: Point, button: int = pygame.BUTTON_LEFT, touch: bool = False) -> Event:
    return Event(pygame.MOUSEBUTTONUP, pos=at, button=button, touch=touch)


def click(at: Point, button: int = pygame.BUTTON_LEFT, touch: bool = False) -> list[Event]:
    return [motion(at), button_down(at, button, touch), button_up(at, button, touch)]


def key(code: int, modifiers: int = 0, scancode: int = 0) -> list[Event]:
    fields = {"key": code, "mod": modifiers, "scancode": scancode}
    return [Event(pygame.KEYDOWN, fields), Event(pygame.KEYUP, fields)]


def typed(words: str) -> list[Event]:
    """Each letter is a key press too, whether or not a text field wants it."""
    return [
        event
        for letter in words
        for event in (*key(ord(letter.lower()[0])), Event(pygame.TEXTINPUT, text=letter))
    ]


def pad_button(button: int, pad: int = 0) -> list[Event]:
    fields = {"instance_id": pad, "button": button}
    return [Event(pygame.CONTROLLERBUTTONDOWN, fields), Event(pygame.CONTROLLERBUTTONUP, fields)]


def wheel(steps: int) -> Event:
    """Positive is down."""
    return Event(pygame.MOUSEWHEEL, x=0, y=-steps)
