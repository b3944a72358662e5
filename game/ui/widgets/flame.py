"""The campfire's flame."""

from pygame import FRect

from game.ui.engine.paint.canvas import Canvas

FRAMES = 12


def draw_flame(canvas: Canvas, rect: FRect, frame: int) -> None:
    def draw(on: Canvas, now: int) -> None:
        # Asking for them all has them loaded together, and keeps them in the store.
        pictures = [on.scaled(f"table/flame-{number}", rect) for number in range(FRAMES)]
        on.blit_at(pictures[now % FRAMES], rect)

    canvas.living(frame, draw)


def flame_over(hearth: FRect) -> FRect:
    """Its place on the picture of a hearth."""
    width, foot = hearth.w * 0.62, (hearth.centerx, hearth.centery + hearth.h * 0.14)
    return FRect(0, 0, width, width * 1.25).move_to(midbottom=foot)
