"""The game's words, and what a player can point at. The phone page needs nothing more."""

from game.presentation.decision import (
    NOTHING,
    Choice,
    Decision,
    Finality,
    Prompt,
    Target,
    TargetState,
)
from game.presentation.log_line import LogLine
from game.presentation.options import Option
from game.presentation.presenter import Presenter
from game.text.message import _, ngettext
from tests.toy_game.rules import Dealt, HighCard, Play, Played, TookTrick

_WINNER = Option(
    "winner",
    _("Winning card"),
    _("Sets which card takes the trick."),
    {"highest": _("Highest"), "lowest": _("Lowest")},
)
_RULES = {
    "highest": _("The highest card takes the trick."),
    "lowest": _("The lowest card takes the trick."),
}


class TrickCard(Target, frozen=True, tag="trick"):
    card: int


class HandCard(Target, frozen=True, tag="hand"):
    card: int


class HighCardPresenter(Presenter):
    short_title = HighCard.title
    blurb = _("Take the most of four tricks.")
    options = (_WINNER,)

    def present(self, view, situation, selection=NOTHING):
        targets = {}
        for place, card in enumerate(view.table.trick):
            note = _("{name} played it.", name=situation.names[view.table.player_of(place)])
            targets[TrickCard(card)] = TargetState(_name(card), note=note)
        for card in view.hand:
            targets[HandCard(card)] = self._held(view, card, situation.may_move)
        return Decision(self._prompt(view, situation), targets)

    def describe(self, view, move):
        return _("Play the {card}", card=move.card)

    def objection(self, view, move):
        if view.seat not in self.rules.due(view):
            return _("It is not your turn.")
        return _("That card is not in your hand.")

    def narrate(self, view, event, names):
        match event:
            case Dealt():
                yield LogLine(_("The cards are dealt."))
            case Played(seat, card):
                yield LogLine(_("{name} plays the {card}.", name=names[seat], card=card), seat)
            case TookTrick(seat):
                yield LogLine(_("{name} takes the trick.", name=names[seat]), seat)

    def count_cards(self):
        return ngettext("{count} card", "{count} cards", self.rules.cards.highest)

    def _held(self, view, card, may_move):
        move, note = Play(card), _("In your hand.")
        if move not in self.rules.legal_moves(view):
            return TargetState(_name(card), reason=self.objection(view, move), note=note)
        if not may_move:
            return TargetState(_name(card), note=note)
        choice = Choice(self.describe(view, move), (move,), (HandCard(card),), Finality.FINAL)
        return TargetState(_name(card), (choice,), note=note, press=choice)

    def _prompt(self, view, situation):
        due = self.rules.due(view)
        if view.seat in due:
            rule = _RULES[self.rules.options["winner"]]
            return Prompt(_("Your turn."), rule, mine=situation.may_move)
        if not due:
            return Prompt(situation.latest or _("The game is over."))
        return Prompt(situation.waiting_for(due), situation.latest)


def _name(card):
    return _("Card {number}", number=card)
