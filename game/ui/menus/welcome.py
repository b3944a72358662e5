"""The offer of lessons at the first launch."""

from game.text.message import _
from game.ui.services import Services
from game.ui.widgets.dialog import Answer, Dialog


def offer_tutorial(services: Services) -> None:
    stack = services.stack
    if services.settings.tutorial_offered or stack.scenes[1:]:
        return
    services.settings.tutorial_offered = True
    services.preferences.save()
    words = _("Springdell takes three minutes to learn, and Meadow ten. Shall I show you?")
    yes = Answer(_("Teach me"), services.navigator.show_lessons, "go")
    answers = [yes, Answer(_("Not now"))]
    stack.push(Dialog(stack, _("Welcome to Fireside"), words, answers, first=yes))
