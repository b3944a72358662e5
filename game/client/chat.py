"""The lines of a table's chat: what people say, and notices."""

from dataclasses import dataclass

from game.client.reason_text import reason_text
from game.text.message import Text, _
from net.protocol.messages import Announcement, Said


@dataclass(frozen=True)
class Notice:
    """Like a host's announcement, but it is this device that has something to say."""

    text: Text


ChatLine = Said | Announcement | Notice


def chat_text(line: ChatLine) -> Text:
    match line:
        case Said(text, name):
            return _("{name}: {text}", name=name, text=text)
        case Announcement(reason):
            return reason_text(reason)
        case Notice(text):
            return text
