"""A move is made once, or the player is told."""

from collections import deque

import pytest

from game.client import outbox
from game.client.remote_session import ConnectionLost
from game.core.record import Moved, Undone
from game.hosting.game_provider import InstalledGames
from game.hosting.hosted_match import HostedMatch
from game.meadow.rules.moves import Bench, Camp, Discard, End, Notch, Play
from game.springdell.rules.moves import Choose
from game.ui.session.window_session import CHAT_HELD, RequestFailed, WindowSession
from net.protocol import messages as m
from net.table import publishing
from tests.support.meadow import Game, observation
from tests.support.reasons import chat_of
from tests.support.tables import caller, gather


class SlowLink:
    """Nothing passes either way until it is let through."""

    hosting = watching = private = False

    def __init__(self, router):
        self.router, self.up, self.down = router, deque(), deque()
        self.connect()

    def connect(self):
        self.channel = self.router.open_channel(self.down.append)
        self.channel.send(m.Hello())
        self.down.clear()
        self.channel.send(m.Join("a" * 16, "Ada", follows=True))

    def send(self, message):
        self.up.append(message)

    def receive(self):
        while self.down:
            yield self.down.popleft()

    def deliver(self):
        while self.up:
            self.channel.send(self.up.popleft())

    def cut(self):
        self.channel.close()
        self.up.clear()
        self.down.clear()
        self.down.append(ConnectionLost("The connection to the host was lost."))


class Party:
    """Ada's window in seat 0, and Bo, who owns the table."""

    def __init__(self, game="springdell", provider=None):
        self.router, (self.bo,) = gather(1, 2, game, provider=provider)
        self.bo.send(m.Stand(0))
        self.link = SlowLink(self.router)
        self.bo.send(m.Sit("Bo"))
        self.bo.send(m.Start())
        self.session, self.told = WindowSession(self.link), []
        self.ada, self.match = self.session.guest, self.router.table.state.match.match
        self.settle()

    def listen(self):
        self.told += [news.text for news in self.session.news() if isinstance(news, RequestFailed)]

    def settle(self):
        self.listen()
        while self.link.up:
            self.link.deliver()
            self.listen()
        assert not self.ada.awaits_host()

    def cut(self):
        self.link.cut()
        self.listen()

    def come_back(self):
        self.link.connect()
        self.settle()

    def choose(self, *moves):
        for move in moves:
            self.ada.undo(0) if move is None else self.ada.move(0, move)

    def bot_moves(self):
        table = self.router.table
        table.state.match.play_for(0, timed_out=True)
        self.router._deliver(publishing.step(table.state, table.state.match))

    def bo_moves(self):
        self.bo.move(1, self.bo.legal_moves[0])

    @property
    def legal(self):
        return self.match.rules.legal_moves(self.match.view(0))

    @property
    def made(self):
        """Ada's moves, with None for an undo."""
        entries = (e for e in self.match.record.entries if isinstance(e, Moved | Undone))
        return [
            self.match.read_move(entry.move) if isinstance(entry, Moved) else None
            for entry in entries
            if entry.seat == 0
        ]


@pytest.fixture
def springdell():
    return Party()


@pytest.fixture
def meadow():
    """Ada's first card costs the other four."""
    game = Game(
        hand=[observation("bird", "grub", "tree", "paw"), *[observation("wolf", "paw")] * 4]
    )

    class Posed(InstalledGames):
        def deal(self, *_):
            return HostedMatch(game.match)

    party = Party("meadow", Posed())
    party.hand = game.hand
    return party


def test_a_move_sent_into_a_dead_connection_is_sent_again(springdell):
    springdell.choose(move := springdell.legal[0])
    springdell.cut()
    springdell.come_back()
    assert (springdell.made, springdell.told) == ([move], [])


@pytest.mark.parametrize("arrived", [False, True])
def test_a_change_of_mind_outlasts_a_lost_connection(springdell, arrived):
    first, second, third, *_ = springdell.legal
    springdell.choose(first, second, third)
    if arrived:
        springdell.link.deliver()
    springdell.cut()
    springdell.come_back()
    assert (springdell.made, springdell.told) == ([first, third], [])


def test_a_move_whose_answer_was_lost_is_not_made_twice_or_reported(springdell):
    springdell.choose(move := springdell.legal[0])
    springdell.link.deliver()
    springdell.bo_moves()
    springdell.cut()
    springdell.come_back()
    assert (springdell.made, springdell.told) == ([move], [])


@pytest.mark.parametrize("still_hearing", [False, True])
def test_a_change_of_mind_that_never_arrived_is_reported(springdell, still_hearing):
    first, second, *_ = springdell.legal
    springdell.choose(first)
    springdell.settle()
    springdell.choose(second)
    springdell.bo_moves()
    if still_hearing:
        springdell.listen()
    springdell.cut()
    springdell.come_back()
    assert (springdell.made, springdell.told) == ([first], [outbox.LOST_MOVE])


def test_a_change_of_mind_that_comes_too_late_is_reported_once(springdell):
    first, second, *_ = springdell.legal
    springdell.choose(first)
    springdell.settle()
    springdell.choose(second)
    springdell.bo_moves()
    springdell.settle()
    springdell.cut()
    springdell.come_back()
    assert (springdell.made, len(springdell.told)) == ([first], 1)


def test_a_queued_move_that_is_no_longer_legal_is_reported(springdell):
    first, second, *_ = springdell.legal
    springdell.bo_moves()
    springdell.choose(first, second)
    springdell.settle()
    assert (springdell.made, springdell.told) == ([first], [outbox.MOVED_ON])


def test_nothing_is_said_of_an_exact_repeat(springdell):
    first, second, *_ = springdell.legal
    springdell.bo_moves()
    springdell.choose(first, first, second, first)
    springdell.settle()
    assert (springdell.made, springdell.told) == ([first], [])


def test_a_queued_move_is_not_made_in_a_later_trick(springdell):
    first, second, *_ = springdell.legal
    springdell.choose(first, second)
    springdell.link.deliver()
    springdell.cut()
    while springdell.match.view(0).table.trick_number == 1:
        springdell.bo_moves() if springdell.bo.seats_due() else springdell.bot_moves()
    assert second in springdell.legal
    springdell.come_back()
    assert [move for move in springdell.made if isinstance(move, Choose)] == [first]
    assert springdell.told == [outbox.MOVED_ON]


def test_a_queued_move_is_not_made_in_a_later_turn(meadow):
    meadow.choose(Bench(1), End(), Bench(2))
    meadow.settle()
    assert (meadow.made, meadow.told) == ([Bench(1), End()], [outbox.MOVED_ON])


def test_fast_moves_are_all_made_in_order(meadow):
    card, *others = meadow.hand
    moves = [Bench(1), Play(card, 0), *map(Discard, others), End()]
    meadow.choose(*moves)
    meadow.settle()
    assert (meadow.made, meadow.told) == (moves, [])


def test_an_undo_waits_for_the_move_that_it_takes_back(meadow):
    meadow.choose(Bench(1), None, None)
    meadow.settle()
    assert (meadow.made, meadow.told) == ([Bench(1), None], [])


def test_an_undo_takes_a_move_back_that_has_not_left_yet(meadow):
    meadow.choose(Bench(1), End(), None)
    meadow.settle()
    assert (meadow.made, meadow.told) == ([Bench(1)], [])


def test_an_undo_of_a_move_that_drew_a_card_is_reported(meadow):
    meadow.choose(Notch(1, 0, 1), None)
    meadow.settle()
    assert (meadow.made, meadow.told) == ([Notch(1, 0, 1)], [outbox.TOO_LATE])


def test_an_undo_of_a_refused_move_does_not_take_back_the_one_before(meadow):
    meadow.choose(Bench(1))
    meadow.settle()
    meadow.choose(Camp(2, 2), None)
    meadow.settle()
    assert (meadow.made, meadow.told[1:]) == ([Bench(1)], [outbox.DROPPED])


@pytest.mark.parametrize("arrived", [False, True])
def test_an_undo_is_made_once_across_a_lost_connection(meadow, arrived):
    meadow.choose(*(moves := [Bench(1), Play(meadow.hand[0], 0)]))
    meadow.settle()
    meadow.choose(None)
    if arrived:
        meadow.link.deliver()
    meadow.cut()
    meadow.come_back()
    assert (meadow.made, meadow.told) == ([*moves, None], [])


@pytest.mark.parametrize(("move", "notice"), [(None, outbox.LOST_UNDO), (End(), outbox.LOST_MOVE)])
def test_the_player_is_told_when_a_bot_has_moved_instead(meadow, move, notice):
    meadow.choose(Bench(1))
    meadow.settle()
    meadow.choose(move)
    meadow.cut()
    meadow.router.table.state.match.match.play(0, Play(meadow.hand[0], 0))
    meadow.come_back()
    assert (meadow.made[1:], meadow.told) == ([Play(meadow.hand[0], 0)], [notice])


def test_the_player_is_told_when_the_seat_has_gone_to_someone_else(springdell):
    springdell.choose(springdell.legal[0])
    springdell.cut()
    springdell.bo.send(m.GiveSeat(0, caller(springdell.router, "Cy", watch=True).lobby.number))
    springdell.come_back()
    assert springdell.made == [] and outbox.LOST_MOVE in springdell.told


def test_chat_typed_while_the_table_is_lost_is_sent_when_it_is_back(springdell):
    springdell.cut()
    springdell.session.send(m.Say("Still here"))
    springdell.come_back()
    assert chat_of(springdell.bo) == ["Ada: Still here"]
    assert springdell.told == [CHAT_HELD]


def test_only_chat_that_never_came_back_is_reported(springdell):
    springdell.session.send(m.Say(" Good   luck "))
    springdell.settle()
    springdell.session.send(m.Say("Anyone?"))
    springdell.cut()
    springdell.come_back()
    (notice,) = springdell.told
    assert str(notice) == "Your message “Anyone?” may not have reached the table."
