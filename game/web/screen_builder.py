"""Turns what a guest knows into the screen for its phone."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.client.client_game import AnyClientGame
from game.client.closing_remarks import closing_remarks
from game.client.interruptions import can_pause, interruption_in
from game.client.lobby_text import table_name
from game.client.seat_text import READY, absences, why_absent
from game.presentation.phone_page import AnyPhonePage, PageLayout, Tab
from game.presentation.situation import Situation
from game.presentation.standings import standings
from game.registry import find_game
from game.text.formats import joined, series
from game.text.message import Text, _, pgettext
from game.web.screens import Asking, FreeSeat, Heading, Joining, Person, Playing, Screen, Waiting
from net.protocol.messages import MAX_CHAIRS, MAX_NAME, Lobby

_NO_SEAT = {
    "gathering": _("The table is full. Ask the host to open a seat."),
    "playing": _("A game is under way. You can sit down when the host frees a seat, or after it."),
    "finished": _("The game is over. You can sit down when the host goes back to the lobby."),
}


def build_screen(
    lobby: Lobby,
    game: AnyClientGame | None,
    log: Sequence[Text],
    declined: Text = "",
    missed: Sequence[Text] = (),
) -> Screen:
    title = find_game(lobby.game).rules.title
    people = [
        Person(chair.name, chair.colour, status=_status(lobby, seat))
        for seat, chair in enumerate(lobby.chairs)
        if chair.state == "taken" and chair.person != "wanted"
    ]
    if lobby.asking is not None:
        return Asking(table_name(lobby), title, people, lobby.chairs[lobby.asking].name)
    if not lobby.yours:
        seats = [
            FreeSeat(seat, chair.name, chair.colour)
            for seat, chair in enumerate(lobby.chairs)
            if chair.person == "wanted"
        ]
        free = sorted(set(range(MAX_CHAIRS)) - {person.colour for person in people})
        return Joining(
            table_name(lobby), title, people, free, MAX_NAME, _obstacle(lobby), seats, declined
        )
    if game is None:
        return Waiting(table_name(lobby), title, people, lobby.yours[0] in lobby.ready, missed)
    return _playing(game, lobby, log)


def _status(lobby: Lobby, seat: int) -> Text:
    chair, you = lobby.chairs[seat], pgettext("beside one's own name", "you")
    if seat in lobby.ready:
        return series([you, READY]) if seat in lobby.yours else READY
    if seat in lobby.yours:
        return you
    if chair.bot:
        return pgettext("beside a name", "bot")
    return why_absent(chair) if chair.away else ""


def _obstacle(lobby: Lobby) -> Text:
    if lobby.locked and not lobby.admitted:
        return _("The table is locked. Ask the host to unlock it.")
    return "" if lobby.open_seats else _NO_SEAT[lobby.stage]


def _playing(game: AnyClientGame, lobby: Lobby, log: Sequence[Text]) -> Playing:
    history = game.histories[seat := lobby.yours[0]]
    latest, interruption = log[-1] if log else "", interruption_in(lobby)
    situation: Situation[object] = Situation(
        game.setup.players,
        absences(lobby),
        latest=latest,
        can_undo=history.can_undo,
        may_move=not interruption,
    )
    decision = game.presenter.present(history.view, situation)
    page = find_game(game.rules.name).page(game.rules, history.view, seat, situation, decision)
    layout, due = page.layout(), game.rules.due(history.view)
    log_tab = Tab("log", _("Log"), lines=log[::-1] or [_("Nothing has happened yet.")])
    if game.result:
        verdict = game.presenter.verdict(game.result.outcome, game.names, seat)
        prompt, task = Heading(verdict, _("Stay here for another game.")), "scores"
        tabs = [
            _scores(page, closing_remarks(game, seat)),
            *(tab for tab in layout.tabs if tab.panels),
        ]
        layout = PageLayout("", tabs, focus=tabs[0].key)
    else:
        prompt, task = Heading(decision.prompt.heading, decision.prompt.advice), page.task()
        if decision.automatic:
            by_hand = game.presenter.present(history.view, replace(situation, ends_turns=False))
            prompt = replace(prompt, while_looking=by_hand.prompt.advice)
        if interruption:
            prompt = Heading(interruption.heading, interruption.words)
    people = [
        Person(player.name, player.colour, each == seat, chair.away, due=each in due, score=score)
        for each, (player, chair, score) in enumerate(
            zip(game.setup.players, lobby.chairs, page.outcome.scores, strict=False)
        )
    ]
    return Playing(
        game_id=game.id,
        decision=history.decision,
        task=task,
        due=seat in due and not interruption,
        can_undo=history.can_undo and not interruption,
        prompt=prompt,
        people=people,
        layout=replace(layout, tabs=[*layout.tabs, log_tab]),
        can_pause=can_pause(lobby),
        interrupted=interruption is not None,
        remedy=interruption.remedy if interruption else "",
    )


def _scores(page: AnyPhonePage, remarks: Sequence[Text]) -> Tab:
    panels = [*map(page.score_panel, range(len(page.outcome.scores))), *page.non_player_panels()]
    ranked = [(panels[each.entrant], each) for each in standings(page.outcome)]
    marked = [
        replace(panel, winner=each.won, note=joined([remarks[each.entrant], panel.note]))
        for panel, each in ranked
    ]
    return Tab("scores", _("Scores"), marked)
