"""The words that the page's scripts use by themselves. All others come with a screen."""

from game.client.seat_text import seat_name
from game.registry import GAMES
from game.text.message import Text, _, pgettext

# These arguments stay in the text, and `say` in words.js fills them in.
_NAME, _LABEL, _SYMBOL, _TIME = "{name}", "{label}", "{symbol}", "{time}"

TITLE = _("Fireside")
WORDS: dict[str, Text] = {
    "title": TITLE,
    "connecting": _("Finding the table…"),
    "reconnecting": _("Reconnecting… Check the Wi-Fi, or scan the host’s code again."),
    "dismiss": _("OK"),
    # Outside a game.
    "yourName": _("Your name"),
    "colour.0": pgettext("colour", "Blue"),
    "colour.1": pgettext("colour", "Red"),
    "colour.2": pgettext("colour", "Yellow"),
    "colour.3": pgettext("colour", "Purple"),
    "colour.4": pgettext("colour", "Green"),
    "colour.5": pgettext("colour", "Pink"),
    "sit": _("Sit down"),
    "pickSeat": _("The game is under way. Pick a free seat."),
    "seatOf": seat_name(_NAME),
    "askForSeat": _("Ask the host for it"),
    "askingForSeat": _("Waiting for the host to give you {name}’s seat…", name=_NAME),
    "withdraw": _("Stop asking"),
    "seated": _("You have a seat. The game begins when the host starts it."),
    "ready": _("I am ready"),
    "notReady": _("Not ready"),
    "stand": _("Leave the seat"),
    "rejoin": _("Join again"),
    # In a game.
    "you": _("You"),
    "away": pgettext("whereabouts", "away"),
    "timeLeft": _("{time} left", time=_TIME),
    "yourTokens": _("Your tokens"),
    "lacks": _("Missing: {symbol}", symbol=_SYMBOL),
    "winner": _("Winner"),
    "pause": _("Pause"),
    "undo": _("Undo"),
    "endTurn": _("End turn"),
    "goBack": _("Go back"),
    "close": _("Close"),
    # What has become of each type of request.
    "move.waiting": _("“{label}” is waiting to reach the host.", label=_LABEL),
    "move.failed": _("Your move “{label}” was not made.", label=_LABEL),
    "move.unsure": _("Your move “{label}” may not have been made. Check the table.", label=_LABEL),
    "undo.waiting": _("“Undo” is waiting to reach the host."),
    "undo.failed": _("Your move was not taken back."),
    "undo.unsure": _("Your move may not have been taken back. Check the table."),
    "sit.waiting": _("Your request for a seat is waiting to reach the host."),
    "sit.failed": _("You did not get a seat."),
    "withdraw.waiting": _("“Stop asking” is waiting to reach the host."),
    "withdraw.failed": _("Your request was not withdrawn."),
    "stand.waiting": _("Your request to leave the seat is waiting to reach the host."),
    "stand.failed": _("You did not leave the seat."),
    "ready.waiting": _("Whether you are ready is waiting to reach the host."),
    "ready.failed": _("The host was not told whether you are ready."),
    "pause.waiting": _("“Pause” is waiting to reach the host."),
    "pause.failed": _("The game was not paused."),
    "resume.waiting": _("Your request to play on is waiting to reach the host."),
    "resume.failed": _("You cannot play on yet."),
    "earlierRequest": _("The host has not answered your earlier request yet."),
}


def page_words() -> dict[str, Text]:
    symbols = (pair for game in GAMES.values() for pair in game.page.symbol_names.items())
    return WORDS | {f"symbol.{symbol}": name for symbol, name in symbols}
