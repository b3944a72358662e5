"""A shared screen: the public table, and a curtain before each secret."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.client.guest import ClientGame
from game.core.rules import Occasion
from game.ui.session.window_session import Secrets, WindowSession
from game.ui.table.game_window import TABLES
from game.ui.table.scene import TableScene
from game.ui.table.television import Call
from game.ui.widgets.dialog import Answer

if TYPE_CHECKING:
    from game.ui.app import App


class Couch:
    """The television is given only the public view, so it has no secret to let slip."""

    def __init__(self, app: "App", session: WindowSession, game: ClientGame) -> None:
        self._app = app
        self._session = session
        self._game = game
        self._tables = TABLES[game.rules.name]
        self.television = self._tables.television(app, session, game)
        self._own_tables: dict[int, TableScene[Any, Any, Any]] = {}
        self._lifted: tuple[int, Occasion] | None = None
        self._volunteer: tuple[int, int] | None = None
        """A seat that has said yes to the room's question, and the decision that it faces."""
        self.was_shared = False
        """Whether several people have played at this screen."""

    @property
    def actor(self) -> int | None:
        """The seat that the screen is waiting for."""
        if self._lifted:
            return self._lifted[0]
        return self.television.call.player if self.television.call else None

    def update(self) -> None:
        self.was_shared |= len(self._session.lobby.yours) > 1
        if self._lifted and self._is_over(*self._lifted):
            self._drop_curtain()
        before = self.television.call
        call = self._next_call() if self.television.timeline.idle and not self._lifted else None
        self.television.call = call
        if (call and call.words) != (before and before.words):
            self._app.dirty = True
            if call:
                self._refocus(self.television)
                self._app.audio.play("turn")
                if self._app.top is self.television:
                    self._app.input_filter.screen_changed()

    def _is_over(self, seat: int, occasion: Occasion) -> bool:
        rules, table = self._game.rules, self._own_tables[seat]
        if seat not in self._session.lobby.yours:
            return True
        if self._session.secrets is Secrets.OPEN and not table.timeline.idle:
            return False  # Everyone is watching, so the turn is seen out here.
        return seat not in rules.due(table.view) or rules.occasion(table.view) != occasion

    def _occasion(self, seat: int) -> Occasion:
        return self._game.rules.occasion(self._game.histories[seat].view)

    def _next_call(self) -> Call | None:
        guest, rules = self._session.guest, self._game.rules
        due = guest.seats_due()
        if not due or guest.awaits_host():
            return None
        volunteer = next((seat for seat in due if self._volunteer == self._decision(seat)), None)
        seat = due[0] if volunteer is None else volunteer
        name, occasion = self._game.names[seat], self._occasion(seat)
        if occasion.forced:
            guest.move(seat, rules.legal_moves(self._game.histories[seat].view)[0])
        elif occasion.open:
            return Call(f"{name}, {occasion.task}", actor=seat, player=seat)
        elif occasion.question and volunteer is None:
            nobody = Answer("No one", partial(self._refuse, due, occasion.refusal))
            names = (Answer(self._game.names[s], partial(self._step_forward, s)) for s in due)
            return Call(occasion.question, (nobody, *names), banner=True)
        elif self._session.secrets is not Secrets.OPEN:
            show = Answer("Show my cards", partial(self._lift, seat))
            back = Answer("Go back", partial(self._step_forward, None))
            answers = (show,) if volunteer is None else (show, back)
            words = f"{name}’s turn: everyone else, look away"
            return Call(words, answers, player=seat, banner=True)
        elif self._app.top is self.television:
            self._lift(seat)
        return None

    def _decision(self, seat: int) -> tuple[int, int]:
        return seat, self._game.histories[seat].decision

    def _step_forward(self, seat: int | None) -> None:
        """Everyone is looking when the question is answered, so the curtain comes first."""
        self._volunteer = None if seat is None else self._decision(seat)
        self.television.call = None

    def _refuse(self, seats: list[int], refusal: Any) -> None:
        self.television.call = None
        for seat in seats:
            self._session.guest.move(seat, refusal)

    def _lift(self, seat: int) -> None:
        if seat not in self._own_tables:
            self._own_tables[seat] = self._tables.seat(self._app, self._session, self._game, seat)
        self._own_tables[seat].catch_up()
        self._lifted, self.television.call = (seat, self._occasion(seat)), None
        self._app.show(self._own_tables[seat])
        self._refocus(self._own_tables[seat])

    def _refocus(self, table: TableScene[Any, Any, Any]) -> None:
        if self._app.top is table:
            self._app.focus.reset()
            if self._app.key_names:
                self._app.focus.begin(table.controls())

    def _drop_curtain(self) -> None:
        """Those who looked away are now shown what happened."""
        self._lifted = None
        if self._session.secrets is Secrets.OPEN:
            self.television.catch_up()  # Nobody did.
        self._app.show_unasked(self.television)
