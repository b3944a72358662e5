"""Every Meadow card as the game draws it, full and compact, for looking over.

uv run python -m tools.art.contact_sheets [--into FOLDER]
"""

from pathlib import Path

import click
import pygame
from pygame import FRect

from game.meadow.rules.meadow_rules import MeadowRules
from game.storage.card_files import load_cards
from game.ui.engine.paint.canvas import Canvas
from game.ui.meadow.faces import CARD, CardFace
from game.ui.meadow.full_face import Full, full_size
from tools.testing.ui_driver import open_unseen_display

WIDTH = 2040
GAP = 8
CARDS_A_SHEET = 32


def sheet(faces: list[tuple[Full | CardFace, tuple[float, float]]]) -> pygame.Surface:
    rects, x, y, height = [], GAP, GAP, max(size[1] for _, size in faces)
    for _, size in faces:
        if x + size[0] > WIDTH:
            x, y = GAP, y + height + GAP
        rects.append(FRect((x, y), size))
        x += size[0] + GAP
    canvas = Canvas(pygame.Surface((WIDTH, y + height + GAP)), 1)
    canvas.surface.fill("#2f4238")
    for (face, _), rect in zip(faces, rects, strict=True):
        canvas.face(face, rect)
    return canvas.surface


@click.command()
@click.option("--into", type=click.Path(path_type=Path), default="screenshots")
def main(into: Path) -> None:
    open_unseen_display()
    into.mkdir(parents=True, exist_ok=True)
    cards = sorted(
        load_cards(MeadowRules).all,
        key=lambda card: (not card.symbols, card.symbols[:1], card.type),
    )
    pygame.image.save(sheet([(CardFace(card), CARD) for card in cards]), into / "cards-compact.png")
    for number, first in enumerate(range(0, len(cards), CARDS_A_SHEET), start=1):
        faces = [(Full(card), full_size(card)) for card in cards[first : first + CARDS_A_SHEET]]
        pygame.image.save(sheet([*faces]), into / f"cards-{number}.png")


if __name__ == "__main__":
    main()
