"""Which cards glow and lift."""

from collections.abc import Hashable
from dataclasses import replace

from game.presentation.decision import Mark
from game.springdell.presentation.targets import CardTarget
from game.ui.engine.paint import theme
from game.ui.engine.placement import Placement
from game.ui.springdell.display import SpringdellDisplay


def marked(
    placements: dict[Hashable, Placement], display: SpringdellDisplay, lift: float
) -> dict[Hashable, Placement]:
    if display.behind:
        return placements
    placements = placements.copy()
    for target, state in display.decision.targets.items():
        if isinstance(target, CardTarget) and state.choices and target.card in placements:
            placement = placements[target.card]
            if target == display.pointed or Mark.SELECTED in state.marks:
                rect = placement.rect.move(0, -lift)
                placements[target.card] = replace(placement, rect=rect, glow=theme.BLUE, layer=1)
            elif Mark.READY in state.marks:
                placements[target.card] = replace(placement, glow=theme.PLAYABLE)
    return placements
