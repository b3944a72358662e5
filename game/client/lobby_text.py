"""What a table and its card set are called, where the host has given them no name."""

from game.storage.guest_tokens import Ticket
from game.text.message import Text, _, pgettext
from net.protocol.messages import Lobby


def table_name(table: Lobby | Ticket) -> Text:
    if given := table.name if isinstance(table, Lobby) else table.table_name:
        return given
    return _("{name}’s table", name=table.owner_name) if table.owner_name else _("Fireside table")


def card_set_name(lobby: Lobby) -> Text:
    """Empty for a game's built-in cards."""
    if lobby.own_cards and not lobby.cards:
        return pgettext("card set", "The saved game’s")
    return lobby.cards
