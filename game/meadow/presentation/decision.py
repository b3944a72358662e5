"""What a Meadow player can do with each target, or why nothing."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from game.meadow.presentation import targets as t
from game.meadow.presentation.choices import (
    ACTIONS,
    END_TURN,
    PLAY_ONE,
    MeadowChoice,
    choices_by_target,
)
from game.meadow.presentation.move_words import notch_name
from game.meadow.presentation.names import card_name, symbol_names
from game.meadow.presentation.prompts import prompt
from game.meadow.presentation.reasons import OUT_OF_REACH, goal_shortfall, objection, shortfall
from game.meadow.rules import board, moves
from game.meadow.rules.cards import CardSet
from game.meadow.rules.legal_moves import claimable, legal_moves
from game.meadow.rules.placement import fit
from game.meadow.rules.state import View
from game.presentation.decision import NOTHING, Decision, Mark, Selection, Target, TargetState
from game.presentation.situation import Situation
from game.text.message import Text, _, ngettext, pgettext

_State: TypeAlias = TargetState[moves.Move]
_States: TypeAlias = Iterator[tuple[Target, _State]]

_ACTION_NOTES = {
    board.TAKE_ANY: _("Take any card from the board, but play none this turn."),
    board.TAKE_ROADS: _("Each landscape needs a free road."),
    board.LOOK: _("Look at the top three cards of a deck, and keep one."),
    board.PLAY_TWO: _("Play up to two cards from your hand."),
}
_READY = pgettext("a card or a goal whose needs are met", "Ready")


def present(
    cards: CardSet, view: View, situation: Situation[View], selection: Selection
) -> Decision[moves.Move]:
    if view.seat is None:
        return Decision(prompt(cards, view, situation, (), NOTHING, has_list=False))
    legal = legal_moves(cards, view) if situation.may_move else ()
    selection = selection if legal else NOTHING
    targets = dict(_Targets(cards, view, situation, legal, selection).all())
    for target in selection & targets.keys():
        targets[target] = replace(targets[target], marks=targets[target].marks | {Mark.SELECTED})
    aim = next((target for target in selection if isinstance(target, t.Slot | t.Site)), None)
    listed = targets[aim].choices if aim in targets else ()
    automatic = next((choice for choice in targets[t.EndTurn()].choices if choice.after), None)
    words = prompt(cards, view, situation, legal, selection, has_list=bool(listed))
    return Decision(words, targets, listed, automatic)


class _Targets:
    def __init__(
        self,
        cards: CardSet,
        view: View,
        situation: Situation[View],
        legal: Sequence[moves.Move],
        selection: Selection,
    ) -> None:
        assert view.seat is not None
        self._cards = cards
        self._view = view
        self._table = view.table
        self._area = view.table.areas[view.seat]
        self._names = situation.names
        self._selection = selection
        self._token = frozenset(each for each in selection if isinstance(each, t.PathToken))
        self._choices = choices_by_target(cards, view, situation, legal)
        self._moving = bool(legal)
        self._placing = self._moving and view.table.step == "place"

    def all(self) -> _States:
        yield from self._tokens()
        yield from self._sites()
        yield from self._slots()
        yield from self._actions()
        yield from self._gaps()
        yield from self._decks()
        yield from self._hand()
        yield from self._places()
        yield from self._cards_on_offer()
        yield t.EndTurn(), self._direct(t.EndTurn(), END_TURN)

    def _fitting(self, target: Target, selected: Selection) -> tuple[MeadowChoice, ...]:
        choices = self._choices.get(target, ())
        return tuple(choice for choice in choices if selected.issubset(choice.targets))

    def _direct(self, target: Target, name: Text, reason: Text = "", note: Text = "") -> _State:
        """A target whose one choice is made by pressing it."""
        if choices := self._fitting(target, NOTHING):
            marks = frozenset({Mark.READY})
            return TargetState(name, choices, note=note, marks=marks, press=choices[0])
        return TargetState(name, reason=reason, note=note)

    def _selecting(self, selection: Selection) -> MeadowChoice | Selection:
        """By the fire a lone choice is made at once, since it can be undone."""
        site = next((target for target in selection if isinstance(target, t.Site)), None)
        if site is None or site.index in board.NOTCHES or selection == {site}:
            return selection
        choices = self._fitting(site, selection)
        return choices[0] if len(choices) == 1 else selection

    def _tokens(self) -> _States:
        for value in self._area.tokens:
            token, press = t.PathToken(value), None
            if self._placing:
                others = self._selection - self._token
                press = NOTHING if token in self._token else self._selecting(others | {token})
            name = _("Token {token}", token=board.token_label(value))
            yield token, TargetState(name, press=press)

    def _sites(self) -> _States:
        size = self._table.size
        groups = {size.campfire: _("Campfire"), size.benches: _("Benches")}
        for site in board.NOTCHES:
            if self._placing and self._table.sites[site] is None:
                yield t.Site(site), self._site(site, notch_name(site))
        for sites, name in groups.items() if self._placing else ():
            free = [site for site in sites if self._table.sites[site] is None]
            yield from ((t.Site(site), self._site(free[0], name)) for site in free)

    def _site(self, site: int, name: Text) -> _State:
        press = self._selecting(self._token | {t.Site(site)})
        return TargetState(name, self._fitting(t.Site(site), self._token), press=press)

    def _slots(self) -> _States:
        taking = self._moving and self._table.step in ("draft", "place", "take")
        for index, card in enumerate(self._table.board):
            slot = t.Slot(index)
            choices = self._fitting(slot, self._token)
            reason = OUT_OF_REACH if self._placing and not choices else ""
            name = pgettext("a slot of the board", "Empty")
            note: Text = _("There is no card here to take.")
            if card is not None:
                name, note = card_name(self._cards.all[card]), self._prospect(card)
            if choices and self._table.step == "draft":
                note = _("The row comes with the top card of deck N.")
            press = self._token | {slot} if taking else None
            yield slot, TargetState(name, choices, reason, note, press=press)

    def _actions(self) -> _States:
        for action, name in ACTIONS.items():
            yield self._action(
                t.CampfireAction(action), name, _ACTION_NOTES[action], moves.Camp(action, action)
            )
        note = _("Any token will do. You take no card, and claim no goal.")
        any_token = next(iter(self._area.tokens), board.WILD)
        yield self._action(t.Benches(), PLAY_ONE, note, moves.Bench(any_token))

    def _action(
        self, target: Target, name: Text, note: Text, usual: moves.Move
    ) -> tuple[Target, _State]:
        choices = self._fitting(target, self._token)
        barred = self._placing and target not in self._choices
        reason = objection(self._cards, self._view, usual) if barred else ""
        return target, TargetState(name, choices, reason, note)

    def _gaps(self) -> _States:
        table, within_reach = self._table, claimable(self._table, self._area)
        for index, bonus in enumerate(table.gaps):
            gap = t.Gap(index)
            name = _("Goal: {symbols}", symbols=symbol_names(table.neighbours(index)))
            if bonus:
                note = ngettext(
                    "{name} claimed it for {count} point.",
                    "{name} claimed it for {count} points.",
                    bonus.points,
                    name=self._names[bonus.seat],
                )
                yield gap, TargetState(name, note=note)
            else:
                state = self._direct(gap, name, goal_shortfall(table, self._area, index))
                waiting = index in within_reach and not state.choices
                yield gap, replace(state, tag=_READY) if waiting else state

    def _decks(self) -> _States:
        for deck in dict.fromkeys(self._table.feeds):
            if (top := t.DeckTop(deck)) in self._choices:
                size = self._table.piles[deck].size
                note = ngettext("It has {count} card.", "It has {count} cards.", size)
                yield top, self._direct(top, _("Deck {deck}", deck=deck), note=note)

    def _hand(self) -> _States:
        for card in self._view.hand.cards:
            held, name, offer = (
                t.HandCard(card),
                card_name(self._cards.all[card]),
                self._table.offer,
            )
            if offer and card == offer.card:
                note, tag = (
                    _("You are paying for it."),
                    pgettext("a card being paid for", "Playing"),
                )
                yield held, TargetState(name, note=note, tag=tag, marks=frozenset({Mark.CHOSEN}))
            elif offer and held in self._choices:
                choices, note = self._fitting(held, NOTHING), _("It would go under its deck.")
                yield held, TargetState(name, choices, "", note, _("Discard"), press=choices[0])
            else:
                yield held, self._playable(held, name)

    def _playable(self, held: t.HandCard, name: Text) -> _State:
        card, area = held.card, self._area
        note = self._prospect(card)
        if card in area.resting:
            return TargetState(name, reason=note, tag=pgettext("a card of action 1", "Waits"))
        way = fit(card, self._cards.all[card], area, self._spare_cards(card))
        if way is None or not area.meadow.columns:
            return TargetState(name, reason=note)
        price = _("Pay {discards}", discards=way.discards) if way.discards else ""
        marks = frozenset({Mark.COSTLY} if price else ())
        if choices := self._fitting(held, NOTHING):
            press = NOTHING if held in self._selection else frozenset({held})
            tag = price or pgettext("a card that can be played", "Play")
            return TargetState(name, choices, "", note, tag, marks | {Mark.READY}, press)
        not_now = moves.Play(card, way.places[0])
        reason = objection(self._cards, self._view, not_now) if self._moving else ""
        return TargetState(name, (), reason, note, price or _READY, marks)

    def _places(self) -> _States:
        for held in self._selection:
            for choice in self._choices.get(held, ()) if isinstance(held, t.HandCard) else ():
                yield choice.targets[-1], TargetState(choice.label, (choice,), press=choice)

    def _cards_on_offer(self) -> _States:
        offered: dict[Target, int] = {t.GlimpsedCard(c): c for c in self._view.hand.glimpse}
        if self._table.step == "opening" and not self._area.meadow.columns:
            offered = {t.StartingSide(side): self._cards.side(side) for side in (0, 1)}
        for target, index in offered.items():
            card = self._cards.all[index]
            state = self._direct(target, card_name(card), note=self._prospect(index))
            way = fit(index, card, self._area, self._spare_cards(index))
            costly = {Mark.COSTLY} if way and way.discards else set()
            yield target, replace(state, marks=state.marks | costly)

    def _prospect(self, index: int) -> Text:
        """What stands between an unplayed card and the meadow."""
        if not self._area.meadow.columns:
            return ""
        lack = shortfall(index, self._cards.all[index], self._area, self._spare_cards(index))
        return lack or _("You have all that it needs.")

    def _spare_cards(self, index: int) -> int:
        return len(self._view.hand.cards) - (index in self._view.hand.cards)
