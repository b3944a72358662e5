"""No byte that a table sends depends on what its reader may not know.

Nor do the number and sizes of frames, which a bystander can see on every link.
"""

from collections import defaultdict
from random import Random

import msgspec

from game.core.chance import ReplayedChance, Shuffle
from game.core.match import Match
from game.core.record import Player, Undone
from game.hosting.game_provider import InstalledGames
from game.hosting.hosted_match import HostedMatch
from net.link.padding import STEP, VIEW_STEP, padded_frame
from net.protocol import messages as m
from net.protocol.framing import encode
from net.protocol.succession import Copy
from net.table.config import TableConfig
from net.table.table import Table
from net.takeover.keeper import Keeper
from tests.kit.random_games import random_game, viewpoints


class _Rigged(InstalledGames):
    """Deals given shuffles."""

    def __init__(self, rules, shuffles):
        super().__init__()
        self._rules, self._shuffles = rules, shuffles

    def deal(self, game, options, players):
        players = [Player(player.name, player.colour) for player in players]
        self.match = Match(self._rules, players, ReplayedChance(self._shuffles))
        self.match.record.id = "same"
        return HostedMatch(self.match)


def conversation(rules, shuffles, moves, viewpoint, last_move=None, returning=None, follows=False):
    """All that passes at a real table during some moves, and when some peers come back after.

    Each message comes with its peer: a seat's, or the spectator's, which is the last.
    A move of None is an undo.
    """
    provider = _Rigged(rules, shuffles)
    table = Table(provider, TableConfig(rules.name, rules.options, ["open"] * rules.seats))
    table.state.id, owner = "same", rules.seats + 1
    peers, passed = range(rules.seats + 1), []

    def send(peer, message):
        passed.extend([(peer, message), *table.receive(peer, message)])

    def join(peer):
        table.connect(peer, origin=f"10.0.0.{peer}")
        send(peer, m.Hello())
        send(peer, Keeper(str(peer) * 64, "").hold(token := str(peer) * 16, 1))
        send(peer, m.Join(token, f"P{peer}", watch=peer == rules.seats, follows=follows))

    for peer in peers:
        join(peer)
    table.connect(owner)
    for message in m.Hello(), m.Reclaim(table.owner_token), m.SetHouseRules(timer=60), m.Start():
        send(owner, message)
    for number, (seat, move) in enumerate(moves, start=1):
        if last_move and number == len(moves) and seat != viewpoint:
            move = last_move(provider.match.state, seat, move)
        decision, plain = provider.match.decisions[seat], msgspec.to_builtins(move)
        send(seat, m.Undo(seat, decision) if move is None else m.Move(seat, decision, plain))
    assert len(provider.match.record.entries) == 1 + len(moves)
    for peer in returning or peers:
        passed.extend(table.disconnect(peer))
        before = len(passed)
        join(peer)
        assert any(isinstance(message, m.History) for _, message in passed[before:])
    assert {peer for peer, message in passed if isinstance(message, Copy)} == set(peers)
    return passed


def bytes_sent(rules, shuffles, moves, viewpoint, last_move=None):
    listener = rules.seats if viewpoint is None else viewpoint
    passed = conversation(rules, shuffles, moves, viewpoint, last_move, [listener])
    heard = [message for peer, message in passed if peer == listener]
    return [sizes_in(each) if isinstance(each, Copy) else encode(each) for each in heard]


def sizes_in(copy):
    """Its bytes are random, so these are all that its holder can read."""
    pieces = *copy.blocks, copy.tail, copy.party
    return len(encode(copy)), *map(len, pieces), copy.holders and copy.holders.edition


def frame_sizes(rules, shuffles, moves, last_move=None):
    """On every link, each way."""
    passed = conversation(rules, shuffles, moves, None, last_move, follows=True)
    sizes = [(peer, message.tag, len(padded_frame(message))) for peer, message in passed]
    # With one size to a kind, no secret can ever tip a frame over into the next.
    largest = {"move": STEP, "undo": STEP, "history": VIEW_STEP}
    for (_, message), (_, tag, size) in zip(passed, sizes, strict=True):
        if tag == "update":
            assert size == (STEP if message.view is None else VIEW_STEP)
        assert size == largest.get(tag, size)
    return sizes


def moves_of(match):
    return [
        (entry.seat, None if isinstance(entry, Undone) else match.read_move(entry.move))
        for entry in match.record.entries[1:]
    ]


def without_unfinished_plays(match, oracle, viewpoint):
    """The moves, less the plays that other seats took back unfinished or are still making."""
    kept, pending = [], []
    for (seat, move), moment in zip(moves_of(match), match.history[1:], strict=True):
        if move is None and pending:
            pending.pop()
        elif move is not None and oracle.unfinished_by(moment.state) not in (None, viewpoint):
            pending.append((seat, move))
        else:
            kept, pending = [*kept, *pending, (seat, move)], []
    return kept


def disguise(rules, oracle, seen, rng):
    """New labels for the cards that were never seen, among those with the same back."""
    alike = defaultdict(list)
    for card in set(oracle.all_cards(rules)) - seen:
        alike[oracle.back_of(rules, card)].append(card)
    return {
        card: other
        for cards in alike.values()
        for card, other in zip(cards, rng.sample(cards, len(cards)), strict=True)
    }


def test_what_a_viewpoint_may_not_see_changes_no_byte_sent_to_it_and_no_frame_size(rules, oracle):
    rng = Random(0)
    *_, whole = random_game(rules, 1)
    length = len(whole.record.entries)
    unfinished = [
        n
        for n, (state, *_) in enumerate(whole.history, 1)
        if oracle.unfinished_by(state) is not None
    ]
    for viewpoint in viewpoints(rules):
        stops, seen = {1, 2, length - 1, *rng.sample(range(3, length), 2), *unfinished[:1]}, set()
        for match in random_game(rules, 1):
            seen |= oracle.visible(match.state, viewpoint)
            entries = match.record.entries
            if len(entries) not in stops or not match.due():
                continue
            labels = disguise(rules, oracle, seen, rng)
            shuffles, moves = match.record.shuffles(), moves_of(match)
            other_shuffles = [
                Shuffle(s.pile, tuple(labels.get(card, card) for card in s.order))
                if s.pile in oracle.card_piles
                else s
                for s in shuffles
            ]
            finished = without_unfinished_plays(match, oracle, viewpoint)
            other_moves = [(seat, oracle.relabel(move, labels)) for seat, move in finished]

            def change_of_mind(state, seat, move):
                return oracle.other_secret_move(state, seat, move, rng)

            assert bytes_sent(rules, shuffles, moves, viewpoint) == bytes_sent(
                rules,
                other_shuffles,
                other_moves,
                viewpoint,
                change_of_mind if finished == moves else None,
            )
            if viewpoint is None:
                assert frame_sizes(rules, shuffles, finished) == frame_sizes(
                    rules,
                    other_shuffles,
                    other_moves,
                    change_of_mind if finished == moves else None,
                )


def test_an_unfinished_play_changes_no_byte_sent_to_others_even_when_it_is_undone(rules, oracle):
    for match in random_game(rules, 1):
        if (seat := oracle.unfinished_by(match.state)) is None:
            moves = moves_of(match)
        elif [move is not None for _, move in moves_of(match)[len(moves) :]] == [True, True]:
            break
    else:
        assert not oracle.has_unfinished_plays, "no play was left unfinished"
        return
    shuffles, begun = match.record.shuffles(), moves_of(match)
    for viewpoint in set(viewpoints(rules)) - {seat}:
        without_it = bytes_sent(rules, shuffles, moves, viewpoint)
        for undos in range(3):
            with_it = begun + [(seat, None)] * undos
            assert bytes_sent(rules, shuffles, with_it, viewpoint) == without_it
