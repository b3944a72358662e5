"""The scores through a game, as lines."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas

OVERSAMPLING = 2


@dataclass(frozen=True, eq=False)
class ScoreGraph:
    scores: tuple[tuple[int, ...], ...]
    """For each moment, one for each colour."""
    colours: tuple[str, ...]
    side: str = "front"

    def height_of(self, score: int, height: float) -> float:
        """From the top."""
        return height * (0.92 - 0.84 * score / max(1, *map(max, self.scores)))

    def paint(self, canvas: Canvas) -> None:
        width, height = (side * OVERSAMPLING for side in canvas.surface.size)
        large, pitch = Surface((width, height)), width / max(1, len(self.scores) - 1)
        large.fill(theme.CARD)
        heights = {score: self.height_of(score, height) for score in set(sum(self.scores, ()))}
        for colour, line in zip(self.colours, zip(*self.scores, strict=True), strict=True):
            points = [(pitch * moment, heights[score]) for moment, score in enumerate(line)]
            pygame.draw.lines(
                large, colour, False, points[:1] + points, canvas.px(2 * OVERSAMPLING)
            )
        canvas.surface.blit(pygame.transform.smoothscale(large, canvas.surface.size))
