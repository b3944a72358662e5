"""What a guest is told, and offered, when a table is lost or will not have them."""

from dataclasses import replace
from functools import partial

from game.client.remote_session import CodeError, JoinConfig, NoSeatError
from game.ui.engine.control import Control
from game.ui.engine.text_entry import Entry
from game.ui.services import Services
from game.ui.widgets.dialog import Answer, Dialog, tell
from game.ui.widgets.text_dialog import TextDialog
from net.protocol.messages import MAX_NAME


class Reconnecting(Dialog):
    def __init__(self, services: Services, reason: str) -> None:
        words = f"{reason} You will be back in your place as soon as the table answers."
        super().__init__(
            services.stack, "Reconnecting…", words, [Answer("Leave", services.navigator.leave)]
        )

    def controls(self) -> list[Control]:
        # It comes unasked, so a key that was meant for the game must not answer it.
        return [replace(control, preferred=False) for control in super().controls()]

    def back(self) -> None:
        pass


def turned_away(services: Services, invitation: JoinConfig, fault: Exception) -> None:
    if isinstance(fault, CodeError):
        code = Entry("", MAX_NAME)
        join = Answer(
            "Join", lambda: services.navigator.go_to(replace(invitation, code=code.value)), "go"
        )
        services.stack.push(
            TextDialog(services.stack, "Table code", str(fault), ("code", code), join)
        )
        services.stack.type_into("code")
    elif isinstance(fault, NoSeatError):
        watch = Answer(
            "Watch", partial(services.navigator.go_to, replace(invitation, watch=True)), "go"
        )
        answers = [watch, Answer("Host another", services.navigator.host), Answer("Cancel")]
        words = "Every seat is taken. Watch, and sit down between games, or host a second table."
        services.stack.push(Dialog(services.stack, "No seat is free", words, answers, first=watch))
    else:
        tell(services.stack, "Could not join", str(fault))
