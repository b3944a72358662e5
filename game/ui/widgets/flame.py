"""The campfire's flame."""

from pygame import FRect

from game.ui.engine.paint.canvas import Canvas

FRAMES = 12


def draw_flame(canvas: Canvas, rect: FRect, frame: int) -> None:
    # Asking for them all has them loaded together, before the first is shown.
    pictures = [canvas.scaled(f"table/flame-{number}", rect) for number in range(FRAMES)]
    canvas.living(frame, lambda on, now: on.blit_at(pictures[now % FRAMES], rect))
