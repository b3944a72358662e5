"""Who is at the table during a game, and what the host can do about an empty seat."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.registry import GAMES
from game.text.prose import listing
from game.ui.engine.control import Action, Control
from game.ui.engine.geometry import centred, inset, rows
from game.ui.engine.input import Key
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.engine.text_entry import Entry
from game.ui.session.window_session import WindowSession
from game.ui.table.free_seats import FreeSeatsScene, can_ask, draw_seat_row, visitor_name
from game.ui.table.house_rules import HouseScene
from game.ui.table.phone_code import PhoneCodeScene
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.text_dialog import TextDialog
from net.protocol.messages import (
    MAX_CHAIRS,
    MAX_NAME,
    AnswerSeatRequest,
    ArrangeChair,
    Chair,
    GiveSeat,
    Lobby,
    SeatRequest,
)

LATEST_VISITORS = 6
BUTTON_STEP = 150


def whereabouts(chair: Chair) -> str:
    person = {"here": "", "wanted": "needs a player", None: ""}.get(chair.person, chair.person)
    return ", ".join(filter(None, [person, chair.bot and f"{chair.bot} bot"]))


def company(lobby: Lobby) -> str:
    """The evening's wins, and who is watching."""
    wins = ", ".join(f"{name} {count}" for name, count in lobby.tally)
    visitors = listing(visitor.name for visitor in lobby.visitors)
    return "   ·   ".join(
        filter(None, [wins and f"Wins: {wins}", visitors and f"Watching: {visitors}"])
    )


class PlayersScene(Scene):
    overlay = True

    def __init__(self, stack: SceneStack, session: WindowSession) -> None:
        self._stack = stack
        self._session = session

    def controls(self) -> list[Control]:
        panel, stack, lobby = self._panel(), self._stack, self._session.lobby
        controls: list[Control] = []
        for seat, chair, place in self._rows():
            for i, (label, action) in enumerate(self._actions(seat, chair).items(), start=1):
                rect = FRect(place.right - i * BUTTON_STEP, place.centery - 20, BUTTON_STEP - 8, 40)
                tone: Tone = "go" if label == "Answer…" else "plain"
                controls.append(Button(f"{label}:{seat}", rect, action, label, tone))
        rect = FRect(panel.x + 32, panel.bottom - 72, 180, 48)
        if lobby.owner and lobby.stage == "playing":
            house = partial(stack.push, HouseScene(stack, self._session))
            controls.append(Button("house", rect, house, "House rules"))
        if lobby.phone_link:
            code = partial(stack.push, PhoneCodeScene(stack, lobby.phone_link))
            controls.append(Button("phones", rect.move(190, 0), code, "Code for phones"))
        done = rect.move_to(right=panel.right - 32)
        return [*controls, Button("done", done, self.back, "Done", "go", preferred=True)]

    def draw(self, canvas: Canvas) -> None:
        panel, session = self._panel(), self._session
        canvas.veil(0.6)
        ornaments.panel(canvas, panel)
        canvas.text("Players", theme.HEADING, (panel.x + 32, panel.y + 46))
        if session.link.addresses and not session.link.private:
            address = f"Join at {session.link.addresses[0].short}"
            canvas.text(address, theme.NOTE, (panel.right - 32, panel.y + 48), "right")
        for seat, chair, place in self._rows():
            draw_seat_row(canvas, chair, place)
            askers = listing(request.name for request in self._requests(seat))
            note = f"asked for by {askers}" if askers else whereabouts(chair)
            x, y, room = place.x + 62, place.centery, place.w - 70 - 3 * BUTTON_STEP
            canvas.text(chair.name, theme.LABEL, (x, y - 11 if note else y), room=room)
            style = theme.NOTE.tinted(theme.MISSING if chair.away else theme.SOFT_INK)
            canvas.text(note, style, (x, y + 13), room=room)
        at = panel.x + 32, panel.bottom - 96
        canvas.text(company(session.lobby), theme.NOTE, at, room=panel.w - 64)

    def back(self) -> None:
        self._stack.pop()

    def _actions(self, seat: int, chair: Chair) -> dict[str, Action]:
        """From the right, so that a request which comes or goes moves no other button."""
        stack, session, lobby = self._stack, self._session, self._session.lobby
        if lobby.stage != "playing" or session.lost:
            return {}
        if seat in lobby.yours:
            return {"Give it up": partial(self._ask_to_give_up, seat, chair)}
        if not lobby.owner:
            ask = partial(stack.push, FreeSeatsScene(stack, session))
            return {"Ask for it…": ask} if chair.person == "wanted" and can_ask(lobby) else {}
        if chair.person == "here":
            return {}
        actions: dict[str, Action] = {"Give to…": partial(self._offer, seat, chair)}
        if not chair.bot:
            bot = ArrangeChair(seat, "bot", GAMES[lobby.game].usual_bot)
            actions["Let a bot play"] = partial(session.send, bot)
        if requests := self._requests(seat):
            actions["Answer…"] = partial(self._answer, requests[0], chair)
        return actions

    def _requests(self, seat: int) -> list[SeatRequest]:
        return [request for request in self._session.lobby.requests if request.seat == seat]

    def _changed(self, seat: int, chair: Chair) -> bool:
        """Whether a question about a seat, as it was, can no longer be acted on."""
        lobby = self._session.lobby
        same = lobby.stage == "playing" and lobby.chairs[seat : seat + 1] == (chair,)
        return self._session.lost is not None or not same

    def _ask(self, seat: int, chair: Chair, words: str, answers: list[Answer]) -> None:
        heading, changed = f"{chair.name}’s seat", partial(self._changed, seat, chair)
        self._stack.push(Dialog(self._stack, heading, words, answers, outdated=changed))

    def _ask_to_give_up(self, seat: int, chair: Chair) -> None:
        words = "The seat will be free, with its cards, for the host to give to someone or a bot."
        give_up = Answer("Give it up", partial(self._session.get_up, seat), "warn")
        self._ask(seat, chair, words, [give_up, Answer("Keep it")])

    def _answer(self, request: SeatRequest, chair: Chair) -> None:
        def confirm(accept: bool) -> None:
            self._session.send(AnswerSeatRequest(request.seat, request.visitor, accept))

        def outdated() -> bool:
            return self._changed(request.seat, chair) or request not in self._session.lobby.requests

        words = f"{request.name} asks to take this seat over, and will see its cards."
        answers = [
            Answer("Let them sit", partial(confirm, True), "go"),
            Answer("Say no", partial(confirm, False), "warn"),
            Answer("Not now"),
        ]
        heading = f"{chair.name}’s seat"
        self._stack.push(Dialog(self._stack, heading, words, answers, outdated=outdated))

    def _offer(self, seat: int, chair: Chair) -> None:
        lobby, send = self._session.lobby, self._session.send
        visitors = [v for v in lobby.visitors if v.number != lobby.number][-LATEST_VISITORS:]
        answers = [
            Answer(f"{visitor.name} (watching)", partial(send, GiveSeat(seat, visitor.number)))
            for visitor in visitors
        ]
        if chair.person != "wanted":
            answers.append(Answer("Nobody yet: make it free", partial(send, GiveSeat(seat))))
        here = Answer("Someone at this screen", partial(self._ask_name, seat, chair))
        self._ask(seat, chair, "", [*answers, here, Answer("Cancel")])

    def _ask_name(self, seat: int, chair: Chair) -> None:
        stack, session = self._stack, self._session
        name = Entry(visitor_name(session.lobby) or f"Player {seat + 1}", MAX_NAME)
        sit = Answer(
            "Sit down", lambda: session.send(GiveSeat(seat, session.lobby.number, name.value)), "go"
        )
        heading, changed = f"{chair.name}’s seat", partial(self._changed, seat, chair)
        stack.push(TextDialog(stack, heading, "Who is taking it?", ("name", name), sit, changed))
        stack.focus.key = "name"
        stack.focus.handle(Key.CONFIRM, stack.top.controls())

    def _panel(self) -> FRect:
        return centred((860, 600), self._stack.area)

    def _rows(self) -> Iterator[tuple[int, Chair, FRect]]:
        places = rows(inset(self._panel(), 32, 84, 32, 120), MAX_CHAIRS, 6)
        for seat, chair in enumerate(self._session.lobby.chairs):
            if chair.state == "taken":
                yield seat, chair, places[seat]
