"""Where a table's history passed from one host to the next."""

from collections.abc import Sequence

from msgspec import Struct

from net.protocol.succession import Count, Epoch, Label

MOST_FORKS = 32


class Fork(Struct, frozen=True):
    """How far an epoch's game had got in the copy that a later host took up."""

    epoch: Epoch
    match: Label | None
    entries: Count


def entries_shared(own: Sequence[Fork], others: Sequence[Fork]) -> int:
    """How much of its game an old host shares with another. Its `own` end with where it has got."""
    theirs = {fork.epoch: fork for fork in others}
    for mine in reversed(own):
        if other := theirs.get(mine.epoch):
            return min(fork.entries if fork.match == own[-1].match else 0 for fork in (mine, other))
    return 0
