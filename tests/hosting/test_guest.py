from copy import deepcopy

import pytest

from net import messages as m
from net.errors import ProtocolError
from tests.support.tables import gather


def test_a_quick_change_of_mind_waits_for_the_hosts_answer():
    _, (ada, _) = gather(2)
    ada.send(m.Start())
    first, second, *_ = ada.legal_moves
    really_send, in_transit = ada.send, []
    ada.send = in_transit.append
    ada.move(0, first)
    ada.move(0, second)
    while in_transit:
        really_send(in_transit.pop())
    assert (ada.outlook.view.choice, ada.last(m.Refused)) == (second, None)


@pytest.mark.parametrize(
    "message", [m.Started("other", {"game": "chess"}), m.Update(0, 0, "view", ())]
)
def test_nonsense_from_a_host_is_a_protocol_error(message):
    _, (ada, _) = gather(2)
    ada.send(m.Start())
    with pytest.raises(ProtocolError):
        ada.hear(message)


def test_a_game_that_is_started_again_takes_up_new_names_and_goes_on():
    _, (ada, _) = gather(2)
    ada.send(m.Start())
    sitting, again = ada.sitting, deepcopy(ada.last(m.Started))
    again.setup["players"][1]["name"] = "Cleo"
    ada.hear(again)
    assert (ada.sitting, sitting.names[1], len(ada.outlook.steps)) == (sitting, "Cleo", 1)


@pytest.mark.parametrize(
    "change",
    [
        lambda setup: setup["players"][1].update(colour=5),
        lambda setup: setup.update(players=setup["players"] * 2),
        lambda setup: setup["options"].update(hints="on"),
    ],
)
def test_only_names_may_differ_when_a_game_is_started_again(change):
    _, (ada, _) = gather(2)
    ada.send(m.Start())
    before, again = deepcopy(ada.sitting.setup), deepcopy(ada.last(m.Started))
    change(again.setup)
    with pytest.raises(ProtocolError):
        ada.hear(again)
    assert ada.sitting.setup == before
