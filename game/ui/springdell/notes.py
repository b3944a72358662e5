"""What the prompt says of the card that is pointed at."""

from game.presentation.decision import Mark, Prompt
from game.springdell.presentation.arithmetic import pick_sum
from game.springdell.presentation.targets import SpringdellCard, TownCard
from game.text.formats import joined
from game.text.message import Text, _
from game.ui.springdell.display import SpringdellDisplay, pointed_card, previewed_pick
from game.ui.springdell.faces import shows_text
from game.ui.springdell.sprites import Placements
from game.ui.springdell.zoom import card_lines


def prompt_with_note(display: SpringdellDisplay, placements: Placements, lingering: bool) -> Prompt:
    """A pick's sum is given at once. Other notes wait until the pointer has come to rest."""
    prompt, note = display.decision.prompt, pointed_sum(display, display.seat)
    if not note and lingering and not display.decision.marked(Mark.SELECTED):
        note = _note(display, placements)
    return Prompt(prompt.heading, note, prompt.mine) if note else prompt


def pointed_sum(display: SpringdellDisplay, picker: int | None) -> Text:
    if picker is None or not (pick := previewed_pick(display)):
        return ""
    return pick_sum(display.rules.cards, display.view.table, pick.table, picker)


def _note(display: SpringdellDisplay, placements: Placements) -> Text:
    """Nothing for a card of the hand or the trick that shows its own text."""
    card = pointed_card(display)
    if card is None or card not in placements:
        return ""
    name, words, note = (line for line, style in card_lines(display, card))
    if isinstance(display.pointed, SpringdellCard):
        return note
    legible = shows_text(display.rules.cards.type_of[card], placements[card].rect)
    if legible and not isinstance(display.pointed, TownCard):
        return ""
    return _("{card}: {note}", card=name, note=note if legible else joined([words, note]))
