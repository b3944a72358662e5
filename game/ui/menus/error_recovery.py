"""What is shown after an unexpected error, in place of scenes that can no longer be trusted."""

from game.storage.folders import log_file
from game.text.formats import joined
from game.text.message import _
from game.ui.engine.control import Action
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.widgets.backdrop import draw_panels
from game.ui.widgets.dialog import Answer, Dialog

HEADING = _("Something went wrong")


class RecoveryScene(Scene):
    """It lies under the error's dialog. However that is closed, the player is taken back."""

    def __init__(self, stack: SceneStack, go_back: Action) -> None:
        self._stack = stack
        self._go_back = go_back

    def update(self, seconds: float) -> bool:
        if self._stack.top is self:
            self._go_back()
        return False

    def draw(self, canvas: Canvas) -> None:
        draw_panels(canvas)


def error_dialog(stack: SceneStack, leave_table: Action | None) -> Dialog:
    details = _("The details are in {file}", file=log_file())
    if leave_table is None:
        what, answers = _("Fireside ran into an error."), [Answer(_("OK"), tone="go")]
    else:
        what = _("Fireside ran into an error, but the game goes on.")
        answers = [
            Answer(_("Leave the table"), leave_table),
            Answer(_("Back to the game"), tone="go"),
        ]
    return Dialog(stack, HEADING, joined([what, details]), answers)
