"""Setting a table up: for a new game, or for a saved one."""

from msgspec.structs import replace

from game.client.default_names import player_name
from game.core.match import AnyMatch
from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import BOT, ME, HostConfig, ResumeConfig
from game.presentation.portraits import portrait_name
from game.registry import find_game
from game.storage.card_files import load_cards
from game.storage.host_tokens import HostTokens
from game.storage.saves import check_save, open_save
from net.protocol.messages import MAX_CHAIRS, MAX_TABLE_NAME, SetHouseRules
from net.protocol.names import tidy
from net.table.config import BotChair, ChairConfig, OwnerChair, TableConfig
from net.table.roster import Roster, SavedSeat
from net.table.seating import new_token
from net.table.state import new_id
from net.table.table import Table


def provider_for(config: HostConfig) -> InstalledGames:
    if config.save:
        check_save(config.save)
    provider = InstalledGames(config.seed, config.save)
    if config.cards:
        provider.use_card_file(config.game, config.cards)
    provider.listen_config.private = config.private
    return provider


def set_up_table(config: HostConfig, provider: InstalledGames) -> Table:
    return Table(
        provider,
        TableConfig(
            config.game,
            config.options,
            chairs=[_chair(config, seat) for seat in range(len(config.seats))],
            name="" if config.name is None else tidy(config.name, MAX_TABLE_NAME),
            house=SetHouseRules(code=config.code and tidy(config.code), timer=config.timer),
            pace=config.pace or 0,
            phones=config.phones,
            unattended=config.headless,
        ),
    )


def _chair(config: HostConfig, seat: int) -> ChairConfig:
    if (kind := config.seats[seat]) != ME:
        return BotChair(kind.removeprefix(BOT)) if kind.startswith(BOT) else "open"
    before = config.seats[:seat].count(ME)
    if not before:
        return OwnerChair(config.my_name, config.my_colour, config.my_portrait)
    if before > len(config.companions):
        return OwnerChair(player_name(seat + 1), config.my_colour)
    companion = config.companions[before - 1]
    return OwnerChair(companion.name, companion.colour, companion.portrait)


def resume_table(config: ResumeConfig) -> tuple[Table, InstalledGames]:
    match, _ = open_save(config.save)
    stored = (host_tokens := HostTokens(match.record.id)).open()
    match, file = open_save(config.save)  # Until it was ours, its last host could add to it.
    rules, provider = match.rules, InstalledGames()
    if rules.cards != load_cards(type(rules)):
        provider.own_cards[rules.name] = "", rules.cards
    if stored and len(stored.roster.seats) == rules.seats:
        roster, provider.listen_config = stored.roster, stored.listen_config
    else:
        roster = _guess_roster(match, config.all_here)
        provider.listen_config.private = all(seat.token or seat.bot for seat in roster.seats)
    roster = _with_portraits(roster, match)
    if config.headless:
        provider.listen_config.private = False
        seats = (
            replace(s, token=None) if s.token == roster.owner_token else s for s in roster.seats
        )
        roster = replace(roster, seats=tuple(seats))
    table = Table(
        provider,
        TableConfig(rules.name, rules.options, pace=config.pace or 0, unattended=config.headless),
    )
    table.resume(provider.host(match, file, host_tokens), roster)
    return table, provider


def _with_portraits(roster: Roster, match: AnyMatch) -> Roster:
    """A guessed roster has none, nor has one that 0.1.0 wrote."""
    seats = (
        replace(seat, portrait=seat.portrait or portrait_name(player))
        for seat, player in zip(roster.seats, match.record.setup.players, strict=True)
    )
    return replace(roster, seats=tuple(seats))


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
    return Roster(new_id(), "", owner, tuple(seats))
