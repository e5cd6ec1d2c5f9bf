import asyncio
from types import SimpleNamespace

from app.referee import watchdog
from tests.hall import FakeTime


def test_a_clock_close_behind_another_does_not_wait_for_the_next_tick(monkeypatch):
    monkeypatch.setattr(watchdog, "TICK_SECONDS", 3600)
    due, all_run_out = ["b1", "b2"], asyncio.Event()

    async def catch_up():
        due.pop(0)
        if not due:
            all_run_out.set()

    game = SimpleNamespace(id="game", attention_in=lambda: 0 if due else None, catch_up=catch_up)
    referee = SimpleNamespace(running={game.id: game}, time=FakeTime().keeper())

    async def watch():
        running = asyncio.create_task(watchdog.Watchdog(referee).run())
        await asyncio.wait_for(all_run_out.wait(), 30)
        running.cancel()

    asyncio.run(watch())
    assert due == []
