import ctypes
import os
import struct
import sys

import pygame
import pytest

from game.ui.engine.event_queue import take_events


def drop(kind, data):
    """Through SDL itself, because pygame cannot post such an event."""
    sdl = ctypes.CDLL(pygame.event.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    event = struct.pack("IIP", kind, 0, sdl.SDL_strdup(data))
    assert sdl.SDL_PushEvent(ctypes.create_string_buffer(event, 56)) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux allows such names")
@pytest.mark.parametrize("names", [[b"ok"], [b"caf\xe9"], [b"a\xe9", b"ok", b"b\xe9"]])
def test_a_drop_that_is_not_utf8_arrives_and_costs_no_other_event(ui, names):
    pygame.event.clear()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a))
    drop(pygame.DROPTEXT, b"caf\xe9")
    for name in names:
        drop(pygame.DROPFILE, name)
    key, dropped = take_events()
    assert key.key == pygame.K_a and os.fsencode(dropped.file) in names
