"""Where each target can be pointed at on a Springdell table. The scene adds the actions."""

from collections.abc import Hashable, Iterator, Mapping

from game.presentation.decision import Mark
from game.springdell.presentation import targets as t
from game.springdell.presentation.decision import asks_for_forest
from game.springdell.rules.state import View
from game.ui.engine.control import Control
from game.ui.engine.placement import Placement
from game.ui.springdell.display import SpringdellDisplay
from game.ui.springdell.faces import Building
from game.ui.springdell.layout import Layout
from game.ui.widgets.buttons import Button, Tone


def card_controls(view: View, placements: Mapping[Hashable, Placement]) -> list[Control]:
    """One for each card that lies face up. Of a stack, only the top card can be reached."""
    kinds = {
        each.face.kind: key
        for key, each in placements.items()
        if key in view.table.springdell and isinstance(each.face, Building)
    }
    covered = set(view.table.springdell).difference(kinds.values())
    return [
        Control(t.card_target(view, key), placement.rect, preferred=True, zooms=True)
        for key, placement in placements.items()
        if isinstance(key, int) and key not in covered
    ]


def forest_buttons(display: SpringdellDisplay, layout: Layout) -> Iterator[Control]:
    if not asks_for_forest(display.view):
        return
    add, subtract, decline = layout.forest_buttons
    places = {t.NoForest(): decline, t.Planting("add"): add, t.Planting("subtract"): subtract}
    for target, rect in places.items():
        if state := display.state(target):
            usual: Tone = "go" if target == t.NoForest() else "plain"
            tone: Tone = "chosen" if Mark.CHOSEN in state.marks else usual
            detail = state.note or state.reason
            yield Button(
                target, rect, None, state.name, tone, detail, on_ground=True, preferred=True
            )
