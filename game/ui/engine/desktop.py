"""What SDL knows of the desktop and can do on it, and pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame

_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x01, 0x40, 0x80


@cache
def _sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded: by name on Windows, elsewhere through a module's links."""
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GetWindowFlags.argtypes = [ctypes.c_void_p]
    sdl.SDL_UpdateWindowSurfaceRects.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int]
    return sdl


def usable_areas() -> list[pygame.Rect]:
    """Each monitor, the main one first, less its taskbar, dock or menu bar."""
    areas = []
    for display, size in enumerate(pygame.display.get_desktop_sizes()):
        sides = (ctypes.c_int * 4)(0, 0, *size)
        _sdl().SDL_GetDisplayUsableBounds(display, sides)
        areas.append(pygame.Rect(*sides))
    return areas


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_on_desktop(window: pygame.Window) -> bool:
    """Neither minimised nor full screen."""
    return not _flags(window) & (_MINIMISED | _FULL_SCREEN)


def present(window: pygame.Window, patches: list[pygame.Rect]) -> None:
    """Like `flip`, for only some of the surface. The patches must lie inside it."""
    sides = (ctypes.c_int * (4 * len(patches)))(*(side for patch in patches for side in patch))
    native = _sdl().SDL_GetWindowFromID(window.id)
    if _sdl().SDL_UpdateWindowSurfaceRects(native, sides, len(patches)) != 0:
        window.flip()


def _flags(window: pygame.Window) -> int:
    return int(_sdl().SDL_GetWindowFlags(_sdl().SDL_GetWindowFromID(window.id)))
