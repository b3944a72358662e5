"""Where a card or a token lies, and how it is marked there."""

import math
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface

from game.ui.engine.geometry import centred
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas, Face, Point

MARGIN = 12
"""Round a card, for its shadow and its glow."""
FINENESS = 2
"""A tilted card is painted so many times too large, or turning it would blur its words."""


@dataclass(frozen=True)
class Placement:
    rect: FRect
    face: Face
    glow: str | None = None
    layer: int = 0
    card: bool = True
    """A card casts a card's shadow. Tokens have other shapes."""
    held: bool = False
    """Under the pointer's drag, so it follows at once and passes over everything."""
    tilt: float = 0
    """In degrees, clockwise."""
    ring: int | None = None
    """The colour of the player whose latest turn put it here."""


def draw_beneath(canvas: Canvas, rect: FRect, placement: Placement) -> None:
    """The shadow, the glow and the ring of something that lies flat."""
    radius = 10 if placement.card else rect.w / 2
    if placement.glow:
        edge = rect.inflate(6, 6) if placement.card else rect
        canvas.halo(edge, placement.glow, 7, hollow=placement.card)
        canvas.box(rect.inflate(6, 6), placement.glow, radius)
    elif placement.ring is not None:
        canvas.box(rect.inflate(9, 9), theme.CARD, radius + 2)
        canvas.box(rect.inflate(7, 7), theme.player_colour(placement.ring), radius + 1)
    elif placement.card:
        canvas.shadow(rect)


def draw_above(canvas: Canvas, rect: FRect, placement: Placement) -> None:
    """A ring's colour never travels without its player's shape."""
    if placement.ring is not None and placement.card:
        decorations.piece(canvas, placement.ring, rect.midtop, 14)


@dataclass(frozen=True)
class Tilted:
    """A face that lies askew, with all that is drawn round it."""

    face: Face
    size: Point
    tilt: float
    glow: str | None
    ring: int | None
    side: str = "front"

    @classmethod
    def of(cls, placement: Placement) -> "Tilted":
        return cls(
            placement.face, placement.rect.size, placement.tilt, placement.glow, placement.ring
        )

    @property
    def bounds(self) -> Point:
        (w, h), lean = self.size, abs(math.sin(math.radians(self.tilt)))
        return w + h * lean + 2 * MARGIN, h + w * lean + 2 * MARGIN

    def paint(self, canvas: Canvas) -> None:
        fineness = max(1, FINENESS / canvas.scale**0.5)
        size = [round((side + 2 * MARGIN) * canvas.scale * fineness) for side in self.size]
        flat = Canvas(Surface(size, pygame.SRCALPHA), canvas.scale * fineness)
        rect = centred(self.size, flat.area)
        placement = Placement(rect, self.face, self.glow, ring=self.ring)
        draw_beneath(flat, rect, placement)
        flat.face(self.face, rect)
        draw_above(flat, rect, placement)
        turned = pygame.transform.rotozoom(flat.surface, -self.tilt, 1)
        turned = pygame.transform.smoothscale_by(turned, 1 / fineness)
        canvas.put(turned, *turned.get_rect(center=canvas.surface.get_rect().center).topleft)
