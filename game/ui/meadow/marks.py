"""Which cards and tokens glow, lift or follow the pointer."""

from collections.abc import Hashable
from dataclasses import replace
from typing import TYPE_CHECKING

from game.ui.engine.animation import Placement
from game.ui.engine.paint import theme
from game.ui.meadow.arrangement import ON_TOP
from game.ui.meadow.zoom import CardSpot

if TYPE_CHECKING:
    from game.ui.meadow.scene import MeadowScene

LIFT = 6
AT_A_PRICE = "#fff3c4"


def marked(
    scene: "MeadowScene", placements: dict[Hashable, Placement]
) -> dict[Hashable, Placement]:
    focus = scene.focus

    def change(key: Hashable, glow: str | None = None, lift: float = 0) -> None:
        if placement := placements.get(key):
            placements[key] = replace(
                placement,
                rect=placement.rect.move(0, -lift),
                glow=glow or placement.glow,
                layer=placement.layer + (3 if lift else 0),
            )

    for card in _invited(scene):
        way = scene.fit(card)
        change(card, AT_A_PRICE if way and way.discards else theme.PLAYABLE)
    chosen = _chosen(scene)
    for key in chosen:
        change(key, theme.BLUE, LIFT if isinstance(key, int) else 0)
    spot = focus.control
    if isinstance(spot, CardSpot) and spot.cards[0] not in chosen and not focus.dragging:
        change(spot.cards[0], lift=LIFT if spot.action or spot.cards[0] in scene.hand else 0)
    carried = scene.selection.card if scene.selection.token is None else _token(scene)
    if focus.dragging and focus.pointer and (placement := placements.get(carried)):
        rect = placement.rect.move_to(center=focus.pointer)
        placements[carried] = replace(placement, rect=rect, layer=ON_TOP, held=True)
    return placements


def _token(scene: "MeadowScene") -> Hashable:
    return "token", scene.seat, scene.selection.token


def _invited(scene: "MeadowScene") -> set[int]:
    """The cards that a click would play or keep."""
    if scene.settling:
        return {scene.cards.side(0), scene.cards.side(1)}
    return scene.playable.union(scene.view.hand.glimpse)


def _chosen(scene: "MeadowScene") -> set[Hashable]:
    """What is selected, and what the move being considered would take."""
    selection, board, offer = scene.selection, scene.view.table.board, scene.pointed_offer()
    slots = {*(offer.slots if offer else ()), *([] if selection.slot is None else [selection.slot])}
    return {selection.card, _token(scene), *(board[slot] for slot in slots)} - {None}
