"""Laying a table: for a new game, or for a saved one."""

from msgspec.structs import replace

from game.core.card_reading import load_cards
from game.core.match import Match
from game.hosting.game_provider import GameShelf
from game.hosting.host_config import BOT, ME, Plan, Resumption
from game.registry import game_called
from game.storage.host_tokens import Guestbook
from game.storage.saves import check_save, open_save
from net.protocol.messages import MAX_CHAIRS, MAX_TABLE_NAME, House
from net.protocol.names import tidy
from net.table.roster import Holder, Roster
from net.table.seating import new_token
from net.table.table import Table, new_id


def stock_shelf(plan: Plan) -> GameShelf:
    if plan.save:
        check_save(plan.save)
    shelf = GameShelf(plan.seed, plan.save)
    shelf.choose_cards(plan.game, str(plan.cards) if plan.cards else None)
    shelf.premises.private = plan.private
    return shelf


def lay_table(plan: Plan, shelf: GameShelf) -> Table:
    name = None if plan.name is None else tidy(plan.name, MAX_TABLE_NAME)
    table = Table(shelf, plan.game, plan.options, name)
    table.room.house = House(code=plan.code and tidy(plan.code), timer=plan.timer)
    table.seating.places[: len(plan.seats)] = ["open"] * len(plan.seats)
    # People first, so that no bot has taken their colour.
    for seat, wish in sorted(enumerate(plan.seats), key=lambda pair: pair[1] != ME):
        if wish == ME:
            name = plan.my_name if seat == plan.seats.index(ME) else f"Player {seat + 1}"
            table.seating.seat(seat, name, plan.my_colour, table.owner_token).dropped = 0
        elif wish.startswith(BOT):
            table.seating.seat_bot(seat, wish.removeprefix(BOT))
    return table


def lay_again(resumption: Resumption) -> tuple[Table, GameShelf]:
    match, _ = open_save(resumption.save)
    page = (guestbook := Guestbook(match.record.id)).open()
    match, file = open_save(resumption.save)  # Until it was ours, its last host could add to it.
    rules, shelf = match.rules, GameShelf()
    if rules.cards != load_cards(type(rules)):
        shelf.own_cards[rules.name] = "The saved game’s", rules.cards
    if page and len(page.roster.seats) == rules.seats:
        roster, shelf.premises = page.roster, page.premises
    else:
        roster = _guess_roster(match, resumption.all_here)
        shelf.premises.private = all(seat.token or seat.bot for seat in roster.seats)
    if resumption.headless:
        shelf.premises.private = False
        seats = (
            replace(s, token=None) if s.token == roster.owner_token else s for s in roster.seats
        )
        roster = replace(roster, seats=tuple(seats))
    table = Table(shelf, rules.name, rules.options)
    table.room.unattended = resumption.headless
    table.resume(shelf.host(match, file, guestbook), roster)
    return table, shelf


def _guess_roster(match: Match, all_here: bool) -> Roster:
    """For a record from another computer. A lone person is taken to be whoever opens it."""
    game, players, owner = game_called(match.rules.name), match.record.setup.players, new_token()
    token = owner if all_here or sum(not player.bot for player in players) == 1 else None
    seats = (
        Holder(p.name, p.colour % MAX_CHAIRS, None, p.bot if p.bot in game.bots else game.usual_bot)
        if p.bot
        else Holder(p.name, p.colour % MAX_CHAIRS, token, None)
        for p in players
    )
    return Roster(new_id(), "Fireside table", owner, tuple(seats))
