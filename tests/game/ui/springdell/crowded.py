"""The last trick about to be picked, with eight types in Springdell and the widest names."""

from game.hosting.host_config import ME, OPEN, HostConfig
from game.springdell.rules.public_state import Phase, PlayedCard, PublicState, Town
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import State
from game.storage.card_files import load_cards
from game.ui.engine.input import Hover
from tools.testing.posed_games import PosedGames

WIDEST_NAMES = ["W" * 31 + letter for letter in "ABCDEF"]


def last_trick(seats, first):
    cards = load_cards(SpringdellRules)
    springdell = tuple(kind.numbers[-1] for kind in cards.types)
    trick = tuple(sorted(kind.numbers[2] for kind in cards.types))[: seats + 1]
    rest = [card for card in sorted(cards.type_of) if card not in springdell + trick]
    order = tuple((first + step) % seats for step in range(seats))
    table = PublicState(
        deck=len(rest) - 5 * seats,
        hand_sizes=(0,) * seats,
        towns=tuple(Town(tuple(rest[seat::seats][:5])) for seat in range(seats)),
        springdell=springdell,
        phase=Phase.PICKING,
        trick_number=6,
        trick=trick,
        plays=tuple(PlayedCard(*[trick[1 + order.index(seat)]] * 2) for seat in range(seats)),
        order=order,
        waiting=order,
    )
    state = State(table, rest[5 * seats :], [()] * seats, [None] * seats)
    return PosedGames(SpringdellRules(cards, seats, {}), state)


def show_last_trick(ui, seats=6, television=False, first=0):
    mine = () if television else (ME,)
    chairs = (*mine, *[OPEN] * (seats - len(mine)))
    ui.host(HostConfig("springdell", chairs, my_name=WIDEST_NAMES[0]), last_trick(seats, first))
    for name in WIDEST_NAMES[len(mine) : seats]:
        ui.add_guest(name)
    ui.click("start")
    ui.do(Hover((0, 0)))
    ui.settle()
    return ui.top
