"""What a player is told, and offered, while a table is awaited or will not have them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.client.first_call import CodeError
from game.client.lobby_text import table_name
from game.client.reason_text import error_text
from game.client.remote_session import JoinConfig, NoSeatError
from game.core.errors import GameError
from game.hosting.session_relay import Destination
from game.storage.guest_tokens import Ticket, delete_ticket
from game.text.message import _
from game.ui.engine.control import Action
from game.ui.engine.scene_stack import SceneStack
from game.ui.engine.text_entry import TextEntry
from game.ui.services import Navigator
from game.ui.widgets.dialog import CANCEL, Answer, Dialog, tell
from game.ui.widgets.text_dialog import TextDialog
from net.protocol.errors import NetError
from net.protocol.messages import MAX_NAME


def connecting_dialog(stack: SceneStack, destination: Destination, cancel: Action) -> Dialog:
    if isinstance(destination, JoinConfig):
        heading, words = _("Joining"), _("Calling {address}…", address=destination.address.short)
    else:
        heading, words = _("Opening a table"), _("Lighting the fire…")
    return Dialog(stack, heading, words, [Answer(_("Cancel"), cancel)])


def rejoining_dialog(stack: SceneStack, file: Path, ticket: Ticket, leave: Action) -> Dialog:
    def give_up() -> None:
        delete_ticket(file)
        leave()

    words = _(
        "Waiting for {table}. If its host is away, they can bring it back with Continue. "
        "If the party is over, give up your seat.",
        table=table_name(ticket),
    )
    answers = [Answer(_("Give up my seat"), give_up, "warn"), Answer(_("Cancel"), leave)]
    return Dialog(stack, _("Rejoining"), words, answers)


def show_join_failure(
    stack: SceneStack, navigator: Navigator, tried: JoinConfig, fault: GameError | NetError
) -> None:
    if isinstance(fault, CodeError):
        code = TextEntry("", MAX_NAME)
        join = Answer(_("Join"), lambda: navigator.go_to(replace(tried, code=code.value)), "go")
        TextDialog(stack, _("Table code"), error_text(fault), code, join).open()
    elif isinstance(fault, NoSeatError):
        watch = Answer(_("Watch"), partial(navigator.go_to, replace(tried, watch=True)), "go")
        answers = [watch, Answer(_("Host another"), navigator.host), CANCEL]
        words = _("Every seat is taken. Watch, and sit down between games, or host a second table.")
        stack.push(Dialog(stack, _("No seat is free"), words, answers, first=watch))
    else:
        tell(stack, _("Could not join"), error_text(fault))
