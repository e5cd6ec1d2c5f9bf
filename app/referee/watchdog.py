"""The loop that lets clocks run out, and saves them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from app.kernel.errors import NotSaved
from app.referee.referee import Referee

TICK_SECONDS = 0.25
SAVE_SECONDS = 1.0

_log = logging.getLogger(__name__)


class Watchdog:
    """It starts work but never waits for it, so a slow disk is not mistaken for a shut lid."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._saved_at = referee.time.now()
        self._job_done = asyncio.Event()

    async def run(self) -> None:
        """It looks again after each job: a game tells only of its earliest clock, and another may be close behind."""
        while True:
            self._job_done.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(self.tick()):
                    await self._job_done.wait()

    def tick(self) -> float:
        """Returns the seconds until it should tick again."""
        now, rest = self._referee.time.now(), TICK_SECONDS
        for game in self._referee.running.values():
            due = game.attention_in()
            if due is not None and due <= 0:
                self._start(game.id, game.catch_up)
            elif due is not None:
                rest = min(rest, due)
        if now - self._saved_at >= SAVE_SECONDS:
            self._saved_at = now
            self._start("the clocks", self.save_clocks)
        return rest

    async def idle(self) -> None:
        await asyncio.gather(*self._jobs.values())

    async def save_clocks(self) -> None:
        disk = self._referee.disk
        if clocks := {key: clock for game in self._referee.running.values() for key, clock in game.clocks().items()}:
            await disk.run(disk.store.save_clocks, clocks)

    def _start(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        async def job() -> None:
            try:
                await work()
                self._job_done.set()
            except NotSaved as error:
                _log.error("%s: %s", name, error)
            except Exception:
                _log.exception("%s: the watchdog failed, and will try again", name)
            finally:
                del self._jobs[name]

        if name not in self._jobs:
            self._jobs[name] = asyncio.create_task(job())
