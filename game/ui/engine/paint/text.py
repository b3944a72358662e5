"""Measuring, wrapping and rendering text."""

import re
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Literal

import pygame
from pygame import Surface

from game.text.message import Text
from game.ui.engine.paint.cache import stored
from game.ui.engine.paint.theme import SHADE, Style, Typeface
from net.protocol.names import PICTOGRAPHS, printable

_FONT_FILES = {
    "body": "fontpkg_alegreya_sans/files/AlegreyaSans-Medium.ttf",
    "bold": "fontpkg_alegreya_sans/files/AlegreyaSans-Bold.ttf",
    "title": "fontpkg_lora/files/Lora[wght].ttf",
    "italic": "fontpkg_lora/files/Lora-Italic[wght].ttf",
    "digits": "fontpkg_lora/files/Lora[wght].ttf",
    "cjk": "noto_cjk_sans_jp_bold/NotoSansCJKjp-Bold.otf",
}
_THICKENING = {"title": 0.035, "digits": 0.06}
"""Lora is a variable font that loads only its regular weight."""
_JOINERS = re.compile("[\u200b-\u200d\ufe00-\ufe0f]")
# Hinting wrecks the spacing of small text, so it is set at this size or more and then shrunk.
_UNHINTED_SIZE = 48
_CAPITAL_HEIGHT = 0.65
LINE_HEIGHT = 1.2

_reading_size = 1.0


@lru_cache(maxsize=32)
def _font(typeface: Typeface | Literal["cjk"], size: int) -> pygame.Font:
    pygame.font.init()
    package, *path = _FONT_FILES[typeface].split("/")
    return pygame.Font(str(files(package).joinpath(*path)), size)


def _runs(text: str, typeface: Typeface, size: int) -> list[tuple[str, pygame.Font]]:
    """Fonts have no fallback, and do not tell what they lack, so letters are sorted by script."""

    def face_for(letter: str) -> Typeface | Literal["cjk"]:
        if "\u2e80" <= letter <= "\uffef" or letter >= "\U00020000":
            return "cjk"
        return "bold" if "\u0100" <= letter < "\u2000" and typeface != "body" else typeface

    if text and text.isascii() and text.isprintable():
        return [(text, _font(typeface, size))]
    shown = PICTOGRAPHS.sub("•", _JOINERS.sub("", printable(text)))
    return [("".join(run), _font(face, size)) for face, run in groupby(shown, face_for)]


def width(text: Text, style: Style) -> float:
    return _unhinted_width(str(text), style.typeface) * style.size / _UNHINTED_SIZE


@lru_cache(maxsize=4096)
def _unhinted_width(text: str, typeface: Typeface) -> int:
    return sum(font.size(run)[0] for run, font in _runs(text, typeface, _UNHINTED_SIZE))


def set_reading_size(factor: float) -> None:
    global _reading_size
    _reading_size = factor


def reading_size() -> float:
    return _reading_size


def for_reading(style: Style) -> Style:
    """A style at the player's text size, for wherever there is room to grow."""
    return style if _reading_size == 1 else style.sized(style.size * _reading_size)


def shrink(text: Text, style: Style, max_width: float, least: float) -> Style:
    """The style, made smaller if that is what it takes for the text to fit."""
    excess = width(text, style) / max(1, max_width - 0.01)
    return style.sized(max(least, style.size / excess)) if excess > 1 else style


def shorten(text: Text, style: Style, max_width: float) -> str:
    return _shorten(str(text), style, max_width)


@lru_cache(maxsize=1024)
def _shorten(text: str, style: Style, max_width: float) -> str:
    if width(text, style) <= max_width:
        return text
    while text and width(f"{text}…", style) > max_width:
        text = text[:-1].rstrip()
    return f"{text}…"


def wrap(text: Text, style: Style, max_width: float) -> tuple[str, ...]:
    return _wrap(str(text), style, max_width)


@lru_cache(maxsize=1024)
def _wrap(text: str, style: Style, max_width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", style) <= max_width:
            lines[-1] += f" {word}"
            continue
        if width(word, style) <= max_width:
            lines.append(word)
            continue
        lines.append("")
        for letter in word:  # A file's path, or Chinese, can be longer than a line.
            if lines[-1] and width(lines[-1] + letter, style) > max_width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


def height(text: Text, style: Style, max_width: float) -> float:
    return len(wrap(text, style, max_width)) * style.size * LINE_HEIGHT


@stored
def render(text: str, style: Style, scale: float) -> Surface:
    """One line, on a surface whose middle is the middle of the capital letters."""
    size = max(_UNHINTED_SIZE, round(style.size * scale))
    runs = _runs(text, style.typeface, size)
    weight = round(size * _THICKENING.get(style.typeface, 0))
    length = sum(font.size(run)[0] for run, font in runs)
    large = Surface((length + weight + 1, round(size * 1.4)), pygame.SRCALPHA)
    large.fill((*pygame.Color(style.colour)[:3], 0))
    x, baseline = 0, round(large.height + size * _CAPITAL_HEIGHT) // 2
    for run, font in runs:
        if advance := font.size(run)[0]:
            line = font.render(run, True, style.colour)
            large.fblits((line, (x + dx, baseline - font.get_ascent())) for dx in range(weight + 1))
            x += advance
    shrink = style.size * scale / size
    return pygame.transform.smoothscale(
        large, (max(1, round(large.width * shrink)), max(1, round(large.height * shrink)))
    )


@stored
def render_outlined(text: str, style: Style, scale: float, narrowed: float = 1) -> Surface:
    """`narrowed` is the share of their width that the letters keep."""
    fineness = 2 if scale < 2 else 1
    light = render(text, style, fineness * scale)
    if narrowed != 1:
        light = pygame.transform.smoothscale_by(light, (max(narrowed, 1 / light.width), 1))
    dark, edge = light.copy(), max(2, round(style.size * scale * fineness / 11))
    dark.fill(SHADE, special_flags=pygame.BLEND_RGB_MIN)
    large = Surface(light.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
    large.fill((*pygame.Color(SHADE)[:3], 0))
    round_it = (pygame.Vector2(edge, 0).rotate(30 * step) for step in range(12))
    large.fblits((dark, (round(edge + x), round(edge + y))) for x, y in round_it)
    large.blit(light, (edge, edge))
    return large if fineness == 1 else pygame.transform.smoothscale_by(large, 1 / fineness)
