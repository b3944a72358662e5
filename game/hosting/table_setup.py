"""Laying a table: for a new game, or for a saved one."""

from msgspec.structs import replace

from game.core.match import AnyMatch
from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import BOT, ME, HostConfig, ResumeConfig
from game.registry import find_game
from game.storage.card_files import load_cards
from game.storage.host_tokens import HostTokens
from game.storage.saves import check_save, open_save
from net.protocol.messages import MAX_CHAIRS, MAX_TABLE_NAME, SetHouseRules
from net.protocol.names import tidy
from net.table.roster import Roster, SavedSeat
from net.table.seating import new_token
from net.table.table import Table, new_id


def provider_for(plan: HostConfig) -> InstalledGames:
    if plan.save:
        check_save(plan.save)
    provider = InstalledGames(plan.seed, plan.save)
    provider.choose_cards(plan.game, str(plan.cards) if plan.cards else None)
    provider.listen_config.private = plan.private
    return provider


def set_up_table(plan: HostConfig, provider: InstalledGames) -> Table:
    name = None if plan.name is None else tidy(plan.name, MAX_TABLE_NAME)
    table = Table(provider, plan.game, plan.options, name)
    table.room.house = SetHouseRules(code=plan.code and tidy(plan.code), timer=plan.timer)
    table.seating.places[: len(plan.seats)] = ["open"] * len(plan.seats)
    # People first, so that no bot has taken their colour.
    for seat, wish in sorted(enumerate(plan.seats), key=lambda pair: pair[1] != ME):
        if wish == ME:
            name = plan.my_name if seat == plan.seats.index(ME) else f"Player {seat + 1}"
            table.seating.seat(seat, name, plan.my_colour, table.owner_token).dropped = 0
        elif wish.startswith(BOT):
            table.seating.seat_bot(seat, wish.removeprefix(BOT))
    return table


def resume_table(config: ResumeConfig) -> tuple[Table, InstalledGames]:
    match, _ = open_save(config.save)
    page = (host_tokens := HostTokens(match.record.id)).open()
    match, file = open_save(config.save)  # Until it was ours, its last host could add to it.
    rules, provider = match.rules, InstalledGames()
    if rules.cards != load_cards(type(rules)):
        provider.own_cards[rules.name] = "The saved game’s", rules.cards
    if page and len(page.roster.seats) == rules.seats:
        roster, provider.listen_config = page.roster, page.listen_config
    else:
        roster = _guess_roster(match, config.all_here)
        provider.listen_config.private = all(seat.token or seat.bot for seat in roster.seats)
    if config.headless:
        provider.listen_config.private = False
        seats = (
            replace(s, token=None) if s.token == roster.owner_token else s for s in roster.seats
        )
        roster = replace(roster, seats=tuple(seats))
    table = Table(provider, rules.name, rules.options)
    table.room.unattended = config.headless
    table.resume(provider.host(match, file, host_tokens), roster)
    return table, provider


def _guess_roster(match: AnyMatch, all_here: bool) -> Roster:
    """For a record from another computer. A lone person is taken to be whoever opens it."""
    game, players, owner = find_game(match.rules.name), match.record.setup.players, new_token()
    token = owner if all_here or sum(not player.bot for player in players) == 1 else None
    seats = (
        SavedSeat(
            p.name, p.colour % MAX_CHAIRS, None, p.bot if p.bot in game.bots else game.usual_bot
        )
        if p.bot
        else SavedSeat(p.name, p.colour % MAX_CHAIRS, token, None)
        for p in players
    )
    return Roster(new_id(), "Fireside table", owner, tuple(seats))
