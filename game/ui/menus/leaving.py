"""Asks before leaving a table, when that would cost something."""

from game.text.message import Message, Text, _
from game.ui.engine.scene_stack import SceneStack
from game.ui.session.window_session import WindowSession
from game.ui.widgets.dialog import Answer, Dialog


def cost_of_leaving(session: WindowSession | None) -> Text:
    if not (session and session.arrived) or session.lost or session.is_lesson:
        return ""
    lobby, hosting = session.lobby, session.link.hosting
    if hosting and not lobby.saving:
        return _("The latest moves could not be saved, and will be lost. Check the disk.")
    if session.successors:
        return _(
            "You are the host, so the party stops for everyone, unless you hand it to a guest."
        )
    if hosting and lobby.stage == "playing":
        if session.others_present:
            return _("The game is saved, but it stops for everyone until you choose Continue.")
    elif hosting and session.others_present:
        return _("You are the host, so the table closes for everyone.")
    elif lobby.stage == "playing" and lobby.yours:
        return _("The game is not over. Your seat is kept: choose Rejoin to come back.")
    return ""


def confirm(
    stack: SceneStack, question: Message, cost: Text, going: Answer, *others: Answer
) -> None:
    if not cost:
        assert going.action
        going.action()
        return
    if isinstance(stack.top, Dialog):
        stack.pop()
    stack.push(Dialog(stack, question, cost, [going, *others, Answer(_("Stay"), tone="go")]))
