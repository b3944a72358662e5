"""The first screen."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.client.remote_session import JoinConfig
from game.storage.guest_tokens import Ticket, delete_ticket, spare_tickets
from game.ui.engine.control import Control
from game.ui.engine.geometry import columns, rows
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.paint.theme import Style
from game.ui.engine.scene import Scene
from game.ui.menus.join import JoinScene
from game.ui.menus.saved_games import ContinueScene
from game.ui.services import Services
from game.ui.widgets.buttons import Button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.flame import draw_flame

MOST_TICKETS = 6
HEARTH = (264, 236)
"""From the middle of the picture, at 1280 by 720."""
CREDITS = (
    "Meadow is by Klemens Kalicki, and The Roads To Springdell by Talen Lee. "
    "Fireside is unofficial, with cards and pictures of its own."
)


class TitleScene(Scene):
    burns = True

    def __init__(self, services: Services) -> None:
        self._services = services
        self._tickets = list(spare_tickets())[:MOST_TICKETS]

    def controls(self) -> list[Control]:
        services = self._services
        host, join, couch, saved, learn, last = rows(
            FRect(110, services.stack.area.centery - 68, 320, 372), 6, 10
        )
        (resume, history), (settings, leave) = columns(saved, 2, 10), columns(last, 2, 10)
        controls: list[Control] = [
            Button("host", host, services.navigator.host, "Host a table", "go", preferred=True),
            Button("join", join, lambda: services.stack.push(JoinScene(services)), "Join a table"),
            Button("couch", couch, partial(services.navigator.host, private=True), "Couch play"),
            Button(
                "continue", resume, lambda: services.stack.push(ContinueScene(services)), "Continue"
            ),
            Button("history", history, services.navigator.show_history, "History"),
            Button("learn", learn, services.navigator.show_lessons, "Learn"),
            Button("settings", settings, services.navigator.show_settings, "Settings"),
            Button("quit", leave, services.navigator.quit, "Quit"),
        ]
        if self._tickets:
            rect, name = host.move(host.w + 14, 0), self._tickets[0][1].table_name
            rejoin = (
                self._ask_whose if self._tickets[1:] else partial(self._rejoin, *self._tickets[0])
            )
            controls.insert(
                0, Button("rejoin", rect, rejoin, "Rejoin", "chosen", name, preferred=True)
            )
        return controls

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("title", _paint_title)
        draw_flame(canvas, self._fire(), self._services.stack.flicker)

    def _fire(self) -> FRect:
        area = self._services.stack.area
        zoom = max(area.w / 1280, area.h / 720)
        hearth = area.centerx + HEARTH[0] * zoom, area.centery + HEARTH[1] * zoom
        return FRect(0, 0, 168 * zoom, 210 * zoom).move_to(midbottom=hearth)

    def _ask_whose(self) -> None:
        answers = [
            Answer(f"{ticket.name}, at {ticket.table_name}", partial(self._rejoin, file, ticket))
            for file, ticket in self._tickets
        ]
        self._services.stack.push(
            Dialog(self._services.stack, "Rejoin as", "", [*answers, Answer("Cancel")])
        )

    def _rejoin(self, file: Path, ticket: Ticket) -> None:
        services = self._services

        def forget() -> None:
            delete_ticket(file)
            services.navigator.leave()

        services.navigator.go_to(JoinConfig(ticket.address, ticket.name, table=ticket.table))
        services.stack.pop()
        words = f"Waiting for {ticket.table_name}. If its host has left, they must choose Continue."
        answers = [
            Answer("Give up my seat", forget, "warn"),
            Answer("Cancel", services.navigator.leave),
        ]
        services.stack.push(Dialog(services.stack, "Rejoining", words, answers))


def _paint_title(canvas: Canvas) -> None:
    area = canvas.area
    canvas.picture("scenery/title", area)
    canvas.halo(FRect(40, area.centery - 240, 460, 170), theme.faded(theme.DUSK, 0.4), 110)
    for words, style, y in (
        ("Fireside", Style("title", 104, theme.CARD), area.centery - 180),
        (
            "Board games for friends in one room",
            Style("italic", 22, theme.CARD),
            area.centery - 100,
        ),
    ):
        canvas.text(words, style.tinted(theme.SHADE), (271, y + 2), "centre")
        canvas.text(words, style, (270, y), "centre")
    canvas.box(FRect(0, area.bottom - 34, area.w, 35), theme.DUSK)
    canvas.text(CREDITS, theme.NOTE.tinted(theme.SAND), (area.centerx, area.bottom - 17), "centre")
