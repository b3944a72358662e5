"""Which of the decision's words a seat's Meadow table shows for what is pointed at."""

from collections.abc import Hashable

from game.meadow.presentation import targets as t
from game.presentation.decision import Mark, Prompt
from game.text.message import Text
from game.ui.meadow.display import MeadowDisplay


def card_note(display: MeadowDisplay, key: Hashable) -> Text:
    """Why an unplayed card cannot be played, or what it would cost."""
    state = display.state(key)
    if state is None or not isinstance(key, t.Slot | t.HandCard | t.GlimpsedCard):
        return ""
    if display.behind and isinstance(key, t.Slot):
        return ""  # Another card may lie there by now.
    tag_says_all = isinstance(key, t.HandCard) and state.choices and Mark.COSTLY not in state.marks
    return "" if tag_says_all else state.caption()


def prompt_with_note(display: MeadowDisplay) -> Prompt:
    """Whose move it is, and then what is pointed at or else what to do."""
    decision, key = display.decision, display.pointed
    if isinstance(key, t.Gap | t.CampfireAction | t.Benches) and (state := display.state(key)):
        note = state.reason
    else:
        note = "" if decision.marked(Mark.SELECTED) else card_note(display, key)
    return decision.prompt._replace(advice=note) if note else decision.prompt
