"""The `fireside` command. Parts are imported as they are needed: a headless run has no pygame."""

import math
import sys
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

import click

from game.client.remote_session import JoinConfig
from game.commands import headless
from game.commands.simulation import simulate as play_games
from game.commands.simulation import summary
from game.core.errors import GameError
from game.hosting.host_config import BOT, ME, HostConfig, ResumeConfig, read_seats
from game.presentation.log import MatchLog
from game.registry import GAMES
from game.runtime.interrupts import ignore_interrupts, run_until_interrupted
from game.runtime.streams import prepare_streams
from game.runtime.unexpected_errors import logged
from game.storage.card_files import export, identify, load_cards
from game.storage.error_log import start_logging
from game.storage.permissions import make_user_files_private
from game.storage.saves import open_save
from net.discovery.mdns import Listing
from net.protocol.errors import NetError
from net.protocol.names import printable, tidy
from net.transport.addresses import Address

GAME = click.Choice(list(GAMES), case_sensitive=False)
FILE = click.Path(path_type=Path)
MOST_GAMES = 10**9


class _Seconds(click.FloatRange):
    """No comparison is true of nan, so a range alone lets it through."""

    name = "number of seconds"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if math.isnan(seconds := super().convert(value, param, ctx)):
            self.fail(f"{value!r} is not a valid {self.name}.", param, ctx)
        return seconds

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "SECONDS"


def _read_options(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    return {key: value for key, _, value in (pair.partition("=") for pair in pairs)}


def _table_arguments(command: Callable[..., None]) -> Callable[..., None]:
    """What `host`, `couch` and `simulate` all need to know."""
    for decorate in (
        click.option("--cards", type=FILE, help="Play with the card set in this TOML file."),
        click.option("--seed", type=int, help="Shuffle the same way every time."),
        click.option(
            "--option",
            "options",
            multiple=True,
            metavar="KEY=VALUE",
            callback=_read_options,
            help="Set a table option.",
        ),
        click.option("--seats", required=True, help="A comma list of me, open and bot:LEVEL."),
        click.argument("game", type=GAME),
    ):
        command = decorate(command)
    return command


def _host_options(command: Callable[..., None]) -> Callable[..., None]:
    for decorate in (
        click.option("--headless", "no_window", is_flag=True, help="No window. Prints JSON lines."),
        click.option("--pace", type=_Seconds(0, 60), help="Seconds before each bot move."),
        click.option("--port", type=click.IntRange(0, 65535), help="0 picks any free port."),
    ):
        command = decorate(command)
    return command


def _open_window(config: HostConfig | ResumeConfig | JoinConfig | None = None, **more: Any) -> None:
    from game.ui.app import open_window

    open_window(config, **more)


@click.group(invoke_without_command=True)
@click.version_option(package_name="fireside")
@click.pass_context
def fireside(context: click.Context) -> None:
    """A tabletop for Meadow and The Roads To Springdell. With no command, opens the window."""
    if context.invoked_subcommand is None:
        _open_window()


@fireside.command()
@_table_arguments
@click.option("--name", help="The table's name.")
@click.option("--code", default="", help="Guests must give this code to come in.")
@click.option("--timer", type=click.IntRange(0, 3600), default=0, help="Seconds for a turn.")
@click.option("--save", type=FILE, help="Write the record here instead of the saves folder.")
@_host_options
def host(game: str, seats: str, no_window: bool, **rest: Any) -> None:
    """Host a table and announce it on the network."""
    config = HostConfig(game, read_seats(seats, GAMES[game]), **rest)
    if no_window and ME in config.seats:
        raise GameError("A headless host has no window for the seat 'me'. Use open or bot:LEVEL.")
    if no_window:
        run_until_interrupted(headless.host(config))
    else:
        _open_window(config)


@fireside.command()
@click.argument("file", type=FILE)
@_host_options
def resume(file: Path, no_window: bool, port: int | None, pace: float | None) -> None:
    """Host a saved game again. Its guests come back by themselves."""
    config = ResumeConfig(file, port, pace, no_window)
    if no_window:
        run_until_interrupted(headless.host(config))
    else:
        open_save(file)  # So that a damaged file is reported here, like any bad argument.
        _open_window(config)


@fireside.command()
@_table_arguments
def couch(game: str, seats: str, **rest: Any) -> None:
    """Play on one screen. Open seats are for phones."""
    _open_window(HostConfig(game, read_seats(seats, GAMES[game]), private=True, **rest))


@fireside.command()
@click.argument("address", metavar="ADDRESS[:PORT]")
@click.option("--name", help="Your name at the table.")
@click.option("--code", default="", help="The table's code, if it has one.")
@click.option("--watch", is_flag=True, help="Follow the game without a seat.")
@click.option("--bot", metavar="LEVEL", help="Let a bot play the seat.")
@click.option("--headless", "no_window", is_flag=True, help="No window. Prints the result.")
def join(
    address: str, name: str | None, code: str, watch: bool, bot: str | None, no_window: bool
) -> None:
    """Take a seat at a table."""
    if watch and bot:
        raise GameError("A spectator has no seat for a bot. Use --watch or --bot, not both.")
    if no_window and not (watch or bot):
        raise GameError("Without a window nobody could move. Add --bot LEVEL or --watch.")
    name = tidy(name) if name is not None else "Guest bot" if no_window else None
    config = JoinConfig(Address.parse(address), name, watch, bot, code=code and tidy(code))
    if no_window:
        run_until_interrupted(headless.join(config))
    else:
        _open_window(config)


@fireside.command()
@click.argument("game", type=GAME, default="meadow")
def tutorial(game: str) -> None:
    """Open the lessons."""
    _open_window(lessons=game)


@fireside.command()
@click.option("--timeout", type=_Seconds(0, 600), default=2.0, help="Seconds to look for.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON list.")
def discover(timeout: float, as_json: bool) -> None:
    """List the live tables on the network."""

    def show(listing: Listing) -> None:
        lobby = listing.lobby
        if not as_json:
            click.echo(f"{listing.address}  {lobby.name}  ({lobby.game}, {lobby.open_seats} open)")

    listings = run_until_interrupted(headless.discover(timeout, show))
    if as_json:
        headless.print_json([_listing_fields(listing) for listing in listings])
    elif not listings:
        click.echo("No tables found. Some networks hide them: join by the address in the lobby.")


def _listing_fields(listing: Listing) -> dict[str, str | int]:
    return {
        "name": listing.lobby.name,
        "game": listing.lobby.game,
        "address": listing.address.host,
        "port": listing.address.port,
        "open_seats": listing.lobby.open_seats,
    }


@fireside.command()
@_table_arguments
@click.option(
    "--games", type=click.IntRange(1, MOST_GAMES), default=100, help="How many games to play."
)
@click.option("--json", "as_json", is_flag=True, help="Print each result as a JSON line.")
def simulate(
    game: str,
    seats: str,
    options: dict[str, str],
    seed: int | None,
    cards: Path | None,
    games: int,
    as_json: bool,
) -> None:
    """Play bots against bots."""
    from tqdm import tqdm

    kind, chairs = GAMES[game].rules, read_seats(seats, GAMES[game])
    if not all(chair.startswith(BOT) for chair in chairs):
        raise GameError("Only bots play in a simulation. Make every seat bot:LEVEL.")
    levels = [chair.removeprefix(BOT) for chair in chairs]
    rules = kind(load_cards(kind, cards), len(levels), options)
    results = (match.result() for match in islice(play_games(rules, levels, seed), games))
    if as_json:
        for result in results:
            headless.print_result(result)
    else:
        click.echo("\n".join(summary(list(tqdm(results, total=games, unit="game")), levels)))


@fireside.command()
@click.argument("file", type=FILE)
@click.option("--text", is_flag=True, help="Print every move in words, as a spectator saw it.")
@click.option("--json", "as_json", is_flag=True, help="Print only the result.")
def replay(file: Path, text: bool, as_json: bool) -> None:
    """Step through a saved game."""
    match, _ = open_save(file)
    if as_json:
        headless.print_result(match.result())
    elif text:
        log = MatchLog(match, GAMES[match.rules.name].presenter(match.rules), None)
        click.echo("\n".join(map(str, [*log.lines(), log.closing()])))
    else:
        _open_window(replay=file)


@fireside.group("cards", no_args_is_help=False)
def card_sets() -> None:
    """Make and check your own card sets."""


@card_sets.command("export")
@click.argument("game", type=GAME)
@click.argument("file", type=FILE)
def export_cards(game: str, file: Path) -> None:
    """Write out a game's built-in cards, to edit."""
    export(GAMES[game].rules, file)


@card_sets.command()
@click.argument("file", type=FILE)
def check(file: Path) -> None:
    """Say whether a card set can be played, or what is wrong with it."""
    game, cards = identify([game.rules for game in GAMES.values()], file)
    presenter = GAMES[game.name].presenter(game(cards, game.seat_counts[0], {}))
    click.echo(f"A good set for {game.title}, with {presenter.count_cards()}.")


def main() -> None:
    start_logging()
    make_user_files_private()
    tell = _print_error if prepare_streams() else _show_error
    try:
        sys.exit(fireside.main(prog_name="fireside", standalone_mode=False))
    except click.Abort:
        ignore_interrupts()
        raise KeyboardInterrupt from None
    except click.UsageError as error:
        message, status = f"{error.format_message()} See --help.", error.exit_code
    except (GameError, NetError) as error:
        message, status = str(error), 1
    except Exception as error:
        message, status = str(logged("Running a command", error)), 1
    tell(printable(" ".join(message.split())))
    sys.exit(status)


def _print_error(message: str) -> None:
    click.echo(f"fireside: {message}", err=True)


def _show_error(message: str) -> None:
    from game.ui.engine.message_box import show_error

    _print_error(message)
    show_error(message)
