"""The kit that every game must pass, at every seat count and with every option."""

import dataclasses
import re
from collections import defaultdict
from random import Random

import msgspec
import pytest

from game.client.guest import Guest
from game.core.chance import RandomChance, ReplayedChance, Shuffle
from game.core.errors import IllegalMoveError
from game.core.match import Match, replay
from game.core.record import Moved, Player, Record, Undone
from game.hosting.game_provider import InstalledGames
from game.hosting.hosted_match import HostedMatch
from game.learning.lessons import course
from game.presentation.decision import Finality
from game.presentation.situation import Situation
from game.registry import GAMES
from game.storage.card_files import load_cards
from net.protocol import messages as m
from net.protocol.framing import encode
from net.table.config import TableConfig
from net.table.table import Table
from tests.support.oracles import ORACLES, relabel

SEEDS = range(3)


def _tables():
    for name, game in GAMES.items():
        choices = [
            {key: each} for key, values in game.rules.table_options.items() for each in values[1:]
        ]
        choices.remove({"hints": "on"})  # It changes only the window.
        for seats in game.rules.seat_counts:
            for options in [{}, *choices]:
                label = "-".join([name, str(seats), *options])
                yield pytest.param((game.rules, seats, options), id=label)


@pytest.fixture(params=list(_tables()))
def rules(request):
    kind, seats, options = request.param
    return kind(load_cards(kind), seats, options)


@pytest.fixture
def oracle(rules):
    return ORACLES[rules.name]


def viewpoints(rules):
    return [None, *range(rules.seats)]


def random_game(rules, seed):
    """Yields the match at every step. Now and then, seats undo or change their minds."""
    rng = Random(seed)
    match = Match(
        rules, [Player(f"P{seat}", seat) for seat in range(rules.seats)], RandomChance(rng)
    )
    yield match
    while due := match.due():
        able = [seat for seat in range(rules.seats) if rules.legal_moves(match.view(seat))]
        assert set(due) <= set(able), "a seat that is due has no move"
        seat = rng.choice(able if rng.random() < 0.2 else due)
        if match.can_undo(seat) and rng.random() < 0.15:
            match.undo(seat)
        else:
            match.play(seat, rng.choice(rules.legal_moves(match.view(seat))))
        yield match


@pytest.fixture
def presenter(rules):
    return GAMES[rules.name].presenter(rules)


@pytest.fixture
def checks(rules):
    return GAMES[rules.name].checks(rules)


def test_every_option_has_its_words(rules, presenter):
    worded = {
        option.key: tuple(each.value for each in option.values) for option in presenter.options
    }
    assert worded == rules.table_options


def test_a_decision_offers_every_legal_move_and_says_truly_which_can_be_undone(rules, presenter):
    offered = {}
    for match in random_game(rules, 3):
        if isinstance(entry := match.record.entries[-1], Moved):
            choice = offered[entry.seat, match.read_move(entry.move)]
            assert (choice.finality is Finality.UNDOABLE) == match.can_undo(entry.seat), choice
        situation = Situation(match.record.setup.players)
        assert not presenter.present(match.view(None), situation).choices()
        for seat in range(rules.seats):
            decision = presenter.present(view := match.view(seat), situation)
            single = {each.moves[0]: each for each in decision.choices() if not each.moves[1:]}
            assert set(single) == set(rules.legal_moves(view))
            assert str(decision.prompt.heading) and decision.prompt.mine == (seat in match.due())
            assert not presenter.present(
                view, dataclasses.replace(situation, may_move=False)
            ).choices()
            offered |= {(seat, move): choice for move, choice in single.items()}


def test_cards_are_conserved(rules, oracle):
    for seed in SEEDS:
        for match in random_game(rules, seed):
            assert sorted(oracle.cards_in(match.state)) == oracle.all_cards(rules)


def test_every_listed_move_is_accepted_and_can_be_described(rules, oracle, presenter):
    coaching = GAMES[rules.name].coaching(rules)
    for match in random_game(rules, 0):
        for seat in range(rules.seats):
            view = match.view(seat)
            moves = rules.legal_moves(view)
            assert all(str(coaching.reason(view, move)).endswith(".") for move in moves)
            assert seat not in match.due() or set(coaching.topics(view)) <= set(
                course(rules.name).tips
            )
            assert len(set(moves)) == len(moves)
            assert len({str(presenter.describe(view, move)) for move in moves}) == len(moves)
            for move in moves:
                assert match.read_move(msgspec.to_builtins(move)) == move
                state = rules.copy(match.state)
                assert rules.apply(state, seat, move, RandomChance(Random(0)))
                assert sorted(oracle.cards_in(state)) == oracle.all_cards(rules)
            assert match.view(seat) == view


def test_other_moves_are_refused_with_a_reason_and_change_nothing(rules, oracle, presenter):
    rng = Random(0)
    for match in random_game(rules, 1):
        before = msgspec.json.encode([match.state, match.record.entries, match.decisions])
        legal = [rules.legal_moves(match.view(seat)) for seat in range(rules.seats)]
        tries = [oracle.any_move(rng) for _ in range(5)] + [x for moves in legal for x in moves[:2]]
        for seat, moves in enumerate(legal):
            for move in set(tries) - set(moves):
                assert re.search(r"\w+ .*\.$", str(presenter.objection(match.view(seat), move)))
                with pytest.raises(IllegalMoveError):
                    match.play(seat, move)
        assert msgspec.json.encode([match.state, match.record.entries, match.decisions]) == before


def test_the_record_replays_to_the_same_result(rules):
    for seed in SEEDS:
        *_, match = random_game(rules, seed)
        again = replay(type(rules), Record.decode(match.record.encode()))
        assert again.result() == match.result()
        assert again.result().finished
        assert again.state == match.state


def test_a_sampled_state_gives_back_its_view_and_can_be_played_on(rules, oracle):
    rng = Random(0)
    for match in random_game(rules, 2):
        for viewpoint in viewpoints(rules):
            view = match.view(viewpoint)
            state = rules.sample(view, rng)
            assert rules.view(state, viewpoint) == view
            assert sorted(oracle.cards_in(state)) == oracle.all_cards(rules)
        for _ in range(4):
            for seat in rules.due(rules.view(state, None))[:1]:
                move = rng.choice(rules.legal_moves(rules.view(state, seat)))
                rules.apply(state, seat, move, RandomChance(rng))


def test_following_the_events_leads_to_the_view(rules, presenter):
    views = {viewpoint: rules.blank(viewpoint) for viewpoint in viewpoints(rules)}
    names = [f"P{seat}" for seat in range(rules.seats)]
    for match in random_game(rules, 0):
        for viewpoint in views:
            if match.undone_by(viewpoint) is not None:
                views[viewpoint] = match.view(viewpoint)
            for event in match.events(viewpoint):
                assert str(presenter.narrate(views[viewpoint], event, names)) != ""
                views[viewpoint] = rules.follow(views[viewpoint], event)
            assert views[viewpoint] == match.view(viewpoint)
            assert rules.due(views[viewpoint]) == match.due()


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


def bytes_sent(rules, shuffles, moves, viewpoint, last_move=None):
    """All that a real table sends to a viewpoint during some moves, and on coming back after.

    A move of None is an undo.
    """
    provider = _Rigged(rules, shuffles)
    table = Table(provider, TableConfig(rules.name, rules.options, ["open"] * rules.seats))
    table._id = "same"
    peers, sent = range(rules.seats + 1), []
    listener = rules.seats if viewpoint is None else viewpoint

    def send(peer, message):
        sent.extend(mail for to, mail in table.receive(peer, message) if to == listener)

    for peer in peers:
        table.connect(peer)
        send(peer, m.Hello())
        send(peer, m.Sit(f"P{peer}") if peer < rules.seats else m.Watch())
    send(0, m.Reclaim(table.owner_token))
    send(0, m.SetHouseRules(timer=60))
    send(0, m.Start())
    for number, (seat, move) in enumerate(moves, start=1):
        if last_move and number == len(moves) and seat != viewpoint:
            move = last_move(provider.match.state, seat, move)
        decision, plain = provider.match.decisions[seat], msgspec.to_builtins(move)
        send(seat, m.Undo(seat, decision) if move is None else m.Move(seat, decision, plain))
    assert len(provider.match.record.entries) == 1 + len(moves)
    table.disconnect(listener)
    table.connect(listener)
    send(listener, m.Hello())
    send(
        listener,
        m.Watch() if viewpoint is None else m.Reclaim(table._seating.places[viewpoint].token),
    )
    assert sent[-2].arrival and isinstance(sent[-3], m.History)
    return [encode(message) for message in sent if not isinstance(message, m.Seated)]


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


def test_changing_what_a_viewpoint_may_not_see_changes_no_byte_sent_to_it(rules, oracle):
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
            other_moves = [(seat, relabel(move, labels)) for seat, move in finished]

            def change_of_mind(state, seat, move):
                return oracle.other_secret_move(state, seat, move, rng)

            assert bytes_sent(rules, shuffles, moves, viewpoint) == bytes_sent(
                rules,
                other_shuffles,
                other_moves,
                viewpoint,
                change_of_mind if finished == moves else None,
            )


def test_an_unfinished_play_changes_no_byte_sent_to_others_even_when_it_is_undone(rules, oracle):
    for match in random_game(rules, 1):
        if (seat := oracle.unfinished_by(match.state)) is None:
            moves = moves_of(match)
        elif [move is not None for _, move in moves_of(match)[len(moves) :]] == [True, True]:
            break
    else:
        assert rules.name == "springdell", "no play was left unfinished"
        return
    shuffles, begun = match.record.shuffles(), moves_of(match)
    for viewpoint in set(viewpoints(rules)) - {seat}:
        without_it = bytes_sent(rules, shuffles, moves, viewpoint)
        for undos in range(3):
            with_it = begun + [(seat, None)] * undos
            assert bytes_sent(rules, shuffles, with_it, viewpoint) == without_it
