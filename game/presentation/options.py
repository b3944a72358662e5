"""Table options in words."""

from typing import NamedTuple

from game.core.rules import HINTS, OFF_OR_ON
from game.text.message import Message, _


class OptionValue(NamedTuple):
    value: str
    label: Message
    help: Message


class Option(NamedTuple):
    key: str
    label: Message
    values: tuple[OptionValue, ...]


def switch(key: str, label: Message, when_off: Message, when_on: Message) -> Option:
    off, on = OFF_OR_ON
    values = OptionValue(off, _("Off"), when_off), OptionValue(on, _("On"), when_on)
    return Option(key, label, values)


HINTS_OPTION = switch(
    HINTS,
    _("Hints"),
    _("Everyone thinks for themselves."),
    _("Anyone can ask the coach for a good move."),
)
