import pytest

from game.core.match import MAX_CHANGES
from net.protocol import messages as m
from net.table.room import CHAT_BURST
from tests.support.reasons import chat_of, why
from tests.support.tables import Peer, caller, finish, gather, playing


def with_guest(game="springdell", **house):
    router, (ada,) = gather(1, chairs=2, game=game)
    bo = caller(router, "Bo")
    ada.send(m.SetHouseRules(**house))
    ada.send(m.Start())
    return router, ada, bo


def test_the_others_see_whether_a_guest_left_or_is_reconnecting():
    router, ada, bo = with_guest()
    bo.channel.close()
    assert ada.lobby.chairs[1].person == "reconnecting"
    caller(router, "Bo").send(m.Leave())
    assert ada.lobby.chairs[1].person == "left"
    assert caller(router, "Bo", origin="10.0.0.77").lobby.yours == (1,)


def test_a_guest_who_comes_back_has_the_log_and_replaces_the_stale_connection():
    router, ada, bo = with_guest()
    for peer in (ada, bo):
        peer.move(peer.seat, peer.legal_moves[0])
    again = caller(router, "Bo")
    assert not bo.last(m.Bye).come_back
    assert again.history.view == bo.history.view
    assert any("Player 0" in str(line) for line in again.history.changes[0].log.lines)


def test_a_seat_given_to_a_visitor_is_announced_and_its_old_token_is_void():
    router, ada, bo = with_guest()
    cy = caller(router, "Cy", watch=True)
    assert "sitting there" in ada.refusal(m.GiveSeat(1, cy.lobby.number))
    bo.channel.close()
    ada.send(m.GiveSeat(1, ada.lobby.visitors[0].number))
    assert cy.history.view == bo.history.view and chat_of(ada) == ["Bo’s seat goes to Cy."]
    late = caller(router, "Bo")
    assert late.lobby.yours == () and late.game is None


def test_an_offered_seat_goes_to_a_newcomer_and_never_to_another_player():
    router, (ada, bo, cy) = playing(3)
    bo.channel.close()
    ada.send(m.GiveSeat(1))
    assert ada.lobby.open_seats == 1
    assert "already started" in cy.refusal(m.Sit("Cy"))
    di = caller(router, "Di")
    ada.send(m.AnswerSeatRequest(1, di.lobby.number, True))
    assert di.lobby.yours == (1,)


@pytest.mark.parametrize("request_", [m.Sit("Cy"), m.Watch(), m.Join("c" * 16, "Cy"), m.Say("hi")])
@pytest.mark.parametrize("house", [m.SetHouseRules(code="1234"), m.SetHouseRules(locked=True)])
def test_a_stranger_gets_nothing_from_a_table_with_a_code_or_a_lock(house, request_):
    router, (ada,) = gather(1, chairs=3)
    ada.send(house)
    stranger = Peer(router, origin="10.0.0.9")
    assert stranger.refusal(request_)
    ada.send(m.Say("a secret"))
    assert b"1234" not in stranger.wire and b"a secret" not in stranger.wire


def test_a_locked_table_takes_back_its_players_and_spectators():
    router, ada, bo = with_guest()
    cy = caller(router, "Cy", watch=True)
    ada.send(m.SetHouseRules(locked=True, code="1234"))
    bo.channel.close()
    cy.channel.close()
    assert caller(router, "Bo").lobby.yours == (1,)
    assert None in caller(router, "Cy", watch=True).game.histories


def test_chat_is_printable_signed_and_not_a_flood():
    router, ada, bo = with_guest()
    bo.send(m.Say(" Good\x1b[2J\n game\u202e "))
    Peer(router).send(m.Say("nobody"))
    (impostor := Peer(router)).send(m.Join("x" * 16, "Bo", watch=True))
    impostor.send(m.Say("I resign"))
    assert list(ada.chat) == [m.Said("Good[2J game", "Bo", 1), m.Said("I resign", "Bo 2")]
    for _ in range(CHAT_BURST - 1):
        bo.send(m.Say("again"))
    assert "Not so fast" in bo.refusal(m.Say("again"))


def test_when_time_is_up_a_bot_moves_for_the_slow_seat_only():
    router, ada, bo = with_guest(timer=30)
    assert ada.last(m.Clock).left == ((0, 30), (1, 30))
    router.tick(20)
    ada.move(0, mine := ada.legal_moves[0])
    assert ada.last(m.Clock).left == ((1, 10),)
    router.tick(9)
    assert bo.history.view.choice is None
    router.tick(1)
    assert ada.history.view.table.plays[0].card == mine.card
    assert chat_of(bo) == ["Time is up for Bo: a bot finishes the turn."]


def test_the_timer_gives_each_turn_of_a_solo_game_its_own_time():
    router, (ada,) = gather(1, game="meadow")
    ada.send(m.SetHouseRules(timer=30))
    ada.send(m.Start())
    while ada.history.view.table.round == 0:
        ada.move(0, ada.legal_moves[0])
    tokens = len(ada.history.view.table.areas[0].tokens)
    router.tick(30)
    for _ in range(20):
        router.tick(1)
    table = ada.history.view.table
    assert (table.step, len(table.areas[0].tokens)) == ("place", tokens - 1)


def test_seats_and_wins_last_the_evening_through_a_change_of_game_and_a_swap():
    router, ada, bo = with_guest()
    cy = caller(router, "Cy", watch=True)
    finish([ada, bo])
    tally = tuple((ada.game.names[seat], 1) for seat in ada.game.result.winners)
    assert cy.lobby.tally == tally
    for command in (m.Reopen(), m.Configure("meadow", {})):
        ada.send(command)
    assert (ada.lobby.yours, bo.lobby.yours) == ((0,), (1,))
    bo.send(m.Stand(1))
    bo.send(m.Watch())
    cy.send(m.Sit("Cy"))
    ada.send(m.Start())
    assert (bo.game.names, list(bo.game.histories)) == (["Player 0", "Cy"], [None])
    assert [visitor.name for visitor in ada.lobby.visitors] == ["Bo"] and bo.lobby.tally == tally


def test_nobody_can_swell_a_record_by_changing_their_mind():
    _, ada, bo = with_guest()
    for _ in range(MAX_CHANGES + 2):
        bo.move(1, bo.legal_moves[0])
    assert "too often" in why(bo.last(m.Refused))
    finish([ada, bo])
    assert ada.game.result.finished


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_a_guest_that_follows_events_holds_the_same_views_for_fewer_bytes(game):
    router, (ada, bo) = playing(game=game)
    told, following = (caller(router, f"C{n}", watch=True, follows=bool(n)) for n in range(2))
    finish([ada, bo])
    assert following.game.histories == told.game.histories
    assert len(following.wire) < len(told.wire) * 0.7


def test_people_who_share_a_screen_are_timed_one_by_one():
    router, (couch,) = gather(1, chairs=2)
    for request in (m.Sit("Bo"), m.SetHouseRules(timer=30), m.Start()):
        couch.send(request)
    router.tick(25)
    couch.move(0, couch.legal_moves[0])
    assert couch.last(m.Clock).left == ((1, 30),)


def test_a_seat_at_a_shared_screen_can_be_given_up_to_a_bot_and_taken_back():
    _, (couch,) = gather(1, chairs=2)
    for request in (m.Sit("Bo"), m.Start(), m.Stand(1), m.ArrangeChair(1, "bot", "easy")):
        couch.send(request)
    assert (couch.lobby.chairs[1].bot, couch.seats_due()) == ("easy", [0])
    couch.send(m.GiveSeat(1, couch.lobby.number))
    assert couch.seats_due() == [0, 1]


def test_a_person_whose_seat_a_bot_is_minding_is_dealt_in_as_a_person():
    _, ada, bo = with_guest()
    finish([ada, bo])
    bo.channel.close()
    ada.send(m.ArrangeChair(1, "bot", "easy"))
    ada.send(m.Start())
    assert ada.game.setup.players[1].bot is None
