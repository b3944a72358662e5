"""The lines of a table's chat: what people say, and notices."""

from dataclasses import dataclass

from game.client.reason_text import reason_text
from game.text.message import Text, _
from net.protocol.messages import Announcement, Reacted, Reaction, Said


@dataclass(frozen=True)
class Notice:
    """Like a host's announcement, but it is this device that has something to say."""

    text: Text


ChatLine = Said | Reacted | Announcement | Notice


def chat_text(line: ChatLine) -> Text:
    match line:
        case Said(text, name):
            return _("{name}: {text}", name=name, text=text)
        case Reacted(reaction, name):
            return _reaction_text(reaction, name)
        case Announcement(reason):
            return reason_text(reason)
        case Notice(text):
            return text


def _reaction_text(reaction: Reaction, name: str) -> Text:
    return {
        "heart": _("{name} loves that.", name=name),
        "laugh": _("{name} laughs.", name=name),
        "wow": _("{name} is amazed.", name=name),
        "oops": _("{name} winces.", name=name),
        "think": _("{name} is thinking.", name=name),
        "bravo": _("{name} applauds.", name=name),
    }[reaction]
