"""Reasons as a player would read them."""

import re
from contextlib import contextmanager

import pytest

from game.client.chat import chat_text
from game.client.reason_text import reason_text
from net.protocol.errors import NetError


def why(holder):
    """For a Refused, a Bye or a NetError."""
    return str(reason_text(holder.reason))


def chat_of(guest):
    return [str(chat_text(line)) for line in guest.chat]


@contextmanager
def raises_net_error(pattern, kind=NetError):
    with pytest.raises(kind) as caught:
        yield caught
    assert re.search(pattern, why(caught.value)), why(caught.value)
