"""What a guest is told, and offered, when a table is lost or will not have them."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.client.remote_session import CodeError, JoinConfig, NoSeatError
from game.ui.widgets.buttons import Control
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.text_dialog import TextDialog
from game.ui.widgets.text_field import Entry
from net.protocol.messages import MAX_NAME

if TYPE_CHECKING:
    from game.ui.app import App


class Reconnecting(Dialog):
    def __init__(self, app: "App", reason: str) -> None:
        words = f"{reason} You will be back in your place as soon as the table answers."
        super().__init__(app, "Reconnecting…", words, [Answer("Leave", app.leave)])

    def controls(self) -> list[Control]:
        # It comes unasked, so a key that was meant for the game must not answer it.
        return [replace(control, preferred=False) for control in super().controls()]

    def back(self) -> None:
        pass


def turned_away(app: "App", invitation: JoinConfig, fault: Exception) -> None:
    if isinstance(fault, CodeError):
        code = Entry("", MAX_NAME)
        join = Answer("Join", lambda: app.go_to(replace(invitation, code=code.value)), "go")
        app.push(TextDialog(app, "Table code", str(fault), ("code", code), join))
        app.type_into("code")
    elif isinstance(fault, NoSeatError):
        watch = Answer("Watch", partial(app.go_to, replace(invitation, watch=True)), "go")
        answers = [watch, Answer("Host another", app.host), Answer("Cancel")]
        words = "Every seat is taken. Watch, and sit down between games, or host a second table."
        app.push(Dialog(app, "No seat is free", words, answers, first=watch))
    else:
        app.tell("Could not join", str(fault))
