from net.protocol import messages as m
from tests.support.tables import Peer, gather, playing


def test_a_subscriber_is_told_at_once_and_then_only_of_changes():
    router, (ada, _) = playing()
    told = []
    router.subscribe(told.append)
    ada.move(0, ada.legal_moves[0])
    for request in (m.Say("Hello"), m.SetPace(2), m.SetPace(2), m.SetPhones(True)):
        ada.send(request)
    router.tick(1)
    assert [(each.pace, each.phones) for each in told] == [(0, False), (2, False), (2, True)]


def test_a_bot_is_wanted_until_one_sits_and_again_when_it_goes():
    router, (ada,) = gather(1, chairs=2)
    told = []
    router.subscribe(told.append)
    ada.send(m.ArrangeChair(1, "bot", "easy"))
    (wanted,) = told[-1].bots
    (bot := Peer(router)).send(m.Reclaim(wanted.token))
    assert (wanted.seat, wanted.level, told[-1].bots) == (1, "easy", ())
    bot.channel.close()
    assert told[-1].bots == (wanted,)
    router.close()
    assert told[-1].bots == ()
