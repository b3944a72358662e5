"""A shared screen: the public table, and a curtain before each secret."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.client.client_game import AnyClientGame
from game.presentation.presenter import Occasion
from game.presentation.situation import Situation
from game.text.message import _
from game.ui.engine.scene_stack import SceneStack
from game.ui.session.window_session import HandPrivacy, WindowSession
from game.ui.table.scene import AnyTableScene
from game.ui.table.television import AnyTelevision, CouchPrompt
from game.ui.widgets.dialog import Answer


class Couch:
    """The television is given only the public view, so it has no secret to let slip."""

    def __init__(
        self,
        stack: SceneStack,
        session: WindowSession,
        game: AnyClientGame,
        television: AnyTelevision,
        seats_table: Callable[[int], AnyTableScene],
    ) -> None:
        self.television = television
        self._stack = stack
        self._session = session
        self._game = game
        self._seats_table = seats_table
        self._own_tables: dict[int, AnyTableScene] = {}
        self._lifted: tuple[int, str] | None = None
        """The seat whose cards are on show, and the kind of its occasion."""
        self._volunteer: tuple[int, int] | None = None
        """A seat that has said yes to the room's question, and the decision that it faces."""

    @property
    def actor(self) -> int | None:
        """The seat that the screen is waiting for."""
        if self._lifted:
            return self._lifted[0]
        return self.television.couch_prompt.player if self.television.couch_prompt else None

    @property
    def actors_colour(self) -> int | None:
        return None if self.actor is None else self._session.lobby.chairs[self.actor].colour

    def update(self) -> None:
        if self._lifted and self._is_over(*self._lifted):
            self._drop_curtain()
        before = self.television.couch_prompt
        prompt = self._next_prompt() if self.television.timeline.idle and not self._lifted else None
        self.television.couch_prompt = prompt
        if (prompt and prompt.words) != (before and before.words):
            self._stack.dirty = True
            if prompt:
                self._refocus(self.television)
                self._stack.audio.play("turn")
                if self._stack.top is self.television:
                    self._stack.input_filter.screen_changed()

    def _is_over(self, seat: int, kind: str) -> bool:
        rules, table = self._game.rules, self._own_tables[seat]
        if seat not in self._session.lobby.yours:
            return True
        if self._session.hand_privacy is HandPrivacy.OPEN and not table.timeline.idle:
            return False  # Everyone is watching, so the turn is seen out here.
        return seat not in rules.due(table.view) or self._occasion(seat, table.view).kind != kind

    def _occasion(self, seat: int, view: object = None) -> Occasion[Any]:
        game = self._game
        return game.presenter.occasion(view or game.histories[seat].view, game.names[seat])

    def _next_prompt(self) -> CouchPrompt | None:
        guest = self._session.guest
        due = guest.seats_due()
        if not due or guest.awaits_host() or not self._shows_turn_of(due[0]):
            return None
        volunteer = next((seat for seat in due if self._volunteer == self._decision(seat)), None)
        seat = due[0] if volunteer is None else volunteer
        name, occasion = self._game.names[seat], self._occasion(seat)
        if occasion.forced:
            guest.move(seat, self._only_move(seat))
        elif occasion.open_prompt:
            return CouchPrompt(occasion.open_prompt, actor=seat, player=seat)
        elif occasion.question and volunteer is None:
            nobody = Answer(_("No one"), partial(self._refuse, due, occasion.refusal))
            names = (Answer(self._game.names[s], partial(self._step_forward, s)) for s in due)
            return CouchPrompt(occasion.question, (nobody, *names), banner=True)
        elif self._session.hand_privacy is not HandPrivacy.OPEN:
            show = Answer(_("Show my cards"), partial(self._lift, seat))
            back = Answer(_("Go back"), partial(self._step_forward, None))
            answers = (show,) if volunteer is None else (show, back)
            words = _("{name}’s turn: everyone else, look away", name=name)
            return CouchPrompt(words, answers, player=seat, banner=True)
        elif self._stack.top is self.television:
            self._lift(seat)
        return None

    def _shows_turn_of(self, seat: int) -> bool:
        """A seat's update and the public one are separate messages, so either may be ahead."""
        rules, public = self._game.rules, self.television.view
        own = self._game.histories[seat].view
        return seat in rules.due(public) and rules.turn(public, seat) == rules.turn(own, seat)

    def _only_move(self, seat: int) -> object:
        game = self._game
        situation: Situation[object] = Situation(game.setup.players)
        return game.presenter.present(game.histories[seat].view, situation).moves[0]

    def _decision(self, seat: int) -> tuple[int, int]:
        return seat, self._game.histories[seat].decision

    def _step_forward(self, seat: int | None) -> None:
        """Everyone is looking when the question is answered, so the curtain comes first."""
        self._volunteer = None if seat is None else self._decision(seat)
        self.television.couch_prompt = None

    def _refuse(self, seats: list[int], refusal: Any) -> None:
        self.television.couch_prompt = None
        for seat in seats:
            self._session.guest.move(seat, refusal)

    def _lift(self, seat: int) -> None:
        if seat not in self._own_tables:
            self._own_tables[seat] = self._seats_table(seat)
        self._own_tables[seat].catch_up()
        self._lifted, self.television.couch_prompt = (seat, self._occasion(seat).kind), None
        self._stack.show(self._own_tables[seat])
        self._refocus(self._own_tables[seat])

    def _refocus(self, table: AnyTableScene) -> None:
        if self._stack.top is table:
            self._stack.focus.reset()
            if self._stack.key_names:
                self._stack.focus.begin(table.controls())

    def _drop_curtain(self) -> None:
        """Those who looked away are now shown what happened."""
        self._lifted = None
        if self._session.hand_privacy is HandPrivacy.OPEN:
            self.television.catch_up()  # Nobody did.
        self._stack.show_unasked(self.television)
