"""Turns what a guest knows into the screen for its phone."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.client.guest import ClientGame
from game.registry import find_game
from game.web.meadow.presenter import MeadowPresenter
from game.web.presenter import Presenter
from game.web.screens import (
    Asking,
    FreeSeat,
    Joining,
    Layout,
    Person,
    Playing,
    Prompt,
    Screen,
    Tab,
    Waiting,
)
from game.web.springdell import SpringdellPresenter
from net.protocol.messages import MAX_CHAIRS, MAX_NAME, Chair, Lobby

PRESENTERS: dict[str, type[Presenter]] = {
    "meadow": MeadowPresenter,
    "springdell": SpringdellPresenter,
}
_NO_SEAT = {
    "gathering": "The table is full. Ask the host to open a seat.",
    "playing": "A game is under way. You can sit down when the host frees a seat, or after it.",
    "finished": "The game is over. You can sit down when the host goes back to the lobby.",
}


def build_screen(
    lobby: Lobby, game: ClientGame | None, log: Sequence[str], declined: str = ""
) -> Screen:
    title = find_game(lobby.game).rules.title
    people = [
        Person(chair.name, chair.colour, seat in lobby.yours, _state(chair))
        for seat, chair in enumerate(lobby.chairs)
        if chair.state == "taken" and chair.person != "wanted"
    ]
    if lobby.asking is not None:
        return Asking(lobby.name, title, people, lobby.chairs[lobby.asking].name)
    if not lobby.yours:
        seats = [
            FreeSeat(seat, chair.name, chair.colour)
            for seat, chair in enumerate(lobby.chairs)
            if chair.person == "wanted"
        ]
        free = sorted(set(range(MAX_CHAIRS)) - {person.colour for person in people})
        return Joining(lobby.name, title, people, free, MAX_NAME, _obstacle(lobby), seats, declined)
    if game is None:
        return Waiting(lobby.name, title, people)
    return _playing(PRESENTERS[lobby.game](game, lobby.yours[0]), lobby, log)


def _state(chair: Chair) -> str:
    return "bot" if chair.bot else "away" if chair.away else ""


def _obstacle(lobby: Lobby) -> str:
    if lobby.locked and not lobby.admitted:
        return "The table is locked. Ask the host to unlock it."
    return "" if lobby.open_seats else _NO_SEAT[lobby.stage]


def _playing(game: Presenter, lobby: Lobby, log: Sequence[str]) -> Playing:
    layout = game.layout()
    tabs = [*layout.tabs, Tab("Log", lines=log[::-1] or ["Nothing has happened yet."])]
    if game.game.result:
        prompt, task = Prompt(game.verdict(), "Stay here for another game."), "scores"
        tabs.insert(0, _scores(game))
        layout = Layout("", tabs, focus=tabs[0].label)
    else:
        prompt, task = game.prompt(), game.task()
    people = [
        Person(
            player.name, player.colour, seat == game.seat, _state(chair), seat in game.due, score
        )
        for seat, (player, chair, score) in enumerate(
            zip(game.game.setup.players, lobby.chairs, game.outcome.scores, strict=False)
        )
    ]
    return Playing(
        game_id=game.game.id,
        decision=game.game.histories[game.seat].decision,
        task=task,
        due=game.seat in game.due,
        can_undo=game.step.can_undo,
        prompt=prompt,
        people=people,
        layout=replace(layout, tabs=tabs),
    )


def _scores(game: Presenter) -> Tab:
    scores, winners = game.outcome.scores, game.outcome.winners
    ranking = sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))
    return Tab("Scores", [replace(game.account(s), crowned=s in winners) for s in ranking])
