import asyncio
from functools import partial

from game.hosting.hosted_bots import HostedBots
from game.storage.error_log import log_error
from net.protocol import messages as m
from net.transport import event_loop
from tests.support.tables import gather


def test_no_bot_sits_down_or_moves_at_a_table_that_has_closed():
    async def close_in_mid_game():
        router, (owner,) = gather(1, chairs=3)
        HostedBots(router, 1, partial(log_error, "Running a bot"))
        for request in (
            m.ArrangeChair(1, "bot", "easy"),
            m.ArrangeChair(2, "bot", "easy"),
            m.Start(),
        ):
            owner.send(request)
        router.close()
        await asyncio.sleep(0.01)
        return router.table

    table = event_loop.run(close_in_mid_game())
    assert not table.state.room.peers and len(table.state.match.match.record.entries) == 1


def test_bots_wait_out_a_pause_and_then_move():
    async def moves_during_and_after():
        router, (owner,) = gather(1, chairs=2)
        HostedBots(router, 1, partial(log_error, "Running a bot"))
        for request in (m.ArrangeChair(1, "bot", "easy"), m.Start(), m.SetPaused(True)):
            owner.send(request)
        record = router.table.state.match.match.record
        await asyncio.sleep(0.02)
        during = len(record.entries) - 1
        owner.send(m.SetPaused(False))
        await asyncio.sleep(0.02)
        return during, len(record.entries) - 1

    assert event_loop.run(moves_during_and_after()) == (0, 1)
