"""What every game's checks must let through, and be able to tell."""

from game.client.guest import Guest
from game.core.record import Moved
from game.hosting.hosted_match import HostedMatch
from tests.kit.random_games import random_game, viewpoints


def test_a_guest_accepts_every_step_of_an_honest_host_and_arriving_at_any(rules, checks):
    guest, hosted = Guest(print), None
    for match in random_game(rules, 0):
        if dealing := hosted is None:
            hosted = HostedMatch(match)
            guest.receive(hosted.started)
        for viewpoint in viewpoints(rules):
            if (update := hosted.update(viewpoint, viewpoint == 0 and not dealing)).is_news:
                guest.receive(update)
            view = match.view(viewpoint)
            assert guest.game.histories[viewpoint].view == view
            checks.check_view(view, rules.blank(viewpoint))
            checks.check_position(view)
    guest.receive(hosted.ending())
    assert guest.game.result == match.result()


def test_a_later_view_shows_whether_a_move_was_made(rules, checks):
    before = None
    for match in random_game(rules, 0):
        if before and isinstance(entry := match.record.entries[-1], Moved):
            view, move = before[entry.seat], match.read_move(entry.move)
            assert checks.was_made(view, move, match.view(entry.seat))
            assert not any(checks.was_made(view, other, view) for other in rules.legal_moves(view))
            for other in set(rules.legal_moves(view)) - {move}:
                assert not checks.was_made(view, other, match.view(entry.seat))
        before = [match.view(seat) for seat in range(rules.seats)]
